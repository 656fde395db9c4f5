//! The checker and "why not" against all that an animator can really do, on small random machines
//! with groups and every kind of condition.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use wingbeat::inspect::{Finding, Problem, WhyNot};
use wingbeat::source::{Forced, Group, Layer, Motion, Param, RigSource, State, Transition};
use wingbeat::{Animator, LayerId, Rig};

use crate::random::{STATES, pick};

/// Two values in each gap that 0 and ±1 leave, so that two numbers can lie there in either order.
const NUMBERS: [f32; 11] = [-3.0, -2.0, -1.0, -0.6, -0.3, 0.0, 0.3, 0.6, 1.0, 2.0, 3.0];

fn condition(rng: &mut Rng, depth: u8, other: Option<&str>) -> String {
    let (place, not) = (pick(rng, &["s0", "s1", "s2", "s3", "g"]), pick(rng, &["", "!"]));
    match (rng.u8(..if depth == 0 { 6 } else { 12 }), other) {
        (0, _) => format!("{not}p"),
        (1, _) => format!("{not}was({place})"),
        (2, None) => format!("{not}in({place})"),
        (2 | 3, Some(other)) => format!("{not}in({other}, {place})"),
        (4 | 5, Some(_)) => format!("x {} 1", pick(rng, &["<", ">", "=="])),
        (3..=5, None) => {
            let sides = [pick(rng, &["x", "abs(x)"]), pick(rng, &["y", "abs(y)", "1"])];
            sides.join(pick(rng, &["<", "<=", ">", ">=", "==", "!="]))
        }
        (kind, _) => {
            let sides = [(); 2].map(|()| condition(rng, depth - 1, other));
            format!("({})", sides.join(if kind < 8 { " || " } else { " && " }))
        }
    }
}

fn layer(rng: &mut Rng, other: Option<&str>) -> Layer {
    let targets = ["s0", "s1", "s2", "s3", "g", "h"];
    let mut layer = Layer::new()
        .group("g", Group::new().states(["s1", "s2"]).enter("s2", &condition(rng, 1, other)))
        .group(
            "h",
            Group::new()
                .states(["s3", "g"])
                .enter(pick(rng, &["g", "s1"]), &condition(rng, 0, other)),
        );
    layer.states.extend(STATES.map(|name| (name.into(), State::new().motion(Motion::Nothing))));
    if other.is_none() && rng.bool() {
        layer = layer.force(Forced::new().on("hit").to(pick(rng, &STATES)));
    }
    for _ in 0..rng.usize(3..8) {
        let from: Vec<_> = (0..rng.usize(..3)).map(|_| pick(rng, &targets)).collect();
        let transition =
            Transition::new().from(from).to(pick(rng, &targets)).priority(rng.i32(0..3));
        layer = layer.transition(transition.when(&condition(rng, 2, other)));
    }
    layer
}

fn rig(layers: Vec<(&str, Layer)>) -> Rig {
    let source = RigSource::new().param("x", Param::Number(0.0)).param("y", Param::Number(0.0));
    let source = source.param("p", Param::Bool(false));
    layers.into_iter().fold(source, |rig, (name, layer)| rig.layer(name, layer)).compile().unwrap()
}

/// Each layer's state, and its previous one.
type Place = Vec<(usize, Option<usize>)>;

/// Every place that the animator can come to.
struct Explored {
    places: Vec<Place>,
    /// By place, then by input: the next place, and whether any layer took a transition.
    moves: Vec<Vec<(usize, bool)>>,
    /// Layers, each with a transition that it took.
    fired: BTreeSet<(usize, usize)>,
}

