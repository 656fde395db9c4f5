//! How each compiled type is written as bytes: fields in order, integers as LEB128, floats as they
//! are, and lists after their length.
//!
//! Reading never returns early. It notes a fault, makes up a value and goes on to the end, which
//! needs far less code than serde's error paths: postcard in its place adds 12 kB to a gzipped game.

use super::curve::{Curve, Shortcuts};
use super::data::{
    Amount, Clip, Cue, Data, EventCue, GEOMETRY, Layer, Part, Sample, Skin, State, Swap,
};
use super::joint::{Bone, HitBox, Ik, Inherits, Keyed, Link, Point, RestPose, Step};
use super::machine::{Branch, Entry, Forced, Group, Transition};
use super::sprite::{Mesh, Sprite};
use crate::condition::{Among, Compare, Condition, Op, Operand, STATECHARTS, Test};
use crate::set::Set;
use crate::source::{BlendKind, BlendMode, Ease, Exact, Exit, Mode, Param, Shape, Value};
use crate::transform::Transform;

pub(super) fn write(data: &Data) -> Vec<u8> {
    let mut bytes = Vec::new();
    data.write(&mut bytes);
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Option<Data> {
    let mut reader = Reader { bytes, is_faulty: false };
    let data = Data::read(&mut reader);
    (!reader.is_faulty && reader.bytes.is_empty()).then_some(data)
}

struct Reader<'a> {
    bytes: &'a [u8],
    is_faulty: bool,
}

impl Reader<'_> {
    #[inline(never)]
    fn byte(&mut self) -> u8 {
        self.bytes.split_off_first().copied().unwrap_or_else(|| self.fault(0))
    }

    /// Gives up on the rest, so that every list still to come is empty.
    fn fault<T>(&mut self, stand_in: T) -> T {
        (self.bytes, self.is_faulty) = (&[], true);
        stand_in
    }

    /// A field that this build leaves out. An empty list, `None` and `false` are each one zero.
    fn nothing<T: Default>(&mut self) -> T {
        if self.byte() != 0 {
            self.fault(());
        }
        T::default()
    }

    /// Of a list. Every item takes a byte or more, which bounds what a wrong length can allocate.
    #[inline(never)]
    fn length(&mut self) -> usize {
        let length = usize::read(self);
        if length <= self.bytes.len() { length } else { self.fault(0) }
    }
}

trait Wire {
    fn write(&self, bytes: &mut Vec<u8>);
    fn read(reader: &mut Reader) -> Self;
}

impl Wire for u32 {
    fn write(&self, bytes: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }

    #[inline(never)]
    fn read(reader: &mut Reader) -> Self {
        let (mut value, mut shift) = (0, 0);
        while shift < Self::BITS {
            let byte = reader.byte();
            value |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return value;
            }
            shift += 7;
        }
        reader.fault(0)
    }
}

impl Wire for f32 {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.to_le_bytes());
    }

    #[inline(never)]
    fn read(reader: &mut Reader) -> Self {
        Self::from_le_bytes([reader.byte(), reader.byte(), reader.byte(), reader.byte()])
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        self.iter().for_each(|item| item.write(bytes));
    }

    fn read(reader: &mut Reader) -> Self {
        (0..reader.length()).map(|_| T::read(reader)).collect()
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.iter().for_each(|item| item.write(bytes));
    }

    fn read(reader: &mut Reader) -> Self {
        std::array::from_fn(|_| T::read(reader))
    }
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_some().write(bytes);
        self.iter().for_each(|value| value.write(bytes));
    }

    fn read(reader: &mut Reader) -> Self {
        bool::read(reader).then(|| T::read(reader))
    }
}

impl<T: Wire> Wire for Box<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        T::write(self, bytes);
    }

    fn read(reader: &mut Reader) -> Self {
        Self::new(T::read(reader))
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(reader: &mut Reader) -> Self {
        (A::read(reader), B::read(reader))
    }
}

impl Wire for String {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        bytes.extend(self.bytes());
    }

    #[inline(never)]
    fn read(reader: &mut Reader) -> Self {
        let length = reader.length();
        let text = reader.bytes.split_off(..length).and_then(|bytes| str::from_utf8(bytes).ok());
        text.unwrap_or_else(|| reader.fault("")).into()
    }
}

/// Types that are written as another: `Type as Other: to the other, from it;`.
macro_rules! converted {
    ($($type:ty as $other:ty: $to:expr, $from:expr;)*) => {$(
        impl Wire for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                let to: fn(Self) -> $other = $to;
                to(*self).write(bytes);
            }

            fn read(reader: &mut Reader) -> Self {
                let from: fn($other) -> Self = $from;
                from(Wire::read(reader))
            }
        }
    )*};
}

converted! {
    bool as u32: u32::from, |number| number != 0;
    u8 as u32: u32::from, |number| number as u8;
    u16 as u32: u32::from, |number| number as u16;
    u64 as (u32, u32): |number| (number as u32, (number >> 32) as u32),
        |(low, high)| u64::from(high) << 32 | u64::from(low);
    Exact as f32: f32::from, Exact::from;
    usize as u32: |index| index as u32, |number| number as usize;
    i32 as u32: i32::cast_unsigned, u32::cast_signed;
    (u32, u32, u32, u32) as [u32; 4]: Into::into, Into::into;
}

