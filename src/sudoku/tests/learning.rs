//! Techniques, their positions, and collections.

use super::table::*;
use super::*;
use crate::shell::Dialog::{Own, Pause};
use crate::shell::{Command, Effect};
use crate::sudoku::coach::advice::{Finding, inspect};
use crate::sudoku::coach::course;
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::step::{self, Step, TECHNIQUES, Technique};
use crate::sudoku::engine::{explain, grade, solver};
use crate::sudoku::formats::text;
use crate::sudoku::grid::{each_digit, has_cell};
use crate::sudoku::view::geometry::frame_of;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{Action, Dialog, Mode, coach, preview};
use crate::sudoku::{own, saved};
use crate::ui::testing::{ctrl, faults, key, says, screens};
use crate::ui::{Key, Rect};

const POSITIONS_EACH: usize = 3;

fn next_steps(position: &Candidates) -> Vec<Step> {
    let mut job = explain::start(position, true);
    std::iter::repeat_with(|| explain::advance(&mut job)).flatten().next().unwrap()
}

fn line(name: &str, position: &Candidates) -> String {
    let word = |cell| {
        let digits: String = each_digit(candidates::digits_at(position, cell)).map(|digit| digit.to_string()).collect();
        format!(" {}{digits}", if has_cell(position.open, cell) { "." } else { "" })
    };
    format!("{name}{}\n", (0..81).map(word).collect::<String>())
}

/// Plays easier steps for as long as one spares the technique. Gives the position if the technique is then next.
fn ripened(mut position: Candidates, technique: Technique) -> Option<Candidates> {
    loop {
        let steps = next_steps(&position);
        if steps.first()?.technique == technique {
            return Some(position);
        }
        let after = |step: &Step| {
            let mut after = position;
            step::apply(&mut after, step);
            after
        };
        position = steps.iter().map(after).find(|after| !explain::uses(technique, after, true).is_empty())?;
    }
}

/// A jellyfish is too rare to wait for. This takes a digit's false candidates out of four rows until they make one.
fn sown_jellyfish(position: &Candidates, solution: &Grid) -> Option<Candidates> {
    let plots =
        (1..=9).flat_map(|digit| (0..512_u32).filter(|rows| rows.count_ones() == 4).map(move |rows| (digit, rows)));
    plots.filter(|&(digit, _)| candidates::places(position, digit).count_ones() >= 24).find_map(|(digit, rows)| {
        let in_rows = (0..81).filter(|cell| rows >> (cell / 9) & 1 == 1);
        let columns: Vec<_> = in_rows.clone().filter(|&cell| solution[cell] == digit).map(|cell| cell % 9).collect();
        let mut sown = *position;
        in_rows
            .filter(|cell| !columns.contains(&(cell % 9)))
            .for_each(|cell| candidates::eliminate(&mut sown, cell, digit));
        ripened(sown, Technique::Jellyfish)
    })
}

#[test]
#[ignore = "rewrites assets/sudoku/practice.txt; SEEDS=FROM..TO adds what is missing"]
fn write_practice_positions() {
    let Ok(seeds) = std::env::var("SEEDS") else { return };
    let (from, to) = seeds.split_once("..").unwrap();
    let path = "assets/sudoku/practice.txt";
    let mut found: Vec<String> =
        std::fs::read_to_string(path).unwrap().split_inclusive('\n').map(str::to_owned).collect();
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        let level = [Level::Master, Level::Expert, Level::Master, Level::Hard, Level::Easy][seed as usize % 5];
        let givens = deal(Rules::Classic, level, seed).givens;
        let solution = solver::solve(&givens, Rules::Classic, 1).first.unwrap();
        let mut position = candidates::of_grid(&givens, Rules::Classic).unwrap();
        let lacking =
            |name: &str| found.iter().filter(|line| line.starts_with(&format!("{name} "))).count() < POSITIONS_EACH;
        let mut wanted: Vec<_> = TECHNIQUES.into_iter().filter(|(_, name)| lacking(name)).collect();
        while position.open != 0 {
            let step = next_steps(&position).swap_remove(0);
            wanted.retain(|&(technique, name)| {
                // Past the singles, a pattern that is there but not yet needed may still be brought to the front.
                let hopeful = step.technique > Technique::NakedSingle && technique < Technique::XChain;
                let there =
                    step.technique == technique || hopeful && !explain::uses(technique, &position, true).is_empty();
                let ready = there.then(|| ripened(position, technique)).flatten();
                let sown =
                    || (hopeful && technique == Technique::Jellyfish).then(|| sown_jellyfish(&position, &solution))?;
                let ready = ready.or_else(sown);
                found.extend(ready.map(|ready| line(name, &ready)));
                ready.is_none()
            });
            step::apply(&mut position, &step);
        }
    }
    found.sort();
    std::fs::write(path, found.concat()).unwrap();
}

