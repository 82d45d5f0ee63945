//! The first screen: a card for each game, and the settings.

mod layout;
mod logo;
#[cfg(test)]
mod tests;

use crate::settings::{self, Settings};
use crate::ui::{self, Accent, Canvas, Effect, Hand, Input, Rect, Routed, Screen, Summary};
use crate::words::LANGUAGES;
use layout::{LOGO, layout};

pub const ACCENT: Accent = Accent::Mint;

pub struct Card {
    /// The game's name in commands, and the prefix of its words.
    pub game: &'static str,
    pub accent: Accent,
    pub art: fn(&mut Canvas, Rect),
    /// One for each language, since that can change while the menu is open.
    pub summaries: [Summary; LANGUAGES.len()],
}

#[derive(Default)]
pub struct State {
    cards: Vec<Card>,
    hand: Hand,
    settings_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Open(&'static str),
    ShowSettings(bool),
    Choose(Settings),
    Volume(u32),
}

pub fn start(cards: Vec<Card>) -> State {
    State { cards, ..State::default() }
}

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let (mut effects, mut screen) = (Vec::new(), input.screen);
    for event in &input.events {
        let page = layout(state, screen);
        match ui::route(&mut state.hand, &page, event, screen) {
            Routed::Action(Action::Open(game)) => return [effects, vec![Effect::Open(game)]].concat(),
            Routed::Action(Action::ShowSettings(open)) => state.settings_open = open,
            Routed::Action(Action::Choose(settings)) => {
                screen.settings = settings;
                effects.push(Effect::Settings(settings));
            }
            Routed::Action(Action::Volume(volume)) if volume == settings::volume(&screen.settings) => {}
            Routed::Action(Action::Volume(volume)) => {
                screen.settings = Settings { volume: Some(volume), muted: false, ..screen.settings };
                effects.push(Effect::Settings(screen.settings));
            }
            Routed::Free if ui::shortcut(event) == Some(ui::Shortcut::Escape) => effects.push(Effect::Leave),
            Routed::Used | Routed::Free => {}
        }
    }
    effects
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    ui::draw_page(canvas, &layout(state, canvas.screen), &state.hand, |canvas, number, rect, _| {
        if number == LOGO {
            return logo::draw(canvas, rect);
        }
        ui::clipped(canvas, rect, |canvas| (state.cards[number as usize].art)(canvas, rect));
        ui::round_corners(canvas, rect, if rect.w < 200.0 { 14.0 } else { 17.0 }, canvas.theme.card);
    });
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    if ui::page_moves(&state.hand, screen) { 0.0 } else { ui::NEVER }
}
