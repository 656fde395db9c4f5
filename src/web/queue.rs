//! What has happened since the game last heard.

use crate::Input;
use std::cell::RefCell;

thread_local! {
    static QUEUE: RefCell<Vec<Input>> = const { RefCell::new(Vec::new()) };
}

pub fn send(input: Input) {
    QUEUE.with_borrow_mut(|queue| {
        // A hidden tab runs no frames, and one read on its return tells it all that it missed.
        let is_storage = |input: &Input| matches!(input, Input::StorageChanged);
        if !(is_storage(&input) && queue.iter().any(is_storage)) {
            queue.push(input);
        }
    });
}

pub fn take() -> Option<Input> {
    QUEUE.with_borrow_mut(|queue| (!queue.is_empty()).then(|| queue.remove(0)))
}
