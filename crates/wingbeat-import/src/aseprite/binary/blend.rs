//! Aseprite's blend modes. Those of `aseprite-loader` are private, and five are wrong: soft light,
//! hue, saturation, colour and luminosity.

use aseprite_loader::binary::blend_mode::BlendMode;

pub type Rgba = [u8; 4];
/// From 0 to 1.
type Rgb = [f32; 3];

pub fn multiply(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

/// `front` laid on `back`. The normal mode rounds as Aseprite does.
pub fn over(back: Rgba, front: Rgba, opacity: u8, mode: BlendMode) -> Rgba {
    let alpha = multiply(front[3], opacity);
    if back[3] == 0 {
        return [front[0], front[1], front[2], alpha];
    }
    let mut colour = [front[0], front[1], front[2]];
    if !matches!(mode, BlendMode::Normal) {
        let share = |level: u8| f32::from(level) / 255.0;
        let (under, own) = ([back[0], back[1], back[2]].map(share), colour.map(share));
        // The less there is behind it, the more a colour stays itself.
        let weight = share(back[3]) * (1.0 + (1.0 - share(back[3])) * share(alpha));
        let mixed = mix(mode, under, own);
        colour =
            [0, 1, 2].map(|at| ((own[at] + (mixed[at] - own[at]) * weight) * 255.0).round() as u8);
    }
    let total = i32::from(alpha) + i32::from(back[3] - multiply(back[3], alpha));
    let level = |at: usize| {
        let (from, to) = (i32::from(back[at]), i32::from(colour[at]));
        (from + (to - from) * i32::from(alpha) / total) as u8
    };
    [level(0), level(1), level(2), total as u8]
}

fn mix(mode: BlendMode, back: Rgb, front: Rgb) -> Rgb {
    match mode {
        BlendMode::Hue => lit(saturated(front, saturation(back)), luminosity(back)),
        BlendMode::Saturation => lit(saturated(back, saturation(front)), luminosity(back)),
        BlendMode::Color => lit(front, luminosity(back)),
        BlendMode::Luminosity => lit(back, luminosity(front)),
        _ => [0, 1, 2].map(|at| channel(mode, back[at], front[at]).clamp(0.0, 1.0)),
    }
}

fn channel(mode: BlendMode, back: f32, front: f32) -> f32 {
    let ratio = |part: f32, whole: f32| if part == 0.0 { 0.0 } else { (part / whole).min(1.0) };
    match mode {
        BlendMode::Multiply => back * front,
        BlendMode::Screen => back + front - back * front,
        BlendMode::Overlay => channel(BlendMode::HardLight, front, back),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => ratio(back, 1.0 - front),
        BlendMode::ColorBurn => 1.0 - ratio(1.0 - back, front),
        BlendMode::HardLight if front < 0.5 => 2.0 * back * front,
        BlendMode::HardLight => channel(BlendMode::Screen, back, 2.0 * front - 1.0),
        BlendMode::SoftLight if front < 0.5 => back - (1.0 - 2.0 * front) * back * (1.0 - back),
        BlendMode::SoftLight => {
            let lifted =
                if back > 0.25 { back.sqrt() } else { ((16.0 * back - 12.0) * back + 4.0) * back };
            back + (2.0 * front - 1.0) * (lifted - back)
        }
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2.0 * back * front,
        BlendMode::Addition => back + front,
        BlendMode::Subtract => back - front,
        BlendMode::Divide => ratio(back, front),
        _ => front,
    }
}

fn range([red, green, blue]: Rgb) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(colour: Rgb) -> f32 {
    range(colour).1 - range(colour).0
}

fn luminosity([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn saturated(colour: Rgb, wanted: f32) -> Rgb {
    let (low, high) = range(colour);
    colour.map(|level| if high > low { (level - low) * wanted / (high - low) } else { 0.0 })
}

/// A colour that would leave the range is drawn towards grey.
fn lit(colour: Rgb, wanted: f32) -> Rgb {
    let moved = colour.map(|level| level + wanted - luminosity(colour));
    let kept = match range(moved) {
        (low, _) if low < 0.0 => wanted / (wanted - low),
        (_, high) if high > 1.0 => (1.0 - wanted) / (high - wanted),
        _ => 1.0,
    };
    moved.map(|level| wanted + (level - wanted) * kept.min(1.0))
}
