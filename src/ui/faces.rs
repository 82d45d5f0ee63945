//! How each kind of widget looks.

use super::*;
use std::f32::consts::TAU;

pub const BUTTON_RADIUS: f32 = 14.0;

/// How the player is touching a widget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feel {
    pub hovered: bool,
    pub pressed: bool,
    /// How far a press has sunk, from 0 to 1.
    pub depth: f32,
}

/// A surface's colour under the mouse or a finger.
pub fn touched(theme: &Theme, surface: Color, feel: Feel) -> Color {
    let share = match feel {
        Feel { pressed: true, depth, .. } => 0.07 + 0.09 * depth,
        Feel { hovered: true, .. } => 0.07,
        _ => 0.0,
    };
    mix(surface, theme.text, share)
}

pub(super) fn draw_widget(canvas: &mut Canvas, widget: &Widget<()>, rect: Rect, feel: Feel) {
    let (theme, label) = (canvas.theme, widget.label.as_str());
    match &widget.look {
        &Look::Button { icon, tone, form } => {
            let (surface, ink) = match tone {
                _ if widget.action.is_none() => (fade(theme.button, 0.6), mix(theme.button, theme.muted, 0.5)),
                Tone::Plain => (theme.button, theme.text),
                Tone::Primary | Tone::Lit => (theme.accent, theme.on_accent),
            };
            let sunk = inset(rect, if calm(canvas.screen) { 0.0 } else { feel.depth });
            fill(canvas, sunk, BUTTON_RADIUS, touched(&theme, surface, feel));
            if surface != theme.accent {
                strong_edge(canvas, sunk, BUTTON_RADIUS);
            }
            draw_face(canvas, label, icon, form, rect, ink);
        }
        Look::Choice { detail, chosen } => draw_choice(canvas, label, detail, *chosen, rect, feel),
        &Look::Picture { chosen, .. } => {
            draw_backing(canvas, chosen, rect, feel);
            text_in(canvas, label, picture_and_name(rect).1, bold(13.0), Align::Centre, theme.text);
        }
        Look::Tile { detail, share, chosen } => draw_tile(canvas, [label, detail], *share, *chosen, rect, feel),
        &Look::Segment { icon, chosen } => {
            let surface = if chosen { theme.accent } else { theme.page };
            if chosen || feel.hovered || feel.pressed {
                fill(canvas, inset(rect, 4.0), 11.0, touched(&theme, surface, feel));
            }
            let ink = if chosen { theme.on_accent } else { theme.muted };
            draw_line(canvas, label, icon, inset(rect, 8.0), bold(if icon.is_some() { 16.0 } else { 14.0 }), ink);
        }
        Look::Entry { mark, detail, icon: picture, chosen } => {
            let surface = if *chosen { mix(theme.card, theme.accent, 0.18) } else { theme.page };
            fill(canvas, rect, BUTTON_RADIUS, touched(&theme, surface, feel));
            strong_edge(canvas, rect, BUTTON_RADIUS);
            let mut line = centred(rect.center(), rect.w - 24.0, rect.h);
            let place = cut_left(&mut line, if mark.is_empty() { 2.0 } else { 28.0 });
            text_in(canvas, mark, place, bold(14.0), Align::Left, theme.muted);
            if let Some(picture) = *picture {
                icon(canvas, picture, cut_right(&mut line, 26.0).center() + vec2(5.0, 0.0), 15.0, theme.accent_text);
            }
            let value = cut_left(&mut line, text_width(label, bold(18.0)) + 10.0);
            text_in(canvas, label, value, bold(18.0), Align::Left, theme.text);
            text_in(canvas, detail, line, CAPTION, Align::Right, theme.muted);
        }
        Look::Toggle { detail, on } => draw_toggle(canvas, label, detail, *on, rect, feel),
        Look::Number => text_in(canvas, label, inset(rect, 6.0), bold(18.0), Align::Centre, theme.text),
        &Look::Text { style, ink, align } => paragraph(canvas, label, rect, style, align, ink),
        Look::Section => text_in(canvas, &capitalised(label), rect, CAPITALS, Align::Left, theme.muted),
        &Look::Aside(style, role) => text_in(canvas, label, rect, style, Align::Left, ink(&theme, role)),
        &Look::Prose(size) => prose(canvas, label, rect, size),
        Look::Coach => {
            icon(canvas, Icon::Bulb, vec2(rect.x + 8.0, rect.center().y), 17.0, theme.accent_text);
            let words = Rect { x: rect.x + 25.0, w: rect.w - 25.0, ..rect };
            text_in(canvas, &capitalised(label), words, CAPITALS, Align::Left, theme.accent_text);
        }
        Look::Slider => draw_slider(canvas, widget.dial.as_ref().map_or(0.0, share_of), rect, feel),
        Look::Figure { value, size, align } => {
            let top = rect.center().y - (size + 16.0) / 2.0;
            let capitals = spaced(if *size < 24.0 { 11.0 } else { 12.0 });
            text_in(canvas, &capitalised(label), Rect { y: top - 2.0, h: 14.0, ..rect }, capitals, *align, theme.muted);
            text_in(canvas, value, Rect { y: top + 17.0, h: *size, ..rect }, bold(*size), *align, theme.text);
        }
        &Look::Card { radius } => card(canvas, rect, radius),
        &Look::Well { radius } => {
            fill(canvas, rect, radius, theme.page);
            strong_edge(canvas, rect, radius);
        }
        Look::Rule => fill(canvas, centred(rect.center(), rect.w, 1.0), 0.0, mix(theme.card, theme.line, 0.7)),
        &Look::Progress(share) => {
            fill(canvas, rect, rect.h, theme.button);
            strong_edge(canvas, rect, rect.h);
            fill(canvas, Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, rect.h, theme.accent);
        }
        Look::Area | Look::Own(_) => {}
    }
}

