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
}

/// A missing or unknown value reads as the default, so that a new setting needs no new format.
#[derive(Debug, Default, DeJson, SerJson)]
pub struct Saved {
    #[nserde(default)]
    theme: String,
    /// A language's code, or empty to follow the system.
    #[nserde(default)]
    language: String,
}

pub fn saved(settings: &Settings) -> Saved {
    Saved {
        theme: SHADES.iter().find(|(shade, _)| *shade == settings.shade).map_or("", |(_, name)| name).to_owned(),
        language: settings.lang.map(|lang| words::say(lang, "language.code")).unwrap_or_default(),
    }
}

pub fn resume(saved: &Saved) -> Settings {
    let shade = SHADES.iter().find(|(_, name)| saved.theme == *name);
    Settings { shade: shade.map(|(shade, _)| *shade).unwrap_or_default(), lang: words::from_tag(&saved.language) }
}
