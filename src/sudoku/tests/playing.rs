//! Whole games and every dialog, with no window.

use super::table::*;
use super::*;
use crate::random;
use crate::shell::Dialog::{Help, Own, Pause, Question};
use crate::shell::{self, Command, Effect, Origin};
use crate::sound::Sound;
use crate::sudoku::coach::sentences;
use crate::sudoku::engine::step::Technique;
use crate::sudoku::grid::each_digit;
use crate::sudoku::rules::{conflicts, is_won};
use crate::sudoku::view::geometry::frame_of;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{self, Action, Choices, Dialog, board};
use crate::sudoku::{Setup, VERBS, draw, lesson, resume, review, saved, setup, summary, wake};
use crate::ui::testing::{self, click, ctrl, key, screens};
use crate::ui::{self, Event, Key, Pointer, Stroke};
use crate::words::Lang;

fn digits_on_the_board(table: &Table) -> usize {
    let mut canvas = ui::new_canvas(table.screen);
    let rect = frame_of(&table.state, table.screen).board;
    ui::repaint(&mut canvas, table.screen, |canvas| board::draw(&table.state, canvas, rect));
    canvas.lettering.len()
}

#[test]
fn a_dealt_puzzle_is_won_by_touch_on_a_phone() {
    for rules in BOTH_RULES {
        let mut table = sit_down(
            Setup { variant: Some(variant_of(rules)), level: Level::Hard, ..Setup::default() },
            testing::screen(390.0, 844.0),
        );
        wait(&mut table, 7.0);
        finish_by_touch(&mut table);
        (0..50).for_each(|_| wait(&mut table, 0.1));
        assert!(shows(&table, "You won!"));
        assert_eq!(digits_on_the_board(&table), 81);
        assert_eq!(summary(Some(&table.state), Lang::English).detail, "Solved in 0:07");
        assert_eq!(wake(&table.state, table.screen), ui::NEVER);

        let solved = table.state.game.puzzle.clone();
        command(&mut table, Command::Start);
        let next = table.state.game.puzzle.clone();
        assert!(next.givens != solved.givens && (next.shape.rules.unwrap(), next.level) == (rules, Some(Level::Hard)));
    }
}

#[test]
fn the_example_is_chosen_and_won_by_keyboard_alone() {
    let mut table = sit_down(Setup::default(), desktop());
    type_in(&mut table, "n");
    // From Start, Tab wraps to Close and passes Classic. Latin then brings the example's switch, after the kinds.
    send(&mut table, [Key::Tab; 3].into_iter().chain([Key::Enter]).map(key));
    send(&mut table, [Key::Tab; variant::VARIETIES.len() - 1].into_iter().chain([Key::Enter]).map(key));
    send(&mut table, [Key::Tab; 7].into_iter().chain([Key::Enter]).map(key));
    assert_eq!(table.state.game.puzzle, rules::example());
    type_in(&mut table, "a");
    for row in D.split(' ') {
        row.chars().for_each(|digit| _ = type_in(&mut table, &format!("{digit}d")));
        type_in(&mut table, "s");
    }
    assert!(is_won(&table.state.game) && shows(&table, "You won!"));
}

