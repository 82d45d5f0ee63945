//! A collection as a grid of its puzzles, a page at a time.

use super::{Action, Dialog, State, attempt};
use crate::shell::{self, Command, Effect};
use crate::sudoku::coach::names;
use crate::sudoku::engine::grade;
use crate::sudoku::formats::collection::{self, Place};
use crate::sudoku::formats::{key, save};
use crate::sudoku::rules::{self, Game, Puzzle};
use crate::sudoku::shape;
use crate::ui::{self, Icon, Ink, Layer, Pick, Row, Screen};
use crate::words::{self, Lang, say};

pub const PER_PAGE: usize = 20;
/// The strip that names a collection, between the ways to the others.
const PAGER: u32 = 20;

/// The puzzles on show. Rating them takes too long to do in every frame.
pub struct Page {
    first: Place,
    tiles: Vec<Tile>,
}

struct Tile {
    /// `None` if it has no solution.
    puzzle: Option<Puzzle>,
    /// For one that is begun, the share of its cells that are filled, and its clock.
    begun: Option<(f32, u64)>,
}

/// The game of that puzzle that the player left, be it the one being played or one on the shelf.
pub fn half_done(state: &State, place: Place) -> Option<Game> {
    let (playing, (givens, shape)) = (attempt(state), collection::puzzle(&state.shelf, place)?);
    match playing.puzzle.givens == givens && key::write(&givens, &shape) == key::write(&givens, &playing.puzzle.shape) {
        true => rules::in_progress(playing).then(|| playing.clone()),
        false => save::restore(collection::begun(&state.shelf, place)?).ok(),
    }
}

/// Keeps the page in step with the open dialog.
pub fn refresh(state: &mut State) {
    let Some(Dialog::Collection((nth, puzzle))) = shell::own(&state.shell) else { return state.view.page = None };
    let first = (nth, puzzle / PER_PAGE * PER_PAGE);
    let tile = |puzzle| {
        let (givens, shape) = collection::puzzle(&state.shelf, (nth, puzzle))?;
        let blanks = shape::empty_cells(&shape, &givens).count_ones().max(1) as f32;
        let share = |game: &Game| (1.0 - rules::cells_left(game) as f32 / blanks).clamp(0.04, 0.96);
        let begun = half_done(state, (nth, puzzle)).map(|game| (share(&game), game.millis));
        // Twenty puzzles of another shape could take seconds to rate.
        let puzzle = if shape.rules.is_some() {
            grade::solvable(givens, &shape)
        } else {
            Some(Puzzle { givens, shape, level: None })
        };
        Some(Tile { puzzle, begun })
    };
    if state.view.page.as_ref().is_none_or(|page| page.first != first) {
        state.view.page = Some(Page { first, tiles: (first.1..).take(PER_PAGE).map_while(tile).collect() });
    }
}

/// Ticks off the puzzle that was just won, if a collection has it.
pub fn tick_off(state: &mut State) -> Option<Effect> {
    let puzzle = &state.game.puzzle;
    collection::place_of(&state.shelf, puzzle).filter(|&place| !collection::is_done(&state.shelf, place))?;
    state
        .shelf
        .done
        .insert(key::write(&puzzle.givens, &puzzle.shape), (state.game.millis / 1000).try_into().unwrap_or(u32::MAX));
    Some(Effect::Collection)
}

/// A second press on the chosen puzzle starts it.
fn pick(state: &State, tile: &Tile, place: Place, chosen: bool, lang: Lang) -> (Pick<Action>, f32) {
    let level = match &tile.puzzle {
        Some(Puzzle { level: Some(level), .. }) => names::level_name(*level, lang),
        Some(Puzzle { shape, .. }) if shape.rules.is_none() => names::shape_name(shape, lang),
        Some(_) => say(lang, "sudoku.level.unrated"),
        None => say(lang, "sudoku.collection.impossible"),
    };
    let timed = |key, millis| words::fill(lang, key, &[("time", &words::clock(millis))]);
    let (detail, share) = match (collection::seconds_taken(&state.shelf, place), tile.begun) {
        (Some(0), _) => (say(lang, "sudoku.collection.done"), 1.0),
        (Some(seconds), _) => (timed("sudoku.solved-in", 1000 * u64::from(seconds)), 1.0),
        (None, Some((share, millis))) => (timed("sudoku.collection.begun", millis), share),
        (None, None) => (String::new(), 0.0),
    };
    let action = if chosen { Action::Shell(Command::Start) } else { Action::Open(Dialog::Collection(place)) };
    (Pick { detail, ..ui::pick(format!("{} · {level}", place.1 + 1), chosen, action) }, share)
}

pub fn sheet(state: &State, chosen @ (nth, puzzle): Place, screen: Screen) -> Layer<Action> {
    let (lang, shelf, count) = (screen.lang, &state.shelf, state.shelf.collections.len().max(1));
    let (title, all) = shelf.collections.get(nth).map_or(("", 0), |shown| (&shown.name, shown.puzzles.len()));
    let title =
        if title.is_empty() { format!("{} {}", say(lang, "sudoku.collection"), nth + 1) } else { title.to_owned() };
    let done = (0..all).filter(|&puzzle| collection::is_done(shelf, (nth, puzzle))).count();
    let tally = [("done", &*words::number(lang, done as i64)), ("all", &*words::number(lang, all as i64))];
    let tally = words::fill(lang, "sudoku.collection.tally", &tally);
    let (value, most) = ((puzzle / PER_PAGE + 1) as u32, all.div_ceil(PER_PAGE) as u32);
    let dial = ui::Dial { value, least: 1, most, step: 1, set: Action::Turn };
    let heading = if most > 1 {
        Row::Stepper(say(lang, "sudoku.collection.page"), tally, dial)
    } else {
        ui::body(tally, Ink::Muted)
    };
    let mut rows = vec![Row::Own(ui::TOUCH, PAGER), heading];
    let shown = state.view.page.iter().flat_map(|page| (page.first.1..).map(|puzzle| (nth, puzzle)).zip(&page.tiles));
    let tiles = Vec::from_iter(shown.map(|(place, tile)| pick(state, tile, place, place == chosen, lang)));
    rows.extend(ui::tile_rows(&tiles, tiles.len(), screen));
    let remove = ui::named(lang, "sudoku.collection.remove", Icon::Close, Action::RemoveCollection(nth));
    rows.push(Row::Buttons(vec![remove]));

    let share = tiles.get(puzzle % PER_PAGE).map_or(0.0, |tile| tile.1);
    let key = if share > 0.0 && share < 1.0 { "continue" } else { "start" };
    let again = Row::Text(say(lang, "records.again.about"), ui::CAPTION, Ink::Muted, ui::Align::Left);
    rows.extend((share == 1.0).then_some(again));
    let foot = vec![Row::Buttons(vec![ui::named_primary(lang, key, Icon::Play, Action::Shell(Command::Start))])];
    let mut layer =
        ui::tiled_sheet(say(lang, "sudoku.collections"), (rows, foot), Action::Shell(Command::Close), screen);
    let turn = |key, icon, to: usize| {
        let first = Dialog::Collection(collection::first_undone(shelf, to % count));
        ui::only_if(count > 1, ui::named(lang, key, icon, Action::Open(first)))
    };
    let before = turn("sudoku.collection.before", Icon::Left, nth + count - 1);
    let after = turn("sudoku.collection.after", Icon::Right, nth + 1);
    ui::fill_strip(&mut layer, PAGER, |rect| ui::pager(before, title, after, rect));
    layer
}
