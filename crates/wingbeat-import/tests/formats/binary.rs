use crate::writer::*;
use crate::{clips, noted, open, refused};
use wingbeat_import::{Opened, Origin};

pub type Pixels = Vec<[u8; 4]>;

const NONE: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Its width and its pixels, all clear ones alike.
pub fn decode(png: &[u8]) -> (usize, Pixels) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    (
        width,
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pixel: &[u8; 4]| if pixel[3] == 0 { NONE } else { pixel })
            .collect(),
    )
}

/// A frame as it is drawn about the centre of a canvas.
pub fn canvas(opened: &Opened, frame: usize, [width, height]: [usize; 2], png: &[u8]) -> Pixels {
    let ((stride, page), mut canvas) = (decode(png), vec![NONE; width * height]);
    let rig = &opened.file.rig;
    let Some(sprite) = rig.sprite(&format!("frame-{frame}")).map(|at| &rig.sprites()[at]) else {
        return canvas;
    };
    let [left, top, across, down] = <[u32; 4]>::from(sprite.region.unwrap()).map(|it| it as usize);
    let (pivot_x, pivot_y) = sprite.pivot.unwrap();
    let corner =
        (height as f32 / 2.0 - pivot_y) as usize * width + (width as f32 / 2.0 - pivot_x) as usize;
    for y in 0..down {
        canvas[corner + y * width..][..across]
            .copy_from_slice(&page[(top + y) * stride + left..][..across]);
    }
    canvas
}

fn painted(size: [u16; 2], depth: u16, frames: &[Vec<Vec<u8>>]) -> Vec<Pixels> {
    let opened = open("m.ase", file(size, depth, frames));
    let frame = |frame| canvas(&opened, frame, size.map(usize::from), &opened.pictures[0].png);
    (0..frames.len()).map(frame).collect()
}

fn dot(layer: u16, x: i16, colour: [u8; 4]) -> Vec<u8> {
    Cel { layer, at: [x, 0], ..CEL }.image([1, 1], &colour)
}

#[test]
fn hidden_groups_and_reference_layers_do_not_show() {
    let layers = [
        Layer { flags: 0, kind: 1, ..LAYER }.named("shut"),
        Layer { level: 1, ..LAYER }.named("inside"),
        Layer { flags: 65, ..LAYER }.named("sketch"),
        LAYER.named("art"),
    ];
    let frames =
        [[layers.to_vec(), vec![dot(1, 0, RED), dot(2, 1, RED), dot(3, 2, BLUE)]].concat()];
    assert_eq!(painted([3, 1], RGBA, &frames), [[NONE, NONE, BLUE]]);
    noted(&open("m.ase", file([3, 1], RGBA, &frames)), "left out: `shut`, `sketch`");
}

#[test]
fn opacity_blend_modes_and_z_indexes_count() {
    let first = vec![
        LAYER.named("under"),
        Layer { opacity: 128, ..LAYER }.named("half"),
        Layer { blend: 1, ..LAYER }.named("multiply"),
        Cel { opacity: 128, layer: 1, ..CEL }.image([1, 1], &RED),
    ];
    let multiplied = vec![dot(0, 0, [200, 100, 50, 255]), dot(2, 0, [255, 0, 128, 255])];
    let raised = vec![Cel { z: 1, ..CEL }.image([1, 1], &GREEN), dot(1, 0, RED)];
    assert_eq!(
        painted([1, 1], RGBA, &[first, multiplied, raised]),
        [[[255, 0, 0, 64]], [[200, 0, 25, 255]], [GREEN]]
    );
}

