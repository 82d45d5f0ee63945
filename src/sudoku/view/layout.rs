//! Where everything is.

use super::{Action, coach, is_hidden, is_playable, lesson, panel, phrases, review, sheets, typing};
use crate::settings;
use crate::sudoku::rules::{self, Game};
use crate::sudoku::{GAME, State, in_play, practice, telling};
use crate::ui::{self, Button, Form, Frame, Icon, Layer, Look, Origin, Page, Rect, Screen, Shape, TOUCH, Tone, Widget};
use crate::words::{self, Lang, say};

/// Below a board, the pad needs two lines of keys, and has a use for this much with its tools and the panel.
const BELOW: (f32, f32) = (2.0 * TOUCH + 6.0, 400.0);
/// The least height at which the tools get a line of their own.
const THREE_LINES: f32 = 3.0 * TOUCH + 16.0;

/// The least height of the coach's card above the pad.
const COACH_HEIGHT: f32 = 150.0;

fn least_with_coach(screen: Screen) -> f32 {
    THREE_LINES + COACH_HEIGHT + if ui::shape(screen) == Shape::Tall { 20.0 } else { 130.0 }
}

pub fn frame(screen: Screen) -> Frame {
    ui::frame(screen, ui::Needs { aspect: Some(1.0), beside: true, below: BELOW })
}

/// The lesson and a review cannot do without their card, so on a small phone their board gives way.
pub fn frame_of(state: &State, screen: Screen) -> Frame {
    match state.origin {
        Origin::Lesson | Origin::Past => {
            ui::frame(screen, ui::Needs { aspect: Some(1.0), beside: true, below: (BELOW.0 + 120.0, BELOW.1) })
        }
        _ => frame(screen),
    }
}

/// Whether there is room for twelve keys only. Redo and filling notes then move to the pause dialog.
pub fn is_compact(screen: Screen) -> bool {
    frame(screen).side.h < THREE_LINES
}

pub fn has_colour_key(screen: Screen) -> bool {
    !is_compact(screen) && frame(screen).side.w >= 6.0 * TOUCH + 5.0 * 8.0
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (frame, won) = (frame_of(state, screen), super::is_won(state));
    let mut base = ui::layer(if won { "solved" } else { "sudoku" }, bar(state, frame, screen));
    if state.origin == Origin::Past {
        review::add_card(&mut base, state, frame.side, screen);
    } else if state.view.lesson.is_some() {
        add_lesson(&mut base, state, frame.side, screen);
    } else if won {
        panel::add_win(&mut base, state, frame.side, screen);
    } else if state.view.coach.is_some() && frame.side.h < least_with_coach(screen) {
        // On a short screen the coach takes the pad's place.
        add_status(&mut base, state, frame.side, screen);
    } else if is_compact(screen) {
        add_offer_to_bar(&mut base, state, screen);
        base.widgets.extend(compact_pad(state, frame.side, screen));
    } else {
        add_controls(&mut base, state, frame.side, screen);
    }
    Page { base, sheet: state.view.dialog.map(|dialog| sheets::sheet(state, dialog, screen)), board: !won }
}

fn add_lesson(layer: &mut Layer<Action>, state: &State, mut area: Rect, screen: Screen) {
    if super::is_won(state) {
        return lesson::add_card(layer, state, area, screen);
    }
    let (wide, gap) = (ui::shape(screen) == Shape::Wide, 6.0);
    let height = (area.h - if wide { 220.0 } else { 150.0 }).clamp(BELOW.0, if wide { 420.0 } else { 220.0 });
    let pad = ui::cut_bottom(&mut area, height);
    ui::cut_bottom(&mut area, if wide { 16.0 } else { gap });
    lesson::add_card(layer, state, area, screen);
    let (mut keys, mut last) = (pad, ui::grid_cell(pad, (5, 2), gap, 9));
    if wide {
        last = ui::cut_top(&mut keys, 56.0);
        ui::cut_top(&mut keys, gap);
    }
    let grid = if wide { (3, 3) } else { (5, 2) };
    layer.widgets.extend((1..=9).map(|n| key(state, n, ui::grid_cell(keys, grid, gap, usize::from(n - 1)), screen)));
    layer.widgets.push(tool(ui::only_if(lesson::takes_notes(state), notes(state, screen.lang)), last));
}

fn offers_lesson(state: &State, screen: Screen) -> bool {
    settings::offers_lesson(&screen.settings, GAME) && state.waiting.is_none() && state.view.coach.is_none()
}

/// Where the side has no room for the offer, it stands in place of the bar's figures.
fn add_offer_to_bar(layer: &mut Layer<Action>, state: &State, screen: Screen) {
    if offers_lesson(state, screen) {
        ui::lesson_offer_in_bar(&mut layer.widgets, Action::TakeLesson, Action::DeclineLesson, screen);
    }
}

