//! What there is to be seen and heard.

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Title,
    Classic { world: &'a rules::classic::World, ghost: Option<&'a rules::classic::World> },
    Ascent(&'a rules::ascent::World),
}
