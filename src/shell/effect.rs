//! What the player asks of the shell, and what a scene asks of the app.

use super::Origin;
use super::course::Grade;
use crate::date::Day;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::ui::{Parcel, Port};

/// What a button or a key does that is the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Ends what is shown in the game's place, or else leaves the game.
    Back,
    /// Closes the top dialog.
    Close,
    Pause,
    Help,
    /// Opens the new-game dialog.
    New,
    /// Answers yes to the question on top.
    Accept,
    /// A key of the keypad: a digit, or the one that erases.
    Digit(Option<u8>),
    /// The same for the keyboard.
    Letter(Option<char>),
    AskBeforeHelp(bool),
    DeclineLesson,
    /// Opens the course of the game with that name, or one of its chapters.
    Learn(&'static str, Option<usize>),
    /// Opens the menu's calendar at that day.
    Calendar(Day),
    // The shell hands the rest on to the app.
    Open(AppDialog),
    /// Goes back to where this scene was entered from.
    Leave,
    Menu,
    /// Enters the game of that name and origin.
    Play(&'static str, Origin),
    /// Opens the new-game dialog of the game with that name.
    Choose(&'static str),
    /// Starts the game that the open dialog describes, or else another like this one.
    Start,
    /// Starts another like this one, and gives this one up with no question.
    Restart,
    /// Starts the same board again.
    Replay,
    Review,
    Lesson,
    Copy(Port),
    Paste(Port),
    ShareLink,
    CopyCode,
    Mute,
    Fullscreen,
}

/// The dialogs that lie on a scene's stack like any other, but whose content the app holds and lays out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppDialog {
    Settings,
    /// Exporting and importing everything.
    Data,
    Records,
    /// One game from the records.
    PastGame,
    Share,
    /// A game as text or a file.
    Transfer,
    /// A new game that waits for the player's yes.
    Replace,
    /// The games of an import that want the same slot as one here.
    Rivals,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    App(Command),
    /// The game changed: store it.
    Save,
    /// Only its clock has moved.
    SaveClock,
    /// The game has just been won or lost.
    Ended,
    /// The game has had its first help.
    Helped,
    /// The answers to the boards with these identities were shown, though none is the game on screen.
    Revealed(Vec<u32>),
    /// Sudoku's collections or the player's mazes changed: merge them with the stored ones.
    Collection,
    /// The first lesson has been played to its end.
    Taught,
    /// The player has worked on a chapter of the course.
    Graded(Grade),
    /// Show a sentence for a few seconds, without taking any input.
    Toast(String),
    Sound(Sound),
    SaveFile(Parcel),
    Settings(Settings),
}
