//! Where the bar, the board and the controls go.

use super::camera::{self, Grid, Zoom};
use super::{Action, Dialog, coach, coaching, lesson, panels, reviewing, sheets, shown};
use crate::minesweeper::{State, rules, save};
use crate::settings;
use crate::ui::{self, Bar, Form, Frame, Icon, Layer, Look, Needs, Origin, Page, Pick, Rect, Screen, Shape, vec2};
use crate::words::{self, say};

/// The share of an upright screen that the result may take, even from a board that would like it.
const RESULT_SHARE: f32 = 0.28;
/// On a narrower bar the clock makes way for the button that closes the coach.
const LEAST_FULL_BAR: f32 = 296.0;

/// The width from which the offer of a lesson has its whole sentence, and the least that it can do with.
const OFFER_WIDTHS: (f32, f32) = (240.0, 88.0);

/// Whether the lesson's offer is on screen. It makes way for the coach and the result.
pub fn offers_lesson(state: &State, screen: Screen) -> bool {
    settings::offers_lesson(&screen.settings, "mines") && !has_panel(state)
}

fn has_panel(state: &State) -> bool {
    state.view.tally.is_some() || state.view.review.is_some() || coaching(state) || state.origin == Origin::Lesson
}

fn pad_height(screen: Screen) -> f32 {
    if ui::cramped(screen) { ui::TOUCH } else { 56.0 }
}

/// Whether the board is too large to be played whole in that room, and so wants all the room it can get.
fn starts_zoomed(state: &State, room: Rect, screen: Screen) -> bool {
    camera::overflows(&camera::grid(camera::looking_at((0, 0), Zoom::Readable), shown(state).size, room, screen))
}

/// The height left over on an upright screen, under a board as large as fits.
fn spare_below(state: &State, screen: Screen) -> Rect {
    let aspect = Some(camera::aspect(shown(state).size, screen));
    ui::frame(screen, Needs { aspect, beside: false, below: (0.0, screen.h) }).side
}

/// The height of what stands under the board on an upright screen.
fn below(state: &State, screen: Screen) -> f32 {
    let spare = spare_below(state, screen);
    if state.view.review.is_some() {
        return reviewing::height(screen);
    }
    if state.origin == Origin::Lesson {
        return lesson::height(spare.w, screen);
    }
    if coaching(state) {
        // On a short screen the coach takes the pad's place.
        return coach::height(screen) + if ui::cramped(screen) { 0.0 } else { ui::margin(screen) + pad_height(screen) };
    }
    if state.view.tally.is_some() {
        let room = Rect { h: spare.h.max(screen.h * RESULT_SHARE), ..spare };
        return ui::panel_height(&panels::result_rows(state, room, screen), spare.w, screen);
    }
    let status = ui::panel_height(&panels::status_rows(state, screen), spare.w, screen);
    let with_status = pad_height(screen) + ui::margin(screen) + status;
    let has_room =
        with_status <= spare.h && !starts_zoomed(state, ui::inset(ui::bounds(screen), ui::margin(screen)), screen);
    let offer = if offers_lesson(state, screen) { ui::margin(screen) + ui::TOUCH } else { 0.0 };
    if has_room { with_status } else { pad_height(screen) + offer }
}

/// The frame, whose `board` is all the room that the board may grow into.
fn frame(state: &State, screen: Screen) -> Frame {
    let mut frame = usual_frame(state, screen);
    // On a wide screen the offer stands beside the board, in `side`. Only if it cannot does the board give it a strip.
    if ui::shape(screen) == Shape::Wide && offers_lesson(state, screen) {
        let card =
            camera::grid(camera::looking_at((0, 0), Zoom::Readable), shown(state).size, frame.board, screen).card;
        let spare = (frame.board.right() - card.right() - 16.0).min(320.0);
        if spare >= OFFER_WIDTHS.1 {
            frame.side = Rect::new(card.right() + 16.0, card.y, spare, ui::TOUCH);
            frame.board = ui::centred(card.center(), card.w, frame.board.h);
        } else {
            frame.side = ui::centred(ui::cut_bottom(&mut frame.board, ui::TOUCH).center(), 320.0, ui::TOUCH);
            ui::cut_bottom(&mut frame.board, 8.0);
        }
    }
    frame
}

