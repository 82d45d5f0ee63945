//! The dialogs.

use super::{Action, Dialog, Draft, is_playable, keypad, phrases, practice, preview, print};
use crate::sudoku::formats::collection;
use crate::sudoku::formats::text::{LEVELS, RULES};
use crate::sudoku::{GAME, State, rules};
use crate::ui::{self, Align, Errand, Icon, Ink, Layer, Pick, Row, Screen, Shape, Sheet};
use crate::words::{self, say};

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::Pause => pause(state, screen),
        Dialog::New(draft) => new_game(state, draft, screen),
        Dialog::Collection(place) => collection(state, place, screen),
        Dialog::Learn => practice::list(screen),
        Dialog::Technique(technique) => practice::technique(state, technique, screen),
        Dialog::Restart => restart(screen),
        Dialog::Print => print::sheet(state, screen),
        Dialog::Help => ui::help_sheet(
            GAME,
            state.view.lesson.is_none().then_some(Action::App(Errand::TakeLesson)),
            Action::Close,
            screen,
        ),
    }
}

fn pause(state: &State, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let dealt = |key, icon, action| ui::only_if(state.view.dealing.is_none(), ui::named(lang, key, icon, action));
    let mut buttons = Vec::new();
    if keypad::is_compact(screen) && is_playable(state) {
        buttons.extend([keypad::fill_notes("sudoku.fill", lang), keypad::redo(state, lang)]);
    }
    buttons.extend([
        ui::named(lang, "new-game", Icon::Plus, Action::AskNew),
        dealt("restart", Icon::Restart, Action::AskRestart),
        dealt("share", Icon::Share, Action::App(Errand::Share)),
    ]);
    buttons.push(dealt("sudoku.print", Icon::Save, Action::AskPrint));
    buttons.extend((!keypad::has_colour_key(screen) && is_playable(state)).then(|| keypad::colour(lang)));
    buttons.extend([
        dealt("sudoku.learn", Icon::Bulb, Action::Learn),
        ui::named(lang, "help", Icon::Help, Action::Help),
        ui::named(lang, "records", Icon::Chart, Action::App(Errand::Records)),
        ui::named(lang, "settings", Icon::Sliders, Action::App(Errand::Settings)),
        ui::named(lang, "menu", Icon::Cards, Action::App(Errand::Leave)),
    ]);
    let abreast = if ui::shape(screen) == Shape::Short { 3 } else { 2 };
    let title = ui::origin_name(state.origin, lang).unwrap_or_else(|| say(lang, "paused"));
    ui::pause_sheet(title, true, &buttons, abreast, Action::Close, screen)
}

fn collection(state: &State, place: usize, screen: Screen) -> Layer<Action> {
    let (lang, records) = (screen.lang, &state.records);
    let (done, all) = (collection::count_done(records), records.puzzles.len());
    let tally = [("done", &*words::number(lang, done as i64)), ("all", &*words::number(lang, all as i64))];
    let remark = say(
        lang,
        if collection::is_done(records, place) { "sudoku.collection.done" } else { "sudoku.collection.undone" },
    );
    let name = match preview::shown(state) {
        Some(shown) => phrases::full_name(&shown.game.puzzle, lang),
        None => say(lang, "sudoku.collection.impossible"),
    };
    let dial =
        ui::Dial { value: place as u32 + 1, least: 1, most: all.max(1) as u32, step: 1, set: Action::Collection };
    let rows = vec![
        ui::body(words::fill(lang, "sudoku.collection.tally", &tally), Ink::Muted),
        Row::Progress(done as f32 / all.max(1) as f32),
        Row::Stepper(say(lang, "sudoku.puzzle"), remark, dial),
        Row::Text(name, ui::LABEL, Ink::Text, Align::Centre),
        preview::row((screen.h - 290.0).clamp(180.0, 260.0)),
    ];
    let footer = ui::start_footer(Action::StartPuzzle(place), rules::in_progress(&state.game), screen);
    ui::sheet(Sheet { title: say(lang, "sudoku.collection"), rows, footer, close: Action::Close }, screen)
}

fn new_game(state: &State, draft: Draft, screen: Screen) -> Layer<Action> {
    let (lang, in_progress) = (screen.lang, rules::in_progress(&state.game));
    let mut own = vec![ui::named(lang, "sudoku.typing", Icon::Pencil, Action::Type)];
    if !state.records.puzzles.is_empty() {
        let next = Action::Collection(collection::first_undone(&state.records) as u32 + 1);
        own.push(ui::named(lang, "sudoku.collection", Icon::Folder, next));
    }
    let card = |name, key: &str, chosen, action| Pick {
        detail: say(lang, &format!("sudoku.{key}.detail")),
        ..ui::pick(name, chosen, action)
    };
    let dealt = draft.puzzle.is_none().then_some(draft.level);
    let mut puzzles = Vec::from(LEVELS.map(|(level, key)| {
        card(phrases::level_name(level, lang), key, dealt == Some(level), Action::PickLevel(level))
    }));
    puzzles.push(card(say(lang, "sudoku.example"), "example", dealt.is_none(), Action::PickExample));

    let in_force = draft.puzzle.map_or(draft.rules, |puzzle| puzzle.rules);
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
    let footer = ui::start_footer(Action::Start, in_progress, screen);
    ui::sheet(Sheet { title: say(lang, "new-game"), rows, footer, close: Action::Close }, screen)
}

fn restart(screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let rows = vec![ui::body(say(lang, "sudoku.restart.about"), Ink::Muted)];
    let footer = vec![Row::Buttons(vec![
        ui::button(say(lang, "cancel"), None, Action::Close),
        ui::named_primary(lang, "restart", Icon::Restart, Action::Restart),
    ])];
    ui::sheet(Sheet { title: say(lang, "sudoku.restart"), rows, footer, close: Action::Close }, screen)
}
