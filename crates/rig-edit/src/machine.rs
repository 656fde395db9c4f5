//! Makes changes to one rig's own source, beside what it inherits.

use crate::change::Change;
use crate::{events, fields, references};
use wingbeat::source::{Layer, Named, RigSource};

pub struct Draft<'a> {
    /// As its file has it.
    pub own: RigSource,
    /// With its bases merged in.
    pub whole: &'a RigSource,
    /// Whether its layers and parameters are an import's, which go once it has a layer of its own.
    pub has_imported_machine: bool,
}

impl Draft<'_> {
    pub fn apply(&mut self, change: &Change) -> Result<(), String> {
        use Change::*;
        match change {
            SetParam { .. } | SetEvent { .. } | RemoveEvent { .. } => {}
            RenameParam { name, .. } | RemoveParam { name }
                if place(&self.own.params, name).is_some() => {}
            _ => self.keep_imported_machine(!matches!(change, StartMachine { .. })),
        }
        match change {
            SetParam { name, fields } => put(&mut self.own.params, name, fields::param(fields)?),
            RenameParam { name, to } => {
                is_free(to, "parameter", &self.whole.params)?;
                let at = self.own_place(&self.own.params, name)?;
                self.own.params[at].0.clone_from(to);
                references::rename_param(&mut self.own, name, to);
            }
            RemoveParam { name } => {
                let at = self.own_place(&self.own.params, name)?;
                self.own.params.remove(at);
            }
            SetLayer { layer, fields } => {
                let mut new = fields::layer(fields)?;
                if let Ok(old) = self.layer(layer).map(std::mem::take) {
                    (new.states, new.groups) = (old.states, old.groups);
                    (new.transitions, new.forced) = (old.transitions, old.forced);
                }
                put(&mut self.own.layers, layer, new);
            }
            RenameLayer { layer, to } => {
                is_free(to, "layer", &self.whole.layers)?;
                let at = self.own_place(&self.own.layers, layer)?;
                self.own.layers[at].0.clone_from(to);
                references::rename_layer(&mut self.own, layer, to);
            }
            RemoveLayer { layer } => {
                let at = self.own_place(&self.own.layers, layer)?;
                self.own.layers.remove(at);
            }
            StartMachine { layer } => {
                let layer = self.layer(layer)?;
                layer.transitions.clear();
                layer.forced.clear();
            }
            SetState { layer, name, fields } => {
                put(&mut self.layer(layer)?.states, name, fields::state(fields)?);
            }
            SetGroup { layer, name, fields } => {
                put(&mut self.layer(layer)?.groups, name, fields::group(fields)?);
            }
            RenameNode { layer, name, to } => {
                let Layer { states, groups, .. } = self.layer(layer)?;
                is_free(to, "state", states).and(is_free(to, "group", groups))?;
                references::rename_node(&mut self.own, layer, name, to);
            }
            RemoveNode { layer, name } => references::remove_node(self.layer(layer)?, name),
            SetTransition { layer, index, fields } => {
                set(&mut self.layer(layer)?.transitions, *index, fields::transition(fields)?)?;
            }
            RemoveTransition { layer, index } => {
                remove(&mut self.layer(layer)?.transitions, *index)?;
            }
            SetForced { layer, index, fields } => {
                set(&mut self.layer(layer)?.forced, *index, fields::forced(fields)?)?;
            }
            RemoveForced { layer, index } => remove(&mut self.layer(layer)?.forced, *index)?,
            SetEvent { clip, index, name, ms } => {
                events::set(&mut self.own, clip, *index, name, *ms)?;
            }
            RemoveEvent { clip, index } => events::remove(&mut self.own, clip, *index)?,
        }
        Ok(())
    }

    /// Makes a rig that is built on a changed one follow its new names, unless it has its own.
    pub fn follow(heir: &mut RigSource, change: &Change) {
        match change {
            Change::RenameParam { name, to } => {
                references::rename_param(heir, name, to);
                if let Some(at) = place(&heir.params, name) {
                    heir.params[at].0.clone_from(to);
                }
            }
            Change::RenameLayer { layer, to } => {
                references::rename_layer(heir, layer, to);
                if let Some(at) = place(&heir.layers, layer) {
                    heir.layers[at].0.clone_from(to);
                }
            }
            Change::RenameNode { layer, name, to } if place(&heir.layers, layer).is_none() => {
                references::rename_node(heir, layer, name, to);
            }
            _ => {}
        }
    }

    /// An import's first layer and its triggers would vanish at the rig's first layer.
    fn keep_imported_machine(&mut self, with_triggers: bool) {
        if std::mem::take(&mut self.has_imported_machine) {
            self.own.layers.extend(self.whole.layers.first().cloned());
            if with_triggers {
                self.own.params = self.whole.params.clone();
            }
        }
    }

    /// An inherited layer is copied first, since a rig can only replace one whole.
    fn layer(&mut self, name: &str) -> Result<&mut Layer, String> {
        if place(&self.own.layers, name).is_none() {
            let at =
                place(&self.whole.layers, name).ok_or(format!("there is no layer `{name}`"))?;
            self.own.layers.push(self.whole.layers[at].clone());
        }
        let at = self.own_place(&self.own.layers, name)?;
        Ok(&mut self.own.layers[at].1)
    }

    fn own_place<T>(&self, map: &Named<T>, name: &str) -> Result<usize, String> {
        place(map, name).ok_or_else(|| match self.own.base.as_str() {
            "" => format!("there is no `{name}`"),
            base => format!("`{name}` comes from the base: open `{base}` to change it"),
        })
    }
}

fn place<T>(map: &Named<T>, name: &str) -> Option<usize> {
    map.iter().position(|(other, _)| other == name)
}

fn is_free<T>(name: &str, kind: &str, map: &Named<T>) -> Result<(), String> {
    match place(map, name) {
        _ if name.trim().is_empty() => Err("it needs a name".into()),
        Some(_) => Err(format!("there is a {kind} `{name}` already")),
        None => Ok(()),
    }
}

fn put<T>(map: &mut Named<T>, name: &str, entry: T) {
    match place(map, name) {
        Some(at) => map[at].1 = entry,
        None => map.push((name.into(), entry)),
    }
}

const NO_TRANSITION: &str = "the layer has no such transition";

fn set<T>(list: &mut Vec<T>, index: Option<usize>, item: T) -> Result<(), String> {
    match index {
        Some(index) => *list.get_mut(index).ok_or(NO_TRANSITION)? = item,
        None => list.push(item),
    }
    Ok(())
}

fn remove<T>(list: &mut Vec<T>, index: usize) -> Result<(), String> {
    list.get(index).ok_or(NO_TRANSITION)?;
    list.remove(index);
    Ok(())
}
