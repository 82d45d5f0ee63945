//! The clipboard as miniquad offers it, and what the player is told about any clipboard.

use super::{News, imported};
use macroquad::miniquad::window;
use std::sync::mpsc::Sender;

pub fn copy(text: &str) -> News {
    window::clipboard_set(text);
    copied()
}

pub fn paste(report: &Sender<News>) {
    report.send(pasted(window::clipboard_get().map(String::into_bytes))).ok();
}

pub fn copied() -> News {
    News::Notice("port.copied", String::new())
}

pub fn pasted(text: Option<Vec<u8>>) -> News {
    match text {
        Some(text) if !text.trim_ascii().is_empty() => imported(text),
        _ => News::Notice("port.empty", String::new()),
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
        assert_eq!(pasted(Some(vec![b'1'; LARGEST_IMPORT + 1])), News::Notice("port.large", "16 MiB".into()));
    }
}
