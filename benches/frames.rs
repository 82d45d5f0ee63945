//! Our own work in each frame of scripted sessions with no window: update, saving, layout, painting, speech and the
//! copying of the quads. `--scenes=TEXT` keeps the sessions whose name holds that text, and `--hour=yes` adds an hour
//! of mixed play and resizing, to watch the memory.

use salagiochi::bench::frames::{self as app, Door, Event, Key, Pointer, Session, Stroke, Vec2, vec2};

const TARGET_MS: f64 = 2.0;
/// Frames between two moves: a quarter of a second.
const BEAT: u32 = 15;
const SCREENS: [(&str, (f32, f32, f32)); 2] = [("desk", (1280.0, 800.0, 1.0)), ("phone", (390.0, 844.0, 3.0))];
const EXPERT: (usize, usize, usize) = (30, 16, 99);
const LARGEST: (usize, usize, usize) = (255, 255, 13_000);
/// Arto Inkala's of 2012, which needs nets within nets.
const HARDEST: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

type Script = fn(&mut Player);
const SESSIONS: [(&str, Script); 7] = [
    ("menu", menu),
    ("expert", expert),
    ("255", largest),
    ("pacman", pacman),
    ("sudoku", sudoku),
    ("kinds", kinds),
    ("courses", courses),
];

struct Player {
    session: Session,
    now: f64,
    /// When the program wants its next frame.
    due: f64,
    mouse: Vec2,
    /// The milliseconds of each frame of the scene so far, and the largest list of vertices.
    times: Vec<f64>,
    vertex_bytes: usize,
    /// The screen's name, while scenes are reported.
    reports: Option<&'static str>,
    _folder: tempfile::TempDir,
}

pub fn run() {
    let option = |name: &str| std::env::args().find_map(|word| word.strip_prefix(name).map(str::to_owned));
    let wanted = option("--scenes=").unwrap_or_default();
    println!("{:<38}{:>7}{:>8}{:>8}{:>8}{:>9}", "ms a frame", "frames", "median", "99th", "worst", "quads kB");
    for (screen, size) in SCREENS {
        let mut player = new_player(Some(screen));
        resize(&mut player, size);
        SESSIONS.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, script)| script(&mut player));
    }
    println!("The target is {TARGET_MS} ms at the 99th percentile. A scene over it is marked.");
    if option("--hour=").is_some() { hour() } else { println!("The hour of play is skipped without --hour=yes.") }
}

fn new_player(reports: Option<&'static str>) -> Player {
    let _folder = tempfile::tempdir().expect("a scratch folder");
    let mut session = app::open(_folder.path().into());
    app::store_ten_years(&mut session);
    // The fonts and the words are loaded once, and count towards the launch.
    app::frame(&mut session, Some(Door::Menu), Vec::new(), 0.0);
    Player { session, now: 0.0, due: 0.0, mouse: vec2(0.0, 0.0), times: Vec::new(), vertex_bytes: 0, reports, _folder }
}

fn resize(player: &mut Player, (w, h, scale): (f32, f32, f32)) {
    let screen = &mut player.session.screen;
    (screen.w, screen.h, screen.scale, screen.touch, player.due) = (w, h, scale, w < 500.0, 0.0);
}

/// Ends a scene. Every frame since the last one's end belongs to it.
fn scene(player: &mut Player, name: &str) {
    let (mut times, bytes) = (std::mem::take(&mut player.times), std::mem::take(&mut player.vertex_bytes));
    let Some(screen) = player.reports else { return };
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| times[(share * times.len() as f64).ceil() as usize - 1]);
    let (count, mark) = (times.len(), if high > TARGET_MS { "  over" } else { "" });
    println!("{screen:<6}{name:<32}{count:>7}{median:>8.2}{high:>8.2}{worst:>8.2}{:>9}{mark}", bytes / 1000);
}

// Sessions

fn menu(player: &mut Player) {
    enter(player, Door::Menu);
    browse(player, 40);
    scene(player, "menu");
    for (control, name) in [("Calendar", "calendar"), ("Records", "records of ten years"), ("Settings", "settings")] {
        choose(player, control);
        browse(player, 40);
        press(player, Key::Escape);
        scene(player, name);
    }
}

