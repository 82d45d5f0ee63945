//! The first screen: a card for each game, today's daily games, and their calendar.

mod calendar;
mod cards;
mod layout;
mod logo;
#[cfg(test)]
mod tests;
mod today;

use crate::date::Day;
use crate::storage::games::GAMES;
use crate::storage::history::{History, daily};
use crate::ui::{self, Accent, Canvas, Effect, Input, Interaction, Origin, Routed, Screen, Shortcut, Speech, Summary};
use crate::words::LANGUAGES;
use layout::layout;

pub const ACCENT: Accent = Accent::Mint;

// The numbers of what the menu paints itself. A game's art, its daily tile and a day count on from theirs.
const LOGO: u32 = 0;
const HEADING: u32 = 1;
const INITIALS: u32 = 2;
const ART: u32 = 100;
const TILE: u32 = 200;
const DAY: u32 = 1000;

/// What the saves say of one game.
pub struct Card {
    /// One for each language, since that can change while the menu is open.
    pub summaries: [Summary; LANGUAGES.len()],
    /// The day of its daily game if that was begun, and whether it is still in progress.
    pub daily: Option<(Day, bool)>,
    /// Whether a shared game waits to be finished.
    pub has_shared: bool,
}

#[derive(Default)]
pub struct State {
    /// In the order of [`GAMES`].
    cards: Vec<Card>,
    daily_wins: History,
    /// A day and its [`streaks`], which take a while to count.
    counted: Option<(Day, [usize; 2])>,
    interaction: Interaction,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialog {
    Help,
    /// With that day picked.
    Calendar(Day),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Open(&'static str, Origin),
    Settings,
    Records,
    Paste,
    Show(Option<Dialog>),
}

pub fn start(cards: Vec<Card>, daily_wins: History) -> State {
    State { cards, daily_wins, ..State::default() }
}

pub fn has_dialog(state: &State) -> bool {
    state.dialog.is_some()
}

/// The streak up to that day, and the longest.
fn streaks(state: &State, today: Day) -> [usize; 2] {
    match state.counted {
        Some((day, streaks)) if day == today => streaks,
        _ => [daily::streak(&state.daily_wins, today), daily::longest_streak(&state.daily_wins, today)],
    }
}

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    state.counted = Some((input.screen.today, streaks(state, input.screen.today)));
    for event in &input.events {
        let page = layout(state, input.screen);
        match (ui::route(&mut state.interaction, &page, event, input.screen), ui::shortcut(event)) {
            (Routed::Action(Action::Open(game, Origin::Ordinary)), _) => return vec![Effect::Open(game)],
            (Routed::Action(Action::Open(game, origin)), _) => return vec![Effect::OpenOther(game, origin)],
            (Routed::Action(Action::Settings), _) => return vec![Effect::ShowSettings],
            (Routed::Action(Action::Records), _) => return vec![Effect::ShowRecords],
            (Routed::Action(Action::Paste), _) => return vec![Effect::Transfer],
            (Routed::Action(Action::Show(dialog)), _) => state.dialog = dialog,
            (Routed::Free, Some(Shortcut::Escape)) => return vec![Effect::Leave],
            (Routed::Free, Some(Shortcut::Help)) => {
                state.dialog = Some(Dialog::Help).filter(|&help| state.dialog != Some(help));
            }
            _ => {}
        }
    }
    Vec::new()
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let (today, games) = (canvas.screen.today, GAMES.len() as u32);
    let picked = if let Some(Dialog::Calendar(day)) = state.dialog { day } else { today };
    ui::draw_page(
        canvas,
        &layout(state, canvas.screen),
        &state.interaction,
        |canvas, number, rect, feel| match number {
            LOGO => logo::draw(canvas, rect),
            HEADING => today::draw_heading(state, canvas, rect, feel),
            INITIALS => calendar::draw_initials(canvas, rect),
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
        },
    );
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    if ui::page_moves(&state.interaction, screen) { 0.0 } else { ui::NEVER }
}

pub fn speech(state: &State, screen: Screen) -> Speech {
    let page = layout(state, screen);
    let mut speech = ui::speech(&page, &state.interaction, screen);
    if let Some(Dialog::Calendar(day)) = state.dialog {
        let games = today::tiles(state, day, 0, ui::Rect::default(), 0.0, screen.lang);
        let picked = games.iter().fold(today::long_date(screen.lang, day), |said, game| said + ". " + &game.label);
        speech.news = format!("{picked}. {}", speech.news);
    }
    // Several buttons say Play, and only their cards say what.
    if let Some(Action::Open(name, Origin::Ordinary)) = ui::focused_action(&state.interaction, &page) {
        let place = crate::storage::games::place_of(name);
        let (game, summary) = (&GAMES[place], &state.cards[place].summaries[screen.lang as usize]);
        let name = crate::storage::games::say(screen.lang, game, "name");
        speech.focus = format!("{name}: {}. {}, {}", speech.focus, summary.headline, summary.detail);
    }
    speech
}
