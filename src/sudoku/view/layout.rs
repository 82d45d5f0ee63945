//! The list of the controls on screen.

use super::geometry::{LEAST_COACH, frame_of, has_subtitle, is_compact, least_status};
use super::typing::{self, Source, Typing, Verdict};
use super::{
    Action, Mode, State, VERBS, coach, exercise, is_hidden, is_lesson, keypad, lesson, panel, result, review, tools,
};
use crate::settings;
use crate::shell::{self, AppDialog, Command, Origin};
use crate::sudoku::coach::{names, sentences};
use crate::sudoku::grid::Rules;
use crate::sudoku::{GAME, rules};
use crate::ui::{self, Align, Bar, Frame, Icon, Ink, Layer, Page, Rect, Row, Screen, Shape, TOUCH, Widget};
use crate::words::{self, say};

/// If the coach's card would be lower than this, it takes the tools' place.
const COACH_HEIGHT: f32 = 124.0;

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (frame, won) = (frame_of(state, screen), super::is_won(state));
    let answered = exercise::of(state).filter(|_| exercise::is_answered(state));
    let is_over = won || answered.is_some();
    let mut base = ui::layer(if is_over { "solved" } else { "sudoku" }, bar(state, frame, screen));
    match (state.shell.tag.origin, answered) {
        (_, Some(exercise)) => exercise::add_result(&mut base, state, exercise, frame.side, screen),
        (Origin::Past, _) => review::add_card(&mut base, state, frame.side, screen),
        (Origin::Lesson, _) if won => lesson::add_card(&mut base, state, frame.side, screen),
        _ if won => result::add(&mut base, state, frame.side, screen),
        _ => add_controls(&mut base, state, frame.side, screen),
    }
    Page { sheet: shell::sheet(&VERBS, state, &base, screen), base, board: !is_over }
}

fn bar(state: &State, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    let (game, lang, origin) = (&state.game, screen.lang, state.shell.tag.origin);
    let named = |key, icon, command| ui::named(lang, key, icon, Action::Shell(command));
    let share = || named("share", Icon::Share, Command::Open(AppDialog::Share));
    let coach = || ui::lit_if(state.view.coach.is_some(), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach));
    let (title, subtitle, mut figures, mut buttons) = match state.view.mode {
        Mode::Lesson(_) => {
            return shell::lesson_bar(say(lang, "sudoku.name"), Vec::new(), Action::Shell, frame, screen);
        }
        Mode::Play => {
            let first = match is_compact(screen) {
                true => tools::button(state, tools::OPEN, lang),
                false => named("new", Icon::Plus, Command::New),
            };
            let buttons = match rules::is_won(game) {
                true => shell::ending_bar(origin, Action::Shell, lang),
                false => vec![first, coach(), named("pause", Icon::Pause, Command::Pause)],
            };
            let name = shell::origin_name(origin, lang).unwrap_or_else(|| names::full_name(&game.puzzle, lang));
            ("sudoku.name", shell::with_help_if(is_helped(game), name, lang), figures(game, screen), buttons)
        }
        Mode::Typing(ref typing) => {
            let clues = (say(lang, "sudoku.clues"), (81 - rules::cells_left(game)).to_string());
            let (mut figures, mut buttons) = (vec![clues], typing_buttons(state, typing, screen));
            // A narrow bar has room for the switch of the boxes only without the count and Clear.
            if buttons.len() == 3 && frame.bar.w < 700.0 {
                figures.clear();
                buttons.remove(0);
            }
            ("sudoku.own", names::shape_name(&game.puzzle.shape, lang), figures, buttons)
        }
        Mode::Exercise(ref it) => {
            let (hint, skip) = (
                tools::button(state, Action::ToggleCoach, lang),
                ui::named(lang, "course.skip", Icon::StepOn, exercise::next(it)),
            );
            let buttons = [hint, skip].map(|button| ui::only_if(!exercise::is_answered(state), button));
            let subtitle = shell::course::subtitle(&sentences::name(it.problem.technique, lang), lang);
            ("sudoku.name", subtitle, vec![exercise::figure(state, it, lang)], buttons.into())
        }
        Mode::Review(_) => {
            let moves = (say(lang, "sudoku.review.move"), format!("{}/{}", game.position, game.moves.len()));
            let time = (say(lang, "time"), words::clock(game.millis));
            ("sudoku.name", say(lang, "sudoku.review"), vec![moves, time], vec![share()])
        }
    };
    // Where the coach's card covers Undo or Notes, the bar has them in the place of its figures.
    let covered =
        coach_over_tools(state, frame.side, screen).filter(|&(_, leaves_keys)| !leaves_keys || !is_compact(screen));
    if let (Mode::Play, Some((_, leaves_keys))) = (&state.view.mode, covered) {
        let has_notes = leaves_keys && frame.bar.w >= 290.0;
        let room = frame.bar.w - if has_notes { 52.0 } else { 0.0 };
        figures.drain(..if room < 290.0 { figures.len() } else { 1 });
        buttons.drain(..buttons.len() - 2);
        let moved = [Action::Undo].into_iter().chain(has_notes.then_some(Action::ToggleNotes));
        buttons.splice(0..0, moved.map(|tool| tools::button(state, tool, lang)));
    }
    let content = Bar { back: Action::Shell(Command::Back), title: say(lang, title), subtitle, figures, buttons };
    let mut widgets = ui::bar(content, frame, screen);
    if origin == Origin::Past {
        widgets[0].label = say(lang, "close");
    }
    widgets
}

