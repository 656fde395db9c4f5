//! Writes a rig as RON, laid out for a person to go on editing.

use ron::extensions::Extensions;
use wingbeat::source::RigSource;

/// As [`RigSource::to_ron`], but a clip opens up to a line for each bone and part, and whole
/// numbers have no `.0`.
pub fn to_ron(source: &RigSource) -> String {
    let (mut skeleton, mut motion) = (source.clone(), RigSource::new());
    motion.params = std::mem::take(&mut skeleton.params);
    motion.clips = std::mem::take(&mut skeleton.clips);
    motion.layers = std::mem::take(&mut skeleton.layers);
    let layout = ron::ser::PrettyConfig::new().depth_limit(4).new_line("\n");
    let motion = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .to_string_pretty(&motion, layout)
        .expect("every source type can be written as RON");
    let after_version = motion.split_once(",\n").map_or(")", |(_, rest)| rest);
    let skeleton = skeleton.to_ron();
    plain_numbers(&format!("{}{after_version}\n", skeleton.trim_end().trim_end_matches(')')))
}

fn plain_numbers(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut in_string, mut is_escaped) = (false, false);
    for letter in text.chars() {
        if !in_string && matches!(letter, ',' | ')' | ']') && plain.ends_with(".0") {
            plain.truncate(plain.len() - 2);
        }
        in_string ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        plain.push(letter);
    }
    plain
}
