//! Hands the layout to the styles, as variables and attributes of the page's root.

use super::browser::Outcome;
use crate::{Plan, Slot};
use web_sys::HtmlElement;

pub struct Slots {
    root: HtmlElement,
    plan: Plan,
    in_the_way: u8,
}

impl Slots {
    pub fn new(root: HtmlElement) -> Self {
        Self { root, plan: Plan::default(), in_the_way: 0 }
    }

    pub fn follow(&mut self, (plan, in_the_way): (&Plan, u8)) -> Outcome {
        if std::mem::replace(&mut self.plan, *plan) != *plan {
            let style = self.root.style();
            for (name, slot) in Slot::NAMES.iter().zip(plan.slots) {
                // Whole pixels keep text sharp. The value is an `inset`.
                let [left, top] = slot.corner.round().as_ivec2().to_array();
                let [right, bottom] = (slot.corner + slot.size).round().as_ivec2().to_array();
                let inset =
                    format!("{top}px calc(100% - {right}px) calc(100% - {bottom}px) {left}px");
                style.set_property(&format!("--{name}"), &inset)?;
            }
            style.set_property("--zoom", &format!("{}e-2", (plan.zoom * 100.0) as u32))?;
            self.root.toggle_attribute_with_force("data-bars", plan.bars)?;
        }
        if std::mem::replace(&mut self.in_the_way, in_the_way) != in_the_way {
            let named =
                Slot::NAMES.iter().enumerate().filter(|(bit, _)| in_the_way >> bit & 1 == 1);
            let names: String = named.flat_map(|(_, name)| [*name, " "]).collect();
            self.root.set_attribute("data-under", &names)?;
        }
        Ok(())
    }
}
