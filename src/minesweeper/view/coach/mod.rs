//! The coach: which proof to give, and how much of it. `card` says it and `marks` shows it.

mod card;
mod marks;

pub use card::{add_card, draw_picture, height, spoken};
pub use marks::{Mark, draw as draw_mark, draw_chance, draw_hint, draw_marks, odds_colours, overlay};

use crate::minesweeper::odds::{self, Odds};
use crate::minesweeper::phrases::{self, Telling};
use crate::minesweeper::player;
use crate::minesweeper::position::Position;
use crate::minesweeper::proof::{self, Findings, Proof, Rule};
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::minesweeper::study::{self, Study};
use crate::minesweeper::view::motion;
use crate::ui::Screen;
use crate::words::Lang;

/// The first number of the coach's own pictures among the widgets.
pub const FIRST_PICTURE: u32 = 100;
/// How many proofs "Another" goes round.
const MOST_OFFERED: usize = 12;
/// On a large board, short proofs are sought within so many rows and columns.
const REACH: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Look,
    Reason,
    Move,
}

#[derive(Default)]
pub struct Coach {
    pub on: bool,
    /// The odds overlay, which can stay on without the card.
    pub odds: bool,
    stage: Stage,
    /// The first is the one on show.
    offers: Vec<Proof>,
    chances: Option<Odds>,
    /// The tiles and switches that the offers and chances were worked out for.
    studied: (Vec<Tile>, bool, bool),
    study: Option<Study>,
    /// What is still to be worked out for them, the next first. Until then the old offers and chances stay on show.
    tasks: &'static [Task],
    /// Whether the next offer is to be brought into view.
    pub leading: bool,
    /// When the marks of the reason, and those of the move, began to fade in.
    since: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
enum Task {
    Chances,
    Offers,
}

/// The card's own actions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// H: turns the coach on, then goes to the next stage.
    More,
    Another,
    Odds,
}

/// A safe cell and its proof.
#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
    proof: Proof,
}

/// Called after every change to the game or to `on`. Returns whether the player is being told something new.
pub fn refresh(coach: &mut Coach, game: &Game) -> bool {
    let (tiles, was_on, had_odds) = &coach.studied;
    let moved = *tiles != game.tiles;
    let (reopened, wants_odds) = (coach.on && !was_on, coach.odds && !had_odds);
    coach.studied = (game.tiles.clone(), coach.on, coach.odds);
    let is_news = game.status == Status::Playing && (coach.on || coach.odds) && (moved || reopened || wants_odds);
    if is_news && study::is_large(game.size) && !reopened && !wants_odds && coach.chances.is_some() {
        coach.tasks = &[Task::Chances, Task::Offers];
        return true;
    }
    let moved = moved || is_news && is_working(coach);
    if moved {
        (coach.chances, coach.offers, coach.tasks) = (None, Vec::new(), &[]);
    }
    if is_news {
        if coach.odds || study::is_large(game.size) {
            carry_out(coach, Task::Chances, game);
        }
        if moved || reopened {
            carry_out(coach, Task::Offers, game);
        }
    }
    is_news
}

pub fn is_working(coach: &Coach) -> bool {
    !coach.tasks.is_empty()
}

/// Does a frame's share of what a move on a large board has left to do.
pub fn work(coach: &mut Coach, game: &Game) {
    match coach.tasks.split_off_first() {
        Some(&task) if game.status == Status::Playing => carry_out(coach, task, game),
        // An undo may yet bring these tiles back.
        Some(_) => coach.studied.0.clear(),
        None => {}
    }
}

fn carry_out(coach: &mut Coach, task: Task, game: &Game) {
    let study = coach.study.get_or_insert_with(|| study::start(game.size));
    study::follow(study, game);
    match task {
        Task::Chances => coach.chances = study::odds(study),
        Task::Offers => {
            coach.offers = if coach.on { offers(game, study, &mut coach.chances) } else { Vec::new() };
            let is_guess = matches!(coach.offers.first(), Some(Proof { rule: Rule::Guess(..), .. }));
            coach.stage = if is_guess { Stage::Move } else { Stage::Look };
        }
    }
}

