use crate::{HERO, SEVEN};
use playground::{Playground, Scenery};
use stage::{Affine2, Atlas, DrawList, Sheet};
use wingbeat::Rig;

#[test]
fn the_sheet_has_every_sprite_that_the_rigs_name() {
    let sheet = Sheet::from_svg("hero", "", include_str!("../../../../assets/lab/hero.svg"));
    let drawn: Vec<_> =
        sheet.unwrap().sprites.iter().map(|it| format!("hero/{}", it.name)).collect();
    for rig in [HERO, SEVEN] {
        for sprite in Rig::from_ron(rig).unwrap().sprites() {
            assert!(drawn.contains(&sprite.name), "{} is not drawn", sprite.name);
        }
    }
}

#[test]
fn the_backdrop_is_behind_the_hero_and_the_pond_in_front() {
    let sheet = Sheet::from_svg("level", "", include_str!("../../../../assets/lab/level.svg"));
    let mut atlas = Atlas::default();
    let group = atlas.add(sheet.unwrap());
    let scenery = Scenery::find(&atlas, group).unwrap();
    let (mut behind, mut in_front) = (DrawList::default(), DrawList::default());
    Playground::new().draw_behind(&scenery, Affine2::IDENTITY, &mut behind);
    Playground::new().draw_in_front(&scenery, Affine2::IDENTITY, &mut in_front);
    assert_eq!(Some(behind.quads()[0].sprite), atlas.find(group, "backdrop"));
    assert_eq!(Some(in_front.quads()[0].sprite), atlas.find(group, "pond"));
}
