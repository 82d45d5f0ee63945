//! What the player is doing to a page, which pointers and keys both act on.

use super::{Layer, Look, Pointer, Vec2, vec2};

pub(super) const WHEEL_STEP: f32 = 56.0;

/// What the player is doing to a page. It is not saved.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    /// Where the mouse is.
    pub hover: Option<Vec2>,
    /// Whether the keyboard was used last, so that focus should show.
    pub keyboard: bool,
    /// Set when a press has put something else under the finger, with no change of dialog or scene.
    pub shifted: bool,
    /// Whether a long press has just taken effect.
    pub long_pressed: bool,
    pub(super) presses: Vec<Press>,
    pub(super) focus: Option<usize>,
    pub(super) scroll: f32,
    /// The top layer's name, and when it came.
    pub(super) layer: String,
    pub(super) since: f64,
    /// Whether a sheet fades in. One that follows another does not, nor one that has already been painted.
    pub(super) fades: bool,
    /// When an event last found no sheet open.
    pub(super) bare_at: Option<f64>,
    /// The control last used, its height on the screen in physical pixels, and the scale then.
    pub(super) anchor: Option<(usize, f32, f32)>,
    /// The digits typed so far into a number.
    pub(super) typed: u32,
    /// The limit that they have passed, with the key of the sentence that says so, until the player is told.
    pub beyond: Option<(&'static str, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Press {
    pub(super) pointer: Pointer,
    pub widget: Option<usize>,
    pub(super) from: Vec2,
    pub at: Vec2,
    pub since: f64,
    pub(super) repeats: u32,
    pub(super) scrolling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routed<A> {
    Action(A),
    /// The page used the event.
    Used,
    /// The event is the screen's own. Under a sheet that is only `Frame`, `FocusLost`, `KeyUp` and unused keys.
    Free,
}

/// What an event does to the top layer, whatever its actions are. Widgets go by their index.
#[derive(Clone, Copy)]
pub(super) enum Pressed {
    Widget(usize),
    /// That widget's dial is set to that value.
    Dial(usize, u32),
    Dismiss,
}

pub(super) fn widget_at<A>(interaction: &Interaction, layer: &Layer<A>, at: Vec2) -> Option<usize> {
    layer.widgets.iter().rposition(|widget| {
        let seen = !widget.scrolls || layer.viewport.is_none_or(|viewport| viewport.contains(at));
        let at = if widget.scrolls { at + vec2(0.0, interaction.scroll) } else { at };
        (widget.action.is_some() || matches!(widget.look, Look::Button { .. })) && seen && widget.rect.contains(at)
    })
}

/// Gives the keyboard back to the board.
pub fn drop_focus(interaction: &mut Interaction) {
    interaction.focus = None;
}

/// The widget that a press began on, while the pointer is still on it.
pub(super) fn held_widget<A>(interaction: &Interaction, layer: &Layer<A>, press: &Press) -> Option<usize> {
    press.widget.filter(|&index| widget_at(interaction, layer, press.at) == Some(index))
}