/// Clear, the switch of the boxes where it would help, and Start.
fn typing_buttons(state: &State, typing: &Typing, screen: Screen) -> Vec<ui::Button<Action>> {
    let lang = screen.lang;
    let clear = ui::named(lang, "sudoku.typing.clear", Icon::Close, Action::ClearClues);
    let switch = match typing.verdict {
        Verdict::None { without_boxes: true, .. } => Some(("sudoku.typing.unboxed", Rules::Latin)),
        _ => (state.game.puzzle.shape.rules == Some(Rules::Latin)).then_some(("sudoku.typing.boxed", Rules::Classic)),
    };
    let (key, action) =
        if typing.source == Source::Game { ("resume", Action::Mend) } else { ("start", Action::Shell(Command::Start)) };
    let mut buttons = vec![ui::only_if(rules::cells_left(&state.game) < 81, clear)];
    buttons.extend(switch.map(|(key, rules)| ui::button(say(lang, key), None, Action::Boxes(rules))));
    buttons.push(ui::only_if(typing::puzzle(state).is_some(), ui::named_primary(lang, key, Icon::Play, action)));
    buttons
}

/// After a win it is the result that speaks of help.
fn is_helped(game: &rules::Game) -> bool {
    !game.help.is_empty() && !rules::is_won(game)
}

/// The cells left and the time.
fn figures(game: &rules::Game, screen: Screen) -> Vec<(String, String)> {
    let left = say(
        screen.lang,
        if ui::shape(screen) == Shape::Wide { "sudoku.cells-left" } else { "sudoku.cells-left.short" },
    );
    let label = shell::figure_label(is_helped(game) && !has_subtitle(screen), "time", screen.lang);
    let time = if screen.settings.hide_clock { "–".into() } else { words::clock(game.millis) };
    vec![(left, rules::cells_left(game).to_string()), (label, time)]
}

/// The place of a coach's card that is too low without the tools' place, and whether it leaves that of the keys.
fn coach_over_tools(state: &State, area: Rect, screen: Screen) -> Option<(Rect, bool)> {
    let places = keypad::places(state, area, screen);
    let with_tools = Rect { h: places.tools.bottom() - area.y, ..area };
    let is_low = state.view.coach.is_some() && places.card.h < COACH_HEIGHT;
    is_low.then_some(if with_tools.h < LEAST_COACH - 0.5 { (area, false) } else { (with_tools, true) })
}

/// Whether the screen is so small, or the coach's card so large, that the line of tools is missing.
pub fn hides_tools(state: &State, screen: Screen) -> bool {
    is_compact(screen) || coach_over_tools(state, frame_of(state, screen).side, screen).is_some()
}

/// The card, the tools and the keys.
fn add_controls(layer: &mut Layer<Action>, state: &State, area: Rect, screen: Screen) {
    let places = keypad::places(state, area, screen);
    if let Some((wide_card, leaves_keys)) = coach_over_tools(state, area, screen) {
        add_card(layer, state, wide_card, screen);
        if !leaves_keys {
            return;
        }
    } else {
        let (tools, mut card) = keypad::tools(state, &places, screen);
        add_offer(layer, state, &mut card, screen);
        if card.h >= least_status(screen) - 0.5 {
            add_card(layer, state, card, screen);
        }
        layer.widgets.extend(tools);
    }
    keypad::add_keys(layer, state, &places, screen);
}

/// The offer of the lesson takes the top of the card's place, or where that is too low, the place of the bar's figures.
fn add_offer(layer: &mut Layer<Action>, state: &State, card: &mut Rect, screen: Screen) {
    let busy = state.waiting.is_some() || state.view.coach.is_some() || is_lesson(state);
    if busy || !settings::offers_lesson(&screen.settings, GAME) {
        return;
    }
    let for_status = least_status(screen) + if ui::shape(screen) == Shape::Wide { 24.0 } else { 0.0 };
    if card.h >= TOUCH + 8.0 + for_status {
        let strip = Rect { h: TOUCH, ..ui::cut_top(card, TOUCH + 8.0) };
        layer.widgets.extend(shell::lesson_offer(Action::Shell, strip, screen));
    } else {
        shell::lesson_offer_in_bar(&mut layer.widgets, Action::Shell, screen);
    }
}

fn add_card(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    match (&state.view.mode, &state.view.coach) {
        (Mode::Lesson(_), _) => lesson::add_card(layer, state, rect, screen),
        (Mode::Typing(typing), _) => {
            let style = ui::regular(if rect.h >= 150.0 { 16.0 } else { 13.0 });
            ui::add_panel(
                layer,
                vec![Row::Text(typing::sentence(typing, screen), style, Ink::Text, Align::Left)],
                rect,
                screen,
            );
        }
        (_, Some(coach)) if !is_hidden(state) => coach::add_card(layer, coach, state, rect, screen),
        (Mode::Exercise(it), _) => exercise::add_card(layer, it, rect, screen),
        _ => panel::add_status(layer, state, rect, screen),
    }
}