/// The two places of a choice with a picture: one over the other, or side by side if it is low.
pub(super) fn picture_and_name(rect: Rect) -> (Rect, Rect) {
    let mut name = inset(rect, 6.0);
    let picture = if rect.h >= 64.0 { cut_top(&mut name, rect.h - 32.0) } else { cut_left(&mut name, 26.0) };
    cut_left(&mut name, if rect.h >= 64.0 { 0.0 } else { 3.0 });
    (fit(inset(picture, 1.0), 1.0), name)
}

/// In capitals, but for a unit such as the `s` of `3BV/s`.
pub fn capitalised(label: &str) -> String {
    let (name, unit) = label.split_at(label.find('/').unwrap_or(label.len()));
    name.to_uppercase() + unit
}

fn draw_face(canvas: &mut Canvas, label: &str, picture: Option<Icon>, form: Form, rect: Rect, ink: Color) {
    match (picture, form) {
        (Some(picture), Form::IconOnly) => icon(canvas, picture, rect.center(), 20.0, ink),
        (Some(picture), Form::Stacked) => {
            let spread = (rect.h * 0.19).min(13.0);
            icon(canvas, picture, rect.center() - vec2(0.0, spread * 0.8), 19.0, ink);
            let row = centred(rect.center() + vec2(0.0, spread + 3.0), rect.w - 8.0, 14.0);
            text_in(canvas, label, row, bold(if rect.h < 56.0 { 12.0 } else { 13.0 }), Align::Centre, ink);
        }
        _ => draw_line(canvas, label, picture, inset(rect, 8.0), LABEL, ink),
    }
}

/// An icon and a label side by side, centred.
fn draw_line(canvas: &mut Canvas, label: &str, picture: Option<Icon>, rect: Rect, style: Type, ink: Color) {
    let width = text_width(label, style) + 28.0;
    let Some(picture) = picture.filter(|_| width <= rect.w) else {
        return text_in(canvas, label, rect, style, Align::Centre, ink);
    };
    let left = rect.center() - vec2(width / 2.0 + 1.0, 0.0);
    icon(canvas, picture, left + vec2(10.0, 0.0), 19.0, ink);
    text(canvas, label, left + vec2(28.0, 0.0), style, Align::Left, ink);
}

/// The ground of one of several choices.
pub fn draw_backing(canvas: &mut Canvas, chosen: bool, rect: Rect, feel: Feel) {
    let theme = canvas.theme;
    let surface = if chosen { mix(theme.card, theme.accent, 0.12) } else { theme.page };
    fill(canvas, rect, BUTTON_RADIUS, touched(&theme, surface, feel));
    strong_edge(canvas, rect, BUTTON_RADIUS);
    if chosen {
        outline(canvas, rect, BUTTON_RADIUS, 2.0, theme.accent);
    }
}

