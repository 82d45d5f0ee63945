//! Where the keys and the tools go. The lesson has the same ones, so that it teaches the right places.

use super::geometry::{LABELLED, LEAST_GAP, TWO_LINES, is_compact, least_card, least_status};
use super::standing::page_of;
use super::tools::{self, SKIP};
use super::{Action, Mode, State, exercise, is_playable, lesson, palette, pictures, zoom};
use crate::settings::Mistakes;
use crate::sudoku::grid::{CORE, Cell, Digit, cells_holding, each_cell};
use crate::sudoku::rules;
use crate::ui::{self, Button, Form, Layer, Look, Rect, Screen, Shape, TOUCH, Widget};
use crate::words::{self, Lang};

/// The keys as columns and lines. A sixth column has Undo and Notes, and two lines end with Erase.
const SQUARE: (usize, usize) = (3, 3);
const TWO_OF_FIVE: (usize, usize) = (5, 2);
const COMPACT: (usize, usize) = (6, 2);

/// The places beside the board, from the top. The card's may be too low for one, and compact keys leave the tools no height.
pub struct Places {
    pub card: Rect,
    pub tools: Rect,
    keys: Rect,
    grid: (usize, usize),
    gap: f32,
}

/// A grid above 9 × 9 has more keys, which take a line from the card if it can be spared.
pub fn places(state: &State, area: Rect, screen: Screen) -> Places {
    let (least, coaching) = (least_card(state, screen), state.view.coach.is_some());
    let mut places = for_nine(area, least, coaching, screen);
    let line = TOUCH + places.gap;
    let lacking = (if places.grid == SQUARE { 4.0 } else { 3.0 } * line - places.gap - places.keys.h).max(0.0);
    if state.game.puzzle.shape.plan.side > CORE
        && !coaching
        && places.grid != COMPACT
        && places.card.h + LEAST_GAP - lacking >= least
    {
        (places.card.h, places.tools.y) = ((places.card.h - lacking).max(0.0), places.tools.y - lacking);
        places.keys = Rect { y: places.keys.y - lacking, h: places.keys.h + lacking, ..places.keys };
    }
    places
}

/// Fills the area from the bottom, where the thumb is. Only on a desktop do the keys give way to the coach.
fn for_nine(mut area: Rect, least_card: f32, coaching: bool, screen: Screen) -> Places {
    let (shape, compact) = (ui::shape(screen), is_compact(screen));
    let (mut gap, mut apart) = match shape {
        _ if compact || area.w < 280.0 => (LEAST_GAP, LEAST_GAP),
        Shape::Wide => (8.0, 16.0),
        Shape::Tall | Shape::Short => (8.0, 8.0),
    };
    let mut grid = if shape == Shape::Tall { TWO_OF_FIVE } else { SQUARE };
    let mut tools = (area.h * 0.17).clamp(TOUCH, if shape == Shape::Wide { 68.0 } else { 60.0 });
    let wanted = match shape {
        Shape::Wide if coaching => area.h * 0.46,
        Shape::Wide => (area.h * 0.29).clamp(150.0, 220.0),
        Shape::Tall | Shape::Short => area.h * 0.42,
    };
    let shared = area.h - tools - 2.0 * apart;
    let least_keys = grid.1 as f32 * (50.0 + gap) - gap;
    let mut keys = (shared - wanted.max(least_card)).max(least_keys);
    if compact {
        (grid, tools, keys) = (COMPACT, 0.0, if least_card > 0.0 { TWO_LINES } else { area.h });
    } else if shared - least_keys < least_card {
        (gap, apart, tools) = (LEAST_GAP, LEAST_GAP, TOUCH);
        keys = area.h - least_card - tools - 2.0 * apart;
        grid = if keys < 3.0 * TOUCH + 2.0 * gap { TWO_OF_FIVE } else { grid };
    } else if shared - keys < least_status(screen) {
        keys = shared + apart;
    }
    let keys = ui::cut_bottom(&mut area, keys);
    ui::cut_bottom(&mut area, apart);
    let tools = ui::cut_bottom(&mut area, tools);
    ui::cut_bottom(&mut area, if compact { 0.0 } else { apart });
    Places { card: area, tools, keys, grid, gap }
}