#[test]
fn blend_modes_agree_with_another_reader() {
    let mut dice = fastrand::Rng::with_seed(3);
    let mut noise = |layer| {
        let pixels: Vec<u8> = (0..1024).map(|_| [255, dice.u8(1..)][dice.usize(..2)]).collect();
        Cel { layer, ..CEL }.image([16, 16], &pixels)
    };
    for blend in (0..12).chain(16..19) {
        let over = Layer { blend, opacity: 200, ..LAYER }.named("over");
        let frames = [vec![LAYER.named("under"), over, noise(0), noise(1)]];
        let (bytes, mut theirs) = (file([16, 16], RGBA, &frames), [0; 1024]);
        let other = aseprite_loader::loader::AsepriteFile::load(&bytes).unwrap();
        other.render_frame(0, &mut theirs, &aseprite_loader::loader::LayerSelection::All).unwrap();
        let own = painted([16, 16], RGBA, &frames).concat().concat();
        // Its soft light, mode 9, mixes the blue of the back with itself.
        let levels = own.iter().zip(theirs).enumerate().filter(|(at, _)| blend != 9 || at % 4 != 2);
        let gap = levels.map(|(_, (own, theirs))| own.abs_diff(theirs)).max().unwrap();
        assert!(gap <= if blend == 0 { 0 } else { 3 }, "mode {blend} is off by {gap}");
    }
}

#[test]
fn hue_saturation_colour_and_luminosity_follow_their_formulas() {
    let mixed = |blend| {
        let layers = [LAYER.named("under"), Layer { blend, ..LAYER }.named("over")];
        let cels = [dot(0, 0, [150, 100, 100, 255]), dot(1, 0, [0, 0, 100, 255])];
        painted([1, 1], RGBA, &[[layers, cels].concat()])[0][0]
    };
    // The back has a luminosity of 115 and a saturation of 50, and the front 11 and 100.
    let expected =
        [[109.5, 109.5, 159.5], [185.0, 85.0, 85.0], [104.0, 104.0, 204.0], [36.7, 0.0, 0.0]];
    for (blend, expected) in (12..).zip(expected) {
        let is_near = |(own, expected): (&u8, f32)| (f32::from(*own) - expected).abs() < 0.6;
        assert!(mixed(blend).iter().zip(expected).all(is_near), "mode {blend}: {:?}", mixed(blend));
    }
}

#[test]
fn cels_are_cut_at_the_canvas_and_repeats_are_packed_once() {
    let wide = Cel { at: [-1, 0], ..CEL }.image([4, 1], [RED, GREEN, BLUE, RED].as_flattened());
    let frames = [vec![LAYER.named("art"), wide], vec![], vec![CEL.linked(0)]];
    assert_eq!(painted([2, 1], RGBA, &frames), [[GREEN, BLUE], [NONE, NONE], [GREEN, BLUE]]);
    let opened = open("art/m.ase", file([2, 1], RGBA, &frames));
    assert_eq!(clips(&opened), ["default: 0  2 in 300"]);
    assert_eq!(decode(&opened.pictures[0].png).1.len(), 2);
    assert_eq!(opened.pictures[0].name, "m.packed.png");
}

#[test]
fn palettes_may_change_and_only_a_background_shows_the_clear_colour() {
    let (art, background) = (|| LAYER.named("art"), Layer { flags: 9, ..LAYER }.named("back"));
    let cel = || CEL.image([2, 1], &[0, 1]);
    let frames =
        [vec![palette(&[RED, GREEN]), art(), cel()], vec![palette(&[RED, BLUE]), CEL.linked(0)]];
    assert_eq!(painted([2, 1], INDEXED, &frames), [[NONE, GREEN], [NONE, BLUE]]);
    assert_eq!(
        painted([2, 1], INDEXED, &[vec![palette(&[RED, GREEN]), background, cel()]]),
        [[RED, GREEN]]
    );
    assert_eq!(
        painted([1, 1], GREY, &[vec![art(), CEL.image([1, 1], &[90, 255])]]),
        [[[90, 90, 90, 255]]]
    );
    assert_eq!(
        painted([1, 1], RGBA, &[vec![palette(&[BLUE; 300]), art(), dot(0, 0, RED)]]),
        [[RED]]
    );
}

