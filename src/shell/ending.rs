//! What every game offers once it has ended.

use super::{AppDialog, Command, Origin};
use crate::ui::{self, Button, Icon, Tone};
use crate::words::{self, Lang, say};

pub const SHARE: Command = Command::Open(AppDialog::Share);

/// A result's main button, and the one that opens the new-game dialog.
///
/// A daily or a shared game has no next one of its kind, so sharing it comes first.
#[inline(never)]
pub fn ways_on<A>(game: &str, origin: Origin, command: fn(Command) -> A, lang: Lang) -> [Button<A>; 2] {
    let (key, icon, main) = if origin == Origin::Ordinary {
        ("new-game", Icon::Plus, Command::Start)
    } else {
        ("share", Icon::Share, SHARE)
    };
    [ui::named_primary(lang, key, icon, command(main)), choose_another(game, origin, command(Command::New), lang)]
}

/// A heading and a marked sentence for a win at that place among the best times, counted from 0.
pub fn time_rank(rank: usize, lang: Lang) -> (String, String) {
    let [heading, sentence] =
        if rank == 0 { ["won.best", "won.best.detail"] } else { ["won.ranked", "won.ranked.detail"] };
    (say(lang, heading), words::fill(lang, sentence, &[("value", &(rank + 1).to_string())]))
}

/// A set game is there to be won, so after losing one another try is the main button.
pub fn retry_first<A>(retry: Button<A>, main: Button<A>) -> [Button<A>; 2] {
    [Button { tone: Tone::Primary, ..retry }, Button { tone: Tone::Plain, ..main }]
}

/// After an ordinary game "New game" starts one at once, so the way to the dialog has another name.
pub(super) fn choose_another<A>(game: &str, origin: Origin, action: A, lang: Lang) -> Button<A> {
    match origin {
        Origin::Ordinary => ui::named(lang, &format!("{game}.change"), Icon::Sliders, action),
        _ => ui::named(lang, "new-game", Icon::Plus, action),
    }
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