#[test]
fn every_technique_has_positions_in_which_it_is_the_next_step() {
    for (technique, name) in TECHNIQUES {
        assert!(course::count(technique) > 0, "{name}");
        for index in 0..course::count(technique) {
            let Finding::Sound(position, true) = inspect(&course::position(technique, index).unwrap()) else {
                panic!("{name}")
            };
            assert_eq!(next_steps(&position)[0].technique, technique, "{name} {index}");
        }
    }
}

#[test]
fn a_pattern_is_listed_under_the_level_of_its_rating() {
    for (technique, name) in TECHNIQUES.into_iter().filter(|entry| entry.0 < Technique::XChain) {
        let rating = |index| {
            let Finding::Sound(position, _) = inspect(&course::position(technique, index).unwrap()) else { panic!() };
            next_steps(&position)[0].rating
        };
        let least = (0..course::count(technique)).map(rating).min().unwrap();
        assert_eq!(grade::level_needing(technique), grade::level_of(least), "{name}");
    }
}

#[test]
fn a_dialog_closes_to_the_pause_dialog_only_if_it_came_from_there() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4p");
    let commands = [Command::Replay, Command::Help, Command::New].map(Action::Shell);
    for action in [Action::Open(Dialog::Print), Action::Open(Dialog::Learn)].into_iter().chain(commands) {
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
fn a_technique_leads_to_practice_and_back_to_the_untouched_game_and_suits_every_screen() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4");
    let before = saved(&table.state);
    let fits = |table: &Table, name: &str| {
        screens().into_iter().for_each(|screen| table::inspect(name, &table.state, screen));
    };
    show(&mut table, Own(Dialog::Learn));
    fits(&table, "techniques");
    for (technique, name) in TECHNIQUES {
        show(&mut table, Own(Dialog::Technique(technique)));
        while preview::is_due(&table.state) {
            send(&mut table, []);
        }
        let example = preview::shown(&table.state).unwrap().view.coach.as_ref().unwrap();
        assert_eq!(coach::step(example).unwrap().technique, technique);
        if matches!(technique, Technique::HiddenSingle | Technique::XWing | Technique::AlsXz) {
            fits(&table, &format!("technique-{name}"));
        }
        practise(&mut table, technique);
        send(&mut table, [ctrl('z')]);
        assert_eq!(table.state.game.position, 1);
        assert!(says(&layout(&table.state, table.screen), "Can you spot it?"));
        assert_eq!(ask_why(&mut table).technique, technique);
        // Painting all of them would take long, and show nothing more.
        if technique == Technique::XWing {
            fits(&table, &format!("practice-{name}"));
        }
        screens().into_iter().for_each(|screen| assert_eq!(faults(&layout(&table.state, screen), screen), [""; 0]));
        type_in(&mut table, "h");
        assert!(matches!(&table.state.view.mode, Mode::Practice(_, 1)));
        assert_eq!(saved(&table.state), before);
        send(&mut table, [key(Key::Escape)]);
        assert_eq!((dialog(&table), saved(&table.state)), (Some(Own(Dialog::Learn)), before.clone()));
    }
}

#[test]
fn a_file_of_many_puzzles_is_a_collection_that_remembers_which_are_done_and_suits_every_screen() {
    let puzzles = [1, 2, 3].map(|seed| deal(Rules::Classic, Level::Easy, seed).givens);
    let file = puzzles.map(|grid| text::grid_text(&grid)).join("\n");
    let mut table = sit_down(own(file.as_bytes(), None, "").unwrap(), desktop());
    press(&mut table, Action::Turn(2));
    assert_eq!(preview::shown(&table.state).unwrap().game.puzzle.givens, puzzles[1]);
    assert!(says(&layout(&table.state, table.screen), "Easy · Classic"));
    press(&mut table, Action::Turn(1));
    screens().into_iter().for_each(|screen| table::inspect("collection", &table.state, screen));
    command(&mut table, Command::Start);
    let solution = solver::solve(&puzzles[0], Rules::Classic, 1).first.unwrap();
    for cell in (0..81).filter(|&cell| puzzles[0][cell] == 0) {
        rules::play(&mut table.state.game, rules::Move::Place(cell, solution[cell])).unwrap();
    }
    assert!(send(&mut table, []).contains(&Effect::Collection));

    replace(&mut table, own(file.as_bytes(), None, "").unwrap());
    assert!(shows(&table, "1 of 3"));
    command(&mut table, Command::Start);
    assert_eq!((table.state.game.puzzle.givens, &table.state.game.help[..]), (puzzles[1], &[][..]));
    type_in(&mut table, "n");
    press(&mut table, Action::Open(Dialog::Collection((0, 1))));
    press(&mut table, Action::Turn(1));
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