/// The places with a second line of tools, which takes from the card's. `None` if that would leave no card.
fn with_second_line(places: &Places, screen: Screen) -> Option<(Rect, Rect)> {
    let mut area = places.card.combine_with(places.tools);
    let tools = ui::cut_bottom(&mut area, 2.0 * places.tools.h.min(54.0) + places.gap);
    ui::cut_bottom(&mut area, places.tools.y - places.card.bottom());
    let fits = places.grid != COMPACT && area.h >= least_status(screen) && tools.w >= 6.0 * TOUCH + 5.0 * LEAST_GAP;
    fits.then_some((area, tools))
}

/// The tools, and the place that they leave for the card.
pub fn tools(state: &State, places: &Places, screen: Screen) -> (Vec<Widget<Action>>, Rect) {
    let is_plain_play = matches!(state.view.mode, Mode::Play) && state.view.coach.is_none();
    let (lines, card, area) = match with_second_line(places, screen).filter(|_| is_plain_play) {
        _ if places.grid == COMPACT => return (Vec::new(), places.card),
        Some((card, area)) if tools::wants_all(state, screen) => (tools::all().into(), card, area),
        Some(_) => (vec![tools::few(state, Action::ToggleTools)], places.card, places.tools),
        None => (vec![tools::few(state, tools::OPEN)], places.card, places.tools),
    };
    let (mut widgets, count) = (Vec::new(), lines.len());
    for (nth, mut line) in lines.into_iter().enumerate() {
        // Two lines of keys end with a tool of their own.
        line.retain(|&tool| places.grid == SQUARE || tool != last_key(state));
        if line.is_empty() {
            return (Vec::new(), card.combine_with(area));
        }
        if screen.settings.left_handed {
            line.reverse();
        }
        // The first line is the lowest, so that it stays under the thumb as the second comes and goes.
        let (strip, grid) = (ui::grid_cell(area, (1, count), places.gap, count - 1 - nth), (line.len(), 1));
        for (index, action) in line.into_iter().enumerate() {
            let mut widget = tool(state, action, ui::grid_cell(strip, grid, LEAST_GAP, index), screen.lang);
            if action == Action::ToggleTools && count > 1 {
                widget.label = words::say(screen.lang, "sudoku.fewer");
            }
            widgets.push(widget);
        }
    }
    (widgets, card)
}

fn last_key(state: &State) -> Action {
    exercise::of(state).map_or(Action::Erase, |it| page_of(it.problem.technique))
}

/// How many keys there are, beside the tools.
pub fn count(state: &State) -> usize {
    if state.view.palette.is_some() { palette::KEYS } else { state.game.puzzle.shape.plan.side }
}

/// The columns and the lines with the largest keys, or if no grid has room for so many, the one with most.
fn arrangement(places: &Places, count: usize) -> (usize, usize) {
    let side = |room: f32, keys: usize| (room + LEAST_GAP) / keys as f32 - LEAST_GAP;
    let grids = (2..=8).flat_map(|columns| (1..=5).map(move |lines| (columns, lines)));
    let merit = |&(columns, lines): &(usize, usize)| {
        let least = side(places.keys.w, columns).min(side(places.keys.h, lines));
        let is_full = columns * lines == count;
        (
            least >= TOUCH - 0.01,
            count.min(columns * lines),
            (least * if is_full { 1.2 } else { 1.0 }) as u32,
            99 - columns * lines,
        )
    };
    grids.max_by_key(merit).unwrap_or(places.grid)
}

