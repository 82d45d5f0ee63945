//! The small dialogs: asking before a game is replaced, and moving a game or all data in and out.

use super::Action;
use crate::app::requests::Found;
use crate::app::scene;
use crate::platform;
use crate::shell::{self, AppDialog, Command, Origin};
use crate::storage::games;
use crate::ui::{self, Align, Icon, Ink, Layer, Port, Row, Screen};
use crate::words::{self, say};

/// A longer code is shown only in part.
const SHOWN_DIGITS: usize = 110;

fn sheet(title: &str, rows: Vec<Row<Action>>, screen: Screen) -> Layer<Action> {
    shell::titled(title, (rows, Vec::new()), Action::Shell, screen)
}

fn about(key: &str, screen: Screen) -> Row<Action> {
    ui::body(say(screen.lang, key), Ink::Muted)
}

pub fn replace(found: &Found, screen: Screen) -> Layer<Action> {
    let (lang, mut rows) = (screen.lang, Vec::new());
    let Some(game) = scene::game(&found.scene) else { return sheet("replace.title", rows, screen) };
    if let Some(win) = found.won_before {
        let value = games::value_in_words(lang, game.measure, win.value);
        rows.push(ui::body(words::fill(lang, "replace.won", &[("value", &value)]), Ink::Muted));
    }
    if let Some(old) = &found.in_the_way {
        let loss = match scene::origin(old) {
            Origin::Daily(_) => "replace.daily",
            Origin::Shared => "replace.shared",
            _ => "replaces",
        };
        let summary = scene::summary(game, Some(old), lang);
        let name = shell::origin_name(scene::origin(old), lang).unwrap_or_else(|| games::say(lang, game, "name"));
        rows.extend([
            about(loss, screen),
            ui::body(format!("{name} · {} · {}", summary.headline, summary.detail), Ink::Text),
        ]);
    }
    let keep = if found.in_the_way.is_some() { "replace.keep" } else { "cancel" };
    shell::question(["replace.title", keep, "start"], rows, Action::Shell, screen)
}

/// A way out and a way in, each by the clipboard and by a file.
fn both_ways(topic: &str, export: fn(Port) -> Action, screen: Screen) -> [Row<Action>; 4] {
    let pair = |clipboard, file| Row::Buttons(vec![clipboard, file]);
    [
        Row::Section(say(screen.lang, &format!("{topic}.out"))),
        pair(
            ui::named(screen.lang, "transfer.copy", Icon::Copy, export(Port::Clipboard)),
            ui::named(screen.lang, "transfer.save", Icon::Save, export(Port::File)),
        ),
        Row::Section(say(screen.lang, &format!("{topic}.in"))),
        pair(
            ui::named(screen.lang, "transfer.paste", Icon::Paste, Action::Shell(Command::Paste(Port::Clipboard))),
            ui::named(screen.lang, "transfer.open", Icon::Folder, Action::Shell(Command::Paste(Port::File))),
        ),
    ]
}

/// With no game, as on the menu, it has only the way in.
pub fn transfer(game: &str, screen: Screen) -> Layer<Action> {
    let [heading, out, other_heading, way_in] =
        both_ways("transfer", |port| Action::Shell(Command::Copy(port)), screen);
    if game.is_empty() {
        return sheet("menu.open", vec![about("menu.open.about", screen), Row::Gap(12.0), way_in], screen);
    }
    let rows = vec![about(&format!("{game}.transfer"), screen), heading, out, other_heading, way_in];
    sheet("transfer", rows, screen)
}

pub fn data(screen: Screen) -> Layer<Action> {
    let mut rows = vec![about("data.about", screen)];
    rows.extend(both_ways("data", Action::ExportEverything, screen));
    sheet("data", rows, screen)
}

pub fn share(game: &str, code: Option<&str>, screen: Screen) -> Layer<Action> {
    let has_link = platform::site().is_some();
    // Only a phone has a sheet to share with. Elsewhere the button copies.
    let send = say(
        screen.lang,
        match (screen.touch, has_link) {
            (true, true) => "share.link",
            (true, false) => "share.code",
            (false, true) => "share.copy-link",
            (false, false) => "share.copy",
        },
    );
    let mut out = vec![ui::primary(send, Some(Icon::Share), Action::Shell(Command::ShareLink))];
    out.extend(has_link.then(|| ui::named(screen.lang, "share.copy", Icon::Copy, Action::Shell(Command::CopyCode))));
    let mut rows = vec![
        about(&format!("share.about.{game}"), screen),
        Row::Gap(12.0),
        Row::Buttons(out),
        Row::Buttons(vec![ui::named(
            screen.lang,
            "share.more",
            Icon::Folder,
            Action::Shell(Command::Open(AppDialog::Transfer)),
        )]),
    ];
    if let Some(code) = code {
        let text = code.get(..SHOWN_DIGITS).map_or(code.to_owned(), |part| format!("{part}…"));
        rows.extend([
            Row::Section(say(screen.lang, "share.shown")),
            Row::Text(text, ui::BODY, Ink::Accent, Align::Left),
        ]);
    }
    sheet("share", rows, screen)
}
