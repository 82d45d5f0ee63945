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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub shade: Shade,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    /// In percent. `None` until the player chooses.
    pub volume: Option<u32>,
    pub muted: bool,
}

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
    #[nserde(default)]
    volume: Option<i64>,
    #[nserde(default)]
    muted: bool,
}

pub fn saved(settings: &Settings) -> Saved {
    Saved {
        theme: SHADES.iter().find(|(shade, _)| *shade == settings.shade).map_or("", |(_, name)| name).to_owned(),
        language: settings.lang.map(|lang| words::say(lang, "language.code")).unwrap_or_default(),
        volume: settings.volume.map(i64::from),
        muted: settings.muted,
    }
}

pub fn resume(saved: &Saved) -> Settings {
    let shade = SHADES.iter().find(|(_, name)| saved.theme == *name);
    Settings {
        shade: shade.map(|(shade, _)| *shade).unwrap_or_default(),
        lang: words::from_tag(&saved.language),
        volume: saved.volume.and_then(|volume| u32::try_from(volume).ok()).filter(|&volume| volume <= FULL_VOLUME),
        muted: saved.muted,
    }
}