/// For what `Data::prepare` works out again.
macro_rules! left_out {
    ($($name:ty),*) => {$(
        impl Wire for $name {
            fn write(&self, _: &mut Vec<u8>) {}

            fn read(_: &mut Reader) -> Self {
                Self::default()
            }
        }
    )*};
}

left_out!(RestPose, Shortcuts);

macro_rules! records {
    ($($name:ident $(if $is_built:ident)? { $($field:tt $(if $is_read:ident)?),* })*) => {$(
        impl Wire for $name {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }

            fn read(reader: &mut Reader) -> Self {
                $(if !$is_built {
                    return reader.fault(Self::default());
                })?
                Self { $($field: $(if !$is_read { reader.nothing() } else)? { Wire::read(reader) }),* }
            }
        }
    )*};
}

records! {
    Data {
        bones, rest, parts, sprites, params, events, clips, written_clips, layers, channels, iks,
        links, steps, skins, default_skin, boxes if GEOMETRY, points if GEOMETRY,
        has_travel if GEOMETRY
    }
    Bone { name, parent, rest, shear, inherits }
    Inherits { pos, rot, scale, mirror }
    Keyed { rest, channel }
    Ik { upper, bone, tip, target, weight, bend }
    Link { bone, tip, stiffness, damping, drag, gravity, limit }
    HitBox { name, bone, on, form }
    Point { name, bone, on, form }
    Skin { name, swaps }
    Mesh { uvs, triangles, vertices, weights, binds, channel }
    Part { name, bone, placement, rest, channel, sprites, crossfade, blend, z, written_at }
    Sprite { name, image, region, pivot, mesh if GEOMETRY, placement }
    Transform { a, b, c, d, x, y }
    Clip {
        name, cycle, rate, cycle_ms, early, cycles, ping_pong, curves, swaps, events,
        travel if GEOMETRY
    }
    EventCue { ms, index, values }
    Curve { keys, channels, values, shortcuts }
    Swap { part, keys }
    Cue { ms, index }
    Layer { name, mode, weight, mask, start, states, groups, transitions, ranking, forced }
    State {
        name, samples, axes, ticks_per_cycle, cycles, speed, progress, is_final, is_reversible,
        is_directional
    }
    Sample { point, clip }
    Amount { param, factor }
    Transition { from, any_state, sources, condition, exit, priority, entry, must_move, watches }
    Group if STATECHARTS { name, states, branches, reads }
    Branch { condition, to }
    Compare if STATECHARTS { sides, passes }
    Operand { param, constant, is_absolute }
    Among if STATECHARTS { signal, states, text }
    Condition { ops }
    Test { param, passes, constant }
    Forced { event, entry }
    Entry { state, blend_ms, kind, sync }
    Set { 0 }
}

/// Enums: a number for the variant, then what it holds. The first stands in for a wrong number.
macro_rules! choices {
    ($($name:ident {
        $first:ident $(($($first_value:ident),*))?,
        $($number:literal: $variant:ident $(($($value:ident),*))?),*
    })*) => {$(
        impl Wire for $name {
            fn write(&self, bytes: &mut Vec<u8>) {
                match self {
                    Self::$first $(($($first_value),*))? => {
                        bytes.push(0);
                        $($($first_value.write(bytes);)*)?
                    }
                    $(Self::$variant $(($($value),*))? => {
                        bytes.push($number);
                        $($($value.write(bytes);)*)?
                    })*
                }
            }

            fn read(reader: &mut Reader) -> Self {
                match reader.byte() {
                    $($number => {
                        $($(let $value = Wire::read(reader);)*)?
                        Self::$variant $(($($value),*))?
                    })*
                    number => {
                        if number != 0 {
                            reader.fault(());
                        }
                        $($(let $first_value = Wire::read(reader);)*)?
                        Self::$first $(($($first_value),*))?
                    }
                }
            }
        }
    )*};
}

choices! {
    Param { Trigger, 1: Bool(start), 2: Number(start), 3: Buffered(ms) }
    BlendMode { Normal, 1: Additive }
    Step { Place(bone), 1: Attach(bone), 2: Ik(ik), 3: Link(link) }
    Shape { Polygon(corners), 1: Rect(x, y, width, height), 2: Ellipse(x, y, across, down) }
    Value { Number(number), 1: Text(text) }
    Mode { Override, 1: Additive }
    BlendKind { Fade, 1: Frozen, 2: Inertial }
    Exit { End, 1: Phase(phase), 2: Ms(ms) }
    Op { Not, 1: And, 2: Or, 3: Test(test), 4: Compare(compare), 5: Among(among) }
    Ease {
        Linear, 1: Step, 2: In, 3: Out, 4: InOut, 5: InCubic, 6: OutCubic, 7: InOutCubic,
        8: InBack, 9: OutBack, 10: InOutBack, 11: OutElastic, 12: OutBounce, 13: Bezier(x1, y1, x2, y2)
    }
}
