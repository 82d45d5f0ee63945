//! Judging a finished game's moves by what could be seen when each was made.

use crate::minesweeper::engine::position;
use crate::minesweeper::engine::study::{self, Study};
use crate::minesweeper::rules::{self, Act, Game, Move, Opened, Status, Tile};

/// How many moves that need no odds are judged at a time.
const MOST_AT_ONCE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// It opened nothing: a mark, or a wasted click.
    Idle,
    /// Nothing was open yet.
    First,
    /// All that it opened was provably safe.
    Sound,
    /// Nothing was certain. The figure is its chance of a mine.
    Forced(f64),
    /// It had this chance of a mine, while another cell was provably safe.
    Needless(f64),
    /// The position was too large to be sure either way.
    Unknown,
}

/// Verdicts are worked out a few at a time, since each may need the odds.
pub struct Job {
    pub verdicts: Vec<Verdict>,
    /// The game before the next move to judge.
    game: Game,
    study: Study,
    /// A cell once proved safe stays so, which spares most moves a calculation.
    proved: Vec<bool>,
}

/// The game as it stood after its first `count` moves.
pub fn after(game: &Game, count: usize) -> Game {
    let mut earlier = Game { board: game.board.clone(), flags_hold: game.flags_hold, ..rules::new_game(game.size) };
    game.moves.iter().take(count).for_each(|&made| drop(replay(&mut earlier, made)));
    earlier
}

fn replay(game: &mut Game, made: Move) -> Vec<Opened> {
    game.clock_ms = made.at_ms;
    rules::play(game, made.act, made.cell)
}

/// For each cell, how many moves came before the one that opened it.
pub fn opened_after(game: &Game) -> Vec<u32> {
    let (mut earlier, mut counts) = (after(game, 0), vec![u32::MAX; rules::area(game.size)]);
    for (count, &made) in game.moves.iter().enumerate() {
        replay(&mut earlier, made).iter().for_each(|open| counts[rules::index(game.size, open.cell)] = count as u32);
    }
    counts
}

/// The same as [`after`], without playing every move again.
pub fn rewound(game: &Game, opened_after: &[u32], count: usize) -> Game {
    let clock_ms = game.moves[..count].last().map_or(0, |last| last.at_ms);
    if count == game.moves.len() {
        return Game { clock_ms, ..game.clone() };
    }
    let mut earlier = Game { moves: game.moves[..count].to_vec(), clock_ms, ..after(game, 0) };
    for made in &earlier.moves {
        earlier.tiles[rules::index(game.size, made.cell)] = match made.act {
            Act::Flag => Tile::Flag,
            Act::Question => Tile::Question,
            Act::Unmark => Tile::Hidden,
            Act::Open | Act::Chord => continue,
        };
    }
    let (tiles, mut index) = (&mut earlier.tiles[..], 0);
    while index < tiles.len() {
        let open = opened_after[index] < count as u32;
        tiles[index] = if open { Tile::Open } else { tiles[index] };
        earlier.safe_opened += open as usize;
        earlier.flags += matches!(tiles[index], Tile::Flag) as usize;
        index += 1;
    }
    Game { status: if earlier.safe_opened > 0 { Status::Playing } else { Status::Ready }, ..earlier }
}

/// A job that judges the moves from number `first` on.
pub fn start(game: &Game, first: usize) -> Job {
    let (game, mut study) = (after(game, first), study::start(game.size));
    study::follow(&mut study, &game);
    Job { verdicts: Vec::new(), proved: vec![false; rules::area(game.size)], game, study }
}

pub fn is_done(job: &Job, game: &Game) -> bool {
    job.game.moves.len() == game.moves.len()
}

/// Judges moves until one has needed the odds, or a good many have not. On a large board the odds take two calls.
pub fn advance(job: &mut Job, game: &Game) {
    for &made in game.moves.iter().skip(job.game.moves.len()).take(MOST_AT_ONCE) {
        let targets = match made.act {
            Act::Open if rules::can_open(&job.game, made.cell) => vec![made.cell],
            Act::Chord => rules::chord_targets(&job.game, made.cell),
            _ => Vec::new(),
        };
        let plain = targets.iter().all(|&cell| study::is_plainly_safe(&job.study, cell));
        let targets: Vec<usize> = targets.into_iter().map(|cell| rules::index(game.size, cell)).collect();
        let known = match job.game.status {
            _ if targets.is_empty() => Some(Verdict::Idle),
            Status::Ready => Some(Verdict::First),
            _ => (plain || targets.iter().all(|&index| job.proved[index])).then_some(Verdict::Sound),
        };
        if known.is_none() && study::is_large(game.size) && study::prepare(&mut job.study) {
            return;
        }
        let verdict = known.unwrap_or_else(|| weigh(job, &targets));
        job.verdicts.push(verdict);
        for open in replay(&mut job.game, made) {
            study::learn(&mut job.study, &job.game, open.cell);
        }
        if known.is_none() {
            return;
        }
    }
}

fn weigh(job: &mut Job, targets: &[usize]) -> Verdict {
    let Some(odds) = study::finish(&mut job.study) else { return Verdict::Unknown };
    let seen = job.study.seen.cells.iter().zip(&odds.mine);
    job.proved = seen.map(|(&cell, &mine)| cell == position::HIDDEN && mine == 0.0).collect();
    let risk = targets.iter().map(|&index| odds.mine[index]).fold(0.0, f64::max);
    match (risk > 0.0, job.proved.contains(&true)) {
        (false, _) => Verdict::Sound,
        _ if !odds.exact => Verdict::Unknown,
        (true, true) => Verdict::Needless(risk),
        (true, false) => Verdict::Forced(risk),
    }
}
