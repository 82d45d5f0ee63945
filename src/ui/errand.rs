//! The buttons that every game has, and that only pass a request on to the app.

use super::{Effect, Origin, Screen};
use crate::settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Leave,
    Share,
    Settings,
    Records,
    Review,
    TakeLesson,
    DeclineLesson,
}

/// What an errand asks for, in the game of that name.
pub fn effect_of(errand: Errand, game: &'static str, origin: Origin, screen: Screen) -> Effect {
    match errand {
        Errand::Leave if origin == Origin::Lesson => Effect::Open(game),
        Errand::Leave => Effect::Leave,
        Errand::Share => Effect::Share,
        Errand::Settings => Effect::ShowSettings,
        Errand::Records => Effect::ShowRecords,
        Errand::Review => Effect::Review,
        Errand::TakeLesson => Effect::Lesson,
        Errand::DeclineLesson => Effect::Settings(settings::without_offer(screen.settings, game)),
    }
}
