//! The scenes, and the verbs that they share by name.

use super::menu;
use crate::codec::bits::Bits;
use crate::codec::json;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::shell::{
    self, AppDialog, Command, Dialog, Effect, Help, Origin, Outcome, Standing, Summary, Tag, Viewpoint,
};
use crate::sound::Sound;
use crate::storage::games::{self, Game, Id};
use crate::storage::store::{self, Slot, Store};
use crate::storage::{courses, mazes, records, slots};
use crate::ui::{self, Accent, Canvas, Event, Input, Interaction, Parcel, Screen, Speech};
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
#[allow(clippy::large_enum_variant, reason = "there is one at a time, for a frame")]
pub enum Setup {
    Minesweeper(minesweeper::Setup),
    Pacman(pacman::Setup),
    Sudoku(sudoku::Setup),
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

/// The same for any scene, the menu included.
macro_rules! any {
    ($scene:expr, $state:pat, $module:ident => $body:expr) => {
        each!(Scene, $scene, $state, $module => $body, Scene::Menu($state) => {
            #[allow(unused_imports)]
            use menu as $module;
            $body
        })
    };
}

// What every scene has

pub fn tag(scene: &Scene) -> &Tag {
    any!(scene, state, this => &state.shell.tag)
}

pub fn tag_mut(scene: &mut Scene) -> &mut Tag {
    any!(scene, state, this => &mut state.shell.tag)
}

pub fn origin(scene: &Scene) -> Origin {
    tag(scene).origin
}

pub fn standing(scene: &Scene) -> Standing {
    any!(scene, state, this => (this::VERBS.standing)(state))
}

pub fn interaction(scene: &Scene) -> &Interaction {
    any!(scene, state, this => &state.shell.interaction)
}

pub fn interaction_mut(scene: &mut Scene) -> &mut Interaction {
    any!(scene, state, this => &mut state.shell.interaction)
}

pub fn take_up_grades(scene: &mut Scene, store: &mut Store) {
    any!(scene, state, this => state.shell.grades = courses::load(store));
}

/// How many dialogs are open.
pub fn depth(scene: &Scene) -> usize {
    any!(scene, state, this => shell::depth(&state.shell))
}

pub fn is_in_course(scene: &Scene) -> bool {
    any!(scene, state, this => shell::is_in_course(&state.shell))
}

/// The dialog on top, if it is one of the app's.
pub fn app_dialog(scene: &Scene) -> Option<AppDialog> {
    any!(scene, state, this => if let Some(Dialog::App(kind)) = shell::top(&state.shell) { Some(kind) } else { None })
}

pub fn begin_frame(scene: &mut Scene, input: &Input) -> Vec<Effect> {
    any!(scene, state, this => shell::begin_frame(&this::VERBS, state, input))
}

pub fn on_event(scene: &mut Scene, event: &Event, input: &Input) -> Vec<Effect> {
    any!(scene, state, this => shell::on_event(&this::VERBS, state, event, input))
}

pub fn end_frame(scene: &mut Scene, input: &Input) -> Vec<Effect> {
    any!(scene, state, this => shell::end_frame(&this::VERBS, state, input))
}

/// Gives the scene's shell a command, just as one of its own buttons would.
pub fn command(scene: &mut Scene, command: Command, input: &Input) -> Vec<Effect> {
    let mut effects = Vec::new();
    any!(scene, state, this => shell::attempt(&this::VERBS, state, (this::VERBS.command)(command), input, &mut effects));
    effects
}

pub fn mark_help(scene: &mut Scene, help: Help) {
    any!(scene, state, this => shell::mark_help(&this::VERBS, state, help, &mut Vec::new()));
}

pub fn accent(scene: &Scene) -> Accent {
    any!(scene, _, this => this::ACCENT)
}

pub fn draw(scene: &Scene, canvas: &mut Canvas) {
    any!(scene, state, this => this::draw(state, canvas));
}

/// Whether a job is under way that each update takes a slice further.
pub fn is_working(scene: &Scene) -> bool {
    each!(Scene, scene, state, this => this::is_working(state), Scene::Menu(_) => false)
}

/// Whether the player can only wait for that job.
pub fn is_dealing(scene: &Scene) -> bool {
    match scene {
        Scene::Minesweeper(state) => minesweeper::is_dealing(state),
        Scene::Sudoku(state) => sudoku::is_dealing(state),
        Scene::Menu(_) | Scene::Pacman(_) => false,
    }
}

/// The seconds until it needs another frame, if no input comes first.
pub fn wake(scene: &Scene, screen: Screen) -> f32 {
    if ui::page_moves(interaction(scene), screen) { 0.0 } else { any!(scene, state, this => this::wake(state, screen)) }
}

pub fn speech(scene: &Scene, screen: Screen) -> Speech {
    any!(scene, state, this => this::speech(state, screen))
}

// Making a game

pub fn game_of(setup: &Setup) -> &'static Game {
    each!(Setup, setup, _, game => games::with_id(ID))
}

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> Scene {
    each!(Setup, setup, setup, game => ThisScene(Box::new(game::start(setup, seed, screen))))
}

/// Whether its board is the player's own, which could not be dealt again.
pub fn is_brought(setup: &Setup) -> bool {
    each!(Setup, setup, setup, game => game::is_brought(setup))
}

pub fn first_setup(game: &Game) -> Setup {
    each!(game, game => ThisSetup(Default::default()))
}

pub fn daily(game: &Game, day: Day) -> Setup {
    each!(game, game => ThisSetup(game::daily(day)))
}

/// The game that the scene's open dialog describes, or else another like its own.
pub fn next_setup(scene: &Scene) -> Option<Result<Setup, Fault>> {
    each!(Scene, scene, state, game => Some(game::next_setup(state).map(ThisSetup)), Scene::Menu(_) => None)
}

