//! The calendar of daily games: a month of days, and the games of the day that is picked.

use super::today::{self, long_date};
use super::{DAY, INITIALS, State, TILE};
use crate::date::{self, Day};
use crate::shell::{self, Command};
use crate::storage::daily::{self, FIRST_DAY};
use crate::storage::games::{self, GAMES};
use crate::ui::*;
use crate::words::{self, Lang, say};

// The numbers of the sheet's strips.
const MONTH: u32 = 10;
const WEEKS: u32 = 11;
const TILES: u32 = 12;
const INITIALS_HEIGHT: f32 = 20.0;
const WEEK_WIDTH: f32 = 7.0 * TOUCH;

fn is_playable(day: Day, screen: Screen) -> bool {
    (FIRST_DAY.min(screen.today)..=screen.today).contains(&day)
}

pub fn sheet(state: &State, picked: Day, screen: Screen) -> Layer<Command> {
    let (lang, short) = (screen.lang, shape(screen) == Shape::Short);
    let [streak, longest] = super::streaks(state, screen.today);
    let (first, next) = (date::first_of_month(picked), date::first_of_next_month(picked));
    // Six weeks where there is room, so that the sheet holds still from month to month.
    let weeks = if cramped(screen) { (date::weekday(first) + (next - first) as usize).div_ceil(7) } else { 6 };
    let mut rows = vec![Row::Own(TOUCH, MONTH), Row::Own(INITIALS_HEIGHT + weeks as f32 * TOUCH, WEEKS)];
    let figure = |key, days: usize| (say(lang, key), words::number(lang, days as i64));
    let streaks = Row::Figures(vec![figure("calendar.streak", streak), figure("calendar.longest", longest)]);
    rows.insert(if cramped(screen) { 2 } else { 0 }, streaks);
    // On a short screen the day's games stand beside the weeks.
    let mut footer = Vec::from_iter((!short).then_some(Row::Own(if cramped(screen) { 64.0 } else { 100.0 }, TILES)));
    if !cramped(screen) {
        footer.insert(0, Row::Section(long_date(lang, picked)));
    }
    let mut layer = shell::titled("calendar", (rows, footer), std::convert::identity, screen);

    let tiles = |rect, gap| today::tiles(state, picked, TILE + GAMES.len() as u32, rect, gap, lang);
    fill_strip(&mut layer, TILES, |rect| tiles(rect, 8.0));
    fill_strip(&mut layer, MONTH, |rect| {
        let turn = |key, icon, day| only_if(is_playable(day, screen), named(lang, key, icon, Command::Calendar(day)));
        let (before, after) =
            (turn("calendar.before", Icon::Left, first.saturating_sub(1)), turn("calendar.after", Icon::Right, next));
        pager(before, month_name(lang, picked), after, rect)
    });
    fill_strip(&mut layer, WEEKS, |mut rect| {
        let grid = if short {
            cut_left(&mut rect, WEEK_WIDTH)
        } else {
            centred(rect.center(), rect.w.max(WEEK_WIDTH), rect.h)
        };
        let mut widgets = days(state, first..next, grid, screen);
        if short {
            let column = Rect::new(rect.x + 8.0, rect.y, rect.w - 8.0, (GAMES.len() as f32 * 56.0).min(rect.h));
            let gap = if column.h < rect.h { 8.0 } else { 4.0 };
            let stood = |(nth, tile)| Widget { rect: grid_cell(column, (1, GAMES.len()), gap, nth), ..tile };
            widgets.extend(tiles(column, 0.0).into_iter().enumerate().map(stood));
        }
        widgets
    });
    // Tab comes to the picked day's games before the month's many days.
    let is_tile = |widget: &mut Widget<Command>| matches!(widget.action, Some(Command::Play(..)));
    let first_day = layer.widgets.iter().position(|widget| widget.look == Look::Own(INITIALS)).unwrap_or(0);
    let tiles: Vec<_> = layer.widgets.extract_if(.., is_tile).collect();
    layer.widgets.splice(first_day..first_day, tiles);
    layer
}

fn month_name(lang: Lang, day: Day) -> String {
    let date = date::date_of(day);
    format!("{} {}", words::nth(lang, "date.months", date.month as usize - 1), date.year)
}

fn days(state: &State, month: std::ops::Range<Day>, mut rect: Rect, screen: Screen) -> Vec<Widget<Command>> {
    let (lang, initials) = (screen.lang, cut_top(&mut rect, INITIALS_HEIGHT));
    let mut widgets = vec![shown(initials, String::new(), Look::Own(INITIALS))];
    for (place, day) in (date::weekday(month.start)..).zip(month) {
        let cell = grid_cell(Rect { h: TOUCH, ..rect }, (7, 1), 0.0, place);
        let won = GAMES.iter().filter(|game| daily::win(&state.daily_wins, game, day).is_some());
        let tick = |game| words::fill(lang, "calendar.won", &[("game", &games::say(lang, game, "name"))]);
        let label = won.fold(long_date(lang, day), |label, game| format!("{label}, {}", tick(game)));
        let look = Look::Own(DAY + day);
        widgets.push(if is_playable(day, screen) {
            control(cell, label, look, Command::Calendar(day))
        } else {
            shown(cell, String::new(), look)
        });
    }
    widgets
}

pub fn draw_initials(canvas: &mut Canvas, rect: Rect) {
    for nth in 0..7 {
        let (initial, cell) = (words::nth(canvas.screen.lang, "date.initials", nth), grid_cell(rect, (7, 1), 0.0, nth));
        text_in(canvas, &initial, cell, CAPITALS, Align::Centre, canvas.theme.muted);
    }
}

/// A day's number over a mark for each game that was won. Each game's mark has its own place, as well as its colour.
pub fn draw_day(state: &State, canvas: &mut Canvas, day: Day, picked: Day, rect: Rect, feel: Feel) {
    let (theme, screen, tile) = (canvas.theme, canvas.screen, inset(rect, 2.0));
    let (playable, done) = (is_playable(day, screen), daily::is_done(&state.daily_wins, day));
    if playable {
        let surface = if done { mix(theme.card, theme.accent, 0.16) } else { theme.page };
        fill(canvas, tile, 12.0, touched(&theme, surface, feel));
    }
    if day == picked {
        outline(canvas, tile, 12.0, 2.0, theme.accent);
    }
    let ink = match playable {
        false => theme.muted,
        true if day == screen.today => theme.accent_text,
        true => theme.text,
    };
    let style = if playable { bold(15.0) } else { regular(15.0) };
    let number = date::date_of(day).day.to_string();
    text(canvas, &number, rect.center() - vec2(0.0, if done { 4.0 } else { 0.0 }), style, Align::Centre, ink);
    for (nth, game) in GAMES.iter().enumerate().filter(|_| done) {
        let at = rect.center() + vec2(9.0 * (nth as f32 - (GAMES.len() - 1) as f32 / 2.0), 11.0);
        if daily::win(&state.daily_wins, game, day).is_some() {
            set_accent(canvas, game.accent);
            circle(canvas, at, 3.2, canvas.theme.accent);
        } else {
            circle(canvas, at, 1.2, theme.muted);
        }
    }
    canvas.theme = theme;
}
