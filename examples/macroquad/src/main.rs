//! A frog who hops with the arrows and croaks with SPACE. The game reports facts, and
//! `assets/frog.ron` decides what plays.

use macroquad::prelude::*;
use wingbeat::{Animator, Corner, Draw, Rig, Transform};

/// In pixels a second.
const HOP_SPEED: f32 = 260.0;

#[macroquad::main("wingbeat")]
async fn main() {
    let rig = Rig::from_ron(include_str!("../assets/frog.ron")).unwrap();
    let sheet = Texture2D::from_file_with_format(include_bytes!("../assets/frog.png"), None);
    let (moving, croak) = (rig.param("moving").unwrap(), rig.param("croak").unwrap());
    let legs = rig.layer("legs").unwrap();

    let mut frog = Animator::new(&rig);
    let (mut x, mut facing) = (screen_width() / 2.0, 1.0);
    loop {
        let push = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
        if push != 0.0 {
            facing = push;
            x = (x + push * HOP_SPEED * get_frame_time()).rem_euclid(screen_width());
        }
        frog.set_bool(moving, push != 0.0);
        if is_key_pressed(KeyCode::Space) {
            frog.fire(croak);
        }
        frog.update(get_frame_time());

        let ground = screen_height() * 0.7;
        clear_background(Color::from_hex(0x262466));
        draw_rectangle(0.0, ground, screen_width(), screen_height(), Color::from_hex(0x14133d));
        let character = Transform::new((x, ground), 0.0, (facing, 1.0));
        for draw in frog.draws() {
            draw_sprite(&rig, &sheet, character, draw);
        }
        let help = format!("Arrows hop, SPACE croaks. State: {}", frog.state(legs));
        draw_text(&help, 20.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}

/// As two triangles, which keep the shear and mirroring that `draw_texture_ex` would lose.
fn draw_sprite(rig: &Rig, sheet: &Texture2D, character: Transform, draw: Draw) {
    let [red, green, blue] = draw.tint;
    let vertex = |Corner { pos, uv, .. }| {
        let (x, y) = (character * draw.transform).apply(pos);
        Vertex::new(x, y, 0.0, uv.0, uv.1, Color::new(red, green, blue, draw.opacity))
    };
    let corners = rig.sprites()[draw.sprite].corners(sheet.width(), sheet.height());
    draw_mesh(&Mesh {
        vertices: corners.map(vertex).into(),
        indices: vec![0, 1, 2, 0, 2, 3],
        texture: Some(sheet.clone()),
    });
}
