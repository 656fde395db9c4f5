//! A frame-by-frame character, built in code from the cells of a sprite sheet.

use wingbeat::Animator;
use wingbeat::source::{Clip, Layer, Part, PartTracks, Picture, RigSource, State};

fn main() -> Result<(), wingbeat::Error> {
    let frames = [("run-0", 100), ("run-1", 200), ("run-2", 100)];
    let mut source = RigSource::new()
        .part("hero", Part::new().crossfade(false))
        .clip("run", Clip::new().part("hero", PartTracks::new().frames(frames)))
        .layer("body", Layer::new().state("run", State::new()));
    for (cell, (name, _)) in (0..).zip(frames) {
        source = source.sprite(name, Picture::new().image("hero.png").region(32 * cell, 0, 32, 48));
    }
    print!("{}", source.to_ron());

    let rig = source.compile()?;
    let mut hero = Animator::new(&rig);
    for _ in 0..5 {
        for draw in hero.draws() {
            println!("draw the region {:?}", rig.sprites()[draw.sprite].region.unwrap());
        }
        hero.update(0.1);
    }
    Ok(())
}
