//! Shares a window out between the field and the slots that the page's parts sit in.
//!
//! The figures and the buttons always have room of their own: in columns beside the field, or in a
//! bar above it, whichever leaves the field larger. A slot with no room lies over the field.

// `f32::clamp` links float formatting.
#![allow(clippy::manual_clamp)]

use super::slots::{GAP, Needs, Rect, Slot};
use stage::{Vec2, vec2};

// Lengths are in CSS pixels before zoom. `www/styles/play.css` sizes the slots' contents to match.
/// A button and its gap.
const BUTTON: f32 = 48.0;
const BUTTONS_WIDE: f32 = 3.0 * BUTTON - GAP;
const TEXT_LINE: f32 = 22.0;
const BOSS_LINE: f32 = 34.0;
/// Three lines of a hint, or a small Dive button.
const FOOT: f32 = 54.0;
const THUMB: f32 = 92.0;
const BANNER: f32 = 96.0;
const SCORE_PANEL: Vec2 = vec2(190.0, 60.0);
/// A side with room for one button, or one figure, abreast.
const NARROW_SIDE: f32 = 72.0;
/// A side with room for a sentence.
const ROOMY_SIDE: f32 = 124.0;
const WIDEST_COLUMN: f32 = 290.0;
/// The least width and height of a column that also holds the route or the build.
const SIDE_PANEL: Vec2 = vec2(170.0, 520.0);
/// The field gives up no more than this share of its size for a bar under it.
const MOST_GIVEN_UP: f32 = 0.14;

impl Needs {
    /// Classic has its line under the field.
    fn line_below(self) -> f32 {
        match self {
            Self { ascent: true, .. } => 0.0,
            Self { watching: true, .. } => BUTTON + GAP,
            _ => TEXT_LINE,
        }
    }
}

/// In CSS pixels from the corner of the room. A slot that is left out has no size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plan {
    pub field: Rect,
    pub slots: [Rect; Slot::NAMES.len()],
    /// The figures are in a bar above the field, rather than beside it.
    pub bars: bool,
    /// Text and buttons grow by this on a large screen.
    pub zoom: f32,
}

impl std::ops::Index<Slot> for Plan {
    type Output = Rect;

    fn index(&self, slot: Slot) -> &Rect {
        &self.slots[slot as usize]
    }
}

impl Plan {
    pub fn new(room: Vec2, field: Vec2, needs: Needs) -> Self {
        let zoom = (room.min_element() / 860.0).max(1.0);
        let room = room / zoom;
        // Each is weighted by how well it reads, so that a few pixels of field do not decide.
        let in_columns = with_sides(room, field, needs, 2.0);
        let roomy = in_columns.field.corner.x >= ROOMY_SIDE;
        let narrow = if needs.ascent { 0.92 } else { 0.98 };
        let one_column = if needs.ascent || room.y < 6.0 * BUTTON { 0.0 } else { 0.95 };
        let (mut plan, mut best) = (in_columns, 0.0);
        for (other, weight) in [
            (in_columns, if roomy { 1.05 } else { narrow }),
            (with_bars(room, field, needs), 1.0),
            (with_sides(room, field, needs, 1.0), one_column),
        ] {
            if other.field.size.y * weight > best {
                (plan, best) = (other, other.field.size.y * weight);
            }
        }
        for rect in plan.slots.iter_mut().chain([&mut plan.field]) {
            *rect = Rect { corner: rect.corner * zoom, size: rect.size * zoom };
        }
        Self { zoom, ..plan }
    }

    /// With the slots that lie over the field until they are given room, and Classic's line.
    fn around(field: Rect, room: Vec2, needs: Needs) -> Self {
        let mut plan = Self { field, ..Self::default() };
        plan.put(Slot::Advice, field.band(if needs.ascent { 1.0 } else { 0.0 }, FOOT));
        // No larger than it must be, so that it is seldom in the way.
        let mut banner = field.band(0.52, BANNER.min(field.size.y / 6.0));
        if !needs.ascent {
            banner = field.band(0.0, SCORE_PANEL.y);
            banner.corner.y += FOOT + GAP;
            banner.corner.x += (field.size.x - SCORE_PANEL.x).max(0.0) / 2.0;
            banner.size.x = field.size.x.min(SCORE_PANEL.x);
        }
        plan.put(Slot::Banner, banner);
        let middle = field.corner.x + field.size.x / 2.0;
        let width = (2.0 * middle.min(room.x - middle) - 2.0 * GAP).min(720.0);
        let width = if needs.watching { width } else { field.size.x };
        let line = Rect::new(middle - width / 2.0, field.end().y, width, needs.line_below());
        plan.put(Slot::Line, line);
        plan
    }

    fn put(&mut self, slot: Slot, rect: Rect) {
        self.slots[slot as usize] = rect;
    }

    /// Moves slots to the other side of the room.
    fn mirror(&mut self, room: Vec2) {
        for slot in &mut self.slots {
            slot.corner.x = room.x - slot.end().x;
        }
    }
}

fn fit(field: Vec2, room: Vec2) -> Vec2 {
    field * (room.max(Vec2::ONE) / field).min_element()
}

