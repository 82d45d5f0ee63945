//! What every game offers once it has ended.

use super::{AppDialog, Command, Origin};
use crate::ui::{self, Button, Icon};
use crate::words::Lang;

const SHARE: Command = Command::Open(AppDialog::Share);

/// A result's main button, and the one that opens the new-game dialog. `change` is the key of the game's name for that.
///
/// A daily or a shared game has no next one of its kind, so sharing it comes first.
#[inline(never)]
pub fn ways_on<A>(origin: Origin, change: &str, command: fn(Command) -> A, lang: Lang) -> [Button<A>; 2] {
    let (main, other) = match origin {
        Origin::Ordinary => (("new-game", Icon::Plus, Command::Start), (change, Icon::Sliders)),
        _ => (("share", Icon::Share, SHARE), ("new-game", Icon::Plus)),
    };
    [ui::named_primary(lang, main.0, main.1, command(main.2)), ui::named(lang, other.0, other.1, command(Command::New))]
}

/// The bar's buttons beside a result. The last opens a dialog with whatever the screen has no room for.
#[inline(never)]
pub fn ending_bar<A>(origin: Origin, command: fn(Command) -> A, lang: Lang) -> Vec<Button<A>> {
    let buttons = [
        (origin == Origin::Ordinary, "share", Icon::Share, SHARE),
        (true, "records", Icon::Chart, Command::Open(AppDialog::Records)),
        (true, "others", Icon::More, Command::Pause),
    ];
    Vec::from_iter(buttons.into_iter().filter(|it| it.0).map(|it| ui::named(lang, it.1, it.2, command(it.3))))
}
