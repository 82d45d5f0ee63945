//! A game's card: its art, how it stands, and the way in.

use super::layout::line;
use super::{ART, Action, Card};
use crate::games::{self, GAMES};
use crate::ui::*;

/// A card has its art on top when it is `upright`, and otherwise on the left.
pub fn widgets(card: &Card, nth: usize, rect: Rect, upright: bool, screen: Screen) -> Vec<Widget<Action>> {
    let (lang, game) = (screen.lang, &GAMES[nth]);
    let action = Action::Open(game.name, Origin::Ordinary);
    let summary = card.summaries[lang as usize].clone();
    let large = if upright { rect.w >= 330.0 && rect.h >= 360.0 } else { rect.w >= 560.0 };
    let snug = rect.h < if upright { 280.0 } else { 170.0 };
    let mut words = inset(rect, 8.0);
    let art = if upright {
        let height = words.h
            - if large {
                180.0
            } else if snug {
                122.0
            } else {
                138.0
            };
        cut_top(&mut words, height)
    } else {
        let width = (words.h * 1.3).min(words.w * if snug { 0.38 } else { 0.44 });
        cut_left(&mut words, width)
    };
    let pad = if large {
        16.0
    } else if snug {
        2.0
    } else {
        6.0
    };
    words = inset(words, pad);
    if upright {
        cut_top(&mut words, 4.0);
    } else {
        cut_left(&mut words, 8.0);
        words = centred(words.center(), words.w, words.h.min(if large { 150.0 } else { 186.0 }));
    }

    let name = games::say(lang, game, "name");
    let tagline = games::say(lang, game, "tagline");
    let mut widgets = vec![
        shown(rect, String::new(), Look::Card { radius: if large { 24.0 } else { 20.0 } }),
        control(rect, name.clone(), Look::Area, action),
        shown(art, String::new(), Look::Own(ART + nth as u32)),
    ];
    let has_shared = card.unfinished.contains(&Origin::Shared);
    let mut button_rect;
    if large {
        widgets.push(line(cut_top(&mut words, 36.0), name, HEADING, Ink::Text));
        widgets.push(line(cut_top(&mut words, 26.0), tagline, BODY, Ink::Muted));
        let mut foot = cut_bottom(&mut words, 52.0);
        cut_bottom(&mut words, 8.0);
        widgets.push(shown(words, String::new(), Look::Rule));
        button_rect = cut_right(&mut foot, if has_shared { 172.0 } else { 140.0 });
        cut_right(&mut foot, 8.0);
        words = centred(foot.center(), foot.w, 42.0);
    } else {
        widgets.push(line(
            cut_top(&mut words, if snug { 26.0 } else { 30.0 }),
            name,
            bold(if snug { 19.0 } else { 23.0 }),
            Ink::Text,
        ));
        button_rect = cut_bottom(&mut words, TOUCH);
        if words.h >= 92.0 {
            let look = Look::Text { style: regular(14.0), ink: Ink::Muted, align: Align::Left };
            let height = paragraph_height(&tagline, regular(14.0), words.w);
            widgets.push(shown(cut_top(&mut words, height + 2.0), tagline, look));
            cut_bottom(&mut words, 10.0);
            words = cut_bottom(&mut words, 42.0);
        }
    }
    let lines = if words.h < 30.0 { 1.0 } else { 2.0 };
    let step = (words.h / lines - if snug { 2.5 } else { 0.0 }).min(21.0);
    widgets.push(line(cut_top(&mut words, step), summary.headline, bold(if snug { 14.0 } else { 15.0 }), Ink::Text));
    widgets.extend((lines > 1.0).then(|| line(cut_top(&mut words, step), summary.detail, CAPTION, Ink::Muted)));
    let shared_rect = has_shared.then(|| cut_right(&mut button_rect, TOUCH));
    cut_right(&mut button_rect, if has_shared { 6.0 } else { 0.0 });
    let play = named_primary(lang, if summary.in_progress { "continue" } else { "play" }, Icon::Play, action);
    widgets.push(Widget { accent: Some(game.accent), ..place(play, Form::Inline, button_rect) });
    let shared = named(lang, "shared", Icon::Share, Action::Open(game.name, Origin::Shared));
    widgets.extend(shared_rect.map(|rect| place(shared, Form::IconOnly, rect)));
    widgets
}
