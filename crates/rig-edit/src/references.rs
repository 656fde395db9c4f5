//! Keeps the places that name a parameter, a layer or a state right when that is renamed or removed.

use wingbeat::source::{Layer, Motion, Names, RigSource};

/// What a name in a condition stands for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning<'a> {
    Param,
    Layer,
    /// A state or a group of the layer that is named here.
    Node(&'a str),
}

pub fn rename_param(rig: &mut RigSource, old: &str, new: &str) {
    rename_in_conditions(rig, Meaning::Param, old, new);
    for (_, layer) in rig.layers.iter_mut() {
        let mut names = vec![&mut layer.weight.param];
        for (_, state) in layer.states.iter_mut() {
            names.push(&mut state.speed.param);
            names.extend(state.progress.as_mut().map(|amount| &mut amount.param));
            match &mut state.motion {
                Some(Motion::Blend1d(x, _)) => names.push(x),
                Some(Motion::Blend2d(x, y, _) | Motion::Directions(x, y, _)) => {
                    names.extend([x, y]);
                }
                _ => {}
            }
        }
        swap(names, old, new);
    }
}

pub fn rename_layer(rig: &mut RigSource, old: &str, new: &str) {
    rename_in_conditions(rig, Meaning::Layer, old, new);
}

pub fn rename_node(rig: &mut RigSource, in_layer: &str, old: &str, new: &str) {
    rename_in_conditions(rig, Meaning::Node(in_layer), old, new);
    let Some((_, layer)) = rig.layers.iter_mut().find(|(name, _)| name == in_layer) else { return };
    let mut names = vec![&mut layer.start];
    for (name, state) in layer.states.iter_mut() {
        // It played the clip of its name, and must go on playing that.
        if name == old && state.motion.is_none() {
            state.motion = Some(Motion::Clip(old.into()));
        } else if name == old && state.motion == Some(Motion::Clip(new.into())) {
            state.motion = None;
        }
        names.push(name);
    }
    for (name, group) in layer.groups.iter_mut() {
        names.push(name);
        names.extend(&mut group.states.0);
        names.extend(group.enter.iter_mut().map(|branch| &mut branch.to));
    }
    for way in &mut layer.transitions {
        names.extend(way.from.0.iter_mut().chain(&mut way.except.0).chain([&mut way.to]));
    }
    names.extend(layer.forced.iter_mut().map(|way| &mut way.to));
    swap(names, old, new);
}

/// A group's members take its place in lists of names, so that they keep their ways out.
pub fn remove_node(layer: &mut Layer, name: &str) {
    let group = layer.groups.iter().find(|(other, _)| other == name);
    let members = group.map(|(_, group)| group.states.0.clone()).unwrap_or_default();
    let take_out = |names: &mut Names| {
        if let Some(at) = names.0.iter().position(|other| other == name) {
            let heirs: Vec<_> =
                members.iter().filter(|it| !names.0.contains(it)).cloned().collect();
            names.0.splice(at..=at, heirs);
            names.0.retain(|other| other != name);
        }
    };
    layer.states.retain(|(other, _)| other != name);
    layer.groups.retain(|(other, _)| other != name);
    layer.forced.retain(|way| way.to != name);
    if layer.start == name {
        layer.start.clear();
    }
    for (_, group) in layer.groups.iter_mut() {
        take_out(&mut group.states);
        group.enter.retain(|branch| branch.to != name);
    }
    let is_group = |name: &String| layer.groups.iter().any(|(other, _)| other == name);
    layer.transitions.retain_mut(|way| {
        let is_from_any = way.from.0.is_empty();
        take_out(&mut way.from);
        take_out(&mut way.except);
        // Only a transition from any state or from a group may have exceptions.
        if !is_from_any && !way.from.0.iter().any(is_group) {
            let spared = std::mem::take(&mut way.except.0);
            way.from.0.retain(|state| !spared.contains(state));
        }
        way.to != name && (is_from_any || !way.from.0.is_empty())
    });
    if let Some((emptied, _)) = layer.groups.iter().find(|(_, group)| group.states.0.is_empty()) {
        let emptied = emptied.clone();
        remove_node(layer, &emptied);
    }
}

fn swap(names: Vec<&mut String>, old: &str, new: &str) {
    names.into_iter().filter(|name| *name == old).for_each(|name| new.clone_into(name));
}

fn rename_in_conditions(rig: &mut RigSource, meaning: Meaning, old: &str, new: &str) {
    for (own, layer) in rig.layers.iter_mut() {
        let branches = layer.groups.iter_mut().flat_map(|(_, group)| &mut group.enter);
        let ways = layer.transitions.iter_mut().map(|way| &mut way.when);
        for when in ways.chain(branches.map(|branch| &mut branch.when)) {
            *when = with_names(when, own, |found, name| {
                if (found, name) == (meaning, old) { new } else { name }.to_owned()
            });
        }
    }
}

/// A condition of the layer `own`, with each name in it replaced and all else as it was.
fn with_names(condition: &str, own: &str, replace: impl Fn(Meaning, &str) -> String) -> String {
    let in_word = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let padded = |meaning: Meaning, text: &str| {
        text.replacen(text.trim(), &replace(meaning, text.trim()), 1)
    };
    let (mut rest, mut written) = (condition, String::new());
    while let Some(start) = rest.find(in_word) {
        written += &rest[..start];
        let length = rest[start..].find(|letter| !in_word(letter)).unwrap_or(rest.len() - start);
        let word;
        (word, rest) = rest[start..].split_at(length);
        let is_call = rest.trim_start().starts_with('(');
        let call = rest.split_once('(').and_then(|(gap, rest)| Some((gap, rest.split_once(')')?)));
        match call.filter(|_| is_call && matches!(word, "in" | "was")) {
            Some((gap, (inside, after))) => {
                let inside = match inside.split_once(',') {
                    Some((layer, node)) => {
                        let node = padded(Meaning::Node(layer.trim()), node);
                        format!("{},{node}", padded(Meaning::Layer, layer))
                    }
                    None => padded(Meaning::Node(own), inside),
                };
                written += &format!("{word}{gap}({inside})");
                rest = after;
            }
            None if is_call => written += word,
            None => written += &replace(Meaning::Param, word),
        }
    }
    written + rest
}
