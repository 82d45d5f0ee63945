//! The speed of `sudoku solve` and `sudoku generate`, as whole programs that read and print.
//!
//! - `--puzzles=FOLDER` holds `17-clue.txt`, `hardest.txt` and `ordinary.txt`, with 81 cells a line.
//! - `--tdoku=COMMAND` and `--sudoku-crate=COMMAND` each read such lines on standard input, count solutions to 2, and
//!   print a line that starts with the solution.
//! - `--qqwing=COMMAND` names QQWing.

use crate::{option, report};
use quad_rand::RandGenerator;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_salagiochi");
/// Each set, and how many puzzles are made from it.
const SETS: [(&str, usize); 3] = [("17-clue", 500_000), ("hardest", 20_000), ("ordinary", 500_000)];
const SOLVERS: [&str; 2] = ["tdoku", "sudoku-crate"];
/// Each value of `SALAGIOCHI_SIMD`, the fastest first.
const PATHS: [(&str, &str); 4] = [
    ("avx512", "target 2.5 times the faster peer"),
    ("avx2", "target 1.5 times the faster peer"),
    ("neon", "beside the faster peer"),
    ("none", "target 1 times the crate"),
];
/// Each level, QQWing's nearest, and how many of those it deals. Master is near its target, so it has a larger sample.
const LEVELS: [(&str, &str, usize); 5] = [
    ("easy", "simple", 10),
    ("medium", "easy", 150),
    ("hard", "intermediate", 80),
    ("expert", "expert", 150),
    ("master", "expert", 600),
];
const OUR_DEALS: usize = 1500;

pub struct Run {
    /// Seconds of CPU time on Linux, and elsewhere on the clock.
    pub cpu: f64,
    wall: f64,
    printed: File,
}

pub fn run() {
    match option("--puzzles=") {
        Some(folder) => SETS.into_iter().for_each(|(set, count)| attempt(set, solving(&folder, set, count))),
        None => report("solve", "skipped".into(), "it needs --puzzles=FOLDER"),
    }
    LEVELS.into_iter().for_each(|(level, nearest, count)| attempt(level, dealing(level, nearest, count)));
}

pub fn attempt(what: &str, outcome: io::Result<()>) {
    if let Err(error) = outcome {
        report(what, "failed".into(), &error.to_string());
    }
}

fn solving(folder: &str, set: &str, count: usize) -> io::Result<()> {
    let input = disguised_copies(&std::fs::read_to_string(Path::new(folder).join(format!("{set}.txt")))?, count)?;
    let (rate, mut fastest, mut solutions) = (|run: &Run| format!("{:.0}/s", count as f64 / run.cpu), None, Vec::new());
    println!("solve, {set}");
    let mut peers = [None; 2];
    for (name, seconds) in SOLVERS.into_iter().zip(&mut peers) {
        let Some(peer) = option(&format!("--{name}=")) else {
            report(&format!("  {name}"), "skipped".into(), &format!("it needs --{name}=COMMAND"));
            continue;
        };
        let theirs = best(|| launch(&mut Command::new(&peer), Some(&input)))?;
        solutions.push(first_fields(&theirs)?);
        report(&format!("  {name}"), rate(&theirs), "");
        *seconds = Some(theirs.cpu);
    }
    let ours = |path, threads| {
        let mut command = Command::new(PROGRAM);
        command.args(["sudoku", "solve", "--threads", threads]).env("SALAGIOCHI_SIMD", path);
        best(|| launch(&mut command, Some(&input)))
    };
    for (path, target) in PATHS {
        // A path that the processor lacks is wrong usage.
        if Command::new(PROGRAM).args(["sudoku", "solve", "-"]).env("SALAGIOCHI_SIMD", path).output()?.status.code()
            == Some(2)
        {
            continue;
        }
        let one = ours(path, "1")?;
        let rival = if path == "none" { peers[1] } else { peers.into_iter().flatten().reduce(f64::min) };
        let beside = rival.map_or_else(String::new, |rival| format!("{:.2} times, {target}", rival / one.cpu));
        report(&format!("  ours, {path}"), rate(&one), &beside);
        solutions.push(first_fields(&one)?);
        fastest.get_or_insert((path, one.wall));
    }
    let (path, wall) = fastest.expect("every processor has one path");
    let two = ours(path, "2")?;
    report("  two threads, on the clock", format!("{:.2} times", wall / two.wall), "target 1.8");
    let last = first_fields(&two)?;
    assert!(last.len() == 81 * count && solutions.iter().all(|others| *others == last), "the answers differ");
    Ok(())
}

