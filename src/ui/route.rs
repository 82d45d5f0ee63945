//! Turns events into a page's actions: presses, hover and scrolling here, and keys in `focus`.

use super::focus::on_key;
use super::interaction::{Press, Pressed, WHEEL_STEP, held_widget, widget_at};
use super::*;

/// A finger that moves this far is scrolling, not pressing.
const SLOP: f32 = 10.0;
/// A dial's button repeats after this many seconds, and then at this interval.
const HOLD: (f64, f64) = (0.4, 0.07);

/// Call it for each event in turn, with a layout of the state as it is by then.
#[inline(never)]
pub fn route<A: Copy>(interaction: &mut Interaction, page: &Page<A>, event: &Event, screen: Screen) -> Routed<A> {
    let layer = top(page);
    let action = match route_plain(interaction, &paint::plain_page(page), event, screen) {
        Routed::Action(Pressed::Widget(index)) => layer.widgets[index].action,
        Routed::Action(Pressed::Dial(index, value)) => layer.widgets[index].dial.map(|dial| (dial.set)(value)),
        Routed::Action(Pressed::Dismiss) => layer.dismiss,
        Routed::Used => None,
        Routed::Free => return Routed::Free,
    };
    action.map_or(Routed::Used, Routed::Action)
}

fn route_plain(interaction: &mut Interaction, page: &Page<()>, event: &Event, screen: Screen) -> Routed<Pressed> {
    let layer = top(page);
    follow(interaction, page, screen);
    let unused = if page.sheet.is_some() { Routed::Used } else { Routed::Free };
    match *event {
        Event::Key(stroke) => on_key(interaction, page, stroke),
        Event::Down(pointer, at) => on_down(interaction, page, pointer, at, screen.now).unwrap_or(unused),
        Event::Move(pointer, at) => on_move(interaction, layer, pointer, at).unwrap_or(unused),
        Event::Up(pointer, at) => match take_press(interaction, pointer) {
            Some(press) => on_up(interaction, page, press, at).map_or(Routed::Used, Routed::Action),
            None => unused,
        },
        Event::Cancel(pointer) => take_press(interaction, pointer).map_or(unused, |_| Routed::Used),
        Event::Wheel(at, notches) if scrolls_at(layer, at) => {
            interaction.scroll = (interaction.scroll - notches.y * WHEEL_STEP).clamp(0.0, scroll_range(layer));
            Routed::Used
        }
        Event::Wheel(..) => unused,
        Event::Frame => held_dial(interaction, layer, screen.now).map_or(Routed::Free, Routed::Action),
        Event::FocusLost | Event::Modified | Event::KeyUp(_) | Event::Imported(_) => Routed::Free,
    }
}

/// Whether the page is moving by itself, and so needs the next frame.
pub fn page_moves(interaction: &Interaction, screen: Screen) -> bool {
    !interaction.presses.is_empty() || eased(screen, interaction.since, APPEAR) < 1.0
}

/// The action of a control that is being held down.
pub fn holding<A: Copy>(interaction: &Interaction, page: &Page<A>) -> Option<A> {
    let index = interaction.presses.iter().find_map(|press| held_widget(interaction, top(page), press))?;
    top(page).widgets[index].action
}

/// Keeps the interaction true to a page that may have changed.
fn follow(interaction: &mut Interaction, page: &Page<()>, screen: Screen) {
    let layer = top(page);
    if interaction.layer != layer.name {
        let (hover, keyboard, fades) =
            (interaction.hover, interaction.keyboard, interaction.bare_at == Some(screen.now));
        *interaction = Interaction { hover, keyboard, fades, ..Interaction::default() };
        (interaction.layer, interaction.since) = (layer.name.clone(), screen.now);
    }
    interaction.bare_at = page.sheet.is_none().then_some(screen.now);
    interaction.focus = interaction.focus.filter(|&index| index < layer.widgets.len());
    keep_in_place(interaction, layer, screen.scale);
}

/// Scrolls so that a change of zoom, as from the text size's own buttons, leaves the control in use where it was.
fn keep_in_place(interaction: &mut Interaction, layer: &Layer<()>, scale: f32) {
    let middle = |index: usize| layer.widgets.get(index).filter(|w| w.scrolls).map(|w| w.rect.center().y);
    if let Some((index, y, _)) = interaction.anchor.filter(|anchor| anchor.2 != scale) {
        interaction.scroll = middle(index).map_or(interaction.scroll, |middle| middle - y / scale);
    }
    interaction.scroll = interaction.scroll.clamp(0.0, scroll_range(layer));
    let pressed = interaction.presses.first().and_then(|press| press.widget);
    let used = pressed.or(interaction.focus).or(interaction.anchor.map(|anchor| anchor.0));
    interaction.anchor = used.and_then(|index| Some((index, (middle(index)? - interaction.scroll) * scale, scale)));
}

