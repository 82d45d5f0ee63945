//! The daily games under the cards: a heading with the week, which opens the calendar, and a tile for each game.

use super::{HEADING, State, TILE};
use crate::date::{self, Day};
use crate::shell::{Command, Origin};
use crate::storage::daily;
use crate::storage::games::{self, GAMES};
use crate::storage::history::Measure;
use crate::ui::*;
use crate::words::{self, Lang, say};

/// Below this height there is one line only, with the heading beside the tiles.
const TWO_LINES: f32 = 100.0;
/// The width that the heading needs for its words and its icon.
const HEADING_WIDTH: f32 = 130.0;

pub fn height(grand: bool, screen: Screen) -> f32 {
    match screen.h {
        ..600.0 => 48.0,
        _ if grand => 140.0,
        ..760.0 => 116.0,
        _ => 170.0,
    }
}

pub fn widgets(state: &State, mut rect: Rect, mut gap: f32, screen: Screen) -> Vec<Widget<Command>> {
    let heading = if rect.h >= TWO_LINES {
        let heading = cut_top(&mut rect, TOUCH);
        cut_top(&mut rect, 6.0);
        heading
    } else {
        let count = GAMES.len() as f32;
        let mut width = rect.w - if rect.w > 700.0 { 0.68 * rect.w } else { count * (rect.h + gap) };
        if width < HEADING_WIDTH {
            gap = 4.0;
            width = rect.w - count * (TOUCH + gap);
        }
        let heading = cut_left(&mut rect, width);
        cut_left(&mut rect, gap);
        heading
    };
    let (lang, today) = (screen.lang, screen.today);
    let label = format!("{}: {}, {}", say(lang, "calendar"), long_date(lang, today), streak(state, screen));
    let mut widgets = vec![control(heading, label, Look::Own(HEADING), Command::Calendar(today))];
    widgets.extend(tiles(state, today, TILE, rect, gap, lang));
    widgets
}

/// A day's games, as pictures numbered from `first`.
pub fn tiles(state: &State, day: Day, first: u32, rect: Rect, gap: f32, lang: Lang) -> Vec<Widget<Command>> {
    let tile = |(nth, game): (usize, &games::Game)| {
        let label = format!("{}: {}", title(nth, lang), status(state, nth, day, lang));
        let (cell, action) =
            (grid_cell(rect, (GAMES.len(), 1), gap, nth), Command::Play(game.name, Origin::Daily(day)));
        control(cell, label, Look::Own(first + nth as u32), action)
    };
    GAMES.iter().enumerate().map(tile).collect()
}

/// Friday 25 December.
pub fn long_date(lang: Lang, day: Day) -> String {
    let date = date::date_of(day);
    let weekday = words::nth(lang, "date.weekdays", date::weekday(day));
    let month = words::nth(lang, "date.months", date.month as usize - 1);
    words::fill(lang, "date.long", &[("weekday", &weekday), ("day", &date.day.to_string()), ("month", &month)])
}

fn streak(state: &State, screen: Screen) -> String {
    match super::streaks(state, screen.today)[0] {
        0 => say(screen.lang, "calendar"),
        days => words::count(screen.lang, "daily.streak", days as i64, &[]),
    }
}

fn title(nth: usize, lang: Lang) -> String {
    words::fill(lang, "daily.title", &[("game", &games::say(lang, &GAMES[nth], "name"))])
}

fn status(state: &State, nth: usize, day: Day, lang: Lang) -> String {
    let game = &GAMES[nth];
    match daily::win(&state.daily_wins, game, day) {
        Some(win) => {
            let key = if game.measure == Measure::Time { "daily.solved" } else { "daily.cleared" };
            words::fill(lang, key, &[("value", &games::value_in_words(lang, game.measure, win.value))])
        }
        None if state.cards[nth].daily == Some((day, true)) => say(lang, "daily.begun"),
        None if state.cards[nth].daily == Some((day, false)) => say(lang, "daily.lost"),
        None => (game.daily_name)(day, lang),
    }
}

