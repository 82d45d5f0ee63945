//! The clock of a timed game, which counts whole milliseconds and shows whole seconds.

/// The whole milliseconds in a frame of that many seconds. `spare` carries the fraction on to the next frame.
pub fn whole_millis(spare: &mut f32, seconds: f32) -> u32 {
    let millis = *spare + seconds * 1000.0;
    *spare = millis.fract();
    millis as u32
}

/// The seconds until a running clock shows another figure.
pub fn until_next_second(millis: u64) -> f32 {
    (1000 - millis % 1000) as f32 / 1000.0
}
