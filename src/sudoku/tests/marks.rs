//! Lines, dots and the other marks, and puzzles whose setters keep a rule in prose.

use super::shapes::assert_coached;
use super::table::*;
use super::*;
use crate::random::{self, RandGenerator};
use crate::shell::Dialog::Own;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::step::Technique;
use crate::sudoku::engine::{candidates, explain, solver};
use crate::sudoku::formats::variants::{self, fpuzzles};
use crate::sudoku::formats::{code, print};
use crate::sudoku::grid::{EMPTY, NO_CELLS, cell_at, column_of, each_cell, has_cell, just, neighbours, row_of, set_of};
use crate::sudoku::shape::clues::{Clue, Form, RULE_TABLE, Rule, row_for};
use crate::sudoku::shape::variant::Variety;
use crate::sudoku::shape::{Plan, boxed};
use crate::sudoku::view::{Action, Dialog};
use crate::sudoku::{self, import};
use crate::ui::testing::{click, screens};
use crate::ui::{Pointer, vec2};
use crate::words::Lang;

/// Each rule as its definition has it, with nothing of the solver's.
fn holds(clue: &Clue, plan: &Plan, grid: &Grid) -> bool {
    let digit = |cell: &Cell| u32::from(grid[*cell]);
    let (line, value) = (Vec::from_iter(clue.cells.iter().map(digit)), clue.values.first().copied().unwrap_or(0));
    let (count, all) = (line.len(), shape::square(plan.side));
    let in_turn = |test: &dyn Fn(u32, u32) -> bool| line.windows(2).all(|pair| test(pair[0], pair[1]));
    let has = |rules: &[Rule], cells| {
        plan.clues.iter().any(|it| rules.contains(&it.rule) && set_of(it.cells.clone()) == cells)
    };
    let beside = |cell| each_cell(neighbours(just(cell)) & all);
    let unmarked = |rules: &[Rule], test: &dyn Fn(u32, u32) -> bool| {
        each_cell(all).all(|a| beside(a).all(|b| has(rules, just(a) | just(b)) || test(digit(&a), digit(&b))))
    };
    let around = || beside(clue.cells[0]).filter(|&it| !has(&[clue.rule], just(it))).map(|it| digit(&it));
    let are_equal = |sums: Vec<u32>| sums.windows(2).all(|pair| pair[0] == pair[1]);
    let mut sorted = line.clone();
    sorted.sort();
    match clue.rule {
        Rule::Odd => line[0] % 2 == 1,
        Rule::Even => line[0] % 2 == 0,
        Rule::Minimum => around().all(|other| line[0] < other),
        Rule::Maximum => around().all(|other| line[0] > other),
        Rule::Clone => line[..count / 2] == line[count / 2..],
        Rule::Renban => sorted.windows(2).all(|pair| pair[0] + 1 == pair[1]),
        Rule::Whispers => in_turn(&|a, b| a.abs_diff(b) >= value),
        Rule::Palindrome => line.iter().eq(line.iter().rev()),
        Rule::RegionSum => {
            let is_together = |a: &Cell, b: &Cell| plan.regions.iter().any(|&it| has_cell(it, *a) && has_cell(it, *b));
            are_equal(clue.cells.chunk_by(is_together).map(|run| run.iter().map(digit).sum()).collect())
        }
        Rule::Zipper => {
            let middle = (count % 2 == 1).then(|| line[count / 2]);
            are_equal((0..count / 2).map(|nth| line[nth] + line[count - 1 - nth]).chain(middle).collect())
        }
        Rule::Thermometer => in_turn(&|a, b| a < b),
        Rule::SlowThermometer => in_turn(&|a, b| a <= b),
        Rule::Between => {
            line[1..count - 1].iter().all(|&it| line[0].min(line[count - 1]) < it && it < line[0].max(line[count - 1]))
        }
        Rule::Arrow => {
            let (bulb, shaft) = line.split_at(value as usize);
            bulb.iter().fold(0, |number, digit| 10 * number + digit) == shaft[1..].iter().sum::<u32>()
        }
        Rule::Difference => line[0].abs_diff(line[1]) == value,
        Rule::Ratio => sorted[0] * value == sorted[1],
        Rule::Xv | Rule::LittleKiller => line.iter().sum::<u32>() == value,
        Rule::Quadruple => {
            let times = |list: &[u32], digit| list.iter().filter(|&it| it == digit).count();
            clue.values.iter().all(|digit| times(&line, digit) >= times(&clue.values, digit))
        }
        Rule::Sandwich => line.split(|&it| it == 1 || it == count as u32).nth(1).unwrap().iter().sum::<u32>() == value,
        Rule::Nonconsecutive => unmarked(&[Rule::Difference, Rule::Ratio], &|a, b| a.abs_diff(b) != 1),
        Rule::NegativeRatio => unmarked(&[Rule::Difference, Rule::Ratio], &|a, b| a != 2 * b),
        Rule::NegativeXv => unmarked(&[Rule::Xv], &|a, b| a + b != 5 && a + b != 10),
    }
}

