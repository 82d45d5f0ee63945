//! Paints a page: its layers, their scrolling and the focus. `faces` paints each widget.

use super::focus::focused;
use super::interaction::{Press, held_widget, widget_at};
use super::*;

/// The importance of a control, which outweighs all else that a toast could cover.
pub(super) const CONTROL: f32 = 1e6;

/// Paints both layers. `own` paints a [`Look::Own`] widget, given its number and where it is now.
#[inline(never)]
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

/// Painting, routing and speech need to know only that a widget has an action. Forgetting which lets all screens share
/// one copy of their code, and that matters to the web build.
fn without_actions<A>(layer: &Layer<A>) -> Layer<()> {
    let dial = |&Dial { value, least, most, step, .. }: &Dial<A>| Dial { value, least, most, step, set: drop };
    let widget = |widget: &Widget<A>| Widget {
        rect: widget.rect,
        label: widget.label.clone(),
        look: widget.look.clone(),
        action: widget.action.as_ref().map(drop),
        dial: widget.dial.as_ref().map(dial),
        scrolls: widget.scrolls,
        accent: widget.accent,
    };
    let (widgets, dismiss) = (layer.widgets.iter().map(widget).collect(), layer.dismiss.as_ref().map(drop));
    Layer { name: layer.name.clone(), widgets, viewport: layer.viewport, dismiss }
}

fn draw_layers(
    canvas: &mut Canvas,
    page: &Page<()>,
    interaction: &Interaction,
    own: &impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    let focus = focused(interaction, page).filter(|_| interaction.keyboard);
    if page.sheet.is_none() && !canvas.covered {
        return draw_layer(canvas, &page.base, interaction, focus, 0.0, own);
    }
    draw_layer(canvas, &page.base, &Interaction::default(), None, 0.0, own);
    let Some(sheet) = page.sheet.as_ref().filter(|_| !canvas.covered) else { return };
    canvas.in_use.clear();
    let shown = eased(canvas.screen, interaction.since, APPEAR);
    let scrim = if canvas.theme.dark { fade(rgb(0x05070C), 0.72) } else { fade(rgb(0x2A2B30), 0.4) };
    // Around a sheet that all but fills the screen, only slivers of the page would show.
    let fills = (bounds(canvas.screen).size() - sheet.widgets[0].rect.size()).max_element() < 32.0;
    let scrim = if fills { mix(canvas.theme.page, Color { a: 1.0, ..scrim }, scrim.a) } else { scrim };
    let slide = if calm(canvas.screen) { 0.0 } else { 12.0 * (1.0 - shown) };
    faded(canvas, if interaction.fades { shown } else { 1.0 }, |canvas| {
        fill(canvas, bounds(canvas.screen), 0.0, scrim);
        draw_layer(canvas, sheet, interaction, focus, slide, own);
    });
}

/// `slide` is how far below its place a sheet still is as it appears.
fn draw_layer(
    canvas: &mut Canvas,
    layer: &Layer<()>,
    interaction: &Interaction,
    focus: Option<usize>,
    slide: f32,
    own: &impl Fn(&mut Canvas, u32, Rect, Feel),
) {
    let hovered = interaction.hover.and_then(|at| widget_at(interaction, layer, at));
    let (scene_theme, screen) = (canvas.theme, canvas.screen);
    let viewport = layer.viewport.map(|viewport| viewport.offset(vec2(0.0, slide)));
    // Where a widget is now, and what it is clipped to.
    let placed = |widget: &Widget<()>| {
        let rect = widget.rect.offset(vec2(0.0, slide - if widget.scrolls { interaction.scroll } else { 0.0 }));
        (rect, viewport.filter(|_| widget.scrolls).unwrap_or(bounds(screen)))
    };
    #[cfg(test)]
    canvas.widget_lettering.clear();
    for (index, widget) in layer.widgets.iter().enumerate() {
        let holds = |press: &&Press| held_widget(interaction, layer, press) == Some(index);
        let depth = interaction.presses.iter().find(holds).map(|press| eased(screen, press.since, motion::SINK));
        let feel = Feel { hovered: hovered == Some(index), pressed: depth.is_some(), depth: depth.unwrap_or(0.0) };
        #[cfg(test)]
        let before = canvas.lettering.len();
        let (rect, clip) = placed(widget);
        widget.accent.inspect(|&accent| set_accent(canvas, accent));
        clipped(canvas, clip, |canvas| match widget.look {
            Look::Own(number) => own(canvas, number, rect, feel),
            Look::Picture { number, .. } => {
                draw_widget(canvas, widget, rect, feel);
                own(canvas, number, picture_and_name(rect).0, feel);
            }
            _ => draw_widget(canvas, widget, rect, if widget.action.is_some() { feel } else { Feel::default() }),
        });
        canvas.theme = scene_theme;
        canvas.in_use.extend(rect.intersect(clip).map(|seen| (seen, importance(widget))));
        #[cfg(test)]
        canvas
            .widget_lettering
            .extend(canvas.lettering[before..].iter().map(|(text, at)| (widget.scrolls, text.clone(), *at)));
    }
    if let Some(widget) = focus.and_then(|index| layer.widgets.get(index)) {
        let (rect, clip) = placed(widget);
        clipped(canvas, clip, |canvas| match widget.look {
            Look::Toggle { .. } => focus_ring(canvas, switch_of(rect), 15.0),
            _ => focus_ring(canvas, rect, BUTTON_RADIUS),
        });
    }
    if let (Some(viewport), range @ 0.1..) = (viewport, scroll_range(layer)) {
        let length = viewport.h * viewport.h / (viewport.h + range);
        let y = viewport.y + (viewport.h - length) * interaction.scroll / range;
        let ink = fade(scene_theme.muted, if scene_theme.strong { 1.0 } else { 0.5 });
        // Where the rows take the card's whole width, the bar runs outside it.
        let is_full = layer.widgets.iter().any(|widget| widget.scrolls && widget.rect.right() > viewport.right() - 8.0);
        fill(canvas, Rect::new(viewport.right() + if is_full { 1.0 } else { -8.0 }, y, 4.0, length), 2.0, ink);
    }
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
