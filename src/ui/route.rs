//! Turns events into a page's actions: presses, hover, keyboard focus and scrolling.

use super::widget::scroll_range;
use super::*;

/// A finger that moves this far is scrolling, not pressing.
const SLOP: f32 = 10.0;
const WHEEL_STEP: f32 = 56.0;
/// A dial's button repeats after this many seconds, and then at this interval.
const HOLD: (f64, f64) = (0.4, 0.07);

/// What the player is doing to a page. It belongs to a screen's view, and is not saved.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// Where the mouse is.
    pub hover: Option<Vec2>,
    /// Whether the keyboard was used last, so that focus should show.
    pub keyboard: bool,
    pub(super) presses: Vec<Press>,
    pub(super) focus: Option<usize>,
    pub(super) scroll: f32,
    /// The top layer's name, and when it came.
    layer: String,
    pub(super) since: f64,
    /// Whether a sheet fades in. One that follows another does not, nor one that has already been painted.
    pub(super) fades: bool,
    /// When an event last found no sheet open.
    bare_at: Option<f64>,
    /// The control last used, its height on the screen in physical pixels, and the scale then.
    anchor: Option<(usize, f32, f32)>,
    typed: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pointer: Pointer,
    pub widget: Option<usize>,
    from: Vec2,
    pub at: Vec2,
    pub since: f64,
    repeats: u32,
    scrolling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routed<A> {
    Action(A),
    /// The page used the event.
    Used,
    /// The event is the screen's own. Under a sheet that is only `Frame`, `FocusLost`, `KeyUp` and unused keys.
    Free,
}

/// Call it for each event in turn, with a layout of the state as it is by then.
pub fn route<A: Copy>(hand: &mut Hand, page: &Page<A>, event: &Event, screen: Screen) -> Routed<A> {
    let layer = top(page);
    follow(hand, page, screen);
    let unused = if page.sheet.is_some() { Routed::Used } else { Routed::Free };
    match *event {
        Event::Key(stroke) => on_key(hand, page, stroke),
        Event::Down(pointer, at) => on_down(hand, page, pointer, at, screen).unwrap_or(unused),
        Event::Move(pointer, at) => on_move(hand, layer, pointer, at).unwrap_or(unused),
        Event::Up(pointer, at) => match take_press(hand, pointer) {
            Some(press) => on_up(hand, page, press, at).map_or(Routed::Used, Routed::Action),
            None => unused,
        },
        Event::Cancel(pointer) => take_press(hand, pointer).map_or(unused, |_| Routed::Used),
        Event::Wheel(at, notches) if scrolls_at(layer, at) => {
            hand.scroll = (hand.scroll - notches.y * WHEEL_STEP).clamp(0.0, scroll_range(layer));
            Routed::Used
        }
        Event::Wheel(..) => unused,
        Event::Frame => held_dial(hand, layer, screen.now).map_or(Routed::Free, Routed::Action),
        Event::FocusLost | Event::KeyUp(_) | Event::Imported(_) => Routed::Free,
    }
}

/// Whether the page is moving by itself, and so needs the next frame.
pub fn page_moves(hand: &Hand, screen: Screen) -> bool {
    !hand.presses.is_empty() || eased(screen, hand.since, APPEAR) < 1.0
}

/// The action of a control that is being held down.
pub fn holding<A: Copy>(hand: &Hand, page: &Page<A>) -> Option<A> {
    let held = |press: &Press| press.widget.filter(|&index| widget_at(hand, top(page), press.at) == Some(index));
    hand.presses.iter().find_map(held).and_then(|index| top(page).widgets[index].action)
}

/// What Enter would do.
pub fn focused_action<A: Copy>(hand: &Hand, page: &Page<A>) -> Option<A> {
    top(page).widgets.get(focused(hand, page)?)?.action
}

/// Whether a widget has the keyboard, so that a board should hide its own cursor.
pub fn has_focus(hand: &Hand) -> bool {
    hand.focus.is_some()
}

/// Keeps the hand true to a page that may have changed.
fn follow<A>(hand: &mut Hand, page: &Page<A>, screen: Screen) {
    let layer = top(page);
    if hand.layer != layer.name {
        let (hover, keyboard) = (hand.hover, hand.keyboard);
        let fades = hand.bare_at == Some(screen.now);
        *hand = Hand { hover, keyboard, fades, layer: layer.name.clone(), since: screen.now, ..Hand::default() };
    }
    hand.bare_at = page.sheet.is_none().then_some(screen.now);
    hand.focus = hand.focus.filter(|&index| index < layer.widgets.len());
    keep_in_place(hand, layer, screen.scale);
}