/// A mark anywhere, which may cross itself unless its rule forbids repeats.
fn any_mark(rule: Rule, side: usize, chance: &RandGenerator) -> Clue {
    let below = |count: usize| random::below(chance, count as u32);
    let mut cells = Vec::from_iter((0..6).map(|_| shape::nth_cell(side, below(side * side) as usize)));
    cells.truncate(if rule == Rule::Renban || rule == Rule::Thermometer { 3 } else { 3 + below(4) as usize });
    let (line, first) = (below(side) as usize, cell_at(below(side - 1) as usize, below(side - 1) as usize));
    let (cells, values) = match row_for(rule).form {
        Form::OneCell => (vec![first], vec![]),
        Form::Dot(_) => (vec![first, first + 1], vec![1 + below(3)]),
        Form::Roman => (vec![first, first + 1], vec![5 + 5 * below(2)]),
        Form::Line if rule == Rule::Renban => (each_cell(set_of(cells)).collect(), vec![]),
        Form::Line => (cells, vec![]),
        Form::GappedLine => (cells, vec![2 + below(2)]),
        Form::Arrow => {
            ([&[first, first + 1][..1 + line % 2], &[first], &cells[1..]].concat(), vec![1 + line as u32 % 2])
        }
        Form::Copies => (cells[..cells.len() / 2 * 2].to_vec(), vec![]),
        Form::Corner => {
            (vec![first, first + 1, first + 9, first + 10], (0..=below(3)).map(|_| 1 + below(side)).collect())
        }
        Form::Edge => ((0..side).map(|it| cell_at(it, line)).collect(), vec![below(7), 0, line as u32 + 1]),
        Form::Diagonal => {
            ((line..side).map(|it| cell_at(it - line, it)).collect(), vec![below(3 * side), 0, line as u32])
        }
        Form::Flag | Form::Negative(_) => (vec![], vec![]),
    };
    Clue { rule, cells, values }
}

#[test]
fn every_rule_agrees_with_brute_force_in_the_solver_the_coach_and_the_check_and_travels_whole() {
    let whole = [&[][..], &[1, 3, 5, 2, 4]].map(|first_row| {
        let (side, mut all, mut givens) = (first_row.len().max(4), Vec::new(), [EMPTY; _]);
        givens[..first_row.len()].copy_from_slice(first_row);
        super::shapes::by_brute_force(&mut givens, &shape::build(boxed(side)), &mut all);
        (side, givens, all)
    });
    for (nth, row) in RULE_TABLE.iter().enumerate() {
        assert_eq!(row.rule as usize, nth);
        let mut narrowed = 0;
        for seed in 0..24 {
            let (chance, (side, givens, all)) = (random::stream(seed, nth as u64), &whole[seed as usize % 2]);
            let other = RULE_TABLE[random::below(&chance, 20) as usize].rule;
            let mut clues = vec![any_mark(row.rule, *side, &chance), any_mark(other, *side, &chance)];
            clues.truncate(if seed < 12 { 1 } else { 2 });
            // A rule about bare edges has solutions only once the others are marked.
            if clues[0].cells.is_empty() {
                let edges = each_cell(shape::square(*side)).flat_map(|a| [a + 1, a + 9].map(|b| vec![a, b]));
                for cells in edges.filter(|it| has_cell(shape::square(*side), it[1])) {
                    let kinds = [(Rule::Difference, 1), (Rule::Ratio, 2), (Rule::Xv, 5)];
                    let marks = kinds.map(|(rule, value)| Clue { rule, cells: cells.clone(), values: vec![value] });
                    clues.extend(marks.into_iter().filter(|mark| holds(mark, &boxed(*side), &all[seed as usize])));
                }
            }
            clues.sort_by_key(|clue| clue.rule as u8);
            let shape = shape::build(Plan { clues, ..boxed(*side) });
            let obeys = |grid: &&Grid| shape.plan.clues.iter().all(|clue| holds(clue, &shape.plan, grid));
            let right = Vec::from_iter(all.iter().filter(obeys).copied());
            let count = solver::try_solve(givens, &shape, 100_000, solver::UTMOST).unwrap().count;
            assert_eq!(count, right.len() as u64, "{:?}", shape.plan.clues);
            assert!(
                all.iter().take(300).all(|grid| rules::is_solved(grid, &shape) == obeys(&grid)),
                "{:?}",
                shape.plan.clues
            );
            if !right.is_empty() {
                assert_coached(givens, &shape, &right);
                narrowed += usize::from(right.len() < all.len());
            }
            assert_eq!(variants::read(&fpuzzles::write(&shape.plan, givens)), Some(Ok((shape.plan.clone(), *givens))));
            let puzzle = Puzzle { givens: *givens, shape: shape.clone(), level: None };
            assert_eq!(code::read(&code::write(&puzzle)), Ok((*givens, shape)));
        }
        assert!(narrowed > 0, "{}", row.key);
    }
}

