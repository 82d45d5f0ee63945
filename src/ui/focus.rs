//! The keyboard on a page: where the focus is, and where a key takes it.

use super::interaction::{Pressed, WHEEL_STEP};
use super::*;

fn has_board<A>(page: &Page<A>) -> bool {
    page.board && page.sheet.is_none()
}

fn is_default<A>(widget: &Widget<A>) -> bool {
    widget.action.is_some() && matches!(widget.look, Look::Button { tone: Tone::Primary, .. })
}

/// What Enter would do.
pub fn focused_action<A: Copy>(interaction: &Interaction, page: &Page<A>) -> Option<A> {
    top(page).widgets.get(focused(interaction, page)?)?.action
}

/// The name and the dial of the number that has the keyboard, if one does.
pub fn focused_number<A: Copy>(interaction: &Interaction, page: &Page<A>) -> Option<(String, Dial<A>)> {
    let [number, _, name, ..] = top(page).widgets.get(interaction.focus?..)? else { return None };
    number.dial.filter(|_| number.look == Look::Number).map(|dial| (name.label.clone(), dial))
}

/// Whether a widget has the keyboard, so that a board should hide its own cursor.
pub fn has_focus(interaction: &Interaction) -> bool {
    interaction.focus.is_some()
}

/// The widget that Enter would press.
pub(super) fn focused<A>(interaction: &Interaction, page: &Page<A>) -> Option<usize> {
    interaction.focus.or_else(|| top(page).widgets.iter().position(is_default).filter(|_| !has_board(page)))
}

pub(super) fn on_key(interaction: &mut Interaction, page: &Page<()>, stroke: Stroke) -> Routed<Pressed> {
    let (layer, current) = (top(page), focused(interaction, page));
    let widget = current.and_then(|index| layer.widgets.get(index));
    let index = current.unwrap_or_default();
    interaction.keyboard = true;
    if let Some(step) = heading(stroke) {
        if let (Some(&Widget { look: Look::Slider, dial: Some(dial), .. }), (way, 0)) = (widget, step) {
            let value = dial.value.saturating_add_signed(way * dial.step).clamp(dial.least, dial.most);
            return Routed::Action(Pressed::Dial(index, value));
        }
        let scrolled = (interaction.scroll + step.1 as f32 * WHEEL_STEP).clamp(0.0, scroll_range(layer));
        if has_board(page) {
            // A panel that has the keyboard scrolls to its end before the board takes the arrows back.
            if widget.is_some_and(|widget| widget.scrolls) && scrolled != interaction.scroll {
                interaction.scroll = scrolled;
                return Routed::Used;
            }
            interaction.focus = None;
            return Routed::Free;
        }
        match nearest(layer, current, vec2(step.0 as f32, step.1 as f32)) {
            Some(next) if !skips_text(interaction, layer, widget, next) => give_focus(interaction, layer, Some(next)),
            _ => interaction.scroll = scrolled,
        }
        return Routed::Used;
    }
    match (stroke.key, widget) {
        (Key::Tab, _) => {
            give_focus(interaction, layer, next_in_turn(layer, current, stroke.shift, has_board(page)));
            Routed::Used
        }
        (Key::Escape | Key::Back, _) if !stroke.repeat => {
            layer.dismiss.map_or(Routed::Free, |()| Routed::Action(Pressed::Dismiss))
        }
        (_, Some(&Widget { dial: Some(dial @ Dial { step: 0, .. }), .. })) => {
            type_into(interaction, layer, (index, dial), stroke)
        }
        (Key::Enter | Key::Space, Some(widget)) if stroke.repeat && widget.dial.is_none() => Routed::Used,
        (Key::Enter | Key::Space, Some(_)) => Routed::Action(Pressed::Widget(index)),
        _ => Routed::Free,
    }
}

