//! What a layout lists. `A` is the screen's own type of action.

use super::{Accent, Align, Icon, Ink, Rect, Type, centred, grid_cell};
use crate::words::{Lang, say};

/// The least width and height of anything that can be pressed.
pub const TOUCH: f32 = 44.0;

#[derive(Clone, Debug)]
pub struct Page<A> {
    pub base: Layer<A>,
    /// An open dialog. It takes all input.
    pub sheet: Option<Layer<A>>,
    /// Whether a board takes the arrows, Enter and Space. Tab still reaches the buttons.
    pub board: bool,
}

#[derive(Clone, Debug)]
pub struct Layer<A> {
    /// Focus and scrolling start afresh when the name changes.
    pub name: String,
    /// In the order of painting and of Tab.
    pub widgets: Vec<Widget<A>>,
    /// Where the widgets that scroll are seen.
    pub viewport: Option<Rect>,
    /// What Esc does, and for a sheet a press outside it.
    pub dismiss: Option<A>,
}

#[derive(Clone, Debug)]
pub struct Widget<A> {
    pub rect: Rect,
    /// Its text, or for a button that shows none, its name.
    pub label: String,
    pub look: Look,
    /// `None` for what is only shown, or is disabled.
    pub action: Option<A>,
    pub dial: Option<Dial<A>>,
    pub scrolls: bool,
    /// An accent other than the scene's.
    pub accent: Option<Accent>,
}

