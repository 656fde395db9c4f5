//! Turns a session into a draw list, and into the places of what the page draws over it.

use crate::markers::Markers;
use crate::pieces::{Piece, affine, pieces};
use crate::session::{Moment, Session};
use crate::skin::Skin;
use playground::{HEIGHT, Playground, STEP, WIDTH};
use serde::{Deserialize, Serialize};
use stage::{Affine2, DrawList, Quad, Vec2, vec2};
use wingbeat::{Animator, Rig};

const CLOSE_UP: f32 = 3.0;
/// How far above the hero's feet the close-up looks, in the level's units.
const CHEST: f32 = 32.0;
/// The share of the view that a rig fills when it is alone.
const FILL: f32 = 0.74;
/// How much of a rig's opening motion is measured to frame it.
const FRAMING_STEPS: usize = 60;
const SMALLEST_FRAME: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Level,
    CloseUp,
    Alone,
}

/// Places are fractions of the canvas's width and height.
#[derive(Default, Serialize)]
pub struct Overlay {
    /// The bottom centre of the state's name.
    pub label: [f32; 2],
    pub speech: Option<(&'static str, [f32; 2])>,
    pub bones: Vec<[f32; 2]>,
    #[serde(flatten)]
    pub markers: Markers,
    /// From the character's space to those fractions.
    #[serde(skip)]
    pub placement: Affine2,
}

/// The box in which a rig opens, in its own units.
#[derive(Clone, Copy)]
pub struct Framing {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Framing {
    pub fn measure(rig: &Rig, skin: &Skin) -> Self {
        let mut animator = Animator::new(rig);
        let (mut low, mut high) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for _ in 0..FRAMING_STEPS {
            let joints = rig.bones().map(|bone| affine(animator.bone(bone.id)).translation);
            let shown = pieces(&animator, skin, Affine2::IDENTITY);
            let corners = shown.iter().flat_map(|piece| piece.corners(skin));
            for point in joints.chain(corners).filter(|point| point.is_finite()) {
                (low, high) = (low.min(point), high.max(point));
            }
            animator.update(STEP);
        }
        Self { centre: (low + high) / 2.0, size: (high - low).max(Vec2::splat(SMALLEST_FRAME)) }
    }
}

pub struct Scene<'a> {
    pub session: &'a Session,
    pub view: View,
    pub framing: Framing,
    /// Of the canvas, in pixels.
    pub size: Vec2,
    /// Where hit boxes are being tested, in fractions of that.
    pub pointer: Option<Vec2>,
}

impl Scene<'_> {
    pub fn draw(&self, skin: &mut Skin, list: &mut DrawList) -> Overlay {
        let (now, (before, share)) = (self.session.now(), self.session.before());
        let (root_before, root) = (root(before), root(now));
        // Half way through a turn on the spot he would be a line.
        let share = if root_before.matrix2 == root.matrix2 { share } else { 1.0 };
        let feet = root_before.translation.lerp(root.translation, share);
        let camera = self.camera(feet);
        skin.set_scale(camera.matrix2.x_axis.x, now.level.is_some());

        list.clear();
        self.draw_studio(skin, list);
        let level = now.level.as_ref().zip(skin.scenery.as_ref());
        level.iter().for_each(|(level, scenery)| level.draw_behind(scenery, camera, list));
        let earlier = pieces(&before.animator, skin, camera * root_before);
        let latest = pieces(&now.animator, skin, camera * root);
        let catch_up =
            camera * Affine2::from_translation(feet - root.translation) * camera.inverse();
        for (index, &Piece { quad, effect }) in latest.iter().enumerate() {
            // A part that has just changed its sprite has nothing to move from, so it rides along.
            let from = earlier.get(index).filter(|old| {
                (old.quad.sprite, old.effect) == (quad.sprite, effect)
                    && earlier.len() == latest.len()
            });
            let transform = from.map_or(catch_up * quad.transform, |old| {
                between(old.quad.transform, quad.transform, share)
            });
            let piece = Piece { quad: Quad { transform, ..quad }, effect }.without_seams();
            list.push_with(piece.quad, piece.effect);
        }
        level.iter().for_each(|(level, scenery)| level.draw_in_front(scenery, camera, list));

        let on_canvas = |point: Vec2| (camera.transform_point2(point) / self.size).to_array();
        let joint = |bone: wingbeat::BoneInfo| {
            let at = |moment: &Moment, root: Affine2| {
                root.transform_point2(affine(moment.animator.bone(bone.id)).translation)
            };
            on_canvas(at(before, root_before).lerp(at(now, root), share))
        };
        let above = self.framing.centre - vec2(0.0, self.framing.size.y / 2.0);
        let placement = Affine2::from_scale(self.size.recip()) * catch_up * camera * root;
        Overlay {
            markers: Markers::place(&now.animator, placement, self.pointer),
            placement,
            label: on_canvas(
                now.level.as_ref().map_or(above, |level| level.head() + feet - root.translation),
            ),
            speech: now
                .level
                .as_ref()
                .and_then(Playground::speech)
                .map(|(words, at)| (words, on_canvas(at))),
            bones: now.animator.rig().bones().map(joint).collect(),
        }
    }

    fn camera(&self, feet: Vec2) -> Affine2 {
        let level = vec2(WIDTH, HEIGHT);
        let fit = (self.size / level).min_element();
        let (centre, scale) = match self.view {
            View::Level => (level / 2.0, fit),
            View::CloseUp => {
                let margin = (self.size / (2.0 * fit * CLOSE_UP)).min(level / 2.0);
                ((feet - vec2(0.0, CHEST)).clamp(margin, level - margin), fit * CLOSE_UP)
            }
            View::Alone => {
                (self.framing.centre, FILL * (self.size / self.framing.size).min_element())
            }
        };
        Affine2::from_scale_angle_translation(
            Vec2::splat(scale),
            0.0,
            self.size / 2.0 - centre * scale,
        )
    }

    /// Drawn oversize, so that its soft edge is out of sight.
    fn draw_studio(&self, skin: &Skin, list: &mut DrawList) {
        let Some(backdrop) = skin.backdrop.filter(|_| self.view == View::Alone) else { return };
        let [_, _, width, height] = skin.atlas.sprite(backdrop).bounds;
        let scale = 1.1 * self.size / vec2(width, height);
        list.sprite(
            backdrop,
            Affine2::from_scale_angle_translation(scale, 0.0, self.size / 2.0),
            1.0,
        );
    }
}

fn root(moment: &Moment) -> Affine2 {
    moment.level.as_ref().map_or(Affine2::IDENTITY, Playground::hero_transform)
}

/// Steps are short enough for this to pass as a rotation. It keeps slow motion smooth.
fn between(from: Affine2, to: Affine2, share: f32) -> Affine2 {
    let (from, to) = (from.to_cols_array(), to.to_cols_array());
    Affine2::from_cols_array(&std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share))
}
