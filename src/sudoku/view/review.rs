//! A past game, walked through a move at a time, with the technique behind each. Nothing in it can be changed.

use super::{Action, Mode, State, coach, moves, summary};
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::review::{self, Verdict};
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::step::{self, Step};
use crate::sudoku::engine::{candidates, grade};
use crate::sudoku::rules::{self, Game, Move};
use crate::ui::{self, Icon, Layer, Pick, Rect, Row, Screen, Shape, TOUCH};
use crate::words::{self, Lang, say};

/// How many moves Up and Down go by.
const STRIDE: i32 = 10;
/// Each verdict replays the game, so a longer one is judged only where it is looked at, and has no tally.
const MOST_TALLIED: usize = 3000;

pub struct Review {
    /// One for each move. A digit or a removed note has none until it has been judged.
    verdicts: Vec<Option<Verdict>>,
    /// The move being judged.
    job: Option<(usize, Box<review::Job>)>,
}

pub fn start(game: &Game) -> Review {
    let (mut board, mut verdicts) = (rules::first_board(&game.puzzle), Vec::new());
    for made in &game.moves {
        let before = board;
        rules::apply(&mut board, &game.puzzle, made);
        verdicts.push((!review::claims(made, &before, &board)).then_some(Verdict::Silent));
    }
    Review { verdicts, job: None }
}

fn current(state: &State) -> Option<&Review> {
    if let Mode::Review(review) = &state.view.mode { Some(review) } else { None }
}

/// The move to judge next: the one on show before any other.
pub fn unjudged(state: &State) -> Option<usize> {
    let (review, moves) = (current(state).filter(|_| super::counting::has_coach(state))?, &state.game.moves);
    let tallied = if moves.len() <= MOST_TALLIED { moves.len() } else { 0 };
    let waits = |&index: &usize| review.verdicts[index].is_none();
    state.game.position.checked_sub(1).filter(waits).or_else(|| (0..tallied).find(waits))
}

/// A frame's share of the judging.
pub fn work(state: &mut State) {
    let (Some(index), Mode::Review(review)) = (unjudged(state), &mut state.view.mode) else { return };
    review.job.take_if(|(judged, _)| *judged != index);
    let (_, job) = review.job.get_or_insert_with(|| {
        let mut before = state.game.clone();
        rules::go_to(&mut before, index);
        (index, Box::new(review::start(&before, &state.game.moves[index], state.view.solution)))
    });
    review.verdicts[index] = review::advance(job);
    mark_verdict(state);
}

pub fn seek(state: &mut State, position: u32) {
    rules::go_to(&mut state.game, position as usize);
    if let Some(cell) = last_move(state).and_then(rules::cell_of) {
        moves::select(state, cell);
    }
    state.view.news = None;
    mark_verdict(state);
}

/// Has the coach draw the verdict on the board.
fn mark_verdict(state: &mut State) {
    let of_step = |step: &Step, position| coach::showing(Finding::Sound(position, true), vec![step.clone()]);
    let any_position = Box::new(candidates::blank(&state.game.puzzle.shape));
    state.view.coach = match verdict(state) {
        Some(Verdict::Wrong) => Some(coach::showing(Finding::WrongDigit(state.view.cursor, 0), Vec::new())),
        Some(Verdict::Follows(step, _)) if step.links.is_empty() => Some(of_step(step, any_position)),
        Some(Verdict::Removes(step, position)) => Some(of_step(step, position.clone())),
        _ => None,
    };
}

pub fn step(state: &State, (right, down): (i32, i32)) -> Action {
    Action::Seek((state.game.position as u32).saturating_add_signed(right + STRIDE * down))
}

fn last_move(state: &State) -> Option<&Move> {
    state.game.moves[..state.game.position].last()
}

pub fn verdict(state: &State) -> Option<&Verdict> {
    current(state)?.verdicts[..state.game.position].last()?.as_ref().filter(|&verdict| *verdict != Verdict::Silent)
}

/// The keys of the verdicts that name no technique. They rank above all techniques.
const OTHERS: [&str; 3] = ["sudoku.coach.choice", "sudoku.review.ahead", "sudoku.coach.wrong"];

/// A verdict's place among the techniques and then [`OTHERS`]. A silent one has none.
fn rank(verdict: &Verdict) -> usize {
    match verdict {
        Verdict::Follows(step, first) => first
            .filter(|&it| grade::difficulty(it) > grade::difficulty(step.technique))
            .unwrap_or(step.technique) as usize,
        Verdict::Removes(step, _) => step.technique as usize,
        Verdict::Silent => usize::MAX,
        Verdict::Chosen => step::COUNT,
        Verdict::Ahead(_) => step::COUNT + 1,
        Verdict::Wrong => step::COUNT + 2,
    }
}

