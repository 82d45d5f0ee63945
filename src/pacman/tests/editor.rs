//! Drawing a maze, trying it, and the list that keeps it.

use super::screens::inspect;
use super::table::*;
use super::*;
use crate::pacman::formats::own_mazes::{self, Named};
use crate::pacman::maze::{Cell, Maze, built_in};
use crate::pacman::view::editor::{self, Edit};
use crate::pacman::view::{Action, Source, shown_maze};
use crate::pacman::{self, Shared, attempt};
use crate::shell::Command;
use crate::ui::testing::{ctrl, key};
use crate::ui::{Event, Key, Pointer, Stroke, vec2};

fn editing() -> Table {
    let mut table = under_way();
    letter(&mut table, 'n');
    press(&mut table, Action::Edit(Source::BuiltIn(0)));
    table
}

fn edit(table: &mut Table, edit: Edit) {
    press(table, Action::Editor(edit));
}

fn drag(table: &mut Table, from: (i32, i32), to: (i32, i32)) {
    let stage = editor::layout::stage(table.state.editor.as_ref().unwrap(), editor::layout::frame(table.screen).board);
    let [from, to] = [from, to].map(|(x, y)| stage.origin + vec2(x as f32 + 0.5, y as f32 + 0.5) * 8.0 * stage.unit);
    let finger = Pointer::Finger(1);
    frame(table, 1.0, [Event::Down(finger, from), Event::Move(finger, to), Event::Up(finger, to)]);
}

fn cell(table: &Table, at: (i32, i32)) -> Cell {
    maze::cell(shown_maze(&table.state), tile(at))
}

#[test]
fn a_wobbly_drag_digs_a_straight_corridor_on_both_sides_and_is_saved() {
    let mut table = editing();
    assert_eq!(table.mazes, []);
    drag(&mut table, (2, 4), (4, 5));
    assert_eq!(
        [(2, 4), (4, 4), (23, 4), (4, 5)].map(|at| cell(&table, at)),
        [Cell::Dot, Cell::Dot, Cell::Dot, Cell::Wall]
    );
    assert!(says(&table, "Ready to play") && table.mazes.len() == 1 && table.mazes[0].maze.dots == 250);
    frame(&mut table, 0.0, [ctrl('z')]);
    assert_eq!(table.mazes[0].maze, *classic());
    frame(&mut table, 0.0, [ctrl('y')]);
    assert_eq!((table.mazes.len(), table.mazes[0].maze.dots), (1, 250));
}

#[test]
fn the_keys_alone_can_draw_and_what_every_maze_needs_stays() {
    let mut table = editing();
    let shifted = |key| Event::Key(Stroke { key, shift: true, ctrl: false, repeat: false });
    frame(&mut table, 0.0, [Key::Char('x'), Key::Char('4'), Key::Down, Key::Down, Key::Down].map(key));
    frame(&mut table, 0.0, [Key::Right; 3].map(shifted));
    assert_eq!([(4, 4), (23, 4)].map(|at| cell(&table, at)), [Cell::Bare, Cell::Wall]);
    assert_eq!(pacman::speech(&table.state, table.screen).focus, "Row 4, column 4: Empty.");
    edit(&mut table, Edit::Brush(Cell::Wall));
    drag(&mut table, (0, 0), (27, 30));
    assert_eq!(shown_maze(&table.state).cells, pacman::draft::blank());
    edit(&mut table, Edit::Brush(Cell::Tunnel));
    drag(&mut table, (0, 5), (1, 5));
    assert_eq!([(27, 5), (26, 5)].map(|at| cell(&table, at)), [Cell::Tunnel, Cell::Wall]);
}

#[test]
fn a_draft_says_what_is_wrong_and_can_be_neither_tried_nor_shared() {
    let mut table = editing();
    drag(&mut table, (3, 2), (3, 2));
    letter(&mut table, 't');
    assert!(says(&table, "2 things to mend") && says(&table, "dead end") && pacman::share(&table.state).is_none());
    assert!(pacman::export(&table.state).is_none());
    inspect("editor", &table.state);
    edit(&mut table, Edit::Zoom);
    drag(&mut table, (3, 3), (3, 7));
    assert!(says(&table, "Ready to play"));
    inspect("editor-zoomed", &table.state);
    edit(&mut table, Edit::More);
    inspect("editor-more", &table.state);
    edit(&mut table, Edit::AskName);
    inspect("editor-name", &table.state);
}

