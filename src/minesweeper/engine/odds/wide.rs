//! Counts of layouts, which outgrow `f64` on large boards. They never overflow, and are zero only if truly so.

/// `digits` × [`STEP`] to the power `scale`, with `digits` zero or from 1 up to about `STEP`.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

/// 2²⁵⁶: a power of two, so that rescaling loses nothing.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);
pub const ZERO: Wide = wide(0.0);
pub const ONE: Wide = wide(1.0);

/// Converts a value that is zero, or within a factor of [`STEP`] of 1.
pub const fn wide(value: f64) -> Wide {
    if value < 1.0 && value > 0.0 { Wide { digits: value * STEP, scale: -1 } } else { Wide { digits: value, scale: 0 } }
}

pub fn is_zero(value: Wide) -> bool {
    value.digits == 0.0
}

pub fn times(a: Wide, b: Wide) -> Wide {
    let (mut digits, mut scale) = (a.digits * b.digits, a.scale + b.scale);
    // Sums may stand a little above STEP, so one step is not always enough.
    while digits >= STEP {
        (digits, scale) = (digits / STEP, scale + 1);
    }
    Wide { digits, scale }
}

pub fn plus(a: Wide, b: Wide) -> Wide {
    if a.scale == b.scale {
        return Wide { digits: a.digits + b.digits, scale: a.scale };
    }
    let (large, small) = if is_zero(b) || (a.scale > b.scale && !is_zero(a)) { (a, b) } else { (b, a) };
    let carried = if large.scale == small.scale + 1 { small.digits / STEP } else { 0.0 };
    Wide { digits: large.digits + carried, scale: large.scale }
}

/// `part / whole`, where the part is no greater and the whole is not zero.
pub fn ratio(part: Wide, whole: Wide) -> f64 {
    let steps = (whole.scale - part.scale).clamp(-2, 6);
    let factor = if steps < 0 { STEP } else { 1.0 / STEP };
    (0..steps.abs()).fold(part.digits / whole.digits, |value, _| value * factor)
}

/// About the logarithm to base 2, for a value of at least 1: exact at powers of two, and straight between them.
pub fn bits(value: Wide) -> f64 {
    (value.digits.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0 + 256.0 * f64::from(value.scale)).max(0.0)
}

/// The share of `yes` in `yes + no`. Rounding never makes it 0 or 1.
pub fn share(yes: Wide, no: Wide) -> f64 {
    match (is_zero(yes), is_zero(no)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => ratio(yes, plus(yes, no)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

/// The sum of the products of two lists, as far as the shorter goes.
pub fn dot(a: &[Wide], b: &[Wide]) -> Wide {
    a.iter().zip(b).fold(ZERO, |sum, (&a, &b)| plus(sum, times(a, b)))
}

/// Adds `factor` times each of `terms` to `sums`, as far as the shorter goes.
pub fn add_scaled(sums: &mut [Wide], terms: &[Wide], factor: Wide) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = plus(*sum, times(term, factor));
    }
}
