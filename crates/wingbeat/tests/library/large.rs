//! The checker on layers at the limits: it must decide them, and not give up.

use wingbeat::inspect::{Finding, Problem};
use wingbeat::source::{Group, Layer, Motion, Param, RigSource, State, Transition};
use wingbeat::{Rig, limits};

fn machine(states: usize, ways: impl Fn(usize) -> Vec<Transition>) -> RigSource {
    let mut source = RigSource::new().param("id", Param::Number(0.0));
    let mut layer = Layer::new();
    for at in 0..states {
        layer = layer.state(&format!("s{at}"), State::new().motion(Motion::Nothing));
        layer.transitions.extend(ways(at));
        source = source.param(&format!("t{at}"), Param::Trigger);
    }
    source.layer("l", layer)
}

fn to(state: usize, when: &str) -> Transition {
    Transition::new().to(&format!("s{state}")).when(when)
}

fn problems(source: &RigSource) -> Vec<Problem> {
    source.compile().unwrap().check().iter().map(|finding| finding.problem).collect()
}

const MOST: usize = limits::PARAMS - 1;

#[test]
fn a_trigger_for_each_state_is_no_tangle() {
    for count in [74, MOST] {
        assert_eq!(
            problems(&machine(count, |at| vec![to(at, &format!("t{at}")).restart(true)])),
            []
        );
    }
}

#[test]
fn nor_is_a_number_that_picks_the_state() {
    for count in [100, MOST] {
        assert_eq!(problems(&machine(count, |at| vec![to(at, &format!("id == {at}"))])), []);
    }
    let range = |at| vec![to(at, &format!("id >= {at} && id < {}", at + 1))];
    assert_eq!(problems(&machine(200, range)), []);

    let mut ladder = machine(200, |_| Vec::new());
    let group = Group::new().states((0..200).map(|at| format!("s{at}")));
    let group =
        (0..200).fold(group, |group, at| group.enter(&format!("s{at}"), &format!("id == {at}")));
    ladder.layers[0].1.groups.push(("all".into(), group));
    ladder.layers[0].1.transitions.push(Transition::new().from(["all"]).to("all"));
    assert_eq!(problems(&ladder), []);
}

#[test]
fn the_one_mistake_in_a_large_layer_is_found() {
    let twice = |at: usize| vec![to(at, &format!("id == {}", at.min(MOST - 2)))];
    assert_eq!(problems(&machine(MOST, twice)), [Problem::Flips]);
    let ring = |at| vec![to((at + 1) % MOST, "id > 0").from([format!("s{at}")])];
    assert_eq!(problems(&machine(MOST, ring)), [Problem::Flips]);
    let repeated = |at| vec![to(at, &format!("t{at}")); if at == 700 { 2 } else { 1 }];
    assert_eq!(problems(&machine(MOST, repeated)), [Problem::Hidden]);
}

#[test]
fn many_findings_are_placed_as_each_would_be_alone() {
    let source = machine(30, |at| vec![to(at / 2, "id > 0 && id < 0")]);
    for (text, rig) in
        [(source.to_ron(), Rig::from_ron as fn(&str) -> _), (source.to_json(), Rig::from_json)]
    {
        let findings = rig(&text).unwrap().check();
        let alone: Vec<_> = findings.iter().map(|finding| finding.position(&text)).collect();
        assert_eq!(Finding::positions(&findings, &text), alone);
        assert!(findings.len() > 50 && alone.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
