//! The course's chapters and their exercises, which are cut from real deals and judged by the exact odds.

use super::proof::{self, Proof, Rule};
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::odds::known::{self, Known, MINE};
use crate::minesweeper::engine::odds::{self, Odds};
use crate::minesweeper::engine::position;
use crate::minesweeper::engine::turns::{self, Play, Turn};
use crate::minesweeper::rules::{self, Act, Board, Cell, Game, Size, Status, Tile};
use crate::minesweeper::topology;
use crate::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Chapter {
    Counting,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reductions,
    Holes,
    Corners,
    WhatIf,
    Total,
    Guessing,
}

/// In order, each with its name in saves and among the words.
pub const CHAPTERS: [(Chapter, &str); 11] = [
    (Chapter::Counting, "counting"),
    (Chapter::OneOne, "1-1"),
    (Chapter::OneTwo, "1-2"),
    (Chapter::OneTwoOne, "1-2-1"),
    (Chapter::OneTwoTwoOne, "1-2-2-1"),
    (Chapter::Reductions, "reductions"),
    (Chapter::Holes, "holes"),
    (Chapter::Corners, "corners"),
    (Chapter::WhatIf, "what-if"),
    (Chapter::Total, "total"),
    (Chapter::Guessing, "guessing"),
];

const BOARD: Size = rules::sized(9, 9, 16);
/// A guess is right if its chance of a mine is within this of the least.
const NEARLY: f64 = 0.015;

pub struct Problem {
    pub chapter: Chapter,
    pub game: Game,
    /// Every use of the chapter's reasoning on the board: never none.
    pub uses: Vec<Proof>,
    pub odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// By the use with that number.
    Right(usize),
    /// It is certain, but for another reason.
    Beside,
    /// The cell has this chance of a mine.
    Wrong(f64),
}

pub fn chapter_of(proof: &Proof, size: Size) -> Chapter {
    match (proof.rule, proof.pattern) {
        (Rule::Crowded | Rule::Full, _) => Chapter::Counting,
        (_, Some(_)) if !proof.known.is_empty() => Chapter::Reductions,
        (_, Some(name)) => CHAPTERS.iter().find(|known| known.1 == name).map_or(Chapter::OneOne, |known| known.0),
        (Rule::Pair { tight, .. }, _) if size.topology.hex => [Chapter::OneOne, Chapter::OneTwo][usize::from(tight)],
        (Rule::Pair { tight: false, .. }, _) if is_behind_a_gap(proof, size) => Chapter::Holes,
        (Rule::Pair { .. }, _) => Chapter::Corners,
        (Rule::Chain { .. } | Rule::Several, _) => Chapter::WhatIf,
        (Rule::Total(_) | Rule::Counted, _) => Chapter::Total,
        (Rule::Guess(..), _) => Chapter::Guessing,
    }
}

/// Whether the first number stands in a gap in the wall, straight in front of the second: the shared cells are its sides.
fn is_behind_a_gap(proof: &Proof, size: Size) -> bool {
    let is_beside = |cell: Cell| topology::distance(size, proof.numbers[0].0, cell) == 4;
    matches!(proof.shared[..], [a, b] if is_beside(a) && is_beside(b)) && is_beside(proof.numbers[1].0)
}

/// The first position that calls for the chapter's reasoning, in a series of deals that the number picks.
pub fn exercise(chapter: Chapter, number: u32) -> Problem {
    let series = (chapter as u64 + 1) << 32 | u64::from(number);
    let mut seeds = (1..).map(|nth| random::nth_seed(series, nth));
    let mut play = turns::for_size(BOARD);
    seeds.find_map(|seed| cut_from(chapter, seed, &mut play)).expect("every chapter's positions turn up in deals")
}

fn cut_from(chapter: Chapter, seed: u64, play: &mut Play) -> Option<Problem> {
    let first = rules::cell_at(BOARD, (seed % rules::area(BOARD) as u64) as usize);
    let board = deal::board(BOARD, Deal::Opening, first, seed);
    if chapter == Chapter::Counting {
        let mut game = rules::game_on(&board);
        rules::play(&mut game, Act::Open, first);
        return pose(chapter, Game { moves: Vec::new(), ..game });
    }
    let wanted = match chapter {
        Chapter::WhatIf | Chapter::Total => Turn::Odds,
        Chapter::Guessing => Turn::Stuck,
        _ => Turn::Pairs,
    };
    turns::start(play, &board, first);
    loop {
        let (before, turn) = (turns::known(play, &board).clone(), turns::take(play, &board, true));
        let problem = (turn == wanted && may_hold(chapter, &before)).then(|| pose(chapter, game_at(&before, &board)));
        if matches!(problem, Some(Some(_))) || matches!(turn, Turn::Won | Turn::Stuck) {
            return problem.flatten();
        }
    }
}

