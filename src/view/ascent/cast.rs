//! The character, scenery or sprite for each thing in the rulebook.

use crate::view::art::Art;
use crate::view::backdrop::Backdrop;
use crate::view::character::Character;
use content::Looks;
use content::names::Sprite;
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
    /// Those of its scenery, of what passes by, and of the clouds that it is climbed through.
    pub sheets: Vec<GroupId>,
    /// The one that is named as its boss's rig.
    pub boss_sheet: Option<GroupId>,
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
            let sprites = backdrop.scenery.passing.iter().map(String::as_str);
            let sheets = sprites.chain([Sprite::CloudBank.name()]);
            let sheets = sheets.filter_map(|sprite| art.group(sprite.split('/').next()?, false));
            cast.skies.push(SkyArt {
                sheets: sheets.chain([backdrop.sheet]).collect(),
                boss_sheet: art.group(&looks.pigs[sky.boss.index()].rig, false),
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
