//! Tells a screen reader only what is new.

use crate::platform::Order;
use crate::ui::Speech;
use crate::words::{Lang, say};

#[derive(Default)]
pub struct Voice {
    pub said: Speech,
    lang: Option<Lang>,
    /// The two sources of news, as they last were.
    screen: String,
    toast: String,
}

pub fn changes(voice: &mut Voice, speech: Speech, toast: Option<&String>, lang: Lang) -> Vec<Order> {
    let mut orders = Vec::new();
    if voice.lang.replace(lang) != Some(lang) {
        orders.push(Order::Language(say(lang, "language.code")));
    }
    let changed = |last: &mut String, now: String| (*last != now).then(|| *last = now).map(|()| last.clone());
    let toast = changed(&mut voice.toast, toast.cloned().unwrap_or_default());
    let news = match (toast, changed(&mut voice.screen, speech.news)) {
        (Some(toast), Some(news)) if !toast.is_empty() => format!("{toast} {news}"),
        (_, Some(news)) | (Some(news), None) => news,
        (None, None) => voice.said.news.clone(),
    };
    let speech = Speech { news, ..speech };
    if speech != voice.said {
        voice.said = speech.clone();
        orders.push(Order::Say(speech));
    }
    orders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toast_that_comes_and_goes_does_not_repeat_the_screen() {
        let (mut voice, toast) = (Voice::default(), "Copied.".to_owned());
        let heard = [None, None, Some(&toast), Some(&toast), None].map(|toast| {
            let orders =
                changes(&mut voice, Speech { focus: "Close".into(), news: "Share.".into() }, toast, Lang::English);
            orders.into_iter().find_map(|order| if let Order::Say(speech) = order { Some(speech.news) } else { None })
        });
        assert_eq!(heard.each_ref().map(Option::as_deref), [Some("Share."), None, Some("Copied."), None, Some("")]);
    }
}
