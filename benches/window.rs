//! The real window beside an empty macroquad one: launch, idling, the first input after it, and memory.
//!
//! It needs Linux and Xvfb. `--peer=COMMAND` names another program to launch, such as `sgt-mines`.

use crate::{option, report};
use macroquad::prelude::{BLUE, Conf, WHITE, clear_background, draw_rectangle, next_frame};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat, InputFocus};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::{connection::Connection, rust_connection::RustConnection};

const PROGRAM: &str = env!("CARGO_BIN_EXE_salagiochi");
const SIZE: (u16, u16) = (1280, 800);
const LAUNCHES: usize = 11;
const PATIENCE: Duration = Duration::from_secs(20);
/// X's key codes, which Xvfb keeps whatever the machine's layout.
const ENTER: u8 = 36;
const H: u8 = 43;
const ARROWS: [u8; 4] = [113, 111, 114, 116];
const ESCAPE: u8 = 9;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desk {
    link: RustConnection,
    root: xproto::Window,
    display: String,
    data: tempfile::TempDir,
    _server: Running,
}

/// The baselines, which are this benchmark started again. A software driver compiles no shader until something is drawn,
/// so the one with a rectangle shows what that costs.
pub fn show_empty_window(with_rectangle: bool) {
    let size = Conf { window_width: SIZE.0.into(), window_height: SIZE.1.into(), ..Conf::default() };
    macroquad::Window::from_config(size, async move {
        loop {
            clear_background(WHITE);
            if with_rectangle {
                draw_rectangle(24.0, 80.0, 1232.0, 696.0, BLUE);
            }
            next_frame().await;
        }
    });
}

pub fn run() {
    let Some(desk) = open_desk() else { return report("the window", "skipped".into(), "Xvfb is not installed") };
    let empty = format!("{}\n--empty-window", std::env::current_exe().expect("this program has a path").display());
    launches(&desk, &empty);
    idling(&desk);
    memory(&desk, &empty);
}

fn open_desk() -> Option<Desk> {
    let mut server = Command::new("Xvfb");
    server.args([
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        &format!("{}x{}x24", SIZE.0, SIZE.1),
    ]);
    let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
    let mut number = String::new();
    BufReader::new(server.0.stdout.take()?).read_line(&mut number).ok()?;
    let display = format!(":{}", number.trim());
    let (link, screen) = x11rb::connect(Some(&display)).ok()?;
    let root = link.setup().roots[screen].root;
    Some(Desk { link, root, display, data: tempfile::tempdir().ok()?, _server: server })
}

/// A command line with a word to each line.
fn ours(arguments: &str) -> String {
    format!("{PROGRAM}\n{}", format!("{arguments} --window {}x{}", SIZE.0, SIZE.1).trim().replace(' ', "\n"))
}

/// A column of the screen's pixels, through the boards and the peer's small window alike.
fn column(desk: &Desk, x: i16) -> Vec<u8> {
    let asked = desk.link.get_image(ImageFormat::Z_PIXMAP, desk.root, x, 0, 1, SIZE.1, !0);
    asked.ok().and_then(|image| image.reply().ok()).expect("Xvfb answers").data
}

fn milliseconds_until(since: Instant, mut done: impl FnMut() -> bool) -> f64 {
    while !done() {
        assert!(since.elapsed() < PATIENCE, "the screen never changed");
        sleep(Duration::from_micros(500));
    }
    since.elapsed().as_secs_f64() * 1e3
}

/// Starts a program on a black screen, with no saves, and waits for its first picture.
fn launch(desk: &Desk, words: &str) -> (Running, f64) {
    let is_black = || column(desk, 120).chunks(4).all(|pixel| pixel[..3] == [0; 3]);
    milliseconds_until(Instant::now(), is_black);
    let (folder, mut words) = (desk.data.path().join("saves"), words.lines());
    std::fs::remove_dir_all(&folder).ok();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env("DISPLAY", &desk.display).env("SALAGIOCHI_DATA_DIR", folder).stderr(Stdio::null());
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("ALSA_CONFIG_PATH", desk.data.path().join("no-sound"));
    let began = Instant::now();
    let program = Running(command.env_remove("WAYLAND_DISPLAY").spawn().expect("the program starts"));
    let waited = milliseconds_until(began, || !is_black());
    desk.link.set_input_focus(InputFocus::POINTER_ROOT, 1_u32, 0_u32).expect("Xvfb answers");
    (program, waited)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn launches(desk: &Desk, empty: &str) {
    let mut programs = vec![("an empty window", empty.to_owned()), ("the menu", ours(""))];
    programs.extend(["mines", "pacman", "sudoku"].map(|game| (game, ours(game))));
    programs.push(("a rectangle", format!("{empty}=rectangle")));
    programs.extend(option("--peer=").map(|peer| ("the peer", peer)));
    // Turn about, so that a slow spell of the machine falls on all alike.
    let rounds: Vec<Vec<f64>> =
        (0..LAUNCHES).map(|_| programs.iter().map(|(_, words)| launch(desk, words).1).collect()).collect();
    let time = |nth: usize| median(rounds.iter().map(|round| round[nth]).collect());
    for (nth, (name, _)) in programs.iter().enumerate() {
        let more =
            if (1..5).contains(&nth) { format!("{:+.0}ms, target +30", time(nth) - time(0)) } else { String::new() };
        report(&format!("launch to first picture, {name}"), format!("{:.0}ms", time(nth)), &more);
    }
}

fn press(desk: &Desk, key: u8) {
    for kind in [xproto::KEY_PRESS_EVENT, xproto::KEY_RELEASE_EVENT] {
        desk.link.xtest_fake_input(kind, key, 0, desk.root, 0, 0, 0).expect("Xvfb answers");
    }
    desk.link.flush().expect("Xvfb answers");
}

/// The share of one core that all the program's threads take over some seconds, the software renderer's included.
fn load(program: &Running, seconds: u64) -> f64 {
    let used = || -> f64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", program.0.id())).into_iter().flatten().flatten();
        let counters = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
        counters.filter_map(|line| line.split(' ').next()?.parse::<f64>().ok()).sum()
    };
    let (before, began) = (used(), Instant::now());
    sleep(Duration::from_secs(seconds));
    (used() - before) / began.elapsed().as_nanos() as f64
}