fn expert(player: &mut Player) {
    deal_mines(player, "Expert", EXPERT, 10);
    continue_mines(player, EXPERT, 0.0);
    coach_and_odds(player);
    while !app::is_finished(&player.session) {
        sweep(player, 6);
        (0..3).for_each(|_| press(player, Key::Char('h')));
    }
    wander(player, 90);
    scene(player, "Expert, coach and odds, a win");
    continue_mines(player, EXPERT, 0.6);
    lose(player);
    review(player);
    scene(player, "Expert, a loss and its review");
}

fn largest(player: &mut Player) {
    deal_mines(player, "255", LARGEST, 3);
    coach_and_odds(player);
    sweep(player, 30);
    scene(player, "255 begun, coach and odds");
    continue_mines(player, LARGEST, 0.5);
    sweep(player, 30);
    scene(player, "255 half done, no coach");
    coach_and_odds(player);
    for _ in 0..5 {
        sweep(player, 4);
        (0..3).for_each(|_| press(player, Key::Char('h')));
    }
    scene(player, "255 half done, coach and odds");
    pan(player);
    scene(player, "255 the same, panning");
    // Each size of tile, down to the whole board.
    for _ in 0..20 {
        let middle = middle(player);
        tick(player, vec![Event::Wheel(middle, vec2(0.0, -1.0))]);
        wander(player, BEAT);
    }
    scene(player, "255 the same, zooming out");
    press(player, Key::Char('0'));
    sweep(player, 20);
    scene(player, "255 the same, whole board");
    lose(player);
    scene(player, "255, the end");
    review(player);
    scene(player, "255, the review");
}

fn pacman(player: &mut Player) {
    enter(player, Door::NewPacman);
    press(player, Key::Char('h'));
    for turn in 0..100 {
        press(player, [Key::Left, Key::Up, Key::Right, Key::Down][turn * turn / 7 % 4]);
    }
    scene(player, "Pac-Man, coach");
    enter(player, Door::Demo);
    rest(player, 40 * 60);
    scene(player, "Pac-Man, demo");
    tick(player, vec![Event::Key(Stroke { key: Key::Char('c'), ctrl: true, shift: false, repeat: false })]);
    let replay = std::mem::take(&mut player.session.exported);
    assert!(!replay.is_empty(), "the demo was not copied");
    tick(player, vec![Event::Imported(replay)]);
    (0..40).for_each(|jump| press(player, if jump % 10 < 6 { Key::Right } else { Key::Left }));
    scene(player, "Pac-Man, seeking in a replay");
}

fn sudoku(player: &mut Player) {
    for level in ["easy", "medium", "hard", "expert", "master"].repeat(2) {
        enter(player, Door::NewSudoku(level));
        settle(player);
        wander(player, 30);
    }
    scene(player, "Sudoku, dealing");
    follow_coach(player, u32::MAX);
    wander(player, 90);
    scene(player, "Sudoku master, coach, a win");
    tick(player, vec![Event::Imported(HARDEST.into())]);
    follow_coach(player, 60);
    scene(player, "Sudoku hardest, coach");
}

fn kinds(player: &mut Player) {
    for (rules, side) in [("killer", 9), ("jigsaw", 9), ("thermo", 9), ("arrow", 9), ("kropki", 9), ("classic", 16)] {
        enter(player, Door::NewKind(rules, side, "expert"));
        settle(player);
        follow_coach(player, 90);
        scene(player, &format!("Sudoku {rules} {side}, coach"));
    }
    enter(player, Door::NewHexagons);
    sweep(player, 1);
    settle(player);
    coach_and_odds(player);
    sweep(player, 30);
    scene(player, "Hexagons, coach and odds");
    enter(player, Door::NewPacman);
    press(player, Key::Char('n'));
    choose(player, "Edit,");
    (0..60).for_each(|nth| press(player, [Key::Down, Key::Space, Key::Right][nth % 3]));
    scene(player, "Pac-Man's editor");
}