fn usual_frame(state: &State, screen: Screen) -> Frame {
    let (size, shape) = (shown(state).size, ui::shape(screen));
    let panel = has_panel(state);
    let below = if shape == Shape::Tall { below(state, screen) } else { 0.0 };
    let framed = |aspect, beside| ui::frame(screen, Needs { aspect, beside, below: (below, below) });
    let open = framed(None, panel);
    if starts_zoomed(state, framed(None, false).board, screen) {
        return open;
    }
    // The bar is placed as if the result were already there, so that it holds still when the game ends.
    let snug = framed(Some(camera::aspect(size, screen)), true);
    if shape == Shape::Tall || (shape == Shape::Wide && !panel) { Frame { board: open.board, ..snug } } else { snug }
}

pub fn grid(state: &State, screen: Screen) -> Grid {
    camera::grid(state.view.camera, shown(state).size, frame(state, screen).board, screen)
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (frame, grid, over) = (frame(state, screen), grid(state, screen), state.view.tally.is_some());
    // A wide bar ends its figures where the board ends; this puts them in the middle instead.
    let middle = Frame { board: ui::centred(frame.bar.center(), 180.0, 0.0), ..frame };
    let mut bar = bar(state, &grid, screen);
    if coaching(state) && frame.bar.w < LEAST_FULL_BAR {
        bar.figures.truncate(1);
    }
    let bar = match state.origin {
        Origin::Lesson => ui::lesson_bar(say(screen.lang, "mines.name"), Action::Leave, frame, screen),
        _ => ui::bar(bar, middle, screen),
    };
    let mut base = ui::layer(
        if state.view.review.is_some() {
            "review"
        } else if over {
            "result"
        } else {
            "board"
        },
        bar,
    );
    if let Some(review) = &state.view.review {
        reviewing::add(&mut base, review, frame.side, screen);
    } else if state.origin == Origin::Lesson {
        let rows = lesson::rows(state.round.game.moves.len(), screen);
        ui::add_panel(&mut base, rows, lesson::card(frame.side, screen), screen);
    } else if coaching(state) {
        let mut side = frame.side;
        if ui::shape(screen) != Shape::Wide && side.h >= coach::height(screen) + pad_height(screen) {
            add_pad(&mut base, state, &grid, ui::cut_bottom(&mut side, pad_height(screen)), screen);
            ui::cut_bottom(&mut side, ui::margin(screen));
        }
        if state.view.dialog.is_none() {
            coach::add_card(&mut base, &state.view.coach, &state.round.game, side, screen);
        }
    } else if over {
        let away = if ui::calm(screen) { 0.0 } else { 1.0 - ui::eased(screen, state.view.motion.ended, ui::APPEAR) };
        let side = frame.side;
        let slide = if ui::shape(screen) == Shape::Tall {
            vec2(0.0, side.h)
        } else {
            vec2(side.w.copysign(side.x - grid.card.x), 0.0)
        };
        panels::add_result(&mut base, state, side.offset(slide * away), screen);
    } else if ui::shape(screen) != Shape::Wide {
        add_pad(&mut base, state, &grid, frame.side, screen);
    } else if offers_lesson(state, screen) {
        add_offer(&mut base, frame.side, screen);
    }
    let sheet = state.view.dialog.map(|dialog| match dialog {
        Dialog::Pause => sheets::pause(state, screen),
        Dialog::Dealing => sheets::dealing(state, screen),
        Dialog::Times(size) => sheets::times(state, size, screen),
        Dialog::Help => {
            ui::help_sheet("mines", (state.origin != Origin::Lesson).then_some(Action::Lesson), Action::Close, screen)
        }
        Dialog::New(draft) => sheets::new_game(draft, save::in_progress(&state.round), screen),
    });
    // After the end the keys go to the result's buttons, unless there is a board to look around.
    Page { base, sheet, board: !over || state.view.review.is_some() || camera::overflows(&grid) }
}

fn zoom_button(grid: &Grid, screen: Screen) -> ui::Button<Action> {
    let label = if camera::overflows(grid) { "mines.zoom.out" } else { "mines.zoom.in" };
    ui::only_if(camera::can_toggle(grid), ui::named(screen.lang, label, Icon::Fit, Action::Zoom))
}

