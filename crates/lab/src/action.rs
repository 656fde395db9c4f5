//! What the page's controls do to the playing character. None of it changes a file.

use crate::open::Open;
use crate::scene::View;
use playground::Button;
use serde::Deserialize;
use stage::{Affine2, Vec2};

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    /// `code` is a `KeyboardEvent.code`.
    Key {
        code: String,
        down: bool,
    },
    /// Holds a boolean or a number at a value. With none, the level has it back.
    Hold {
        name: String,
        value: Option<f32>,
    },
    Fire {
        name: String,
    },
    Force {
        name: String,
    },
    Pause {
        paused: bool,
    },
    Speed {
        speed: f32,
    },
    Step,
    Scrub {
        back: usize,
    },
    Restart,
    View {
        view: View,
    },
    Wear {
        skins: Vec<String>,
    },
    /// Holds a bone at a place, in fractions of the canvas. With none, the clips have it back.
    Reach {
        bone: String,
        at: Option<[f32; 2]>,
    },
    /// Holds the character at one moment of a clip, until time or the machine is next touched.
    Preview {
        clip: String,
        ms: f64,
    },
}

impl Action {
    /// `placement` leads from the character's space to fractions of the canvas.
    pub(crate) fn apply(self, open: &mut Open, placement: Affine2) {
        use Action::*;
        let Open { session, document, view, preview, .. } = open;
        let rig = document.file.rig.clone();
        let is_input =
            matches!(self, Key { down: true, .. } | Hold { .. } | Fire { .. } | Force { .. });
        session.is_touched |= is_input;
        if is_input || matches!(self, Pause { .. } | Step | Scrub { .. } | Restart | View { .. }) {
            *preview = None;
        }
        match self {
            Key { code, down } => {
                Button::from_code(&code).into_iter().for_each(|button| session.press(button, down))
            }
            Hold { name, value: Some(value) } => drop(session.held.insert(name, value)),
            Hold { name, value: None } => drop(session.held.remove(&name)),
            Fire { name } => session.triggers.push(name),
            Force { name } => session.events.push(name),
            Pause { paused } => session.paused = paused,
            Speed { speed } => session.speed = speed.clamp(0.0, 1.0),
            Step => session.step(),
            Scrub { back } => session.scrub(back),
            Restart => session.restart(&rig),
            View { view: chosen } => {
                *view = chosen;
                session.set_in_level(chosen != crate::scene::View::Alone);
            }
            Wear { skins } => {
                let skins: Vec<_> = skins.iter().filter_map(|name| rig.skin(name)).collect();
                open.handle(|animator| animator.set_skins(&skins));
            }
            Reach { bone, at } => {
                let Some(bone) = rig.bone(&bone) else { return };
                let at = at.map(|at| placement.inverse().transform_point2(Vec2::from(at)));
                open.handle(|animator| match at {
                    Some(at) => animator.move_bone(bone, at.into()),
                    None => animator.release_bone(bone),
                });
            }
            Preview { clip, ms } => open.show(&clip, ms),
        }
    }
}
