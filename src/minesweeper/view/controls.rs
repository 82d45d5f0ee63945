//! The controls around the board: the bar above it, and under the thumb the pad, the progress and a lesson's offer.

use super::camera::{self, Grid};
use super::{Action, Aside, State, course, exercise, exercise_of, result, review, shown, tally};
use crate::codec::text::name_of;
use crate::minesweeper::attempt::{self, Deal, Logic, Recipe};
use crate::minesweeper::engine::deal;
use crate::minesweeper::engine::depth::LOGICS;
use crate::minesweeper::levels;
use crate::minesweeper::rules::{self, Status};
use crate::shell::course as grades;
use crate::shell::{self, Command, Origin};
use crate::ui::{
    self, Align, Bar, Button, Form, Frame, Icon, Ink, Layer, Look, Pick, Rect, Row, Screen, Shape, Widget,
};
use crate::words::{self, Lang, say};

pub fn bar(state: &State, grid: &Grid, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    if state.shell.tag.origin == Origin::Lesson {
        return shell::lesson_bar(say(screen.lang, "mines.name"), Vec::new(), Action::Shell, frame, screen);
    }
    let lay_out =
        |content| ui::bar(content, Frame { board: ui::centred(frame.bar.center(), 180.0, 0.0), ..frame }, screen);
    let mut content = bar_content(state, grid, frame.side.w == 0.0, screen);
    let whole = lay_out(content.clone());
    let is_shown = |button: &Button<Action>| whole.iter().any(|widget| widget.action == button.action);
    // The coach's card takes the place that the clock would move to, so then New makes way.
    let needed = content.buttons.iter().skip(usize::from(state.view.coach.on && state.view.tally.is_none()));
    let is_enough = needed.filter(|button| button.action != Some(Action::Shell(shell::SHARE))).all(is_shown);
    if state.view.review.is_some() || content.figures.len() < 2 || is_enough {
        return whole;
    }
    // On a narrow bar the clock makes way for the buttons, and stands under the board.
    content.figures.pop();
    lay_out(content)
}

/// After a win it is the result that speaks of help.
fn is_helped(state: &State) -> bool {
    let is_own = state.view.review.is_none() && state.view.aside.is_none();
    is_own && state.attempt.game.status != Status::Won && attempt::is_helped(&state.attempt)
}

/// The clock's label and its time.
fn clock(state: &State, screen: Screen) -> (String, String) {
    let label = shell::figure_label(is_helped(state) && ui::shape(screen) != Shape::Wide, "time", screen.lang);
    (label, words::clock(shown(state).clock_ms.into()))
}

/// A bar that stands `alone` tells the result too.
fn bar_content(state: &State, grid: &Grid, alone: bool, screen: Screen) -> Bar<Action> {
    let (lang, game, reviewing) = (screen.lang, shown(state), state.view.review.is_some());
    let mut title = say(lang, if reviewing { "mines.review" } else { "mines.name" });
    // A long caption would push the title out of the bar, so it keeps only its first part.
    let whole = caption(state, lang);
    let fits = ui::text_width(&whole, ui::CAPTION) <= (screen.w - 780.0).max(120.0);
    let caption = if fits { &whole } else { whole.split(" · ").next().unwrap_or_default() };
    let mut subtitle = shell::with_help_if(is_helped(state), caption.to_owned(), lang);
    let mut figures = vec![(say(lang, "mines.left"), words::number(lang, rules::mines_left(game).into()))];
    match (&state.view.tally, exercise_of(state)) {
        (_, Some(exercise)) => figures.push(grades::figure(&course::grade_in(state, exercise.problem.chapter), lang)),
        (Some(_), _) if alone => {
            (title, subtitle) = tally::headline(game, lang);
            figures = vec![clock(state, screen)];
        }
        _ if state.view.aside.is_some() => {
            figures.push((say(lang, "mines.position"), format!("{}×{}", game.size.width, game.size.height)))
        }
        _ => figures.push(clock(state, screen)),
    }
    Bar {
        back: Action::Shell(Command::Back),
        title,
        subtitle,
        figures,
        buttons: bar_buttons(state, grid, alone, screen),
    }
}

