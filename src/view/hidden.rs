//! Finds the slots that would hide something that the player must see.

use super::layout::{Layout, Rect, units};
use super::scene::Scene;
use rules::ascent::BULLET_RADIUS;
use rules::{Point, UNIT};
use stage::Vec2;

/// In field units. Half of the bird's picture, or of a pig's in Classic.
const BODY: i32 = 32 * UNIT;
/// A slot gives way this far ahead, so that it has faded by the time that the thing is under it.
const AHEAD: i32 = 20 * UNIT;

/// One bit for each slot that lies over a bird, a pig or a bullet, or is about to.
pub fn slots_in_the_way(layout: &Layout, scene: Scene) -> u8 {
    let (plan, mut found) = (&layout.plan, 0);
    let mut look_at = |at: Point, radius: i32| {
        let reach = Vec2::splat(((radius + AHEAD) / UNIT) as f32);
        let corner = plan.field.corner + (units(at) - reach) * layout.scale;
        let thing = Rect { corner, size: 2.0 * reach * layout.scale };
        for (index, slot) in plan.slots.iter().enumerate() {
            found |= u8::from(slot.overlaps(thing) && slot.overlaps(plan.field)) << index;
        }
    };
    match scene {
        Scene::Title => {}
        Scene::Classic { world, .. } => {
            look_at(world.bird, BODY);
            world.pigs.iter().for_each(|pig| look_at(pig.at, BODY));
        }
        Scene::Ascent(scene) => {
            scene.state.players.iter().for_each(|player| look_at(player.at, BODY));
            scene.state.herd.iter().for_each(|pig| look_at(pig.at, pig.radius()));
            scene.state.bullets.list.iter().for_each(|bullet| look_at(bullet.at, BULLET_RADIUS));
        }
    }
    found
}
