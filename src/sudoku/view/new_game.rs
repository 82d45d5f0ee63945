//! The dialog that chooses a new game: its kind, as a picture, its size and its level. More has the player's own puzzles.

use super::{Action, Choices, Dialog, FIRST_KIND, State, attempt, pictures};
use crate::shell::{self, Command};
use crate::sudoku::coach::{marks, names};
use crate::sudoku::engine::deal;
use crate::sudoku::formats::collection;
use crate::sudoku::rules::LEVELS;
use crate::sudoku::shape::clues::Rule;
use crate::sudoku::shape::variant::{self, LATIN, VARIETIES, Variant, Variety};
use crate::ui::{self, Align, Icon, Ink, Layer, Look, Pick, Port, Rect, Row, Screen, Shape, Widget};
use crate::words::{self, Lang, say};

/// The strips of the kinds, of what follows the sizes, of the levels and of the sizes. Each keeps its height, so that nothing moves
/// under the finger.
const KINDS: u32 = 40;
const ABOUT: u32 = 41;
const LEVEL_STRIP: u32 = 42;
const SIZES: u32 = 43;
const GAP: f32 = 6.0;

fn pick(label: String, chosen: bool, then: Choices) -> Pick<Action> {
    ui::pick(label, chosen, Action::Open(Dialog::New(then)))
}

/// The same choices with another variant. The example has no solution with boxes, so it is given up.
fn with_variant(choices: Choices, variant: Variant) -> Choices {
    Choices { variant, example: choices.example && variant == LATIN, ..choices }
}

pub fn sheet(choices: Choices, screen: Screen) -> Layer<Action> {
    let (lang, lines) = (screen.lang, VARIETIES.len().div_ceil(3));
    let sides = variant::all_dealt().filter(|it| it.variety == choices.variant.variety);
    let side = |it: Variant| pick(format!("{0}×{0}", it.side), it == choices.variant, with_variant(choices, it));
    let mut kind = vec![
        Row::Own(lines as f32 * (shell::picture_height(screen) + GAP) - GAP, KINDS),
        Row::Own(ui::rows_height(&[Row::<Action>::Segments(Vec::new())], 0.0, screen), SIZES),
        Row::Own(ui::TOUCH, ABOUT),
    ];
    let all_levels = level_rows(Choices { variant: variant::CLASSIC, ..choices }, screen);
    let mut level = vec![Row::Own(ui::rows_height(&all_levels, 300.0, screen), LEVEL_STRIP)];
    if !ui::cramped(screen) {
        kind.insert(0, Row::Section(say(lang, "sudoku.kind")));
        level.insert(0, Row::Section(say(lang, "sudoku.difficulty")));
    }
    let foot =
        [shell::more_button(Action::Open(Dialog::More(choices)), lang), shell::start_button(Action::Shell, lang)];
    let mut layer = shell::new_game_sheet([kind, level], foot, Action::Shell, screen);
    ui::fill_strip(&mut layer, KINDS, |rect| kinds(choices, rect, lang));
    let only = words::fill(lang, "sudoku.only-size", &[("sides", &names::sides(choices.variant.side))]);
    let sizes = Some(Vec::from_iter(sides.map(side))).filter(|sizes| sizes.len() > 1);
    ui::fill_strip(&mut layer, SIZES, |rect| {
        ui::stack(sizes.map_or_else(|| remark(only), |it| vec![Row::Segments(it)]), rect, screen)
    });
    ui::fill_strip(&mut layer, ABOUT, |rect| ui::stack(vec![about(choices, screen)], rect, screen));
    ui::fill_strip(&mut layer, LEVEL_STRIP, |rect| ui::stack(level_rows(choices, screen), rect, screen));
    layer
}

/// It stands in for a choice of one, which would look like a second Start.
fn remark(text: String) -> Vec<Row<Action>> {
    vec![Row::Spring, Row::Text(text, ui::CAPTION, Ink::Muted, Align::Centre), Row::Spring]
}

