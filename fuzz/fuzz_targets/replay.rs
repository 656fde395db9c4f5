//! Feeds each input to the replay decoder in one of four ways, chosen by its length.
//!
//! One of them repairs the checksum, which the fuzzer would never get past by itself.
#![no_main]

#[expect(dead_code, reason = "shared with the tests, which use the rest")]
#[path = "../../crates/rules/tests/replay/forge.rs"]
mod forge;

use rules::classic::{Command, World};
use rules::replay::{Header, Outcome, Playback, Recorder, Replay, ReplayError};
use rules::{Field, Steer};

libfuzzer_sys::fuzz_target!(|data: &[u8]| match data.len() % 4 {
    0 => read(data),
    1 => read(with_repaired_checksum(data).as_bytes()),
    2 => read_after_noise(data),
    _ => round_trip(data),
});

/// Whatever is accepted must play to its outcome and be just what recording it would write.
fn read(text: &[u8]) {
    let Ok(replay) = Replay::parse_bytes(text) else { return };
    assert_eq!(record(replay.header, replay.commands()).0, replay.code());
    let mut playback = Playback::new(replay);
    playback.seek(u32::MAX);
    assert_eq!(Outcome::of(playback.world()), playback.replay().outcome());
}

fn with_repaired_checksum(data: &[u8]) -> String {
    let digits = data.iter().map(|&byte| char::from(byte)).filter(|&c| forge::ALPHABET.contains(c));
    let text: String = digits.collect();
    // What is left of a seed's marks and checksum.
    let body = text.strip_prefix("5ky").and_then(|rest| rest.get(..rest.len().checked_sub(9)?));
    forge::seal(body.unwrap_or(&text))
}

/// Nothing before a code may hide it, except another code.
fn read_after_noise(noise: &[u8]) {
    let (code, _) = record(HEADER, &[Command::default()]);
    let text = [b" ", noise, code.as_bytes()].concat();
    let read = Replay::parse_bytes(&text);
    let noise_alone = || Replay::parse_bytes(&text[..=noise.len()]);
    assert!(read.is_ok() || (read == noise_alone() && read != Err(ReplayError::NotACode)));
}

const HEADER: Header =
    Header { seed: 1, field: Field::Tall, speed_percent: 100, auto_fire: false, day: None };

fn round_trip(data: &[u8]) {
    let command = |bytes: &[u8]| {
        let push = |byte: u8| (byte % 9) as i8 - Steer::FULL_PUSH;
        let (x, y) = (bytes[1], bytes[2]);
        let steer = match bytes[0] % 4 {
            0 => Steer::Still,
            1 => Steer::Push { x: push(x), y: push(y) },
            2 => Steer::Toward { x: x.into(), y: y.into() },
            _ => Steer::Toward { x: u16::from(x) * 257, y: u16::from(y) * 257 },
        };
        vec![Command { steer, fire: bytes[0] & 4 != 0 }; 1 + usize::from(bytes[0] >> 5)]
    };
    let commands: Vec<Command> = data.chunks_exact(3).flat_map(command).collect();
    let (code, world) = record(HEADER, &commands);
    assert_eq!(Replay::parse(&code).unwrap().commands(), &commands[..world.tick as usize]);
}

fn record(header: Header, commands: &[Command]) -> (String, World) {
    let (mut world, mut recorder) = (World::new(header.seed, header.field), Recorder::new(header));
    for &command in commands {
        world.tick(command);
        recorder.record(command, &world);
    }
    (recorder.finish(&world).unwrap(), world)
}
