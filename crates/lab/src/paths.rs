//! Finds the file of a project that a rig means. A project's paths use `/`, and start at its top.

pub struct Found<'a> {
    pub path: &'a str,
    /// For the user, if the command would not have found it.
    pub note: Option<String>,
}

impl<'a> Found<'a> {
    pub fn instead(path: &'a str, wanted: &str) -> Self {
        let note =
            format!("there is no `{wanted}`, so `{path}` is used: other tools need the exact path");
        Self { path, note: Some(note) }
    }
}

/// As the command does, beside the rig at `from`. Failing that, whatever its case and folder:
/// then the file whose path ends most like the wanted one, and after that starts most like it.
pub fn find<'a>(
    paths: impl Iterator<Item = &'a str> + Clone,
    from: &str,
    wanted: &str,
) -> Option<Found<'a>> {
    let exact = beside(from, wanted);
    if let Some(path) = paths.clone().find(|path| *path == exact) {
        return Some(Found { path, note: None });
    }
    let exact = exact.to_lowercase();
    let likeness = |path: &&str| {
        let path = path.to_lowercase();
        let is_same = |(one, other): &(&str, &str)| one == other;
        let end = path.rsplit('/').zip(exact.rsplit('/')).take_while(is_same).count();
        (end, path.split('/').zip(exact.split('/')).take_while(is_same).count())
    };
    let path = paths.min_by_key(|path| std::cmp::Reverse(likeness(path)))?;
    (likeness(&path).0 > 0).then(|| Found::instead(path, wanted))
}

/// The path that a file at `from` means by `relative`.
pub fn beside(from: &str, relative: &str) -> String {
    let mut steps: Vec<&str> = from.split('/').collect();
    steps.pop();
    for step in relative.split(['/', '\\']) {
        match step {
            "." => {}
            ".." if steps.last().is_some_and(|last| *last != "..") => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase())
}

/// The first of `name.end`, `name-2.end` and so on that is not taken. `end` has its dot, if any.
pub fn unused(name: &str, end: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}-{number}{end}"));
    [format!("{name}{end}")]
        .into_iter()
        .chain(numbered)
        .find(|it| !is_taken(it))
        .unwrap_or_default()
}