fn courses(player: &mut Player) {
    for (game, chapters) in [("mines", 8), ("pacman", 24), ("sudoku", 39)] {
        enter(player, Door::Learn(game, None));
        browse(player, 20);
        for chapter in (0..chapters).step_by(3) {
            enter(player, Door::Learn(game, Some(chapter)));
            wander(player, 60);
            [Key::Enter, Key::Left, Key::Char('h'), Key::Char('h')].into_iter().for_each(|key| press(player, key));
            wander(player, 60);
            press(player, Key::Escape);
        }
        scene(player, &format!("The course of {game}"));
    }
}

fn hour() {
    let mut player = new_player(None);
    let mut marks = [5.0, 30.0, 60.0].into_iter().peekable();
    for (turn, (_, script)) in SESSIONS.iter().cycle().enumerate() {
        // The window's corner is dragged to another size.
        let goal = if turn % 3 == 0 { vec2(390.0, 844.0) } else { vec2(1280.0, 800.0) };
        for step in (0..60).rev() {
            let size = goal + vec2(7.0, -3.0) * step as f32;
            resize(&mut player, (size.x, size.y, 1.0 + (turn % 7) as f32 / 3.0));
            tick(&mut player, Vec::new());
        }
        script(&mut player);
        if let Some(minutes) = marks.next_if(|minutes| player.now >= minutes * 60.0) {
            // Each reading is of the same scene.
            enter(&mut player, Door::Menu);
            super::report(&format!("memory after {minutes} minutes"), memory(), "flat");
        }
        if marks.peek().is_none() {
            return;
        }
    }
}

// What a player does

/// Each new game gives up the last, which is added to ten years of results. Those frames are a scene of their own.
fn deal_mines(player: &mut Player, name: &str, (width, height, mines): (usize, usize, usize), games: u32) {
    let mut giving_up = Vec::new();
    for _ in 0..games {
        enter(player, Door::NewMines(width as u32, height as u32, mines as u32));
        giving_up.extend(player.times.pop());
        wander(player, BEAT);
        sweep(player, 1);
        settle(player);
    }
    scene(player, &format!("{name}, dealing"));
    player.times = giving_up;
    scene(player, &format!("{name}, storing a result"));
}

/// Making up the game is not timed. Opening it is.
fn continue_mines(player: &mut Player, size: (usize, usize, usize), share: f32) {
    app::frame(&mut player.session, Some(Door::Menu), Vec::new(), player.now);
    app::store_mines(&mut player.session, size, share, 1);
    enter(player, Door::Continue("mines"));
}

fn coach_and_odds(player: &mut Player) {
    press(player, Key::Char('h'));
    choose(player, "odds");
}

/// So many right moves at the edge of what is open. With none in view, it jumps to an unfinished number.
fn sweep(player: &mut Player, moves: u32) {
    for _ in 0..moves {
        match app::aim(&player.session, None) {
            Some((at, mine)) => click(player, at, mine),
            None => press(player, Key::Char('j')),
        }
    }
}

fn lose(player: &mut Player) {
    press(player, Key::Char('0'));
    // Where the cells are too small to aim at, the first click only zooms in.
    for _ in 0..2 {
        if !app::is_finished(&player.session) {
            let (at, _) = app::aim(&player.session, Some(true)).expect("a mine in view");
            click(player, at, false);
        }
    }
    assert!(app::is_finished(&player.session), "the game was not lost");
    wander(player, 180);
}

fn review(player: &mut Player) {
    press(player, Key::Char('h'));
    (0..40).for_each(|step| press(player, [Key::Left, Key::Up, Key::Left, Key::Right][step % 4]));
}

fn pan(player: &mut Player) {
    let (pointer, middle) = (pointer(player, false), middle(player));
    tick(player, vec![Event::Down(pointer, middle)]);
    for step in 0..240 {
        tick(player, vec![Event::Move(pointer, middle + Vec2::from_angle(step as f32 / 20.0) * 150.0)]);
    }
    tick(player, vec![Event::Up(pointer, middle)]);
}

