//! Paints a page: its layers, their scrolling and the focus. `faces` paints each widget.

use super::focus::focused;
use super::interaction::{Press, widget_at};
use super::widget::scroll_range;
use super::*;

/// The importance of a control, which outweighs all else that a toast could cover.
pub(super) const CONTROL: f32 = 1e6;

/// Paints both layers. `own` paints a [`Look::Own`] widget, given its number and where it is now.
pub fn draw_page<A>(
    canvas: &mut Canvas,
    page: &Page<A>,
    interaction: &Interaction,
    own: impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    draw_layers(canvas, &plain_page(page), interaction, &own);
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

fn draw_layers(
    canvas: &mut Canvas,
    page: &Page<()>,
    interaction: &Interaction,
    own: &impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    let focus = focused(interaction, page).filter(|_| interaction.keyboard);
    if canvas.covered {
        return draw_layer(canvas, &page.base, &Interaction::default(), None, 0.0, own);
    }
    let Some(sheet) = &page.sheet else { return draw_layer(canvas, &page.base, interaction, focus, 0.0, own) };
    draw_layer(canvas, &page.base, &Interaction::default(), None, 0.0, own);
    canvas.in_use.clear();
    let shown = eased(canvas.screen, interaction.since, APPEAR);
    let scrim = if canvas.theme.dark { fade(rgb(0x05070C), 0.72) } else { fade(rgb(0x2A2B30), 0.4) };
    // Around a sheet that all but fills the screen, only slivers of the page would show.
    let fills = sheet
        .widgets
        .first()
        .is_some_and(|card| (bounds(canvas.screen).size() - card.rect.size()).max_element() < 32.0);
    let scrim = if fills { mix(canvas.theme.page, Color { a: 1.0, ..scrim }, scrim.a) } else { scrim };
    let slide = if calm(canvas.screen) { 0.0 } else { 12.0 * (1.0 - shown) };
    faded(canvas, if interaction.fades { shown } else { 1.0 }, |canvas| {
        fill(canvas, bounds(canvas.screen), 0.0, scrim);
        draw_layer(canvas, sheet, interaction, focus, slide, own);
    });
}

fn draw_layer(
    canvas: &mut Canvas,
    layer: &Layer<()>,
    interaction: &Interaction,
    focus: Option<usize>,
    slide: f32,
    own: &impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    let hovered = interaction.hover.and_then(|at| widget_at(interaction, layer, at));
    #[cfg(test)]
    canvas.widget_lettering.clear();
    let scene_theme = canvas.theme;
    for (index, widget) in layer.widgets.iter().enumerate() {
        let feel = feel_of(layer, index, interaction, hovered, canvas.screen);
        let (rect, clip) = prepare(canvas, layer, widget, interaction, slide);
        canvas.in_use.extend(rect.intersect(clip).map(|seen| (seen, importance(widget))));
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
    draw_focus_and_scroll_bar(canvas, layer, interaction, focus, slide);
}

/// How much it matters that a toast leaves a widget in view. A pad's keys have a label but no action.
fn importance(widget: &Widget<()>) -> f32 {
    match widget.look {
        _ if is_stop(widget) => CONTROL,
        Look::Button { .. } | Look::Own(_) if !widget.label.is_empty() => CONTROL,
        Look::Prose(_) => 4.0,
        Look::Card { .. } | Look::Well { .. } | Look::Area => 0.0,
        _ => 1.0,
    }
}

fn feel_of(layer: &Layer<()>, index: usize, interaction: &Interaction, hovered: Option<usize>, screen: Screen) -> Feel {
    let holds = |press: &&Press| press.widget == Some(index) && widget_at(interaction, layer, press.at) == Some(index);
    let depth = interaction.presses.iter().find(holds).map(|press| eased(screen, press.since, motion::SINK));
    Feel { hovered: hovered == Some(index), pressed: depth.is_some(), depth: depth.unwrap_or(0.0) }
}

/// Takes up a widget's own accent, and returns where the widget is now and what it is clipped to.
fn prepare(
    canvas: &mut Canvas,
    layer: &Layer<()>,
    widget: &Widget<()>,
    interaction: &Interaction,
    slide: f32,
) -> (Rect, Rect) {
    if let Some(accent) = widget.accent {
        set_accent(canvas, accent);
    }
    let rect = widget.rect.offset(vec2(0.0, slide - if widget.scrolls { interaction.scroll } else { 0.0 }));
    let clip = layer.viewport.filter(|_| widget.scrolls).map(|viewport| viewport.offset(vec2(0.0, slide)));
    (rect, clip.unwrap_or(bounds(canvas.screen)))
}

fn draw_focus_and_scroll_bar(
    canvas: &mut Canvas,
    layer: &Layer<()>,
    interaction: &Interaction,
    focus: Option<usize>,
    slide: f32,
) {
    if let Some(widget) = focus.and_then(|index| layer.widgets.get(index)) {
        let scene_theme = canvas.theme;
        let (rect, clip) = prepare(canvas, layer, widget, interaction, slide);
        clipped(canvas, clip, |canvas| match widget.look {
            Look::Toggle { .. } => focus_ring(canvas, switch_of(rect), 15.0),
            _ => focus_ring(canvas, rect, BUTTON_RADIUS),
        });
        canvas.theme = scene_theme;
    }
    if let (Some(viewport), range @ 0.1..) = (layer.viewport, scroll_range(layer)) {
        let length = viewport.h * viewport.h / (viewport.h + range);
        let y = viewport.y + slide + (viewport.h - length) * interaction.scroll / range;
        fill(
            canvas,
            Rect::new(viewport.right() - 8.0, y, 4.0, length),
            2.0,
            fade(canvas.theme.muted, if canvas.theme.strong { 1.0 } else { 0.5 }),
        );
    }
}
