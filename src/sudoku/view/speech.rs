//! What a screen reader is told: all that the board shows, and no mistake that it hides.

use super::{Mode, News, State, coach, is_lesson, is_won, layout, mistakes, moves, palette, panel, summary};
use crate::shell;
use crate::sudoku::coach::lists;
use crate::sudoku::coach::{marks, names, parts, sentences};
use crate::sudoku::engine::step::{self, Mark, Technique};
use crate::sudoku::grid::{
    Cell, Digits, EMPTY, Kind, Unit, cell_text, has_cell, has_digit, in_reading_order, missing_from,
};
use crate::sudoku::rules::{self, Move};
use crate::sudoku::shape::{self, unit_through};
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
        parts = vec![words::say(lang, "won"), format!("{time}."), super::result::in_words(state, lang) + "."];
        parts.extend(summary::sentences(state, lang).map(|told| words::spans(&told).map(|(piece, _)| piece).collect()));
    }
    let mut news = sentences::in_words(&joined(parts, " "), "sudoku.say.cell", lang);
    // Only a change is read out, and the same key may be pressed twice.
    news.extend((view.news.is_some() && view.news_parity).then_some('\u{a0}'));
    Speech { focus: sentences::in_words(&focus, "sudoku.say.cell", lang), news }
}

/// Nothing, if there are no digits.
fn say_digits(key: &str, digits: Digits, lang: Lang) -> String {
    let list = lists::digit_list(digits, lang);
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
    let (digit, board) = (digit_in(state, cell, lang), &game.board);
    let mut parts = vec![match game.board.digits[cell] {
        EMPTY => digit,
        _ => say(lang, if rules::is_given(game, cell) { "given" } else { "entered" }, &digit),
    }];
    let styles = [
        ("sudoku.say.notes", &board.notes),
        ("sudoku.say.corner", &board.corner),
        ("sudoku.say.centre", &board.centre),
    ];
    parts.extend(styles.map(|(key, notes)| say_digits(key, notes.at[cell], lang)));
    if has_cell(mistakes(state, screen), cell) {
        let clashes = has_cell(rules::clashing(game), cell);
        parts.push(say(lang, if clashes { "clash" } else { "wrong" }, ""));
    }
    let shown = 1 | board.notes.at[cell] | board.corner.at[cell] | board.centre.at[cell];
    for (note, colour) in (0..).zip(board.colours[cell]).filter(|&(note, colour)| colour != 0 && has_digit(shown, note))
    {
        parts.push(format!("{} {}", palette::target_name(note, lang), palette::colour_name(colour, lang)));
    }
    parts.push(cell_text(cell));
    parts.extend(surroundings(state, lang));
    parts.extend((view.selection != 0).then(|| say(lang, "selected", &(view.selection.count_ones() + 1).to_string())));
    joined(parts, ", ")
}

/// What the grid shows of the cursor's cell beside its row, column and box.
fn surroundings(state: &State, lang: Lang) -> Vec<String> {
    let (shape, cell) = (&state.game.puzzle.shape, state.view.cursor);
    let units =
        shape::units(shape).iter().filter(|unit| unit.kind as u8 > Kind::Box as u8 && has_cell(unit.cells, cell));
    let mut said = Vec::from_iter(units.map(|unit| unit_name(unit, lang)));
    let allowed = Some(shape::allowed(shape, cell)).filter(|&allowed| allowed != shape.digits);
    said.extend(allowed.map(|digits| say(lang, "allowed", &lists::digit_list(digits, lang))));
    said.extend(shape::cage_at(shape, cell).map(|cage| say(lang, "cage", &lists::cell_list(cage.cells, lang))));
    said.extend(
        shape.plan.clues.iter().filter(|clue| clue.cells.contains(&cell)).map(|clue| marks::spoken(clue, lang)),
    );
    said.extend(panel::sums(state, lang).map(|(_, sentence)| sentence));
    said
}