/// Such as "Expert · No guessing" or "60 × 40 · Opening". A board that was not dealt here has no deal to name.
fn caption(state: &State, lang: Lang) -> String {
    let (attempt, Recipe { size, deal, logic }) = (&state.attempt, attempt::dealt(&state.attempt));
    let (name, sides) = (levels::size_name(size, lang), format!("{} × {}", size.width, size.height));
    let dealt = if deal == Deal::NoGuess && logic != Logic::Any { name_of(&LOGICS, logic) } else { deal::name(deal) };
    let mut parts = match (&state.view.aside, shell::origin_name(state.shell.tag.origin, lang)) {
        (Some(Aside::Exercise(it)), _) => vec![grades::subtitle(&course::word(it.problem.chapter, "", lang), lang)],
        (Some(Aside::Position), _) => vec![say(lang, "mines.position"), sides],
        (_, Some(origin)) => vec![origin, name],
        _ if attempt.given || attempt.set => vec![name, sides],
        _ => vec![if levels::kind(size) == "custom" { sides } else { name }, say(lang, &format!("mines.deal.{dealt}"))],
    };
    parts.extend(levels::grid_name(size.topology, lang));
    parts.join(" · ")
}

fn bar_buttons(state: &State, grid: &Grid, alone: bool, screen: Screen) -> Vec<Button<Action>> {
    let (lang, view, wide) = (screen.lang, &state.view, ui::shape(screen) == Shape::Wide);
    let playing = view.review.is_none() && view.tally.is_none();
    let mut buttons = Vec::new();
    // A result beside the board offers a new game itself.
    if view.review.is_none() && view.aside.is_none() && (playing || alone) {
        buttons.push(ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New)));
    }
    // Zoom and flag mode are on the pad wherever there is one.
    if (camera::needs_zoom(grid) || view.camera.showing.is_some()) && (wide || !playing) {
        buttons.push(zoom_button(grid, screen));
    }
    if wide && playing && (screen.touch || view.flagging) {
        let flag = ui::named(lang, "mines.flag", Icon::Flag, Action::Flagging(!view.flagging));
        buttons.push(ui::lit_if(view.flagging, flag));
    }
    let coach = |key| ui::lit_if(view.coach.on, ui::named(lang, key, Icon::Bulb, Action::ToggleCoach));
    match (&view.review, exercise_of(state)) {
        (Some(review), _) => {
            let speed = format!(
                "{}×",
                words::decimal(lang, f64::from(review.speed) / 100.0, 2)
                    .trim_end_matches('0')
                    .trim_end_matches(['.', ','])
            );
            buttons.extend((!wide).then(|| ui::button(speed, None, review::other_speed(review, true))));
        }
        (_, Some(exercise)) => {
            let skip = ui::named(lang, "course.skip", Icon::StepOn, exercise::next(exercise));
            buttons
                .extend([coach("course.hint"), skip].map(|button| ui::only_if(!exercise::is_answered(state), button)));
        }
        _ if playing => {
            buttons.extend([coach("coach"), ui::named(lang, "pause", Icon::Pause, Action::Shell(Command::Pause))])
        }
        _ => {
            let mut ending = shell::ending_bar(state.shell.tag.origin, Action::Shell, lang);
            let more = ending.pop();
            // A narrow bar leaves out its first buttons, and the zoom is in no dialog.
            buttons.splice(0..0, ending.into_iter().filter(|_| !alone));
            buttons.extend(alone.then(|| result::details(lang)).into_iter().chain(more));
        }
    }
    buttons
}

fn zoom_button(grid: &Grid, screen: Screen) -> Button<Action> {
    let (label, icon) = if camera::can_widen(grid) { ("zoom.out", Icon::Fit) } else { ("zoom.in", Icon::Search) };
    ui::only_if(camera::can_toggle(grid), ui::named(screen.lang, label, icon, Action::Zoom))
}

/// The height of the line that stands between the board and the pad, with the room around it.
pub const STRIP: f32 = ui::TOUCH + 6.0;

