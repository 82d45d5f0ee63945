//! The scenes, and the one place that knows which games there are.

use crate::menu;
use crate::sound::Sound;
use crate::store::{self, Slot, Store};
use crate::ui::{Accent, Canvas, Effect, Input, Parcel, Screen};
use crate::words::{self, LANGUAGES, Lang};
use crate::{minesweeper, pacman, sudoku};

pub enum Scene {
    Menu(menu::State),
    Minesweeper(Box<minesweeper::State>),
    Pacman(Box<pacman::State>),
    Sudoku(Box<sudoku::State>),
}

/// A scene to enter.
#[derive(Clone, Debug, Default)]
pub enum Request {
    #[default]
    Menu,
    /// The game in progress of that name, or else a fresh one.
    Continue(&'static str),
    Minesweeper(minesweeper::Setup),
    Pacman(pacman::Setup),
    Sudoku(sudoku::Setup),
    /// Shown over the Pac-Man game in progress, which it leaves alone.
    Replay(pacman::Replay),
    /// The autopilot, shown in the same way.
    Demo(pacman::Setup),
}

const MINES: Slot = Slot { name: "mines", format: minesweeper::FORMAT };
const MINES_RECORDS: Slot = Slot { name: "mines-records", format: minesweeper::RECORDS_FORMAT };
const PACMAN: Slot = Slot { name: "pacman", format: pacman::FORMAT };
const PACMAN_RECORDS: Slot = Slot { name: "pacman-records", format: pacman::RECORDS_FORMAT };
const SUDOKU: Slot = Slot { name: "sudoku", format: sudoku::FORMAT };
const SUDOKU_RECORDS: Slot = Slot { name: "sudoku-records", format: sudoku::RECORDS_FORMAT };

// The games share verbs by name and not by a trait, so what is said of each is said once, in a macro.

/// Runs `$body` with `$state` as the scene's state and `$game` as its module.
macro_rules! each_scene {
    ($scene:expr, $state:ident, $game:ident => $body:expr) => {
        match $scene {
            Scene::Menu($state) => {
                use menu as $game;
                $body
            }
            Scene::Minesweeper($state) => {
                use minesweeper as $game;
                $body
            }
            Scene::Pacman($state) => {
                use pacman as $game;
                $body
            }
            Scene::Sudoku($state) => {
                use sudoku as $game;
                $body
            }
        }
    };
}

/// The stored game, and its summary.
macro_rules! stored {
    ($game:ident, $slot:expr, $store:expr, $screen:expr) => {{
        let state = store::load($store, $slot, |saved| $game::resume(saved, $screen));
        let summary = $game::summary(state.as_ref(), $screen.lang);
        (state, summary)
    }};
}

pub fn enter(store: &mut Store, request: &Request, seed: u64, screen: Screen) -> Scene {
    macro_rules! play {
        ($variant:ident, $game:ident, $slot:expr, $setup:expr) => {{
            let (stored, summary) = stored!($game, $slot, store, screen);
            let setup: Option<&$game::Setup> = $setup;
            let state = match (setup, stored) {
                (Some(setup), _) => $game::start(setup, seed, screen),
                (None, Some(state)) if !summary.finished => state,
                (None, Some(state)) => $game::again(&state, seed, screen),
                (None, None) => $game::start(&Default::default(), seed, screen),
            };
            Scene::$variant(Box::new(state))
        }};
    }
    macro_rules! card {
        ($variant:ident, $game:ident, $slot:expr) => {{
            let mut scene = stored!($game, $slot, store, screen).0.map(|state| Scene::$variant(Box::new(state)));
            scene.iter_mut().for_each(|scene| merge_records(scene, store));
            let state = if let Some(Scene::$variant(state)) = &scene { Some(&**state) } else { None };
            let summaries = LANGUAGES.map(|lang| $game::summary(state, lang));
            menu::Card { game: $slot.name, accent: $game::ACCENT, art: $game::draw_art, summaries }
        }};
    }
    let mut scene = match request {
        Request::Minesweeper(setup) => play!(Minesweeper, minesweeper, MINES, Some(setup)),
        Request::Pacman(setup) => play!(Pacman, pacman, PACMAN, Some(setup)),
        Request::Sudoku(setup) => play!(Sudoku, sudoku, SUDOKU, Some(setup)),
        Request::Continue("mines") => play!(Minesweeper, minesweeper, MINES, None),
        Request::Continue("pacman") | Request::Replay(_) | Request::Demo(_) => play!(Pacman, pacman, PACMAN, None),
        Request::Continue("sudoku") => play!(Sudoku, sudoku, SUDOKU, None),
        Request::Menu | Request::Continue(_) => {
            let cards = vec![
                card!(Minesweeper, minesweeper, MINES),
                card!(Pacman, pacman, PACMAN),
                card!(Sudoku, sudoku, SUDOKU),
            ];
            Scene::Menu(menu::start(cards))
        }
    };
    merge_records(&mut scene, store);
    match (&mut scene, request) {
        (Scene::Pacman(state), Request::Replay(replay)) => pacman::watch(state, replay),
        (Scene::Pacman(state), Request::Demo(setup)) => pacman::demonstrate(state, setup, seed),
        _ => {}
    }
    scene
}

/// Reads the stored records afresh before adding the game's own, so that those of another window are kept.
pub fn merge_records(scene: &mut Scene, store: &mut Store) {
    macro_rules! merge {
        ($game:ident, $state:expr, $slot:expr) => {{
            let stored = store::load(store, $slot, |records: &$game::Records| Ok(records.clone())).unwrap_or_default();
            let merged = $game::merge_records($state, stored.clone());
            if *merged != stored {
                store::save(store, $slot, merged);
            }
        }};
    }
    match scene {
        Scene::Minesweeper(state) => merge!(minesweeper, state, MINES_RECORDS),
        Scene::Pacman(state) => merge!(pacman, state, PACMAN_RECORDS),
        Scene::Sudoku(state) => merge!(sudoku, state, SUDOKU_RECORDS),
        Scene::Menu(_) => {}
    }
}

/// The scene's name in commands and links. The menu has none.
pub fn name(scene: &Scene) -> &'static str {
    match scene {
        Scene::Menu(_) => "",
        Scene::Minesweeper(_) => MINES.name,
        Scene::Pacman(_) => PACMAN.name,
        Scene::Sudoku(_) => SUDOKU.name,
    }
}

