//! The host's own say in the pose: holding bones, dressing parts, and moving the whole character.

use super::{Animator, LARGEST_PARAM};
use crate::rig::{BoneId, PartId, SkinId};
use crate::skeleton::Hold;
use crate::transform::{Transform, within};

impl Animator {
    /// Holds a bone's origin at a point of the character's space, from the next update until it is
    /// [released](Self::release_bone). Its children follow, and IK reaches for it there.
    ///
    /// ```
    /// # use wingbeat::{Animator, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     bones: {"gun": (), "pointer": ()},
    ///     ik: {"aim": (bones: "gun", target: "pointer")},
    /// )"#)?;
    /// let mut turret = Animator::new(&rig);
    /// turret.move_bone(rig.bone("pointer").unwrap(), (40.0, 40.0));
    /// turret.update(0.0);
    /// assert_eq!(turret.bone(rig.bone("gun").unwrap()).degrees().round(), 45.0);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    ///
    /// As for parameters, NaN changes nothing, here and in the other calls that hold bones or parts.
    pub fn move_bone(&mut self, bone: BoneId, (x, y): (f32, f32)) {
        if let Some([x, y]) = usable([x, y]) {
            self.body.hold(bone.0, |hold| hold.pos = Some((x, y)));
        }
    }

    /// Adds to a bone's position, in its parent's space, from the next update until it is released.
    pub fn shift_bone(&mut self, bone: BoneId, (x, y): (f32, f32)) {
        if let Some([x, y]) = usable([x, y]) {
            self.body.hold(bone.0, |hold| hold.shift = (x, y));
        }
    }

    /// Adds to a bone's angle, from the next update until it is released.
    pub fn turn_bone(&mut self, bone: BoneId, degrees: f32) {
        if let Some([degrees]) = usable([degrees]) {
            self.body.hold(bone.0, |hold| hold.turn = degrees);
        }
    }

    /// Gives a bone back to the clips, from the next update.
    pub fn release_bone(&mut self, bone: BoneId) {
        self.body.hold(bone.0, |hold| *hold = Hold::default());
    }

    /// Makes a part show one of [`Rig::sprites`](crate::Rig::sprites), whatever the clips say.
    /// `None` gives it back to them.
    pub fn set_sprite(&mut self, part: PartId, sprite: Option<usize>) {
        if sprite < Some(self.rig.0.sprites.len()) {
            self.wardrobe.change(part.0, |look| look.sprite = sprite);
        }
    }

    /// Replaces a part's red, green and blue multipliers. `None` gives them back to the clips.
    pub fn set_tint(&mut self, part: PartId, tint: Option<[f32; 3]>) {
        self.wardrobe
            .change(part.0, |look| look.tint = tint.and_then(|new| usable(new).or(look.tint)));
    }

    /// Replaces a part's opacity, so that 0 hides it. `None` gives it back to the clips.
    pub fn set_opacity(&mut self, part: PartId, opacity: Option<f32>) {
        if !opacity.is_some_and(f32::is_nan) {
            self.wardrobe.change(part.0, |look| look.opacity = opacity);
        }
    }

    /// Wears these skins and no others, each over those before it and all over the one named
    /// `default`.
    pub fn set_skins(&mut self, skins: &[SkinId]) {
        self.wardrobe.wear(&self.rig.0, skins.iter().map(|skin| skin.0));
    }

    /// The skins that were last set.
    pub fn skins(&self) -> impl ExactSizeIterator<Item = SkinId> {
        self.wardrobe.worn().iter().copied().map(SkinId)
    }

    /// Says where the character will be in the world at the end of the next update, so that its
    /// springs feel it move and turn. Draws and bones stay in the character's space.
    ///
    /// The first call jolts nothing, nor does mirroring. One that is flat or not finite is ignored.
    pub fn set_placement(&mut self, placement: Transform) {
        if placement.inverse().is_some() {
            self.body.springs.next_placement = Some(placement);
        }
    }

    /// Stills the springs at their pose, and takes the next placement as a teleport.
    pub fn rest_springs(&mut self) {
        self.body.springs.rest(self.clock.micros);
        self.body.springs.placement = None;
        self.body.place(&self.rig.0, &self.pose);
        self.constrain_now();
    }
}

fn usable<const N: usize>(numbers: [f32; N]) -> Option<[f32; N]> {
    let limited = numbers.map(|number| within(number, -LARGEST_PARAM, LARGEST_PARAM));
    (!numbers.iter().any(|number| number.is_nan())).then_some(limited)
}