/// Whether going from one control that scrolls to the next would jump over what has not been seen.
fn skips_text(interaction: &Interaction, layer: &Layer<()>, from: Option<&Widget<()>>, to: usize) -> bool {
    let (Some(from), Some(viewport), to) = (from, layer.viewport, &layer.widgets[to]) else { return false };
    let beyond = if to.rect.y > from.rect.y {
        to.rect.y - interaction.scroll - viewport.bottom()
    } else {
        viewport.y + interaction.scroll - to.rect.bottom()
    };
    from.scrolls && to.scrolls && beyond > WHEEL_STEP
}

fn type_into(
    interaction: &mut Interaction,
    layer: &Layer<()>,
    (index, dial): (usize, Dial<()>),
    stroke: Stroke,
) -> Routed<Pressed> {
    interaction.typed = match stroke.key {
        Key::Char(digit @ '0'..='9') => interaction.typed.saturating_mul(10).saturating_add(digit as u32 - '0' as u32),
        Key::Backspace => dial.value / 10,
        Key::Enter => {
            interaction.beyond = (1..dial.least).contains(&interaction.typed).then_some(("number.least", dial.least));
            // The keyboard goes on to the default button, and stays here if there is none.
            give_focus(interaction, layer, interaction.focus.filter(|_| !layer.widgets.iter().any(is_default)));
            return Routed::Used;
        }
        _ => return Routed::Free,
    };
    let is_zero = stroke.key == Key::Char('0') && interaction.typed == 0 && dial.least > 0;
    interaction.beyond = (interaction.typed > dial.most)
        .then_some(("number.most", dial.most))
        .or(is_zero.then_some(("number.least", dial.least)));
    Routed::Action(Pressed::Dial(index, interaction.typed.clamp(dial.least, dial.most)))
}

fn give_focus(interaction: &mut Interaction, layer: &Layer<()>, index: Option<usize>) {
    (interaction.focus, interaction.typed) = (index, 0);
    if let (Some(widget), Some(viewport)) = (index.map(|index| &layer.widgets[index]), layer.viewport)
        && widget.scrolls
    {
        let room = ((viewport.h - widget.rect.h) / 2.0).clamp(0.0, 48.0);
        let scroll = interaction.scroll.max(widget.rect.bottom() + room - viewport.bottom());
        interaction.scroll = scroll.min(widget.rect.y - room - viewport.y).clamp(0.0, scroll_range(layer));
    }
}

/// Tab's order. A board has its own turn, as `None`.
fn next_in_turn(layer: &Layer<()>, current: Option<usize>, backwards: bool, board: bool) -> Option<usize> {
    let mut turns: Vec<_> = (0..layer.widgets.len()).filter(|&i| is_stop(&layer.widgets[i])).map(Some).collect();
    if board {
        turns.insert(0, None);
    }
    if backwards {
        turns.reverse();
    }
    let after = turns.iter().find(|&&turn| if backwards { turn < current } else { turn > current });
    after.or(turns.first()).copied().flatten()
}

/// The control that an arrow leads to.
pub(super) fn nearest<A>(layer: &Layer<A>, current: Option<usize>, way: Vec2) -> Option<usize> {
    let controls = (0..layer.widgets.len()).filter(|&index| is_stop(&layer.widgets[index]));
    // Seen unscrolled, whatever is fixed below the viewport comes after all that scrolls.
    let rect = |index: usize| {
        let widget = &layer.widgets[index];
        let below = !widget.scrolls && layer.viewport.is_some_and(|viewport| widget.rect.y >= viewport.bottom());
        widget.rect.offset(vec2(0.0, if below { scroll_range(layer) } else { 0.0 }))
    };
    let Some(from) = current.map(rect) else { return controls.min() };
    let cost = |index: usize| {
        let offset = rect(index).center() - from.center();
        let gap = offset.abs() - (rect(index).size() + from.size()) / 2.0;
        let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()).max(0.0));
        let in_reach = offset.dot(way) > 0.0 && ahead > -1.0 && (way.x == 0.0 || aside == 0.0);
        in_reach.then_some((index, ahead + 0.3 * aside + 0.01 * offset.length()))
    };
    controls.filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
