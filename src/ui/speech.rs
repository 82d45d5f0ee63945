//! What a screen reader is told.

use super::*;

/// Each part is read out when it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// The cell or control that has the keyboard.
    pub focus: String,
    /// What the screen says: a dialog's text, the coach, the result. It holds no running clock.
    pub news: String,
}

/// The focused control, and the top layer's sentences. `focus` is empty while a board has the keyboard.
pub fn speech<A>(page: &Page<A>, hand: &Hand, _: Screen) -> Speech {
    let focus = route::focused(hand, page).and_then(|index| top(page).widgets.get(index));
    Speech { focus: focus.map(|widget| widget.label.clone()).unwrap_or_default(), news: String::new() }
}