/// The game of that name, or else the menu.
pub fn request_for(name: &str) -> Request {
    let slot = [MINES, PACMAN, SUDOKU].into_iter().find(|slot| slot.name.eq_ignore_ascii_case(name));
    slot.map_or(Request::Menu, |slot| Request::Continue(slot.name))
}

/// The name of the game that a request is for.
pub fn requested(request: &Request) -> &'static str {
    match request {
        Request::Menu => "",
        Request::Continue(name) => name,
        Request::Minesweeper(_) => MINES.name,
        Request::Pacman(_) | Request::Replay(_) | Request::Demo(_) => PACMAN.name,
        Request::Sudoku(_) => SUDOKU.name,
    }
}

pub fn in_progress(store: &mut Store, game: &str, screen: Screen) -> bool {
    match game {
        "mines" => stored!(minesweeper, MINES, store, screen).1.in_progress,
        "pacman" => stored!(pacman, PACMAN, store, screen).1.in_progress,
        "sudoku" => stored!(sudoku, SUDOKU, store, screen).1.in_progress,
        _ => false,
    }
}

pub fn changed_elsewhere(scene: &Scene, store: &mut Store) -> bool {
    [MINES, PACMAN, SUDOKU].into_iter().any(|slot| slot.name == name(scene) && store::changed_elsewhere(store, slot))
}

pub fn update(scene: &mut Scene, input: &Input) -> Vec<Effect> {
    each_scene!(scene, state, game => game::update(state, input))
}

pub fn accent(scene: &Scene) -> Accent {
    each_scene!(scene, _state, game => game::ACCENT)
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    each_scene!(scene, state, game => game::draw(state, canvas));
}

pub fn wake(scene: &Scene, screen: Screen) -> f32 {
    each_scene!(scene, state, game => game::wake(state, screen))
}

/// The sound that loops just now.
pub fn ambience(scene: &Scene) -> Option<Sound> {
    if let Scene::Pacman(state) = scene { pacman::ambience(state) } else { None }
}

/// The game on screen, as text for another player or program.
pub fn export(scene: &mut Scene) -> Option<Parcel> {
    match scene {
        Scene::Menu(_) => None,
        Scene::Minesweeper(state) => minesweeper::export(state),
        Scene::Pacman(state) => pacman::export(state),
        Scene::Sudoku(state) => sudoku::export(state),
    }
}

/// The game that pasted text or a file holds. If there is none, the game on screen says what is wrong with it.
pub fn import(scene: &Scene, bytes: &[u8], lang: Lang) -> Result<Request, String> {
    let mut readings = [
        (MINES, minesweeper::import(bytes).map(Request::Minesweeper)),
        (PACMAN, pacman::import(bytes).map(Request::Replay)),
        (SUDOKU, sudoku::import(bytes).map(Request::Sudoku)),
    ];
    readings.sort_by_key(|(slot, reading)| (reading.is_err(), slot.name != name(scene)));
    match readings {
        [(_, Ok(request)), ..] => Ok(request),
        [(slot, Err(cause)), ..] if slot.name == name(scene) => {
            Err(words::fill(lang, "transfer.refused", &[("cause", &words::fault(lang, &cause))]))
        }
        _ => Err(words::say(lang, "transfer.unknown")),
    }
}

pub fn save(scene: &Scene, store: &mut Store) {
    match scene {
        Scene::Menu(_) => None,
        Scene::Minesweeper(state) => minesweeper::saved(state).map(|saved| store::save(store, MINES, &saved)),
        Scene::Pacman(state) => pacman::saved(state).map(|saved| store::save(store, PACMAN, &saved)),
        Scene::Sudoku(state) => sudoku::saved(state).map(|saved| store::save(store, SUDOKU, &saved)),
    };
}