/// Another kind keeps the size if it has it.
fn kinds(choices: Choices, rect: Rect, lang: Lang) -> Vec<Widget<Action>> {
    let tile = |(nth, (variety, _)): (usize, (Variety, &str))| {
        let same = Some(Variant { variety, ..choices.variant }).filter(|&it| variant::levels(it) > 0);
        let then = with_variant(choices, same.unwrap_or(Variant { variety, ..variant::CLASSIC }));
        let place = ui::grid_cell(rect, (3, VARIETIES.len().div_ceil(3)), GAP, nth);
        let look = Look::Picture { number: FIRST_KIND + nth as u32, chosen: variety == choices.variant.variety };
        ui::control(place, names::variety_name(variety, lang), look, Action::Open(Dialog::New(then)))
    };
    VARIETIES.into_iter().enumerate().map(tile).collect()
}

/// The kind's own rule, or its own choice.
fn about(choices: Choices, screen: Screen) -> Row<Action> {
    let (lang, Variant { variety, side }) = (screen.lang, choices.variant);
    let toggle = |key: &str, on, action| {
        Row::Toggle(Pick { detail: say(lang, &format!("{key}.detail")), ..ui::pick(say(lang, key), on, action) })
    };
    match variety {
        Variety::Latin => {
            let then = Choices { example: !choices.example, ..choices };
            toggle("sudoku.example", choices.example, Action::Open(Dialog::New(then)))
        }
        Variety::Classic if side <= pictures::MOST => {
            toggle("sudoku.pictures", screen.settings.pictures, Action::Pictures)
        }
        Variety::Thermo | Variety::Arrow => {
            let rule = if variety == Variety::Thermo { Rule::Thermometer } else { Rule::Arrow };
            Row::Text(marks::goal(rule, 0, side, lang), ui::CAPTION, Ink::Muted, Align::Left)
        }
        _ => {
            let key = format!("sudoku.{}.goal", VARIETIES[variety as usize].1);
            Row::Text(words::fill(lang, &key, &[("side", &side.to_string())]), ui::CAPTION, Ink::Muted, Align::Left)
        }
    }
}

/// Only the levels that the variant has.
fn level_rows(choices: Choices, screen: Screen) -> Vec<Row<Action>> {
    let (lang, chosen) = (screen.lang, deal::nearest_level(choices.variant, choices.level));
    let level = |&(level, key): &(_, &str)| Pick {
        detail: say(lang, &format!("sudoku.{key}.detail")),
        ..pick(
            names::level_name(level, lang),
            level == chosen && !choices.example,
            Choices { level, example: false, ..choices },
        )
    };
    let levels = Vec::from_iter(LEVELS[..variant::levels(choices.variant)].iter().map(level));
    if levels.len() == 1 {
        remark(say(lang, "sudoku.only-level"))
    } else if ui::shape(screen) == Shape::Wide && ui::has_two_columns(screen) {
        vec![Row::Choices(levels)]
    } else {
        ui::segment_rows(&levels)
    }
}

pub fn more(state: &State, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let mut own = vec![
        ui::named(lang, "sudoku.typing", Icon::Pencil, Action::Type),
        ui::named(lang, "sudoku.open", Icon::Folder, Action::Shell(Command::Paste(Port::File))),
        ui::named(lang, "sudoku.paste", Icon::Paste, Action::Shell(Command::Paste(Port::Clipboard))),
    ];
    if let Some(latest) = state.shelf.collections.len().checked_sub(1) {
        let playing = collection::place_of(&state.shelf, &attempt(state).puzzle);
        let next = collection::first_undone(&state.shelf, playing.map_or(latest, |place| place.0));
        own.push(ui::named(lang, "sudoku.collections", Icon::Cards, Action::Open(Dialog::Collection(next))));
    }
    let rows = [Row::Section(say(lang, "sudoku.own"))].into_iter().chain(ui::button_rows(&own, 1)).collect();
    shell::titled("others", (rows, Vec::new()), Action::Shell, screen)
}