#[test]
fn dealt_lines_share_no_cell_and_never_cross() {
    for (variety, seed) in
        [Variety::Thermo, Variety::Arrow].into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed)))
    {
        let clues = deal::deal(Variant { variety, side: 9 }, Level::Easy, seed).shape.plan.clues.clone();
        let covered = Vec::from_iter(clues.iter().map(shape::clues::covered));
        let in_all = covered.iter().fold(NO_CELLS, |all, cells| all | cells).count_ones();
        assert!(clues.len() >= 6 && in_all == covered.iter().map(|cells| cells.count_ones()).sum::<u32>());
        let steps =
            Vec::from_iter(clues.iter().flat_map(|clue| clue.cells.windows(2)).filter(|step| step[0] != step[1]));
        let middles =
            steps.iter().map(|step| (row_of(step[0]) + row_of(step[1]), column_of(step[0]) + column_of(step[1])));
        assert_eq!(std::collections::BTreeSet::from_iter(middles).len(), steps.len());
    }
}

fn object(side: usize, givens: &Grid, more: &str) -> String {
    fpuzzles::write(&boxed(side), givens).replacen('{', &format!("{{{more},"), 1)
}

fn opened(object: &str) -> Table {
    sit_down(import(object.as_bytes()).unwrap(), desktop())
}

