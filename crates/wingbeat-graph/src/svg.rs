//! Draws a diagram as SVG. It carries no style sheet or script, so it can sit in any page.

use std::borrow::Borrow;

use crate::cards::{self, Card, LINE, NAME_SIZE, PLATE, Row, TEXT_LEFT, TEXT_SIZE, WIDTH};
use crate::diagram::{Diagram, Node, Origin, printable};
use crate::links::{Link, links};
use crate::{arrange, wires};

const PAPER: &str = "#0D0B28";
const ROW: &str = "#1D1C52";
const NAME_PLATE: &str = "#443585";
const FAINT: &str = "#A9A0DC";
const TEXT: &str = "#FFF1D0";
const ALARM: &str = "#FF8F7A";
const PRIORITY: &str = "#FBA84E";
/// A state's wires and the ends of its plate share one of these.
const HUES: [&str; 8] =
    ["#7BE6DA", "#F884A0", "#8FB2FF", "#B6E08A", "#D79BFF", "#E8B793", "#5FC4F0", "#C9C4EE"];
const BEND: i32 = 5;
const HEADING: i32 = 30;
const LEGEND: [&str; 2] = [
    "Rows above a state are its ways in: priority, then condition.",
    "Wires show where each comes from, unless it says so itself.",
];
const GROUP_LEGEND: &str = "Entering a group takes the first of #1, #2… that holds.";

/// Whether the picture stands alone, or is lit and clicked in the lab.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    File,
    Live,
}

/// One picture of several layers, each under its name.
pub fn svg(layers: &[impl Borrow<Diagram>]) -> String {
    let (mut body, mut width, mut top) = (String::new(), 2 * WIDTH, 0);
    for layer in layers.iter().map(Borrow::borrow) {
        let (drawing, size) = draw(layer, Purpose::File, &mut Vec::new());
        let name = escape(&layer.name);
        body += &format!(
            "<text x=\"12\" y=\"{}\" font-size=\"17\" font-weight=\"bold\" fill=\"{TEXT}\">{name}</text>\n\
             <g transform=\"translate(0 {})\">\n{drawing}</g>\n",
            top + HEADING - 4,
            top + HEADING,
        );
        (width, top) = (width.max(size[0]), top + HEADING + size[1]);
    }
    let has_groups =
        layers.iter().flat_map(|it| &it.borrow().nodes).any(|it| !it.members.is_empty());
    for line in LEGEND.into_iter().chain(has_groups.then_some(GROUP_LEGEND)) {
        top += LINE + 2;
        body += &format!("<text x=\"12\" y=\"{top}\" fill=\"{FAINT}\">{line}</text>\n");
    }
    let paper = format!("<rect width=\"100%\" height=\"100%\" fill=\"{PAPER}\"/>\n");
    document([width, top + LINE], &(paper + &body))
}

impl Diagram {
    /// With the classes, hidden wires and gauges that the lab lights.
    pub fn live_svg(&self) -> String {
        self.live_svg_in(&mut Vec::new())
    }

    /// Likewise, with the nodes that `columns` lists kept in their places, so that an edit does
    /// not shuffle the picture. With none they are arranged afresh. It is left listing them all.
    pub fn live_svg_in(&self, columns: &mut Vec<Vec<usize>>) -> String {
        let (drawing, size) = draw(self, Purpose::Live, columns);
        document(size, &drawing)
    }
}

fn document([width, height]: [i32; 2], body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Arial, Helvetica, sans-serif\" \
         font-size=\"{TEXT_SIZE}\">\n{body}</svg>\n"
    )
}