pub fn add_keys(layer: &mut Layer<Action>, state: &State, places: &Places, screen: Screen) {
    let mut keys = Vec::from_iter((1..=count(state) as Digit).map(Action::Pad));
    let mut last = Vec::from_iter(zoom::has_key(state, screen).then_some(Action::Zoom));
    last.extend((places.grid != SQUARE).then(|| last_key(state)));
    let few = tools::few(state, tools::OPEN).into_iter().filter(|&tool| tool != last_key(state));
    let beside = Vec::from_iter(few.take(if places.grid == COMPACT { 2 } else { 0 }));
    let (grid, gap) = match keys.len() + last.len() {
        count if places.grid == COMPACT || keys.len() == CORE && count <= places.grid.0 * places.grid.1 => {
            (places.grid, places.gap)
        }
        count => (arrangement(places, count), LEAST_GAP),
    };
    let abreast = grid.0 - usize::from(!beside.is_empty());
    if keys.len() + last.len() > abreast * grid.1 {
        let pages = Vec::from_iter(keys.chunks((abreast * grid.1).saturating_sub(last.len() + 1).max(1)));
        // A digit that is picked with a gamepad brings its own page.
        let picked = pages.iter().position(|page| state.view.picking && page.contains(&Action::Pad(state.view.lit)));
        keys = pages[picked.unwrap_or(state.view.key_page % pages.len())].to_vec();
        last.insert(0, Action::MoreKeys);
    }
    // For a left hand, a line that ends with a tool begins with it instead.
    let slot = |line: usize, column: usize| {
        let has_tool = !beside.is_empty() || !last.is_empty() && line + 1 == grid.1;
        let turn = usize::from(screen.settings.left_handed && has_tool);
        ui::grid_cell(places.keys, grid, gap, line * grid.0 + (column + turn) % grid.0)
    };
    for (nth, &action) in keys.iter().enumerate().chain((abreast * grid.1 - last.len()..).zip(&last)) {
        let rect = slot(nth / abreast, nth % abreast);
        layer.widgets.push(if let Action::Pad(digit) = action {
            key(state, digit, rect, screen)
        } else {
            tool(state, action, rect, screen.lang)
        });
    }
    layer
        .widgets
        .extend(beside.iter().enumerate().map(|(line, &action)| tool(state, action, slot(line, abreast), screen.lang)));
}

fn key(state: &State, digit: Digit, rect: Rect, screen: Screen) -> Widget<Action> {
    let left = words::count(screen.lang, "sudoku.left", digits_left(state, digit, screen) as i64, &[]);
    let is_picture = pictures::are_shown(&state.game.puzzle.shape, screen);
    let name = if is_picture { pictures::name(digit, screen.lang) } else { digit.to_string() };
    let label =
        state.view.palette.map_or(format!("{name}, {left}"), |note| palette::key_name(digit, note, screen.lang));
    let key = ui::shown(rect, label, Look::Own(digit.into()));
    Widget { action: is_playable(state).then_some(Action::Pad(digit)), ..key }
}

fn tool(state: &State, action: Action, rect: Rect, lang: Lang) -> Widget<Action> {
    let form = if rect.w >= LABELLED { Form::Stacked } else { Form::IconOnly };
    let button = ui::only_if(lesson::allows(state, action), tools::button(state, action, lang));
    // The card speaks of Skip by its name, so a narrow key shows that and not its icon.
    ui::place(Button { icon: button.icon.filter(|_| action != SKIP || form == Form::Stacked), ..button }, form, rect)
}

/// How many more of a digit the grid needs. One of the player's that clashes is still needed.
pub fn digits_left(State { game, .. }: &State, digit: Digit, screen: Screen) -> usize {
    // Where mistakes are not marked, leaving a clash out of the count would give it away.
    let (grid, is_marked) = (&game.board.digits, screen.settings.mistakes != Mistakes::Never);
    let stands =
        |&cell: &Cell| !is_marked || rules::is_given(game, cell) || !rules::clashes(grid, &game.puzzle.shape, cell);
    game.puzzle.shape.plan.side.saturating_sub(each_cell(cells_holding(grid, digit)).filter(stands).count())
}
