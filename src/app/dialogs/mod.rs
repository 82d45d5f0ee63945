//! The dialogs that belong to no one game. They lie on the scene's stack, and their content is kept here.

mod chart;
pub mod records;
pub mod rivals;
pub mod settings;
mod sheets;

use super::requests::Found;
use super::scene::{self, Scene};
use crate::shell::{AppDialog, Command};
use crate::ui::{self, Canvas, Page, Port, Screen, Speech};

#[derive(Default)]
pub struct Content {
    /// A new game that waits for the player's yes.
    pub waiting: Option<Found>,
    /// The share code, which is shown once it has been asked for.
    pub code: Option<String>,
    pub records: Option<records::Records>,
    pub rivals: Vec<rivals::Rivals>,
    pub capture: Option<settings::Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Shell(Command),
    Settings(settings::Edit),
    ExportEverything(Port),
    Browse(records::Browse),
    /// Of that pair of rival games, keeps that one.
    Rival(usize, usize),
    /// Looks through the past game that is picked, or plays its board again.
    Review,
    OnceMore,
}

/// `game` is the name of the game under the dialog, or empty over the menu.
pub fn layout(content: &Content, dialog: AppDialog, game: &str, screen: Screen) -> Page<Action> {
    let sheet = match dialog {
        AppDialog::Settings => Some(settings::sheet(content.capture, game, screen)),
        AppDialog::Data => Some(sheets::data(screen)),
        AppDialog::Records => content.records.as_ref().map(|records| records::sheet(records, screen)),
        AppDialog::PastGame => content.records.as_ref().and_then(|records| records::past_game(records, screen)),
        AppDialog::Share => Some(sheets::share(game, content.code.as_deref(), screen)),
        AppDialog::Transfer => Some(sheets::transfer(game, screen)),
        AppDialog::Rivals => Some(rivals::sheet(&content.rivals, screen)),
        AppDialog::Replace => content.waiting.as_ref().map(|found| sheets::replace(found, screen)),
    };
    Page { base: ui::layer("", Vec::new()), sheet, board: false }
}

pub fn speech(content: &Content, dialog: AppDialog, scene: &Scene, screen: Screen) -> Speech {
    let speech = ui::speech(&layout(content, dialog, scene::name(scene), screen), scene::interaction(scene), screen);
    let prompt =
        content.capture.filter(|_| dialog == AppDialog::Settings).map(|capture| settings::prompt(capture, screen.lang));
    Speech { news: prompt.unwrap_or(speech.news), ..speech }
}

pub fn draw(content: &Content, dialog: AppDialog, scene: &Scene, canvas: &mut Canvas) {
    let records = content.records.as_ref().filter(|_| matches!(dialog, AppDialog::Records | AppDialog::PastGame));
    records.inspect(|records| ui::set_accent(canvas, records::game(records).accent));
    let page = layout(content, dialog, scene::name(scene), canvas.screen);
    ui::draw_page(canvas, &page, scene::interaction(scene), |canvas, _, rect, _| {
        records.inspect(|records| chart::draw(canvas, &records.figures, records::game(records).measure, rect));
    });
}