/// Fades the marks in. If the move has just been `added` to its reason, the reason's marks stay as they are.
pub fn appear(coach: &mut Coach, added: bool, now: f64) {
    coach.since = Some((coach.since.filter(|_| added && coach.stage == Stage::Move).map_or(now, |since| since.0), now));
}

pub fn is_appearing(coach: &Coach, screen: Screen) -> bool {
    coach.since.is_some_and(|since| screen.now < since.1 + f64::from(motion::COACH))
}

/// The chance of a mine that the overlay shows on a cell.
pub fn chance(coach: &Coach, game: &Game, cell: Cell) -> Option<f64> {
    let odds = coach.chances.as_ref().filter(|_| coach.odds && rules::can_open(game, cell) && !rules::is_over(game))?;
    Some(odds.mine[rules::index(game.size, cell)])
}

fn chances<'a>(kept: &'a mut Option<Odds>, study: &Study) -> Option<&'a Odds> {
    if kept.is_none() {
        *kept = study::odds(study);
    }
    kept.as_ref()
}

/// The short proofs. On a large board they are those around `near`, or failing that around the nearest safe cell.
fn findings(seen: &Position, near: Cell, safe_cells: impl FnOnce() -> Vec<Cell>) -> Findings {
    if study::is_large(seen.size) {
        let found = proof::within(seen, near, REACH);
        if found.proofs.iter().any(|proof| !proof.mines) {
            return found;
        } else if let Some(safe) = safe_cells().into_iter().min_by_key(|&cell| proof::distance(cell, near)) {
            return proof::within(seen, safe, REACH);
        }
    }
    proof::short(seen, near)
}

fn is_flagged(game: &Game, cell: Cell) -> bool {
    rules::tile(game, cell) == Tile::Flag
}

fn is_wrong_flag(proof: &Proof, game: &Game) -> bool {
    !proof.mines && !matches!(proof.rule, Rule::Guess(..)) && is_flagged(game, proof.cells[0])
}

/// Wrong flags, then the way to a safe cell, then other safe cells; failing all those, a guess.
fn offers(game: &Game, study: &Study, kept: &mut Option<Odds>) -> Vec<Proof> {
    let (seen, near) = (&study.seen, game.moves.last().map_or((0, 0), |last| last.cell));
    let found = findings(seen, near, || chances(kept, study).map_or(Vec::new(), |odds| proof::safe_cells(seen, odds)));
    let safe = || found.proofs.iter().filter(|proof| !proof.mines);
    let mut offers = Vec::new();
    for proof in safe() {
        offer(&mut offers, proof, |cell| is_flagged(game, cell));
    }
    let doubtful = game.tiles.iter().zip(&found.known).any(|(&tile, &known)| tile == Tile::Flag && !known);
    if offers.is_empty()
        && doubtful
        && let Some(odds) = chances(kept, study)
    {
        let mut wrong = proof::safe_cells(seen, odds);
        wrong.retain(|&cell| is_flagged(game, cell));
        offers = proof::longer(seen, &found.known, wrong, near);
    }
    let mut long = Vec::new();
    // With fewer than two short proofs, "Another" needs the long ones too.
    if safe().all(|proof| Some(&proof.cells) == safe().next().map(|first| &first.cells))
        && let Some(odds) = chances(kept, study)
    {
        long = proof::longer(seen, &found.known, proof::safe_cells(seen, odds), near);
        if long.is_empty() && safe().next().is_none() {
            let guess = |cell| proof::bare(Rule::Guess(odds.mine[rules::index(game.size, cell)], odds.exact), cell);
            return Vec::from_iter(player::best(seen, odds).map(guess));
        }
    }
    let mut ways = safe().chain(&long).peekable();
    for proof in ways.peek().map(|&goal| groundwork(goal, &found.proofs, game)).into_iter().chain(ways) {
        offer(&mut offers, proof, |cell| !is_flagged(game, cell));
    }
    offers.iter_mut().for_each(|proof| proof::credit(proof, &found.proofs));
    offers
}

