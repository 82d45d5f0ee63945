//! The clipboard as miniquad offers it, and what the player is told about any clipboard.

use super::{News, imported};
use macroquad::input::is_key_down;
use macroquad::miniquad::{KeyCode, window};
use std::sync::mpsc::Sender;

pub fn copy(text: &str) -> News {
    window::clipboard_set(text);
    copied()
}

pub fn paste(report: &Sender<News>) {
    report.send(pasted(window::clipboard_get())).ok();
}

/// macroquad's own widgets, though unused, empty the clipboard in each frame while Ctrl and C are held.
pub fn is_being_emptied() -> bool {
    is_key_down(KeyCode::C) && (is_key_down(KeyCode::LeftControl) || is_key_down(KeyCode::RightControl))
}

pub fn copied() -> News {
    News::Notice("port.copied", String::new())
}

pub fn empty() -> News {
    News::Notice("port.empty", String::new())
}

fn pasted(text: Option<String>) -> News {
    match text {
        Some(text) if !text.trim().is_empty() => imported(text.into_bytes()),
        _ => empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::LARGEST_IMPORT;

    #[test]
    fn blank_and_huge_texts_are_refused() {
        assert_eq!(pasted(Some("1".into())), News::Imported(vec![b'1']));
        assert_eq!(pasted(Some(" \n".into())), News::Notice("port.empty", String::new()));
        assert_eq!(pasted(Some("1".repeat(LARGEST_IMPORT + 1))), News::Notice("port.large", "16 MiB".into()));
    }
}
