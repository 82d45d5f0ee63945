//! A game's card: its art, how it stands, and the way in.

use super::{ART, Card, LEARN, LEVEL, TITLED_LEVEL};
use crate::shell::{Command, Origin, Summary, course};
use crate::storage::games::{self, GAMES};
use crate::ui::*;
use crate::words::{self, say};

type Widgets = Vec<Widget<Command>>;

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
    let open = |origin| Command::Play(game.name, origin);
    let (mut art, words) = split(rect, upright, room);
    let (name, tagline) = (games::say(lang, game, "name"), games::say(lang, game, "tagline"));
    let mut widgets = vec![
        shown(rect, String::new(), Look::Card { radius: if room == Room::Large { 24.0 } else { 20.0 } }),
        control(rect, name.clone(), Look::Area, open(Origin::Ordinary)),
    ];
    let mut places = match room {
        Room::Large => add_large_heading(&mut widgets, [name.clone(), tagline], words),
        _ => add_heading(&mut widgets, [name.clone(), tagline], words, room),
    };
    let Summary { headline, detail } = &card.summaries[lang as usize];
    let label = words::fill(lang, "menu.level", &[("name", &name), ("level", headline), ("detail", detail)]);
    if !places.is_titled {
        places.level.w = places.level.w.min(text_width(headline, bold(15.0)).max(text_width(detail, CAPTION)) + 24.0);
    }
    let number = if places.is_titled { TITLED_LEVEL } else { LEVEL } + nth as u32;
    let choose = control(places.level, label, Look::Own(number), Command::Choose(game.name));
    let label = format!("{} {name}, {}", say(lang, "course"), course::out_of(card.ticks.0, card.ticks.1, lang));
    let learn = control(places.learn, label, Look::Own(LEARN + nth as u32), Command::Learn(game.name, None));
    let (key, button) = (if card.in_progress { "continue" } else { "play" }, places.play);
    let form = if button.w < 76.0 { Form::IconOnly } else { Form::Inline };
    let play = place(named_primary(lang, key, Icon::Play, open(Origin::Ordinary)), form, button);
    widgets.extend([play, learn, choose].map(|widget| Widget { accent: Some(game.accent), ..widget }));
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
        Room::Snug => (124.0, 2.0),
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

/// The places of a card's controls.
struct Places {
    level: Rect,
    /// Whether the card is so low that the level's control has the game's name too.
    is_titled: bool,
    learn: Rect,
    play: Rect,
}

/// Learn stands beside the name, and the level beside Play.
fn add_large_heading(widgets: &mut Widgets, [name, tagline]: [String; 2], mut rect: Rect) -> Places {
    let mut top = cut_top(&mut rect, 36.0);
    let learn = Rect { y: top.y - 7.0, h: TOUCH, ..cut_right(&mut top, 84.0) };
    cut_right(&mut top, 8.0);
    widgets.push(one_line(top, name, HEADING, Ink::Text));
    widgets.push(one_line(cut_top(&mut rect, 26.0).offset(vec2(0.0, 2.0)), tagline, BODY, Ink::Muted));
    let mut foot = cut_bottom(&mut rect, 52.0);
    cut_bottom(&mut rect, 8.0);
    widgets.push(shown(rect, String::new(), Look::Rule));
    let play = cut_right(&mut foot, 140.0);
    cut_right(&mut foot, 8.0);
    Places { level: centred(foot.center(), foot.w, TOUCH), is_titled: false, learn, play }
}

/// Play and Learn stand below the level, and the tagline shows only if there is room.
fn add_heading(widgets: &mut Widgets, [name, tagline]: [String; 2], mut rect: Rect, room: Room) -> Places {
    let mut play = cut_bottom(&mut rect, TOUCH);
    let learn = cut_right(&mut play, (0.36 * rect.w).clamp(54.0, 84.0));
    cut_right(&mut play, 6.0);
    if rect.h < TOUCH + 22.0 {
        return Places { level: Rect { y: rect.bottom() - TOUCH, h: TOUCH, ..rect }, is_titled: true, learn, play };
    }
    let (height, size) = if room == Room::Snug { ((rect.h - TOUCH).min(26.0), 19.0) } else { (30.0, 23.0) };
    widgets.push(one_line(cut_top(&mut rect, height), name, bold(size), Ink::Text));
    let height = paragraph_height(&tagline, regular(14.0), rect.w) + 2.0;
    // Every card asks for two lines at least, so that all show their tagline or none does.
    if rect.h >= height.max(42.0) + 50.0 {
        widgets.push(label(cut_top(&mut rect, height), tagline, regular(14.0), Ink::Muted, Align::Left));
        cut_bottom(&mut rect, 6.0);
        rect = cut_bottom(&mut rect, TOUCH);
    }
    Places { level: Rect { h: TOUCH, ..rect }, is_titled: false, learn, play }
}

/// How the game stands, with the mark of a list that opens.
pub fn draw_level(canvas: &mut Canvas, card: &Card, title: Option<String>, rect: Rect, feel: Feel) {
    let (theme, Summary { headline, detail }) = (canvas.theme, &card.summaries[canvas.screen.lang as usize]);
    if feel.hovered || feel.pressed {
        fill(canvas, Rect { x: rect.x - 6.0, w: rect.w + 6.0, ..rect }, 10.0, touched(&theme, theme.card, feel));
    }
    let [upper, lower] = [2.0, 22.0].map(|down| Rect { y: rect.y + down, h: 19.0, ..rect });
    let (line, style) = if title.is_some() { (lower, bold(13.0)) } else { (upper, bold(15.0)) };
    let headline = &shortened(headline, style, line.w - 18.0);
    let style = shrunk(headline, style, line.w - 18.0);
    text_in(canvas, headline, line, style, Align::Left, theme.text);
    icon(
        canvas,
        Icon::Down,
        vec2(line.x + text_width(headline, style) + 11.0, line.center().y),
        14.0,
        theme.accent_text,
    );
    match title {
        Some(title) => text_in(canvas, &title, upper, bold(17.0), Align::Left, theme.text),
        None => text_in(canvas, detail, lower, CAPTION, Align::Left, theme.muted),
    }
}

pub fn draw_learn(canvas: &mut Canvas, (earned, all): (usize, usize), rect: Rect, feel: Feel) {
    let (theme, row) = (canvas.theme, |y: f32| centred(rect.center() + vec2(0.0, y), rect.w - 8.0, 14.0));
    fill(canvas, rect, BUTTON_RADIUS, touched(&theme, theme.button, feel));
    strong_edge(canvas, rect, BUTTON_RADIUS);
    text_in(canvas, &say(canvas.screen.lang, "course"), row(-8.0), bold(14.0), Align::Centre, theme.text);
    let ink = if earned == all { theme.accent_text } else { theme.muted };
    text_in(canvas, &format!("{earned}/{all}"), row(9.0), regular(12.0), Align::Centre, ink);
}