/// Adds a proof, cut down to the wanted cells, unless it has nothing new to say.
fn offer(offers: &mut Vec<Proof>, proof: &Proof, wanted: impl Fn(Cell) -> bool) {
    let cells: Vec<Cell> = proof.cells.iter().copied().filter(|&cell| wanted(cell)).collect();
    let is_new = |cell| offers.iter().all(|earlier| !earlier.cells.contains(cell));
    if offers.len() < MOST_OFFERED && cells.iter().any(is_new) {
        offers.push(Proof { cells, ..proof.clone() });
    }
}

/// The first step towards `goal`: the proof of an unflagged mine that it relies on, or else itself. A player who uses
/// no flags is spared the mines that one number shows.
fn groundwork<'a>(mut goal: &'a Proof, proofs: &'a [Proof], game: &Game) -> &'a Proof {
    while !matches!(goal.rule, Rule::Total(_))
        && let Some(step) = proofs.iter().find(|step| {
            (game.flags > 0 || step.rule != Rule::Crowded)
                && step.mines
                && step.cells.iter().any(|&cell| goal.known.contains(&cell) && !is_flagged(game, cell))
        })
    {
        goal = step;
    }
    goal
}

/// Returns the moves to play.
pub fn answer(coach: &mut Coach, ask: Ask, game: &Game) -> Vec<(Act, Cell)> {
    while is_working(coach) {
        work(coach, game);
    }
    match (ask, coach.offers.first()) {
        (Ask::Odds, _) => coach.odds = !coach.odds,
        (Ask::More, _) if !coach.on => coach.on = true,
        (_, None) => {}
        (Ask::Another, _) => coach.offers.rotate_left(1),
        (_, Some(proof)) if coach.stage == Stage::Move => {
            let acts: &[Act] = match is_flagged(game, proof.cells[0]) {
                _ if proof.mines => &[Act::Flag],
                _ if is_wrong_flag(proof, game) => &[Act::Unmark],
                true => &[Act::Unmark, Act::Open],
                false => &[Act::Open],
            };
            return proof.cells.iter().flat_map(|&cell| acts.iter().map(move |&act| (act, cell))).collect();
        }
        _ => coach.stage = if coach.stage == Stage::Look { Stage::Reason } else { Stage::Move },
    }
    Vec::new()
}

/// The cell that should be brought into view. Until the move is told, it is a number where there is one.
pub fn focus(coach: &Coach) -> Option<Cell> {
    let proof = coach.offers.first()?;
    Some(proof.numbers.first().filter(|_| coach.stage < Stage::Move).map_or(proof.cells[0], |number| number.0))
}

/// The safe cell with the simplest proof; of equals, the nearest.
pub fn safe_hint(seen: &Position, near: Cell) -> Option<Hint> {
    let safe = || odds::of(seen, odds::WINDOW_BUDGET).map_or(Vec::new(), |odds| proof::safe_cells(seen, &odds));
    let found = findings(seen, near, safe);
    let short = found.proofs.iter().find(|proof| !proof.mines).cloned();
    let mut proof = short.or_else(|| proof::longer(seen, &found.known, safe(), near).into_iter().next())?;
    let cell = proof.cells.iter().copied().min_by_key(|&cell| proof::distance(cell, near))?;
    proof.cells = vec![cell];
    proof::credit(&mut proof, &found.proofs);
    Some(Hint { cell, proof })
}

/// The proof as one marked sentence. See [`phrases::worded`] for `spoken`.
pub fn sentence(hint: &Hint, spoken: Option<bool>, lang: Lang) -> String {
    phrases::worded(&hint.proof, Telling::Whole, spoken, lang)
}
