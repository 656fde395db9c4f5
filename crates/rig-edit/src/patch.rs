//! Carries the differences between two plain writings of a rig over to its author's text.

use crate::layout::{self, Style, ends_line, indent_at, line_end, line_start, starts_line};
use crate::tree::{Item, Node, parse};
use std::ops::Range;

/// `old` says what `text` does.
pub fn patch(text: &str, old: &str, new: &str, is_json: bool) -> Option<String> {
    let (own, old, new) = (parse(text)?, parse(old)?, parse(new)?);
    let step = own.items.last().map(|item| indent_at(text, item.start));
    let step = step.filter(|step| !step.is_empty()).unwrap_or("    ");
    let mut patch = Patch { text, style: Style { step, is_json }, edits: Vec::new() };
    patch.entries(&own, &old.items, &new.items);
    patch.edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut patched, mut done) = (String::new(), 0);
    for (span, insertion) in patch.edits {
        patched.extend([&text[done..span.start.max(done)], &insertion]);
        done = done.max(span.end);
    }
    Some(patched + &text[done..])
}

struct Patch<'a> {
    text: &'a str,
    style: Style<'a>,
    edits: Vec<(Range<usize>, String)>,
}

/// What becomes of the items between one pair of brackets.
#[derive(Default)]
struct Plan<'a> {
    removed: Vec<usize>,
    /// Each with the item that it follows, which stays.
    added: Vec<(Option<usize>, &'a Item<'a>)>,
}