#[test]
fn one_tap_tries_a_maze_and_leaves_the_game_in_progress_alone() {
    let mut table = editing();
    let game = pacman::saved(&table.state);
    drag(&mut table, (2, 4), (4, 4));
    edit(&mut table, Edit::Try);
    assert_eq!(*attempt::maze(&table.state.attempt), table.mazes[0].maze);
    frame(&mut table, 0.0, [key(Key::Left)]);
    lose(&mut table);
    inspect("trial-over", &table.state);
    press(&mut table, Action::EndAside);
    edit(&mut table, Edit::Undo);
    edit(&mut table, Edit::Redo);
    assert!(table.outcomes.is_empty() && pacman::saved(&table.state) == game);
    frame(&mut table, 1.0, [key(Key::Escape)]);
    inspect("new-own", &table.state);
    command(&mut table, Command::Start);
    assert_eq!((attempt::maze(&table.state.attempt), pacman::level(&table.state)), (&table.mazes[0].maze, "mazes"));
}

#[test]
fn a_maze_is_named_with_any_letters_copied_shared_and_deleted() {
    let mut table = editing();
    edit(&mut table, Edit::More);
    edit(&mut table, Edit::AskName);
    let typed = "wands mph!".chars().map(|letter| if letter == ' ' { Key::Space } else { Key::Char(letter) });
    frame(&mut table, 0.0, typed.chain([Key::Backspace, Key::Enter]).map(key));
    edit(&mut table, Edit::More);
    edit(&mut table, Edit::Duplicate);
    assert_eq!(Vec::from_iter(table.mazes.iter().map(|own| &*own.name)), ["Wands mp", "Wands mp 2"]);
    assert_eq!(
        pacman::shared(&pacman::share(&table.state).unwrap()),
        Ok(Shared::Maze(Box::new(table.mazes[1].clone())))
    );
    edit(&mut table, Edit::More);
    edit(&mut table, Edit::AskDelete);
    assert!(table.mazes.len() == 2 && says(&table, "“Wands mp 2” will leave"));
    inspect("editor-delete", &table.state);
    edit(&mut table, Edit::Delete);
    assert!(table.mazes.len() == 1 && says(&table, "New game"));
}

#[test]
fn a_reload_comes_back_to_the_draft() {
    let mut table = editing();
    drag(&mut table, (3, 2), (3, 2));
    let (viewpoint, saved) = (pacman::viewpoint(&table.state), pacman::saved(&table.state).unwrap());
    table.state = pacman::resume(&saved).unwrap();
    pacman::look_from(&mut table.state, &viewpoint, table.screen);
    drag(&mut table, (3, 3), (3, 7));
    assert_eq!((table.mazes.len(), table.mazes[0].maze.dots), (1, 256));
}

#[test]
fn two_windows_that_edit_one_maze_both_keep_their_work_and_a_full_list_takes_no_more() {
    let named = |maze: &Maze| Named { name: "Mine".into(), maze: maze.clone() };
    let [first, left, right] = [0, 1, 2].map(|nth| named(&built_in::MAZES[nth]));
    let mut list = vec![first.clone()];
    assert_eq!([&left, &right].map(|it| own_mazes::put(&mut list, Some(&first), it).unwrap().name), ["Mine", "Mine 2"]);
    assert!(own_mazes::merge(&mut list, &[right, first.clone()]) && list.len() == 3);
    while own_mazes::put(&mut list, None, &left).is_some() {}
    assert!(list.len() == own_mazes::MOST && !own_mazes::merge(&mut list, &[named(&built_in::MAZES[3])]));
    assert!(own_mazes::put(&mut list, Some(&left), &first).is_some());
}

#[test]
fn clear_and_random_leave_a_drawn_maze_in_the_list_and_replace_only_what_they_dealt() {
    let mut table = editing();
    drag(&mut table, (2, 4), (4, 4));
    let drawn = table.mazes[0].clone();
    for deal in [Edit::Clear, Edit::Generate, Edit::Generate, Edit::Clear] {
        edit(&mut table, Edit::More);
        edit(&mut table, deal);
        assert_eq!((&table.mazes[0], table.mazes.len()), (&drawn, 2));
    }
    drag(&mut table, (2, 4), (4, 4));
    edit(&mut table, Edit::More);
    edit(&mut table, Edit::Generate);
    assert_eq!(table.mazes.len(), 3);
}

#[test]
fn a_window_goes_on_with_its_own_maze_after_another_has_stored_the_game() {
    let (mut here, mut there, mut idle) = (editing(), editing(), under_way());
    drag(&mut here, (2, 4), (4, 4));
    pacman::keep_editor(&mut here.state, &mut there.state);
    assert_eq!(cell(&there, (2, 4)), Cell::Dot);
    pacman::keep_editor(&mut idle.state, &mut there.state);
    assert!(editor::on_screen(&there.state).is_none());
}

#[test]
fn a_long_name_is_cut_short_to_its_picture() {
    let style = crate::ui::bold(12.0);
    assert_eq!(crate::ui::shortened("Zigzag", style, 60.0), "Zigzag");
    let cut = crate::ui::shortened("Nonnas labirinto pi", style, 60.0);
    assert!(cut.starts_with("Nonnas") && cut.ends_with("...") && cut.len() < 19, "{cut}");
}
