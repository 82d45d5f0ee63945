//! Judging a finished game's moves by what could be seen when each was made.

use super::rules::{self, Act, Game, Move, Status};
use super::{odds, position};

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
    game: Game,
    /// A cell once proved safe stays so, which spares most moves a calculation.
    proved: Vec<bool>,
}

/// The game as it stood after its first `count` moves.
pub fn after(game: &Game, count: usize) -> Game {
    let mut earlier = Game { board: game.board.clone(), ..rules::new_game(game.size) };
    game.moves.iter().take(count).for_each(|&made| replay(&mut earlier, made));
    earlier
}

fn replay(game: &mut Game, made: Move) {
    game.clock_ms = made.at_ms;
    rules::play(game, made.act, made.cell);
}

/// A job that judges the moves from number `first` on.
pub fn start(game: &Game, first: usize) -> Job {
    Job { verdicts: Vec::new(), game: after(game, first), proved: vec![false; rules::area(game.size)] }
}

pub fn is_done(job: &Job, game: &Game) -> bool {
    job.game.moves.len() == game.moves.len()
}

/// Judges moves until one has needed the odds.
pub fn advance(job: &mut Job, game: &Game) {
    while let Some(&made) = game.moves.get(job.game.moves.len()) {
        let targets = match made.act {
            Act::Open if rules::can_open(&job.game, made.cell) => vec![made.cell],
            Act::Chord => rules::chord_targets(&job.game, made.cell),
            _ => Vec::new(),
        };
        let targets: Vec<usize> = targets.into_iter().map(|cell| rules::index(game.size, cell)).collect();
        let known = match job.game.status {
            _ if targets.is_empty() => Some(Verdict::Idle),
            Status::Ready => Some(Verdict::First),
            _ => targets.iter().all(|&index| job.proved[index]).then_some(Verdict::Sound),
        };
        let verdict = known.unwrap_or_else(|| weigh(job, &targets));
        job.verdicts.push(verdict);
        replay(&mut job.game, made);
        if known.is_none() {
            return;
        }
    }
}

fn weigh(job: &mut Job, targets: &[usize]) -> Verdict {
    let seen = position::seen(&job.game);
    let Some(odds) = odds::of(&seen, odds::WINDOW_BUDGET) else { return Verdict::Unknown };
    job.proved =
        seen.cells.iter().zip(&odds.mine).map(|(&cell, &mine)| cell == position::HIDDEN && mine == 0.0).collect();
    let risk = targets.iter().map(|&index| odds.mine[index]).fold(0.0, f64::max);
    match (risk > 0.0, job.proved.contains(&true)) {
        (false, _) => Verdict::Sound,
        _ if !odds.exact => Verdict::Unknown,
        (true, true) => Verdict::Needless(risk),
        (true, false) => Verdict::Forced(risk),
    }
}
