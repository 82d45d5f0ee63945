//! Where the editor's controls go, and its dialog.

use super::{Edit, Editor, is_sound, shown_maze};
use crate::pacman::draft::BRUSHES;
use crate::pacman::maze::flaws::{Flaw, flaws};
use crate::pacman::maze::{self, COLUMNS, ROWS};
use crate::pacman::view::Action;
use crate::pacman::view::stage::{MAZE, RIM, Stage};
use crate::shell::{self, AppDialog, Command};
use crate::ui::{self, Align, Bar, Form, Frame, Icon, Ink, Layer, Look, Needs, Rect, Row, Screen, Shape, Vec2, vec2};
use crate::words::{self, Lang, say};

/// The number of the first brush among the widgets, and those of the strips that the brushes and the tools replace.
pub const FIRST_BRUSH: u32 = 200;
const STRIPS: [u32; 2] = [198, 199];
pub const BRUSH_NAMES: [&str; BRUSHES.len()] = ["wall", "dots", "pellet", "bare", "tunnel"];
/// The height of the card below the maze on an upright screen: on a small one, and on any other.
const CARD_HEIGHTS: [f32; 2] = [164.0, 250.0];

pub fn frame(screen: Screen) -> Frame {
    let size = MAZE + 2.0 * RIM;
    ui::frame(screen, Needs { aspect: Some(size.x / size.y), beside: true, below: CARD_HEIGHTS.into() })
}

/// Where the maze lies. Zoomed in, the quarter with the cursor fills the board.
pub fn stage(editor: &Editor, board: Rect) -> Stage {
    let (whole, zoom) = (MAZE + 2.0 * RIM, if editor.is_zoomed { 1.85 } else { 1.0 });
    let quarter = vec2((editor.cursor.x >= COLUMNS / 2).into(), (editor.cursor.y > ROWS / 2).into());
    let unit = zoom * board.w / whole.x;
    Stage { origin: board.point() + Vec2::splat(RIM * unit) - quarter * (whole * unit - board.size()), unit }
}

pub fn brush_name(nth: usize, lang: Lang) -> String {
    say(lang, &format!("pacman.brush.{}", BRUSH_NAMES[nth]))
}

/// How to mend a flaw.
pub fn advice(flaw: Flaw, lang: Lang) -> String {
    let names = ["middle", "house", "start", "edge", "tunnel", "square", "dead-end", "cut-off", "no-food"];
    say(lang, &format!("pacman.mend.{}", names[flaw as usize]))
}

/// What is still wrong, as a marked sentence.
pub fn status(editor: &Editor, lang: Lang) -> String {
    let found = flaws(shown_maze(editor));
    let Some(&(first, _)) = found.first() else { return say(lang, "pacman.edit.sound") };
    let advice = advice(first, lang);
    format!("{} {advice}", words::count(lang, "pacman.edit.flaws", found.len() as i64, &[]))
}

