//! Paints a page's widgets.

use super::route::{focused, widget_at};
use super::widget::scroll_range;
use super::*;

pub const BUTTON_RADIUS: f32 = 14.0;

/// How the player is touching a widget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feel {
    pub hovered: bool,
    pub pressed: bool,
    /// How far a press has sunk, from 0 to 1.
    pub depth: f32,
}

/// Paints both layers. `own` paints a [`Look::Own`] widget, given its number and where it is now.
pub fn draw_page<A>(canvas: &mut Canvas, page: &Page<A>, hand: &Hand, own: impl Fn(&mut Canvas, u32, Rect, Feel)) {
    draw_layers(canvas, &plain_page(page), hand, &own);
}

pub(super) fn plain_page<A>(page: &Page<A>) -> Page<()> {
    Page { base: without_actions(&page.base), sheet: page.sheet.as_ref().map(without_actions), board: page.board }
}

/// Painting needs to know only that a widget has an action. Forgetting which lets all screens share one copy of the
/// painting code, and that matters to the web build.
fn without_actions<A>(layer: &Layer<A>) -> Layer<()> {
    let widget = |widget: &Widget<A>| Widget {
        rect: widget.rect,
        label: widget.label.clone(),
        look: widget.look.clone(),
        action: widget.action.as_ref().map(drop),
        dial: widget.dial.as_ref().map(|&Dial { value, least, most, step, .. }| Dial {
            value,
            least,
            most,
            step,
            set: drop,
        }),
        scrolls: widget.scrolls,
        accent: widget.accent,
    };
    Layer { viewport: layer.viewport, ..super::layer("", layer.widgets.iter().map(widget).collect()) }
}

fn draw_layers(canvas: &mut Canvas, page: &Page<()>, hand: &Hand, own: &impl Fn(&mut Canvas, u32, Rect, Feel)) {
    let focus = focused(hand, page).filter(|_| hand.keyboard);
    if canvas.covered {
        return draw_layer(canvas, &page.base, &Hand::default(), None, 0.0, own);
    }
    let Some(sheet) = &page.sheet else { return draw_layer(canvas, &page.base, hand, focus, 0.0, own) };
    draw_layer(canvas, &page.base, &Hand::default(), None, 0.0, own);
    let shown = eased(canvas.screen, hand.since, APPEAR);
    let scrim = if canvas.theme.dark { fade(rgb(0x05070C), 0.72) } else { fade(rgb(0x2A2B30), 0.4) };
    let slide = if calm(canvas.screen) { 0.0 } else { 12.0 * (1.0 - shown) };
    faded(canvas, if hand.fades { shown } else { 1.0 }, |canvas| {
        fill(canvas, bounds(canvas.screen), 0.0, scrim);
        draw_layer(canvas, sheet, hand, focus, slide, own);
    });
}

fn draw_layer(
    canvas: &mut Canvas,
    layer: &Layer<()>,
    hand: &Hand,
    focus: Option<usize>,
    slide: f32,
    own: &impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    let hovered = hand.hover.and_then(|at| widget_at(hand, layer, at));
    #[cfg(test)]
    canvas.widget_lettering.clear();
    let scene_theme = canvas.theme;
    for (index, widget) in layer.widgets.iter().enumerate() {
        let feel = feel_of(layer, index, hand, hovered, canvas.screen);
        let (rect, clip) = prepare(canvas, layer, widget, hand, slide);
        #[cfg(test)]
        let before = canvas.lettering.len();
        clipped(canvas, clip, |canvas| match widget.look {
            Look::Own(number) => own(canvas, number, rect, feel),
            _ => draw_widget(canvas, widget, rect, if widget.action.is_some() { feel } else { Feel::default() }),
        });
        canvas.theme = scene_theme;
        #[cfg(test)]
        canvas
            .widget_lettering
            .extend(canvas.lettering[before..].iter().map(|(text, at)| (widget.scrolls, text.clone(), *at)));
    }
    draw_focus_and_scroll_bar(canvas, layer, hand, focus, slide);
}

fn feel_of(layer: &Layer<()>, index: usize, hand: &Hand, hovered: Option<usize>, screen: Screen) -> Feel {
    let holds = |press: &&route::Press| press.widget == Some(index) && widget_at(hand, layer, press.at) == Some(index);
    let depth = hand.presses.iter().find(holds).map(|press| eased(screen, press.since, motion::SINK));
    Feel { hovered: hovered == Some(index), pressed: depth.is_some(), depth: depth.unwrap_or(0.0) }
}

