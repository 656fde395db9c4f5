//! Renders songs and effects to `target/wav/` and prints their measures.

use std::error::Error;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use synth::measure::{Levels, Take};
use synth::{Effect, Song, bake_effect, bake_song};

const SAMPLE_RATE: u32 = 44_100;
const USAGE: &str = "Usage: wav [NAME...]

Renders the named songs and effects, or all of them, to target/wav/.
A name is the stem of a file under assets/music/ or assets/sounds/.";

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Source {
    name: String,
    path: PathBuf,
    is_song: bool,
}

fn main() -> ExitCode {
    let names: Vec<String> = env::args().skip(1).collect();
    if names.iter().any(|name| name == "-h" || name == "--help") {
        println!("{USAGE}");
    } else if let Err(error) = run(&names) {
        eprintln!("wav: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(names: &[String]) -> Outcome<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).ok_or("no workspace")?;
    let mut sources = Vec::new();
    find(&root.join("assets/music"), true, &mut sources)?;
    find(&root.join("assets/sounds"), false, &mut sources)?;
    let known: Vec<&str> = sources.iter().map(|source| source.name.as_str()).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        let known = known.join(", ");
        return Err(format!("there is no song or effect `{unknown}` (known: {known})").into());
    }

    let folder = root.join("target/wav");
    fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    writeln!(stdout(), "name              seconds   peak    rms  loudest     dc   seam  speed")?;
    for source in sources.iter().filter(|source| names.is_empty() || names.contains(&source.name)) {
        let row = render(source, &folder)
            .map_err(|error| format!("{}: {error}", source.path.display()))?;
        writeln!(stdout(), "{row}")?;
    }
    writeln!(
        stdout(),
        "Levels are dBFS, a seam above 0 dB is a click, and speed is times real time."
    )?;
    Ok(())
}

fn find(folder: &Path, is_song: bool, sources: &mut Vec<Source>) -> Outcome<()> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort_by_key(|path| (path.is_dir(), path.clone()));
    for path in paths {
        if path.is_dir() {
            find(&path, is_song, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "ron") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            sources.push(Source { name, path, is_song });
        }
    }
    Ok(())
}

/// Writes one WAV file, and returns its row of the table.
fn render(source: &Source, folder: &Path) -> Outcome<String> {
    const UNREADABLE: &str = "its baked form does not load";
    let text = fs::read_to_string(&source.path)?;
    let (channels, seconds, seam, took) = if source.is_song {
        let song = Song::from_baked(&bake_song(&text)?).ok_or(UNREADABLE)?;
        let started = Instant::now();
        let take = Take::of(song, SAMPLE_RATE);
        let took = started.elapsed();
        let (seconds, seam) = (take.loop_seconds(), format!("{:.1}", take.seam()));
        (vec![take.left, take.right], seconds, seam, took)
    } else {
        let effect = Effect::from_baked(&bake_effect(&text)?).ok_or(UNREADABLE)?;
        let started = Instant::now();
        let mut samples = Vec::new();
        effect.render(SAMPLE_RATE, &mut samples);
        let seconds = duration(&samples);
        (vec![samples], seconds, String::new(), started.elapsed())
    };

    let channels: Vec<&[f32]> = channels.iter().map(Vec::as_slice).collect();
    write(&folder.join(format!("{}.wav", source.name)), &channels)?;
    let Levels { peak, rms, loudest, dc } = Levels::of(&channels, SAMPLE_RATE);
    let (name, speed) = (&source.name, duration(channels[0]) / took.as_secs_f32());
    Ok(format!(
        "{name:18}{seconds:7.2}{peak:7.1}{rms:7.1}{loudest:9.1}{dc:7.0}{seam:>7}{speed:7.0}"
    ))
}

fn duration(samples: &[f32]) -> f32 {
    samples.len() as f32 / SAMPLE_RATE as f32
}

/// Writes floating-point samples, so that the file holds exactly what the game plays.
fn write(path: &Path, channels: &[&[f32]]) -> Outcome<()> {
    let spec = hound::WavSpec {
        channels: channels.len() as u16,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut writer = hound::WavWriter::create(path, spec)?;
    for frame in 0..channels[0].len() {
        for channel in channels {
            writer.write_sample(channel[frame])?;
        }
    }
    Ok(writer.finalize()?)
}
