//! The course, and collections.

use super::table::*;
use super::*;
use crate::shell::Dialog::{Course, Own, Pause};
use crate::shell::{Command, Effect};
use crate::sudoku::coach::course;
use crate::sudoku::coach::judge::{self, Verdict};
use crate::sudoku::coach::search;
use crate::sudoku::engine::step::{self, Mark, Technique};
use crate::sudoku::engine::{candidates, explain, solver};
use crate::sudoku::formats::text;
use crate::sudoku::grid::{each_cell, each_digit};
use crate::sudoku::view::geometry::frame_of;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::standing::{grade_in, page_of};
use crate::sudoku::view::{Action, Dialog, coach, exercise, summary};
use crate::sudoku::{own, saved};
use crate::ui::testing::{faults, key, screens};
use crate::ui::{Key, Rect};
use crate::words::LANGUAGES;

const LEARN: Action = Action::Shell(Command::Learn("sudoku", None));

fn give(table: &mut Table, (cell, digit): Mark) -> Option<Verdict> {
    tap(table, cell);
    press(table, Action::Pad(digit));
    exercise::of(&table.state).unwrap().verdict
}

/// Answers with the last use of the technique, which is not the one that a hint would show.
fn solve(table: &mut Table) {
    let step = exercise::of(&table.state).unwrap().problem.uses.iter().rfind(|step| step.place.is_empty());
    let answers = step.map_or_else(
        || exercise::of(&table.state).unwrap().problem.uses[0].place.clone(),
        |step| step.eliminate.clone(),
    );
    assert!(answers.into_iter().any(|answer| give(table, answer) == Some(Verdict::Right)));
}

fn fits(table: &Table, name: &str) {
    screens().into_iter().for_each(|screen| table::inspect(name, &table.state, screen));
}

fn has_no_faults(table: &Table) {
    for screen in screens() {
        let page = layout(&table.state, screen);
        assert_eq!(faults(&page, screen), [""; 0]);
        assert!(
            page.base.viewport.is_none(),
            "{:?} overflows on {screen:?}",
            page.base.widgets.iter().find(|it| it.scrolls)
        );
    }
}

#[test]
fn a_dialog_closes_to_the_pause_dialog_only_if_it_came_from_there() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4p");
    let commands = [Command::Replay, Command::Help, Command::New].map(Action::Shell);
    for action in [Action::Open(Dialog::Print), LEARN].into_iter().chain(commands) {
        press(&mut table, action);
        send(&mut table, [key(Key::Escape)]);
        assert_eq!(dialog(&table), Some(Pause), "{action:?}");
    }
    send(&mut table, [Key::Escape, Key::Char('n'), Key::Escape].map(key));
    assert_eq!(dialog(&table), None);
}

#[test]
fn the_coachs_numbers_have_room_beside_and_below_the_board() {
    for screen in screens() {
        let mut table = example_on(screen);
        type_in(&mut table, "h");
        let frame = frame_of(&table.state, screen);
        let wanted = Rect { x: frame.board.x - 18.5, w: frame.board.w + 18.5, h: frame.board.h + 18.5, ..frame.board };
        assert!(wanted.x >= 0.0 && wanted.bottom() <= screen.h && !wanted.overlaps(&frame.side), "{screen:?}");
    }
}

