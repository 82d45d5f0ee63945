//! Whole games and every dialog, through `update` and with no window.

use super::*;
use crate::random;
use crate::sound::Sound;
use crate::sudoku::coach::phrases;
use crate::sudoku::engine::solver;
use crate::sudoku::engine::step::{Step, Technique};
use crate::sudoku::grid::{EMPTY, each_digit};
use crate::sudoku::rules::{EXAMPLE, conflicts, is_won};
use crate::sudoku::view::layout::{frame_of, layout};
use crate::sudoku::view::{Action, Dialog, Draft, board, coach};
use crate::sudoku::{ACCENT, Setup, State, draw, resume, saved, setup, start, summary, update, wake};
pub use crate::ui::testing::desktop;
use crate::ui::testing::{self, click, ctrl, key, says, screens};
use crate::ui::{self, Effect, Event, Key, Pointer, Screen};
use crate::words::Lang;

pub struct Table {
    pub state: State,
    pub screen: Screen,
}

pub fn sit_down(setup: Setup, screen: Screen) -> Table {
    let mut table = Table { state: start(&setup, 1, screen), screen };
    while saved(&table.state).is_none() {
        wait(&mut table, 0.0);
    }
    table
}

pub fn example_on(screen: Screen) -> Table {
    sit_down(Setup { puzzle: Some(EXAMPLE), ..Setup::default() }, screen)
}

pub fn send(table: &mut Table, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    update(&mut table.state, &testing::next(&mut table.screen, 0.0, events))
}

pub fn wait(table: &mut Table, seconds: f32) {
    update(&mut table.state, &testing::next(&mut table.screen, seconds, []));
}

pub fn press(table: &mut Table, action: Action) -> Vec<Effect> {
    send(table, testing::press(&layout(&table.state, table.screen), action))
}

pub fn type_in(table: &mut Table, letters: &str) -> Vec<Effect> {
    send(table, letters.chars().map(|letter| key(if letter == ' ' { Key::Space } else { Key::Char(letter) })))
}

pub fn tap(table: &mut Table, cell: Cell) {
    let rect = board::cell_rect(frame_of(&table.state, table.screen).board, table.state.game.puzzle.rules, cell);
    send(table, click(Pointer::Finger(1), rect.center()));
}

/// Lets the coach finish its search.
fn let_think(table: &mut Table) {
    while table.state.view.coach.as_ref().is_some_and(coach::is_working) {
        wait(table, 0.0);
    }
}

/// Goes from a technique's lesson to its first position.
pub fn practise(table: &mut Table, technique: Technique) {
    table.state.view.dialog = Some(Dialog::Technique(technique));
    press(table, Action::Practise(technique, 0));
}

/// Has the coach name its step and then show it.
pub fn ask_why(table: &mut Table) -> Step {
    type_in(table, "h");
    let_think(table);
    type_in(table, "h");
    coach::step(table.state.view.coach.as_ref().unwrap()).unwrap().clone()
}

/// Checks a page, and draws it once all has come to rest.
pub fn inspect(name: &str, state: &State, screen: Screen) {
    let screen = Screen { now: screen.now + 60.0, ..screen };
    testing::inspect(&format!("sudoku-{name}"), &layout(state, screen), screen, ACCENT, |canvas| draw(state, canvas));
}

fn shows(table: &Table, words: &str) -> bool {
    says(&layout(&table.state, table.screen), words)
}

fn digits_on_the_board(table: &Table) -> usize {
    let mut canvas = ui::new_canvas(table.screen);
    let rect = frame_of(&table.state, table.screen).board;
    ui::repaint(&mut canvas, table.screen, |canvas| board::draw(&table.state, canvas, rect));
    canvas.lettering.len()
}

pub fn finish_by_touch(table: &mut Table) {
    let Puzzle { givens, rules, .. } = table.state.game.puzzle;
    let solution = solver::solve(&givens, rules, 1).first.unwrap();
    for cell in (0..81).filter(|&cell| givens[cell] == EMPTY) {
        tap(table, cell);
        press(table, Action::Pad(solution[cell]));
    }
}

#[test]
fn a_dealt_puzzle_is_won_by_touch_on_a_phone() {
    for rules in BOTH_RULES {
        let mut table =
            sit_down(Setup { rules, level: Level::Hard, ..Setup::default() }, testing::screen(390.0, 844.0));
        wait(&mut table, 7.0);
        finish_by_touch(&mut table);
        wait(&mut table, 5.0);
        assert!(shows(&table, "You won!"));
        assert_eq!(digits_on_the_board(&table), 81);
        assert_eq!(summary(Some(&table.state), Lang::English).detail, "Solved in 0:07");
        assert_eq!(wake(&table.state, table.screen), ui::NEVER);

        let solved = table.state.game.puzzle;
        press(&mut table, Action::NextPuzzle);
        let next = table.state.game.puzzle;
        assert!(next.givens != solved.givens && (next.rules, next.level) == (rules, Some(Level::Hard)));
    }
}

