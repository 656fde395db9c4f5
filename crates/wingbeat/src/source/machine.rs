//! State machines: parameters, layers, states and the transitions between them.

use super::group::Group;
use super::{Named, Names, builder, record};

/// A kind of parameter, with the value it starts as.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Param {
    /// True or false.
    Bool(bool),
    /// A finite number.
    Number(f32),
    /// True for the one update after it is fired.
    Trigger,
    /// A trigger that waits up to so many milliseconds for a transition to use it.
    Buffered(u32),
}

impl Param {
    pub(crate) fn is_trigger(self) -> bool {
        matches!(self, Self::Trigger | Self::Buffered(_))
    }
}

record! {
    /// One state machine over the skeleton. It touches only what its clips key.
    pub struct Layer {
        /// How it combines with the layers before it.
        mode: Mode = Mode::Override,
        /// From 0 to 1.
        weight: Amount = Amount::from(1.0),
        /// Only these bones, their descendants and their parts are touched; by default all.
        mask: Names = Names::default(),
        /// The blend time of `transitions` that give none.
        blend: u32 = 0,
        /// By default the first state.
        start: String = String::new(),
        /// At least one.
        states: Named<State> = Named::default(),
        /// States that share transitions, by name.
        groups: Named<Group> = Named::default(),
        /// The ways between states.
        transitions: Vec<Transition> = Vec::new(),
        /// The answers to forced events. When several are forced at once, the first wins.
        forced: Vec<Forced> = Vec::new(),
    }
}

builder! {
    Layer {
        mode(mode: Mode) = mode;
        weight(weight: impl Into<Amount>) = weight.into();
        mask(bones: impl IntoIterator<Item = impl Into<String>>) = bones.into_iter().collect();
        blend(ms: u32) = ms;
        start(state: &str) = state.into();
    }
    state: states += State;
    group: groups += Group;
}

impl Layer {
    /// Adds to [`transitions`](#structfield.transitions).
    #[must_use]
    pub fn transition(mut self, transition: Transition) -> Self {
        self.transitions.push(transition);
        self
    }

    /// Adds to [`forced`](#structfield.forced).
    #[must_use]
    pub fn force(mut self, forced: Forced) -> Self {
        self.forced.push(forced);
        self
    }
}

/// How a layer combines with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mode {
    /// Its tracks replace theirs.
    Override,
    /// Its tracks' departures from rest are added to theirs. Sprites are still replaced.
    Additive,
}

/// A constant, or a parameter times a factor. It converts from `1.5`, `"speed"` and
/// `("speed", 0.1)`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Amount {
    /// A number or boolean parameter, or none for a constant.
    pub param: String,
    /// The constant, or what the parameter is multiplied by.
    pub factor: f32,
}

impl From<f32> for Amount {
    fn from(constant: f32) -> Self {
        ("", constant).into()
    }
}

impl From<&str> for Amount {
    fn from(param: &str) -> Self {
        (param, 1.0).into()
    }
}

impl From<(&str, f32)> for Amount {
    fn from((param, factor): (&str, f32)) -> Self {
        Self { param: param.into(), factor }
    }
}

record! {
    /// One thing that a layer can be doing.
    pub struct State {
        /// By default the clip named like the state.
        motion: Option<Motion> = None,
        /// Of the motion. Below 0 counts as 0, unless the state is `reversible`.
        speed: Amount = Amount::from(1.0),
        /// Whether a speed below 0 plays the motion backwards.
        reversible: bool = false,
        /// Places the motion between its start (0) and its end (1), instead of the clock.
        progress: Option<Amount> = None,
        /// Meant to have no way out: any-state transitions do not leave it. Written `final`.
        is_final as "final": bool = false,
    }
}

builder! {
    State {
        motion(motion: Motion) = Some(motion);
        speed(speed: impl Into<Amount>) = speed.into();
        reversible(reversible: bool) = reversible;
        progress(progress: impl Into<Amount>) = Some(progress.into());
        is_final(is_final: bool) = is_final;
    }
}

/// What a state plays.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Motion {
    /// The layers before show through.
    Nothing,
    /// One clip.
    Clip(String),
    /// A parameter, and clips at values of it. The two on either side are mixed, in phase.
    Blend1d(String, Vec<(f32, String)>),
    /// Two parameters, and clips at points of their plane, mixed in phase by gradient bands.
    Blend2d(String, String, Vec<(f32, f32, String)>),
    /// Two parameters, and 4 or 8 clips clockwise from the right. The nearest to their direction plays.
    Directions(String, String, Vec<String>),
}

record! {
    /// A way from some states to another.
    pub struct Transition {
        /// States or groups; by default any state.
        from: Names = Names::default(),
        /// States or groups that it does not leave, if it is from any state or from a group.
        except: Names = Names::default(),
        /// A state or a group. Required.
        to: String = String::new(),
        /// A condition such as `jump && speed > 3`; by default always.
        when: String = String::new(),
        /// By default any time.
        at: Option<Exit> = None,
        /// The highest is tried first, and ties in written order.
        priority: i32 = 0,
        /// Its time, where 0 is instant; by default the layer's.
        blend: Option<u32> = None,
        /// Of blend.
        kind: BlendKind = BlendKind::Fade,
        /// Whether the new motion starts at the old one's phase.
        sync: bool = false,
        /// Whether one from any state, or from a group, may enter its target from the target itself.
        restart: bool = false,
    }
}

builder! {
    Transition {
        from(states: impl IntoIterator<Item = impl Into<String>>) = states.into_iter().collect();
        except(states: impl IntoIterator<Item = impl Into<String>>) = states.into_iter().collect();
        to(state: &str) = state.into();
        when(condition: &str) = condition.into();
        at(exit: Exit) = Some(exit);
        priority(priority: i32) = priority;
        blend(ms: u32) = Some(ms);
        kind(kind: BlendKind) = kind;
        sync(sync: bool) = sync;
        restart(restart: bool) = restart;
    }
}

/// The moment that a timed transition waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Exit {
    /// Once the motion has ended, or each time a loop comes round.
    End,
    /// Likewise, for a fraction of the motion that is above 0 and at most 1.
    Phase(f32),
    /// Once the state has lasted so many milliseconds.
    Ms(u32),
}

/// How the old state gives way to the new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BlendKind {
    /// Both motions run while their weights cross.
    Fade,
    /// The old motion holds its frame while the weights cross.
    Frozen,
    /// The new motion plays at once, and the old pose and its velocity die away.
    Inertial,
}

record! {
    /// Enters a state from any state, itself included, when the host forces an event.
    pub struct Forced {
        /// The event. Required.
        on: String = String::new(),
        /// A state or a group. Required.
        to: String = String::new(),
        /// Its time, where 0 is instant.
        blend: u32 = 0,
        /// Of blend.
        kind: BlendKind = BlendKind::Fade,
    }
}

builder! {
    Forced {
        on(event: &str) = event.into();
        to(state: &str) = state.into();
        blend(ms: u32) = ms;
        kind(kind: BlendKind) = kind;
    }
}