pub fn draw_heading(state: &State, canvas: &mut Canvas, rect: Rect, feel: Feel) {
    let (theme, screen) = (canvas.theme, canvas.screen);
    let (lang, today, wide) = (screen.lang, screen.today, rect.w > 600.0);
    fill(canvas, rect, BUTTON_RADIUS, touched(&theme, theme.page, feel));
    let mut room = centred(rect.center(), rect.w - 12.0, rect.h);
    if rect.w >= HEADING_WIDTH {
        icon(canvas, Icon::Calendar, cut_right(&mut room, 24.0).center(), 19.0, theme.text);
        cut_right(&mut room, 8.0);
    }
    if room.w > 300.0 {
        let stride = if wide { 33.0 } else { 26.0 };
        let week = cut_right(&mut room, 7.0 * stride);
        for nth in 0..7 {
            let day = (today + nth as Day).saturating_sub(date::weekday(today) as Day);
            draw_weekday(state, canvas, day, grid_cell(week, (7, 1), 0.0, nth).center(), stride * 0.42);
        }
        cut_right(&mut room, 8.0);
    }
    if wide {
        let name = say(lang, "today");
        text_in(canvas, &streak(state, screen), room, regular(14.0), Align::Right, theme.muted);
        text_in(canvas, &name, room, bold(22.0), Align::Left, theme.text);
        cut_left(&mut room, text_width(&name, bold(22.0)) + 12.0);
        text_in(canvas, &long_date(lang, today), room.offset(vec2(0.0, 2.0)), BODY, Align::Left, theme.muted);
    } else {
        let name = format!("{} · {}", say(lang, "today"), words::short_date(lang, today));
        text_in(canvas, &name, room.offset(vec2(0.0, -9.0)), bold(15.0), Align::Left, theme.text);
        text_in(canvas, &streak(state, screen), room.offset(vec2(0.0, 10.0)), CAPTION, Align::Left, theme.muted);
    }
}

fn draw_weekday(state: &State, canvas: &mut Canvas, day: Day, centre: Vec2, radius: f32) {
    let (theme, screen) = (canvas.theme, canvas.screen);
    if daily::is_done(&state.daily_wins, day) {
        return draw_tick(canvas, centre, radius, day == screen.today);
    }
    circle(canvas, centre, radius, theme.button);
    if day == screen.today {
        outline(canvas, centred(centre, 2.0 * radius, 2.0 * radius), radius, 1.5, theme.accent);
    }
    let initial = words::nth(screen.lang, "date.initials", date::weekday(day));
    text(canvas, &initial, centre, bold(11.0), Align::Centre, theme.muted);
}

fn draw_tick(canvas: &mut Canvas, centre: Vec2, radius: f32, solid: bool) {
    let theme = canvas.theme;
    circle(canvas, centre, radius, if solid { theme.accent } else { mix(theme.card, theme.accent, 0.2) });
    icon(canvas, Icon::Check, centre, 1.2 * radius, if solid { theme.on_accent } else { theme.accent_text });
}

/// A tile shows as much as it has room for: its badge alone, or with a status, or with a title too.
pub fn draw_tile(state: &State, canvas: &mut Canvas, nth: usize, day: Day, rect: Rect, feel: Feel) {
    let (theme, lang, game) = (canvas.theme, canvas.screen.lang, &GAMES[nth]);
    let (won, status) = (daily::win(&state.daily_wins, game, day).is_some(), status(state, nth, day, lang));
    let (name, ink) = (games::say(lang, game, "name"), if won { theme.accent_text } else { theme.muted });
    let radius = if rect.h > 80.0 { 18.0 } else { BUTTON_RADIUS };
    fill(canvas, rect, radius, touched(&theme, theme.card, feel));
    outline(canvas, rect, radius, 1.0, if theme.strong { theme.text } else { theme.line });
    let mut room = inset(rect, if rect.w > 300.0 { 18.0 } else { 6.0 });
    let badge = if rect.w >= 2.2 * rect.h {
        cut_left(&mut room, if rect.w <= 300.0 && rect.h > 80.0 { 8.0 } else { 0.0 });
        let side = room.h.min(52.0);
        let badge = centred(cut_left(&mut room, side).center(), side, side);
        cut_left(&mut room, if rect.w > 300.0 { 16.0 } else { 8.0 });
        if rect.w > 300.0 && !won {
            icon(canvas, Icon::Right, cut_right(&mut room, 16.0).center(), 19.0, theme.muted);
        }
        let (name, size) = if rect.w > 300.0 { (title(nth, lang), 16.0) } else { (name, 14.0) };
        text_in(canvas, &name, room.offset(vec2(0.0, -0.65 * size)), bold(size), Align::Left, theme.text);
        text_in(canvas, &status, room.offset(vec2(0.0, 0.7 * size)), CAPTION, Align::Left, ink);
        badge
    } else {
        if rect.h > 56.0 {
            text_in(canvas, &status, cut_bottom(&mut room, 18.0), regular(12.5), Align::Centre, ink);
        }
        if rect.h > 90.0 {
            text_in(canvas, &name, cut_bottom(&mut room, 22.0), bold(14.0), Align::Centre, theme.text);
        }
        centred(room.center(), room.h.min(48.0), room.h.min(48.0))
    };
    (game.badge)(canvas, badge);
    if won {
        draw_tick(canvas, vec2(badge.right() - 3.0, badge.y + 3.0), (0.22 * badge.w).max(8.0), true);
    }
}
