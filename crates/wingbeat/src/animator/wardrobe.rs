//! What changes a character's draws besides its clips' sprites: skins, the host, and draw order.

use crate::rig::data::Data;

/// What the host has put in place of a part's own look.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look {
    pub sprite: Option<usize>,
    pub tint: Option<[f32; 3]>,
    pub opacity: Option<f32>,
}

#[derive(Clone)]
pub(super) struct Wardrobe {
    /// Whether draws must consult it. If not, they are as the clips say.
    pub is_used: bool,
    /// For each part.
    pub looks: Vec<Look>,
    /// For each sprite, what is shown instead. Empty if the rig has no skins.
    shown: Vec<Option<usize>>,
    /// The first `worn` are the skins that the host has chosen, innermost first.
    skins: Vec<usize>,
    worn: usize,
    /// The parts from back to front. Empty if no clip changes their order.
    pub order: Vec<usize>,
}

impl Wardrobe {
    pub fn new(rig: &Data) -> Self {
        let is_reordered = rig.parts.iter().any(|part| part.z.channel.is_some());
        Self {
            is_used: false,
            looks: vec![Look::default(); rig.parts.len()],
            shown: vec![None; if rig.skins.is_empty() { 0 } else { rig.sprites.len() }],
            skins: vec![0; rig.skins.len()],
            worn: 0,
            order: (0..if is_reordered { rig.parts.len() } else { 0 }).collect(),
        }
    }

    pub fn reset(&mut self, rig: &Data) {
        self.is_used =
            !rig.skins.is_empty() || rig.sprites.iter().any(|sprite| sprite.placement.is_some());
        self.looks.fill(Look::default());
        self.worn = 0;
        self.dress(rig);
    }

    pub fn change(&mut self, part: usize, change: impl FnOnce(&mut Look)) {
        if let Some(look) = self.looks.get_mut(part) {
            change(look);
            self.is_used = true;
        }
    }

    pub fn worn(&self) -> &[usize] {
        &self.skins[..self.worn]
    }

    pub fn wear(&mut self, rig: &Data, skins: impl Iterator<Item = usize>) {
        self.worn = 0;
        for skin in skins.filter(|&skin| skin < rig.skins.len()) {
            match self.worn().iter().position(|&worn| worn == skin) {
                Some(earlier) => self.skins.copy_within(earlier + 1..self.worn, earlier),
                None => self.worn += 1,
            }
            self.skins[self.worn - 1] = skin;
        }
        self.dress(rig);
    }

    fn dress(&mut self, rig: &Data) {
        for (sprite, shown) in self.shown.iter_mut().enumerate() {
            *shown = Some(sprite);
        }
        for &skin in rig.default_skin.iter().chain(&self.skins[..self.worn]) {
            for &(sprite, instead) in &rig.skins[skin].swaps {
                self.shown[sprite] = instead;
            }
        }
    }

    /// What the skins show for a sprite.
    #[inline(always)]
    pub fn shown(&self, sprite: usize) -> Option<usize> {
        *self.shown.get(sprite).unwrap_or(&Some(sprite))
    }

    /// An insertion sort, which allocates nothing and is quickest when little has changed.
    #[inline(always)]
    pub fn sort(&mut self, rig: &Data, pose: &[f32]) {
        let depth = |part: usize| (rig.parts[part].z.value(pose), rig.parts[part].written_at);
        for mut at in 1..self.order.len() {
            while at > 0 && depth(self.order[at]) < depth(self.order[at - 1]) {
                self.order.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}
