//! `wingbeat graph`.

use super::{Input, Outcome, Result, unknown};
use std::path::Path;
use wingbeat_cli::diagram::{self, Diagram};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Svg,
    Dot,
    Mermaid,
}

pub fn run(
    input: &Input,
    format: Option<Format>,
    layer: Option<&str>,
    output: Option<&Path>,
) -> Result {
    let file = &input.opened.file;
    let (rig, findings) = (&file.rig, file.findings());
    let chosen = rig.layers().filter(|(_, name)| layer.is_none_or(|wanted| wanted == *name));
    let diagrams: Vec<Diagram> = chosen
        .filter_map(|(id, _)| rig.graph(id))
        .map(|graph| Diagram::new(&graph, &findings))
        .collect();
    if diagrams.is_empty() {
        return Err(input.error(match layer {
            Some(name) => unknown("layer", name, rig.layers().map(|(_, name)| name)),
            None => "the rig has no layers, so there is nothing to draw".to_owned(),
        }));
    }
    let text = match format.or_else(|| implied(output?)).unwrap_or(Format::Svg) {
        Format::Svg => diagram::svg(&diagrams),
        Format::Dot => diagram::dot(&diagrams),
        Format::Mermaid => diagram::mermaid(&diagrams),
    };
    input.deliver(&text, output).map(|()| Outcome::Success)
}

fn implied(output: &Path) -> Option<Format> {
    match output.extension()?.to_ascii_lowercase().to_str()? {
        "dot" | "gv" => Some(Format::Dot),
        "mmd" | "mermaid" => Some(Format::Mermaid),
        _ => None,
    }
}
