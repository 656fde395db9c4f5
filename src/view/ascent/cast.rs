//! The character, scenery or sprite for each thing in the rulebook.

use crate::view::art::Art;
use crate::view::backdrop::Backdrop;
use crate::view::character::Character;
use content::Looks;
use rules::ascent::Rulebook;
use stage::{GroupId, SpriteId};
use std::rc::Rc;

/// Each list is indexed by the rulebook's ids.
#[derive(Default)]
pub struct Cast {
    pub pigs: Vec<Rc<Character>>,
    pub birds: Vec<Rc<Character>>,
    pub skies: Vec<SkyArt>,
    /// By attack.
    pub bullets: Vec<Option<SpriteId>>,
    pub poses: Vec<u8>,
}

pub struct SkyArt {
    pub backdrop: Backdrop,
    pub dark: bool,
    pub roof: Option<SpriteId>,
    /// Its scenery's sheet, and the one named as its boss's rig.
    pub sheets: Vec<GroupId>,
}

impl Cast {
    pub fn new(art: &Art, looks: &Looks, book: &Rulebook) -> Option<Self> {
        let mut cast = Self::default();
        for pig in &looks.pigs {
            cast.pigs.push(art.cast(&pig.rig, "", false)?);
        }
        for bird in &looks.birds {
            cast.birds.push(art.cast(&bird.rig, "", false)?);
        }
        for (look, sky) in looks.skies.iter().zip(book.skies.iter()) {
            let backdrop = art.backdrop(&look.scenery)?;
            let sheets = [&backdrop.scenery.sheet, &looks.pigs[sky.boss.index()].rig];
            cast.skies.push(SkyArt {
                sheets: sheets.iter().filter_map(|sheet| art.group(sheet, false)).collect(),
                roof: look.roof.as_ref().and_then(|name| art.find(name, false)),
                dark: look.dark,
                backdrop,
            });
        }
        for attack in &looks.attacks {
            cast.bullets.push(attack.bullet.as_ref().and_then(|name| art.find(name, false)));
            cast.poses.push(attack.pose);
        }
        Some(cast)
    }
}