fn add_status(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    if let Some(typing) = &state.view.typing {
        return typing::add_card(layer, typing, rules::in_progress(in_play(state)), rect, screen);
    }
    match state.view.coach.as_ref().filter(|_| !is_hidden(state)) {
        Some(coach) => coach::add_card(layer, coach, &state.game, rect, screen),
        None => panel::add_status(layer, state, rect, screen),
    }
}

fn bar(state: &State, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    let (lang, game) = (screen.lang, &state.game);
    if let Some(typing) = &state.view.typing {
        let (title, subtitle) = (say(lang, "sudoku.own"), phrases::rules_name(game.puzzle.rules, lang));
        let figures = vec![(say(lang, "sudoku.clues"), (81 - rules::cells_left(game)).to_string())];
        let buttons = vec![typing::start_button(typing, screen)];
        return ui::bar(ui::Bar { back: Action::StopTyping, title, subtitle, figures, buttons }, frame, screen);
    }
    if let Some(practice) = &state.view.practice {
        let (title, subtitle) = (say(lang, "sudoku.learn"), telling::name(practice.technique, lang));
        let count = practice::count(practice.technique);
        let figures = vec![(say(lang, "sudoku.learn.position"), format!("{}/{count}", practice.index % count + 1))];
        let buttons = vec![
            ui::lit_if(state.view.coach.is_some(), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach)),
            ui::button(
                say(lang, "sudoku.coach.next"),
                Some(Icon::StepOn),
                Action::Practise(practice.technique, practice.index + 1),
            ),
        ];
        return ui::bar(ui::Bar { back: Action::EndPractice, title, subtitle, figures, buttons }, frame, screen);
    }
    let title = say(lang, "sudoku.name");
    if state.origin == Origin::Lesson {
        return ui::lesson_bar(title, Action::Leave, frame, screen);
    }
    if state.origin == Origin::Past {
        let moves = (say(lang, "sudoku.review.move"), format!("{}/{}", game.position, game.moves.len()));
        let figures = vec![moves, (say(lang, "time"), words::clock(game.millis))];
        let (subtitle, buttons) =
            (say(lang, "sudoku.review"), vec![ui::named(lang, "share", Icon::Share, Action::Share)]);
        let mut widgets = ui::bar(ui::Bar { back: Action::Leave, title, subtitle, figures, buttons }, frame, screen);
        widgets[0].label = say(lang, "close");
        return widgets;
    }
    let mut buttons = vec![ui::named(lang, "help", Icon::Help, Action::Help)];
    buttons.extend(if rules::is_won(game) {
        vec![
            ui::named(lang, "records", Icon::Chart, Action::Records),
            ui::named(lang, "share", Icon::Share, Action::Share),
        ]
    } else {
        vec![
            ui::named(lang, "new", Icon::Plus, Action::AskNew),
            ui::lit_if(state.view.coach.is_some(), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach)),
            ui::named(lang, "pause", Icon::Pause, Action::Pause),
        ]
    });
    let roomy = ui::shape(screen) == Shape::Wide && frame.bar.w >= 900.0;
    let clock = ui::starred_if(!game.help.is_empty() && !roomy, say(lang, "time"));
    let figures = vec![
        (
            say(lang, if is_compact(screen) { "sudoku.cells-left.short" } else { "sudoku.cells-left" }),
            rules::cells_left(game).to_string(),
        ),
        (clock, if screen.settings.hide_clock { "–".into() } else { words::clock(game.millis) }),
    ];
    let mut subtitle = ui::origin_name(state.origin, lang).unwrap_or_else(|| phrases::full_name(&game.puzzle, lang));
    subtitle.extend((!game.help.is_empty()).then(|| format!(" · {}", say(lang, "helped"))));
    ui::bar(ui::Bar { back: Action::Leave, title, subtitle, figures, buttons }, frame, screen)
}

