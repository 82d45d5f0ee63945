//! One frame's input, as plain data.

use super::{Rect, Vec2};
use crate::date::Day;
use crate::settings::Settings;
use crate::words::Lang;

/// Everything outside a game that shapes its layout. Lengths are logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    pub w: f32,
    pub h: f32,
    /// Physical pixels in a logical one.
    pub scale: f32,
    /// Seconds since the program started. Animations and long presses remember the `now` at which they began.
    pub now: f64,
    /// Whether this is a touch device, or has been touched.
    pub touch: bool,
    /// Whether a gamepad has been used. Its main button comes as Enter.
    pub gamepad: bool,
    pub lang: Lang,
    pub settings: Settings,
    pub system: System,
    /// The local date.
    pub today: Day,
    /// The height at the bottom that a dialog leaves free for a toast.
    pub toast: f32,
}

/// What the device's own settings say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    /// Whether it asks for a light theme, for high contrast, and for less motion. Where it does not say, it does not.
    pub light: bool,
    pub contrast: bool,
    pub calm: bool,
    /// Seconds by which its clock is ahead of UTC.
    pub utc_offset: i32,
}

#[derive(Clone, Debug)]
pub struct Input {
    /// In the order in which they happened. The last is always [`Event::Frame`].
    pub events: Vec<Event>,
    /// Seconds since the frame before, all of which passed before `events`. An idle screen may see a second or so.
    pub dt: f32,
    pub screen: Screen,
    /// Fresh chance for a new game.
    pub seed: u64,
    /// Seconds since 1970, for the records.
    pub date: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Stroke),
    KeyUp(Key),
    Down(Pointer, Vec2),
    /// Comes just before a `Down` that is made with Shift, Ctrl or Cmd held.
    Modified,
    /// The mouse moves as [`Pointer::Left`], whichever buttons are down.
    Move(Pointer, Vec2),
    /// Always follows a `Down` of the same pointer.
    Up(Pointer, Vec2),
    /// The pointer is gone, and its press must do nothing.
    Cancel(Pointer),
    /// Where the mouse is, and the notches turned: positive is up and left.
    Wheel(Vec2, Vec2),
    /// Text that was pasted, or a file that was opened or dropped.
    Imported(Vec<u8>),
    /// The player went elsewhere. Every pointer has been cancelled first.
    FocusLost,
    /// The end of the frame's events: the moment for whatever time alone sets off.
    Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Left,
    Right,
    Middle,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    /// Ctrl, or Cmd.
    pub ctrl: bool,
    /// With a digit, it means that the digit's key gave its other sign. So it is not set where digits need Shift.
    pub shift: bool,
    /// The key is being held.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Escape,
    /// Android's. It is Esc, except that it leaves a paused game.
    Back,
    Tab,
    Backspace,
    Delete,
    F(u8),
    /// A small letter, a digit, or one of `+-=.,?`.
    Char(char),
    /// A gamepad's button that stands for no key. The others come as keys: the pad and the stick as arrows, A as Enter,
    /// B as Esc, Y as H, Start as P, Select as Tab, and the triggers as Ctrl+Z and Ctrl+Y.
    Pad(Pad),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    X,
    LeftShoulder,
    RightShoulder,
}

/// The step that an arrow or one of WASD stands for, with y downwards.
pub fn heading(stroke: Stroke) -> Option<(i32, i32)> {
    match stroke.key {
        _ if stroke.ctrl => None,
        Key::Up | Key::Char('w') => Some((0, -1)),
        Key::Down | Key::Char('s') => Some((0, 1)),
        Key::Left | Key::Char('a') => Some((-1, 0)),
        Key::Right | Key::Char('d') => Some((1, 0)),
        _ => None,
    }
}

pub fn bounds(screen: Screen) -> Rect {
    Rect::new(0.0, 0.0, screen.w, screen.h)
}

/// A way for text or a file to go out or come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    Clipboard,
    File,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// The file name to suggest.
    pub name: &'static str,
    pub bytes: Vec<u8>,
}