#[test]
fn each_chapter_has_a_page_a_hint_and_a_result_that_suit_every_screen_and_leave_the_game_untouched() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4");
    let before = saved(&table.state);
    for (technique, name) in course::order().map(|it| (it, step::name(it))) {
        show(&mut table, Course);
        press(&mut table, page_of(technique));
        has_no_faults(&table);
        let_search(&mut table);
        let example = table.state.view.diagram.as_ref().unwrap().1.view.coach.as_ref().unwrap();
        assert_eq!(coach::step(example).unwrap().technique, technique);
        // Painting all of them would take long, and show nothing more.
        let is_painted = matches!(technique, Technique::HiddenSingle | Technique::XWing);
        let check = |table: &Table, stage| {
            if is_painted { fits(table, &format!("{stage}-{name}")) } else { has_no_faults(table) }
        };
        check(&table, "page");
        press(&mut table, Action::Exercise(technique, 0));
        check(&table, "exercise");
        assert_eq!(ask_why(&mut table).technique, technique);
        check(&table, "hint");
        table::inspect(&format!("why-{name}"), &table.state, crate::ui::testing::screen(390.0, 844.0));
        type_in(&mut table, "hhh");
        assert!(shows(&table, "That is the answer") && grade_in(&table.state, technique).right == 0);
        check(&table, "shown");
        send(&mut table, [key(Key::Enter)]);
        solve(&mut table);
        assert!(shows(&table, "1 of 3"), "{name}");
        check(&table, "right");
        assert_eq!(saved(&table.state), before);
        send(&mut table, [key(Key::Escape)]);
        assert_eq!((dialog(&table), saved(&table.state)), (Some(Course), before.clone()));
    }
    fits(&table, "course");
}

#[test]
fn exactly_the_uses_of_the_technique_are_taken_and_every_other_answer_has_its_reason() {
    for (technique, name) in course::order().map(|it| (it, step::name(it))) {
        let position = search::exercise(technique, 7, None).unwrap();
        let solution = solver::solve(&candidates::filled(&position), &position.shape, 1).first.unwrap();
        let (mut problem, mut taken) = (judge::pose(technique, position.clone()), 0);
        let proved = Vec::from_iter(problem.uses.iter().flat_map(|step| [&step.place[..], &step.eliminate].concat()));
        for cell in each_cell(position.open) {
            for digit in each_digit(candidates::digits_at(&position, cell)) {
                if judge::judge(&mut problem, (cell, digit)) != Verdict::Wrong((cell, digit)) {
                    let is_named = course::places_a_digit(technique) || problem.uses[0].marks == [(cell, digit)];
                    assert_eq!(solution[cell] == digit, is_named, "{name}");
                    taken += 1;
                    continue;
                }
                assert!(!proved.contains(&(cell, digit)) || solution[cell] == digit && technique >= Technique::XChain);
                let start = if course::places_a_digit(technique) && solution[cell] == digit { "<m>" } else { "<x>No" };
                assert!(
                    LANGUAGES.iter().all(|&lang| judge::why_wrong(&problem, (cell, digit), lang).starts_with(start))
                );
            }
        }
        assert!(taken > 0, "{name}");
    }
}

#[test]
fn three_right_at_the_first_try_earn_the_tick_and_continue_goes_on_to_the_next_chapter() {
    let mut table = example_on(desktop());
    practise(&mut table, Technique::XWing);
    let corner = exercise::of(&table.state).unwrap().problem.uses[0].marks[0];
    let before = table.state.game.board;
    assert_eq!((give(&mut table, corner), table.state.game.board), (Some(Verdict::Wrong(corner)), before));
    assert!(shows(&table, "part of the pattern"));
    fits(&table, "wrong");
    for right in 0..=3 {
        solve(&mut table);
        assert_eq!(grade_in(&table.state, Technique::XWing).right, right);
        send(&mut table, [key(Key::Enter)]);
    }
    assert_eq!(dialog(&table), Some(Own(Dialog::Technique(Technique::HiddenPair))));
    show(&mut table, Course);
    choose(&mut table, "course.continue");
    assert_eq!(dialog(&table), Some(Own(Dialog::Technique(Technique::HiddenPair))));
}

#[test]
fn the_coach_leads_to_its_page_and_is_still_there_after_an_exercise() {
    let mut table = sit_down(Default::default(), desktop());
    let technique = ask_why(&mut table).technique;
    press(&mut table, page_of(technique));
    send(&mut table, [key(Key::Escape)]);
    assert_eq!((dialog(&table), table.state.view.coach.as_ref().unwrap().stage), (None, coach::Stage::Why));
    type_in(&mut table, "l");
    choose(&mut table, "course.try");
    send(&mut table, [key(Key::Escape)]);
    assert!(dialog(&table).is_none() && table.state.waiting.is_none() && table.state.view.coach.is_some());
}