pub fn pad_height(screen: Screen) -> f32 {
    if ui::cramped(screen) { ui::TOUCH } else { 56.0 }
}

/// Zoom and the dig or flag switch, under the thumb.
pub fn add_pad(layer: &mut Layer<Action>, state: &State, grid: &Grid, mut pad: Rect, screen: Screen) {
    let cut = if screen.settings.left_handed { ui::cut_right } else { ui::cut_left };
    let zoom = cut(&mut pad, pad_height(screen));
    cut(&mut pad, 8.0);
    let mode = |key, icon, flagging| Pick {
        icon: Some(icon),
        ..ui::pick(say(screen.lang, key), state.view.flagging == flagging, Action::Flagging(flagging))
    };
    let modes = vec![mode("mines.dig", Icon::Dig, false), mode("mines.flag", Icon::Flag, true)];
    layer.widgets.push(ui::place(zoom_button(grid, screen), Form::IconOnly, zoom));
    layer.widgets.push(ui::shown(pad, String::new(), Look::Card { radius: ui::BUTTON_RADIUS }));
    layer.widgets.extend(ui::segments(modes, pad));
}

/// The game's progress, and its name unless the bar has that, as a card or else on two lines. The offer of a lesson comes first where both do not fit.
pub fn add_status(layer: &mut Layer<Action>, state: &State, mut side: Rect, offered: bool, screen: Screen) {
    let (game, lang, shape) = (&state.attempt.game, screen.lang, ui::shape(screen));
    let gap = if side.h < 2.0 * STRIP { 6.0 } else { ui::margin(screen) };
    ui::cut_bottom(&mut side, if shape == Shape::Wide { 0.0 } else { gap });
    if offered {
        layer.widgets.extend(shell::lesson_offer(Action::Shell, ui::cut_bottom(&mut side, ui::TOUCH), screen));
        ui::cut_bottom(&mut side, gap);
    }
    let has_clock = layer.widgets.iter().filter(|widget| matches!(widget.look, Look::Figure { .. })).count() == 2;
    let title = match clock(state, screen) {
        (label, time) if !has_clock && state.view.aside.is_none() => {
            format!("{label} {time} · {}", caption(state, lang))
        }
        _ => caption(state, lang),
    };
    let muted = |text| Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left);
    let progress = match game.status {
        Status::Ready => say(lang, if state.attempt.given { "mines.ready.given" } else { "mines.ready" }),
        _ => tally::cleared_in_words(game, lang),
    };
    let bar = Row::Progress(tally::share_cleared(game));
    let heading = |text| Row::Text(text, ui::LABEL, Ink::Text, Align::Left);
    let plain = match ui::already_says(layer, &title) {
        true => vec![heading(progress), bar.clone()],
        false => vec![heading(title.clone()), bar.clone(), muted(progress)],
    };
    let tip = muted(say(lang, if screen.touch { "mines.tip.touch" } else { "mines.tip.mouse" }));
    let keys = say(lang, "mines.tip.keys");
    let keys =
        keys.split('|').filter_map(|pair| pair.split_once(": ")).map(|(key, does)| Row::Pair(key.into(), does.into()));
    let tipped = [plain.clone(), vec![Row::Gap(12.0), Row::Spring, tip]].concat();
    let keyed = [tipped.clone(), keys.filter(|_| shape == Shape::Wide && !screen.touch).collect()].concat();
    let cards = [keyed, tipped, plain];
    let height = |rows: &[Row<Action>]| ui::panel_height(rows, side.w, screen);
    if let Some(rows) = cards.into_iter().find(|rows| height(rows) <= side.h) {
        let card = if shape == Shape::Tall { ui::cut_bottom(&mut { side }, height(&rows)) } else { side };
        ui::add_panel(layer, rows, card, screen);
    } else if side.h >= ui::TOUCH - 1.0 {
        let line = Row::Text(title.clone(), ui::shrunk(&title, ui::CAPTION, side.w - 10.0), Ink::Muted, Align::Left);
        let strip = ui::inset(ui::cut_bottom(&mut side, ui::TOUCH), 4.0);
        layer.widgets.extend(ui::stack(vec![line, bar], strip, screen));
    }
}
