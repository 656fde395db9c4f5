//! The page's URL parameters. A bad value is ignored.

use super::mode::Mode;
use super::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Renderer {
    #[default]
    Automatic,
    WebGl2,
    Canvas2d,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub seed: Option<u32>,
    pub mode: Option<Mode>,
    pub language: Option<Language>,
    pub renderer: Option<Renderer>,
    pub debug: bool,
    /// Ascent starts with the daily climb.
    pub daily: bool,
    pub two_players: Option<bool>,
}

impl Options {
    pub fn parse(query: &str) -> Self {
        let mut options = Self::default();
        for pair in query.split(['?', '&']) {
            match pair.split_once('=').unwrap_or((pair, "")) {
                ("seed", value) => options.seed = value.parse().ok().or(options.seed),
                ("mode", name) => options.mode = Mode::from_name(name).or(options.mode),
                ("lang", tag) => options.language = Language::from_tag(tag).or(options.language),
                ("renderer", "webgl2") => options.renderer = Some(Renderer::WebGl2),
                ("renderer", "canvas2d") => options.renderer = Some(Renderer::Canvas2d),
                ("debug", "" | "1" | "true") => options.debug = true,
                ("daily", "" | "1" | "true") => options.daily = true,
                ("players", count @ ("1" | "2")) => options.two_players = Some(count == "2"),
                _ => {}
            }
        }
        options
    }
}

#[test]
fn good_values_are_read_and_bad_ones_ignored() {
    let read = Options::parse("?seed=4294967295&mode=ascent&lang=es&renderer=canvas2d&debug");
    let (mode, language, renderer) =
        (Some(Mode::Ascent), Some(Language::Spanish), Some(Renderer::Canvas2d));
    let usual = Options::default();
    assert_eq!(
        read,
        Options { seed: Some(u32::MAX), mode, language, renderer, debug: true, ..usual }
    );
    let read = Options::parse("?daily&players=2");
    assert_eq!((read.daily, read.two_players), (true, Some(true)));
    for bad in [
        "",
        "?",
        "?seed=4294967296",
        "?seed=-1&seed=1.5&seed",
        "?mode=x&lang=fr&renderer=&debug=0&=&&daily=0&players=3",
    ] {
        assert_eq!(Options::parse(bad), Options::default(), "{bad}");
    }
}
