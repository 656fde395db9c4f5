//! One bot: it looks, decides, and gives a command.

use rules::ascent::{Command, Events, Rulebook, Setup, State, step};
use rules::{Dice, Point, Steer, TICKS_PER_SECOND, UNIT, assist};

use crate::sight::{DELAY, Sight};
use crate::style::Style;
use crate::{dodge, patience, plan};

const TICKS_PER_LOOK: u32 = 5;
const LOOKS_KEPT: usize = (DELAY / TICKS_PER_LOOK) as usize + 1;
const STALL: u32 = 60 * TICKS_PER_SECOND;
const TICKS_PER_WOBBLE: u32 = 30;
/// The bots' own stream of a seed, apart from the world's.
const STREAM: u32 = 7;

pub struct Bot {
    style: Style,
    seat: usize,
    one_thumb: bool,
    dice: Dice,
    /// The oldest first.
    looks: [Sight; LOOKS_KEPT],
    steer: Steer,
    /// How far off its aim is for now.
    wobble: Point,
    /// Where and when it last dived: it expects the pigs there to be gone before it sees so.
    last_dive: Option<(Point, u32)>,
}

impl Bot {
    pub fn new(style: Style, seed: u32) -> Self {
        Self {
            style,
            seat: 0,
            one_thumb: false,
            dice: Dice::new(seed, STREAM),
            looks: Default::default(),
            steer: Steer::Still,
            wobble: Point::ZERO,
            last_dive: None,
        }
    }

    /// Flies another player's bird.
    pub fn in_seat(self, seat: usize) -> Self {
        Self { seat, ..self }
    }

    /// Leaves the button to the one-thumb option.
    pub fn with_one_thumb(self) -> Self {
        Self { one_thumb: true, ..self }
    }

    /// Plays a run to its end.
    pub fn play(mut self, book: &Rulebook, setup: Setup) -> State {
        let (mut state, mut events) = (State::new(book, setup), Events::default());
        while !state.is_over() {
            self.step(book, &mut state, &mut events);
        }
        state
    }

    /// Plays one tick alone.
    pub fn step(&mut self, book: &Rulebook, state: &mut State, events: &mut Events) {
        let command = self.command(book, state);
        step(book, state, &[command], events);
    }

    /// Call it once before each tick. It takes an offer at random.
    pub fn command(&mut self, book: &Rulebook, state: &State) -> Command {
        let offers = state.choices(book) as u32;
        let choose = (offers > 0).then(|| self.dice.below(offers) as u8);
        let skill = self.style.skill();
        if state.tick.is_multiple_of(TICKS_PER_LOOK) {
            self.looks.rotate_left(1);
            self.looks[LOOKS_KEPT - 1].look(
                book,
                state,
                &state.players[self.seat],
                skill.overlooks,
            );
        }
        if state.tick.is_multiple_of(TICKS_PER_WOBBLE) {
            let mut error = || self.dice.between(-skill.aim_error * UNIT, skill.aim_error * UNIT);
            self.wobble = Point::new(error(), error());
        }
        let mut dive = false;
        if state.tick.is_multiple_of(TICKS_PER_LOOK * skill.looks_per_decision) {
            dive = self.decide(state);
        }
        dive |= self.one_thumb && assist::wants_dive(state, self.seat);
        Command { steer: self.steer, dive, choose }
    }

    /// Sets the steering, and tells whether to dive.
    fn decide(&mut self, state: &State) -> bool {
        let player = &state.players[self.seat];
        let sight = &mut self.looks[0];
        let just_dived = self.last_dive.filter(|&(_, tick)| state.tick <= tick + 2 * DELAY);
        if let Some((at, _)) = just_dived {
            sight.forget_cluster_at(at);
        }
        // Its aim is off as if the bird were somewhere else.
        let bird = player.at - self.wobble;
        let stalling = self.style == Style::Staller
            && state.boss.is_some_and(|boss| boss.timer.elapsed < STALL);
        let tending = match self.style {
            Style::Planner => patience::tend(sight, bird, false),
            Style::Diver => patience::tend(sight, bird, true),
            _ => None,
        };
        let errand = match self.style {
            Style::Still => return false,
            Style::Corner => {
                self.steer = Steer::toward(plan::CORNER);
                return false;
            }
            _ if stalling => plan::Errand { goal: plan::LOITER, waits: true },
            style => tending.unwrap_or_else(|| plan::choose(style, sight, bird)),
        };
        let goal = errand.goal + self.wobble;
        self.steer = Steer::toward(dodge::safe_step(sight, player.at, goal));
        let never_dives = matches!(self.style, Style::Shooter | Style::Sweller);
        if never_dives || errand.waits || self.one_thumb || !player.can_dive() {
            return false;
        }
        let prey = plan::prey(sight, bird).filter(|_| just_dived.is_none() && !sight.rippling);
        if let Some(at) = prey {
            self.last_dive = Some((at, state.tick));
        }
        prey.is_some() || self.style == Style::Spammer
    }
}
