//! The checker: each kind of finding, and its verdicts against brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use wingbeat::Rig;
use wingbeat::inspect::Problem;
use wingbeat::source::{Forced, Layer, Motion, Param, RigSource, State, Transition};

use crate::random::{STATES, pick};
use crate::support::*;

/// The findings for a layer of these states, each a clip of a second, with these fields.
pub fn findings(states: &str, fields: &str) -> Vec<String> {
    let states: Vec<_> = states
        .split(' ')
        .map(|state| match state.strip_suffix('!') {
            Some(name) => format!(r#""{name}": (motion: Clip("c"), final: true)"#),
            None => format!(r#""{state}": (motion: Clip("c"))"#),
        })
        .collect();
    let rig = rig(&format!(
        r#"params: {{"p": Bool(false), "q": Bool(false), "x": Number(0), "y": Number(0), "t": Trigger}}, clips: {{"c": (length: 1000)}},
        layers: {{"l": (states: {{{}}}, {fields})}}"#,
        states.join(", ")
    ));
    rig.check().iter().map(|finding| finding.to_string().replace("layer `l`: ", "")).collect()
}

const THERE_AND_BACK: &str = r#"(from: "a", to: "b", when: "p"), (from: "b", to: "a", when: "!p")"#;

#[test]
fn sound_machines_have_no_findings() {
    assert_eq!(Rig::from_ron(OWL).unwrap().check(), []);
    let none: [&str; 0] = [];
    assert_eq!(findings("a", ""), none);
    assert_eq!(findings("a dead!", r#"forced: [(on: "die", to: "dead")]"#), none);
    assert_eq!(
        findings(
            "spawn a b",
            &format!(r#"transitions: [(from: "spawn", to: "a", at: End), {THERE_AND_BACK}]"#)
        ),
        none
    );
    // Holding a button to attack again and again, and a toggle.
    assert_eq!(findings("a b", r#"transitions: [(to: "b", when: "p"), (to: "a", at: End)]"#), none);
    assert_eq!(
        findings("a b", r#"transitions: [(to: "b", when: "t"), (to: "a", when: "t")]"#),
        none
    );
}

#[test]
fn states_that_nothing_reaches_or_leaves() {
    assert_eq!(findings("a b", ""), ["no transition that can fire leads from the start to `b`"]);
    assert_eq!(
        findings("a dead", r#"forced: [(on: "die", to: "dead")]"#),
        ["there is no way out of `dead`; add one, or mark a state `final: true`"]
    );
    assert_eq!(
        findings(
            "land a b",
            &format!(r#"transitions: [(from: "land", to: "a", when: "q"), {THERE_AND_BACK}]"#)
        ),
        ["there is no way out of `a`, `b`; add one, or mark a state `final: true`"]
    );
}

#[test]
fn a_condition_that_never_holds_is_cut_down_to_its_contradiction() {
    assert_eq!(
        findings("a b!", r#"transitions: [(to: "b", when: "x > 5 && p && x < 3")]"#),
        [
            "transition 1 (any -> b) can never fire, because no values satisfy `x > 5 && x < 3`",
            "no transition that can fire leads from the start to `b`",
        ]
    );
}

#[test]
fn a_hidden_transition_names_what_hides_it() {
    let transitions = r#"transitions: [
        (from: "a", to: "b", when: "x > 5"),
        (from: "a", to: "b", when: "q", priority: 3),
        (from: "a", to: "b", when: "x > 3 && p", priority: 2),
        (from: "a", to: "b", when: "!p", priority: 1),
    ]"#;
    assert_eq!(
        findings("a b!", transitions),
        [
            "transition 1 (a -> b) can never fire, because transition 3 (a -> b) or transition 4 (a -> b) always goes first, as with x=6"
        ]
    );
    assert_eq!(
        findings("a b!", r#"transitions: [(to: "b", at: End), (to: "b", at: End, when: "p")]"#)
            .len(),
        1
    );
    assert_eq!(
        findings(
            "a b!",
            r#"transitions: [(to: "b", at: End), (to: "b", at: Ms(10)), (to: "b", when: "p")]"#
        )
        .len(),
        0
    );
}

#[test]
fn a_flip_comes_with_the_input_that_causes_it() {
    assert_eq!(
        findings(
            "a b",
            r#"transitions: [(to: "b", when: "x >= 3"), (to: "a", when: "x <= 3 && !t")]"#
        ),
        ["it goes a -> b -> a without end while x=3"]
    );
    assert_eq!(
        findings("a", r#"transitions: [(to: "a", when: "p", restart: true)]"#),
        ["it goes a -> a without end while p=true"]
    );
}

#[test]
fn findings_point_into_the_text() {
    let text = OWL.replace("grounded && speed < 1", "speed > 2 && speed < 1");
    let line_of = |needle| 1 + text.lines().position(|line| line.contains(needle)).unwrap();
    let found: Vec<_> = Rig::from_ron(&text)
        .unwrap()
        .check()
        .iter()
        .map(|finding| (finding.problem.code(), finding.position(&text).line))
        .collect();
    assert_eq!(found, [("never-holds", line_of("speed > 2")), ("no-way-out", line_of("Blend1d"))]);
}

#[test]
fn a_tangle_is_given_up_on_and_said_to_be() {
    // Forty pairs must each be tried both ways before the contradiction at the end shows.
    let pairs: String = (0..40).map(|pair| format!("(a{pair} || b{pair}) && ")).collect();
    let layer = Layer::new().state("s", State::new().motion(Motion::Nothing));
    let mut source = RigSource::new().param("z", Param::Trigger);
    source.params.extend(
        (0..40)
            .flat_map(|pair| [format!("a{pair}"), format!("b{pair}")])
            .map(|name| (name, Param::Trigger)),
    );
    let rig = source
        .layer("l", layer.transition(Transition::new().to("s").when(&format!("{pairs}z && !z"))))
        .compile()
        .unwrap();
    let [finding] = &rig.check()[..] else { panic!("{:?}", rig.check()) };
    assert_eq!((finding.problem, &finding.transitions[..]), (Problem::TooComplex, &[0][..]));
    assert!(finding.to_string().contains("to decide whether transition 1 (any -> s) can fire"));
}

#[test]
fn a_speed_below_zero_is_told_how_to_play_backwards() {
    let check = |state: &str| {
        rig(&format!(
            r#"clips: {{"a": (length: 100)}}, layers: {{"l": (states: {{"a": ({state})}})}}"#
        ))
        .check()
    };
    assert_eq!(
        check("speed: -1")[0].to_string(),
        "layer `l`: `a` stands still, because its speed is below 0; add `reversible: true` to play it backwards"
    );
    assert_eq!(check("speed: -1, reversible: true"), []);
}

fn random_condition(rng: &mut Rng, depth: u8) -> String {
    match rng.u8(..if depth == 0 { 2 } else { 5 }) {
        0 => pick(rng, &["p", "!p", "q", "!q", "t"]).into(),
        1 => format!("x {} {}", pick(rng, &["<", "<=", ">", ">=", "==", "!="]), rng.u8(1..=2)),
        kind => format!(
            "({} {} {})",
            random_condition(rng, depth - 1),
            if kind == 2 { "||" } else { "&&" },
            random_condition(rng, depth - 1)
        ),
    }
}

/// What the animator itself does from each state under each input: the transition and its target.
struct BruteForce {
    /// By input, then by state.
    moves: Vec<Vec<Option<(usize, usize)>>>,
}

const INPUTS: usize = 8 * 5;

fn apply(actor: &mut Actor, input: usize) -> &mut Actor {
    if input & 4 != 0 {
        actor.fire("t");
    }
    actor
        .set("p", (input & 1) as f32)
        .set("q", (input & 2) as f32)
        .set("x", 0.5 + (input / 8) as f32 / 2.0)
}

impl BruteForce {
    fn of(source: &RigSource) -> Self {
        let starts = STATES.map(|state| {
            let mut source = source.clone();
            source.layers[0].1.start = state.into();
            Actor::of(&source.compile().unwrap())
        });
        let one_move = |start: &Actor, input| {
            let status = apply(&mut start.clone(), input).step(0.01).status();
            status.entered_by.map(|transition| (transition, status.state))
        };
        Self {
            moves: (0..INPUTS)
                .map(|input| starts.iter().map(|start| one_move(start, input)).collect())
                .collect(),
        }
    }

    fn reach(&self, from: &[usize]) -> BTreeSet<usize> {
        (0..STATES.len()).fold(from.iter().copied().collect(), |known: BTreeSet<_>, _| {
            let next =
                self.moves.iter().flat_map(|moves| known.iter().filter_map(|&state| moves[state]));
            next.map(|(_, to)| to).chain(known.iter().copied()).collect()
        })
    }

    /// Whether some steady input takes it from a state back there, through later states only.
    fn circles_from(&self, start: usize) -> bool {
        let mut steady = (0..INPUTS).filter(|input| input & 4 == 0).map(|input| &self.moves[input]);
        steady.any(|moves| {
            let path =
                std::iter::successors(moves[start], |&(_, state)| moves[state]).take(STATES.len());
            path.take_while(|&(_, state)| state >= start).any(|(_, state)| state == start)
        })
    }
}

#[test]
fn verdicts_on_small_random_machines_agree_with_brute_force() {
    let mut kinds_seen = std::collections::HashSet::new();
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let forced = rng.usize(..STATES.len());
        let mut layer = Layer::new().force(Forced::new().on("hit").to(STATES[forced]));
        layer.states.extend(STATES.map(|name| (name.into(), State::new().motion(Motion::Nothing))));
        for _ in 0..rng.usize(2..9) {
            let from: Vec<_> = (0..rng.usize(..3)).map(|_| pick(rng, &STATES)).collect();
            let transition =
                Transition::new().from(from).to(pick(rng, &STATES)).priority(rng.i32(0..3));
            layer = layer.transition(transition.when(&random_condition(rng, 2)));
        }
        let count = layer.transitions.len();
        let mut source = RigSource::new()
            .layer("l", layer)
            .param("x", Param::Number(0.0))
            .param("t", Param::Trigger);
        source = source.param("p", Param::Bool(false)).param("q", Param::Bool(false));

        let (truth, findings) = (BruteForce::of(&source), source.compile().unwrap().check());
        let of = |problem| findings.iter().filter(move |finding| finding.problem == problem);
        let first_states =
            |problem| of(problem).map(|finding| finding.states[0]).collect::<Vec<_>>();
        let states = |keep: &dyn Fn(usize) -> bool| {
            (0..STATES.len()).filter(|&state| keep(state)).collect::<Vec<_>>()
        };

        let fired: BTreeSet<_> =
            truth.moves.iter().flatten().flatten().map(|&(transition, _)| transition).collect();
        let dead: BTreeSet<_> = of(Problem::NeverHolds)
            .chain(of(Problem::Hidden))
            .map(|finding| finding.transitions[0])
            .collect();
        assert_eq!(
            dead,
            (0..count).filter(|transition| !fired.contains(transition)).collect(),
            "seed {seed}"
        );
        for &transition in &dead {
            let mut alone = source.clone();
            alone.layers[0].1.transitions =
                vec![source.layers[0].1.transitions[transition].clone()];
            let can_hold = BruteForce::of(&alone).moves.iter().flatten().any(Option::is_some);
            assert_eq!(
                of(Problem::Hidden).any(|finding| finding.transitions[0] == transition),
                can_hold,
                "seed {seed}"
            );
        }

        let reachable = truth.reach(&[0, forced]);
        assert_eq!(
            first_states(Problem::Unreachable),
            states(&|state| !reachable.contains(&state)),
            "seed {seed}"
        );
        let begins_trap = |state| {
            let group = truth.reach(&[state]);
            state > 0
                && group.first() == Some(&state)
                && group.iter().all(|&other| truth.reach(&[other]) == group)
        };
        assert_eq!(
            first_states(Problem::NoWayOut),
            states(&|state| reachable.contains(&state) && begins_trap(state)),
            "seed {seed}"
        );
        assert_eq!(
            first_states(Problem::Flips),
            states(&|state| reachable.contains(&state) && truth.circles_from(state)),
            "seed {seed}"
        );

        for flip in of(Problem::Flips) {
            source.layers[0].1.start = STATES[flip.states[0]].into();
            let mut actor = Actor::of(&source.compile().unwrap());
            flip.values.iter().for_each(|reading| _ = actor.set(&reading.name, reading.value));
            let taken: Vec<_> =
                flip.states.iter().filter_map(|_| actor.step(0.01).status().entered_by).collect();
            assert_eq!(taken, flip.transitions, "seed {seed}: the evidence does not show it");
        }
        kinds_seen.extend(findings.iter().map(|finding| finding.problem));
    }
    assert_eq!(kinds_seen.len(), 5);
}
