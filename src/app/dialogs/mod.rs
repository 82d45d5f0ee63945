//! The dialogs that belong to no one game. While one is open it takes the scene's input.

mod chart;
mod records;
pub mod settings;
mod sheets;

pub use records::{Browse, Records, browse, open as open_records};

use super::scene::Scene;
use crate::settings::Settings;
use crate::ui::{self, Canvas, Effect, Input, Interaction, Page, Port, Routed, Screen, Speech};

pub enum Overlay {
    Settings(settings::State),
    Own(Dialog, Interaction),
}

pub enum Dialog {
    /// A new game that waits for the player's yes.
    Replace(Scene),
    /// About the game of that name, as text or a file.
    Transfer(&'static str),
    /// The same as a code, which is shown once it has been asked for.
    Share(&'static str, Option<String>),
    /// Exporting and importing everything.
    Data,
    Records(Records),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Close,
    Replace,
    Export(Port),
    Import(Port),
    ShareLink,
    CopyCode,
    ShowTransfer,
    ShowData,
    ExportEverything(Port),
    Browse(Browse),
    /// Of the past game that is picked.
    Review,
    OnceMore,
    Choose(Settings),
}

pub fn layout(dialog: &Dialog, screen: Screen) -> Page<Action> {
    let sheet = match dialog {
        Dialog::Replace(scene) => sheets::replace(super::scene::origin(scene), screen),
        Dialog::Transfer(game) => sheets::transfer(game, screen),
        Dialog::Share(game, code) => sheets::share(game, code.as_deref(), screen),
        Dialog::Data => sheets::data(screen),
        Dialog::Records(records) => records::sheet(records, screen),
    };
    Page { base: ui::layer("", Vec::new()), sheet: Some(sheet), board: false }
}

/// What the player asks of the app.
pub fn update(overlay: &mut Overlay, input: &Input) -> Vec<Action> {
    let (dialog, interaction) = match overlay {
        Overlay::Own(dialog, interaction) => (dialog, interaction),
        Overlay::Settings(state) => {
            let asked = |effect| match effect {
                Effect::Settings(chosen) => Action::Choose(chosen),
                Effect::Transfer => Action::ShowData,
                _ => Action::Close,
            };
            return settings::update(state, input).into_iter().map(asked).collect();
        }
    };
    let mut actions = Vec::new();
    for event in &input.events {
        match (ui::route(interaction, &layout(dialog, input.screen), event, input.screen), &mut *dialog) {
            (Routed::Action(Action::Browse(step)), Dialog::Records(records)) => browse(records, step),
            (Routed::Action(action), _) => actions.push(action),
            _ => {}
        }
    }
    actions
}

/// The past game that is picked in the records: its game's name, and its `Saved`.
pub fn picked(overlay: &Overlay) -> Option<(&'static str, String)> {
    let Overlay::Own(Dialog::Records(records), _) = overlay else { return None };
    records::picked(records).map(|(game, whole)| (game.name, whole.saved.clone()))
}

/// Whether letters are being typed, which must not act as shortcuts.
pub fn takes_letters(overlay: &Overlay) -> bool {
    matches!(overlay, Overlay::Settings(state) if settings::is_capturing(state))
}

pub fn wake(overlay: &Overlay, screen: Screen) -> f32 {
    match overlay {
        Overlay::Settings(state) => settings::wake(state, screen),
        Overlay::Own(_, interaction) if ui::page_moves(interaction, screen) => 0.0,
        Overlay::Own(..) => ui::NEVER,
    }
}

pub fn speech(overlay: &Overlay, screen: Screen) -> Speech {
    match overlay {
        Overlay::Settings(state) => settings::speech(state, screen),
        Overlay::Own(dialog, interaction) => ui::speech(&layout(dialog, screen), interaction, screen),
    }
}

pub fn draw(overlay: &Overlay, canvas: &mut Canvas) {
    match overlay {
        Overlay::Settings(state) => settings::draw(state, canvas),
        Overlay::Own(dialog, interaction) => {
            if let Dialog::Records(records) = dialog {
                ui::set_accent(canvas, records::game(records).accent);
            }
            ui::draw_page(canvas, &layout(dialog, canvas.screen), interaction, |canvas, _, rect, _| {
                if let Dialog::Records(records) = dialog {
                    chart::draw(canvas, &records.figures, records::game(records).measure, rect);
                }
            });
        }
    }
}
