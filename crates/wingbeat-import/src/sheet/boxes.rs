//! A slice becomes a box, and its pivot a point. One that changes from frame to frame rides on a
//! bone of its own.

use super::model::{Slice, SliceKey, Step};
use crate::names::Names;
use wingbeat::source::{Bone, BoneTracks, Clip, Ease, HitBox, Key, Point, RigSource, Shape};

const ROOT: &str = "root";

/// A box or a point that clips must key.
pub struct Marker<'a> {
    slice: &'a Slice,
    bone: String,
    is_point: bool,
}

/// Returns those that move.
pub fn declare<'a>(slices: &'a [Slice], rig: &mut RigSource) -> Vec<Marker<'a>> {
    let (mut markers, mut bones) = (Vec::new(), Names::default());
    if !slices.is_empty() {
        rig.bones.push((bones.unique(ROOT, '-'), Bone::new()));
    }
    for slice in slices {
        let Some(first) = slice.keys.first() else { continue };
        let is_still = slice.keys.len() == 1 && first.from_frame == 0;
        let mut bone = |is_point: bool, suffix: &str| {
            if is_still {
                return ROOT.to_owned();
            }
            let bone = bones.unique(&format!("{}{suffix}", slice.name), '-');
            rig.bones.push((bone.clone(), Bone::new().parent(ROOT)));
            markers.push(Marker { slice, bone: bone.clone(), is_point });
            bone
        };
        if slice.keys.iter().any(has_area) {
            let [left, top, width, height] =
                if is_still { first.bounds.map(|side| side as f32) } else { [0.0, 0.0, 1.0, 1.0] };
            let mut area = HitBox::new();
            (area.bone, area.on) = (bone(false, ""), is_still);
            area.shape = Some(Shape::Rect(left, top, width, height));
            rig.boxes.push((slice.name.clone(), area));
        }
        if let Some([x, y]) = slice.keys.iter().find_map(|key| key.pivot) {
            let mut point = Point::new();
            (point.bone, point.on) = (bone(true, "-pivot"), is_still);
            point.pos = if is_still { (x as f32, y as f32) } else { (0.0, 0.0) };
            rig.points.push((slice.name.clone(), point));
        }
    }
    markers
}

fn has_area(key: &SliceKey) -> bool {
    key.bounds[2] > 0.0 && key.bounds[3] > 0.0
}

impl Marker<'_> {
    /// Its position and scale on a frame, unless it is hidden.
    fn place(&self, frame: usize) -> Option<[f32; 4]> {
        let begun = self.slice.keys.partition_point(|key| key.from_frame <= frame);
        let key = self.slice.keys[..begun].last().filter(|key| has_area(key))?;
        let place =
            if self.is_point { key.pivot.map(|[x, y]| [x, y, 1.0, 1.0])? } else { key.bounds };
        Some(place.map(|number| number as f32))
    }

    pub fn key(&self, steps: &[&Step], clip: &mut Clip) {
        let (mut tracks, mut switches) = (BoneTracks::new(), Vec::new());
        let (mut ms, mut before) = (0_u32, None);
        for step in steps {
            let place = self.place(step.number);
            if place.is_some() != before.is_some() {
                switches.push((ms, place.is_some()));
            }
            if let Some([x, y, width, height]) = place.filter(|_| place != before) {
                tracks.pos.push(Key::new(ms, [x, y]).ease(Ease::Step));
                if !self.is_point {
                    tracks.scale.push(Key::new(ms, [width, height]).ease(Ease::Step));
                }
            }
            (ms, before) = (ms.saturating_add(step.ms), place);
        }
        if !switches.is_empty() {
            clip.bones.push((self.bone.clone(), tracks));
            let switched = if self.is_point { &mut clip.points } else { &mut clip.boxes };
            switched.push((self.slice.name.clone(), switches));
        }
    }
}
