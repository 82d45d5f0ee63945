//! What the new-game dialogs share: the kind as pictures, then the level, and the rest behind More.

use super::Command;
use crate::ui::{self, Button, Icon, Layer, Row, Screen};
use crate::words::{Lang, say};

pub fn start_button<A>(command: fn(Command) -> A, lang: Lang) -> Button<A> {
    ui::named_primary(lang, "start", Icon::Play, command(Command::Start))
}

pub fn more_button<A>(action: A, lang: Lang) -> Button<A> {
    ui::named(lang, "others", Icon::More, action)
}

/// The height of a kind's picture with its name: under it where there is room, and else beside it.
pub fn picture_height(screen: Screen) -> f32 {
    if ui::has_two_columns(screen) && !ui::cramped(screen) { 70.0 } else { ui::TOUCH }
}

/// `foot` is one other button, and then Start.
#[inline(never)]
pub fn new_game_sheet<A: Copy>(
    [kind, level]: [Vec<Row<A>>; 2],
    foot: [Button<A>; 2],
    command: fn(Command) -> A,
    screen: Screen,
) -> Layer<A> {
    // On a small phone the kinds would push the levels out of sight.
    let stacks = if !ui::has_two_columns(screen) && screen.h < 600.0 { [level, kind] } else { [kind, level] };
    let foot = vec![Row::Buttons(foot.into())];
    ui::double_sheet(say(screen.lang, "new-game"), stacks, foot, command(Command::Close), screen)
}
