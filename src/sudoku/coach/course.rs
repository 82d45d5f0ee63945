//! Positions for learning each technique.
//!
//! `assets/sudoku/practice.txt` has one a line: the technique's name, then 81 words. A word is a filled cell's digit, or
//! a dot and an open cell's candidates. The ignored test `write_practice_positions` makes it from our own deals.

use crate::codec::text::name_of;
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::grid::{EMPTY, Rules};
use crate::sudoku::rules::{self, Game, Move, Puzzle};

const POSITIONS: &str = include_str!("../../../assets/sudoku/practice.txt");

fn lines(technique: Technique) -> impl Iterator<Item = &'static str> {
    POSITIONS.lines().filter_map(move |line| line.strip_prefix(name_of(&TECHNIQUES, technique))?.strip_prefix(' '))
}

pub fn count(technique: Technique) -> usize {
    lines(technique).count()
}

/// The position as a game, with its candidates as the notes.
pub fn position(technique: Technique, index: usize) -> Option<Game> {
    let (mut givens, mut notes) = ([EMPTY; 81], [0; 81]);
    for (cell, word) in lines(technique).nth(index)?.split(' ').enumerate() {
        match word.as_bytes() {
            [b'.', digits @ ..] => notes[cell] = digits.iter().fold(0, |all, digit| all | 1 << (digit - b'0')),
            digit => givens[cell] = digit[0] - b'0',
        }
    }
    let mut game = rules::new_game(Puzzle { givens, rules: Rules::Classic, level: None });
    rules::play(&mut game, Move::SetNotes(notes)).ok()?;
    Some(game)
}
