//! Each tool's CPU time and memory on a usual job, and on one ten times as large.

use crate::report;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_salagiochi");

/// A tool, its usual size, and what makes its input. `N` in the arguments is the size.
type Job = (&'static str, usize, fn(usize) -> String);

const JOBS: [Job; 12] = [
    ("mines generate --size 30x16 --mines 99 --seed 1 --count N", 1000, nothing),
    ("mines generate --size Nx200 --seed 1 --count 20", 25, nothing),
    ("mines info", 1000, |count| output("mines generate --seed 1 --json").repeat(count)),
    ("mines analyze", 25, position),
    ("mines autoplay --size 16x16 --mines 40 --deal safe --seed 1 --count N", 200, nothing),
    ("pacman trace --autopilot --seed 1 --ticks N", 5000, nothing),
    ("sudoku solve", 50_000, puzzles),
    ("sudoku check", 20_000, puzzles),
    ("sudoku grade", 1000, puzzles),
    ("sudoku explain", 200, puzzles),
    ("sudoku generate --level hard --seed 1 --count N", 30, nothing),
    ("sudoku print --output booklet.pdf", 100, puzzles),
];

fn nothing(_: usize) -> String {
    String::new()
}

fn output(arguments: &str) -> String {
    let printed = Command::new(PROGRAM).args(arguments.split(' ')).output().expect("the program starts").stdout;
    String::from_utf8_lossy(&printed).into_owned()
}

fn puzzles(count: usize) -> String {
    let dealt = output("sudoku generate --level hard --seed 1 --count 20 --json");
    dealt
        .lines()
        .filter_map(|line| line.split('"').nth(3))
        .cycle()
        .take(count)
        .flat_map(|cells| [cells, "\n"])
        .collect()
}

/// A board of that width and 200 rows, on which bands of rows are open between hidden ones.
fn position(width: usize) -> String {
    let mines = width * 30;
    let board = output(&format!("mines generate --size {width}x200 --mines {mines} --deal safe --seed 1 --json"));
    let rows: Vec<&[u8]> = board.split('"').filter(|row| row.starts_with(['.', '*'])).map(str::as_bytes).collect();
    let cell = |x: usize, y: usize| {
        let near = rows[y.saturating_sub(1)..(y + 2).min(200)].iter();
        let count =
            near.flat_map(|row| &row[x.saturating_sub(1)..(x + 2).min(width)]).filter(|&&cell| cell == b'*').count();
        if y % 10 < 5 && rows[y][x] == b'.' { char::from(b'0' + count as u8) } else { 'H' }
    };
    let lines = (0..200).map(|y| (0..width).map(|x| cell(x, y)).chain(['\n']).collect::<String>());
    format!("{width}x200x{mines}\n{}", lines.collect::<String>())
}

/// Runs the program, and prints its CPU seconds and its peak in kibibytes. A child's peak counts its parent's memory
/// too, so this is done by a fresh copy of the benchmark.
pub fn measure(arguments: &str) {
    let status = Command::new(PROGRAM).args(arguments.split(' ')).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "`{arguments}` failed");
    // SAFETY: zeroes are a valid `rusage`, and the pointer outlives the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    println!("{} {}", seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss);
}

/// Milliseconds and megabytes.
fn cost((arguments, _, input): Job, size: usize) -> (f64, f64) {
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    let file = folder.path().join("input.txt");
    let stdin =
        std::fs::write(&file, input(size)).and_then(|()| std::fs::File::open(&file)).expect("it can be written");
    let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
    command.arg(format!("--measure={} --json", arguments.replace('N', &size.to_string())));
    let printed =
        command.current_dir(&folder).stdin(stdin).stderr(Stdio::inherit()).output().expect("it starts").stdout;
    let figures: Vec<f64> = String::from_utf8_lossy(&printed).split_whitespace().flat_map(str::parse).collect();
    (figures[0] * 1e3, figures[1] * 1024.0 / 1e6)
}

pub fn run() {
    for job @ (arguments, usual, _) in JOBS {
        let [(time, memory), (more_time, more_memory)] = [usual, 10 * usual].map(|size| cost(job, size));
        let name = arguments.split(' ').take(2).collect::<Vec<_>>().join(" ");
        let name = if arguments.contains("Nx") || name == "mines analyze" { name + ", width" } else { name };
        let larger = format!("ten times: {more_time:.0}ms ({:.1}x), {more_memory:.1}MB", more_time / time);
        report(&format!("{name} {usual}"), format!("{time:.0}ms {memory:.1}MB"), &larger);
    }
    let bytes = std::fs::metadata(PROGRAM).map_or(0, |file| file.len());
    report("the program's size", format!("{:.2}MB", bytes as f64 / 1e6), "target 3");
}
