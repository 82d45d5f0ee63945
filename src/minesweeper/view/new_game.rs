//! The dialog that chooses a new game: its grid, as a picture, and its board. More has the sides and the deal.

use super::draft::{Draft, Edit, chosen_size, playable};
use super::{Action, layout, tiles};
use crate::codec::text::name_of;
use crate::minesweeper::coach::sentences::size_in_words;
use crate::minesweeper::engine::deal;
use crate::minesweeper::engine::depth::{LOGICS, Logic};
use crate::minesweeper::levels::{self, size_name};
use crate::minesweeper::rules::{self, Size};
use crate::minesweeper::topology::Topology;
use crate::shell::{self, Command};
use crate::ui::{self, Align, Canvas, Dial, Ink, Layer, Look, Pick, Rect, Row, Screen, vec2};
use crate::words::{self, Lang, say};

/// The numbers of the grids' pictures among the widgets, and that of the strip which they replace.
pub const FIRST_GRID: u32 = 70;
pub const LAST_GRID: u32 = FIRST_GRID + 3;
const STRIP: u32 = 69;
const GAP: f32 = 8.0;

/// The grids in the order of their names.
fn nth_grid(nth: usize) -> Topology {
    Topology { hex: nth % 2 == 1, wrap: nth >= 2 }
}

pub fn sheet(draft: Draft, screen: Screen) -> Layer<Action> {
    let (lang, now) = (screen.lang, draft.custom.topology);
    let mut grids =
        vec![Row::Section(say(lang, "mines.grid")), Row::Own(2.0 * shell::picture_height(screen) + GAP, STRIP)];
    let about = words::nth(lang, "mines.grids.about", usize::from(now.hex) + 2 * usize::from(now.wrap));
    // A phone has its own boards in the place of this line.
    let has_room = layout::pockets(now, screen).is_none() || screen.h >= 700.0;
    grids.extend(has_room.then_some(Row::Text(about, ui::CAPTION, Ink::Muted, Align::Left)));
    let foot = [shell::more_button(Action::More, lang), shell::start_button(Action::Shell, lang)];
    let mut layer = shell::new_game_sheet([grids, board_rows(draft, screen)], foot, Action::Shell, screen);
    ui::fill_strip(&mut layer, STRIP, |rect| {
        let picture = |nth| {
            let look = Look::Picture { number: FIRST_GRID + nth as u32, chosen: nth_grid(nth) == now };
            let (place, name) = (ui::grid_cell(rect, (2, 2), GAP, nth), words::nth(lang, "mines.grids", nth));
            ui::control(place, name, look, Action::Edit(Edit::Grid(nth_grid(nth))))
        };
        (0..4).map(picture).collect()
    });
    layer
}

pub fn more(draft: Draft, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let mut sides = vec![Row::Section(say(lang, "mines.board"))];
    sides.extend(steppers(chosen_size(draft), lang));
    let foot = vec![Row::Buttons(vec![shell::start_button(Action::Shell, lang)])];
    ui::double_sheet(say(lang, "others"), [sides, deal_rows(draft, lang)], foot, Action::Shell(Command::Close), screen)
}

/// One cell and those that it touches. On a grid that wraps it stands at the edge.
pub fn draw_grid(canvas: &mut Canvas, number: u32, rect: Rect) {
    let (theme, topology) = (canvas.theme, nth_grid((number - FIRST_GRID) as usize));
    let (size, own) = (Size { topology, ..rules::sized(4, 4, 0) }, if topology.wrap { (0, 0) } else { (1, 1) });
    let (lean, step) = if topology.hex { (0.5, 0.87) } else { (0.0, 1.0) };
    let side = rect.w / (4.0 + lean);
    tiles::shaped(canvas, size, |canvas| {
        for cell @ (x, y) in rules::cells(size) {
            let touches = rules::neighbours(size, own).any(|near| near == cell);
            let colour = match cell == own {
                true => theme.text,
                false if touches => theme.accent,
                false => ui::mix(theme.card, theme.muted, 0.35),
            };
            let from_centre = vec2(x as f32 - 1.5 + lean * ((y % 2) as f32 - 0.5), (y as f32 - 1.5) * step);
            tiles::fill(canvas, ui::centred(rect.center() + from_centre * side, side - 1.0, side - 1.0), colour);
        }
    });
}

/// The name of the depth, or of the deal if any depth will do.
fn dealt(draft: Draft) -> &'static str {
    if draft.logic == Logic::Any { deal::name(draft.deal) } else { name_of(&LOGICS, draft.logic) }
}

fn board_rows(draft: Draft, screen: Screen) -> Vec<Row<Action>> {
    let (lang, topology, mut rows) = (screen.lang, draft.custom.topology, Vec::new());
    let board = |name, size, preset| Pick {
        detail: size_in_words(size, lang),
        ..ui::pick(name, draft.preset == preset, Action::Edit(Edit::Preset(preset)))
    };
    if let Some(pockets) = layout::pockets(topology, screen) {
        let sides = format!("{} × {}", pockets[0].width, pockets[0].height);
        let pick = |(nth, size)| board(words::nth(lang, "mines.pockets", nth), size, Some(size));
        rows.push(Row::Section(words::fill(lang, "mines.pocket", &[("sides", &sides)])));
        rows.push(Row::Segments(pockets.into_iter().enumerate().map(pick).collect()));
    }
    let mut boards = levels::presets(topology).map(|size| board(size_name(size, lang), size, Some(size))).to_vec();
    boards.push(board(say(lang, "mines.level.custom"), playable(draft.custom), None));
    let heading = format!("{} · {}", say(lang, "mines.board"), say(lang, &format!("mines.deal.{}", dealt(draft))));
    rows.extend([Row::Section(heading), Row::Choices(boards)]);
    rows
}

/// The deal and the depth.
fn deal_rows(draft: Draft, lang: Lang) -> Vec<Row<Action>> {
    let word = |name: &str, part| say(lang, &format!("mines.deal.{name}{part}"));
    let deals =
        deal::DEALS.map(|it| ui::pick(word(deal::name(it), ""), draft.deal == it, Action::Edit(Edit::Deal(it))));
    let depths = LOGICS.map(|(it, name)| ui::pick(word(name, ""), draft.logic == it, Action::Edit(Edit::Logic(it))));
    vec![
        Row::Section(say(lang, "mines.deal")),
        Row::Segments(deals.into()),
        Row::Section(say(lang, "mines.depth")),
        Row::Segments(depths.into()),
        Row::Text(word(dealt(draft), ".detail"), ui::CAPTION, Ink::Muted, Align::Left),
    ]
}

fn steppers(size: Size, lang: Lang) -> [Row<Action>; 3] {
    let stepper = |key, remark, value: usize, (least, most): (u32, usize), step, set| {
        Row::Stepper(say(lang, key), remark, Dial { value: value as u32, least, most: most as u32, step, set })
    };
    // A side is typed digit by digit, so the least that wraps is enforced only when the game starts.
    let (sides, area, rows) =
        ((1, rules::MAX_SIDE), rules::area(size), 1 + i32::from(size.topology.hex && size.topology.wrap));
    let density =
        words::fill(lang, "mines.density", &[("percent", &((size.mines * 100 + area / 2) / area).min(99).to_string())]);
    [
        stepper("mines.width", String::new(), size.width, sides, 1, |width| Action::Edit(Edit::Width(width))),
        stepper("mines.height", String::new(), size.height, sides, rows, |height| Action::Edit(Edit::Height(height))),
        stepper("mines.mines", density, size.mines, (0, area - 1), 1, |mines| Action::Edit(Edit::Mines(mines))),
    ]
}
