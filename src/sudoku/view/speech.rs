//! What a screen reader is told: all that the board shows, and no mistake that it hides.

use super::{Mode, News, State, coach, is_lesson, is_won, layout, mistakes, moves, panel};
use crate::shell;
use crate::sudoku::coach::sentences;
use crate::sudoku::engine::step::{self, Mark};
use crate::sudoku::grid::{
    Cell, Digits, EMPTY, Kind, Unit, cell_text, each_cell, has_cell, has_digit, missing_from, unit_through,
};
use crate::sudoku::rules::{self, Move};
use crate::ui::{self, Screen, Speech};
use crate::words::{self, Lang};

fn say(lang: Lang, key: &str, value: &str) -> String {
    words::fill(lang, &format!("sudoku.say.{key}"), &[("it", value)])
}

fn joined(mut parts: Vec<String>, between: &str) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(between)
}

pub fn speech(state: &State, screen: Screen) -> Speech {
    let (view, lang) = (&state.view, screen.lang);
    let page = layout::layout(state, screen);
    let Speech { mut focus, news } = ui::speech(&page, &state.shell.interaction, screen);
    if shell::has_dialog(&state.shell) || view.dealing.is_some() {
        return Speech { focus, news };
    }
    if focus.is_empty() && page.board {
        focus = cursor(state, screen);
    }
    let mut parts = vec![last_event(state, screen), news, pattern(state, lang)];
    if let Mode::Typing(typing) = &view.mode {
        parts.push(super::typing::sentence(typing, screen));
    }
    if is_won(state) && !is_lesson(state) {
        let time = words::fill(lang, "sudoku.solved-in", &[("time", &words::clock(state.game.millis))]);
        parts = vec![words::say(lang, "won"), format!("{time}."), panel::result(state, lang)];
    }
    let mut news = sentences::in_words(&joined(parts, " "), "sudoku.say.cell", lang);
    // Only a change is read out, and the same key may be pressed twice.
    news.extend((view.news.is_some() && view.news_parity).then_some('\u{a0}'));
    Speech { focus: sentences::in_words(&focus, "sudoku.say.cell", lang), news }
}

/// Nothing, if there are no digits.
fn say_digits(key: &str, digits: Digits, lang: Lang) -> String {
    let list = sentences::digit_list(digits, lang);
    if digits == 0 { list } else { words::count(lang, key, digits.count_ones().into(), &[("it", &list)]) }
}

fn digit_in(state: &State, cell: Cell, lang: Lang) -> String {
    match state.game.board.digits[cell] {
        EMPTY => say(lang, "empty", ""),
        digit => digit.to_string(),
    }
}

fn cursor(state: &State, screen: Screen) -> String {
    let (game, view, lang, cell) = (&state.game, &state.view, screen.lang, state.view.cursor);
    let (digit, notes, colour) = (digit_in(state, cell, lang), game.board.notes[cell], game.board.colours[cell]);
    let mut parts = vec![match game.board.digits[cell] {
        EMPTY => digit,
        _ => say(lang, if rules::is_given(game, cell) { "given" } else { "entered" }, &digit),
    }];
    parts.push(say_digits("sudoku.say.notes", notes, lang));
    if has_cell(mistakes(state, screen), cell) {
        let clashes = rules::clashes(&game.board.digits, game.puzzle.rules, cell);
        parts.push(say(lang, if clashes { "clash" } else { "wrong" }, ""));
    }
    parts.extend((colour != 0).then(|| say(lang, "colour", &colour.to_string())));
    parts.push(cell_text(cell));
    parts.extend((view.selection != 0).then(|| say(lang, "selected", &(view.selection.count_ones() + 1).to_string())));
    joined(parts, ", ")
}

fn last_event(state: &State, screen: Screen) -> String {
    let (game, view, lang) = (&state.game, &state.view, screen.lang);
    match view.news {
        None => String::new(),
        Some(News::Refused) => {
            view.refused.and_then(|(refusal, _)| sentences::refusal(refusal, lang)).unwrap_or_default()
        }
        Some(News::Noting) => say(lang, if view.noting { "notes-on" } else { "notes-off" }, ""),
        Some(News::Picked) => say(lang, "picked", &view.lit.to_string()),
        Some(News::Unit(kind)) => read_unit(state, kind, lang),
        Some(News::Undone(undone)) => say(lang, "undone", &sentences::made(undone, lang)),
        Some(News::Made(Move::Note(cell, digit))) => {
            say(lang, if has_digit(game.board.notes[cell], digit) { "noted" } else { "unnoted" }, &digit.to_string())
        }
        Some(News::Made(made @ Move::Place(cell, _))) => {
            let mut parts = vec![sentences::made(made, lang)];
            let marked = has_cell(mistakes(state, screen), cell);
            match panel::shown_conflict(state, screen) {
                Some(conflict) if has_cell(conflict.cells, cell) || rules::cells_left(game) == 0 => {
                    parts.push(sentences::conflict(&conflict, sentences::Audience::Window, lang));
                }
                _ => parts.extend(marked.then(|| say(lang, "not-right", ""))),
            }
            let (full, left) = (moves::finished_units(state, cell, screen), rules::cells_left(game));
            parts.extend(full.iter().map(|unit| say(lang, "full", &unit_name(unit, lang))));
            let tells_left = !full.is_empty() && left > 0;
            parts.extend(tells_left.then(|| words::count(lang, "sudoku.say.left", left as i64, &[])));
            joined(parts, " ")
        }
        Some(News::Made(made)) => sentences::made(made, lang),
    }
}

fn unit_name(unit: &Unit, lang: Lang) -> String {
    format!("{} {}", words::nth(lang, "sudoku.say.units", unit.kind as usize), unit.number)
}

fn read_unit(state: &State, kind: Kind, lang: Lang) -> String {
    let rules = state.game.puzzle.rules;
    let Some(unit) = unit_through(rules, kind, state.view.cursor) else { return sentences::goal(rules, lang) };
    let cells = each_cell(unit.cells).map(|cell| digit_in(state, cell, lang)).collect();
    let missing = missing_from(&state.game.board.digits, unit.cells);
    let held = format!("{}: {}.", unit_name(&unit, lang), joined(cells, ", "));
    joined(vec![held, say_digits("sudoku.say.lacks", missing, lang)], " ")
}

/// The coach's marks on the board, which its sentence only points at.
fn pattern(state: &State, lang: Lang) -> String {
    let explaining = state.view.coach.as_ref().filter(|coach| coach.stage == coach::Stage::Why);
    let Some(step) = explaining.and_then(coach::step).filter(|step| !step.eliminate.is_empty()) else {
        return String::new();
    };
    let named = |key, marks: &[Mark]| {
        let mark = |&(cell, digit): &Mark| format!("{digit} {}", say(lang, "in", &cell_text(cell)));
        if marks.is_empty() { String::new() } else { say(lang, key, &joined(marks.iter().map(mark).collect(), "; ")) }
    };
    // A chain is better heard link by link.
    let marks = if step::is_chain(step) { &[][..] } else { &step.marks };
    joined(vec![named("marked", marks), named("goes", &step.eliminate)], " ")
}
