//! Numbers to and from digits. The standard library's routines would add 18 kB to a gzipped game.

use std::fmt;

/// Prints as `f32` does: the fewest digits that read back as the same number.
pub(crate) struct Decimal(pub f32);

/// `number` times ten to a power. Up to 10²² the power is exact, so there is only one rounding.
fn scaled(number: f64, power: i32) -> f64 {
    let factor = (0..power.unsigned_abs().min(300)).fold(1.0, |factor, _| factor * 10.0);
    if power < 0 { number / factor } else { number * factor }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.0.abs();
        if size.is_nan() {
            return f.write_str("NaN");
        }
        f.write_str(if self.0.is_sign_negative() { "-" } else { "" })?;
        let digits_at = |power: i32| (scaled(size.into(), -power) + 0.5) as u64;
        let is_enough = |&power: &i32| scaled(digits_at(power) as f64, power) as f32 == size;
        let highest = if size < 1e9 { 9 } else { 38 };
        let power = (-54..=highest).rev().find(is_enough).filter(|_| size > 0.0);
        let Some(power) = power.filter(|_| size.is_finite()) else {
            return f.write_str(if size == 0.0 { "0" } else { "inf" });
        };
        let (digits, places) = (digits_at(power), power.unsigned_abs() as usize);
        if power >= 0 {
            return write!(f, "{digits}{}", "0".repeat(places));
        }
        let digits = format!("{digits:00$}", places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        write!(f, "{whole}.{fraction}")
    }
}

/// Reads digits with a sign, a point and an exponent, each of which may be left out.
pub(crate) fn parse(text: &str) -> Option<f32> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let (mut digits, mut power) =
        (0_u64, exponent.parse::<i32>().ok()?.saturating_sub(fraction.len() as i32));
    for letter in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(letter.to_digit(10)?);
        match digits < u64::MAX / 100 {
            true => digits = digits * 10 + digit,
            false => power = power.saturating_add(1),
        }
    }
    let size = scaled(digits as f64, power) as f32;
    (whole.len() + fraction.len() > 0).then_some(if number.starts_with('-') { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_library() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let text = format!("{}.{}e{}", rng.i32(-999..999), rng.u32(..1000), rng.i32(-9..4));
            let number: f32 = text.parse().unwrap();
            assert_eq!(
                (parse(&text), Decimal(number).to_string()),
                (Some(number), number.to_string())
            );
            let any = f32::from_bits(rng.u32(..0x7f80_0000));
            assert_eq!(Decimal(any).to_string().parse(), Ok(any));
        }
        let long = "3.14159265358979323846264338327950288";
        for text in [
            "", "-", ".", "1.", ".5", "+2", "-0", "1e", "e1", "1e+2", "1.2.3", "1-2", "--1",
            "1e999", "1e-999", long,
        ] {
            assert_eq!(parse(text), text.parse().ok(), "{text}");
        }
        for number in [0.0, -0.0, 1e6, 1e30, f32::INFINITY, f32::NEG_INFINITY, f32::NAN] {
            assert_eq!(Decimal(number).to_string(), number.to_string());
        }
    }
}