fn idling(desk: &Desk) {
    let playing = load(&launch(desk, &ours("pacman --autopilot")).0, 4);
    report("CPU, Pac-Man in play", format!("{:.1}%", 100.0 * playing), "of one core");
    for (name, arguments) in [("Minesweeper", "mines --size 16x16"), ("Sudoku", "sudoku")] {
        let (program, _) = launch(desk, &ours(arguments));
        sleep(Duration::from_millis(500));
        // The first shows Minesweeper's cursor, and the second sets its clock going.
        [ENTER, ENTER].into_iter().for_each(|key| press(desk, key));
        sleep(Duration::from_millis(1500));
        let waiting = load(&program, 6);
        let share = format!("1/{:.0} of that, target 1/3", playing / waiting);
        report(&format!("CPU, {name} waiting, clock on"), format!("{:.1}%", 100.0 * waiting), &share);

        // Esc opens and closes the pause dialog, which changes the middle of the screen.
        let answer = |nth: u64| {
            sleep(Duration::from_millis(900 + 37 * nth));
            let (before, began) = (column(desk, 620), Instant::now());
            press(desk, ESCAPE);
            let changed = |now: Vec<u8>| now[4 * 100..] != before[4 * 100..];
            milliseconds_until(began, || changed(column(desk, 620)))
        };
        let delays: Vec<f64> = (0..8).map(answer).collect();
        let worst = format!("worst {:.0}ms, target 50", delays.iter().fold(0.0, |a, &b| f64::max(a, b)));
        report("  a key after a quiet spell, to its picture", format!("{:.0}ms", median(delays)), &worst);
    }
}

fn resident_mb(program: &Running) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn resize(desk: &Desk, (width, height): (u32, u32)) {
    let windows = desk.link.query_tree(desk.root).ok().and_then(|tree| tree.reply().ok()).expect("Xvfb answers");
    for window in windows.children {
        desk.link.configure_window(window, &xproto::ConfigureWindowAux::new().width(width).height(height)).ok();
    }
    desk.link.flush().expect("Xvfb answers");
}

/// Plays by the coach and the arrows, resizing as it goes, and ends at the first size.
fn play(desk: &Desk, seconds: u64) {
    let began = Instant::now();
    for turn in (0_u32..).take_while(|_| began.elapsed().as_secs() < seconds) {
        press(
            desk,
            if turn % 16 == 1 {
                ENTER
            } else if turn % 2 == 0 {
                H
            } else {
                ARROWS[turn as usize / 2 % 4]
            },
        );
        if turn % 8 == 7 {
            resize(desk, (400 + turn * 53 % 880, 400 + turn * 31 % 400));
        }
        sleep(Duration::from_millis(120));
    }
    resize(desk, (SIZE.0.into(), SIZE.1.into()));
    sleep(Duration::from_millis(500));
}

/// `--minutes=N` plays each game for that long instead of a few seconds, and reads the memory at each quarter of it.
fn memory(desk: &Desk, empty: &str) {
    let quarter = option("--minutes=").and_then(|minutes| minutes.parse().ok()).map_or(1, |minutes: u64| 15 * minutes);
    let after_play = |words: &str, seconds| {
        let (program, _) = launch(desk, words);
        [(); 4].map(|()| {
            play(desk, seconds);
            resident_mb(&program)
        })
    };
    let [.., base] = after_play(empty, 1);
    report("memory, an empty window", format!("{base:.1}MB"), "");
    let [.., drawn] = after_play(&format!("{empty}=rectangle"), 1);
    report("  with one rectangle", format!("{:+.1}MB", drawn - base), "");
    for arguments in ["mines", "mines --size 255x255 --mines 13000", "pacman", "sudoku --level master"] {
        let more = after_play(&ours(arguments), quarter).map(|resident| format!("{:+.1}", resident - base));
        report(
            &format!("  {arguments}"),
            format!("{}MB", more[3]),
            &format!("target +15; by quarters {}", more.join(" ")),
        );
    }
}