impl Explored {
    fn of(rig: &Rig, inputs: &[[f32; 3]]) -> Self {
        let layers: Vec<_> = rig.layers().map(|(id, _)| id).collect();
        let counts: Vec<_> =
            layers.iter().map(|&id| rig.graph(id).unwrap().transitions.len()).collect();
        let params: Vec<_> = rig.params().map(|param| param.id).collect();
        let mut animators = vec![Animator::new(rig)];
        let mut all = Self {
            places: vec![vec![(0, None); layers.len()]],
            moves: Vec::new(),
            fired: BTreeSet::new(),
        };
        while let Some(start) = animators.get(all.moves.len()).cloned() {
            let mut moves = Vec::new();
            for input in inputs.iter().map(Some).chain(rig.event("hit").map(|_| None)) {
                let (mut animator, mut place) =
                    (start.clone(), all.places[all.moves.len()].clone());
                match input {
                    None => animator.force(rig.event("hit").unwrap()),
                    Some(&[x, y, p]) => {
                        animator.set_number(params[0], x);
                        animator.set_number(params[1], y);
                        animator.set_bool(params[2], p > 0.0);
                    }
                }
                animator.update(0.01);
                let mut has_moved = false;
                for (index, &id) in layers.iter().enumerate() {
                    let status = animator.status(id).unwrap();
                    let is_new = animator
                        .all_events()
                        .any(|it| it.layer == id && it.kind == wingbeat::EventKind::Exited);
                    if is_new {
                        (place[index], has_moved) = ((status.state, Some(place[index].0)), true);
                        all.fired.extend(status.entered_by.map(|way| (index, way)));
                    }
                    if input.is_some() && moves.len() % 13 == 0 {
                        reasons_are_true(
                            &animator,
                            id,
                            counts[index],
                            status.entered_by.filter(|_| is_new),
                        );
                    }
                }
                let next =
                    all.places.iter().position(|known| *known == place).unwrap_or_else(|| {
                        all.places.push(place);
                        animators.push(animator);
                        animators.len() - 1
                    });
                moves.extend(input.map(|_| (next, has_moved)));
            }
            all.moves.push(moves);
        }
        all
    }

    /// Whether some input, held, takes it round from a place for ever.
    fn circles_from(&self, start: usize) -> bool {
        (0..self.moves[start].len()).any(|input| {
            let next = |&(at, _): &(usize, bool)| Some(self.moves[at][input]);
            std::iter::successors(Some(self.moves[start][input]), next)
                .take(self.places.len())
                .any(|step| step == (start, true))
        })
    }

    fn after(&self, start: usize) -> BTreeSet<usize> {
        let (mut known, mut pending) = (BTreeSet::from([start]), vec![start]);
        while let Some(at) = pending.pop() {
            pending.extend(
                self.moves[at].iter().map(|step| step.0).filter(|&next| known.insert(next)),
            );
        }
        known
    }

    fn states(&self, layer: usize, places: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        places.into_iter().map(|at| self.places[at][layer].0).collect()
    }
}

/// With no timed transitions, one that was ready and did not fire can only have been outranked.
fn reasons_are_true(animator: &Animator, layer: LayerId, count: usize, taken: Option<usize>) {
    for transition in 0..count {
        match animator.why_not(layer, transition).unwrap() {
            WhyNot::Fired => assert_eq!(taken, Some(transition)),
            WhyNot::Outranked { by, priority, .. } => {
                let own = animator.rig().graph(layer).unwrap().transitions[transition].priority;
                assert!(taken == Some(by) && (priority, transition) > (own, by));
            }
            WhyNot::NextUpdate => assert!(taken.is_some()),
            _ => assert_ne!(taken, Some(transition)),
        }
    }
}

fn of(findings: &[Finding], problem: Problem) -> impl Iterator<Item = &Finding> {
    findings.iter().filter(move |finding| finding.problem == problem)
}

fn dead(findings: &[Finding]) -> impl Iterator<Item = &Finding> {
    of(findings, Problem::NeverHolds).chain(of(findings, Problem::Hidden))
}

