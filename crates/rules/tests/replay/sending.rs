//! A code reads the same after whatever a chat app, a mail client or an editor has done to it.

use crate::pilot::{Device, fly, header, sample_code};
use rules::Field;
use rules::replay::Replay;
use wasm_bindgen_test::wasm_bindgen_test;

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, code: &str) {
    let read = Replay::parse_bytes(text.as_ref());
    assert_eq!(read.as_ref().map(Replay::code), Ok(code), "{}", text.as_ref().escape_ascii());
}

fn link(code: &str) -> String {
    format!("https://example.com/space-escape/?lang=es#replay={code}")
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(joint)
}

/// Spells each byte but letters and figures as `sign` and two hexadecimal digits.
fn escaped(text: &str, sign: char) -> String {
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("{sign}{byte:02X}"),
    };
    text.bytes().map(spell).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_is_around_it() {
    let code = sample_code();
    let frames = [
        "{}",
        "\u{feff}  {}\r\n",
        "Beat 212! {} (if you can), Zoe.",
        "¡Mira! 🐷 «{}»…",
        "100%{}",
        "I <3 this{}&more; ->",
        "<{}>",
        "<URL:{}>.",
        "<{}|my run>",
        "[my run]({})",
        "**_`{}`_**",
        "```\n{}\n```",
        "[url={}]my run[/url]",
        "<p><a href=\"{}\">my run</a></p>",
        "{\"text\":\"run:\\n{}\"}",
        "{}?utm_source=chat&fbclid=IwZXh0bgNhZW0Z3nd",
        "{}&amp;si=Z5",
        "{}#:~:text=Space%20Escape",
        "{} {}",
    ];
    for frame in frames {
        assert_reads(frame.replace("{}", &code), &code);
        assert_reads(frame.replace("{}", &link(&code)), &code);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_is_inside_it() {
    let code = sample_code();
    let spacing = [" ", "\n", "\r\n", "\r", "\n\t", "\n    ", "\n> ", "\r\n> > ", "\n| ", " \\\n"];
    let breaks = ["=\n", "=\r\n", "=\r\n> ", "=", "= ", "-\n", "‐\n", "–", "—", "_", "\\_", "*"];
    let unseen = ["\u{ad}", "\u{a0}", "\u{200b}", "\u{200e}", "\u{202a}", "\u{2066}", "\u{feff}"];
    let escapes = ["%20", "%0d%0a", "%E2%80%8B", "%250A", "=20", "=C2=AD", "\\n", "\\u200b", "+"];
    let entities = ["&shy;", "&#8203;", "&#x200B;", "&ZeroWidthSpace;", "&amp;nbsp;", "\n&gt; "];
    let tags = ["<wbr>", "<wbr />", "&lt;wbr&gt;", "<br>\n", "</div><div style=\"font-size:9pt\">"];
    for joint in [&spacing[..], &breaks, &unseen, &escapes, &entities, &tags].concat() {
        for width in [1, 2, 3, 7, 50, 76] {
            assert_reads(wrapped(&link(&code), width, joint), &code);
            assert_reads(format!("<{}>", wrapped(&link(&code), width, joint)), &code);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn through_redirectors_and_mail() {
    let code = sample_code();
    let redirect = |to: &str| format!("https://example.org/out?url={}&id=7", escaped(to, '%'));
    let mail = |text: &str, width| wrapped(&escaped(text, '='), width, "=\r\n");
    let broken = wrapped(&link(&code), 20, "\u{200b}");
    let html = format!("<p>{}</p>", wrapped(&link(&code), 20, "<wbr>&shy;"));
    for text in [link(&code), broken, html] {
        assert_reads(redirect(&text), &code);
        assert_reads(redirect(&redirect(&text)), &code);
        for width in 70..=76 {
            assert_reads(mail(&text, width), &code);
            assert_reads(mail(&redirect(&text), width), &code);
        }
    }
    let spelt_out = |spell: fn(u8) -> String| code.bytes().map(spell).collect::<String>();
    assert_reads(spelt_out(|byte| format!("%{byte:02x}")), &code);
    assert_reads(spelt_out(|byte| format!("&#{byte};")), &code);
}

#[wasm_bindgen_test(unsupported = test)]
fn beside_a_shortened_preview() {
    let code = sample_code();
    let full = link(&code);
    for length in 0..full.len() {
        let preview = &full[..length];
        assert_reads(format!("{preview}… {full}"), &code);
        assert_reads(format!("{preview}{code}"), &code);
        assert_reads(format!("[{preview}...]({full})"), &code);
        assert_reads(format!("<a href=\"{full}\">{preview}…</a>"), &code);
    }
    assert_reads(format!("{}…{} {full}", &full[..70], &full[full.len() - 12..]), &code);
}

#[wasm_bindgen_test(unsupported = test)]
fn of_two_runs_in_a_thread_the_first_is_read() {
    let (world, recorder) = fly(header(8, Field::Tall), Device::Touch, 100);
    let (answer, challenge) = (recorder.finish(&world).unwrap(), sample_code());
    assert_reads(format!("Mine: {}\n\n> {}", link(&answer), link(&challenge)), &answer);
}

#[wasm_bindgen_test(unsupported = test)]
fn in_a_file_of_another_encoding() {
    let code = sample_code();
    let text = wrapped(&link(&code), 30, "%0A\r\n");
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        let with_mark = utf16(&format!("\u{feff}{text}"));
        assert_reads(&with_mark, &code);
        assert_reads(utf16(&text), &code);
        assert_reads(&*String::from_utf8_lossy(&with_mark), &code);
        // One byte of U+2066 is the letter f.
        assert_reads(utf16(&format!("\u{feff}{}", wrapped(&code, 9, "\u{2066}"))), &code);
    }
    assert_reads([b"\xa1Mira, Jos\xe9!\xa0", code.as_bytes()].concat(), &code);
}