#[test]
fn the_example_is_chosen_and_won_by_keyboard_alone() {
    let mut table = sit_down(Setup::default(), desktop());
    type_in(&mut table, "n");
    // From Start, Tab wraps to Close and passes the five levels.
    send(&mut table, [Key::Tab; 7].into_iter().chain([Key::Enter]).map(key));
    send(&mut table, [Key::Down, Key::Down, Key::Down, Key::Enter].map(key));
    assert_eq!(table.state.game.puzzle, EXAMPLE);
    type_in(&mut table, "a");
    for row in D.split(' ') {
        row.chars().for_each(|digit| _ = type_in(&mut table, &format!("{digit}d")));
        type_in(&mut table, "s");
    }
    assert!(is_won(&table.state.game) && shows(&table, "You won!"));
}

#[test]
fn a_repeat_is_named_and_a_clue_says_why_it_stays() {
    let mut table = example_on(desktop());
    assert_eq!(type_in(&mut table, "8"), [Effect::Save, Effect::Sound(Sound::Wrong)]);
    assert!(shows(&table, "Row 1 has 8 twice."));
    assert_eq!(type_in(&mut table, "0a7"), [Effect::Save, Effect::Sound(Sound::Unmark), Effect::Sound(Sound::Wrong)]);
    assert!(shows(&table, "is a clue"));
    assert_eq!(table.state.game.board.digits, grid(C));
    let sentence = phrases::conflict(
        &conflicts(&grid(B), Rules::Latin)[0],
        crate::sudoku::coach::sentences::Audience::Window,
        Lang::English,
    );
    assert_eq!(sentence, "Column 5 has 2 twice and lacks 8.");
}

#[test]
fn undo_and_redo_take_the_cursor_to_what_changed() {
    let mut table = example_on(desktop());
    type_in(&mut table, " 47 s9s");
    send(&mut table, [ctrl('z'), ctrl('z')]);
    let notes = |table: &Table| each_digit(table.state.game.board.notes[at(1, 2)]).collect::<Vec<_>>();
    assert_eq!((table.state.view.cursor, notes(&table)), (at(1, 2), vec![4]));
    send(&mut table, [ctrl('y'), ctrl('y')]);
    assert_eq!((table.state.view.cursor, table.state.view.lit, notes(&table)), (at(2, 2), 9, vec![4, 7]));
}

#[test]
fn undoing_a_digit_brings_back_its_tidied_notes_highlighted() {
    let mut table = example_on(desktop());
    type_in(&mut table, "f");
    let before = table.state.game.board;
    type_in(&mut table, "4s");
    send(&mut table, [ctrl('z')]);
    assert_eq!((table.state.game.board, table.state.view.lit), (before, 4));
}

#[test]
fn a_pause_or_a_switch_away_stops_the_clock_and_hides_the_grid() {
    for interruption in [key(Key::Char('p')), key(Key::Escape), key(Key::F(1)), Event::FocusLost] {
        let mut table = example_on(desktop());
        type_in(&mut table, "4");
        wait(&mut table, 2.0);
        assert_eq!(send(&mut table, [interruption]), [Effect::Save]);
        wait(&mut table, 5.0);
        type_in(&mut table, "7");
        assert_eq!((table.state.game.millis, table.state.game.position, digits_on_the_board(&table)), (2_000, 1, 0));
        send(&mut table, [key(Key::Escape)]);
        wait(&mut table, 1.0);
        assert_eq!((table.state.game.millis, digits_on_the_board(&table)), (3_000, 34));
    }
}

#[test]
fn short_frames_lose_no_time() {
    let mut table = example_on(desktop());
    (0..1024).for_each(|_| wait(&mut table, 1.0 / 1024.0));
    assert_eq!(table.state.game.millis, 1_000);
}

#[test]
fn a_continued_game_shows_at_once_and_its_clock_waits_for_a_move() {
    let mut table = example_on(desktop());
    wait(&mut table, 3.0);
    type_in(&mut table, "4");
    table.state = resume(&saved(&table.state).unwrap(), table.screen).unwrap();
    wait(&mut table, 5.0);
    assert_eq!((table.state.game.millis, digits_on_the_board(&table)), (3_000, 34));
    assert!(summary(Some(&table.state), Lang::English).in_progress);
    type_in(&mut table, "6");
    wait(&mut table, 1.0);
    assert_eq!(table.state.game.millis, 4_000);
}