#[test]
fn one_layer_is_judged_exactly() {
    let pairs = NUMBERS.iter().flat_map(|&x| NUMBERS.map(|y| (x, y)));
    let inputs: Vec<_> = pairs.flat_map(|(x, y)| [[x, y, 0.0], [x, y, 1.0]]).collect();
    let mut kinds_seen = HashSet::new();
    for seed in 0..150 {
        let rig = rig(vec![("l", layer(&mut Rng::with_seed(seed), None))]);
        let (truth, findings) = (Explored::of(&rig, &inputs), rig.check());
        let (everywhere, graph) =
            (0..truth.places.len(), rig.graph(rig.layer("l").unwrap()).unwrap());
        let reached = truth.states(0, everywhere.clone());
        let unreachable: Vec<_> =
            of(&findings, Problem::Unreachable).map(|it| it.states[0]).collect();
        assert!((0..4).filter(|state| !reached.contains(state)).eq(unreachable), "seed {seed}");

        for (index, way) in graph.transitions.iter().enumerate() {
            let is_dead = dead(&findings).any(|finding| finding.transitions[0] == index);
            let has_fired = truth.fired.contains(&(0, index));
            // A way out of a state that cannot be reached has the benefit of the doubt.
            let is_tried =
                !way.from.is_empty() && way.from.iter().all(|state| reached.contains(state));
            assert!(
                if is_tried { is_dead != has_fired } else { !(is_dead && has_fired) },
                "seed {seed}, {index}"
            );
        }

        let is_closed =
            |&at: &usize| truth.after(at).iter().all(|&other| truth.after(other).contains(&at));
        let traps = everywhere.clone().filter(is_closed).map(|at| truth.states(0, truth.after(at)));
        let traps: BTreeSet<_> = traps.filter(|states| !states.contains(&0)).collect();
        let found = of(&findings, Problem::NoWayOut).map(|it| it.states.iter().copied().collect());
        assert_eq!(found.collect::<BTreeSet<_>>(), traps, "seed {seed}");

        let circling = truth.states(0, everywhere.filter(|&at| truth.circles_from(at)));
        let flipping: BTreeSet<_> =
            of(&findings, Problem::Flips).flat_map(|it| it.states.clone()).collect();
        assert!(
            flipping.is_subset(&circling) && flipping.is_empty() == circling.is_empty(),
            "seed {seed}"
        );
        kinds_seen.extend(findings.iter().map(|finding| finding.problem));
    }
    assert!(kinds_seen.len() == 6 && !kinds_seen.contains(&Problem::TooComplex), "{kinds_seen:?}");
}

#[test]
fn of_layers_that_read_each_other_nothing_possible_is_denied_and_no_flip_is_missed() {
    let inputs: Vec<_> =
        [0.0, 1.0, 2.0].iter().flat_map(|&x| [[x, 0.0, 0.0], [x, 0.0, 1.0]]).collect();
    let mut flips = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let [first, second] = [pick(rng, &["a", "b"]), pick(rng, &["a", "a", "b"])];
        let rig = rig(vec![("a", layer(rng, Some(first))), ("b", layer(rng, Some(second)))]);
        let (truth, findings) = (Explored::of(&rig, &inputs), rig.check());
        let layer_of = |finding: &Finding| usize::from(Some(finding.layer) == rig.layer("b"));
        for finding in dead(&findings) {
            assert!(
                !truth.fired.contains(&(layer_of(finding), finding.transitions[0])),
                "seed {seed}"
            );
        }
        for finding in of(&findings, Problem::Unreachable) {
            let reached = truth.states(layer_of(finding), 0..truth.places.len());
            assert!(!reached.contains(&finding.states[0]), "seed {seed}");
        }
        if (0..truth.places.len()).any(|at| truth.circles_from(at)) {
            assert!(of(&findings, Problem::Flips).count() > 0, "seed {seed}");
            flips += 1;
        }
        assert_eq!(of(&findings, Problem::TooComplex).count(), 0, "seed {seed}");
    }
    assert!((20..190).contains(&flips), "{flips} flips");
}