impl Patch<'_> {
    fn value(&mut self, own: &Node, old: Option<&Node>, new: &Item) {
        let (items, is_alike) = (&new.value.items, own.opening == new.value.opening);
        let old = old.filter(|old| old.opening == own.opening || old.text == new.value.text);
        let old_items = old.map_or(&[][..], |old| &old.items);
        let is_keyed = own.is_keyed() || new.value.is_keyed();
        if old.is_some_and(|old| old.text == new.value.text) {
        } else if is_alike && is_keyed {
            self.entries(own, old_items, items);
        } else if is_alike && !own.opening.is_empty() && own.items.len() == old_items.len() {
            self.sequence(own, old_items, items);
        } else {
            let value = self.style.value(new, indent_at(self.text, own.span.start));
            self.edits.push((own.span.clone(), value));
        }
    }

    /// Of a record or a map. The author may also have written fields that are at their defaults.
    fn entries(&mut self, own: &Node, old: &[Item], new: &[Item]) {
        let names = |items: &[Item]| items.iter().map(Item::name).collect::<Vec<_>>();
        let (own_names, old_names, new_names) = (names(&own.items), names(old), names(new));
        let place = |names: &[String], name: &String| names.iter().position(|it| it == name);
        let is_renaming = old.len() == new.len()
            && own_names == old_names
            && own.bracket() == Some('{')
            && old_names.iter().zip(&new_names).filter(|(old, new)| old != new).count() == 1;
        let (mut plan, mut met, mut last) = (Plan::default(), Vec::new(), None);
        for (index, (item, name)) in new.iter().zip(&new_names).enumerate() {
            let name = if is_renaming { &old_names[index] } else { name };
            let before = place(&old_names, name).map(|at| &old[at].value);
            match place(&own_names, name) {
                Some(at) => {
                    let written = &own.items[at];
                    if *name != new_names[index] {
                        let key = written.start..written.start + written.key.len();
                        self.edits.push((key, item.key.into()));
                    }
                    self.value(&written.value, before, item);
                    met.push(at);
                    last = last.max(Some(at));
                }
                // JSON may leave out its version.
                None if before.is_some_and(|before| before.text == item.value.text) => {}
                None => plan.added.push((last, item)),
            }
        }
        for (at, written) in own.items.iter().enumerate() {
            if met.contains(&at) || !old_names.contains(&own_names[at]) {
                continue;
            }
            // A list that is emptied stays for the sake of its comments.
            let list = &written.value;
            let is_field = own.bracket() == Some('(') && matches!(list.bracket(), Some('[' | '{'));
            if is_field && ["//", "/*"].iter().any(|mark| list.text.contains(mark)) {
                let removed = (0..list.items.len()).collect();
                self.carry_out(list, Plan { removed, added: Vec::new() });
            } else {
                plan.removed.push(at);
            }
        }
        self.carry_out(own, plan);
    }

    fn sequence(&mut self, own: &Node, old: &[Item], new: &[Item]) {
        let pairs: Vec<(usize, usize)> = match old.len() <= new.len() {
            true => align(old, new).into_iter().enumerate().collect(),
            false => align(new, old).into_iter().zip(0..).collect(),
        };
        for &(before, after) in &pairs {
            self.value(&own.items[before].value, Some(&old[before].value), &new[after]);
        }
        let removed = (0..old.len()).filter(|at| pairs.iter().all(|pair| pair.0 != *at)).collect();
        let added = (0..new.len()).filter(|at| pairs.iter().all(|pair| pair.1 != *at));
        let follows = |at| pairs.iter().rev().find(|pair| pair.1 < at).map(|pair| pair.0);
        let added = added.map(|at| (follows(at), &new[at])).collect();
        self.carry_out(own, Plan { removed, added });
    }

    fn carry_out(&mut self, own: &Node, Plan { removed, added }: Plan) {
        let last_kept = (0..own.items.len()).rfind(|at| !removed.contains(at));
        let has_last_comma = own.items.last().is_some_and(|item| item.comma.is_some());
        for &at in &removed {
            self.remove(own, at, last_kept);
        }
        let is_last = |after| after == last_kept;
        let mut places: Vec<_> = added.iter().map(|(after, _)| *after).collect();
        places.dedup();
        for &after in &places {
            let items = added.iter().filter(|it| it.0 == after).map(|it| it.1).collect::<Vec<_>>();
            let comma = if is_last(after) && !has_last_comma { "" } else { "," };
            match after {
                Some(at) => self.insert_after(&own.items[at], &items, comma),
                None if own.items.is_empty() => self.fill(own, &items),
                None => self.insert_first(own, &items, comma, last_kept.is_some()),
            }
        }
        if !has_last_comma
            && !places.contains(&last_kept)
            && let Some(comma) = last_kept.and_then(|at| own.items[at].comma)
        {
            self.edits.push((comma..comma + 1, String::new()));
        }
    }

    /// A comment beside it stays.
    fn remove(&mut self, own: &Node, at: usize, last_kept: Option<usize>) {
        let (text, item) = (self.text, &own.items[at]);
        let (start, end) = (item.start, item.end());
        let after = end + text[end..].len() - text[end..].trim_start_matches([' ', '\t']).len();
        let before = text[..start].trim_end_matches([' ', '\t']).len();
        let is_trailing = Some(at) > last_kept;
        let span = match (starts_line(text, start), text[after..].starts_with('\n')) {
            (true, true) => line_start(text, start)..after + 1,
            // The closing bracket moves up, unless a comment would swallow it.
            (true, false) if is_trailing && !ends_line(text, end) => {
                let previous = at.checked_sub(1).map_or(own.inside(), |at| own.items[at].end());
                (if text[previous..start].trim().is_empty() { previous } else { start })..end
            }
            (false, _) if is_trailing || ends_line(text, end) => before..end,
            _ => start..after,
        };
        self.edits.push((span, String::new()));
    }

    fn insert_after(&mut self, item: &Item, added: &[&Item], comma: &str) {
        let (text, end) = (self.text, item.end());
        if item.comma.is_none() {
            self.edits.push((end..end, ",".into()));
        }
        let (stands_alone, indent) = (starts_line(text, item.start), indent_at(text, item.start));
        if stands_alone && ends_line(text, end) {
            let (at, lines) = (line_end(text, end), self.lines(added, indent));
            self.edits.push((at..at, format!("\n{indent}{lines}{comma}")));
        } else {
            self.edits.push((end..end, format!(" {}{comma}", one_line(added))));
        }
    }

    fn insert_first(&mut self, own: &Node, added: &[&Item], comma: &str, has_more: bool) {
        let (first, at) = (own.items[0].start, own.inside());
        let insertion = if starts_line(self.text, first) {
            let indent = indent_at(self.text, first);
            format!("\n{indent}{}{comma}", self.lines(added, indent))
        } else {
            format!("{}{comma}{}", one_line(added), if has_more { " " } else { "" })
        };
        self.edits.push((at..at, insertion));
    }

    /// Puts the first items between empty brackets.
    fn fill(&mut self, own: &Node, added: &[&Item]) {
        let (closing, outer) = (own.span.end - 1, indent_at(self.text, own.span.start));
        let inner = format!("{outer}{}", self.style.step);
        let lines = format!("{inner}{}{}\n", self.lines(added, &inner), self.style.last_comma());
        let (at, insertion) = if starts_line(self.text, closing) {
            (line_start(self.text, closing), lines)
        } else if added.iter().any(|item| layout::has_table(item) || item.value.is_keyed()) {
            (closing, format!("\n{lines}{outer}"))
        } else {
            (closing, one_line(added))
        };
        self.edits.push((at..at, insertion));
    }

    fn lines(&self, items: &[&Item], indent: &str) -> String {
        let lines: Vec<_> = items.iter().map(|item| self.style.item(item, indent)).collect();
        lines.join(&format!(",\n{indent}"))
    }
}

fn one_line(items: &[&Item]) -> String {
    items.iter().map(|item| layout::item_on_one_line(item)).collect::<Vec<_>>().join(", ")
}

/// For each of `few`, in order, the one of `many` that it is most like.
fn align(few: &[Item], many: &[Item]) -> Vec<usize> {
    let spare = many.len() - few.len();
    // `best[at][skipped]` is the most that can be scored from there on.
    let mut best = vec![vec![0; spare + 2]; few.len() + 1];
    let paired = |best: &[Vec<usize>], at: usize, skipped: usize| {
        likeness(&few[at].value, &many[at + skipped].value) + best[at + 1][skipped]
    };
    for at in (0..few.len()).rev() {
        for skipped in (0..=spare).rev() {
            best[at][skipped] = paired(&best, at, skipped).max(best[at][skipped + 1]);
        }
    }
    let mut skipped = 0;
    let partner = |at| {
        while paired(&best, at, skipped) < best[at][skipped] {
            skipped += 1;
        }
        at + skipped
    };
    (0..few.len()).map(partner).collect()
}

fn likeness(one: &Node, other: &Node) -> usize {
    const SAME: usize = 1000;
    let is_shared = |item: &&Item| {
        other.items.iter().any(|it| (it.key, it.value.text) == (item.key, item.value.text))
    };
    if one.text == other.text { SAME } else { one.items.iter().filter(is_shared).count() }
}