/// Makes a widget part of a number control. `step` is what a press adds, or on a slider an arrow; 0 takes typed digits.
#[derive(Clone, Copy, Debug)]
pub struct Dial<A> {
    pub value: u32,
    pub least: u32,
    pub most: u32,
    pub step: i32,
    pub set: fn(u32) -> A,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Button {
        icon: Option<Icon>,
        tone: Tone,
        form: Form,
    },
    /// One of a few cards to pick from.
    Choice {
        detail: String,
        chosen: bool,
    },
    /// A line of a list of records: its place, its label, a detail and an icon.
    Entry {
        mark: String,
        detail: String,
        icon: Option<Icon>,
        chosen: bool,
    },
    /// One of many things to get through, with a ring for the share of it that is done, or a tick.
    Tile {
        detail: String,
        share: f32,
        chosen: bool,
    },
    /// One position of a switch.
    Segment {
        icon: Option<Icon>,
        chosen: bool,
    },
    Toggle {
        detail: String,
        on: bool,
    },
    /// The number between a dial's two buttons.
    Number,
    /// Wrapped text.
    Text {
        style: Type,
        ink: Ink,
        align: Align,
    },
    /// The name of a group, shown in capitals.
    Section,
    /// A line that names or explains the dial before it.
    Aside(Type, Ink),
    /// A wrapped sentence of that size, with marked words.
    Prose(f32),
    /// The line that heads a coach's card: a bulb, then capitals.
    Coach,
    /// A track with a knob; its dial says where.
    Slider,
    /// A value under its label in capitals.
    Figure {
        value: String,
        size: f32,
        align: Align,
    },
    Card {
        radius: f32,
    },
    Well {
        radius: f32,
    },
    Rule,
    Progress(f32),
    /// Unseen, and no stop for the keyboard: a larger target for what a button also does.
    Area,
    /// A choice with a picture, which the screen paints as it does a [`Look::Own`] of that number.
    Picture {
        number: u32,
        chosen: bool,
    },
    /// The screen paints it itself, and knows it by this number.
    Own(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Filled with the accent. With nothing focused and no board, Enter presses the first of these.
    Primary,
    /// A mode that is switched on.
    Lit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The icon beside the label; the icon goes if there is no room for both.
    Inline,
    IconOnly,
    /// The icon above a small label.
    Stacked,
}

/// A button that has no place yet.
#[derive(Clone, Debug)]
pub struct Button<A> {
    pub label: String,
    pub icon: Option<Icon>,
    pub tone: Tone,
    pub action: Option<A>,
}

pub fn button<A>(label: String, icon: Option<Icon>, action: A) -> Button<A> {
    Button { label, icon, tone: Tone::Plain, action: Some(action) }
}

pub fn primary<A>(label: String, icon: Option<Icon>, action: A) -> Button<A> {
    Button { tone: Tone::Primary, ..button(label, icon, action) }
}

/// The usual button: an icon, and the words with that key.
pub fn named<A>(lang: Lang, key: &str, icon: Icon, action: A) -> Button<A> {
    button(say(lang, key), Some(icon), action)
}

pub fn named_primary<A>(lang: Lang, key: &str, icon: Icon, action: A) -> Button<A> {
    primary(say(lang, key), Some(icon), action)
}

/// The [`named`] buttons of a table whose first column says which are on offer.
pub fn offered<A: Copy>(lang: Lang, table: &[(bool, &str, Icon, A)]) -> Vec<Button<A>> {
    table.iter().filter(|line| line.0).map(|&(_, key, icon, action)| named(lang, key, icon, action)).collect()
}

/// A button for a mode, which shows whether that is on.
pub fn lit_if<A>(on: bool, button: Button<A>) -> Button<A> {
    Button { tone: if on { Tone::Lit } else { Tone::Plain }, ..button }
}

pub fn only_if<A>(enabled: bool, button: Button<A>) -> Button<A> {
    Button { action: button.action.filter(|_| enabled), ..button }
}

pub fn place<A>(button: Button<A>, form: Form, rect: Rect) -> Widget<A> {
    let look = Look::Button { icon: button.icon, tone: button.tone, form };
    Widget { action: button.action, ..shown(rect, button.label, look) }
}

/// A widget that takes no input.
pub fn shown<A>(rect: Rect, label: String, look: Look) -> Widget<A> {
    Widget { rect, label, look, action: None, dial: None, scrolls: false, accent: None }
}

pub fn control<A>(rect: Rect, label: String, look: Look, action: A) -> Widget<A> {
    Widget { action: Some(action), ..shown(rect, label, look) }
}

pub fn layer<A>(name: &str, widgets: Vec<Widget<A>>) -> Layer<A> {
    Layer { name: name.to_owned(), widgets, viewport: None, dismiss: None }
}

/// Whether the keyboard can reach a widget.
pub fn is_stop<A>(widget: &Widget<A>) -> bool {
    widget.action.is_some() && widget.look != Look::Area
}

/// The layer that takes input.
pub fn top<A>(page: &Page<A>) -> &Layer<A> {
    page.sheet.as_ref().unwrap_or(&page.base)
}

/// Whether something on the layer, such as the bar's subtitle, begins with these words.
pub fn already_says<A>(layer: &Layer<A>, words: &str) -> bool {
    layer.widgets.iter().any(|widget| widget.label.starts_with(words))
}

/// How far a layer can scroll.
pub fn scroll_range<A>(layer: &Layer<A>) -> f32 {
    let Some(viewport) = layer.viewport else { return 0.0 };
    let bottom = layer.widgets.iter().filter(|w| w.scrolls).map(|w| w.rect.bottom()).fold(0.0, f32::max);
    if bottom <= viewport.bottom() + 0.5 { 0.0 } else { bottom + 8.0 - viewport.bottom() }
}

/// The line along which a slider's knob moves.
pub(super) fn track_of(slider: Rect) -> Rect {
    centred(slider.center(), slider.w - 24.0, 6.0)
}

/// Wrapped text.
pub fn label<A>(rect: Rect, text: String, style: Type, ink: Ink, align: Align) -> Widget<A> {
    shown(rect, text, Look::Text { style, ink, align })
}

/// Buttons of equal width, in a row.
pub fn side_by_side<A>(buttons: Vec<Button<A>>, form: Form, rect: Rect, gap: f32) -> Vec<Widget<A>> {
    let grid = (buttons.len(), 1);
    (0..).zip(buttons).map(|(index, button)| place(button, form, grid_cell(rect, grid, gap, index))).collect()
}