fn scrolls_at(layer: &Layer<()>, at: Vec2) -> bool {
    scroll_range(layer) > 0.0 && layer.viewport.is_some_and(|viewport| viewport.contains(at))
}

fn take_press(interaction: &mut Interaction, pointer: Pointer) -> Option<Press> {
    let index = interaction.presses.iter().position(|press| press.pointer == pointer)?;
    Some(interaction.presses.remove(index))
}

fn on_down(
    interaction: &mut Interaction,
    page: &Page<()>,
    pointer: Pointer,
    at: Vec2,
    now: f64,
) -> Option<Routed<Pressed>> {
    (interaction.keyboard, interaction.focus) = (false, None);
    interaction.hover = Some(at).filter(|_| !matches!(pointer, Pointer::Finger(_)));
    take_press(interaction, pointer);
    let widget = widget_at(interaction, top(page), at);
    if widget.is_none() && page.sheet.is_none() && !scrolls_at(top(page), at) {
        return None;
    }
    if matches!(pointer, Pointer::Right | Pointer::Middle) {
        return Some(Routed::Used);
    }
    interaction.presses.push(Press { pointer, widget, from: at, at, since: now, repeats: 0, scrolling: false });
    Some(slide(top(page), widget, at).unwrap_or(Routed::Used))
}

fn on_move(interaction: &mut Interaction, layer: &Layer<()>, pointer: Pointer, at: Vec2) -> Option<Routed<Pressed>> {
    if pointer == Pointer::Left {
        interaction.hover = Some(at);
    }
    let press = interaction.presses.iter_mut().find(|press| press.pointer == pointer)?;
    if let Some(slid) = slide(layer, press.widget, at) {
        return Some(slid);
    }
    if scrolls_at(layer, press.from) && (at.y - press.from.y).abs() > SLOP {
        (press.scrolling, press.widget) = (true, None);
    }
    if press.scrolling {
        interaction.scroll = (interaction.scroll + press.at.y - at.y).clamp(0.0, scroll_range(layer));
    }
    press.at = at;
    Some(Routed::Used)
}

/// A slider follows the pointer that went down on it.
fn slide(layer: &Layer<()>, widget: Option<usize>, at: Vec2) -> Option<Routed<Pressed>> {
    let index = widget?;
    let widget = layer.widgets.get(index).filter(|widget| widget.look == Look::Slider)?;
    let (dial, track) = (widget.dial.as_ref()?, track_of(widget.rect));
    let share = f64::from(((at.x - track.x) / track.w).clamp(0.0, 1.0));
    Some(Routed::Action(Pressed::Dial(index, dial.least + (share * f64::from(dial.most - dial.least)).round() as u32)))
}

fn on_up(interaction: &mut Interaction, page: &Page<()>, press: Press, at: Vec2) -> Option<Pressed> {
    let layer = top(page);
    let Some(index) = press.widget else {
        // A sheet's first widget is its card.
        let card = page.sheet.as_ref()?.widgets.first()?.rect;
        return (!card.contains(press.from) && !card.contains(at)).then_some(Pressed::Dismiss);
    };
    let Widget { look, .. } = layer.widgets.get(index)?;
    if press.repeats > 0 || widget_at(interaction, layer, at) != Some(index) || *look == Look::Slider {
        return None;
    }
    if *look == Look::Number {
        (interaction.focus, interaction.keyboard, interaction.typed) = (Some(index), true, 0);
    }
    Some(Pressed::Widget(index))
}

/// A dial's button repeats while it is held, in ever larger steps.
fn held_dial(interaction: &mut Interaction, layer: &Layer<()>, now: f64) -> Option<Pressed> {
    let press = *interaction.presses.first()?;
    let index = held_widget(interaction, layer, &press)?;
    let dial = layer.widgets[index].dial.filter(|_| matches!(layer.widgets[index].look, Look::Button { .. }))?;
    if now < press.since + HOLD.0 + HOLD.1 * f64::from(press.repeats) {
        return None;
    }
    interaction.presses[0].repeats += 1;
    let stride = (1_i32 << (press.repeats / 10).min(12)).min((dial.most / 40).max(1) as i32);
    Some(Pressed::Dial(index, dial.value.saturating_add_signed(dial.step * stride).clamp(dial.least, dial.most)))
}