fn draw_choice(canvas: &mut Canvas, label: &str, detail: &str, chosen: bool, rect: Rect, feel: Feel) {
    let theme = canvas.theme;
    draw_backing(canvas, chosen, rect, feel);
    let pad = if rect.w < 150.0 { 10.0 } else { 16.0 };
    let mut title = centred(rect.center() - vec2(0.0, 11.0), rect.w - 2.0 * pad, 20.0);
    text_in(canvas, detail, title.offset(vec2(0.0, 23.0)), CAPTION, Align::Left, theme.muted);
    if chosen {
        let tick = cut_right(&mut title, 20.0).center() + vec2(2.0, 0.0);
        circle(canvas, tick, 9.0, theme.accent);
        icon(canvas, Icon::Check, tick, 13.0, theme.on_accent);
    }
    text_in(canvas, label, title, LABEL, Align::Left, theme.text);
}

fn draw_tile(canvas: &mut Canvas, [label, detail]: [&str; 2], share: f32, chosen: bool, rect: Rect, feel: Feel) {
    let theme = canvas.theme;
    let surface = if chosen { mix(theme.card, theme.accent, 0.12) } else { theme.page };
    fill(canvas, rect, BUTTON_RADIUS, touched(&theme, surface, feel));
    strong_edge(canvas, rect, BUTTON_RADIUS);
    if chosen {
        outline(canvas, rect, BUTTON_RADIUS, 2.0, theme.accent);
    }
    let mut line = centred(rect.center(), rect.w - 14.0, 16.0);
    let ring = cut_left(&mut line, 26.0).center() - vec2(1.0, 0.0);
    if share >= 1.0 {
        circle(canvas, ring, 9.5, theme.accent);
        icon(canvas, Icon::Check, ring, 13.0, theme.on_accent);
    } else {
        arc(canvas, ring, 8.0, (0.0, TAU), 3.0, if chosen { mix(surface, theme.accent, 0.3) } else { theme.line });
        if share > 0.0 {
            arc(canvas, ring, 8.0, (-TAU / 4.0, (share - 0.25) * TAU), 3.0, theme.accent);
        }
    }
    let lift = if detail.is_empty() { 0.0 } else { 8.5 };
    text_in(canvas, label, line.offset(vec2(0.0, -lift)), bold(14.0), Align::Left, theme.text);
    text_in(canvas, detail, line.offset(vec2(0.0, lift + 1.0)), regular(12.0), Align::Left, theme.muted);
}

fn share_of(dial: &Dial<()>) -> f32 {
    (dial.value.saturating_sub(dial.least) as f32 / (dial.most - dial.least).max(1) as f32).min(1.0)
}

fn draw_slider(canvas: &mut Canvas, share: f32, rect: Rect, feel: Feel) {
    let (theme, track) = (canvas.theme, track_of(rect));
    let knob = vec2(track.x + track.w * share, track.center().y);
    fill(canvas, track, 3.0, if theme.strong { theme.page } else { theme.line });
    strong_edge(canvas, track, 3.0);
    fill(canvas, Rect { w: track.w * share, ..track }, 3.0, theme.accent);
    circle(canvas, knob, if feel.hovered || feel.pressed { 13.0 } else { 12.0 }, theme.accent_text);
    circle(canvas, knob, 9.5, theme.card);
}

pub(super) fn switch_of(row: Rect) -> Rect {
    centred(vec2(row.right() - 25.0, row.center().y), 50.0, 30.0)
}

fn draw_toggle(canvas: &mut Canvas, label: &str, detail: &str, on: bool, rect: Rect, feel: Feel) {
    let (theme, switch) = (canvas.theme, switch_of(rect));
    let words = Rect { w: rect.w - 60.0, ..rect };
    let lift = if detail.is_empty() { 0.0 } else { 10.0 };
    text_in(canvas, label, words.offset(vec2(0.0, -lift)), regular(16.0), Align::Left, theme.text);
    text_in(canvas, detail, words.offset(vec2(0.0, lift + 1.0)), CAPTION, Align::Left, theme.muted);
    fill(canvas, switch, 15.0, touched(&theme, if on { theme.accent } else { theme.button }, feel));
    if on {
        let knob = switch.center() + vec2(10.0, 0.0);
        circle(canvas, knob, 11.0, theme.on_accent);
        icon(canvas, Icon::Check, knob, 13.0, theme.accent);
    } else {
        outline(canvas, switch, 15.0, 1.5, theme.muted);
        circle(canvas, switch.center() - vec2(10.0, 0.0), 8.0, theme.muted);
    }
}
