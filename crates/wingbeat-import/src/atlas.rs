//! Reads the atlases of TexturePacker, PixiJS and Phaser.

use crate::import::{Notes, Read, at_most};
use crate::json::{self, Entries, Word};
use crate::names::{Names, stem_and_number};
use crate::sheet::json::{Export, Size, named};
use crate::sheet::{self, Clip, DEFAULT_MS, Frame, Sheet, Step};
use crate::{Problem, limits, paths, text};
use std::collections::{HashMap, HashSet};

/// Pages, as they are gathered.
#[derive(Default)]
pub struct Atlas {
    pub images: Vec<String>,
    pub frames: Vec<Frame>,
    /// What had to be assumed.
    pub notes: Vec<String>,
    size: Option<[u32; 2]>,
    places: HashMap<String, usize>,
    durations: HashMap<usize, u32>,
    animations: Vec<(String, Vec<Word>)>,
    dropped: Notes,
}

/// `name` is the file's own, and `stem` that without its extension.
pub fn read(export: Export, name: &str, stem: &str, read: &mut Read) -> Result<Sheet, Problem> {
    let related = export.meta.as_ref().map_or(Vec::new(), |meta| meta.related_multi_packs.to_vec());
    at_most("the atlas", related.len() + export.textures.len(), "pages", limits::PAGES)?;
    let mut atlas = Atlas::default();
    atlas.add_file(export, stem, "")?;
    let mut seen = HashSet::from([name]);
    for path in related.iter().filter(|path| seen.insert(path)) {
        if paths::leaves_its_folder(path) {
            return Err(format!("the page `{path}` is outside the atlas's folder").into());
        }
        let mut add = || -> Result<(), Problem> {
            let export = json::parse(&text::decode(&read(path)?)?, "atlas")?;
            Ok(atlas.add_file(export, paths::stem(path), paths::folder(path))?)
        };
        add().map_err(|problem| format!("in the page `{path}`, {problem}"))?;
    }
    Ok(atlas.into_sheet()?)
}

impl Atlas {
    pub fn frame(&self, name: &str) -> Option<&Frame> {
        self.places.get(name).map(|&place| &self.frames[place])
    }

    pub fn add_page(&mut self, image: String, size: Option<[u32; 2]>) -> Result<(), String> {
        if self.images.is_empty() {
            self.size = size;
        }
        self.images.push(image);
        at_most("the atlas", self.images.len(), "pages", limits::PAGES)
    }

    /// Puts a frame on the last page, whose size is `size`.
    pub fn add_frame(&mut self, frame: Frame, size: Option<[u32; 2]>) -> Result<(), String> {
        frame.check_inside(&format!("`{}`", frame.name), size)?;
        if frame.name.is_empty() {
            return Err(format!("frame {} has no name", self.frames.len()));
        }
        if self.places.contains_key(&frame.name) {
            self.dropped.about(&frame.name, "only the first frame of each of these names is kept");
            return Ok(());
        }
        self.places.insert(frame.name.clone(), self.frames.len());
        self.frames.push(Frame { page: self.images.len() - 1, ..frame });
        Ok(())
    }

    fn add_file(&mut self, export: Export, stem: &str, folder: &str) -> Result<(), String> {
        let meta = export.meta.unwrap_or_default();
        if export.textures.is_empty() {
            let image = paths::image(meta.image.as_deref(), stem, &mut self.notes);
            let resolution = meta.scale.map(|scale| scale.0).filter(|scale| *scale > 0.0);
            let resolution = resolution.or_else(|| resolution_in_name(&image)).unwrap_or(1.0);
            self.add_frames(folder.to_owned() + &image, meta.size, &export.frames, resolution)?;
        }
        for page in export.textures.iter() {
            let image = paths::image(page.image.as_deref(), stem, &mut self.notes);
            if page.scale.is_some_and(|scale| scale.0 != 1.0) {
                self.dropped.about(&image, "as in Phaser, a page's `scale` is not applied");
            }
            if let Some(map) = &page.normal_map {
                self.dropped.about(map, "normal maps are left out");
            }
            self.add_frames(folder.to_owned() + &image, page.size, &page.frames, 1.0)?;
        }
        let animations = export.animations.unwrap_or_default().0.into_iter();
        self.animations.extend(animations.map(|(name, frames)| (name.unwrap_or_default(), frames)));
        Ok(())
    }