#[test]
fn a_repeat_is_named_and_on_a_clue_a_digit_only_lights_up() {
    let mut table = example_on(desktop());
    assert_eq!(type_in(&mut table, "8"), [Effect::Save, Effect::Sound(Sound::Wrong)]);
    assert!(shows(&table, "Row 1 has 8 twice."));
    assert_eq!(type_in(&mut table, "0a7"), [Effect::Save, Effect::Sound(Sound::Unmark)]);
    assert!(table.state.view.lit == 7 && !shows(&table, "is a clue"));
    type_in(&mut table, "0");
    assert!(shows(&table, "is a clue"));
    assert_eq!(table.state.game.board.digits, grid(C));
    let sentence = sentences::conflict(
        &conflicts(&grid(B), shape::of(Rules::Latin))[0],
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
    let notes = |table: &Table| each_digit(table.state.game.board.notes.at[at(1, 2)]).collect::<Vec<_>>();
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
fn a_continued_game_shows_at_once_and_its_clock_runs() {
    let mut table = example_on(desktop());
    wait(&mut table, 3.0);
    type_in(&mut table, "4");
    table.state = resume(&saved(&table.state).unwrap()).unwrap();
    wait(&mut table, 5.0);
    assert_eq!((table.state.game.millis, digits_on_the_board(&table)), (8_000, 34));
    assert!(shell::is_work(&table.state.shell.tag, (VERBS.standing)(&table.state)));
    type_in(&mut table, "6");
    wait(&mut table, 1.0);
    assert_eq!(table.state.game.millis, 9_000);
}

#[test]
fn a_begun_game_is_work_to_ask_about_and_undo_never_mixes_two_puzzles() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4n");
    assert!(shell::is_work(&table.state.shell.tag, (VERBS.standing)(&table.state)));
    choose(&mut table, "sudoku.latin");
    choose(&mut table, "sudoku.example");
    choose(&mut table, "sudoku.classic");
    command(&mut table, Command::Start);
    send(&mut table, [ctrl('z')]);
    let game = &table.state.game;
    assert_eq!((game.puzzle.shape.rules.unwrap(), game.puzzle.level), (Rules::Classic, Some(Level::Easy)));
    assert_eq!(game.board.digits, game.puzzle.givens);
}

#[test]
fn the_command_line_names_what_is_wrong() {
    let cause = setup(None, None, Some("evil")).unwrap_err();
    assert_eq!(cause, r#"--level: "evil" is not one of easy, medium, hard, expert, master"#);
    assert_eq!(
        crate::sudoku::own(C.as_bytes(), Some(shape::of(Rules::Latin)), "").unwrap().puzzle,
        Some(rules::example())
    );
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
        table.screen.settings.help_unasked = false;
        for (keys, name) in [("h", "question-coach"), ("f", "question-notes")] {
            type_in(&mut table, keys);
            assert!(matches!(dialog(&table), Some(Question(_))));
            check(&table, name);
            command(&mut table, Command::Close);
        }
        type_in(&mut table, "4p");
        check(&table, "pause-unaided");
        command(&mut table, Command::Replay);
        check(&table, "question-restart");
        send(&mut table, [key(Key::Escape), key(Key::Escape), ctrl('z')]);
        table.screen.settings.help_unasked = true;
        for (keys, name) in [(" ", "noting"), ("f 8", "clash"), ("a0", "refusal"), ("d4", "notes")] {
            type_in(&mut table, keys);
            check(&table, name);
        }
        send(&mut table, [ctrl('z')]);
        check(&table, "undone");
        let draft = |example| {
            Own(Dialog::New(Choices {
                variant: variant_of(BOTH_RULES[usize::from(example)]),
                level: Level::Easy,
                example,
            }))
        };
        let dialogs =
            [Pause, Question(Action::Shell(Command::Replay)), Help, draft(false), draft(true), Own(Dialog::Tools)];
        for (dialog, name) in dialogs.into_iter().zip(["pause", "restart", "help", "new", "new-example", "more"]) {
            show(&mut table, dialog);
            check(&table, name);
        }
        show(&mut table, draft(false));
        choose(&mut table, "others");
        check(&table, "new-more");
        show(&mut table, Pause);
        let pause = layout(&table.state, screen).sheet.unwrap();
        let fits = pause.widgets.iter().all(|widget| widget.rect.bottom() <= pause.widgets[0].rect.bottom());
        assert!(fits || screen.h < 390.0, "the pause dialog scrolls on {screen:?}");
        shell::close_all(&mut table.state.shell);
        finish_by_touch(&mut table);
        check(&table, "won");
        type_in(&mut table, "p");
        check(&table, "won-pause");
        let tools = [
            Action::Undo,
            Action::Redo,
            Action::Erase,
            Action::ToggleNotes,
            Action::FillNotes,
            Action::Shell(Command::Start),
        ];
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
                assert_eq!(resume(&stored).unwrap().game, *view::attempt(&table.state));
            }
        }
        ui::repaint(&mut ui::new_canvas(screen), table.screen, |canvas| draw(&table.state, canvas));
    }
}

#[test]
fn escape_pauses_over_the_coach_and_shift_h_closes_it() {
    let mut table = example_on(desktop());
    send(&mut table, [Key::Char('h'), Key::Escape].map(key));
    assert_eq!((dialog(&table), table.state.view.coach.is_some()), (Some(Pause), true));
    let shift_h = Event::Key(Stroke { key: Key::Char('h'), ctrl: false, shift: true, repeat: false });
    send(&mut table, [key(Key::Escape), shift_h]);
    assert_eq!((dialog(&table), table.state.view.coach.is_some()), (None, false));
}

#[test]
fn pause_help_and_new_work_in_every_mode_and_suit_every_screen() {
    let (mut typing, mut practice) = (example_on(desktop()), example_on(desktop()));
    type_in(&mut typing, "n");
    type_it_in(&mut typing);
    practise(&mut practice, Technique::XWing);
    let past = table_with(review(&saved(&typing.state).unwrap()).unwrap(), desktop());
    let lesson = table_with(lesson(), desktop());
    for (mut table, name) in [(typing, "typing"), (practice, "practice"), (past, "review"), (lesson, "lesson")] {
        for (pressed, opened, kind) in [(Key::Char('p'), Pause, "pause"), (Key::F(1), Help, "help")] {
            send(&mut table, [key(pressed)]);
            assert_eq!(dialog(&table), Some(opened), "{name}");
            screens().into_iter().for_each(|screen| inspect(&format!("{name}-{kind}"), &table.state, screen));
            send(&mut table, [key(pressed)]);
            assert_eq!(dialog(&table), None, "{name}");
        }
        let effects = type_in(&mut table, "n");
        match table.state.shell.tag.origin {
            Origin::Ordinary => assert!(matches!(dialog(&table), Some(Own(Dialog::New(_)))), "{name}"),
            _ => assert_eq!(effects, [Effect::App(Command::New)], "{name}"),
        }
    }
}

#[test]
fn a_press_just_after_the_win_does_not_wipe_the_result() {
    let mut table = example_on(desktop());
    finish_by_touch(&mut table);
    wait(&mut table, 0.7);
    assert_eq!(command(&mut table, Command::Start), []);
    wait(&mut table, 0.2);
    assert_eq!(command(&mut table, Command::Start), [Effect::App(Command::Start)]);
}
