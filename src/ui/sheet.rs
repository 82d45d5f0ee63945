//! Dialogs: a titled card over the page.

use super::*;

const WIDTH: f32 = 392.0;
/// The width that a tile likes, with its gap.
const TILE: f32 = 190.0;

pub type RowsAndFoot<A> = (Vec<Row<A>>, Vec<Row<A>>);

/// The rows scroll if the screen is short, and those of the foot stay. `dismiss` is the action of ×, Esc and a press outside.
pub fn sheet<A: Copy>(name: String, content: RowsAndFoot<A>, dismiss: A, screen: Screen) -> Layer<A> {
    sheet_of_width(if shape(screen) == Shape::Short { 1.25 * WIDTH } else { WIDTH }, name, content, dismiss, screen)
}

/// A sheet for a grid of tiles, with as many columns as the screen has room for.
#[inline(never)]
pub fn tiled_sheet<A: Copy>(name: String, content: RowsAndFoot<A>, dismiss: A, screen: Screen) -> Layer<A> {
    let columns = content.0.iter().find_map(|row| if let Row::Tiles(columns, _) = row { Some(*columns) } else { None });
    sheet_of_width(columns.unwrap_or(2) as f32 * TILE + 48.0, name, content, dismiss, screen)
}

pub fn has_two_columns(screen: Screen) -> bool {
    screen.w >= 2.0 * WIDTH
}

/// A sheet with two stacks of rows: side by side where there is room, and else one after the other.
#[inline(never)]
pub fn double_sheet<A: Copy>(
    name: String,
    stacks: [Vec<Row<A>>; 2],
    foot: Vec<Row<A>>,
    dismiss: A,
    screen: Screen,
) -> Layer<A> {
    if !has_two_columns(screen) {
        return sheet(name, (stacks.concat(), foot), dismiss, screen);
    }
    sheet_of_width(2.0 * WIDTH - 20.0, name, (vec![Row::Columns(stacks)], foot), dismiss, screen)
}

/// For a sheet of so many tiles in all. A great many are narrower, so that a desktop shows them all.
fn tile_columns(count: usize, screen: Screen) -> usize {
    let (width, most) = if count > 20 { (0.82 * TILE, 7) } else { (TILE, 5) };
    (((screen.w - 72.0) / width) as usize).clamp(2, most)
}

pub fn tile_rows<A: Copy>(tiles: &[(Pick<A>, f32)], all: usize, screen: Screen) -> impl Iterator<Item = Row<A>> {
    tiles.chunks(tile_columns(all, screen)).map(move |line| Row::Tiles(tile_columns(all, screen), line.to_vec()))
}

fn sheet_of_width<A: Copy>(
    most: f32,
    name: String,
    (rows, foot): RowsAndFoot<A>,
    dismiss: A,
    screen: Screen,
) -> Layer<A> {
    let (margin, padding, title) = if cramped(screen) { (6.0, 14.0, bold(21.0)) } else { (12.0, 24.0, bold(25.0)) };
    let width = (screen.w - 2.0 * margin).min(most);
    let inner = width - 2.0 * padding;
    let footer = rows_height(&foot, inner, screen);
    let above_footer = if foot.is_empty() || rows.is_empty() { 0.0 } else { padding * 0.7 };
    // A title that needs two lines breaks between its parts.
    let room = inner - TOUCH - 8.0;
    let lines = if text_width(&name, title) > room { name.replacen(" · ", "\n", 1) } else { name.clone() };
    let header = paragraph_height(&lines, title, room).max(TOUCH);
    let wanted = 2.0 * padding + header + 10.0 + rows_height(&rows, inner, screen) + above_footer + footer;
    let mut card = centred(bounds(screen).center(), width, wanted.min(screen.h - 2.0 * margin));
    let lowest = screen.h - margin - screen.toast;
    card.y = card.y.min(lowest - card.h).max(margin);
    card.h = card.h.min(lowest - card.y);

    let mut area = inset(card, padding);
    let mut header = cut_top(&mut area, header);
    let close = Rect { h: TOUCH, ..cut_right(&mut header, TOUCH) };
    cut_right(&mut header, 8.0);
    cut_top(&mut area, 10.0);
    let footer = cut_bottom(&mut area, footer);
    cut_bottom(&mut area, above_footer);

    let mut widgets = vec![
        shown(card, String::new(), Look::Card { radius: 24.0 }),
        label(header, lines, title, Ink::Text, Align::Left),
        place(named(screen.lang, "close", Icon::Close, dismiss), Form::IconOnly, close),
    ];
    widgets.extend(stack(rows, area, screen).into_iter().map(|widget| Widget { scrolls: true, ..widget }));
    widgets.extend(stack(foot, footer, screen));
    // The viewport is a little larger than the rows, so that a focus ring is not cut.
    let viewport = Rect::new(card.x, area.y - 6.0, card.w, area.h + 12.0);
    Layer { name, widgets, viewport: Some(viewport), dismiss: Some(dismiss) }
}

pub fn button_rows<A: Copy>(buttons: &[Button<A>], abreast: usize) -> impl Iterator<Item = Row<A>> {
    buttons.chunks(abreast).map(|line| Row::Buttons(line.to_vec()))
}
