//! Sudoku's own dialogs, and its buttons in the pause dialog.

use super::geometry::{has_colour_key, is_compact};
use super::{Action, Choices, Dialog, PREVIEW, State, coach, is_playable, keypad, preview, print};
use crate::shell::{self, Command};
use crate::sudoku::coach::{course, sentences};
use crate::sudoku::engine::grade;
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::formats::collection::{self, Place};
use crate::sudoku::formats::text::{LEVELS, RULES, name_of};
use crate::sudoku::grid::Rules;
use crate::sudoku::rules::EXAMPLE;
use crate::ui::{self, Align, Icon, Ink, Layer, Pick, Row, Screen, Shape};
use crate::words::{self, say};

/// The strip that names a collection, between the ways to the others.
const PAGER: u32 = 20;

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(choices) => new_game(state, choices, screen),
        Dialog::Collection(place) => collection(state, place, screen),
        Dialog::Learn => techniques(screen),
        Dialog::Technique(technique) => method(state, technique, screen),
        Dialog::Print => print::sheet(state, screen),
    }
}

/// On a small screen, some of the tools are here too.
pub fn pause_buttons(state: &State, screen: Screen) -> Vec<ui::Button<Action>> {
    let (lang, dealt, standing) = (screen.lang, state.view.dealing.is_none(), super::standing(state));
    let named = |enabled, key, icon, action| ui::only_if(enabled, ui::named(lang, key, icon, action));
    let mut buttons = vec![
        named(standing.begun && !standing.over, "restart", Icon::Restart, Action::Shell(Command::Replay)),
        named(dealt, "sudoku.print", Icon::Save, Action::Open(Dialog::Print)),
        named(dealt, "sudoku.learn", Icon::Bulb, Action::Open(Dialog::Learn)),
    ];
    if state.shell.tag.brought && is_playable(state) {
        buttons.push(named(true, "sudoku.typing.edit", Icon::Pencil, Action::EditClues));
    }
    if is_compact(screen) && is_playable(state) {
        buttons.extend([
            named(true, "sudoku.fill", Icon::Wand, Action::FillNotes),
            keypad::button(state, Action::Redo, lang),
        ]);
    }
    buttons
        .extend((!has_colour_key(screen) && is_playable(state)).then(|| keypad::button(state, Action::Colour, lang)));
    buttons
}

fn collection(state: &State, place @ (nth, puzzle): Place, screen: Screen) -> Layer<Action> {
    let (lang, stored, count) = (screen.lang, &state.shelf, state.shelf.collections.len().max(1));
    let (title, all) = stored.collections.get(nth).map_or(("", 0), |shown| (&shown.name, shown.puzzles.len()));
    let title =
        if title.is_empty() { format!("{} {}", say(lang, "sudoku.collection"), nth + 1) } else { title.to_owned() };
    let done = (0..all).filter(|&puzzle| collection::is_done(stored, (nth, puzzle))).count();
    let tally = [("done", &*words::number(lang, done as i64)), ("all", &*words::number(lang, all as i64))];
    let solved = collection::is_done(stored, place);
    let remark = say(lang, if solved { "sudoku.collection.done" } else { "sudoku.collection.undone" });
    let name = match preview::shown(state) {
        Some(shown) => sentences::full_name(&shown.game.puzzle, lang),
        None => say(lang, "sudoku.collection.impossible"),
    };
    let dial = ui::Dial { value: puzzle as u32 + 1, least: 1, most: all.max(1) as u32, step: 1, set: Action::Turn };
    let mut rows = vec![
        Row::Own(ui::TOUCH, PAGER),
        ui::body(words::fill(lang, "sudoku.collection.tally", &tally), Ink::Muted),
        Row::Progress(done as f32 / all.max(1) as f32),
        Row::Stepper(say(lang, "sudoku.puzzle"), remark, dial),
        Row::Text(name, ui::LABEL, Ink::Text, Align::Centre),
        Row::Own((screen.h - 480.0).clamp(120.0, 260.0), PREVIEW),
    ];
    if solved {
        rows.push(Row::Text(say(lang, "records.again.about"), ui::CAPTION, Ink::Muted, Align::Centre));
    }
    rows.push(Row::Buttons(vec![ui::named(
        lang,
        "sudoku.collection.remove",
        Icon::Close,
        Action::RemoveCollection(nth),
    )]));
    let mut layer = shell::new_game_sheet("sudoku.collections", rows, Action::Shell, screen);
    let turn = |key, icon, to: usize| {
        let first = Dialog::Collection(collection::first_undone(stored, to % count));
        ui::only_if(count > 1, ui::named(lang, key, icon, Action::Open(first)))
    };
    let (before, after) = (
        turn("sudoku.collection.before", Icon::Left, nth + count - 1),
        turn("sudoku.collection.after", Icon::Right, nth + 1),
    );
    ui::fill_strip(&mut layer, PAGER, |rect| ui::pager(before, title, after, rect));
    layer
}