#[test]
fn the_coach_gives_a_thermometers_cell_its_range() {
    let line = object(9, &[EMPTY; _], r#""thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4","R1C5"]]}]"#);
    let shape = shape::build(variants::read(&line).unwrap().unwrap().0);
    let step = &explain::easiest(&sudoku::engine::candidates::blank(&shape), false)[0];
    let said = sudoku::coach::sentences::sentence(step, sudoku::coach::sentences::Audience::Window, Lang::English);
    assert!(said.starts_with("r1c3 is third on a thermometer of 5, so it must be from 3 to 7."), "{said}");
}

#[test]
fn a_mark_says_its_rule_when_it_is_tapped_spoken_or_broken() {
    let more = r#""ratio":[{"cells":["R1C1","R1C2"]}],"sandwichsum":[{"cell":"R0C3","value":"0"}]"#;
    let mut table = opened(&object(6, &[EMPTY; _], more));
    choose(&mut table, "play");
    let (cell, first) = (place_of(&table, 2), place_of(&table, 0));
    send(&mut table, click(Pointer::Finger(1), cell.center() - vec2(0.0, cell.h)));
    assert!(shows(&table, "between its 1 and its 6"));
    send(&mut table, click(Pointer::Finger(1), first.center()));
    assert!(shows(&table, "its double") && !shows(&table, "between its"));
    assert!(sudoku::speech(&table.state, table.screen).focus.contains("Black dot 2: row 1"));
    type_in(&mut table, "5");
    assert!(shows(&table, "must be 2 times the other") && rules::clashing(&table.state.game) == just(0));
    screens().into_iter().for_each(|screen| table::inspect("marks", &table.state, screen));
}

#[test]
fn a_rule_in_prose_turns_the_coach_off_and_the_stored_solution_wins() {
    const SOLUTION: &str = "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1";
    let words =
        r#""title":"<b>{x}</>","author":"A\u001b[2J","ruleset":"Lines fall.","line":[{"lines":[["R1C2","R1C1"]]}]"#;
    let misread = r#","thermometer":[{"lines":[["R1C2","R1C1"]]}]"#;
    for more in ["", misread] {
        let mut table = opened(&object(4, &[EMPTY; _], &format!(r#"{words},"solution":[{SOLUTION}]{more}"#)));
        assert!(["<b>{x}</>", "by A [2J", "Lines fall.", "there is no coach"].iter().all(|words| shows(&table, words)));
        screens().into_iter().for_each(|screen| table::inspect("prose", &table.state, screen));
        choose(&mut table, "play");
        type_in(&mut table, "h");
        assert!(dialog(&table) == Some(Own(Dialog::Rules)) && table.state.game.help.is_empty());
        choose(&mut table, "play");
        for (digits, is_won) in [("4321214334121234", false), (&*SOLUTION.replace(',', ""), true)] {
            for (nth, digit) in digits.chars().enumerate() {
                tap(&mut table, shape::nth_cell(4, nth));
                type_in(&mut table, &digit.to_string());
            }
            assert_eq!((rules::is_won(&table.state.game), shows(&table, "not the setter’s")), (is_won, !is_won));
        }
        assert_eq!(sudoku::resume(&sudoku::saved(&table.state).unwrap()).unwrap().game, table.state.game);
        assert!(print::booklet(&[(table.state.game.puzzle.clone(), None)], Lang::English).ends_with(b"%%EOF\n"));
    }
}

/// A grid whose only solution takes the solver more than a moment: nothing but a sandwich on every line.
fn slow_to_count() -> String {
    let solution = solver::random_solution(&shape::build(boxed(12)), &random::stream(1, 0)).unwrap();
    let sandwich = |cells: Vec<Cell>, row, column| {
        let digits = Vec::from_iter(cells.iter().map(|&cell| u32::from(solution[cell])));
        let sum = digits.split(|&it| it == 1 || it == 12).nth(1).unwrap().iter().sum();
        Clue { rule: Rule::Sandwich, cells, values: vec![sum, row, column] }
    };
    let rows = (0..12).map(|row| sandwich((0..12).map(|it| cell_at(row, it)).collect(), row as u32 + 1, 0));
    let columns = (0..12).map(|column| sandwich((0..12).map(|it| cell_at(it, column)).collect(), 0, column as u32 + 1));
    fpuzzles::write(&Plan { clues: rows.chain(columns).collect(), ..boxed(12) }, &[EMPTY; _])
}

#[test]
fn a_long_count_goes_on_behind_the_game_and_can_be_stopped() {
    let mut table = opened(&slow_to_count());
    assert!(shows(&table, "still being counted") && sudoku::wake(&table.state, table.screen) == 0.0);
    press(&mut table, Action::StopCounting);
    assert!(shows(&table, "were not counted"));
    choose(&mut table, "play");
    type_in(&mut table, "5");
    assert_eq!(table.state.game.moves.len(), 1);
    let mut again = opened(&slow_to_count());
    sudoku::look_from(&mut again.state, &sudoku::viewpoint(&table.state), again.screen);
    assert!(shows(&again, "were not counted") && !sudoku::is_working(&again.state));
}

#[test]
fn a_mark_with_no_lines_is_refused_and_a_closed_sum_line_has_no_seam() {
    let read = |more: &str| variants::read(&object(6, &[EMPTY; _], more)).unwrap();
    for key in ["thermometer", "whispers", "arrow"] {
        assert!(read(&format!(r#""{key}":[{{"cells":["R1C2","R1C1"]}}]"#)).is_err(), "{key}");
    }
    let (plan, givens) = read(r#""regionsumline":[{"lines":[["R1C3","R1C4","R2C4","R2C3","R1C3"]]}]"#).unwrap();
    let found = solver::solve(&givens, &shape::build(plan), 1).first.unwrap();
    assert_eq!(found[cell_at(0, 2)] + found[cell_at(1, 2)], found[cell_at(0, 3)] + found[cell_at(1, 3)]);
}

#[test]
fn the_coach_points_at_a_mark_and_works_one_note_through() {
    let arrow = r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"]]}]"#;
    let shape = shape::build(variants::read(&object(9, &[EMPTY; _], arrow)).unwrap().unwrap().0);
    let step = explain::uses(Technique::Arrow, &candidates::blank(&shape), true).remove(0);
    let said = sentences::sentence(&step, Audience::Terminal, Lang::English);
    assert!(said.contains("1 in r1c1</> that sum is at least 3, where 1 is the most"), "{said}");
    let mut table = super::kinds::dealt(Variety::Thermo, 9, Level::Hard, desktop());
    press(&mut table, Action::ToggleCoach);
    assert!(shows(&table, "Look around"));
}