fn last_event(state: &State, screen: Screen) -> String {
    let (game, view, lang) = (&state.game, &state.view, screen.lang);
    match view.news.clone() {
        None | Some(News::Judged) => String::new(),
        Some(News::Refused) => {
            view.refused.and_then(|(refusal, _)| sentences::refusal(refusal, lang)).unwrap_or_default()
        }
        Some(News::Noting) if view.noting => words::nth(lang, "sudoku.say.notes-on", view.style as usize),
        Some(News::Noting) => say(lang, "notes-off", ""),
        Some(News::Palette) => match view.palette {
            Some(note) => say(lang, "palette", &palette::target_name(note, lang)),
            None => say(lang, "palette-off", ""),
        },
        Some(News::Pairs) => {
            let pairs = shape::each_in_order(&game.puzzle.shape)
                .filter(|&cell| view.pairs && rules::candidates(&game.board, cell).count_ones() == 2);
            let pairs = joined(pairs.map(cell_text).collect(), "; ");
            say(lang, if pairs.is_empty() { "no-pairs" } else { "pairs" }, &pairs)
        }
        Some(News::Picked) if view.lit == EMPTY => String::new(),
        Some(News::Picked) => say(lang, "picked", &view.lit.to_string()),
        Some(News::Unit(kind)) => read_unit(state, kind, lang),
        Some(News::Undone(undone)) => say(lang, "undone", &sentences::made(&undone, lang)),
        Some(News::Made(Move::Note(cell, digit))) => {
            say(lang, if has_digit(game.board.notes.at[cell], digit) { "noted" } else { "unnoted" }, &digit.to_string())
        }
        Some(News::Made(made @ Move::Place(cell, _))) => {
            let mut parts = vec![sentences::made(&made, lang)];
            let marked = has_cell(mistakes(state, screen), cell);
            match panel::shown_conflict(state, screen) {
                Some(conflict) if has_cell(conflict.cells, cell) || rules::cells_left(game) == 0 => {
                    parts.push(sentences::conflict(&conflict, sentences::Audience::Window, lang));
                }
                _ => {
                    let breach = panel::shown_breach(state, screen).filter(|&it| has_cell(shape::cells_of(it), cell));
                    parts.extend(
                        breach
                            .map(|it| sentences::breach(it, &game.puzzle.shape, lang))
                            .or(marked.then(|| say(lang, "not-right", ""))),
                    );
                }
            }
            let (full, left) = (moves::finished_units(state, cell, screen), rules::cells_left(game));
            parts.extend(full.iter().map(|unit| say(lang, "full", &unit_name(unit, lang))));
            let tells_left = !full.is_empty() && left > 0;
            parts.extend(tells_left.then(|| words::count(lang, "sudoku.say.left", left as i64, &[])));
            joined(parts, " ")
        }
        Some(News::Made(made)) => sentences::made(&made, lang),
    }
}

fn unit_name(unit: &Unit, lang: Lang) -> String {
    format!("{} {}", words::nth(lang, "sudoku.say.units", unit.kind as usize), unit.number)
}

fn read_unit(state: &State, kind: Kind, lang: Lang) -> String {
    let shape = &state.game.puzzle.shape;
    let Some(unit) = unit_through(shape, kind, state.view.cursor) else {
        return names::goal(shape, lang);
    };
    let cells = in_reading_order(unit.cells).map(|cell| digit_in(state, cell, lang)).collect();
    let missing = missing_from(&state.game.board.digits, unit.cells) & shape.digits;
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
    let mut said = match step.technique {
        Technique::AlsXz => {
            parts::sets(step).into_iter().zip(["set-a", "set-b"]).map(|(set, key)| named(key, set)).collect()
        }
        // A chain is better heard link by link.
        _ if step::is_chain(step) => Vec::new(),
        _ => vec![named("marked", &step.marks)],
    };
    said.push(named("goes", &step.eliminate));
    joined(said, " ")
}