fn new_game(state: &State, choices: Choices, screen: Screen) -> Layer<Action> {
    let (lang, example) = (screen.lang, choices.example);
    let mut own = vec![ui::named(lang, "sudoku.typing", Icon::Pencil, Action::Type)];
    if let Some(latest) = state.shelf.collections.len().checked_sub(1) {
        let playing = collection::place_of(&state.shelf, &super::attempt(state).puzzle.givens);
        let next = Action::Open(Dialog::Collection(collection::first_undone(
            &state.shelf,
            playing.map_or(latest, |place| place.0),
        )));
        own.push(ui::named(lang, "sudoku.collections", Icon::Folder, next));
    }
    let pick = |name, chosen, then| ui::pick(name, chosen, Action::Open(Dialog::New(then)));
    let card = |key: &str, pick| Pick { detail: say(lang, &format!("sudoku.{key}.detail")), ..pick };
    let mut puzzles = Vec::from(LEVELS.map(|(level, key)| {
        let then = Choices { level, example: false, ..choices };
        card(key, pick(sentences::level_name(level, lang), then == choices, then))
    }));
    puzzles.push(card("example", pick(say(lang, "sudoku.example"), example, Choices { example: true, ..choices })));

    let in_force = if example { EXAMPLE.rules } else { choices.rules };
    let segment = |(rules, _)| {
        // The example has no solution with boxes, so asking for them gives it up.
        let then = Choices { rules, example: example && rules != Rules::Classic, ..choices };
        pick(sentences::rules_name(rules, lang), rules == in_force, then)
    };
    let about = if example { say(lang, "sudoku.example.about") } else { sentences::goal(in_force, lang) };
    let mut rows = vec![
        Row::Section(say(lang, "sudoku.puzzle")),
        Row::Choices(puzzles),
        Row::Section(say(lang, "sudoku.rules")),
        Row::Segments(RULES.map(segment).into()),
        Row::Text(about, ui::regular(14.0), Ink::Muted, Align::Left),
        Row::Buttons(own),
    ];
    if ui::shape(screen) == Shape::Short {
        // Without its labels, every choice is in view on a phone held sideways.
        rows.retain(|row| !matches!(row, Row::Section(_)));
    }
    shell::new_game_sheet("new-game", rows, Action::Shell, screen)
}

fn techniques(screen: Screen) -> Layer<Action> {
    let mut rows = vec![ui::body(say(screen.lang, "sudoku.learn.sees"), Ink::Muted)];
    for (level, _) in LEVELS {
        let needed = TECHNIQUES.iter().map(|entry| entry.0).filter(|&it| grade::level_needing(it) == level);
        let button = |it| ui::button(sentences::name(it, screen.lang), None, Action::Open(Dialog::Technique(it)));
        rows.push(Row::Section(sentences::level_name(level, screen.lang)));
        rows.extend(ui::button_rows(&Vec::from_iter(needed.map(button)), 2));
    }
    shell::titled("sudoku.learn", (rows, Vec::new()), Action::Shell, screen)
}

/// A few words on a technique, and an example.
fn method(state: &State, technique: Technique, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let method = say(lang, &format!("sudoku.method.{}", name_of(&TECHNIQUES, technique)));
    let mut rows = vec![ui::body(method, Ink::Text), Row::Own((screen.w - 56.0).min(336.0), PREVIEW)];
    let example = preview::shown(state).and_then(|shown| coach::step(shown.view.coach.as_ref()?));
    rows.extend(example.map(|step| Row::Prose(sentences::sentence(step, sentences::Audience::Window, lang), 14.0)));
    let start = ui::named_primary(lang, "sudoku.learn.try", Icon::Play, Action::Practise(technique, 0));
    let footer = vec![Row::Buttons(vec![ui::only_if(course::count(technique) > 0, start)])];
    ui::sheet(sentences::name(technique, lang), (rows, footer), Action::Shell(Command::Close), screen)
}
