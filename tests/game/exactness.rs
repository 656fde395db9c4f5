//! One recorded run gives one hash: natively, in wasm, and at any refresh rate.

use crate::harness::Tab;
use wasm_bindgen_test::wasm_bindgen_test;

/// The tick after which a key goes down (`true`) or up. Each falls on a frame at every rate tried.
const RECORDING: [(u32, &str, bool); 11] = [
    (10, "Space", true),
    (30, "ArrowLeft", true),
    (50, "KeyW", true),
    (60, "ArrowLeft", false),
    (70, "KeyW", false),
    (120, "KeyD", true),
    (170, "KeyD", false),
    (200, "ArrowDown", true),
    (240, "ArrowDown", false),
    (300, "KeyA", true),
    (330, "KeyA", false),
];
const TICKS: u32 = 400;
const PINNED_HASH: u64 = 0x2c82_c2b0_b814_5374;

#[wasm_bindgen_test(unsupported = test)]
fn the_run_is_the_same_at_30_60_144_and_240_hz() {
    for hz in [30, 60, 144, 240] {
        let mut tab = Tab::open("?seed=2026");
        tab.hold("Enter");
        for tenth in (0..TICKS).step_by(10) {
            for &(_, code, down) in RECORDING.iter().filter(|change| change.0 == tenth) {
                if down { tab.hold(code) } else { tab.release(code) }
            }
            (0..hz / 6).for_each(|_| tab.frame(1000.0 / f64::from(hz)));
        }
        assert_eq!(tab.number("tick"), f64::from(TICKS), "at {hz} Hz");
        assert!(tab.number("kills") > 0.0);
        assert_eq!(tab.game.hash(), PINNED_HASH, "at {hz} Hz");
    }
}