/// With a column on both sides of the field, or only on its right.
fn with_sides(room: Vec2, field: Vec2, needs: Needs, columns: f32) -> Plan {
    let side_at = |height: f32| (room.x - fit(field, vec2(room.x, height)).x) / 2.0;
    // A short phone has no height to spare, so Ascent's line goes in a column there.
    let line_aside = room.y < SIDE_PANEL.y && side_at(room.y) >= ROOMY_SIDE;
    let above = if needs.ascent && !line_aside { BOSS_LINE } else { 0.0 };
    let free = room - vec2(columns * NARROW_SIDE, above + needs.line_below());
    let size = fit(field, free);
    let side = (room.x - size.x) / columns;
    let left = side * (columns - 1.0);
    let field = Rect::new(left, above + (free.y - size.y) / 2.0, size.x, size.y);
    let mut plan = Plan::around(field, room, needs);

    let margin = (side / 24.0).max(GAP).min(4.0 * GAP);
    let width = (side - 2.0 * margin).min(WIDEST_COLUMN);
    let bottom = if needs.watching { field.end().y } else { room.y };
    let column = |left| Rect::new(left, margin, width, bottom - 2.0 * margin);
    let (mut near, mut far) = (column(left - margin - width), column(field.end().x + margin));
    let buttons_high = BUTTON * (3.0 / ((width + GAP) / BUTTON).floor().max(1.0)).ceil() - GAP;
    let roomy = columns > 1.0 && side >= ROOMY_SIDE;

    if !needs.ascent {
        // Classic's figures are at the top right for either hand.
        let buttons_right = needs.left_handed || columns < 2.0;
        let left_over = far.size.y - if buttons_right { buttons_high + GAP } else { 0.0 };
        let figures = if width >= 180.0 { 68.0 } else { left_over.min(190.0) };
        plan.put(Slot::Figures, far.take_top(figures));
        let column = if buttons_right { &mut far } else { &mut near };
        plan.put(Slot::Buttons, column.take_top(buttons_high));
        if roomy {
            plan.put(Slot::Banner, near.take_top((near.size.y / 2.0).min(BANNER + BUTTON)));
            plan.put(Slot::Advice, near);
        }
        return plan;
    }

    let panels = far.size.cmpge(SIDE_PANEL).all();
    plan.put(Slot::Buttons, near.take_top(buttons_high));
    let thumb = near.take_bottom(THUMB.min(width));
    // At the edge, where the hand is.
    plan.put(Slot::Thumb, Rect::new(margin, thumb.corner.y, thumb.size.y, thumb.size.y));
    let line = Rect::new(left, field.corner.y - above, size.x, above);
    plan.put(Slot::Line, if line_aside { near.take_top(BUTTON) } else { line });
    let figures = match (panels, width >= 180.0) {
        (true, _) => 200.0,
        (_, true) => 104.0,
        _ => 156.0,
    };
    plan.put(Slot::Figures, far.take_top(if roomy { figures } else { far.size.y.min(200.0) }));
    if panels {
        plan.put(Slot::Advice, far.take_top(124.0));
        plan.put(Slot::Route, near);
        plan.put(Slot::Build, far);
    } else if roomy {
        plan.put(Slot::Advice, far);
    }
    if needs.left_handed {
        plan.mirror(room);
    }
    plan
}

/// With a bar above the field, and what else fits above and below it.
fn with_bars(room: Vec2, field: Vec2, needs: Needs) -> Plan {
    let line_above = if needs.ascent { TEXT_LINE - GAP } else { 0.0 };
    let head = BUTTON + line_above;
    let with_foot = |foot| fit(field, room - vec2(0.0, head + foot));
    let foot_fits = with_foot(FOOT).y >= (1.0 - MOST_GIVEN_UP) * fit(field, room).y;
    let least_foot = if needs.ascent && foot_fits { FOOT } else { needs.line_below() };
    let size = with_foot(least_foot);

    // Spare height goes to a hint above the field, where no thumb hides it, and then mostly below.
    let spare = room.y - head - size.y - least_foot;
    let advice_above = if needs.ascent && spare >= FOOT { FOOT } else { 0.0 };
    let inset = ((spare - advice_above) / 8.0).min(GAP);
    let air = ((spare - advice_above - inset - THUMB + FOOT) * 0.4).max(0.0);
    let top = inset + head + advice_above + air;
    let field = Rect::new((room.x - size.x) / 2.0, top, size.x, size.y);
    let mut plan = Plan { bars: true, ..Plan::around(field, room, needs) };

    let edge = (field.corner.x - BUTTON).max(GAP + inset);
    let width = room.x - 2.0 * edge;
    plan.put(Slot::Buttons, Rect::new(edge, inset + GAP / 2.0, BUTTONS_WIDE, BUTTON - GAP));
    let figures = width - BUTTONS_WIDE - GAP;
    plan.put(Slot::Figures, Rect::new(room.x - edge - figures, inset, figures, BUTTON));
    let below = room.y - field.end().y - needs.line_below();
    if needs.ascent {
        plan.put(Slot::Line, Rect::new(field.corner.x, top - line_above, size.x, line_above));
        let thumb = (below.max(FOOT) - GAP - 2.0 * inset).max(BUTTON).min(THUMB);
        let thumb_top = (room.y - thumb - GAP / 2.0 - inset).min(field.end().y + BUTTON);
        plan.put(Slot::Thumb, Rect::new(edge, thumb_top, thumb, thumb));
        if advice_above > 0.0 {
            plan.put(Slot::Advice, Rect::new(edge, top - line_above - FOOT, width, FOOT));
        } else {
            let beside = thumb + GAP;
            let top = field.end().y.min(room.y - FOOT);
            plan.put(Slot::Advice, Rect::new(edge + beside, top, width - beside, room.y - top));
        }
    } else if below >= SCORE_PANEL.y {
        plan.put(Slot::Banner, Rect::new(edge, room.y - below, width, below.min(BANNER)));
    }
    if needs.left_handed {
        plan.mirror(room);
    }
    plan
}
