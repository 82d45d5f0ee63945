//! The scenes, and the one place that knows which games there are.

use crate::menu;
use crate::store::{self, Slot, Store};
use crate::ui::{self, Canvas, Effect, Input, Screen};
use crate::words::LANGUAGES;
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
}

pub struct Entered {
    pub scene: Scene,
    /// Whether saving it would overwrite another game in progress.
    pub displaces: bool,
}

const MINES: Slot = Slot { name: "mines", format: minesweeper::FORMAT };
const PACMAN: Slot = Slot { name: "pacman", format: pacman::FORMAT };
const SUDOKU: Slot = Slot { name: "sudoku", format: sudoku::FORMAT };

// The games share verbs by name and not by a trait, so what is said of each is said once, in a macro.

/// The stored game, and whether it is in progress.
macro_rules! stored {
    ($game:ident, $slot:expr, $store:expr, $screen:expr) => {{
        let state = store::load($store, $slot, |saved| $game::resume(saved, $screen));
        let in_progress = $game::summary(state.as_ref(), $screen.lang).in_progress;
        (state, in_progress)
    }};
}

pub fn enter(store: &mut Store, request: &Request, seed: u64, screen: Screen) -> Entered {
    macro_rules! play {
        ($variant:ident, $game:ident, $slot:expr, $setup:expr) => {{
            let (stored, in_progress) = stored!($game, $slot, store, screen);
            let setup: Option<&$game::Setup> = $setup;
            let state = match (setup, stored) {
                (Some(setup), _) => $game::start(setup, seed, screen),
                (None, Some(state)) if in_progress => state,
                (None, Some(state)) => $game::again(&state, seed, screen),
                (None, None) => $game::start(&Default::default(), seed, screen),
            };
            Entered { scene: Scene::$variant(Box::new(state)), displaces: in_progress && setup.is_some() }
        }};
    }
    macro_rules! card {
        ($game:ident, $slot:expr) => {{
            let (state, _) = stored!($game, $slot, store, screen);
            let summaries = LANGUAGES.map(|lang| $game::summary(state.as_ref(), lang));
            menu::Card { game: $slot.name, accent: $game::ACCENT, art: $game::draw_art, summaries }
        }};
    }
    match request {
        Request::Minesweeper(setup) => play!(Minesweeper, minesweeper, MINES, Some(setup)),
        Request::Pacman(setup) => play!(Pacman, pacman, PACMAN, Some(setup)),
        Request::Sudoku(setup) => play!(Sudoku, sudoku, SUDOKU, Some(setup)),
        Request::Continue("mines") => play!(Minesweeper, minesweeper, MINES, None),
        Request::Continue("pacman") => play!(Pacman, pacman, PACMAN, None),
        Request::Continue("sudoku") => play!(Sudoku, sudoku, SUDOKU, None),
        Request::Menu | Request::Continue(_) => {
            let cards = vec![card!(minesweeper, MINES), card!(pacman, PACMAN), card!(sudoku, SUDOKU)];
            Entered { scene: Scene::Menu(menu::start(cards)), displaces: false }
        }
    }
}

pub fn update(scene: &mut Scene, input: &Input) -> Vec<Effect> {
    match scene {
        Scene::Menu(state) => menu::update(state, input),
        Scene::Minesweeper(state) => minesweeper::update(state, input),
        Scene::Pacman(state) => pacman::update(state, input),
        Scene::Sudoku(state) => sudoku::update(state, input),
    }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    macro_rules! draw {
        ($game:ident, $state:expr) => {{
            ui::set_accent(canvas, $game::ACCENT);
            $game::draw($state, canvas);
        }};
    }
    match scene {
        Scene::Menu(state) => draw!(menu, state),
        Scene::Minesweeper(state) => draw!(minesweeper, state),
        Scene::Pacman(state) => draw!(pacman, state),
        Scene::Sudoku(state) => draw!(sudoku, state),
    }
}

pub fn wake(scene: &Scene, screen: Screen) -> f32 {
    match scene {
        Scene::Menu(state) => menu::wake(state, screen),
        Scene::Minesweeper(state) => minesweeper::wake(state, screen),
        Scene::Pacman(state) => pacman::wake(state, screen),
        Scene::Sudoku(state) => sudoku::wake(state, screen),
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
