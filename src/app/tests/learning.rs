//! The course from the menu, its ticks in the saves, and a collection's half-done puzzles.

use super::*;
use crate::shell::course::{self, Grade};
use crate::storage::courses;

const PUZZLES: &str = "...456789456789123789123456234567891567891234891234567345678912678912345912345678
...456789456789213789213456134567892567892134892134567345678921678921345921345678";

fn is_on_menu(player: &Player) -> bool {
    scene::game(&player.app.scene).is_none()
}

#[test]
fn learn_and_the_level_lead_from_the_menu_and_back_to_it() {
    let mut player = launch_afresh(Request::Menu);
    press_spoken(&mut player, "Learn Sudoku, 0 of 40");
    press_spoken(&mut player, "X-Wing");
    press_spoken(&mut player, "Exercises");
    assert!(scene::standing(&player.app.scene).aside);
    play(&mut player, [key(Key::Escape)]);
    assert!(seen(&player).contains("Start learning"));
    play(&mut player, [key(Key::Escape)]);
    assert!(is_on_menu(&player));
    for game in GAMES {
        command(&mut player, Command::Choose(game));
        assert!(seen(&player).contains("New game"), "{game}");
        play(&mut player, [key(Key::Escape)]);
        assert!(is_on_menu(&player), "{game}");
    }
}

#[test]
fn a_lesson_that_is_left_leads_back_to_the_course_that_it_came_from() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Menu);
        command(&mut player, Command::Learn(game, None));
        press_spoken(&mut player, "The rules");
        play(&mut player, [key(Key::Escape)]);
        assert!(seen(&player).contains("Start learning"), "{game}");
        play(&mut player, [key(Key::Escape)]);
        assert!(is_on_menu(&player), "{game}");
    }
}

#[test]
fn a_finished_lesson_is_a_tick() {
    let mut player = launch_afresh(Request::Lesson("sudoku"));
    play(&mut player, [Key::Right, Key::Right].map(key));
    for keys in ["123456789", "123456789", " 1", "123456789"] {
        play(&mut player, keys.chars().map(|it| key(if it == ' ' { Key::Space } else { Key::Char(it) })));
    }
    go(&mut player, Request::Menu);
    assert!(seen(&player).contains("1/40"), "{}", seen(&player));
}

#[test]
fn ticks_travel_in_an_export_and_only_ever_add() {
    let grade =
        |chapter: &str, right| Grade { game: "sudoku".into(), chapter: chapter.into(), right, next: 4, date: 9 };
    let [mut a, mut b] =
        [vec![grade("bug", 3), grade("x-wing", 1)], vec![grade("bug", 1), grade("x-wing", 3)]].map(|grades| {
            let mut player = launch_afresh(Request::Menu);
            courses::add(&mut player.app.store, grades);
            player
        });
    paste(&mut a, exported(&mut b));
    assert!(seen(&a).contains("2/40") && seen(&a).contains("progress in 1 chapter"), "{}", seen(&a));
    assert_eq!(course::grade(&courses::load(&mut a.app.store), "sudoku", "bug"), grade("bug", 3));
}

