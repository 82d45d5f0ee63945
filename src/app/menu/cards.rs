//! A game's card: its art, how it stands, and the way in.

use super::{ART, Action, Card};
use crate::shell::{Command, Origin, Summary};
use crate::storage::games::{self, GAMES};
use crate::ui::*;

type Widgets = Vec<Widget<Action>>;

#[derive(Clone, Copy, PartialEq)]
enum Room {
    Snug,
    Usual,
    Large,
}

/// A card has its art on top when it is `upright`, and otherwise on the left.
pub fn widgets(card: &Card, nth: usize, rect: Rect, upright: bool, screen: Screen) -> Widgets {
    let (lang, game) = (screen.lang, &GAMES[nth]);
    let room = match upright {
        true if rect.w >= 330.0 && rect.h >= 360.0 => Room::Large,
        false if rect.w >= 560.0 && rect.h >= 190.0 => Room::Large,
        _ if rect.h < if upright { 280.0 } else { 170.0 } => Room::Snug,
        _ => Room::Usual,
    };
    let open = |origin| Action::Shell(Command::Play(game.name, origin));
    let (mut art, words) = split(rect, upright, room);
    let (name, tagline) = (games::say(lang, game, "name"), games::say(lang, game, "tagline"));
    let mut widgets = vec![
        shown(rect, String::new(), Look::Card { radius: if room == Room::Large { 24.0 } else { 20.0 } }),
        control(rect, name.clone(), Look::Area, open(Origin::Ordinary)),
    ];
    let (status, button) = match room {
        Room::Large => add_large_heading(&mut widgets, [name, tagline], words),
        _ => add_heading(&mut widgets, [name, tagline], words, room),
    };
    let summary = card.summaries[lang as usize].clone();
    let play =
        named_primary(lang, if card.in_progress { "continue" } else { "play" }, Icon::Play, open(Origin::Ordinary));
    add_status(&mut widgets, summary, status, room);
    widgets.push(Widget { accent: Some(game.accent), ..place(play, Form::Inline, button) });
    // The way back to a shared game takes the foot of the art, where alone there is room for its name.
    if card.has_shared {
        let foot = if upright || room == Room::Large { art.bottom() } else { button.bottom() };
        let (rect, key) =
            (Rect { y: foot - TOUCH, h: TOUCH, ..art }, if art.w < 180.0 { "shared.short" } else { "shared" });
        widgets.push(place(named(lang, key, Icon::Play, open(Origin::Shared)), Form::Inline, rect));
        art.h = rect.y - 6.0 - art.y;
    }
    widgets.extend((art.h >= 30.0).then(|| shown(art, String::new(), Look::Own(ART + nth as u32))));
    widgets
}

/// The places of the art and of everything else.
fn split(card: Rect, upright: bool, room: Room) -> (Rect, Rect) {
    let (below_art, padding) = match room {
        Room::Snug => (122.0, 2.0),
        Room::Usual => (138.0, 6.0),
        Room::Large => (180.0, 16.0),
    };
    let (mut rest, whole) = (inset(card, 8.0), inset(card, 8.0));
    if upright {
        let art = cut_top(&mut rest, whole.h - below_art);
        rest = inset(rest, padding);
        cut_top(&mut rest, 4.0);
        return (art, rest);
    }
    let art = cut_left(&mut rest, (whole.h * 1.3).min(whole.w * if room == Room::Snug { 0.38 } else { 0.44 }));
    rest = inset(rest, padding);
    cut_left(&mut rest, 8.0);
    (art, centred(rest.center(), rest.w, rest.h.min(if room == Room::Large { 150.0 } else { 186.0 })))
}

/// Returns the places of the status and the button, which are side by side.
fn add_large_heading(widgets: &mut Widgets, [name, tagline]: [String; 2], mut rect: Rect) -> (Rect, Rect) {
    widgets.push(line(cut_top(&mut rect, 36.0), name, HEADING, Ink::Text));
    widgets.push(line(cut_top(&mut rect, 26.0), tagline, BODY, Ink::Muted));
    let mut foot = cut_bottom(&mut rect, 52.0);
    cut_bottom(&mut rect, 8.0);
    widgets.push(shown(rect, String::new(), Look::Rule));
    let button = cut_right(&mut foot, 140.0);
    cut_right(&mut foot, 8.0);
    (centred(foot.center(), foot.w, 42.0), button)
}

/// The same with the button below the status, and the tagline only if there is room.
fn add_heading(widgets: &mut Widgets, [name, tagline]: [String; 2], mut rect: Rect, room: Room) -> (Rect, Rect) {
    let (height, size) = if room == Room::Snug { (26.0, 19.0) } else { (30.0, 23.0) };
    widgets.push(line(cut_top(&mut rect, height), name, bold(size), Ink::Text));
    let button = cut_bottom(&mut rect, TOUCH);
    let height = paragraph_height(&tagline, regular(14.0), rect.w) + 2.0;
    // Every card asks for two lines at least, so that all show their tagline or none does.
    if rect.h >= height.max(42.0) + 50.0 {
        widgets.push(label(cut_top(&mut rect, height), tagline, regular(14.0), Ink::Muted, Align::Left));
        cut_bottom(&mut rect, 8.0);
        rect = cut_bottom(&mut rect, 42.0);
    }
    (rect, button)
}

fn add_status(widgets: &mut Widgets, summary: Summary, mut rect: Rect, room: Room) {
    let (lines, snug) = (if rect.h < 30.0 { 1.0 } else { 2.0 }, room == Room::Snug);
    let step = (rect.h / lines - if snug { 2.5 } else { 0.0 }).min(21.0);
    widgets.push(line(cut_top(&mut rect, step), summary.headline, bold(if snug { 14.0 } else { 15.0 }), Ink::Text));
    widgets.extend((lines > 1.0).then(|| line(cut_top(&mut rect, step), summary.detail, CAPTION, Ink::Muted)));
}

pub fn line(rect: Rect, text: String, style: Type, ink: Ink) -> Widget<Action> {
    let style = shrunk(&text, style, rect.w);
    label(rect, text, style, ink, Align::Left)
}