fn draw(diagram: &Diagram, purpose: Purpose, columns: &mut arrange::Columns) -> (String, [i32; 2]) {
    let cards = cards::measure(diagram);
    let links = links(diagram, &cards);
    let is_shown = |card: &usize| cards.get(*card).is_some_and(|card| card.height > 0);
    columns.iter_mut().for_each(|column| column.retain(is_shown));
    *columns = match columns.iter().all(Vec::is_empty) {
        true => arrange::arrange(&cards, &links, diagram.start),
        false => arrange::complete(std::mem::take(columns), &cards),
    };
    columns.retain(|column| !column.is_empty());
    let plan = wires::plan(columns, &cards, &links);
    let mut drawing = String::from("<g class=\"wires\" fill=\"none\" stroke-width=\"1.4\">\n");
    for (link, points) in links.iter().zip(&plan.wires) {
        if !link.latent || purpose == Purpose::Live {
            drawing += &wire(link, points);
        }
    }
    drawing += "</g>\n";
    for (index, (card, [x, y])) in
        cards.iter().zip(plan.corners).enumerate().filter(|(it, _)| is_shown(it))
    {
        drawing += &format!("<g transform=\"translate({x} {y})\">\n");
        drawing.extend(card.rows.iter().map(|entry| row(diagram, entry)));
        drawing += &plate(diagram, index, card, purpose);
        drawing += "</g>\n";
    }
    (drawing, plan.size)
}

fn wire(link: &Link, points: &[[i32; 2]]) -> String {
    let toward = |from: [i32; 2], to: [i32; 2], reach: i32| {
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]).signum() * reach)
    };
    let distance = |a: [i32; 2], b: [i32; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs();
    let mut path = format!("M{} {}", points[0][0], points[0][1]);
    for &[before, corner, after] in points.windows(3).filter_map(|three| three.first_chunk()) {
        let reach = BEND.min(distance(before, corner).min(distance(corner, after)) / 2);
        let ([ax, ay], [bx, by]) = (toward(corner, before, reach), toward(corner, after, reach));
        path += &format!("L{ax} {ay}Q{} {} {bx} {by}", corner[0], corner[1]);
    }
    let (tip, before) = (points[points.len() - 1], points[points.len() - 2]);
    let ([x, y], [back, _]) = (tip, toward(tip, before, 4));
    let (class, hue) = (if link.latent { "wire latent" } else { "wire" }, hue(link.from));
    format!(
        "<path class=\"{class}\" data-edge=\"{}\" data-from=\"{}\" stroke=\"{hue}\" \
         d=\"{path}L{x} {y}M{back} {}L{x} {y}L{back} {}\"/>\n",
        link.edge,
        link.from,
        y - 3,
        y + 3,
    )
}

fn row(diagram: &Diagram, row: &Row) -> String {
    let edge = &diagram.edges[row.edge];
    let (mark, colour) = match (&edge.from, edge.priority) {
        (Origin::Branch([group], place), _) => (format!("#{place}"), hue(*group)),
        (_, None) => ("!".to_owned(), ALARM),
        (_, Some(0)) => ("0".to_owned(), FAINT),
        (_, Some(priority)) => (priority.to_string(), PRIORITY),
    };
    let squeeze =
        if mark.len() > 3 { " textLength=\"20\" lengthAdjust=\"spacingAndGlyphs\"" } else { "" };
    let mut svg = format!(
        "<g class=\"edge\" data-edge=\"{}\"><title>{}</title>\
         <rect y=\"{}\" width=\"{WIDTH}\" height=\"{}\" rx=\"3\" fill=\"{ROW}\"/>\
         <text class=\"priority\" x=\"12\" y=\"{}\" text-anchor=\"middle\" font-size=\"10.5\" \
         font-weight=\"bold\" fill=\"{colour}\"{squeeze}>{mark}</text>",
        row.edge,
        escape(&diagram.describe(edge)),
        row.top,
        row.height,
        row.top + row.height / 2 + 4,
    );
    let origin = row.origin.iter().map(|line| (line, "origin", FAINT, " font-style=\"italic\""));
    let condition = row.condition.iter().map(|line| (line, "condition", TEXT, ""));
    for (number, (line, class, fill, slant)) in (1..).zip(origin.chain(condition)) {
        let (y, line) = (row.top + cards::ROW_PADDING + number * LINE - 3, escape(line));
        svg += &format!(
            "<text class=\"{class}\" x=\"{TEXT_LEFT}\" y=\"{y}\" fill=\"{fill}\"{slant}>{line}</text>"
        );
    }
    svg + "</g>\n"
}