/// Scrolls so that a change of zoom, as from the text size's own buttons, leaves the control in use where it was.
fn keep_in_place<A>(hand: &mut Hand, layer: &Layer<A>, scale: f32) {
    let middle = |index: usize| layer.widgets.get(index).filter(|w| w.scrolls).map(|w| w.rect.center().y);
    if let Some((index, y, _)) = hand.anchor.filter(|anchor| anchor.2 != scale) {
        hand.scroll = middle(index).map_or(hand.scroll, |middle| middle - y / scale);
    }
    hand.scroll = hand.scroll.clamp(0.0, scroll_range(layer));
    let used =
        hand.presses.first().and_then(|press| press.widget).or(hand.focus).or(hand.anchor.map(|anchor| anchor.0));
    hand.anchor = used.and_then(|index| Some((index, (middle(index)? - hand.scroll) * scale, scale)));
}

fn has_board<A>(page: &Page<A>) -> bool {
    page.board && page.sheet.is_none()
}

fn is_default<A>(widget: &Widget<A>) -> bool {
    widget.action.is_some() && matches!(widget.look, Look::Button { tone: Tone::Primary, .. })
}

/// The widget that Enter would press.
pub(super) fn focused<A>(hand: &Hand, page: &Page<A>) -> Option<usize> {
    hand.focus.or_else(|| top(page).widgets.iter().position(is_default).filter(|_| !has_board(page)))
}

fn scrolls_at<A>(layer: &Layer<A>, at: Vec2) -> bool {
    scroll_range(layer) > 0.0 && layer.viewport.is_some_and(|viewport| viewport.contains(at))
}

pub(super) fn widget_at<A>(hand: &Hand, layer: &Layer<A>, at: Vec2) -> Option<usize> {
    layer.widgets.iter().rposition(|widget| {
        let seen = !widget.scrolls || layer.viewport.is_none_or(|viewport| viewport.contains(at));
        let at = if widget.scrolls { at + vec2(0.0, hand.scroll) } else { at };
        (widget.action.is_some() || matches!(widget.look, Look::Button { .. })) && seen && widget.rect.contains(at)
    })
}

fn take_press(hand: &mut Hand, pointer: Pointer) -> Option<Press> {
    let index = hand.presses.iter().position(|press| press.pointer == pointer)?;
    Some(hand.presses.remove(index))
}

fn on_down<A>(hand: &mut Hand, page: &Page<A>, pointer: Pointer, at: Vec2, screen: Screen) -> Option<Routed<A>> {
    (hand.keyboard, hand.focus) = (false, None);
    hand.hover = Some(at).filter(|_| !matches!(pointer, Pointer::Finger(_)));
    take_press(hand, pointer);
    let widget = widget_at(hand, top(page), at);
    if widget.is_none() && page.sheet.is_none() && !scrolls_at(top(page), at) {
        return None;
    }
    if !matches!(pointer, Pointer::Right | Pointer::Middle) {
        hand.presses.push(Press { pointer, widget, from: at, at, since: screen.now, repeats: 0, scrolling: false });
        return Some(slide(top(page), widget, at).unwrap_or(Routed::Used));
    }
    Some(Routed::Used)
}

fn on_move<A>(hand: &mut Hand, layer: &Layer<A>, pointer: Pointer, at: Vec2) -> Option<Routed<A>> {
    if pointer == Pointer::Left {
        hand.hover = Some(at);
    }
    let press = hand.presses.iter_mut().find(|press| press.pointer == pointer)?;
    if let Some(slid) = slide(layer, press.widget, at) {
        return Some(slid);
    }
    if scrolls_at(layer, press.from) && (at.y - press.from.y).abs() > SLOP {
        (press.scrolling, press.widget) = (true, None);
    }
    if press.scrolling {
        hand.scroll = (hand.scroll + press.at.y - at.y).clamp(0.0, scroll_range(layer));
    }
    press.at = at;
    Some(Routed::Used)
}

/// A slider follows the pointer that went down on it.
fn slide<A>(layer: &Layer<A>, widget: Option<usize>, at: Vec2) -> Option<Routed<A>> {
    let widget = layer.widgets.get(widget?).filter(|widget| widget.look == Look::Slider)?;
    let (dial, track) = (widget.dial.as_ref()?, paint::track_of(widget.rect));
    let share = f64::from(((at.x - track.x) / track.w).clamp(0.0, 1.0));
    Some(Routed::Action((dial.set)(dial.least + (share * f64::from(dial.most - dial.least)).round() as u32)))
}

fn on_up<A: Copy>(hand: &mut Hand, page: &Page<A>, press: Press, at: Vec2) -> Option<A> {
    let layer = top(page);
    let Some(index) = press.widget else {
        // A sheet's first widget is its card.
        let card = page.sheet.as_ref()?.widgets.first()?.rect;
        return layer.dismiss.filter(|_| !card.contains(press.from) && !card.contains(at));
    };
    if press.repeats > 0 || widget_at(hand, layer, at) != Some(index) || layer.widgets[index].look == Look::Slider {
        return None;
    }
    if layer.widgets[index].look == Look::Number {
        (hand.focus, hand.keyboard, hand.typed) = (Some(index), true, 0);
    }
    layer.widgets[index].action
}