pub fn lesson(game: &Game) -> Scene {
    each!(game, game => ThisScene(Box::new(game::lesson())))
}

/// This and the next two take the game's `Saved`, as JSON.
pub fn resume(game: &Game, saved: &str) -> Result<Scene, Fault> {
    each!(game, game => game::resume(&json::parse(saved)?).map(Box::new).map(ThisScene))
}

pub fn review(game: &Game, saved: &str) -> Result<Scene, Fault> {
    each!(game, game => game::review(&json::parse(saved)?).map(Box::new).map(ThisScene))
}

pub fn once_more(game: &Game, saved: &str) -> Result<Setup, Fault> {
    each!(game, game => game::once_more(&json::parse(saved)?).map(ThisSetup))
}

/// The game in that slot, as the player left it.
pub fn load(store: &mut Store, game: &Game, slot: Slot, screen: Screen) -> Option<Scene> {
    let (tag, viewpoint) = slots::load_label(store, game, slot)?;
    each!(game, game => {
        let mut state = store::load(store, slot, if tag.origin == Origin::Past { game::review } else { game::resume })?;
        state.shell.tag = tag;
        game::look_from(&mut state, &viewpoint, screen);
        Some(ThisScene(Box::new(state)))
    })
}

// What only a game has

pub fn game(scene: &Scene) -> Option<&'static Game> {
    each!(Scene, scene, _, game => Some(games::with_id(ID)), Scene::Menu(_) => None)
}

/// The scene's name in commands and links. The menu has none.
pub fn name(scene: &Scene) -> &'static str {
    game(scene).map_or("", |game| game.name)
}

pub fn slot(scene: &Scene) -> Option<Slot> {
    slots::slot_of(game(scene)?, tag(scene))
}

pub fn is_work(scene: &Scene) -> bool {
    shell::is_work(tag(scene), standing(scene))
}

/// The game's `Saved`, as JSON.
pub fn saved(scene: &Scene) -> Option<String> {
    // A large minefield is saved after every move, and has a quicker way to the same text.
    if let Scene::Minesweeper(state) = scene {
        return Some(minesweeper::saved_text(state));
    }
    each!(Scene, scene, state, game => game::saved(state).map(|saved| saved.serialize_json()), Scene::Menu(_) => None)
}

/// What the scene's slot should hold.
pub fn slot_text(scene: &Scene) -> Option<String> {
    let viewpoint = each!(Scene, scene, state, game => game::viewpoint(state), Scene::Menu(_) => Viewpoint::default());
    Some(slots::text(tag(scene), &viewpoint, saved(scene)?))
}

/// The identity of its board, once that has been dealt.
pub fn board(scene: &Scene) -> Option<u32> {
    each!(Scene, scene, state, game => game::board(&game::saved(state)?), Scene::Menu(_) => None)
}

/// Its level in the records.
pub fn level(scene: &Scene) -> String {
    each!(Scene, scene, state, game => game::level(state).to_string(), Scene::Menu(_) => String::new())
}

/// How the game stands for the records, once the player has begun it.
pub fn outcome(scene: &Scene) -> Option<Outcome> {
    let counts = standing(scene).begun && shell::counts(origin(scene));
    each!(Scene, scene, state, game => counts.then(|| game::outcome(state)).flatten(), Scene::Menu(_) => None)
}

/// A game's lines on the menu, whether or not it was ever played.
pub fn summary(game: &Game, scene: Option<&Scene>, lang: Lang) -> Summary {
    each!(game, game => game::summary(if let Some(ThisScene(state)) = scene { Some(state) } else { None }, lang))
}

/// The game on screen, as text for another player or program.
pub fn export(scene: &Scene) -> Option<Parcel> {
    each!(Scene, scene, state, game => game::export(state), Scene::Menu(_) => None)
}

pub fn share(scene: &Scene) -> Option<Bits> {
    each!(Scene, scene, state, game => game::share(state), Scene::Menu(_) => None)
}

/// Whether two scenes hold the same game, whatever their views.
#[cfg(test)]
pub fn same_game(a: &Scene, b: &Scene) -> bool {
    each!(Scene, a, a, game => matches!(b, ThisScene(b) if game::same_game(a, b)), Scene::Menu(_) => false)
}

// What only one game has

/// Whether Pac-Man is on the move, in play or in a replay.
pub fn is_steered(scene: &Scene) -> bool {
    matches!(scene, Scene::Pacman(state) if crate::shell::clock_runs(&state.shell, standing(scene)))
}

/// The sound that loops just now.
pub fn ambience(scene: &Scene) -> Option<Sound> {
    if let Scene::Pacman(state) = scene { pacman::ambience(state) } else { None }
}

/// Brings the game back, if an exercise, an editor or a studied position is shown in its place.
pub fn end_aside(scene: &mut Scene) {
    match scene {
        Scene::Minesweeper(state) => minesweeper::end_aside(state),
        Scene::Pacman(state) => pacman::end_aside(state),
        Scene::Sudoku(state) => sudoku::end_aside(state),
        Scene::Menu(_) => {}
    }
}

pub fn merge_collection(scene: &mut Scene, store: &mut Store) {
    match scene {
        Scene::Pacman(state) => mazes::with_list(store, |list| pacman::update_mazes(state, list)),
        Scene::Sudoku(state) => records::with_shelf(store, |shelf| sudoku::update_shelf(state, shelf)),
        _ => {}
    }
}

/// Keeps a half-done puzzle with its collection, and says whether it has one. Replacing it then loses nothing.
pub fn shelve(scene: &Scene, store: &mut Store) -> bool {
    matches!(scene, Scene::Sudoku(state) if records::with_shelf(store, |shelf| sudoku::shelve(state, shelf)))
}
