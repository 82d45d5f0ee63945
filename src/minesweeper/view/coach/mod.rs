//! The coach: how much of a proof it has given. `offers` picks the proofs, `card` says them and `marks` shows them.

mod card;
mod marks;
mod offers;

pub use card::{PANEL, STRIP, TIGHT_STRIP, add_card, draw_excerpt, draw_picture, spoken};
pub use marks::{
    Mark, draw as draw_mark, draw_chance, draw_hint, draw_marks, draw_odds, extent, odds_colours, overlay,
};
pub use offers::{proof_of_safety, safe_hint};

use crate::minesweeper::GAME;
use crate::minesweeper::coach::course;
use crate::minesweeper::coach::proof::{Proof, Rule};
use crate::minesweeper::engine::odds::Odds;
use crate::minesweeper::engine::study::{self, Study};
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::minesweeper::view::{Action, motion};
use crate::shell::Command;
use crate::ui::Screen;

/// The first number of the coach's own pictures among the widgets.
pub const FIRST_PICTURE: u32 = 100;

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
    /// Whether the mines are unknown to the program too, so that no cell can be opened.
    pub is_blind: bool,
    stage: Stage,
    /// The first is the one on show.
    offers: Vec<Proof>,
    chances: Option<Odds>,
    /// The tiles and switches that the offers and chances were worked out for.
    studied: (Vec<Tile>, bool, bool),
    study: Option<Study>,
    /// What is still to be worked out for them, the next first. Until then the old offers and chances stay on show.
    tasks: &'static [Task],
    /// Whether the board is to glide to the next offer, once it is worked out.
    pub glide_pending: bool,
    /// When the marks of the reason, and those of the move, began to fade in.
    since: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
enum Task {
    /// Takes in the moves, which the other tasks rely on.
    Follow,
    Border,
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

/// Returns whether the player is being told something new.
fn refresh(coach: &mut Coach, game: &Game) -> bool {
    let (tiles, was_on, had_odds) = &coach.studied;
    let moved = *tiles != game.tiles;
    let (reopened, wants_odds) = (coach.on && !was_on, coach.odds && !had_odds);
    coach.studied = (game.tiles.clone(), coach.on, coach.odds);
    let is_news = game.status == Status::Playing && (coach.on || coach.odds) && (moved || reopened || wants_odds);
    if is_news && study::is_large(game.size) && !reopened && !wants_odds && coach.chances.is_some() {
        coach.tasks = &[Task::Follow, Task::Border, Task::Chances, Task::Offers];
        return true;
    }
    let moved = moved || is_news && is_working(coach);
    if moved {
        (coach.chances, coach.offers, coach.tasks) = (None, Vec::new(), &[]);
    }
    if is_news {
        carry_out(coach, Task::Follow, game);
        if coach.odds || study::is_large(game.size) {
            carry_out(coach, Task::Chances, game);
        }
        if moved || reopened {
            carry_out(coach, Task::Offers, game);
        }
    }
    is_news
}

/// Call it after every change to the game or to the coach's switches.
pub fn inform(coach: &mut Coach, game: &Game, screen: Screen) {
    if !rules::is_over(game) && refresh(coach, game) {
        coach.since = Some((screen.now, screen.now));
    }
}

/// Fades the marks in. A move that is added to the `same_proof` leaves the marks of its reason as they are.
pub fn fade_in(coach: &mut Coach, same_proof: bool, screen: Screen) {
    let reason_since = coach.since.filter(|_| same_proof && coach.stage == Stage::Move).map(|since| since.0);
    coach.since = Some((reason_since.unwrap_or(screen.now), screen.now));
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
    match task {
        Task::Follow => study::follow(study, game),
        Task::Border => drop(study::prepare(study)),
        Task::Chances => coach.chances = study::finish(study),
        Task::Offers => {
            coach.offers = if coach.on { offers::list(game, study, &mut coach.chances) } else { Vec::new() };
            coach.stage = first_stage(&coach.offers);
        }
    }
}

/// A guess has no place to look at and no reason to find.
fn first_stage(offers: &[Proof]) -> Stage {
    if matches!(offers.first(), Some(Proof { rule: Rule::Guess(..), .. })) { Stage::Move } else { Stage::Look }
}

pub fn is_appearing(coach: &Coach, screen: Screen) -> bool {
    coach.since.is_some_and(|since| screen.now < since.1 + f64::from(motion::COACH))
}

/// The chance of a mine that the overlay shows on a cell.
pub fn chance(coach: &Coach, game: &Game, cell: Cell) -> Option<f64> {
    let odds = coach.chances.as_ref().filter(|_| coach.odds && rules::can_open(game, cell) && !rules::is_over(game))?;
    Some(odds.mine[rules::index(game.size, cell)])
}

fn is_flagged(game: &Game, cell: Cell) -> bool {
    rules::tile(game, cell) == Tile::Flag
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
        (_, Some(proof)) if coach.stage == Stage::Move && coach.is_blind && !proof.mines => coach.offers.rotate_left(1),
        (_, Some(proof)) if coach.stage == Stage::Move => {
            let acts: &[Act] = match marks::verdict(proof, game) {
                Mark::Mine => &[Act::Flag],
                Mark::WrongFlag => &[Act::Unmark],
                _ if is_flagged(game, proof.cells[0]) => &[Act::Unmark, Act::Open],
                _ => &[Act::Open],
            };
            return proof.cells.iter().flat_map(|&cell| acts.iter().map(move |&act| (act, cell))).collect();
        }
        _ => coach.stage = if coach.stage == Stage::Look { Stage::Reason } else { Stage::Move },
    }
    Vec::new()
}

/// The cell that a screen reader is pointed to. Until the move is told, it is a number where there is one.
pub fn focus(coach: &Coach) -> Option<Cell> {
    let proof = coach.offers.first()?;
    Some(proof.numbers.first().filter(|_| coach.stage < Stage::Move).map_or(proof.cells[0], |number| number.0))
}

/// The proof that the card speaks of.
pub fn offer(coach: &Coach) -> Option<&Proof> {
    coach.offers.first().filter(|_| coach.on)
}

/// Opens the page of the chapter that teaches the proof on offer.
pub fn page(coach: &Coach, game: &Game) -> Option<Action> {
    Some(Action::Shell(Command::Learn(GAME, Some(course::chapter_of(offer(coach)?, game.size) as usize))))
}

/// A coach that offers only these proofs, until the board changes.
pub fn teaching(offers: Vec<Proof>, game: &Game) -> Coach {
    Coach {
        on: true,
        stage: first_stage(&offers),
        offers,
        studied: (game.tiles.clone(), true, false),
        ..Coach::default()
    }
}
