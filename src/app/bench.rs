//! The whole program with no window, a frame at a time, for `cargo bench`. The scripts and the clock are its own.

use super::overlay::Action;
use super::*;
use crate::games::GAMES;
use crate::history::{self, Entry, History};
use crate::{minesweeper, pacman, sudoku};

pub use crate::ui::{Event, Key, Pointer, Stroke, Vec2, vec2};

/// Friday 25 December 2026.
const TODAY: u32 = 20_812;
const DAY_SECONDS: u32 = 86_400;

pub struct Session {
    app: App,
    canvas: Canvas,
    batches: gpu::Batches,
    pub screen: Screen,
    /// What was last copied or saved.
    pub exported: Vec<u8>,
}

pub fn open(folder: std::path::PathBuf) -> Session {
    let mut app = new_app(store::open(platform::storage::open(folder)), None, Lang::English);
    app.settings.taught = crate::settings::ALL_TAUGHT;
    let screen = Screen { w: 1280.0, h: 800.0, scale: 1.0, today: TODAY, settings: app.settings, ..Screen::default() };
    Session { app, canvas: ui::new_canvas(screen), batches: Default::default(), screen, exported: Vec::new() }
}

/// Where a frame leads before it takes its events.
pub enum Door {
    Menu,
    Continue(&'static str),
    /// A board of that width, height and count of mines, still to be dealt.
    NewMines(u32, u32, u32),
    NewPacman,
    Demo,
    NewSudoku(&'static str),
}

/// All that the main loop does with one frame's events. Returns the seconds until it wants another.
pub fn frame(session: &mut Session, door: Option<Door>, mut events: Vec<Event>, now: f64) -> f32 {
    let Session { app, canvas, batches, screen, exported } = session;
    let dt = (now - std::mem::replace(&mut screen.now, now)) as f32;
    events.push(Event::Frame);
    let date = u64::from(TODAY * DAY_SECONDS) + now as u64;
    let input = Input { events, dt, screen: *screen, seed: now.to_bits(), date };
    if let Some(door) = door {
        enter(app, &request(door), &input);
        answer(app, Action::Replace, &input);
    }
    update(app, &input);
    cues(app);
    screen.settings = app.settings;
    ui::repaint(canvas, *screen, |canvas| draw(app, canvas));
    speak(app, *screen);
    for order in app.orders.drain(..) {
        if let Order::Export(_, parcel) = order {
            *exported = parcel.bytes;
        }
    }
    gpu::rehearse(batches, canvas);
    wake(app, *screen)
}

fn request(door: Door) -> Request {
    let new = |setup: Result<Setup, String>| Request::New(setup.expect("the script asks for a game that exists"));
    match door {
        Door::Menu => Request::Menu,
        Door::Continue(game) => Request::Continue(game),
        Door::NewMines(w, h, mines) => new(minesweeper::setup(Some((w, h)), Some(mines), None).map(Setup::Minesweeper)),
        Door::NewPacman => new(pacman::setup(None).map(Setup::Pacman)),
        Door::Demo => Request::Demo(Default::default()),
        Door::NewSudoku(level) => new(sudoku::setup(None, Some(level)).map(Setup::Sudoku)),
    }
}

/// The control that has the keyboard, and what the screen says.
pub fn spoken(session: &Session) -> (&str, &str) {
    (&session.app.voice.said.focus, &session.app.voice.said.news)
}

pub fn is_finished(session: &Session) -> bool {
    let scene = &session.app.scene;
    scene::game(scene).is_some_and(|game| scene::summary(game, Some(scene), Lang::English).finished)
}

pub fn vertex_bytes(session: &Session) -> usize {
    gpu::vertex_bytes(&session.canvas)
}

/// Stores ten years of ten results a day in each game, and every daily won.
pub fn store_ten_years(session: &mut Session) {
    let entries = |count: u32, date: &dyn Fn(u32) -> u32| {
        let entry = |nth: u32| Entry { date: date(nth), value: 20_000 + nth * 7919 % 90_000, won: true, helped: false };
        (0..count).map(entry).collect::<Vec<_>>()
    };
    let (store, first) = (&mut session.app.store, TODAY - 3650);
    for game in &GAMES {
        let log = |level: &str, entries| History { logs: vec![(level.to_owned(), entries)], whole: Vec::new() };
        let played = entries(36_500, &|nth| first * DAY_SECONDS + nth * (DAY_SECONDS / 10));
        store::save(store, game.history, &history::saved(&log(game.levels[0], played)));
        shelf::add_to_history(store, None, log(game.name, entries(3650, &|nth| first + nth)));
    }
    store::flush(store);
}

/// Stores a game of Minesweeper with that share of its board settled. The menu must be on screen.
pub fn store_mines(session: &mut Session, size: (usize, usize, usize), share: f32, seed: u64) {
    store::save(&mut session.app.store, GAMES[0].ordinary, &minesweeper::rehearsal::played(size, share, seed));
}

/// Where to click next on a board of Minesweeper, and whether a mine is there.
pub fn aim(session: &Session, mine: Option<bool>) -> Option<(Vec2, bool)> {
    let Scene::Minesweeper(state) = &session.app.scene else { return None };
    minesweeper::rehearsal::aim(state, mine, session.screen)
}