/// Takes up a widget's own accent, and returns where the widget is now and what it is clipped to.
fn prepare(canvas: &mut Canvas, layer: &Layer<()>, widget: &Widget<()>, hand: &Hand, slide: f32) -> (Rect, Rect) {
    if let Some(accent) = widget.accent {
        set_accent(canvas, accent);
    }
    let rect = widget.rect.offset(vec2(0.0, slide - if widget.scrolls { hand.scroll } else { 0.0 }));
    let clip = layer.viewport.filter(|_| widget.scrolls).map(|viewport| viewport.offset(vec2(0.0, slide)));
    (rect, clip.unwrap_or(bounds(canvas.screen)))
}

fn draw_focus_and_scroll_bar(canvas: &mut Canvas, layer: &Layer<()>, hand: &Hand, focus: Option<usize>, slide: f32) {
    if let Some(widget) = focus.and_then(|index| layer.widgets.get(index)) {
        let scene_theme = canvas.theme;
        let (rect, clip) = prepare(canvas, layer, widget, hand, slide);
        clipped(canvas, clip, |canvas| match widget.look {
            Look::Toggle { .. } => focus_ring(canvas, switch_of(rect), 15.0),
            _ => focus_ring(canvas, rect, BUTTON_RADIUS),
        });
        canvas.theme = scene_theme;
    }
    if let (Some(viewport), range @ 0.1..) = (layer.viewport, scroll_range(layer)) {
        let length = viewport.h * viewport.h / (viewport.h + range);
        let y = viewport.y + slide + (viewport.h - length) * hand.scroll / range;
        fill(
            canvas,
            Rect::new(viewport.right() - 8.0, y, 4.0, length),
            2.0,
            fade(canvas.theme.muted, if canvas.theme.strong { 1.0 } else { 0.5 }),
        );
    }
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

fn draw_widget(canvas: &mut Canvas, widget: &Widget<()>, rect: Rect, feel: Feel) {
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

fn draw_choice(canvas: &mut Canvas, label: &str, detail: &str, chosen: bool, rect: Rect, feel: Feel) {
    let theme = canvas.theme;
    let surface = if chosen { mix(theme.card, theme.accent, 0.12) } else { theme.page };
    fill(canvas, rect, BUTTON_RADIUS, touched(&theme, surface, feel));
    strong_edge(canvas, rect, BUTTON_RADIUS);
    let pad = if rect.w < 150.0 { 10.0 } else { 16.0 };
    let mut title = centred(rect.center() - vec2(0.0, 11.0), rect.w - 2.0 * pad, 20.0);
    text_in(canvas, detail, title.offset(vec2(0.0, 23.0)), CAPTION, Align::Left, theme.muted);
    if chosen {
        outline(canvas, rect, BUTTON_RADIUS, 2.0, theme.accent);
        let tick = cut_right(&mut title, 20.0).center() + vec2(2.0, 0.0);
        circle(canvas, tick, 9.0, theme.accent);
        icon(canvas, Icon::Check, tick, 13.0, theme.on_accent);
    }
    text_in(canvas, label, title, LABEL, Align::Left, theme.text);
}

fn share_of(dial: &Dial<()>) -> f32 {
    (dial.value.saturating_sub(dial.least) as f32 / (dial.most - dial.least).max(1) as f32).min(1.0)
}

/// The line along which a slider's knob moves.
pub(super) fn track_of(slider: Rect) -> Rect {
    centred(slider.center(), slider.w - 24.0, 6.0)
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

fn switch_of(row: Rect) -> Rect {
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

/// A sentence that lies over the bar for a while, and so leaves the board in view.
pub fn draw_toast(canvas: &mut Canvas, message: &str) {
    let screen = canvas.screen;
    let (style, top) = if shape(screen) == Shape::Wide { (BODY, 16.0) } else { (regular(14.0), margin(screen)) };
    let width = (text_width(message, style) + 1.0).min(screen.w - 2.0 * top - 28.0).min(560.0);
    let height = (paragraph_height(message, style, width) + 12.0).max(TOUCH + 4.0);
    let rect = Rect::new((screen.w - width) / 2.0 - 14.0, top - 2.0, width + 28.0, height);
    fill(canvas, rect, 16.0, canvas.theme.button);
    outline(canvas, rect, 16.0, 1.0, canvas.theme.muted);
    paragraph(canvas, message, centred(rect.center(), width, height), style, Align::Centre, Ink::Text);
}
