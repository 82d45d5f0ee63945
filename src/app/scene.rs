//! The scenes, and the verbs that they share by name.

use super::menu;
use crate::codec::bits::{self, Bits};
use crate::codec::json;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::sound::Sound;
use crate::storage::games::{self, GAMES, Game, Id};
use crate::storage::store::{self, Slot, Store};
use crate::ui::{Accent, Canvas, Effect, Input, Origin, Outcome, Parcel, Screen, Speech, Summary};
use crate::words::Lang;
use crate::{minesweeper, pacman, sudoku};
use nanoserde::SerJson;

pub enum Scene {
    Menu(Box<menu::State>),
    Minesweeper(Box<minesweeper::State>),
    Pacman(Box<pacman::State>),
    Sudoku(Box<sudoku::State>),
}

/// The choices that make a new game.
#[derive(Clone, Debug)]
pub enum Setup {
    Minesweeper(minesweeper::Setup),
    Pacman(pacman::Setup),
    Sudoku(sudoku::Setup),
}

/// A scene to enter. A game goes by its name.
#[derive(Clone, Debug, Default)]
pub enum Request {
    #[default]
    Menu,
    /// The ordinary game in progress, or else a fresh one.
    Continue(&'static str),
    New(Setup),
    /// That day's game, from where it was left.
    Daily(&'static str, Day),
    Shared(Setup),
    ContinueShared(&'static str),
    Lesson(&'static str),
    /// A game from the records, as its `Saved` in JSON.
    Review(&'static str, String),
    /// Shown over the Pac-Man game in progress, which it leaves alone.
    Replay(pacman::Replay),
    /// The autopilot, shown in the same way.
    Demo(pacman::Setup),
}

// The games share verbs by name and not by a trait, so what is said of each is said once, in a macro.

/// Runs `$body` for the game that `$value` is a variant for, with `$inner` as its content and `$module` as its module.
macro_rules! each {
    ($enum:ident, $value:expr, $inner:pat, $module:ident => $body:expr $(, $other:pat => $otherwise:expr)?) => {
        match $value {
            $enum::Minesweeper($inner) => each!(@ minesweeper, Minesweeper, $module => $body),
            $enum::Pacman($inner) => each!(@ pacman, Pacman, $module => $body),
            $enum::Sudoku($inner) => each!(@ sudoku, Sudoku, $module => $body),
            $($other => $otherwise)?
        }
    };
    ($game:expr, $module:ident => $body:expr) => {
        match $game.id {
            Id::Minesweeper => each!(@ minesweeper, Minesweeper, $module => $body),
            Id::Pacman => each!(@ pacman, Pacman, $module => $body),
            Id::Sudoku => each!(@ sudoku, Sudoku, $module => $body),
        }
    };
    // The body also sees the game's two variants, and its `ID`.
    (@ $name:ident, $variant:ident, $module:ident => $body:expr) => {{
        #[allow(unused_imports)]
        use {Scene::$variant as ThisScene, Setup::$variant as ThisSetup, crate::$name as $module};
        #[allow(dead_code)]
        const ID: Id = Id::$variant;
        $body
    }};
}

pub fn game(scene: &Scene) -> Option<&'static Game> {
    each!(Scene, scene, _, game => Some(games::with_id(ID)), Scene::Menu(_) => None)
}

pub fn game_of(setup: &Setup) -> &'static Game {
    each!(Setup, setup, _, game => games::with_id(ID))
}

/// The scene's name in commands and links. The menu has none.
pub fn name(scene: &Scene) -> &'static str {
    game(scene).map_or("", |game| game.name)
}

pub fn origin(scene: &Scene) -> Origin {
    each!(Scene, scene, state, game => state.origin, Scene::Menu(_) => Origin::Ordinary)
}

pub fn with_origin(mut scene: Scene, origin: Origin) -> Scene {
    each!(Scene, &mut scene, state, game => state.origin = origin, Scene::Menu(_) => ());
    scene
}

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> Scene {
    each!(Setup, setup, setup, game => ThisScene(Box::new(game::start(setup, seed, screen))))
}

pub fn first_setup(game: &Game) -> Setup {
    each!(game, game => ThisSetup(Default::default()))
}

pub fn daily(game: &Game, day: Day) -> Setup {
    each!(game, game => ThisSetup(game::daily(day)))
}

/// Another game like this one.
pub fn again(scene: Scene, seed: u64, screen: Screen) -> Scene {
    each!(Scene, scene, state, game => ThisScene(Box::new(game::again(&state, seed, screen))), menu => menu)
}

pub fn lesson(game: &Game, screen: Screen) -> Scene {
    each!(game, game => ThisScene(Box::new(game::lesson(screen))))
}

pub fn load(store: &mut Store, game: &Game, slot: Slot, screen: Screen) -> Option<Scene> {
    each!(game, game => store::load(store, slot, |saved| game::resume(saved, screen).map(Box::new)).map(ThisScene))
}

/// The game's `Saved`, as JSON. The next three verbs take that.
pub fn saved(scene: &Scene) -> Option<String> {
    // A large minefield is saved after every move, and has a quicker way to the same text.
    if let Scene::Minesweeper(state) = scene {
        return Some(minesweeper::saved_text(state));
    }
    each!(Scene, scene, state, game => game::saved(state).map(|saved| saved.serialize_json()), Scene::Menu(_) => None)
}

pub fn resume(game: &Game, saved: &str, screen: Screen) -> Result<Scene, Fault> {
    each!(game, game => game::resume(&json::parse(saved)?, screen).map(Box::new).map(ThisScene))
}

pub fn review(game: &Game, saved: &str, screen: Screen) -> Result<Scene, Fault> {
    each!(game, game => game::review(&json::parse(saved)?, screen).map(Box::new).map(ThisScene))
}

pub fn once_more(game: &Game, saved: &str) -> Result<Setup, Fault> {
    each!(game, game => game::once_more(&json::parse(saved)?).map(ThisSetup))
}

/// The 3BV a second, in the one game that has such a thing.
pub fn speed(game: &Game, saved: &str) -> Option<f64> {
    if game.id == Id::Minesweeper { minesweeper::speed(&json::parse(saved).ok()?) } else { None }
}

/// Starts what a request shows over the game.
pub fn begin_show(scene: &mut Scene, request: &Request, seed: u64) {
    match (scene, request) {
        (Scene::Pacman(state), Request::Replay(replay)) => pacman::watch(state, replay),
        (Scene::Pacman(state), Request::Demo(setup)) => pacman::demonstrate(state, setup, seed),
        _ => {}
    }
}

/// A game's lines on the menu, whether or not it was ever played.
pub fn summary(game: &Game, scene: Option<&Scene>, lang: Lang) -> Summary {
    each!(game, game => game::summary(if let Some(ThisScene(state)) = scene { Some(state) } else { None }, lang))
}

/// Whether two scenes hold the same game, whatever their views.
#[cfg(test)]
pub fn same_game(a: &Scene, b: &Scene) -> bool {
    each!(Scene, a, a, game => matches!(b, ThisScene(b) if game::same_game(a, b)), Scene::Menu(_) => false)
}

pub fn outcome(scene: &Scene) -> Option<Outcome> {
    each!(Scene, scene, state, game => game::outcome(state), Scene::Menu(_) => None)
}

/// Reads the stored records afresh before adding the game's own, so that those of another window are kept.
pub fn merge_records(scene: &mut Scene, store: &mut Store) {
    each!(Scene, scene, state, game => {
        let slot = games::with_id(ID).records;
        let stored = store::load(store, slot, |records: &game::Records| Ok(records.clone())).unwrap_or_default();
        let merged = game::merge_records(state, stored.clone());
        if *merged != stored {
            store::save(store, slot, merged);
        }
    }, Scene::Menu(_) => ());
}

/// Takes in records from elsewhere, given as JSON, and returns all that the game now has in the same form.
pub fn take_records(scene: &mut Scene, records: Option<&str>) -> Result<String, Fault> {
    each!(Scene, scene, state, game => {
        let records = records.map(json::parse).transpose()?.unwrap_or_default();
        Ok(game::merge_records(state, records).serialize_json())
    }, Scene::Menu(_) => Ok(String::new()))
}

/// The dated results in a game's own records, which were kept before it had a history.
pub fn old_outcomes(store: &mut Store, game: &Game) -> Vec<(u64, Outcome)> {
    let found = match game.id {
        Id::Minesweeper => store::load(store, game.records, |records| Ok(minesweeper::old_outcomes(records))),
        Id::Pacman => store::load(store, game.records, |records| Ok(pacman::old_outcomes(records))),
        _ => None,
    };
    found.unwrap_or_default()
}

pub fn update(scene: &mut Scene, input: &Input) -> Vec<Effect> {
    each!(Scene, scene, state, game => game::update(state, input), Scene::Menu(state) => menu::update(state, input))
}

pub fn accent(scene: &Scene) -> Accent {
    game(scene).map_or(menu::ACCENT, |game| game.accent)
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    each!(Scene, scene, state, game => game::draw(state, canvas), Scene::Menu(state) => menu::draw(state, canvas));
}

pub fn wake(scene: &Scene, screen: Screen) -> f32 {
    each!(Scene, scene, state, game => game::wake(state, screen), Scene::Menu(state) => menu::wake(state, screen))
}

pub fn speech(scene: &Scene, screen: Screen) -> Speech {
    each!(Scene, scene, state, game => game::speech(state, screen), Scene::Menu(state) => menu::speech(state, screen))
}

/// The sound that loops just now.
pub fn ambience(scene: &Scene) -> Option<Sound> {
    if let Scene::Pacman(state) = scene { pacman::ambience(state) } else { None }
}

/// The game on screen, as text for another player or program.
pub fn export(scene: &mut Scene) -> Option<Parcel> {
    each!(Scene, scene, state, game => game::export(state), Scene::Menu(_) => None)
}

pub fn share(scene: &mut Scene) -> Option<Bits> {
    each!(Scene, scene, state, game => game::share(state), Scene::Menu(_) => None)
}

/// The game in a share code.
pub fn shared(letter: char, bits: &[bool]) -> Result<Request, Fault> {
    match GAMES.iter().find(|game| game.letter == letter).ok_or_else(bits::unplayable)?.id {
        Id::Minesweeper => minesweeper::shared(bits).map(Setup::Minesweeper).map(Request::Shared),
        Id::Pacman => pacman::shared(bits).map(|replay| match pacman::challenge_in(&replay) {
            Some(setup) => Request::Shared(Setup::Pacman(setup)),
            None => Request::Replay(replay),
        }),
        Id::Sudoku => sudoku::shared(bits).map(Setup::Sudoku).map(Request::Shared),
    }
}

/// The game that pasted text or a file holds. If there is none, the game on screen says what is wrong with it.
pub fn import(scene: &Scene, bytes: &[u8]) -> Result<Request, Option<Fault>> {
    let read = |game: &Game| match game.id {
        Id::Minesweeper => minesweeper::import(bytes).map(Setup::Minesweeper).map(Request::New),
        Id::Pacman => pacman::import(bytes).map(Request::Replay),
        Id::Sudoku => sudoku::import(bytes).map(Setup::Sudoku).map(Request::New),
    };
    let fault = match game(scene).map(read) {
        Some(Ok(request)) => return Ok(request),
        other => other.and_then(Result::err),
    };
    GAMES.iter().filter(|game| game.name != name(scene)).find_map(|game| read(game).ok()).ok_or(fault)
}
