//! The first screen: a card for each game, today's daily games, and their calendar.

mod calendar;
mod cards;
mod layout;
mod logo;
#[cfg(test)]
mod tests;
mod today;

use crate::date::Day;
use crate::shell::{self, Command, Effect, Origin, Shell, Stake, Standing, Summary, Verbs};
use crate::storage::daily;
use crate::storage::games::{self, GAMES};
use crate::storage::history::History;
use crate::ui::{self, Accent, Canvas, Input, Screen, Speech};
use crate::words::LANGUAGES;
use layout::layout;

pub const ACCENT: Accent = Accent::Mint;

// The numbers of what the menu paints itself. Those of a game and of a day count on from the first.
const LOGO: u32 = 0;
const HEADING: u32 = 1;
const INITIALS: u32 = 2;
const LEVEL: u32 = 30;
const TITLED_LEVEL: u32 = 45;
const LEARN: u32 = 60;
const ART: u32 = 100;
const TILE: u32 = 200;
const DAY: u32 = 1000;

/// What the saves say of one game.
pub struct Card {
    /// One for each language, since that can change while the menu is open.
    pub summaries: [Summary; LANGUAGES.len()],
    pub in_progress: bool,
    /// Those earned in its course, and those that there are.
    pub ticks: (usize, usize),
    /// The day of its daily game if that was begun, and whether it is still in progress.
    pub daily: Option<(Day, bool)>,
    /// Whether a shared game waits to be finished.
    pub has_shared: bool,
}

pub struct State {
    pub shell: Shell<Command, Dialog>,
    /// In the order of [`GAMES`].
    cards: Vec<Card>,
    daily_wins: History,
    /// A day and its [`streaks`], which take a while to count.
    counted: Option<(Day, [usize; 2])>,
}

/// The menu's one dialog, with that day picked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Calendar(Day),
}

/// The menu has no game, so most of its verbs do nothing.
pub const VERBS: Verbs<State, Command, Dialog> = Verbs {
    name: "menu",
    shell: |state| &state.shell,
    shell_mut: |state| &mut state.shell,
    command: std::convert::identity,
    chapters: |_| Vec::new(),
    standing: |_| Standing::default(),
    layout,
    dialog: |state, Dialog::Calendar(day), screen| calendar::sheet(state, day, screen),
    pause_buttons: |_, _| Vec::new(),
    begin_frame: |state, _, input, _| state.counted = Some((input.screen.today, streaks(state, input.screen.today))),
    observe: |_, _, _, _| {},
    shortcut: |_, _| None,
    on_event: |_, _, _| None,
    stake: |_, _, _| Stake::default(),
    act,
    end_frame: |_, _, _| {},
    interrupt: |_| {},
    note_help: |_, _| {},
};

pub fn start(cards: Vec<Card>, daily_wins: History) -> State {
    State { shell: shell::new(Origin::Ordinary), cards, daily_wins, counted: None }
}

/// The streak up to that day, and the longest.
fn streaks(state: &State, today: Day) -> [usize; 2] {
    match state.counted {
        Some((day, streaks)) if day == today => streaks,
        _ => [daily::streak(&state.daily_wins, today), daily::longest_streak(&state.daily_wins, today)],
    }
}

fn act(state: &mut State, action: Command, input: &Input, effects: &mut Vec<Effect>) {
    match action {
        Command::Calendar(day) => shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Calendar(day))),
        _ => shell::obey(&VERBS, state, action, input, effects),
    }
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let (today, games) = (canvas.screen.today, GAMES.len() as u32);
    let picked = shell::own(&state.shell).map_or(today, |Dialog::Calendar(day)| day);
    ui::draw_page(canvas, &layout(state, canvas.screen), &state.shell.interaction, |canvas, number, rect, feel| {
        match number {
            LOGO => logo::draw(canvas, rect),
            HEADING => today::draw_heading(state, canvas, rect, feel),
            INITIALS => calendar::draw_initials(canvas, rect),
            LEVEL..LEARN => {
                let nth = ((number - LEVEL) % (TITLED_LEVEL - LEVEL)) as usize;
                let title = (number >= TITLED_LEVEL).then(|| games::say(canvas.screen.lang, &GAMES[nth], "name"));
                cards::draw_level(canvas, &state.cards[nth], title, rect, feel);
            }
            LEARN..ART => cards::draw_learn(canvas, state.cards[(number - LEARN) as usize].ticks, rect, feel),
            DAY.. => calendar::draw_day(state, canvas, number - DAY, picked, rect, feel),
            // The calendar's tiles come after the menu's own.
            TILE.. => {
                let (day, game) = (if number < TILE + games { today } else { picked }, (number - TILE) % games);
                today::draw_tile(state, canvas, game as usize, day, rect, feel);
            }
            _ => {
                ui::clipped(canvas, rect, |canvas| (GAMES[(number - ART) as usize].art)(canvas, rect));
                ui::round_corners(canvas, rect, if rect.w < 200.0 { 14.0 } else { 17.0 }, canvas.theme.card);
            }
        }
    });
}

pub fn wake(_: &State, _: Screen) -> f32 {
    ui::NEVER
}

pub fn speech(state: &State, screen: Screen) -> Speech {
    let page = layout(state, screen);
    let mut speech = ui::speech(&page, &state.shell.interaction, screen);
    if let Some(Dialog::Calendar(day)) = shell::own(&state.shell) {
        let games = today::tiles(state, day, 0, ui::Rect::default(), 0.0, screen.lang);
        let picked = games.iter().fold(today::long_date(screen.lang, day), |said, game| said + ". " + &game.label);
        speech.news = format!("{picked}. {}", speech.news);
    }
    // Several buttons say Play, and only their cards say what.
    if let Some(Command::Play(name, Origin::Ordinary)) = ui::focused_action(&state.shell.interaction, &page) {
        let place = games::place_of(name);
        let (game, summary) = (&GAMES[place], &state.cards[place].summaries[screen.lang as usize]);
        let name = games::say(screen.lang, game, "name");
        speech.focus = format!("{name}: {}. {}, {}", speech.focus, summary.headline, summary.detail);
    }
    speech
}
