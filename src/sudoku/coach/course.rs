//! The course: the order of the techniques, and the puzzles and positions that teach each.
//!
//! `assets/sudoku/course.txt` has each technique's name, then puzzles whose hardest step it is, or for a technique of a
//! variant that need it. Each is the seed that deals it, or its cells if dealing hardly ever gives one. The first is its
//! page's example. The ignored test `write_course_puzzles` finds them.

use crate::random;
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::disguise::disguised;
use crate::sudoku::engine::step;
use crate::sudoku::engine::step::Technique::{self, *};
use crate::sudoku::engine::{deal, explain, grade};
use crate::sudoku::grid::{CORE, CORE_CELLS, EMPTY, Rules, each_cell, of_core};
use crate::sudoku::rules::{self, Game, Move, Puzzle};
use crate::sudoku::shape;
use crate::sudoku::shape::variant::{Variant, Variety};

const PUZZLES: &str = include_str!("../../../assets/sudoku/course.txt");
/// How many puzzles each technique has, beside its example.
pub const EXERCISES: usize = 30;

/// The chapters of the other kinds, which come last.
pub const OF_VARIANTS: [Technique; 10] =
    [CageLastCell, CageCombinations, Innies, Outies, RuleOf45, CageDigit, Leftovers, Thermometer, Arrow, Kropki];

/// The techniques in the order in which they are needed: the patterns as the coach tries them, and then the chains.
pub fn order() -> impl Iterator<Item = Technique> {
    explain::PATTERNS.into_iter().chain([XChain, XyChain, Aic, AlsXz, ForcingChain, ForcingNet]).chain(OF_VARIANTS)
}

/// A technique's place in that order. One that has no chapter comes after them all.
pub fn rank(technique: Technique) -> usize {
    order().take_while(|&other| other != technique).count()
}

pub fn has_chapter(technique: Technique) -> bool {
    order().any(|other| other == technique)
}

/// Whether the technique is one of those that every puzzle is mostly made of.
pub fn is_single(technique: Technique) -> bool {
    rank(technique) < explain::SINGLES || technique == CageLastCell
}

/// Whether the technique's exercises place a digit. Any others take notes off.
pub fn places_a_digit(technique: Technique) -> bool {
    is_single(technique) || [Innies, Outies, RuleOf45].contains(&technique)
}

/// What a seed deals for a technique.
pub fn dealt_for(technique: Technique, seed: u64) -> Puzzle {
    deal::deal(variant_for(technique), grade::level_needing(technique), seed)
}

pub(super) fn variant_for(technique: Technique) -> Variant {
    let variety = match technique {
        Leftovers => Variety::Jigsaw,
        Thermometer => Variety::Thermo,
        Arrow => Variety::Arrow,
        Kropki => Variety::Kropki,
        _ if OF_VARIANTS.contains(&technique) => Variety::Killer,
        _ => Variety::Classic,
    };
    Variant { variety, side: CORE }
}

fn stored_line(technique: Technique, index: usize) -> Option<&'static str> {
    PUZZLES.lines().skip_while(|&line| line != step::name(technique)).nth(1 + index)
}

/// The seed of a puzzle, unless its cells are stored.
pub(super) fn stored_seed(technique: Technique, index: usize) -> Option<u64> {
    stored_line(technique, index).filter(|line| line.len() < CORE_CELLS)?.parse().ok()
}

pub fn stored(technique: Technique, index: usize) -> Option<Candidates> {
    if let Some(seed) = stored_seed(technique, index) {
        let puzzle = dealt_for(technique, seed);
        return candidates::of_grid(&puzzle.givens, &puzzle.shape);
    }
    let line = stored_line(technique, index)?;
    let cells = line.as_bytes().first_chunk()?.map(|cell| if cell == b'.' { EMPTY } else { cell - b'0' });
    candidates::of_grid(&of_core(cells), shape::of(Rules::Classic))
}

/// A whole puzzle whose hardest step is the technique.
pub fn puzzle_needing(technique: Technique, seed: u64) -> Option<Puzzle> {
    let chance = random::stream(seed, 0);
    let first = random::below(&chance, EXERCISES as u32) as usize;
    if OF_VARIANTS.contains(&technique) {
        return Some(dealt_for(technique, stored_seed(technique, 1 + first)?));
    }
    let puzzles = (first..first + EXERCISES).filter_map(|nth| stored(technique, 1 + nth % EXERCISES));
    // Of several equal steps the coach takes the first, so a disguise can lead it another way.
    let still_needs = |start: &Candidates| {
        explain::path(start, true).0.iter().map(|step| rank(step.technique)).max() == Some(rank(technique))
    };
    let puzzles = puzzles.map(|it| disguised(&it, &chance)).filter(still_needs);
    let mut puzzles = puzzles.filter_map(|it| grade::solvable(candidates::filled(&it), &it.shape));
    // The grader knows some shortcuts that the coach does not, and may call such a puzzle easier than its chapter.
    let any = puzzles.next()?;
    [any.clone()]
        .into_iter()
        .chain(puzzles)
        .find(|puzzle| puzzle.level >= Some(grade::level_needing(technique)))
        .or(Some(any))
}

/// A position as a game. Its candidates are the notes, unless the technique is one that needs none.
pub fn game(technique: Technique, position: &Candidates) -> Game {
    let mut game =
        rules::new_game(Puzzle { givens: candidates::filled(position), shape: position.shape.clone(), level: None });
    let notes = each_cell(position.open).map(|cell| (cell, candidates::digits_at(position, cell)));
    if !places_a_digit(technique) {
        rules::play(&mut game, Move::SetNotes(notes.collect())).ok();
    }
    game
}