fn bar(state: &State, grid: &Grid, screen: Screen) -> Bar<Action> {
    let (lang, game, view, wide) = (screen.lang, shown(state), &state.view, ui::shape(screen) == Shape::Wide);
    let (reviewing, playing) = (view.review.is_some(), view.review.is_none() && view.tally.is_none());
    let mut buttons = Vec::from_iter((wide && !reviewing).then(|| ui::named(lang, "new", Icon::Plus, Action::New)));
    // These two live on the pad wherever there is one.
    if camera::needs_zoom(grid) && (wide || !playing) {
        buttons.push(zoom_button(grid, screen));
    }
    if wide && playing && (screen.touch || view.flagging) {
        buttons.push(ui::lit_if(
            view.flagging,
            ui::named(lang, "mines.flag", Icon::Flag, Action::Flagging(!view.flagging)),
        ));
    }
    if playing {
        buttons.push(ui::lit_if(view.coach.on, ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach)));
        buttons.push(ui::named(lang, "pause", Icon::Pause, Action::Pause));
    } else if reviewing {
        buttons.push(ui::named(lang, "close", Icon::Close, Action::EndReview));
    } else {
        buttons.push(ui::named(lang, "mines.times", Icon::Trophy, sheets::times_action(game.size)));
        buttons.push(ui::named(lang, "menu", Icon::Cards, Action::Pause));
    }
    let helped = !reviewing && save::is_helped(&state.round);
    let mut subtitle = sheets::size_title(game.size, lang);
    if let Some(origin) = ui::origin_name(state.origin, lang) {
        subtitle = format!("{origin} · {}", sheets::size_name(game.size, lang));
    }
    subtitle.extend(helped.then(|| format!(" · {}", say(lang, "helped"))));
    let clock = ui::starred_if(helped && !wide, say(lang, "time"));
    Bar {
        back: if reviewing { Action::EndReview } else { Action::Leave },
        title: say(lang, if reviewing { "mines.review" } else { "mines.name" }),
        subtitle,
        figures: vec![
            (say(lang, "mines.left"), words::number(lang, rules::mines_left(game).into())),
            (clock, words::clock(game.clock_ms.into())),
        ],
        buttons,
    }
}

/// In a narrow place its two buttons stand one above the other, with a shorter name.
fn add_offer(layer: &mut Layer<Action>, rect: Rect, screen: Screen) {
    let [mut take, mut decline] = ui::lesson_offer(Action::Lesson, Action::DeclineLesson, rect, screen);
    if rect.w < OFFER_WIDTHS.0 {
        take.rect = rect;
        decline.rect.y += ui::TOUCH + 8.0;
    }
    layer.widgets.extend([take, decline]);
}

/// Zoom and the dig or flag switch under the thumb, and the game's progress above them where there is room.
fn add_pad(layer: &mut Layer<Action>, state: &State, grid: &Grid, mut side: Rect, screen: Screen) {
    let mut pad = ui::cut_bottom(&mut side, pad_height(screen));
    ui::cut_bottom(&mut side, ui::margin(screen));
    let offered = offers_lesson(state, screen);
    if offered {
        add_offer(layer, ui::cut_bottom(&mut side, ui::TOUCH), screen);
        ui::cut_bottom(&mut side, ui::margin(screen));
    }
    // On an upright screen the offer is in that card's place.
    if side.h > 1.0 && !(offered && ui::shape(screen) == Shape::Tall) {
        ui::add_panel(layer, panels::status_rows(state, screen), side, screen);
    }
    let cut = if screen.settings.left_handed { ui::cut_right } else { ui::cut_left };
    let zoom = cut(&mut pad, pad_height(screen));
    cut(&mut pad, 8.0);
    let mode = |key, icon, flagging| Pick {
        icon: Some(icon),
        ..ui::pick(say(screen.lang, key), state.view.flagging == flagging, Action::Flagging(flagging))
    };
    layer.widgets.push(ui::place(zoom_button(grid, screen), Form::IconOnly, zoom));
    layer.widgets.push(ui::shown(pad, String::new(), Look::Card { radius: ui::BUTTON_RADIUS }));
    layer
        .widgets
        .extend(ui::segments(vec![mode("mines.dig", Icon::Dig, false), mode("mines.flag", Icon::Flag, true)], pad));
}
