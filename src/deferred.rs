//! The way into code that is fetched with Ascent's pack, and not before the menu.

/// Runs `work`. A release build moves all that is only reached through here into a second wasm
/// module (`crates/tools/src/split.rs`), so call it only where the pack has arrived: with a
/// rulebook or a run of Ascent in hand.
#[inline(never)]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    std::hint::black_box(content::DEFERRED_MARK);
    work()
}