fn best(mut once: impl FnMut() -> io::Result<Run>) -> io::Result<Run> {
    (1..crate::TIMINGS).try_fold(once()?, |best, _| once().map(|run| if run.wall < best.wall { run } else { best }))
}

fn dealing(level: &str, nearest: &str, peer_deals: usize) -> io::Result<()> {
    let milliseconds = |run: Run, count: usize| {
        assert_eq!(first_fields(&run)?.len(), 81 * count, "puzzles are missing");
        io::Result::Ok(run.cpu * 1e3 / count as f64)
    };
    let count = OUR_DEALS.to_string();
    let arguments = ["sudoku", "generate", "--level", level, "--count", &count, "--seed", "1", "--threads", "1"];
    let ours = milliseconds(launch(Command::new(PROGRAM).args(arguments), None)?, OUR_DEALS)?;
    report(&format!("generate, {level}"), format!("{ours:.2}ms"), "target 20ms");
    let what = format!("  QQWing, {nearest}");
    let Some(peer) = option("--qqwing=") else {
        report(&what, "skipped".into(), "it needs --qqwing=COMMAND");
        return Ok(());
    };
    let arguments = ["--generate", &peer_deals.to_string(), "--difficulty", nearest, "--one-line"];
    let theirs = milliseconds(launch(Command::new(&peer).args(arguments), None)?, peer_deals)?;
    report(&what, format!("{theirs:.2}ms"), &format!("{:.1} times ours, target 5", theirs / ours));
    Ok(())
}

/// Each copy has its digits relabelled and its lines reordered, so that no branch predictor can learn the set.
fn disguised_copies(set: &str, count: usize) -> io::Result<File> {
    let (chance, mut file) = (RandGenerator::new(), BufWriter::new(tempfile::tempfile()?));
    let puzzles: Vec<_> = set.lines().filter_map(|line| line.as_bytes().first_chunk::<81>()).collect();
    if puzzles.is_empty() {
        return Err(io::Error::other("the file has no line of 81 cells"));
    }
    for puzzle in puzzles.iter().cycle().take(count) {
        let lines = || shuffled::<3>(&chance).map(|band| shuffled::<3>(&chance).map(|line| 3 * band + line)).concat();
        let (rows, columns, labels) = (lines(), lines(), shuffled::<9>(&chance));
        let (down, across) = if chance.rand().is_multiple_of(2) { (9, 1) } else { (1, 9) };
        let cells: [u8; 81] =
            std::array::from_fn(|cell| match puzzle[down * rows[cell / 9] + across * columns[cell % 9]] {
                digit @ b'1'..=b'9' => b'1' + labels[usize::from(digit - b'1')] as u8,
                _ => b'.',
            });
        file.write_all(&cells)?;
        file.write_all(b"\n")?;
    }
    Ok(file.into_inner()?)
}

fn shuffled<const N: usize>(chance: &RandGenerator) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    (1..N).for_each(|last| order.swap(last, chance.rand() as usize % (last + 1)));
    order
}

pub fn launch(command: &mut Command, input: Option<&File>) -> io::Result<Run> {
    let (program, printed) = (command.get_program().display().to_string(), tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(printed.try_clone()?);
    if let Some(mut input) = input {
        input.rewind()?;
        command.stdin(input.try_clone()?);
    }
    let (clock, before) = (Instant::now(), children_seconds());
    let status = command.status().map_err(|error| io::Error::other(format!("{program}: {error}")))?;
    let wall = clock.elapsed().as_secs_f64();
    let cpu = before.zip(children_seconds()).map_or(wall, |(before, after)| after - before);
    if status.success() {
        Ok(Run { cpu, wall, printed })
    } else {
        Err(io::Error::other(format!("{program}: {status}")))
    }
}

/// The first 81 bytes of each line that was printed.
pub fn first_fields(run: &Run) -> io::Result<Vec<u8>> {
    let (mut reader, mut fields) = (BufReader::new(&run.printed), Vec::new());
    reader.rewind()?;
    while reader.by_ref().take(81).read_to_end(&mut fields)? > 0 {
        reader.skip_until(b'\n')?;
    }
    Ok(fields)
}

/// The CPU time of the child processes that have ended.
#[cfg(target_os = "linux")]
fn children_seconds() -> Option<f64> {
    let mut usage = std::mem::MaybeUninit::uninit();
    // SAFETY: the call fills the structure when it returns 0.
    let usage =
        unsafe { (libc::getrusage(libc::RUSAGE_CHILDREN, usage.as_mut_ptr()) == 0).then(|| usage.assume_init()) }?;
    Some([usage.ru_utime, usage.ru_stime].iter().map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).sum())
}

#[cfg(not(target_os = "linux"))]
fn children_seconds() -> Option<f64> {
    None
}