/// Fills in the notes, then asks the coach again and again.
fn follow_coach(player: &mut Player, presses: u32) {
    press(player, Key::Char('f'));
    for _ in 0..presses {
        if app::is_finished(&player.session) {
            return;
        }
        press(player, Key::Char('h'));
        settle(player);
    }
}

fn browse(player: &mut Player, presses: usize) {
    (0..presses).for_each(|nth| press(player, if nth % 8 < 6 { Key::Tab } else { Key::Down }));
}

/// Tabs to the control that a screen reader says these words of, and presses it.
fn choose(player: &mut Player, words: &str) {
    for _ in 0..99 {
        press(player, Key::Tab);
        if app::spoken(&player.session).0.contains(words) {
            return press(player, Key::Enter);
        }
    }
    panic!("no control says {words}: {:?}", app::spoken(&player.session));
}

fn click(player: &mut Player, at: Vec2, marking: bool) {
    let (pointer, touch) = (pointer(player, marking), player.session.screen.touch);
    player.mouse = at;
    tick(player, vec![Event::Down(pointer, at)]);
    rest(player, if touch && marking { 30 } else { 3 });
    tick(player, vec![Event::Up(pointer, at)]);
    wander(player, BEAT - 5);
}

fn press(player: &mut Player, key: Key) {
    tick(player, vec![Event::Key(Stroke { key, ctrl: false, shift: false, repeat: false })]);
    rest(player, 3);
    tick(player, vec![Event::KeyUp(key)]);
    rest(player, BEAT - 5);
}

fn pointer(player: &Player, marking: bool) -> Pointer {
    match (player.session.screen.touch, marking) {
        (true, _) => Pointer::Finger(0),
        (_, true) => Pointer::Right,
        _ => Pointer::Left,
    }
}

fn middle(player: &Player) -> Vec2 {
    vec2(player.session.screen.w, player.session.screen.h) * 0.4
}

/// A mouse keeps moving, and a finger is off the glass.
fn wander(player: &mut Player, frames: u32) {
    for _ in 0..frames {
        player.mouse += Vec2::from_angle(player.now as f32 * 5.0) * 3.0;
        let moved = (!player.session.screen.touch).then_some(Event::Move(Pointer::Left, player.mouse));
        tick(player, Vec::from_iter(moved));
    }
}

fn rest(player: &mut Player, frames: u32) {
    (0..frames).for_each(|_| tick(player, Vec::new()));
}

/// Waits for whatever the program is working on.
fn settle(player: &mut Player) {
    while player.due <= player.now {
        rest(player, 1);
    }
}

// Frames

fn enter(player: &mut Player, door: Door) {
    frame(player, Some(door), Vec::new());
}

/// A sixtieth of a second passes. It has a frame only if there is input, or the program asked for one.
fn tick(player: &mut Player, events: Vec<Event>) {
    player.now += 1.0 / 60.0;
    if !events.is_empty() || player.now >= player.due {
        frame(player, None, events);
    }
}

fn frame(player: &mut Player, door: Option<Door>, events: Vec<Event>) {
    let before = thread_ms();
    let wanted = app::frame(&mut player.session, door, events, player.now);
    player.times.push(thread_ms() - before);
    player.due = player.now + f64::from(wanted);
    player.vertex_bytes = player.vertex_bytes.max(app::vertex_bytes(&player.session));
}

/// The scheduler's own count, which `timed` reads, is too coarse for one frame.
#[cfg(unix)]
fn thread_ms() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it only fills in `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

#[cfg(not(unix))]
fn thread_ms() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn memory() -> String {
    // SAFETY: it takes nothing and returns plain counts.
    let heap = unsafe { libc::mallinfo2() };
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim();
    let live = (heap.uordblks + heap.hblkhd) / 1024;
    format!("{live} kB of live heap, {} resident, {} at most", field("VmRSS:"), field("VmHWM:"))
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn memory() -> String {
    "known on Linux only".into()
}
