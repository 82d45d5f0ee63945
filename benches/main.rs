//! The figures of `docs/performance.md`. `cargo bench -- pacman` measures one game.

mod pacman;

use std::time::Instant;

const GAMES: [(&str, fn()); 1] = [("pacman", pacman::run)];

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GAMES.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name)) {
        println!("== {name}");
        run();
    }
}

/// The work's result and its seconds: this thread's CPU time on Linux, so that a busy machine matters less, and
/// elsewhere the time on the clock.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (clock, cpu) = (Instant::now(), cpu_seconds());
    let result = work();
    (result, cpu.zip(cpu_seconds()).map_or(clock.elapsed().as_secs_f64(), |(before, after)| after - before))
}

fn cpu_seconds() -> Option<f64> {
    let counters = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds: f64 = counters.split(' ').next()?.parse().ok()?;
    (nanoseconds > 0.0).then_some(nanoseconds / 1e9)
}

fn report(what: &str, figure: String, target: &str) {
    println!("{what:<44}{figure:>14}   {target}");
}