#[test]
fn tiles_are_laid_and_flipped() {
    let tiles = tileset(2, 2, [[NONE; 4], [RED, GREEN, BLUE, NONE]].as_flattened().as_flattened());
    let map = |flags: u32| vec![CEL.tiles([1, 1], &[flags << 29 | 1])];
    let first = [vec![tiles, Layer { kind: 2, ..LAYER }.named("map")], map(0)].concat();
    assert_eq!(
        painted([2, 2], RGBA, &[first, map(4), map(2), map(1)]),
        [
            [RED, GREEN, BLUE, NONE],
            [GREEN, RED, NONE, BLUE],
            [BLUE, NONE, RED, GREEN],
            [RED, BLUE, GREEN, NONE]
        ]
    );
}

#[test]
fn tags_keep_their_user_data_and_other_user_data_is_noted() {
    let tagged = [tags(&[("a", 0, 0), ("b", 0, 7)]), user_data(""), user_data("two\nlines")];
    let opened = open(
        "m.ase",
        file([1, 1], RGBA, &[[&tagged[..], &[LAYER.named("art"), user_data("x")]].concat()]),
    );
    noted(&opened, "user data is left out, of: `layers`");
    let Origin::Aseprite(sheet) = opened.origin else { panic!("not a sheet") };
    assert_eq!(
        sheet.clips.iter().map(|clip| clip.data.as_deref()).collect::<Vec<_>>(),
        [None, Some("two\nlines")]
    );
}

#[test]
fn frames_that_fill_a_page_go_on_to_another() {
    let block = |shade: u8, width: u16, height: u16| {
        CEL.image([width, height], &[shade, 255].repeat(usize::from(width) * usize::from(height)))
    };
    let first = vec![LAYER.named("art"), block(0, 1, 4000)];
    let frames = [first, vec![block(1, 300, 300)], vec![block(2, 200, 200)]];
    let opened = open("m.ase", file([300, 4000], GREY, &frames));
    assert_eq!(opened.pictures.len(), 2);
    for (shade, sprite) in (0..).zip(opened.file.rig.sprites()) {
        let page = opened.pictures.iter().find(|page| Some(&page.name) == sprite.image.as_ref());
        let drawn = canvas(&opened, shade.into(), [300, 4000], &page.unwrap().png);
        assert_eq!(drawn[0], [shade, shade, shade, 255]);
    }
}

#[test]
fn a_small_file_cannot_unpack_to_a_large_one() {
    let one = |cel: Vec<u8>| file([8, 8], RGBA, &[vec![LAYER.named("art"), cel]]);
    let linked = [
        vec![vec![LAYER.named("art"), CEL.image([4096, 4096], &[])]],
        vec![vec![CEL.linked(0)]; 20],
    ];
    for (bytes, cause) in [
        (one(CEL.image([1, 1], &vec![0; 1 << 20])), "cannot be unpacked"),
        (one(CEL.image([65535, 65535], &[])), "a cel is 65535×65535: the limit"),
        (one(tileset(u32::MAX, 65535, &[])), "the tilesets have over"),
        (one(CEL.linked(0)), "of no known kind"),
        (one(CEL.linked(9)), "linked to nothing"),
        (one(Cel { layer: 1, ..CEL }.linked(0)), "has no layer"),
        (file([8, 8], RGBA, &linked.concat()), "the frames and cels have"),
        (file([4096, 4096], RGBA, &vec![vec![]; 17]), "the frames and cels have"),
        (file([9000, 1], RGBA, &[vec![]]), "the canvas is 9000×1: the limit"),
        (file([1, 1], RGBA, &vec![vec![]; 4097]), "4097 frames: the limit is 4096"),
        (hero(3, &[])[..250].to_vec(), "cut short in frame 2"),
    ] {
        refused(&[("m.ase", &bytes)], cause);
    }
}
