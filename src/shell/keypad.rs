//! A keypad for typing a number with a finger.

use super::Command;
use crate::ui::{self, Dial, Icon, Ink, Layer, Row, Screen, Shape};
use crate::words::{self, say};

pub struct Keypad<A> {
    pub name: String,
    pub dial: Dial<A>,
    /// `None` until the first digit, which replaces the dial's value.
    pub typed: Option<u32>,
}

/// The nearest value that the dial can have.
pub fn value<A>(Keypad { dial, typed, .. }: &Keypad<A>) -> u32 {
    typed.unwrap_or(dial.value).clamp(dial.least, dial.most)
}

/// Adds a digit, or with none takes the last away.
pub fn press<A>(keypad: &mut Keypad<A>, digit: Option<u8>) {
    keypad.typed = Some(match (digit, keypad.typed) {
        (Some(_), Some(typed)) if typed > keypad.dial.most => typed,
        (Some(digit), typed) => typed.unwrap_or(0).saturating_mul(10).saturating_add(digit.into()),
        (None, typed) => typed.unwrap_or(keypad.dial.value) / 10,
    });
}

pub fn sheet<A>(Keypad { name, dial, typed }: &Keypad<A>, screen: Screen) -> Layer<Command> {
    lay_out(name, typed.unwrap_or(dial.value), (dial.least, dial.most), screen)
}

fn lay_out(name: &str, typed: u32, (least, most): (u32, u32), screen: Screen) -> Layer<Command> {
    let lang = screen.lang;
    let number = |value: u32| words::number(lang, value.into());
    let (remark, ink) = match typed {
        _ if typed > most => (words::fill(lang, "number.most", &[("n", &number(most))]), Ink::Proof),
        _ if typed < least => (words::fill(lang, "number.least", &[("n", &number(least))]), Ink::Proof),
        _ => (words::fill(lang, "number.range", &[("least", &number(least)), ("most", &number(most))]), Ink::Muted),
    };
    let digit = |digit: u8| ui::button(digit.to_string(), None, Command::Digit(Some(digit)));
    let mut keys = Vec::from_iter((1..=9).map(digit));
    let erase = ui::button(say(lang, "number.erase"), None, Command::Digit(None));
    keys.extend([erase, digit(0), ui::named_primary(lang, "number.done", Icon::Check, Command::Accept)]);
    let centred = |text, style, ink| Row::Text(text, style, ink, ui::Align::Centre);
    let mut rows = vec![centred(number(typed.min(most)), ui::HEADING, Ink::Text), centred(remark, ui::CAPTION, ink)];
    rows.extend(ui::button_rows(&keys, if ui::shape(screen) == Shape::Short { 4 } else { 3 }));
    ui::sheet(name.into(), (rows, Vec::new()), Command::Close, screen)
}