pub fn layer(editor: &Editor, screen: Screen) -> Layer<Action> {
    let (lang, frame, draft) = (screen.lang, frame(screen), &editor.draft);
    let tool = |key, icon, edit| ui::named(lang, key, icon, Action::Editor(edit));
    let (all, pellets) = (shown_maze(editor).dots, maze::count_pellets(shown_maze(editor)));
    let try_it = ui::named_primary(lang, "pacman.edit.try", Icon::Play, Action::Editor(Edit::Try));
    let bar = Bar {
        back: Action::Shell(Command::Back),
        title: editor.name.clone(),
        subtitle: say(lang, "pacman.editor"),
        figures: vec![(say(lang, "pacman.brush.dots"), format!("{} + {pellets}", all - pellets))],
        buttons: vec![ui::only_if(is_sound(editor), try_it)],
    };
    let mut layer = ui::layer("editor", ui::bar(bar, frame, screen));
    let (strip, size) = if ui::cramped(screen) || frame.side.h < 215.0 { (ui::TOUCH, 12.0) } else { (56.0, 14.0) };
    // Only a wide bar has room for a title.
    let is_untitled = ui::shape(screen) != Shape::Wide && !ui::cramped(screen);
    let title = if is_untitled { format!("<b>{}</> · ", editor.name) } else { String::new() };
    let status = Row::Prose(title + &status(editor, lang), size);
    let mut rows = vec![Row::Own(strip, STRIPS[0]), Row::Own(strip, STRIPS[1]), status];
    let hints = [
        ("pacman.edit.how", frame.side.h >= 230.0),
        ("pacman.edit.keys", ui::shape(screen) == Shape::Wide && !screen.touch),
    ];
    rows.extend(
        hints
            .into_iter()
            .filter(|hint| hint.1)
            .map(|(key, _)| Row::Text(say(lang, key), ui::CAPTION, Ink::Muted, Align::Left)),
    );
    ui::add_panel(&mut layer, rows, frame.side, screen);
    let gap = |rect: Rect| ((rect.w - 5.0 * ui::TOUCH) / 4.0).clamp(0.0, 6.0);
    ui::fill_strip(&mut layer, STRIPS[0], |rect| {
        let brush = |(nth, brush)| {
            let chosen = say(lang, if brush == draft.brush { "speech.chosen" } else { "speech.not-chosen" });
            let (label, place) =
                (format!("{}, {chosen}", brush_name(nth, lang)), ui::grid_cell(rect, (5, 1), gap(rect), nth));
            ui::control(place, label, Look::Own(FIRST_BRUSH + nth as u32), Action::Editor(Edit::Brush(brush)))
        };
        BRUSHES.into_iter().enumerate().map(brush).collect()
    });
    let tools = vec![
        ui::only_if(!draft.earlier.is_empty(), tool("undo", Icon::Undo, Edit::Undo)),
        ui::only_if(!draft.later.is_empty(), tool("redo", Icon::Redo, Edit::Redo)),
        ui::lit_if(draft.mirrors, tool("pacman.edit.mirror", Icon::Mirror, Edit::Mirror)),
        ui::lit_if(editor.is_zoomed, tool("pacman.edit.zoom", Icon::Search, Edit::Zoom)),
        tool("pacman.edit.more", Icon::More, Edit::More),
    ];
    ui::fill_strip(&mut layer, STRIPS[1], |rect| ui::side_by_side(tools, Form::Stacked, rect, gap(rect)));
    layer
}

/// What can be done with the maze as a whole.
pub fn sheet(editor: &Editor, screen: Screen) -> Layer<Action> {
    let tool = |key, icon, edit| ui::named(screen.lang, key, icon, Action::Editor(edit));
    let opening = |key, icon, dialog| ui::named(screen.lang, key, icon, Action::Shell(Command::Open(dialog)));
    let buttons = [
        tool("pacman.edit.rename", Icon::Pencil, Edit::AskName),
        tool("pacman.edit.duplicate", Icon::Copy, Edit::Duplicate),
        ui::only_if(is_sound(editor), opening("share", Icon::Share, AppDialog::Share)),
        opening("share.more", Icon::Folder, AppDialog::Transfer),
        tool("pacman.maze.random", Icon::Wand, Edit::Generate),
        tool("pacman.edit.clear", Icon::Erase, Edit::Clear),
        tool("pacman.edit.delete", Icon::Close, Edit::AskDelete),
    ];
    let rows = (ui::button_rows(&buttons, 2).collect(), Vec::new());
    ui::sheet(editor.name.clone(), rows, Action::Shell(shell::Command::Close), screen)
}

/// The safe answer has the focus.
pub fn question(editor: &Editor, screen: Screen) -> Layer<Action> {
    let (lang, close) = (screen.lang, Action::Shell(Command::Close));
    let loss = ui::body(words::fill(lang, "pacman.edit.loss", &[("name", &editor.name)]), Ink::Muted);
    let answers = vec![
        ui::primary(say(lang, "pacman.edit.keep"), None, close),
        ui::button(say(lang, "pacman.edit.delete"), None, Action::Editor(Edit::Delete)),
    ];
    ui::sheet(say(lang, "pacman.edit.ask"), (vec![loss], vec![Row::Buttons(answers)]), close, screen)
}
