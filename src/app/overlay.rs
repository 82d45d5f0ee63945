//! The two dialogs that belong to no one game: moving a game in or out, and asking before one is replaced.

use super::Request;
use crate::ui::{self, Canvas, Hand, Icon, Ink, Input, Page, Port, Routed, Row, Screen, Sheet};
use crate::words::say;

pub struct Overlay {
    /// The game that it is about.
    pub game: &'static str,
    /// A new game and its seed, which wait for the player's yes. Without one, this is the transfer dialog.
    pub waiting: Option<(Request, u64)>,
    pub hand: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Close,
    Replace,
    Export(Port),
    Import(Port),
}

pub fn layout(overlay: &Overlay, screen: Screen) -> Page<Action> {
    let words = |key: &str| say(screen.lang, key);
    let button = |key, icon, action| ui::button(words(key), Some(icon), action);
    let (title, rows, footer);
    if overlay.waiting.is_some() {
        title = words("replace.title");
        rows = vec![ui::body(words("replaces"), Ink::Muted)];
        let start = ui::primary(words("start"), Some(Icon::Play), Action::Replace);
        footer = vec![Row::Buttons(vec![ui::button(words("replace.keep"), None, Action::Close), start])];
    } else {
        let pair = |clipboard, file| Row::Buttons(if screen.files { vec![clipboard, file] } else { vec![clipboard] });
        title = words("transfer");
        rows = vec![
            ui::body(words(&format!("{}.transfer", overlay.game)), Ink::Muted),
            Row::Section(words("transfer.out")),
            pair(
                button("transfer.copy", Icon::Copy, Action::Export(Port::Clipboard)),
                button("transfer.save", Icon::Save, Action::Export(Port::File)),
            ),
            Row::Section(words("transfer.in")),
            pair(
                button("transfer.paste", Icon::Paste, Action::Import(Port::Clipboard)),
                button("transfer.open", Icon::Folder, Action::Import(Port::File)),
            ),
        ];
        footer = Vec::new();
    }
    let sheet = ui::sheet(Sheet { title, rows, footer, close: Action::Close }, screen);
    Page { base: ui::layer("", Vec::new()), sheet: Some(sheet), board: false }
}

pub fn update(overlay: &mut Overlay, input: &Input) -> Vec<Action> {
    let page = layout(overlay, input.screen);
    let action = |event| match ui::route(&mut overlay.hand, &page, event, input.screen) {
        Routed::Action(action) => Some(action),
        Routed::Used | Routed::Free => None,
    };
    input.events.iter().filter_map(action).collect()
}

pub fn draw(overlay: &Overlay, canvas: &mut Canvas) {
    ui::draw_page(canvas, &layout(overlay, canvas.screen), &overlay.hand, |_, _, _, _| {});
}
