//! All that passes between the level and the rig. Everything goes by name, and a name that the
//! rig lacks is skipped, so that any edit of the rig still plays.

use crate::buttons::{Button, Buttons};
use crate::hero::Hero;
use crate::owl::Owl;
use wingbeat::Animator;

/// The rig measures speeds in tiles a second.
const TILE: f32 = 16.0;

/// The state of the first layer, whatever that layer is called.
pub fn base_state(animator: &Animator) -> &str {
    animator.rig().layers().next().map_or("", |(layer, _)| animator.state(layer))
}

pub fn fire(animator: &mut Animator, name: &str) {
    if let Some(param) = animator.rig().param(name) {
        animator.fire(param);
    }
}

pub fn force(animator: &mut Animator, name: &str) {
    if let Some(event) = animator.rig().event(name) {
        animator.force(event);
    }
}

/// Whether the last update passed a frame event.
pub fn passed(animator: &Animator, name: &str) -> bool {
    animator.events().any(|event| event.name == name)
}

pub fn set_params(
    hero: &Hero,
    owl: &Owl,
    held: Buttons,
    pressed: Buttons,
    animator: &mut Animator,
) {
    let body = &hero.body;
    let numbers = [
        ("velocity.x", body.velocity.x.abs()),
        ("velocity.y", body.velocity.y),
        ("climbSpeed", body.velocity.length()),
    ];
    let bools = [
        ("isGrounded", body.grounded),
        ("isOnWall", hero.is_on_wall()),
        ("isAtLadder", body.is_at_ladder()),
        ("isInWater", body.is_in_water()),
        ("isUnderRoof", body.is_under_roof()),
        ("isTalking", owl.saying().is_some()),
        ("canDoubleJump", hero.can_double_jump),
        ("canDash", hero.can_dash),
        ("inputUp", held.holds(Button::Up)),
        ("inputDown", held.holds(Button::Down)),
        ("inputClimb", body.can_climb(held.down())),
    ];
    let triggers = [
        ("inputJump", Button::Jump),
        ("inputAttack", Button::Attack),
        ("inputDash", Button::Dash),
        ("inputThrow", Button::Throw),
    ];
    for (name, speed) in numbers {
        if let Some(param) = animator.rig().param(name) {
            animator.set_number(param, speed / TILE);
        }
    }
    for (name, value) in bools {
        if let Some(param) = animator.rig().param(name) {
            animator.set_bool(param, value);
        }
    }
    for (name, button) in triggers {
        if pressed.holds(button) {
            fire(animator, name);
        }
    }
}
