//! What surrounds any game: its dialogs, the keys that every game has, the clock, help, the ending and the course.
//!
//! A game keeps a [`Shell`] in its state and lists its functions in a [`Verbs`]. The shell takes each event first, and
//! calls those functions for what is the game's own. The menu is driven in the same way.

pub mod course;
mod dialogs;
mod effect;
mod ending;
mod help;
mod keyboard;
mod keypad;
mod keys;
mod lesson;
mod new_game;
mod sheets;
mod tag;
pub mod taps;
#[cfg(test)]
mod testing;
mod update;

pub use dialogs::*;
pub use effect::*;
pub use ending::*;
pub use help::*;
pub use keys::*;
pub use lesson::*;
pub use new_game::*;
pub use sheets::*;
pub use tag::*;
#[cfg(test)]
pub use testing::update;
pub use update::*;

use crate::ui::{self, Button, Event, Input, Interaction, Layer, Page, Screen};
use crate::words::Lang;

/// `A` is the game's type of action, and `D` its own kinds of dialog.
pub struct Shell<A, D> {
    pub tag: Tag,
    pub interaction: Interaction,
    /// A copy of the stored ones.
    pub grades: course::Grades,
    /// The last is on top.
    dialogs: Vec<Dialog<A, D>>,
    /// What [`Dialog::Keypad`] shows.
    keypad: Option<keypad::Keypad<A>>,
    /// What [`Dialog::Keyboard`] shows.
    pub keyboard: keyboard::Keyboard,
    /// The part of a millisecond that the clock is still owed.
    spare_millis: f32,
    /// The seconds on the clock since it was last stored for its own sake.
    unsaved_seconds: f32,
    /// When the game on screen ended.
    ended_at: f64,
}

pub fn new<A, D>(origin: Origin) -> Shell<A, D> {
    Shell {
        tag: Tag { origin, ..Tag::default() },
        interaction: Interaction::default(),
        grades: Vec::new(),
        dialogs: Vec::new(),
        keypad: None,
        keyboard: Default::default(),
        spare_millis: 0.0,
        unsaved_seconds: 0.0,
        ended_at: ui::LONG_AGO,
    }
}

/// The functions through which the shell drives a game whose state is `S`.
pub struct Verbs<S, A, D> {
    /// The prefix of the game's words.
    pub name: &'static str,
    pub shell: fn(&S) -> &Shell<A, D>,
    pub shell_mut: fn(&mut S) -> &mut Shell<A, D>,
    /// The game's action for one of the shell's commands. `act` hands it back to [`obey`].
    pub command: fn(Command) -> A,
    pub standing: fn(&S) -> Standing,
    pub chapters: course::Chapters,

    pub layout: fn(&S, Screen) -> Page<A>,
    pub dialog: fn(&S, D, Screen) -> Layer<A>,
    /// The game's own buttons in the pause dialog.
    pub pause_buttons: fn(&S, Screen) -> Vec<Button<A>>,

    /// Runs before a frame's events, with the time that has passed on the game's clock.
    pub begin_frame: fn(&mut S, Elapsed, &Input, &mut Vec<Effect>),
    /// Sees each event before any control does, while no dialog is open.
    pub observe: fn(&mut S, &Event, &Page<A>, Screen),
    pub shortcut: fn(&S, Shortcut) -> Option<A>,
    /// What an event asks for when neither a control nor the shell has taken it.
    pub on_event: fn(&mut S, &Event, Screen) -> Option<A>,
    /// What an action would cost, so that the shell can ask first.
    pub stake: fn(&S, A, Lang) -> Stake,
    pub act: fn(&mut S, A, &Input, &mut Vec<Effect>),
    pub end_frame: fn(&mut S, &Input, &mut Vec<Effect>),

    /// A dialog has opened, so whatever is held down will never be seen to lift.
    pub interrupt: fn(&mut S),
    /// Writes help into the game's save. Only [`mark_help`] calls it.
    pub note_help: fn(&mut S, Help),
}

/// How a game stands, as far as the shell and the app care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The player has put work into it.
    pub begun: bool,
    /// It was won or lost.
    pub over: bool,
    pub helped: bool,
    /// Its time passes whenever the board can be seen.
    pub timed: bool,
    /// Something else is shown in its place, such as a demo or a grid being typed in.
    pub aside: bool,
}

/// Whether starting anew would lose something. A board that was shared or brought counts from the start.
pub fn is_work(tag: &Tag, standing: Standing) -> bool {
    !standing.over && (standing.begun || tag.brought || tag.origin == Origin::Shared)
}
