//! Sudoku's own dialogs, and its buttons in the pause dialog.

use super::geometry::{has_colour_key, is_compact};
use super::{Action, Choices, Dialog, State, is_playable, keypad, phrases, practice, preview, print};
use crate::shell::{self, Command};
use crate::sudoku::formats::collection;
use crate::sudoku::formats::text::{LEVELS, RULES};
use crate::ui::{self, Align, Icon, Ink, Layer, Pick, Row, Screen, Shape};
use crate::words::{self, say};

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(choices) => new_game(state, choices, screen),
        Dialog::Collection(place) => collection(state, place, screen),
        Dialog::Learn => practice::list(screen),
        Dialog::Technique(technique) => practice::technique(state, technique, screen),
        Dialog::Print => print::sheet(state, screen),
    }
}

/// On a small screen, some of the tools are here too.
pub fn pause_buttons(state: &State, screen: Screen) -> Vec<ui::Button<Action>> {
    let (lang, dealt, standing) = (screen.lang, state.view.dealing.is_none(), super::standing(state));
    let named = |enabled, key, icon, action| ui::only_if(enabled, ui::named(lang, key, icon, action));
    let mut buttons = vec![
        named(standing.begun && !standing.over, "restart", Icon::Restart, Action::Shell(Command::Replay)),
        named(dealt, "sudoku.print", Icon::Save, Action::AskPrint),
        named(dealt, "sudoku.learn", Icon::Bulb, Action::Learn),
    ];
    if is_compact(screen) && is_playable(state) {
        buttons.extend([keypad::fill_notes("sudoku.fill", lang), keypad::redo(state, lang)]);
    }
    buttons.extend((!has_colour_key(screen) && is_playable(state)).then(|| keypad::colour(lang)));
    buttons
}

fn collection(state: &State, place: usize, screen: Screen) -> Layer<Action> {
    let (lang, stored) = (screen.lang, &state.collection);
    let (done, all) = (collection::count_done(stored), stored.puzzles.len());
    let tally = [("done", &*words::number(lang, done as i64)), ("all", &*words::number(lang, all as i64))];
    let solved = collection::is_done(stored, place);
    let remark = say(lang, if solved { "sudoku.collection.done" } else { "sudoku.collection.undone" });
    let name = match preview::shown(state) {
        Some(shown) => phrases::full_name(&shown.game.puzzle, lang),
        None => say(lang, "sudoku.collection.impossible"),
    };
    let dial =
        ui::Dial { value: place as u32 + 1, least: 1, most: all.max(1) as u32, step: 1, set: Action::Collection };
    let mut rows = vec![
        ui::body(words::fill(lang, "sudoku.collection.tally", &tally), Ink::Muted),
        Row::Progress(done as f32 / all.max(1) as f32),
        Row::Stepper(say(lang, "sudoku.puzzle"), remark, dial),
        Row::Text(name, ui::LABEL, Ink::Text, Align::Centre),
        preview::row((screen.h - 290.0).clamp(180.0, 260.0)),
    ];
    if solved {
        rows.push(Row::Text(say(lang, "records.again.about"), ui::CAPTION, Ink::Muted, Align::Centre));
    }
    shell::new_game_sheet("sudoku.collection", rows, Action::Shell, screen)
}

fn new_game(state: &State, choices: Choices, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let mut own = vec![ui::named(lang, "sudoku.typing", Icon::Pencil, Action::Type)];
    if !state.collection.puzzles.is_empty() {
        let next = Action::Collection(collection::first_undone(&state.collection) as u32 + 1);
        own.push(ui::named(lang, "sudoku.collection", Icon::Folder, next));
    }
    let card = |name, key: &str, chosen, action| Pick {
        detail: say(lang, &format!("sudoku.{key}.detail")),
        ..ui::pick(name, chosen, action)
    };
    let dealt = choices.puzzle.is_none().then_some(choices.level);
    let mut puzzles = Vec::from(LEVELS.map(|(level, key)| {
        card(phrases::level_name(level, lang), key, dealt == Some(level), Action::PickLevel(level))
    }));
    puzzles.push(card(say(lang, "sudoku.example"), "example", dealt.is_none(), Action::PickExample));

    let in_force = choices.puzzle.map_or(choices.rules, |puzzle| puzzle.rules);
    let segment = |(rules, _)| ui::pick(phrases::rules_name(rules, lang), rules == in_force, Action::PickRules(rules));
    let about = if dealt.is_some() { phrases::goal(in_force, lang) } else { say(lang, "sudoku.example.about") };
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
