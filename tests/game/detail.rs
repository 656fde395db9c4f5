//! Late frames cost decoration, and never any of the game.

use crate::harness::{TICK_MS, Tab};
use wasm_bindgen_test::wasm_bindgen_test;

/// Plays two seconds, and returns the tab with how many quads its last frame had.
fn play(ticks_a_frame: u32) -> (Tab, usize) {
    let mut tab = Tab::open("?seed=11");
    tab.hold("Enter");
    (0..120 / ticks_a_frame).for_each(|_| tab.frame(TICK_MS * f64::from(ticks_a_frame)));
    let quads = tab.game.render().0.quads().len();
    (tab, quads)
}

#[wasm_bindgen_test(unsupported = test)]
fn decoration_thins_while_frames_are_late_and_comes_back() {
    let ((smooth, full), (mut late, thinned)) = (play(1), play(3));
    assert_eq!(late.game.hash(), smooth.game.hash());
    assert!(thinned + 30 < full, "{thinned} quads against {full}");

    (0..300).for_each(|_| late.frame(0.0));
    assert!(late.game.render().0.quads().len() > thinned + 30);
}
