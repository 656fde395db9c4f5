use super::plan::Plan;
use super::slots::{Needs, Rect, Slot};
use stage::{Vec2, vec2};

const TALL: Vec2 = vec2(480.0, 720.0);
const WIDE: Vec2 = vec2(640.0, 480.0);
const ASCENT: Needs = Needs { ascent: true, watching: false, left_handed: false };

/// Every size from a small phone, upright or on its side, to 4K, with all that may be shown in it.
fn sweep() -> impl Iterator<Item = (Vec2, Vec2, Needs)> {
    let sides = |from: f32| {
        std::iter::successors(Some(from), |side| Some((side * 1.03).round()))
            .take_while(|side| *side <= 3840.0)
    };
    let rooms = sides(320.0).flat_map(move |x| sides(260.0).map(move |y| vec2(x, y)));
    let shows = [(TALL, true, false), (TALL, false, false), (WIDE, false, false)];
    let shows = shows.into_iter().chain([(TALL, false, true), (WIDE, false, true)]);
    rooms.filter(|room| room.x >= 568.0 || room.y >= 480.0).flat_map(move |room| {
        shows.clone().flat_map(move |(field, ascent, watching)| {
            [false, true].map(|left_handed| (room, field, Needs { ascent, watching, left_handed }))
        })
    })
}

#[test]
fn at_every_size_the_slots_are_in_the_window_and_apart() {
    for case @ (room, field, needs) in sweep() {
        let plan = Plan::new(room, field, needs);
        for (index, rect) in plan.slots.iter().chain([&plan.field]).enumerate() {
            let inside = rect.corner.min_element() > -0.01 && rect.end().cmple(room + 0.01).all();
            assert!(inside, "{index} leaves the window: {case:?} {plan:?}");
            for other in &plan.slots[..index % plan.slots.len()] {
                assert!(!rect.overlaps(*other), "{index} meets another: {case:?} {plan:?}");
            }
        }
    }
}

#[test]
fn at_every_size_the_figures_and_buttons_are_off_the_field_and_it_is_still_large() {
    for case @ (room, field, needs) in sweep() {
        let plan = Plan::new(room, field, needs);
        for slot in [Slot::Buttons, Slot::Figures, Slot::Line, Slot::Route, Slot::Build] {
            assert!(!plan[slot].overlaps(plan.field), "{slot:?}: {case:?}");
        }
        let buttons = ((plan[Slot::Buttons].size + 4.01) / 48.0).floor().element_product();
        assert!(buttons >= 3.0, "{case:?}");
        assert!(!needs.ascent || plan[Slot::Thumb].size.min_element() >= 44.0, "{case:?}");
        let share = (plan.field.size / room).max_element();
        assert!(share > if needs.watching { 0.75 } else { 0.8 }, "{share}: {case:?}");
    }
}

#[test]
fn classics_figures_are_at_the_top_right_and_its_line_is_centred_under_the_field() {
    for case @ (room, field, needs) in sweep().filter(|(.., needs)| !needs.ascent) {
        let plan = Plan::new(room, field, needs);
        let middle = |rect: Rect| rect.corner.x + rect.size.x / 2.0;
        assert!((middle(plan[Slot::Line]) - middle(plan.field)).abs() < 0.01, "{case:?}");
        assert!(plan[Slot::Figures].corner.y <= 16.01 * plan.zoom, "{case:?}");
        assert!(needs.left_handed || middle(plan[Slot::Figures]) > room.x / 2.0, "{case:?}");
        assert!(!needs.left_handed || middle(plan[Slot::Buttons]) > room.x / 2.0, "{case:?}");
    }
}

#[test]
fn usual_phones_have_nothing_but_a_banner_over_ascents_field() {
    for (width, height) in [(390, 664), (360, 640), (390, 844), (844, 340), (640, 300), (568, 260)]
    {
        let plan = Plan::new(vec2(width as f32, height as f32), TALL, ASCENT);
        for slot in [Slot::Advice, Slot::Thumb] {
            assert!(!plan[slot].overlaps(plan.field), "{slot:?} at {width}×{height}");
        }
    }
}

#[test]
fn only_a_wide_screen_has_side_panels() {
    let has_them = |width, height| Plan::new(vec2(width, height), TALL, ASCENT)[Slot::Route].size.x;
    assert!(has_them(1024.0, 640.0) > 0.0 && has_them(3840.0, 2160.0) > 0.0);
    assert_eq!(has_them(844.0, 390.0) + has_them(768.0, 1024.0), 0.0);
}
