//! Names the files that are not read, and says what to do instead.

pub const READABLE: &str = "wingbeat reads Aseprite files, JSON atlases and DragonBones JSON";
const EXPORT_HINT: &str = "in Aseprite, choose File > Export Sprite Sheet and tick JSON Data";

pub fn refusal(tool: &str) -> String {
    format!("this is a {tool} file, which is not supported: {READABLE}")
}

pub fn is_aseprite(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, _, 0xE0, 0xA5, ..])
        // In UTF-8 these two bytes open a Devanagari letter.
        && bytes.iter().take(128).any(|&byte| byte == 0)
}

/// What a binary file is, if it is of a known kind.
pub fn binary(bytes: &[u8]) -> Option<String> {
    let image = |kind| format!("this is a {kind} image, not a rig or its JSON data: {EXPORT_HINT}");
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => image("PNG"),
        [b'G', b'I', b'F', b'8', ..] => image("GIF"),
        [0xFF, 0xD8, 0xFF, ..] => image("JPEG"),
        _ if is_aseprite(bytes) => format!("this is Aseprite's own file: {EXPORT_HINT}"),
        [b'R', b'I', b'V', b'E', ..] => refusal("Rive"),
        [b'D', b'B', b'D', b'T', ..] => "this is binary DragonBones data: export it as JSON".into(),
        [b'P', b'K', 3, 4, ..] | [0x1F, 0x8B, ..] => "this is an archive: unpack it first".into(),
        _ => return None,
    })
}

/// For formats that have no mark of their own, or are archives.
pub fn by_extension(name: &str) -> Option<String> {
    match &*name.trim_end_matches(".bytes").rsplit_once('.')?.1.to_lowercase() {
        "skel" | "spine" => Some(refusal("Spine")),
        "lottie" | "tgs" => Some(refusal("Lottie")),
        "rev" => Some(refusal("Rive")),
        _ => None,
    }
}
