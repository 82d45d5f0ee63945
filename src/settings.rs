//! The player's choices, and the form in which they are stored.

use crate::words::{self, Lang};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Dark,
    Light,
}

pub const SHADES: [(Shade, &str); 2] = [(Shade::Dark, "dark"), (Shade::Light, "light")];

/// Which of a Sudoku's digits are marked as wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mistakes {
    Never,
    #[default]
    Clash,
    Solution,
}

pub const MISTAKES: [(Mistakes, &str); 3] =
    [(Mistakes::Never, "never"), (Mistakes::Clash, "clash"), (Mistakes::Solution, "solution")];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub shade: Shade,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    /// In percent. `None` is the usual volume.
    pub volume: Option<u32>,
    pub muted: bool,
    /// In Sudoku the pad picks a digit, which a tap on a cell then writes.
    pub digit_first: bool,
    pub mistakes: Mistakes,
    pub hide_clock: bool,
    /// Whether marking a minefield's cell goes on from a flag to a question mark.
    pub question_marks: bool,
    /// In percent. `None` is 100.
    pub text_size: Option<u32>,
    /// Reduced motion and flashing. `None` follows the system; ask `ui::calm`.
    pub calm: Option<bool>,
    pub left_handed: bool,
    /// `None` is the usual time.
    pub long_press_ms: Option<u32>,
    /// The letters that steer Pac-Man up, left, down and right, beside the arrows. `None` is WASD.
    pub pacman_keys: Option<[char; 4]>,
    /// For each game in the menu's order, whether its lesson is no longer offered.
    pub taught: [bool; 3],
}

pub fn long_press_ms(settings: &Settings) -> u32 {
    settings.long_press_ms.unwrap_or(350)
}

pub fn pacman_keys(settings: &Settings) -> [char; 4] {
    settings.pacman_keys.unwrap_or(['w', 'a', 's', 'd'])
}

/// Whether the lesson of the game with that name is still on offer.
pub fn offers_lesson(settings: &Settings, game: &str) -> bool {
    GAMES.iter().zip(settings.taught).any(|(name, taught)| *name == game && !taught)
}

/// The settings once that offer has been taken, declined or outgrown.
pub fn without_offer(settings: Settings, game: &str) -> Settings {
    Settings { taught: std::array::from_fn(|nth| settings.taught[nth] || GAMES[nth] == game), ..settings }
}

const GAMES: [&str; 3] = ["mines", "pacman", "sudoku"];

pub const FULL_VOLUME: u32 = 100;
const USUAL_VOLUME: u32 = 80;

pub fn volume(settings: &Settings) -> u32 {
    settings.volume.unwrap_or(USUAL_VOLUME)
}

/// What samples are multiplied by. To the ear, equal steps of the volume are more alike when it is squared.
pub fn gain(settings: &Settings) -> f32 {
    if settings.muted { 0.0 } else { (volume(settings) as f32 / FULL_VOLUME as f32).powi(2) }
}

/// A missing or unknown value reads as the default, so that a new setting needs no new format.
#[derive(Debug, Default, DeJson, SerJson)]
pub struct Saved {
    #[nserde(default)]
    theme: String,
    /// A language's code, or empty to follow the system.
    #[nserde(default)]
    language: String,
    #[nserde(default_with = "usual_volume")]
    volume: i64,
    #[nserde(default)]
    muted: bool,
    #[nserde(default)]
    sudoku_digit_first: bool,
    #[nserde(default)]
    sudoku_mistakes: String,
    #[nserde(default)]
    sudoku_hide_clock: bool,
}

fn usual_volume() -> i64 {
    USUAL_VOLUME.into()
}

pub fn saved(settings: &Settings) -> Saved {
    Saved {
        theme: SHADES.iter().find(|(shade, _)| *shade == settings.shade).map_or("", |(_, name)| name).to_owned(),
        language: settings.lang.map(|lang| words::say(lang, "language.code")).unwrap_or_default(),
        volume: volume(settings).into(),
        muted: settings.muted,
        sudoku_digit_first: settings.digit_first,
        sudoku_mistakes: MISTAKES[settings.mistakes as usize].1.to_owned(),
        sudoku_hide_clock: settings.hide_clock,
    }
}

pub fn resume(saved: &Saved) -> Settings {
    let shade = SHADES.iter().find(|(_, name)| saved.theme == *name);
    Settings {
        shade: shade.map(|(shade, _)| *shade).unwrap_or_default(),
        lang: words::from_tag(&saved.language),
        volume: u32::try_from(saved.volume).ok().filter(|&volume| volume <= FULL_VOLUME && volume != USUAL_VOLUME),
        muted: saved.muted,
        digit_first: saved.sudoku_digit_first,
        mistakes: MISTAKES
            .iter()
            .find(|(_, name)| saved.sudoku_mistakes == *name)
            .map(|(way, _)| *way)
            .unwrap_or_default(),
        hide_clock: saved.sudoku_hide_clock,
        ..Settings::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sound_settings_are_kept_and_a_missing_or_impossible_volume_is_the_usual_one() {
        let read = |text: &str| resume(&Saved::deserialize_json(text).unwrap());
        let chosen = Settings { volume: Some(30), muted: true, ..Settings::default() };
        assert_eq!(read(&saved(&chosen).serialize_json()), chosen);
        assert_eq!(gain(&chosen), 0.0);
        for text in [r#"{"theme":"dark"}"#, r#"{"volume":101}"#, r#"{"volume":-1}"#] {
            assert_eq!((volume(&read(text)), read(text).muted), (USUAL_VOLUME, false), "{text}");
        }
    }
}