#[test]
fn a_win_and_its_review_say_what_was_needed_where_the_time_went_and_what_to_study() {
    let mut table = example_on(desktop());
    show(&mut table, Own(Dialog::Technique(Technique::XWing)));
    choose(&mut table, "sudoku.learn.deal");
    let start = candidates::of_grid(&table.state.game.puzzle.givens, shape::of(Rules::Classic)).unwrap();
    for step in explain::path(&start, true).0 {
        table.state.game.millis += if step.technique == Technique::XWing { 300_000 } else { 1000 };
        step.place
            .iter()
            .for_each(|&(cell, digit)| rules::play(&mut table.state.game, rules::Move::Place(cell, digit)).unwrap());
    }
    let review = crate::sudoku::review(&saved(&table.state).unwrap()).unwrap();
    for (mut table, name) in [(table, "summary"), (table_with(review, desktop()), "review-summary")] {
        while summary::is_due(&table.state) {
            wait(&mut table, 0.0);
        }
        for words in ["It needed singles", "came from X-Wing (", "Study: X-Wing"] {
            assert!(
                shows(&table, words),
                "{name}: {words} in {:?}",
                summary::sentences(&table.state, table.screen.lang)
            );
        }
        fits(&table, name);
        has_no_faults(&table);
    }
}

#[test]
fn where_nothing_is_forced_the_search_ends_at_once() {
    for givens in [".".repeat(81), format!("12345{}", ".".repeat(76))] {
        let position = candidates::of_grid(&grid(&givens), shape::of(Rules::Latin)).unwrap();
        assert_eq!(explain::advance(&mut explain::start(&position, false)), Some(Vec::new()));
    }
}

#[test]
fn a_file_of_many_puzzles_is_a_collection_that_remembers_which_are_done_and_suits_every_screen() {
    let puzzles = [1, 2, 3].map(|seed| deal(Rules::Classic, Level::Easy, seed).givens);
    let file = puzzles.map(|grid| text::grid_text(&grid)).join("\n");
    let mut table = sit_down(own(file.as_bytes(), None, "").unwrap(), desktop());
    wait(&mut table, 0.0);
    assert!(shows(&table, "3 · Easy"));
    screens().into_iter().for_each(|screen| table::inspect("collection", &table.state, screen));
    command(&mut table, Command::Start);
    let solution = solver::solve(&puzzles[0], shape::of(Rules::Classic), 1).first.unwrap();
    for cell in (0..81).filter(|&cell| puzzles[0][cell] == 0) {
        rules::play(&mut table.state.game, rules::Move::Place(cell, solution[cell])).unwrap();
    }
    assert!(send(&mut table, []).contains(&Effect::Collection));

    replace(&mut table, own(file.as_bytes(), None, "").unwrap());
    assert!(shows(&table, "1 of 3"));
    command(&mut table, Command::Start);
    assert_eq!((table.state.game.puzzle.givens, &table.state.game.help[..]), (puzzles[1], &[][..]));
    type_in(&mut table, "n");
    choose(&mut table, "others");
    press(&mut table, Action::Open(Dialog::Collection((0, 1))));
    press(&mut table, Action::Open(Dialog::Collection((0, 0))));
    command(&mut table, Command::Start);
    assert_eq!(
        (table.state.game.puzzle.givens, &table.state.game.help[..]),
        (puzzles[0], &[rules::Help::Replayed][..])
    );
}

#[test]
fn a_chain_is_walked_forwards_and_back_and_suits_every_screen() {
    let mut table = example_on(desktop());
    practise(&mut table, Technique::XyChain);
    ask_why(&mut table);
    press(&mut table, Action::Coach(coach::Ask::Go(coach::Stage::Link(0))));
    send(&mut table, [Key::Right, Key::Right, Key::Left].map(key));
    assert_eq!(table.state.view.coach.as_ref().unwrap().stage, coach::Stage::Link(1));
    screens().into_iter().for_each(|screen| table::inspect("chain", &table.state, screen));
}
