use stage::{Atlas, Sheet, Sprite, vec2};

fn sheet(sizes: &[[i16; 2]]) -> Sheet {
    let sprite = |(index, &[width, height]): (usize, &[i16; 2])| Sprite {
        name: index.to_string(),
        pivot: [0, 0],
        bounds: [-width / 2, -height / 2, width, height],
        anchor: [0, 0],
    };
    Sheet {
        name: "test".into(),
        url: "test.svg".into(),
        size: [2000, 2000],
        sprites: sizes.iter().enumerate().map(sprite).collect(),
    }
}

#[test]
fn sprites_never_touch_and_pages_fit_a_phone_at_any_density() {
    let sizes: Vec<[i16; 2]> =
        (0..80).map(|n| [2 + n * 37 % 130, 2 + n * 53 % 90]).chain([[1280, 240], [8, 8]]).collect();
    let mut atlas = Atlas::default();
    let group = atlas.add(sheet(&sizes));
    for density in [0.1, 1.0, 1.37, 4.0, 30.0] {
        atlas.set_density(group, density);
        assert_eq!(
            atlas.pages().iter().map(|page| atlas.sprites_on(page).len()).sum::<usize>(),
            sizes.len()
        );
        for page in atlas.pages() {
            assert!(page.size.iter().all(|&side| side <= 4096));
            let boxes: Vec<_> = atlas.sprites_on(page).iter().map(|sprite| sprite.pixels).collect();
            for (index, a) in boxes.iter().enumerate() {
                assert!(a[0] + a[2] <= page.size[0] && a[1] + a[3] <= page.size[1]);
                for b in &boxes[..index] {
                    assert!(
                        a[0] > b[0] + b[2]
                            || b[0] > a[0] + a[2]
                            || a[1] > b[1] + b[3]
                            || b[1] > a[1] + a[3]
                    );
                }
            }
        }
    }
}

#[test]
fn changing_one_group_leaves_the_pages_of_another() {
    let mut atlas = Atlas::default();
    let (first, second) = (atlas.add(sheet(&[[10, 10]])), atlas.add(sheet(&[[10, 20]])));
    atlas.set_density(second, 2.0);
    let page = atlas.pages()[0].clone();
    assert_eq!(page.size, [20, 40]);
    atlas.set_density(first, 3.0);
    atlas.stretch(atlas.find(first, "0").unwrap(), vec2(7.0, 500.0));
    assert_eq!(atlas.pages()[0].size, [7, 500]);
    assert_eq!(atlas.pages()[1], page);
    atlas.set_density(first, 0.0);
    assert_eq!(atlas.pages(), [page]);
}

#[cfg(feature = "svg")]
#[test]
fn a_sheet_is_read_from_svg_and_mistakes_name_their_line() {
    let read = |groups: &str| {
        Sheet::from_svg("s", "s.svg", &format!("<svg width=\"40\" height=\"20\">\n{groups}</svg>"))
    };
    let wing = r#"<g id="wing" data-box="-5 -5 10 10" transform="translate(8 8)"/>"#;
    assert_eq!(
        read(wing).unwrap().sprites,
        [Sprite { name: "wing".into(), pivot: [8, 8], bounds: [-5, -5, 10, 10], anchor: [0, 0] }]
    );
    assert_eq!(
        read(&wing.replace("8 8", "8 18")).unwrap_err(),
        "line 2: `wing` is empty or reaches outside the sheet"
    );
    assert!(
        read(&wing.replace("-5 -5", "-5.5 -5")).unwrap_err().contains("`data-box` must hold 4")
    );
    assert!(
        read(&format!("{wing}\n{}", wing.replace("wing", "tail")))
            .unwrap_err()
            .starts_with("line 3: `tail` shares")
    );
}