#[test]
fn a_half_done_puzzle_of_a_collection_is_left_with_no_question_and_continues_on_another_device() {
    let (mut a, mut b) = (launch_afresh(Request::Menu), launch_afresh(Request::Menu));
    paste(&mut a, PUZZLES);
    play(&mut a, [Key::Enter, Key::Char('1'), Key::Char('n'), Key::Enter].map(key));
    wait(&mut a, 60);
    assert_eq!(scene::depth(&a.app.scene), 0);
    paste(&mut b, exported(&mut a));
    command(&mut b, Command::Choose("sudoku"));
    press_spoken(&mut b, "More");
    press_spoken(&mut b, "Collections");
    press_spoken(&mut b, "1 · Easy, Begun");
    assert!(scene::saved(&b.app.scene).unwrap().contains(r#"["place 1 r1c1"]"#));
    assert!(!scene::standing(&b.app.scene).helped);
}

#[test]
fn a_sudoku_takes_format_2_only_once_it_has_a_move_that_format_1_lacks() {
    let folder = tempfile::tempdir().unwrap();
    for (keys, opening) in [(" 1", r#"{"format":1,"#), ("x1", r#"{"format":2,"#)] {
        let mut player = launch(folder.path(), Request::Continue("sudoku"));
        wait(&mut player, 9);
        play(&mut player, keys.chars().map(|it| key(if it == ' ' { Key::Space } else { Key::Char(it) })));
        quit(player);
        assert!(stored(folder.path(), "sudoku").starts_with(opening));
    }
}

#[test]
fn an_export_with_format_2_ticks_and_a_half_done_puzzle_comes_back_as_it_went() {
    let (file, mut player) = (include_str!("../../../tests/exports/format-2.json"), launch_afresh(Request::Menu));
    paste(&mut player, file);
    assert_eq!(exported(&mut player), file);
}

#[test]
fn an_answer_after_a_hint_and_a_reload_is_told_that_it_had_help() {
    let (before, mut tried) = (Grade { next: 1, ..Grade::default() }, course::begin(0, &Grade::default()));
    course::spend(&mut crate::shell::new::<(), ()>(Default::default()), before.clone(), &mut tried, true, 0);
    let lang = Default::default();
    assert_eq!(course::earned(tried, &before, lang), crate::words::say(lang, "course.helped"));
}

#[test]
fn a_small_desktop_shows_each_whole_course_and_a_phone_scrolls() {
    for game in ["Minesweeper", "Pac-Man", "Sudoku"] {
        for (w, h) in [(1200.0, 740.0), (360.0, 480.0)] {
            let mut player = launch_afresh(Request::Menu);
            press_spoken(&mut player, &format!("Learn {game}"));
            (player.screen.w, player.screen.h) = (w, h);
            wait(&mut player, 30);
            let unscrolled = place_of(&player, "The rules");
            play(&mut player, [Event::Wheel(ui::vec2(w, h) / 2.0, ui::vec2(0.0, -3.0))]);
            assert_eq!(place_of(&player, "The rules") != unscrolled, w < 1000.0, "{game} at {w}");
        }
    }
}

#[test]
fn the_menu_leads_past_an_exercise_or_an_editor_that_was_left_open() {
    let asides: [(&str, Command, &[&str]); 5] = [
        ("mines", Command::Learn("mines", Some(0)), &["Exercises"]),
        ("pacman", Command::Learn("pacman", Some(0)), &[]),
        ("pacman", Command::New, &["Edit"]),
        ("sudoku", Command::Learn("sudoku", Some(0)), &["Exercises"]),
        ("sudoku", Command::New, &["More", "Type it in"]),
    ];
    for (game, opening, buttons) in asides {
        for way in [Command::Play(game, Origin::Ordinary), Command::Choose(game), Command::Learn(game, None)] {
            let mut player = launch_afresh(Request::Continue(game));
            wait(&mut player, 30);
            command(&mut player, opening);
            buttons.iter().for_each(|button| press_spoken(&mut player, button));
            wait(&mut player, 30);
            assert!(scene::standing(&player.app.scene).aside, "{game} {buttons:?}");
            go(&mut player, Request::Menu);
            command(&mut player, way);
            assert_eq!(scene::name(&player.app.scene), game);
            assert!(!scene::standing(&player.app.scene).aside, "{buttons:?} {way:?}");
            if scene::depth(&player.app.scene) > 0 {
                play(&mut player, [key(Key::Escape)]);
                assert_eq!(scene::name(&player.app.scene), "", "{buttons:?} {way:?}");
            }
        }
    }
}

#[test]
fn only_a_course_that_has_a_grade_offers_to_continue() {
    let mut player = launch_afresh(Request::Menu);
    paste(&mut player, include_str!("../../../tests/exports/format-2.json"));
    for (game, offer) in [("sudoku", "Continue learning"), ("pacman", "Start learning")] {
        go(&mut player, Request::Menu);
        command(&mut player, Command::Learn(game, None));
        assert!(seen(&player).contains(offer), "{game}: {}", seen(&player));
    }
}
