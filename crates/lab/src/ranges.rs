//! Guesses the values that a number parameter takes, from how the rig uses it.

use wingbeat::ParamInfo;
use wingbeat::inspect::Graph;
use wingbeat::source::{Amount, RigSource};

/// A slider reaches this far past the last value that a condition asks about.
const OVERSHOOT: f32 = 1.25;
/// And up to this many times a state's own pace.
const FASTEST: f32 = 2.0;

pub struct Range {
    pub ends: [f32; 2],
    /// Whether it picks a case, as in `attack == 2`, which a smooth slider would seldom hit.
    pub is_whole: bool,
}

pub fn range(param: ParamInfo, start: f32, source: &RigSource, graphs: &[Graph]) -> Range {
    let conditions = graphs.iter().flat_map(|graph| {
        let branches = graph.groups.iter().flat_map(|group| &group.enter).map(|it| &it.when);
        graph.transitions.iter().map(|way| &way.when).chain(branches)
    });
    let asked: Vec<_> = conditions.flat_map(|when| comparisons(when, param.name)).collect();
    let is_whole = asked.iter().any(|(sign, _)| *sign == "==")
        && asked.iter().all(|(_, constant)| constant.fract() == 0.0)
        && asked.iter().any(|(_, constant)| *constant != 0.0);
    let past = |&(sign, limit): &(&str, f32)| match sign {
        "==" | "!=" | ">=" | "<=" if is_whole => limit,
        _ => (limit.abs() * OVERSHOOT).ceil().copysign(limit),
    };
    let mut values: Vec<f32> = asked.iter().map(past).collect();
    for state in graphs.iter().flat_map(|graph| &graph.states) {
        let axis = state.axes.iter().position(|&axis| axis == param.id);
        values.extend(state.clips.iter().filter_map(|(_, point)| Some(point[axis?])));
    }
    // The value at which an amount comes to 1.
    let unit =
        |it: &Amount| (it.param == param.name && it.factor != 0.0).then(|| it.factor.recip());
    for (_, layer) in source.layers.iter() {
        values.extend(unit(&layer.weight));
        for (_, state) in layer.states.iter() {
            values.extend(state.progress.as_ref().and_then(unit));
            let pace = unit(&state.speed).map(|unit| (unit * FASTEST).round());
            values.extend(pace.into_iter().chain(pace.filter(|_| state.reversible).map(|it| -it)));
        }
    }
    // With nothing else to go by, it is compared with 0 or not at all.
    if values.iter().all(|&value| value == 0.0) {
        let is_signed =
            asked.iter().all(|(sign, _)| *sign != ">") || asked.iter().any(|it| it.0 == "<");
        values.extend([1.0, if is_signed { -1.0 } else { 0.0 }]);
    }
    let widen = |[low, high]: [f32; 2], value: f32| [low.min(value), high.max(value)];
    let values = values.into_iter().filter(|value| value.is_finite());
    Range { ends: values.fold([start.min(0.0), start.max(0.0)], widen), is_whole }
}

/// A graph prints every comparison with a constant as `name > 3` or `abs(name) > 3`.
fn comparisons<'a>(condition: &'a str, name: &str) -> Vec<(&'a str, f32)> {
    let words: Vec<&str> = condition.split(' ').collect();
    let bare = |word: &'a str| word.trim_matches(['(', ')', '!']);
    let mut found = Vec::new();
    for three in words.windows(3) {
        let Ok(constant) = bare(three[2]).parse::<f32>() else { continue };
        if bare(three[0]) == name {
            found.push((three[1], constant));
        } else if bare(three[0]).strip_prefix("abs(") == Some(name) {
            found.extend([(">", constant), ("<", -constant)]);
        }
    }
    found
}
