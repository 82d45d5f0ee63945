//! Other sides, regions and cages: solving, dealing, reasoning, and the forms that they come in.

use super::*;
use crate::random;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::{candidates, explain, grade, solver, step};
use crate::sudoku::formats::variants::{self, fpuzzles};
use crate::sudoku::formats::{code, save, text};
use crate::sudoku::grid::{EMPTY, each_cell, just, set_of};
use crate::sudoku::rules::LEVELS;
use crate::sudoku::shape::variant::Variety;
use crate::sudoku::shape::{Cage, Plan, Shape};
use crate::words::{self, LANGUAGES, Lang};

/// Every solution, by trying each digit in each cell against the rules alone.
pub fn by_brute_force(grid: &mut Grid, shape: &Shape, found: &mut Vec<Grid>) {
    if !rules::conflicts(grid, shape).is_empty() || !shape::breaches(shape, grid).is_empty() {
        return;
    }
    let Some(cell) = each_cell(shape::empty_cells(shape, grid)).next() else { return found.push(*grid) };
    for digit in shape::each_digit_of(shape) {
        grid[cell] = digit;
        by_brute_force(grid, shape, found);
    }
    grid[cell] = EMPTY;
}

/// A small puzzle with a random mix of rules, which may have any number of solutions.
fn mixed(seed: u64) -> (Grid, Shape) {
    let chance = random::stream(seed, 0);
    let (side, one_in) = (4 + seed as usize % 2, |odds| random::below(&chance, odds) == 0);
    let solution = solver::random_solution(&shape::build(shape::boxed(side)), &chance).unwrap();
    let any_cell = || shape::nth_cell(side, random::below(&chance, (side * side) as u32) as usize);
    let any_cells = || set_of((0..2 + random::below(&chance, 2)).map(|_| any_cell()));
    let cage = |cells| Cage { cells, sum: (!one_in(5)).then(|| shape::sums::total_of(&solution, cells)) };
    let plan = Plan {
        diagonals: [one_in(5), one_in(5)],
        extra_regions: Vec::from_iter(one_in(4).then(any_cells)),
        disjoint_groups: side == 4 && one_in(6),
        anti_knight: one_in(12),
        anti_king: one_in(12),
        cages: (0..random::below(&chance, 5)).map(|_| cage(any_cells())).collect(),
        barred: Vec::from_iter(one_in(3).then(|| (any_cell(), 2))),
        ..shape::boxed(side)
    };
    (solution.map(|digit| if one_in(3) { digit } else { EMPTY }), shape::build(plan))
}

/// Follows the coach, whose every step must hold in every solution and have its words.
pub fn assert_coached(givens: &Grid, shape: &Shape, solutions: &[Grid]) -> Vec<Step> {
    let (steps, is_solved) = explain::path(&candidates::of_grid(givens, shape).unwrap(), solutions.len() == 1);
    for step in &steps {
        solutions.iter().for_each(|solution| assert_sound(step, solution));
        assert!(!step.place.is_empty() || !step.eliminate.is_empty());
        assert!(
            LANGUAGES.iter().all(|&lang| !sentences::sentence(step, Audience::Window, lang).contains('{')),
            "{step:?}"
        );
    }
    assert_eq!(is_solved, solutions.len() == 1);
    steps
}

#[test]
fn the_solver_and_the_coach_agree_with_brute_force_on_any_mix_of_rules() {
    let mut counts = [0; 3];
    for seed in 0..300 {
        let ((givens, shape), mut all) = (mixed(seed), Vec::new());
        by_brute_force(&mut givens.clone(), &shape, &mut all);
        assert_eq!(
            solver::try_solve(&givens, &shape, 100_000, solver::UTMOST).unwrap().count,
            all.len() as u64,
            "{seed}"
        );
        if (1..20).contains(&all.len()) {
            assert_coached(&givens, &shape, &all);
        }
        counts[all.len().min(2)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 30), "{counts:?}");
}

#[test]
fn every_variant_is_dealt_at_each_of_its_levels_with_one_solution_that_the_coach_reaches() {
    for variant in variant::all_dealt().filter(|it| ![variant::CLASSIC, variant::LATIN].contains(it)) {
        for &(level, name) in &LEVELS[..variant::levels(variant)] {
            let Puzzle { givens, shape, .. } = deal::deal(variant, level, 1);
            let solutions = solver::solve(&givens, &shape, 2);
            assert_eq!((solutions.count, variant::of(&shape)), (1, Some(variant)));
            assert_eq!(grade::level_of(grade::rate(&givens, &shape).unwrap().rating), level, "{variant:?}");
            let steps = assert_coached(&givens, &shape, &[solutions.first.unwrap()]);
            let has_trials = steps.iter().any(|it| step::name(it.technique).starts_with("forcing"));
            assert!(level == Level::Master || !has_trials, "{variant:?} {name}");
            assert!(variant.variety != Variety::Killer || (givens == [EMPTY; _]) == (level > Level::Easy));
            let unmarked = shape::build(Plan { clues: Vec::new(), ..shape.plan.clone() });
            assert!(shape.plan.clues.is_empty() || solver::solve(&givens, &unmarked, 2).count == 2);
        }
    }
}

#[test]
fn uniqueness_techniques_are_off_where_a_swap_could_break_a_rule() {
    let position = crate::sudoku::coach::search::example(step::Technique::UniqueRectangle).unwrap();
    let caged = shape::build(Plan { cages: vec![Cage { cells: just(0), sum: None }], ..shape::boxed(9) });
    let count = |position| explain::uses(step::Technique::UniqueRectangle, position, true).len();
    assert!(count(&position) > 0 && count(&candidates::Candidates { shape: caged, ..position.clone() }) == 0);
}

