//! Events that carry values.

/// An event of a clip, with values for the host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueEvent {
    /// From the start of the clip.
    pub ms: u32,
    /// As in a clip's `events`.
    pub name: String,
    /// In written order.
    pub values: Vec<Value>,
}

impl ValueEvent {
    /// From numbers, texts or [`Value`]s.
    pub fn new(ms: u32, name: &str, values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        Self { ms, name: name.into(), values: values.into_iter().map(Into::into).collect() }
    }
}

/// What an event carries. It converts from `1.5` and `"text"`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// Such as a blow's damage.
    Number(f32),
    /// Such as a sound's name.
    Text(String),
}

/// Numbers are compared bit for bit, so that events can be `Eq`.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => own.to_bits() == other.to_bits(),
            (Self::Text(own), Self::Text(other)) => own == other,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
