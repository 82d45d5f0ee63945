//! A keyboard for typing a short name, with a finger, a gamepad or the real keys.

use super::Command;
use crate::ui::{self, Event, Icon, Ink, Key, Layer, Row, Screen, Shape, Stroke};
use crate::words::say;

const LONGEST: usize = 20;
/// The number of the strip that the keys replace.
const KEYS: u32 = 0;

#[derive(Default)]
pub struct Keyboard {
    pub text: String,
    /// Whether the text is still the old name, which the first letter replaces.
    pub is_old: bool,
}

/// The letter that a real key types, or `None` within for the one that erases.
pub fn letter_of(event: &Event) -> Option<Option<char>> {
    let &Event::Key(Stroke { key, ctrl: false, .. }) = event else { return None };
    match key {
        Key::Char(letter) if letter.is_ascii_alphanumeric() => Some(Some(letter)),
        Key::Space => Some(Some(' ')),
        Key::Backspace => Some(None),
        _ => None,
    }
}

/// Adds a letter, or with none takes the last away. A name begins with a capital.
pub fn press(Keyboard { text, is_old }: &mut Keyboard, letter: Option<char>) {
    if std::mem::take(is_old) && letter.is_some_and(|letter| letter != ' ') {
        text.clear();
    }
    match letter {
        None => drop(text.pop()),
        Some(' ') if text.is_empty() || text.ends_with(' ') => {}
        Some(letter) if text.is_empty() => text.push(letter.to_ascii_uppercase()),
        Some(letter) => text.extend((text.chars().count() < LONGEST).then_some(letter)),
    }
}

pub fn sheet(keyboard: &Keyboard, screen: Screen) -> Layer<Command> {
    let lang = screen.lang;
    let key = |label: String, letter| ui::button(label, None, Command::Letter(letter));
    let keys = Vec::from_iter(
        ('a'..='z').chain('0'..='9').map(|letter| key(letter.to_ascii_uppercase().into(), Some(letter))),
    );
    let ink = if keyboard.is_old { Ink::Muted } else { Ink::Text };
    let mut rows = vec![Row::Text(format!("{}_", keyboard.text), ui::TITLE, ink, ui::Align::Centre)];
    let abreast = if ui::shape(screen) == Shape::Short { 9 } else { 6 };
    let (grid, gap) = ((abreast, keys.len() / abreast), if screen.w < 380.0 { 3.0 } else { 8.0 });
    rows.push(Row::Own(grid.1 as f32 * (ui::TOUCH + gap) - gap, KEYS));
    let done = ui::named_primary(lang, "number.done", Icon::Check, Command::Accept);
    let foot = vec![
        key(say(lang, "name.space"), Some(' ')),
        key(say(lang, "number.erase"), None),
        ui::only_if(!keyboard.text.is_empty(), done),
    ];
    let mut layer = ui::sheet(say(lang, "name"), (rows, vec![Row::Buttons(foot)]), Command::Close, screen);
    ui::fill_strip(&mut layer, KEYS, |rect| {
        let place = |(nth, key)| ui::place(key, ui::Form::Inline, ui::grid_cell(rect, grid, gap, nth));
        keys.into_iter().enumerate().map(place).collect()
    });
    layer
}