/// A dial's button repeats while it is held, in ever larger steps.
fn held_dial<A: Copy>(hand: &mut Hand, layer: &Layer<A>, now: f64) -> Option<A> {
    let press = *hand.presses.first()?;
    let index = press.widget.filter(|&index| widget_at(hand, layer, press.at) == Some(index))?;
    let dial = layer.widgets[index].dial.filter(|_| matches!(layer.widgets[index].look, Look::Button { .. }))?;
    if now < press.since + HOLD.0 + HOLD.1 * f64::from(press.repeats) {
        return None;
    }
    hand.presses[0].repeats += 1;
    let stride = (1_i32 << (press.repeats / 10).min(12)).min((dial.most / 40).max(1) as i32);
    Some((dial.set)(dial.value.saturating_add_signed(dial.step * stride).clamp(dial.least, dial.most)))
}

fn on_key<A: Copy>(hand: &mut Hand, page: &Page<A>, stroke: Stroke) -> Routed<A> {
    let (layer, current) = (top(page), focused(hand, page));
    let widget = current.and_then(|index| layer.widgets.get(index));
    hand.keyboard = true;
    if let Some(step) = heading(stroke) {
        if let (Some(&Widget { look: Look::Slider, dial: Some(dial), .. }), (way, 0)) = (widget, step) {
            let value = dial.value.saturating_add_signed(way * dial.step).clamp(dial.least, dial.most);
            return Routed::Action((dial.set)(value));
        }
        let scrolled = (hand.scroll + step.1 as f32 * WHEEL_STEP).clamp(0.0, scroll_range(layer));
        if has_board(page) {
            // A panel that has the keyboard scrolls to its end before the board takes the arrows back.
            if widget.is_some_and(|widget| widget.scrolls) && scrolled != hand.scroll {
                hand.scroll = scrolled;
                return Routed::Used;
            }
            hand.focus = None;
            return Routed::Free;
        }
        match nearest(layer, current, vec2(step.0 as f32, step.1 as f32)) {
            Some(next) if !skips_text(hand, layer, widget, next) => give_focus(hand, layer, Some(next)),
            _ => hand.scroll = scrolled,
        }
        return Routed::Used;
    }
    match (stroke.key, widget) {
        (Key::Tab, _) => {
            give_focus(hand, layer, next_in_turn(layer, current, stroke.shift, has_board(page)));
            Routed::Used
        }
        (Key::Escape, _) if !stroke.repeat => layer.dismiss.map_or(Routed::Free, Routed::Action),
        (_, Some(&Widget { dial: Some(dial @ Dial { step: 0, .. }), .. })) => type_into(hand, layer, dial, stroke),
        (Key::Enter | Key::Space, Some(widget)) => {
            widget.action.filter(|_| !stroke.repeat || widget.dial.is_some()).map_or(Routed::Used, Routed::Action)
        }
        _ => Routed::Free,
    }
}

/// Whether going from one control that scrolls to the next would jump over what has not been seen.
fn skips_text<A>(hand: &Hand, layer: &Layer<A>, from: Option<&Widget<A>>, to: usize) -> bool {
    let (Some(from), Some(viewport), to) = (from, layer.viewport, &layer.widgets[to]) else { return false };
    let beyond = if to.rect.y > from.rect.y {
        to.rect.y - hand.scroll - viewport.bottom()
    } else {
        viewport.y + hand.scroll - to.rect.bottom()
    };
    from.scrolls && to.scrolls && beyond > WHEEL_STEP
}

fn type_into<A>(hand: &mut Hand, layer: &Layer<A>, dial: Dial<A>, stroke: Stroke) -> Routed<A> {
    hand.typed = match stroke.key {
        Key::Char(digit @ '0'..='9') => {
            let before = if hand.typed > dial.most / 10 { 0 } else { hand.typed };
            before * 10 + (digit as u32 - '0' as u32)
        }
        Key::Backspace => dial.value / 10,
        Key::Enter => {
            // The keyboard goes on to the default button, and stays here if there is none.
            give_focus(hand, layer, hand.focus.filter(|_| !layer.widgets.iter().any(is_default)));
            return Routed::Used;
        }
        _ => return Routed::Free,
    };
    Routed::Action((dial.set)(hand.typed.clamp(dial.least, dial.most)))
}

fn give_focus<A>(hand: &mut Hand, layer: &Layer<A>, index: Option<usize>) {
    (hand.focus, hand.typed) = (index, 0);
    if let (Some(widget), Some(viewport)) = (index.map(|index| &layer.widgets[index]), layer.viewport)
        && widget.scrolls
    {
        let room = ((viewport.h - widget.rect.h) / 2.0).clamp(0.0, 48.0);
        let scroll = hand.scroll.max(widget.rect.bottom() + room - viewport.bottom());
        hand.scroll = scroll.min(widget.rect.y - room - viewport.y).clamp(0.0, scroll_range(layer));
    }
}

/// Tab's order. A board has its own turn, as `None`.
fn next_in_turn<A>(layer: &Layer<A>, current: Option<usize>, backwards: bool, board: bool) -> Option<usize> {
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