fn plate(diagram: &Diagram, index: usize, card: &Card, purpose: Purpose) -> String {
    let node = &diagram.nodes[index];
    let (top, height, hue) = (card.plate_top, card.height - card.plate_top, hue(index));
    let classes: String = node.flaws.iter().map(|flaw| format!(" {}", flaw.name())).collect();
    let outline = match node.flaws[..] {
        [] => format!("stroke=\"{hue}\""),
        _ => format!("stroke=\"{ALARM}\" stroke-dasharray=\"5 3\""),
    };
    let is_group = !node.members.is_empty();
    let (kind, fill, round) =
        if is_group { ("group", PAPER, 3) } else { ("state", NAME_PLATE, 12) };
    let members = node.members.iter().map(|state| format!("{state} ")).collect::<String>();
    let members =
        if is_group { format!(" data-members=\"{}\"", members.trim_end()) } else { members };
    let shape = format!("width=\"{WIDTH}\" height=\"{height}\" rx=\"{round}\"");
    let mut svg = format!(
        "<g class=\"{kind}{classes}\" data-{kind}=\"{index}\"{members} transform=\"translate(0 {top})\">\
         <title>{}: {}</title><rect class=\"plate\" {shape} fill=\"{fill}\" {outline} stroke-width=\"1.4\"/>",
        escape(&node.name),
        escape(&node.motion),
    );
    if !card.rows.is_empty() {
        let (left, neck) = (WIDTH / 2 - 7, cards::NECK);
        svg += &format!("<path d=\"M{left} -{neck}h14l-7 {neck}z\" fill=\"{FAINT}\"/>");
    }
    for (number, line) in (1..).zip(&card.members) {
        let (y, line) = (17 + number * LINE, escape(line));
        svg +=
            &format!("<text class=\"members\" x=\"12\" y=\"{y}\" fill=\"{FAINT}\">{line}</text>");
    }
    if purpose == Purpose::Live && !is_group {
        svg += &format!("<rect class=\"glow\" {shape} opacity=\"0\"/>");
        svg += &format!(
            "<path class=\"phase\" d=\"M12 {}h{}\" pathLength=\"1\"/>",
            PLATE - 3,
            WIDTH - 24
        );
    }
    svg + &captions(node, index == diagram.start) + "</g>\n"
}

fn captions(node: &Node, starts: bool) -> String {
    let tags = [starts.then_some("start"), node.tree, node.is_final.then_some("final")];
    let tags = tags.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    // Bold type is a tenth wider, and the lab writes a weight where the tags are.
    let room = (WIDTH - 24 - (tags.len() as i32 * 5).max(26)) as f32 / 1.1;
    let name = escape(&cards::shorten(&node.name, NAME_SIZE, room));
    let mut svg = format!(
        "<text class=\"name\" x=\"12\" y=\"17\" font-size=\"{NAME_SIZE}\" font-weight=\"bold\" fill=\"{TEXT}\">{name}</text>\
         <text class=\"tags\" x=\"{}\" y=\"16\" text-anchor=\"end\" font-size=\"10.5\" fill=\"#CFC8F2\">{tags}</text>",
        WIDTH - 10,
    );
    for (number, flaw) in (1..).zip(&node.flaws) {
        let (y, words) = (17 + number * LINE, flaw.name());
        svg += &format!("<text class=\"flaw\" x=\"12\" y=\"{y}\" fill=\"{ALARM}\">{words}</text>");
    }
    svg
}

fn hue(state: usize) -> &'static str {
    HUES[state % HUES.len()]
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
