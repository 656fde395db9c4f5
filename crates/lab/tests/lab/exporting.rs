use crate::*;
use lab::archive::{unzip, zip};
use wingbeat::{Animator, Rig};

#[test]
fn an_export_holds_the_files_whole_and_a_rig_that_needs_only_its_pngs() {
    let mut lab = hero();
    lab.put("run/notes.txt", Some("mine".into()));
    let export = lab.export("The hero!");
    let files = unzip(&zip(&export.files).unwrap()).unwrap();
    let text = |path: &str| {
        let (_, bytes) =
            files.iter().find(|(other, _)| *other == format!("The-hero/{path}")).unwrap();
        String::from_utf8(bytes.clone()).unwrap()
    };
    assert_eq!([text("hero.ron"), text("run/notes.txt")], [LAB_RIGS[0].1, "mine"]);
    assert!(text("run-2/game.js").contains(r#"if (jumps) animator.fire("inputJump");"#));
    assert!(files.iter().all(|(_, bytes)| !String::from_utf8_lossy(bytes).contains('«')));

    let [painting] = &export.paintings[..] else { panic!("the hero has one sheet") };
    assert_eq!(painting.path, "The-hero/run-2/hero.png");
    let rig = Rig::from_ron(&text("run-2/hero.ron")).unwrap();
    assert!(rig.sprites().iter().all(|sprite| sprite.image.as_deref() == Some("hero.png")));

    // Its first sprite covers what the lab draws, in the lab's units.
    let (animator, [width, height]) = (Animator::new(&rig), painting.size.map(|side| side as f32));
    let draw = animator.draws().next().unwrap();
    let corner = draw.transform.apply(rig.sprites()[draw.sprite].corners(width, height)[0].pos);
    let original = Rig::from_ron(LAB_RIGS[0].1).unwrap();
    let unscaled = Animator::new(&original).draws().next().unwrap();
    act(&mut lab, json!({"do": "view", "view": "alone"}));
    let (list, atlas, _) = lab.draw(vec2(99.0, 99.0), None);
    let [left, top, ..] = atlas.sprite(list.quads()[1].sprite).bounds;
    let wanted = unscaled.transform.apply((left, top));
    assert!(stage::Vec2::from(corner).distance(wanted.into()) < 1e-3, "{corner:?} {wanted:?}");
}

#[test]
fn a_broken_project_still_exports_its_files() {
    let export = project(&[("x.ron", "(oops")]).export("x");
    assert_eq!(export.shortfall.unwrap(), "the rig has a mistake");
    assert_eq!(export.files[0], ("x/x.ron".into(), "(oops".into()));
}

#[test]
fn a_zip_that_is_cut_short_or_too_large_is_refused() {
    let whole = zip(&vec![("a".into(), vec![7; 5000])]).unwrap();
    assert!(unzip(&whole[..whole.len() - 9]).unwrap_err().starts_with("the zip cannot be read"));
    let claiming = |size: u32| {
        let mut bytes = whole.clone();
        let listing = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[listing + 24..][..4].copy_from_slice(&size.to_le_bytes());
        unzip(&bytes).unwrap_err()
    };
    assert!(claiming(1 << 30).contains("256 MiB") && claiming(10).contains("not of the size"));
    let many: Vec<_> = (0..2001).map(|number| (number.to_string(), Vec::new())).collect();
    assert!(unzip(&zip(&many).unwrap()).unwrap_err().contains("the limit is 2000"));
}