fn rank_name(rank: usize, lang: Lang) -> String {
    match step::all().nth(rank) {
        Some((technique, _)) => sentences::name(technique, lang),
        None => say(lang, OTHERS[rank - step::COUNT]),
    }
}

fn what_was_done(state: &State, lang: Lang) -> String {
    let Some(made) = last_move(state) else { return say(lang, "sudoku.review.start") };
    sentences::in_words(&sentences::made(made, lang), "sudoku.cell", lang)
}

fn sentence(state: &State, lang: Lang) -> String {
    let made = summary::sentences(state, lang)
        .filter(|_| state.game.position == 0)
        .unwrap_or_else(|| what_was_done(state, lang));
    let about = |key, technique| words::fill(lang, key, &[("technique", &sentences::name(technique, lang))]);
    let why = |step| sentences::sentence(step, Audience::Window, lang);
    match verdict(state) {
        None | Some(Verdict::Silent) => made,
        Some(Verdict::Follows(step, None) | Verdict::Removes(step, _)) => why(step),
        Some(Verdict::Follows(step, Some(first))) => about("sudoku.review.after", *first) + " " + &why(step),
        Some(Verdict::Ahead(next)) => made + " " + &about("sudoku.review.ahead.detail", *next),
        Some(Verdict::Chosen) => made + " " + &say(lang, "sudoku.review.chosen"),
        Some(Verdict::Wrong) => made + " " + &say(lang, "sudoku.review.wrong"),
    }
}

/// How many moves each kind of verdict has, the highest rank first. A line leads to the next such move.
fn tally(state: &State, lang: Lang) -> Vec<Row<Action>> {
    let complete = unjudged(state).is_none() && state.game.moves.len() <= MOST_TALLIED;
    let Some(review) = current(state).filter(|_| complete) else { return Vec::new() };
    let (mut rows, shown) = (Vec::new(), state.game.position);
    for wanted in (0..step::COUNT + OTHERS.len()).rev() {
        let has_it = |position: &usize| review.verdicts[position - 1].as_ref().map(rank) == Some(wanted);
        let positions: Vec<usize> = (1..=review.verdicts.len()).filter(has_it).collect();
        if let Some(&next) = positions.iter().find(|&&position| position > shown).or(positions.first()) {
            let pick = ui::pick(format!("{}×", positions.len()), positions.contains(&shown), Action::Seek(next as u32));
            let pick = Pick { detail: rank_name(wanted, lang), icon: Some(Icon::Right), ..pick };
            rows.push(Row::Entry(String::new(), pick));
        }
    }
    rows
}

pub fn add_card(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    let (lang, game, wide) = (screen.lang, &state.game, ui::shape(screen) == Shape::Wide);
    let dial =
        ui::Dial { value: game.position as u32, least: 0, most: game.moves.len() as u32, step: 1, set: Action::Seek };
    let button = |key, icon, way| ui::named(lang, key, icon, step(state, (way, 0)));
    let heading = match verdict(state) {
        Some(verdict) => Row::Coach(rank_name(rank(verdict), lang)),
        None => Row::Text(super::result::in_words(state, lang), ui::CAPTION, ui::Ink::Muted, ui::Align::Left),
    };
    let size = if rect.h > 260.0 { 14.0 } else { 12.0 };
    let mut rows = vec![heading, Row::Prose(sentence(state, lang), if wide { 17.0 } else { size }), Row::Spring];
    // The longest sentence is allowed for, so that the tally holds still.
    let mut spare = rect.h - if wide { 360.0 } else { 260.0 };
    if let Some(study) = summary::study_button(state, lang).filter(|_| game.position == 0 && rect.h >= 290.0) {
        rows.insert(2, Row::Buttons(vec![study]));
        spare -= 60.0;
    }
    rows.extend(tally(state, lang).into_iter().take((spare / (TOUCH + 8.0)) as usize));
    rows.push(Row::Slider(say(lang, "sudoku.review.move"), dial));
    rows.push(Row::Buttons(vec![
        ui::only_if(game.position > 0, button("sudoku.coach.back", Icon::StepBack, -1)),
        ui::only_if(rules::can_redo(game), button("sudoku.coach.next", Icon::StepOn, 1)),
    ]));
    if ui::panel_height(&rows, rect.w, screen) > rect.h && game.position == 0 {
        // The summary takes the place of the heading and the slider.
        rows.retain(|row| !matches!(row, Row::Text(..) | Row::Slider(..)));
    } else if ui::panel_height(&rows, rect.w, screen) > rect.h {
        // The heading and the board still give the reason.
        rows[1] = Row::Prose(what_was_done(state, lang), size);
    }
    ui::add_panel(layer, rows, rect, screen);
}