    fn add_frames(
        &mut self,
        image: String,
        size: Option<Size>,
        frames: &Entries<sheet::json::Frame>,
        resolution: f64,
    ) -> Result<(), String> {
        at_most("the atlas", self.frames.len() + frames.0.len(), "frames", limits::FRAMES)?;
        let size = size.map(Size::pair);
        self.add_page(image, size)?;
        for frame in named(frames).into_iter().map(sheet::json::Frame::without_false_trim) {
            if frame.borders.is_some() {
                self.dropped.about(&frame.filename, "nine-slice borders are left out");
            }
            if frame.vertices.is_some() {
                self.dropped.about(&frame.filename, "polygons are drawn as their whole rectangles");
            }
            let placed = frame.placed(frame.filename.0.clone(), frame.origin());
            self.add_frame(Frame { scale: resolution.recip(), ..placed }, size)?;
            if let Some(ms) = frame.duration {
                self.durations.entry(self.places[&*frame.filename]).or_insert(ms.0);
            }
        }
        Ok(())
    }

    pub fn into_sheet(mut self) -> Result<Sheet, String> {
        if self.frames.is_empty() {
            return Err("the sheet has no frames".into());
        }
        at_most("the atlas", self.frames.len(), "frames", limits::FRAMES)?;
        let lists = if self.animations.is_empty() { self.numbered() } else { self.listed()? };
        at_most("the atlas", lists.len(), "clips", limits::CLIPS)?;
        let played: HashSet<usize> = lists.iter().flat_map(|(_, list)| list).copied().collect();
        for (_, frame) in self.frames.iter().enumerate().filter(|(at, _)| !played.contains(at)) {
            self.dropped.about(&frame.name, "these frames are in no clip, and are kept as sprites");
        }
        if played.iter().any(|place| !self.durations.contains_key(place)) {
            self.notes.push(format!("the atlas gives no times, so a frame lasts {DEFAULT_MS} ms"));
        }
        let mut names = Names::default();
        let clips = lists.iter().map(|(name, list)| {
            let step = |(number, &frame): (usize, &usize)| {
                let ms = self.durations.get(&frame).copied().unwrap_or(DEFAULT_MS);
                Step { frames: vec![(0, frame)], ms, number }
            };
            let name = names.unique(if name.is_empty() { "default" } else { name }, '-');
            Clip::looping(name, list.iter().enumerate().map(step).collect())
        });
        let clips = clips.collect();
        self.notes.extend(self.dropped.finish());
        Ok(Sheet {
            image: self.images.remove(0),
            more_images: self.images,
            size: self.size,
            clips,
            notes: self.notes,
            frames: self.frames,
            layers: vec![String::new()],
            slices: Vec::new(),
        })
    }

    /// The clips of `animations`. Every page may repeat one, or list its own share of it.
    fn listed(&mut self) -> Result<Vec<(String, Vec<usize>)>, String> {
        at_most("the atlas", self.animations.len(), "clips", limits::CLIPS * self.images.len())?;
        let mut lists: Vec<(String, Vec<usize>)> = Vec::new();
        let mut places = HashMap::new();
        for (name, frames) in &self.animations {
            let find = |frame: &Word| {
                let lacking = || format!("`{name}` plays `{}`, which is not in the atlas", frame.0);
                self.places.get(&frame.0).copied().ok_or_else(lacking)
            };
            let frames: Vec<usize> = frames.iter().map(find).collect::<Result<_, _>>()?;
            if frames.is_empty() {
                self.dropped.about(name, "animations with no frames are left out");
                continue;
            }
            match *places.entry(name).or_insert(lists.len()) {
                place if place == lists.len() => lists.push((name.clone(), frames)),
                place if lists[place].1 == frames => {}
                place => {
                    self.dropped.about(name, "split over pages, and joined by the frames' numbers");
                    lists[place].1.extend(frames);
                    at_most("a clip", lists[place].1.len(), "frames", limits::FRAMES)?;
                    lists[place]
                        .1
                        .sort_by_cached_key(|&at| stem_and_number(&self.frames[at].name).1);
                }
            }
        }
        Ok(lists)
    }

    /// A clip for each name that is left when a frame's number is taken off. They are sorted, since
    /// packers list frames in any order.
    fn numbered(&self) -> Vec<(String, Vec<usize>)> {
        let split = |(place, frame): (usize, &'_ Frame)| {
            let (stem, number) = stem_and_number(&frame.name);
            (stem.to_owned(), number, frame.name.clone(), place)
        };
        let mut frames: Vec<_> = self.frames.iter().enumerate().map(split).collect();
        frames.sort();
        let clips = frames.chunk_by(|a, b| a.0 == b.0);
        let clips = clips.map(|clip| (clip[0].0.clone(), clip.iter().map(|it| it.3).collect()));
        let mut clips: Vec<(String, Vec<usize>)> = clips.collect();
        if clips.len() > limits::CLIPS {
            clips.retain(|(_, frames)| frames.len() > 1);
        }
        clips
    }
}

/// PixiJS takes `hero@2x.png` to have two pixels to the unit.
fn resolution_in_name(image: &str) -> Option<f64> {
    let (number, _) = paths::file_name(image).split_once('@')?.1.split_once('x')?;
    number.parse().ok().filter(|number: &f64| number.is_normal() && *number > 0.0)
}
