//! Panels and sheets are described as rows, and stacked from the top.

use super::*;
use crate::words;

const GAP: f32 = 8.0;
const COLUMN_GAP: f32 = 28.0;
/// The first column of a [`Row::Pair`].
pub(super) const KEY: Type = bold(14.0);
const NAME: Type = regular(16.0);

#[derive(Clone, Debug)]
pub enum Row<A> {
    /// Wrapped text.
    Text(String, Type, Ink, Align),
    /// A wrapped sentence of that size, with marked words.
    Prose(String, f32),
    /// What heads a result: the picture with that number, a title, and a line under it. That line gives up
    /// its first parts if it must.
    Headline(u32, String, String),
    /// The line that heads a coach's card.
    Coach(String),
    /// A name, and a value that is dragged.
    Slider(String, Dial<A>),
    /// A label in capitals that opens a group.
    Section(String),
    /// Extra space. Rows are 8 apart without it.
    Gap(f32),
    /// Takes all spare height, which pushes the rest to the bottom.
    Spring,
    Progress(f32),
    /// Side by side, equally wide.
    Buttons(Vec<Button<A>>),
    /// Cards, two to a line.
    Choices(Vec<Pick<A>>),
    /// One line of a grid with that many columns. Each tile comes with the share of it that is done.
    Tiles(usize, Vec<(Pick<A>, f32)>),
    Segments(Vec<Pick<A>>),
    Toggle(Pick<A>),
    /// A line of a list of records, after its place.
    Entry(String, Pick<A>),
    /// A label, a remark beside it, and a number that can be stepped or typed. The dial's `step` is a press's worth.
    Stepper(String, String, Dial<A>),
    /// A stepper whose number has a unit, which comes after the remark.
    Measure(String, String, &'static str, Dial<A>),
    /// A hairline between two rows.
    Rule,
    /// Labelled values in wells, side by side.
    Figures(Vec<(String, String)>),
    /// A key or gesture, and what it does.
    Pair(String, String),
    /// Two stacks of rows, side by side.
    Columns([Vec<Row<A>>; 2]),
    /// A strip of that height, which the screen paints as [`Look::Own`] with that number.
    Own(f32, u32),
}

/// One option among several, or a toggle.
#[derive(Clone, Debug)]
pub struct Pick<A> {
    pub label: String,
    pub detail: String,
    pub icon: Option<Icon>,
    pub chosen: bool,
    pub action: A,
}

pub fn pick<A>(label: String, chosen: bool, action: A) -> Pick<A> {
    Pick { label, detail: String::new(), icon: None, chosen, action }
}

pub fn body<A>(text: String, ink: Ink) -> Row<A> {
    Row::Text(text, BODY, ink, Align::Left)
}

/// Options on as few lines as keep each to three, shared out evenly.
#[inline(never)]
pub fn segment_rows<A: Copy>(picks: &[Pick<A>]) -> Vec<Row<A>> {
    picks.chunks(picks.len().div_ceil(picks.len().div_ceil(3))).map(|line| Row::Segments(line.to_vec())).collect()
}

pub fn rows_height<A>(rows: &[Row<A>], width: f32, screen: Screen) -> f32 {
    (rows.iter().map(|row| height(row, width, screen) + GAP).sum::<f32>() - GAP).max(0.0)
}

fn height<A>(row: &Row<A>, width: f32, screen: Screen) -> f32 {
    let either = |small: f32, usual: f32| if cramped(screen) { small } else { usual };
    match row {
        Row::Text(text, style, ..) => paragraph_height(text, *style, width),
        Row::Prose(text, size) => prose_height(text, *size, width),
        Row::Headline(..) if shape(screen) == Shape::Wide => 56.0,
        Row::Headline(..) => TOUCH,
        Row::Coach(_) => 18.0,
        Row::Slider(..) => TOUCH,
        Row::Section(_) => either(20.0, 30.0),
        Row::Gap(height) => height - GAP,
        Row::Spring => -GAP,
        Row::Rule => either(-4.0, 0.0),
        Row::Progress(_) => 8.0,
        Row::Buttons(_) => either(TOUCH, 52.0),
        Row::Choices(picks) => picks.len().div_ceil(2) as f32 * (either(58.0, 70.0) + GAP) - GAP,
        Row::Segments(_) => either(TOUCH, 48.0),
        Row::Tiles(..) => TOUCH,
        Row::Toggle(_) | Row::Stepper(..) | Row::Measure(..) | Row::Entry(..) => TOUCH,
        Row::Figures(_) => either(60.0, 80.0),
        Row::Pair(key, meaning) => {
            let (left, right) = pair_columns(Rect::new(0.0, 0.0, width, 0.0));
            paragraph_height(key, KEY, left.w).max(paragraph_height(meaning, regular(14.0), right.w))
        }
        Row::Columns(columns) => {
            columns.iter().map(|rows| rows_height(rows, (width - COLUMN_GAP) / 2.0, screen)).fold(0.0, f32::max)
        }
        Row::Own(height, _) => *height,
    }
}

fn pair_columns(mut rect: Rect) -> (Rect, Rect) {
    let left = cut_left(&mut { rect }, rect.w * 0.38);
    cut_left(&mut rect, left.w + GAP);
    (left, rect)
}

/// Lays rows out from the top of `area`. They run past its bottom if they must.
pub fn stack<A: Copy>(rows: Vec<Row<A>>, mut area: Rect, screen: Screen) -> Vec<Widget<A>> {
    let springs = rows.iter().filter(|row| matches!(row, Row::Spring)).count().max(1);
    let stretch = (area.h - rows_height(&rows, area.w, screen)).max(0.0) / springs as f32;
    let mut widgets = Vec::new();
    for row in rows {
        let h = height(&row, area.w, screen) + if matches!(row, Row::Spring) { stretch } else { 0.0 };
        lay_out(row, Rect { h, ..area }, screen, &mut widgets);
        area.y += h + GAP;
    }
    widgets
}

/// A card filled with rows, added to `layer`. If they do not fit they scroll.
#[inline(never)]
pub fn add_panel<A: Copy>(layer: &mut Layer<A>, rows: Vec<Row<A>>, rect: Rect, screen: Screen) {
    layer.widgets.push(shown(rect, String::new(), Look::Card { radius: 20.0 }));
    let area = inset(rect, panel_padding(screen));
    let scrolls = rows_height(&rows, area.w, screen) > area.h + 0.5;
    layer.widgets.extend(stack(rows, area, screen).into_iter().map(|widget| Widget { scrolls, ..widget }));
    if scrolls {
        layer.viewport = Some(inset(rect, 2.0));
    }
}

/// The height that a panel of that width needs.
pub fn panel_height<A>(rows: &[Row<A>], width: f32, screen: Screen) -> f32 {
    let padding = 2.0 * panel_padding(screen);
    rows_height(rows, width - padding, screen) + padding
}

fn panel_padding(screen: Screen) -> f32 {
    if shape(screen) == Shape::Wide { 24.0 } else { 12.0 }
}

fn well<A>(rect: Rect) -> Widget<A> {
    shown(rect, String::new(), Look::Well { radius: BUTTON_RADIUS })
}

fn lay_out<A: Copy>(row: Row<A>, mut rect: Rect, screen: Screen, widgets: &mut Vec<Widget<A>>) {
    match row {
        Row::Text(text, style, ink, align) => widgets.push(label(rect, text, style, ink, align)),
        Row::Section(name) => widgets.push(shown(cut_bottom(&mut rect, 17.0), name, Look::Section)),
        Row::Prose(text, size) => widgets.push(shown(rect, text, Look::Prose(size))),
        Row::Headline(picture, title, detail) => {
            let side = rect.h;
            widgets.push(shown(cut_left(&mut rect, side), String::new(), Look::Own(picture)));
            cut_left(&mut rect, 12.0);
            let styles = if side > TOUCH && rect.w > 230.0 { (HEADING, BODY) } else { (bold(21.0), CAPTION) };
            widgets.push(one_line(cut_top(&mut rect, 0.6 * side), title, styles.0, Ink::Text));
            let mut rest = &detail[..];
            while let Some((_, later)) = rest.split_once(" · ").filter(|_| 0.85 * text_width(rest, styles.1) > rect.w)
            {
                rest = later;
            }
            widgets.push(one_line(rect, rest.into(), styles.1, Ink::Muted));
        }
        Row::Coach(text) => widgets.push(shown(rect, text, Look::Coach)),
        Row::Slider(name, dial) => {
            let beside = cut_left(&mut rect, text_width(&name, NAME).max(80.0) + 16.0);
            widgets.extend([slider(name.clone(), dial, rect), shown(beside, name, Look::Aside(NAME, Ink::Text))]);
        }
        Row::Rule => widgets.push(shown(centred(rect.center(), rect.w, 1.0), String::new(), Look::Rule)),
        Row::Gap(_) | Row::Spring => {}
        Row::Progress(share) => widgets.push(shown(rect, String::new(), Look::Progress(share))),
        Row::Buttons(buttons) => widgets.extend(side_by_side(buttons, Form::Inline, rect, GAP)),
        Row::Choices(picks) => {
            let grid = (picks.len().min(2), picks.len().div_ceil(2));
            for (index, Pick { label, detail, chosen, action, .. }) in picks.into_iter().enumerate() {
                let cell = grid_cell(rect, grid, GAP, index);
                widgets.push(control(cell, label, Look::Choice { detail, chosen }, action));
            }
        }
        Row::Tiles(columns, tiles) => {
            for (index, (Pick { label, detail, chosen, action, .. }, share)) in tiles.into_iter().enumerate() {
                let cell = grid_cell(rect, (columns, 1), GAP, index);
                widgets.push(control(cell, label, Look::Tile { detail, share, chosen }, action));
            }
        }
        Row::Segments(picks) => {
            widgets.push(well(rect));
            widgets.extend(segments(picks, rect));
        }
        Row::Toggle(Pick { label, detail, chosen, action, .. }) => {
            widgets.push(control(rect, label, Look::Toggle { detail, on: chosen }, action));
        }
        Row::Entry(mark, Pick { label, detail, icon, chosen, action }) => {
            widgets.push(control(rect, label, Look::Entry { mark, detail, icon, chosen }, action));
        }
        Row::Stepper(label, remark, dial) => widgets.extend(stepper([label, remark, "".into()], dial, rect, screen)),
        Row::Measure(label, remark, unit, dial) => {
            widgets.extend(stepper([label, remark, unit.into()], dial, rect, screen))
        }
        Row::Figures(figures) => {
            let (grid, size) = ((figures.len(), 1), if rect.h < 70.0 { 20.0 } else { 26.0 });
            for (index, (label, value)) in figures.into_iter().enumerate() {
                let cell = grid_cell(rect, grid, GAP, index);
                let look = Look::Figure { value, size, align: Align::Left };
                widgets.extend([well(cell), shown(inset(cell, if cell.w < 100.0 { 9.0 } else { 13.0 }), label, look)]);
            }
        }
        Row::Pair(key, meaning) => {
            let (left, right) = pair_columns(rect);
            let column = |rect: Rect, text: String, style, ink| {
                label(Rect { h: paragraph_height(&text, style, rect.w), ..rect }, text, style, ink, Align::Left)
            };
            widgets.extend([column(left, key, KEY, Ink::Text), column(right, meaning, regular(14.0), Ink::Muted)]);
        }
        Row::Columns(columns) => {
            for (nth, rows) in columns.into_iter().enumerate() {
                widgets.extend(stack(rows, grid_cell(rect, (2, 1), COLUMN_GAP, nth), screen));
            }
        }
        Row::Own(_, number) => widgets.push(shown(rect, String::new(), Look::Own(number))),
    }
}

/// Text that is shrunk to keep to one line.
pub fn one_line<A>(rect: Rect, text: String, style: Type, ink: Ink) -> Widget<A> {
    let style = shrunk(&text, style, rect.w - 1.0);
    shown(rect, text, Look::Text { style, ink, align: Align::Left })
}

pub fn slider<A: Copy>(name: String, dial: Dial<A>, rect: Rect) -> Widget<A> {
    Widget { dial: Some(dial), ..control(rect, name, Look::Slider, (dial.set)(dial.value)) }
}

/// The positions of a switch that fills `rect`, without its backing.
pub fn segments<A>(picks: Vec<Pick<A>>, rect: Rect) -> Vec<Widget<A>> {
    let grid = (picks.len(), 1);
    let segment = |(index, Pick { label, icon, chosen, action, .. })| {
        control(grid_cell(rect, grid, 0.0, index), label, Look::Segment { icon, chosen }, action)
    };
    picks.into_iter().enumerate().map(segment).collect()
}

fn stepper<A: Copy>(
    [name, remark, unit]: [String; 3],
    dial: Dial<A>,
    mut rect: Rect,
    screen: Screen,
) -> [Widget<A>; 6] {
    let mut track = cut_right(&mut rect, if cramped(screen) { 152.0 } else { 168.0 });
    let stepping = |key: &str, icon: Icon, step: i32, rect: Rect| {
        let next = dial.value.saturating_add_signed(step).clamp(dial.least, dial.most);
        let button = button(words::fill(screen.lang, key, &[("name", &name)]), Some(icon), (dial.set)(next));
        Widget { dial: Some(Dial { step, ..dial }), ..place(only_if(next != dial.value, button), Form::IconOnly, rect) }
    };
    let (backing, less) = (well(track), stepping("less", Icon::Minus, -dial.step, cut_left(&mut track, TOUCH)));
    let more = stepping("more", Icon::Plus, dial.step, cut_right(&mut track, TOUCH));
    let number = control(track, dial.value.to_string() + &unit, Look::Number, (dial.set)(dial.value));
    cut_right(&mut rect, 6.0);
    let below = cut_bottom(&mut rect, if remark.is_empty() { 0.0 } else { 20.0 });
    let (name, remark) =
        (shown(rect, name, Look::Aside(NAME, Ink::Text)), shown(below, remark, Look::Aside(CAPTION, Ink::Muted)));
    [backing, less, Widget { dial: Some(Dial { step: 0, ..dial }), ..number }, more, name, remark]
}

/// Puts widgets in the place of the `Row::Own` with that number.
pub fn fill_strip<A>(layer: &mut Layer<A>, number: u32, widgets: impl FnOnce(Rect) -> Vec<Widget<A>>) {
    let Some(place) = layer.widgets.iter().position(|widget| widget.look == Look::Own(number)) else { return };
    let Widget { rect, scrolls, .. } = layer.widgets[place];
    layer.widgets.splice(place..=place, widgets(rect).into_iter().map(|widget| Widget { scrolls, ..widget }));
}

/// A title between two buttons that turn the page.
#[inline(never)]
pub fn pager<A>(before: Button<A>, title: String, after: Button<A>, mut rect: Rect) -> Vec<Widget<A>> {
    let (left, right) = (cut_left(&mut rect, TOUCH), cut_right(&mut rect, TOUCH));
    // A screen reader hears where a button has led.
    let titled = |button: Button<A>| Button { label: format!("{title}. {}", button.label), ..button };
    let style = bold(if text_width(&title, bold(17.0)) > rect.w { 13.0 } else { 17.0 });
    let heading = label(rect, title.clone(), style, Ink::Text, Align::Centre);
    vec![place(titled(before), Form::IconOnly, left), heading, place(titled(after), Form::IconOnly, right)]
}
