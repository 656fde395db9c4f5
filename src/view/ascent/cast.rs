//! The character, scenery or sprite for each thing in the rulebook.

use crate::view::art::Art;
use crate::view::backdrop::Backdrop;
use crate::view::character::Character;
use content::Looks;
use stage::SpriteId;
use std::rc::Rc;

/// Each list is indexed by the rulebook's ids.
#[derive(Default)]
pub struct Cast {
    pub pigs: Vec<Rc<Character>>,
    pub birds: Vec<Rc<Character>>,
    pub skies: Vec<Backdrop>,
    /// By attack.
    pub bullets: Vec<Option<SpriteId>>,
    pub poses: Vec<u8>,
}

impl Cast {
    pub fn new(art: &Art, looks: &Looks) -> Option<Self> {
        let mut cast = Self::default();
        for pig in &looks.pigs {
            cast.pigs.push(art.cast(&pig.rig, "", false)?);
        }
        for bird in &looks.birds {
            cast.birds.push(art.cast(&bird.rig, "", false)?);
        }
        for sky in &looks.skies {
            cast.skies.push(art.backdrop(&sky.scenery)?);
        }
        for attack in &looks.attacks {
            cast.bullets.push(attack.bullet.as_ref().and_then(|name| art.find(name, false)));
            cast.poses.push(attack.pose);
        }
        Some(cast)
    }
}
