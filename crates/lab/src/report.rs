//! What the page shows of the present moment. It is asked for in every frame.

use crate::Lab;
use playground::STEP;
use serde_json::{Value, json};
use std::cmp::Reverse;
use wingbeat::inspect::{Graph, Status, WhyNot};
use wingbeat::{Animator, LayerId, ParamInfo, SkinId};

/// No more than this many of a state's ways out are explained at once.
const EXPLAINED: usize = 40;

impl Lab {
    /// `layer` and `edge` are those that the page has selected, and `known_line` is the number
    /// of the last line of the log that it has.
    pub fn report(&self, layer: usize, edge: Option<usize>, known_line: u64) -> Value {
        let session = &self.open.session;
        let now = session.now();
        let rig = now.animator.rig();
        let forecast = session.forecast();
        let (back, oldest) = session.steps_back();
        let value = |param: ParamInfo| {
            let held = session.held.get(param.name).filter(|_| back == 0 || session.is_touched);
            held.copied().unwrap_or_else(|| now.animator.value(param.id))
        };
        let lines = session.log.iter().filter(|line| line.number > known_line).map(|line| {
            let seconds = line.step as f32 * STEP;
            json!({"number": line.number, "step": line.step, "seconds": seconds, "layer": line.layer, "text": line.text})
        });
        let selected = rig.layers().zip(&self.open.graphs).nth(layer);
        json!({
            "step": now.step,
            "paused": session.paused,
            "back": back,
            "oldest": oldest,
            "secondsBack": back as f32 * STEP,
            "states": rig.layers().map(|(id, _)| now.animator.state(id)).collect::<Vec<_>>(),
            "values": rig.params().map(value).collect::<Vec<_>>(),
            "held": session.held.keys().collect::<Vec<_>>(),
            "lines": lines.collect::<Vec<_>>(),
            "logged": session.log.iter().map(|line| line.number).collect::<Vec<_>>(),
            "overlay": self.overlay,
            "skins": now.animator.skins().map(SkinId::index).collect::<Vec<_>>(),
            "preview": self.open.preview.as_ref().map(|preview| (&preview.clip, preview.ms)),
            "layer": selected.and_then(|((id, _), graph)| {
                let asked = Asked { animator: &forecast.as_ref().unwrap_or(now).animator, is_forecast: forecast.is_some() };
                Some(asked.layer(id, graph, &now.animator.status(id)?, edge))
            }),
        })
    }
}

/// The step that "why not" is asked about: the last one, or the next if things have changed since.
struct Asked<'a> {
    animator: &'a Animator,
    is_forecast: bool,
}

impl Asked<'_> {
    fn layer(&self, id: LayerId, graph: &Graph, status: &Status, selected: Option<usize>) -> Value {
        let explain = |edge: usize| match edge.checked_sub(graph.transitions.len()) {
            None => self.animator.why_not(id, edge).map(|why| self.phrase(why)),
            Some(forced) => Some(match graph.forced.get(forced) {
                Some(way) => format!("it fires only when `{}` is forced", way.on),
                None => "it is tried, in its turn, when a transition enters its group".to_owned(),
            }),
        };
        let mut ways_out: Vec<usize> = (0..graph.transitions.len())
            .filter(|&edge| graph.transitions[edge].from.contains(&status.state))
            .collect();
        ways_out.sort_by_key(|&edge| Reverse(graph.transitions[edge].priority));
        let playing = status.playing.iter().map(|motion| {
            json!({"state": motion.state, "weight": motion.weight, "phase": motion.phase, "clips": motion.clip_weights})
        });
        json!({
            "state": status.state,
            "weight": status.weight,
            "enteredBy": status.entered_by,
            "seconds": status.seconds,
            "blend": status.blend.map(|(kind, progress)| (format!("{kind:?}").to_lowercase(), progress)),
            "playing": playing.collect::<Vec<_>>(),
            "reasons": ways_out.iter().take(EXPLAINED).map(|&edge| explain(edge)).collect::<Vec<_>>(),
            "waysOut": ways_out,
            "why": selected.and_then(explain),
        })
    }

    fn phrase(&self, why: WhyNot) -> String {
        match why {
            WhyNot::OtherState(state) => {
                format!("the layer is in `{state}`, which this transition does not leave")
            }
            WhyNot::Fired if self.is_forecast => "it will fire in the next step".to_owned(),
            WhyNot::Outranked { to, priority, .. } if self.is_forecast => {
                format!("the transition to `{to}` (priority {priority}) will go first")
            }
            other => other.to_string(),
        }
    }
}