/// A quick test for the rarest chapters: whether a 2 with no known mine is on the border.
fn may_hold(chapter: Chapter, known: &Known) -> bool {
    let is_bare_two = |spot: &&known::Spot| (spot.state, spot.mines, spot.room) == (2, 0, 3);
    let twos = || known.spots.iter().filter(is_bare_two).count();
    !matches!(chapter, Chapter::OneTwoOne | Chapter::OneTwoTwoOne)
        || twos() > usize::from(chapter == Chapter::OneTwoTwoOne)
}

/// The position as a game, with a flag on every mine that is proved so far.
fn game_at(known: &Known, board: &Board) -> Game {
    let tile = |cell| match known.spots[known::place(board.size, cell)].state {
        0..=8 => Tile::Open,
        MINE => Tile::Flag,
        _ => Tile::Hidden,
    };
    with_tiles(board, rules::cells(board.size).map(tile).collect())
}

/// A game in progress that no moves have led to.
pub fn with_tiles(board: &Board, tiles: Vec<Tile>) -> Game {
    let [safe_opened, flags] = [Tile::Open, Tile::Flag].map(|kind| tiles.iter().filter(|&&tile| tile == kind).count());
    Game { tiles, safe_opened, flags, status: Status::Playing, ..rules::game_on(board) }
}

fn pose(chapter: Chapter, game: Game) -> Option<Problem> {
    let (seen, middle) = (position::seen(&game), (BOARD.width / 2, BOARD.height / 2));
    let (found, odds) = (proof::short(&seen, middle), odds::of(&seen, odds::WINDOW_BUDGET)?);
    let mut uses = match chapter {
        Chapter::Guessing => guesses(&game, &odds),
        Chapter::WhatIf | Chapter::Total => {
            let flagged = Vec::from_iter(game.tiles.iter().map(|&tile| tile == Tile::Flag));
            proof::longer(&seen, &flagged, proof::safe_cells(&seen, &odds), middle)
        }
        _ => found.proofs.clone(),
    };
    uses.iter_mut().for_each(|proof| proof.cells.retain(|&cell| rules::can_open(&game, cell)));
    let is_in_view =
        |proof: &Proof| chapter == Chapter::Counting || proof.known.iter().all(|&mine| !rules::can_open(&game, mine));
    let is_followable = |proof: &Proof| match proof.rule {
        Rule::Total(left) => (1..=4).contains(&left),
        Rule::Chain { .. } => proof.numbers.len() <= 4,
        rule => !matches!(rule, Rule::Several | Rule::Counted),
    };
    uses.retain(|it| !it.cells.is_empty() && chapter_of(it, BOARD) == chapter && is_in_view(it) && is_followable(it));
    uses.iter_mut().for_each(|proof| proof::credit(proof, &found.proofs));
    // A position with only a few cells open or hidden gives its answer away.
    let hidden = rules::area(BOARD) - game.safe_opened - game.flags;
    (!uses.is_empty() && game.safe_opened >= 12 && hidden >= 6).then_some(Problem { chapter, game, uses, odds })
}

/// The safest cells, where they are few and beside a number, and clearly safer than most.
fn guesses(game: &Game, odds: &Odds) -> Vec<Proof> {
    let chance = |cell| odds.mine[rules::index(game.size, cell)];
    let mut cells = Vec::from_iter(rules::cells(game.size).filter(|&cell| rules::can_open(game, cell)));
    let (hidden, least) = (cells.len(), cells.iter().map(|&cell| chance(cell)).fold(1.0, f64::min));
    let is_close = cells.iter().any(|&cell| (least + NEARLY..least + 4.0 * NEARLY).contains(&chance(cell)));
    cells.retain(|&cell| chance(cell) < least + NEARLY && !is_close);
    let is_clear = 4 * cells.len() <= hidden;
    cells.into_iter().filter(|_| is_clear).map(|cell| proof::bare(Rule::Guess(chance(cell), true), cell)).collect()
}

/// Judges the claim that a cell is a mine, or that it is the one to open.
pub fn judge(Problem { chapter, game, uses, odds }: &Problem, cell: Cell, is_mine: bool) -> Verdict {
    let chance = odds.mine[rules::index(game.size, cell)];
    let is_certain = chance == f64::from(u8::from(is_mine));
    let settles = |proof: &Proof| proof.mines == is_mine && proof.cells.contains(&cell);
    // A pattern settles more cells around its numbers than the one step that is told.
    let touches = |proof: &Proof| {
        let mut around = proof.numbers.iter().flat_map(|number| rules::neighbours(game.size, number.0));
        is_certain && (*chapter >= Chapter::WhatIf || around.any(|near| near == cell))
    };
    match uses.iter().position(settles).or_else(|| uses.iter().position(touches)) {
        Some(nth) => Verdict::Right(nth),
        None if is_certain => Verdict::Beside,
        None => Verdict::Wrong(chance),
    }
}