#[test]
fn starting_anew_asks_first_and_undo_never_mixes_two_puzzles() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4n");
    assert!(shows(&table, "replaces your game"));
    press(&mut table, Action::PickExample);
    press(&mut table, Action::PickRules(Rules::Classic));
    press(&mut table, Action::Start);
    send(&mut table, [ctrl('z')]);
    let game = &table.state.game;
    assert_eq!((game.puzzle.rules, game.puzzle.level), (Rules::Classic, Some(Level::Easy)));
    assert_eq!(game.board.digits, game.puzzle.givens);
}

#[test]
fn restart_asks_first() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4p");
    press(&mut table, Action::AskRestart);
    assert_eq!(table.state.game.position, 1);
    assert_eq!(press(&mut table, Action::Restart), [Effect::Save]);
    let afresh = Game { help: vec![rules::Help::Replayed], ..rules::new_game(EXAMPLE) };
    assert_eq!((&table.state.game, table.state.view.dialog), (&afresh, None));
}

#[test]
fn the_command_line_names_what_is_wrong() {
    let cause = setup(None, Some("evil")).unwrap_err();
    assert_eq!(cause, r#"--level: "evil" is not one of easy, medium, hard, expert, master"#);
    assert_eq!(crate::sudoku::own(C.as_bytes(), Some("latin")).unwrap().puzzle, Some(EXAMPLE));
}

#[test]
fn every_tool_can_be_reached_and_every_page_suits_every_screen() {
    for screen in screens() {
        let mut table = example_on(screen);
        let mut reachable = Vec::new();
        let mut check = |table: &Table, name: &str| {
            let page = layout(&table.state, screen);
            inspect(name, &table.state, screen);
            assert!(page.base.viewport.is_none(), "the panel overflows at {} by {}", screen.w, screen.h);
            reachable.extend(ui::top(&page).widgets.iter().filter_map(|widget| widget.action));
        };
        check(&table, "start");
        for (keys, name) in [(" ", "noting"), ("f 8", "clash"), ("a1", "refusal"), ("d4", "notes")] {
            type_in(&mut table, keys);
            check(&table, name);
        }
        send(&mut table, [ctrl('z')]);
        check(&table, "undone");
        let draft = |puzzle| Dialog::New(Draft { rules: Rules::Classic, level: Level::Easy, puzzle });
        let dialogs = [Dialog::Pause, Dialog::Restart, Dialog::Help, draft(None), draft(Some(EXAMPLE))];
        for (dialog, name) in dialogs.into_iter().zip(["pause", "restart", "help", "new", "new-example"]) {
            table.state.view.dialog = Some(dialog);
            check(&table, name);
        }
        table.state.view.dialog = Some(Dialog::Pause);
        let pause = layout(&table.state, screen).sheet.unwrap();
        let fits = pause.widgets.iter().all(|widget| widget.rect.bottom() <= pause.widgets[0].rect.bottom());
        assert!(fits || screen.h < 390.0, "the pause dialog scrolls on {screen:?}");
        table.state.view.dialog = None;
        finish_by_touch(&mut table);
        check(&table, "won");
        let tools =
            [Action::Undo, Action::Redo, Action::Erase, Action::ToggleNotes, Action::FillNotes, Action::NextPuzzle];
        assert_eq!(tools.iter().find(|tool| !reachable.contains(tool)), None, "{screen:?}");
    }
}

#[test]
fn random_input_always_leaves_a_game_that_can_be_saved_and_drawn() {
    let keys = [Key::Escape, Key::Enter, Key::Tab, Key::Space, Key::Down, Key::Right, Key::Delete, Key::Char('n')];
    for (seed, screen) in screens().into_iter().enumerate().step_by(3) {
        let (mut table, chance) = (example_on(screen), random::stream(seed as u64, 0));
        let below = |n: usize| random::below(&chance, n as u32) as usize;
        for _ in 0..400 {
            let at = ui::vec2(below(screen.w as usize) as f32, below(screen.h as usize) as f32);
            match below(5) {
                0 => send(&mut table, [key(keys[below(keys.len())])]),
                1 => send(&mut table, [ctrl(['z', 'y'][below(2)])]),
                2 => type_in(&mut table, &below(10).to_string()),
                _ => send(&mut table, click(Pointer::Left, at)),
            };
            if let Some(stored) = saved(&table.state) {
                assert_eq!(resume(&stored, screen).unwrap().game, *crate::sudoku::in_play(&table.state));
            }
        }
        ui::repaint(&mut ui::new_canvas(screen), table.screen, |canvas| draw(&table.state, canvas));
    }
}
