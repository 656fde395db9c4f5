//! Turns a line of version 1 into today's. The names here are those of its day, and never change.

const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// Version 1 counted how many of these had been reached.
const PLACES: [&str; 6] = ["farm", "harvester", "storm", "thunderhog", "orbit", "moon-sow"];
const RUN_FIELDS: usize = 9;
const DIFFICULTY_FIELD: usize = 6;

/// `None` for a line that version 1 could not have written.
pub fn migrate(words: &[&str]) -> Option<String> {
    let number = |word: &str, name| word.strip_prefix(name)?.parse::<u32>().ok();
    Some(match *words {
        ["setting", _, _] => words.join(" "),
        ["key", control, code, label] => format!("key {control} code={code} label={label}"),
        ["daily", "day=0", _, _] => words.join(" "),
        ["daily", _, _, _] => words.join(" ") + " utc=1",
        ["progress", reached, taught] => {
            let reached = PLACES.len().min(number(reached, "reached=")? as usize);
            format!("progress reached={} {taught}", PLACES[..reached].join(","))
        }
        [mode @ ("classic" | "ascent"), ref fields @ ..] => {
            let mut fields = fields.to_vec();
            let replay = mode == "classic" && fields.last()?.starts_with("replay=");
            (fields.len() == RUN_FIELDS + usize::from(replay)).then_some(())?;
            let difficulty = number(fields.remove(DIFFICULTY_FIELD), "difficulty=")?;
            let line = format!("{mode} {}", fields.join(" "));
            match DIFFICULTIES.get(difficulty as usize) {
                _ if mode == "classic" => line,
                Some(name) => format!("{line} rules=1 difficulty={name}"),
                None => format!("{line} rules=1"),
            }
        }
        _ => return None,
    })
}