#[test]
fn any_shape_travels_whole_in_a_save_a_code_a_link_and_an_object() {
    let dealt = variant::all_dealt().map(|it| deal::deal(it, Level::Easy, 2)).map(|it| (it.givens, it.shape));
    for (givens, shape) in
        dealt.chain((0..60).map(mixed)).filter(|(givens, shape)| solver::solve(givens, shape, 1).count > 0)
    {
        let (object, puzzle) =
            (fpuzzles::write(&shape.plan, &givens), Puzzle { givens, shape: shape.clone(), level: None });
        for line in [fpuzzles::link(&object), object] {
            assert_eq!(variants::read(&line), Some(Ok((shape.plan.clone(), givens))));
        }
        assert_eq!(code::read(&code::write(&puzzle)), Ok((givens, shape.clone())));
        let mut game = rules::new_game(puzzle);
        rules::play(&mut game, rules::Move::FillNotes).unwrap();
        let last = each_cell(shape::empty_cells(&shape, &givens)).last().unwrap();
        rules::play(&mut game, rules::Move::Place(last, shape.plan.side as u8)).unwrap();
        assert_eq!(save::store(&game).format, shape.rules.is_none().then_some(2));
        assert_eq!(save::restore(&save::store(&game)), Ok(game));
    }
}

fn read(line: &str) -> Result<(String, Shape), String> {
    let (plan, givens) = variants::read(line).unwrap().map_err(|fault| words::fault(Lang::English, &fault))?;
    let shape = shape::build(plan);
    Ok((text::cells_text(&givens, &shape), shape))
}

#[test]
fn a_solo_id_gives_its_boxes_its_diagonals_and_its_givens() {
    let (givens, shape) = read("2x2x:1_2m4").unwrap();
    assert_eq!((&*givens, shape.plan.diagonals), ("12.............4", [true; 2]));
    let cages = read("4jk:p,l____________,l____________,10c10c10c10c").unwrap().1.plan.cages.clone();
    assert_eq!((cages.len(), cages[1]), (4, Cage { cells: set_of(9..13), sum: Some(10) }));
    let heights = ["2x3:zj", "3x2:zj"].map(|id| shape::box_height(&read(id).unwrap().1.plan));
    assert_eq!(heights, [Some(2), Some(3)]);
}

#[test]
fn a_killer_as_text_has_the_same_cages_in_both_forms() {
    let pointed = "j<<<<<<<<".repeat(9);
    let numbered = String::from_iter((0..81).map(|cell| format!("{}:", 256 * 45 + cell / 9)));
    let [a, b] = [pointed, format!("3x3::k:{numbered}")].map(|line| read(&line).unwrap().1);
    assert_eq!((a.plan.cages.len(), a.plan.cages[8].sum, &a), (9, Some(45), &b));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let with = |more: &str| fpuzzles::write(&shape::boxed(4), &[EMPTY; _]).replacen('{', &format!("{{{more},"), 1);
    let cases = [
        (with(r#""fogofwar":["R1C1"]"#), "fogofwar"),
        (with(r#""killercage":[{"cells":["R1C1","R5C1"],"value":"3"}]"#), "killercage"),
        (with(r#""killercage":[{"cells":["R1C1"],"value":"99"}]"#), "99"),
        (r#"{"size":17,"grid":[]}"#.into(), "4 to 16"),
        ("https://sudokupad.app/abc123".into(), "their server"),
        (format!("https://f-puzzles.com/?load=N4I{}", "A".repeat(20_000)), "longer than"),
        ("3x3#12345".into(), "random seed"),
    ];
    for (line, cause) in cases {
        assert!(read(&line).unwrap_err().contains(cause), "{line}");
    }
    assert!(read(&with(r#""fogofwar":[]"#)).is_ok());
}

#[test]
fn an_object_may_be_spread_over_many_lines() {
    let object = fpuzzles::write(&Plan { anti_king: true, ..shape::boxed(6) }, &[EMPTY; _]).replacen(
        '{',
        r#"{"title":"}\"}","#,
        1,
    );
    let indented = object.replacen('{', "{\n", 1).replace(",", ",\n  ").replace(']', "\n]");
    let [one, many] = [object, indented].map(|text| crate::sudoku::import(text.as_bytes()).unwrap().puzzle.unwrap());
    assert!(one == many && one.shape.plan.anti_king);
    assert!(crate::sudoku::import(format!("{{\n  \"puzzle\": \"{}\"\n}}", C.replace(' ', "")).as_bytes()).is_ok());
}

#[test]
fn filled_notes_keep_to_a_cages_sum() {
    let shape = shape::build(Plan { cages: vec![Cage { cells: just(0) | just(1), sum: Some(4) }], ..shape::boxed(9) });
    let mut game = rules::new_game(Puzzle { givens: [EMPTY; _], shape, level: None });
    rules::play(&mut game, rules::Move::FillNotes).unwrap();
    assert_eq!(game.board.notes.at[..3], [0b1010, 0b1010, 0b11_1111_1110]);
}

#[test]
fn a_pairing_that_cannot_be_dealt_is_told_what_can() {
    for (rules, side, level) in [("classic", 4, "master"), ("windoku", 6, "easy"), ("killer", 16, "easy")] {
        assert!(crate::sudoku::setup(Some(rules), Some(side), Some(level)).unwrap_err().contains("killer 6 up to"));
    }
}