/// From the bottom, where the thumb is: the pad, the tools, and the panel in whatever is left.
fn add_controls(layer: &mut Layer<Action>, state: &State, mut area: Rect, screen: Screen) {
    let (lang, game, shape) = (screen.lang, &state.game, ui::shape(screen));
    let (gap, apart) = match shape {
        _ if area.w < 280.0 => (6.0, 6.0),
        Shape::Wide => (8.0, 16.0),
        Shape::Tall | Shape::Short => (8.0, 8.0),
    };
    let mut tools = vec![undo(game, lang), redo(game, lang), erase(lang), notes(state, lang), fill_notes(lang)];
    // Two lines of five have a place to spare.
    let (keys, tenth) = if shape == Shape::Tall { ((5, 2), Some(tools.remove(2))) } else { ((3, 3), None) };

    if has_colour_key(screen) {
        tools.push(ui::named(lang, "sudoku.colour", Icon::Drop, Action::Colour));
    }
    if state.view.typing.is_some() {
        tools = vec![erase(lang), ui::named(lang, "sudoku.typing.blank", Icon::Right, Action::Digit(0))];
    }

    let tools_height = (area.h * 0.17).clamp(TOUCH, if shape == Shape::Wide { 68.0 } else { 60.0 });
    let most = area.h - tools_height - apart;
    let least = keys.1 as f32 * (50.0 + gap) - gap;
    let for_panel = match (shape, state.view.coach.is_some()) {
        (Shape::Wide, false) => (area.h * 0.29).clamp(150.0, 220.0),
        (Shape::Wide, true) => area.h * 0.46,
        (_, coaching) => area.h * if coaching { 0.45 } else { 0.34 },
    };
    let beside_panel = (most - apart - for_panel).max(least);
    let has_panel = most - apart - beside_panel >= panel::LEAST_HEIGHT;

    let pad = ui::cut_bottom(&mut area, if has_panel { beside_panel } else { most });
    ui::cut_bottom(&mut area, apart);
    let strip = ui::cut_bottom(&mut area, tools_height);
    ui::cut_bottom(&mut area, apart);
    let for_status = panel::LEAST_HEIGHT + if shape == Shape::Wide { 24.0 } else { 0.0 };
    if offers_lesson(state, screen) && has_panel && area.h >= TOUCH + gap + for_status {
        let strip = ui::cut_top(&mut area, TOUCH);
        ui::cut_top(&mut area, gap);
        layer.widgets.extend(ui::lesson_offer(Action::TakeLesson, Action::DeclineLesson, strip, screen));
    } else {
        add_offer_to_bar(layer, state, screen);
    }
    if has_panel {
        add_status(layer, state, area, screen);
    }
    // For a left hand the tools are mirrored, and the spare key begins its line.
    let left = screen.settings.left_handed;
    if left {
        tools.reverse();
    }
    let slot = |nth: usize| {
        let turned = left && tenth.is_some() && nth >= keys.0;
        ui::grid_cell(pad, keys, gap, if turned { keys.0 + (nth + 1) % keys.0 } else { nth })
    };
    let line = (tools.len(), 1);
    let placed = |(index, button)| tool(button, ui::grid_cell(strip, line, gap, index));
    layer.widgets.extend(tools.into_iter().enumerate().map(placed));
    layer.widgets.extend((1..=9).map(|digit| key(state, digit, slot(usize::from(digit - 1)), screen)));
    layer.widgets.extend(tenth.clone().map(|button| tool(button, slot(9))));
}

fn compact_pad(state: &State, area: Rect, screen: Screen) -> Vec<Widget<Action>> {
    // The last column, of tools, comes first for a left hand.
    let (lang, turn) = (screen.lang, usize::from(screen.settings.left_handed));
    let slot = |index: usize| ui::grid_cell(area, (6, 2), 6.0, index / 6 * 6 + (index + turn) % 6);
    let mut widgets: Vec<_> =
        (1..=9).zip([0, 1, 2, 3, 4, 6, 7, 8, 9]).map(|(n, at)| key(state, n, slot(at), screen)).collect();
    let tools = [(erase(lang), 10), (undo(&state.game, lang), 5), (notes(state, lang), 11)];
    let offered = if state.view.typing.is_some() { 1 } else { tools.len() };
    widgets.extend(tools.into_iter().take(offered).map(|(button, at)| ui::place(button, Form::IconOnly, slot(at))));
    widgets
}

fn key(state: &State, digit: u8, rect: Rect, screen: Screen) -> Widget<Action> {
    let left = words::count(screen.lang, "sudoku.left", super::pad::left(state, digit, screen) as i64, &[]);
    let key = ui::shown(rect, format!("{digit}, {left}"), Look::Own(digit.into()));
    Widget { action: is_playable(state).then_some(Action::Pad(digit)), ..key }
}

fn tool(button: Button<Action>, rect: Rect) -> Widget<Action> {
    ui::place(button, if rect.w >= 58.0 && rect.h >= 50.0 { Form::Stacked } else { Form::IconOnly }, rect)
}

fn undo(game: &Game, lang: Lang) -> Button<Action> {
    ui::only_if(rules::can_undo(game), ui::named(lang, "undo", Icon::Undo, Action::Undo))
}

pub fn redo(game: &Game, lang: Lang) -> Button<Action> {
    ui::only_if(rules::can_redo(game), ui::named(lang, "redo", Icon::Redo, Action::Redo))
}

fn erase(lang: Lang) -> Button<Action> {
    ui::named(lang, "sudoku.erase", Icon::Erase, Action::Erase)
}

fn notes(state: &State, lang: Lang) -> Button<Action> {
    let (label, tone) = if state.view.noting { ("sudoku.notes-on", Tone::Lit) } else { ("sudoku.notes", Tone::Plain) };
    Button { tone, ..ui::named(lang, label, Icon::Pencil, Action::ToggleNotes) }
}

fn fill_notes(lang: Lang) -> Button<Action> {
    ui::named(lang, "sudoku.fill", Icon::Wand, Action::FillNotes)
}
