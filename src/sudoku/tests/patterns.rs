//! The pattern techniques: an example of each, and their soundness on dealt puzzles.

use super::*;
use crate::sudoku::coach::sentences;
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::ladder::LADDER;
use crate::sudoku::engine::solver::solve;
use crate::sudoku::engine::step::Technique::*;
use crate::sudoku::engine::step::{self, Step, TECHNIQUES, Technique};
use crate::sudoku::engine::techniques::{find, uniqueness};
use crate::sudoku::grid::each_cell;
use crate::sudoku::shape::units;
use crate::words::Lang;

/// A technique, notes on an otherwise blank grid, and something that follows. `r1c1=12` leaves a cell those notes, and
/// `row1:5@26` leaves the 5 only the unit's second and sixth cells. `r1c2+5` is a placement and `r1c2-5` a removal.
const EXAMPLES: [(Technique, &str, &str); 27] = [
    (HiddenSingle, "box1:5@2", "r1c2+5"),
    (NakedSingle, "r4c4=7", "r4c4+7"),
    (Pointing, "box1:5@12", "r1c9-5"),
    (Claiming, "row1:5@12", "r3c3-5"),
    (NakedPair, "r1c1=12 r1c5=12", "r1c9-2"),
    (NakedTriple, "r1c1=12 r1c5=23 r1c7=13", "r1c9-3"),
    (NakedQuad, "r1c1=12 r1c3=23 r1c5=34 r1c7=14", "r1c9-4"),
    (HiddenPair, "row1:1@15 row1:2@15", "r1c5-9"),
    (HiddenTriple, "row1:1@15 row1:2@59 row1:3@19", "r1c5-9"),
    (HiddenQuad, "row1:1@13 row1:2@35 row1:3@57 row1:4@17", "r1c5-9"),
    (XWing, "row3:9@28 row7:9@28", "r1c8-9"),
    (Swordfish, "row1:9@25 row4:9@58 row7:9@28", "r9c5-9"),
    (Jellyfish, "row1:9@14 row3:9@47 row5:9@79 row7:9@19", "r9c4-9"),
    (FinnedFish, "row3:9@28 row7:9@289", "r8c8-9"),
    (Skyscraper, "row1:5@14 row5:5@15", "r2c5-5"),
    (TwoStringKite, "row1:5@27 column1:5@27", "r7c7-5"),
    (TurbotFish, "box1:5@19 row7:5@37", "r1c7-5"),
    (TurbotFish, "box1:5@2347 row7:5@17", "r1c7-5"),
    (XyWing, "r1c1=12 r1c5=13 r5c1=23", "r5c5-3"),
    (XyzWing, "r1c1=123 r1c5=13 r2c2=23", "r1c3-3"),
    (WWing, "r1c1=12 r5c5=12 row9:1@15", "r1c5-2"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c4=12", "r2c4-1"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c4=123 r2c4=123", "r9c4-3"),
    (UniqueRectangle, "r1c1=12 r2c1=12 r1c4=123 r2c4=124 r5c4=34", "r9c4-4"),
    (UniqueRectangle, "r1c1=12 r2c1=12 column4:1@12", "r1c4-2"),
    (UniqueRectangle, "r1c1=12 row2:1@14 column4:1@12", "r2c4-2"),
    (UniqueRectangle, "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r3c7=12", "r3c1-1"),
];

/// Every empty cell has two notes but r1c6, which has 2, 4 and 7.
const ONE_TOO_MANY: &str = "619.8.5.3 53719..86 842536917 .7586.3.1 .81.7365. 364251798 456328179 123.4.865 798615.3.";

fn figures(text: &str) -> Vec<usize> {
    text.chars().filter_map(|letter| letter.to_digit(10)).map(|figure| figure as usize).collect()
}

fn sketch(notes: &str, rules: Rules) -> Candidates {
    let mut position = candidates::blank(shape::of(rules));
    for note in notes.split(' ') {
        let figures = figures(note);
        let (first, second, kept) = (figures[0], figures[1], &figures[2..]);
        let unit = ["row", "column", "box"].iter().position(|kind| note.starts_with(kind));
        for lost in (1..=9).filter(|figure| !kept.contains(figure)) {
            let (cell, digit) = match unit {
                Some(kind) => {
                    (each_cell(units(shape::of(rules))[kind * 9 + first - 1].cells).nth(lost - 1).unwrap(), second)
                }
                None => (at(first, second), lost),
            };
            candidates::eliminate(&mut position, cell, digit as u8);
        }
    }
    position
}

fn position_of(text: &str) -> Candidates {
    candidates::of_grid(&grid(text), shape::of(Rules::Classic)).unwrap()
}

fn assert_told(step: &Step) {
    for lang in [Lang::English, Lang::Italian] {
        let text = sentences::sentence(step, sentences::Audience::Terminal, lang);
        let gaps = ["{", "sudoku.", "  ", " .", " </>", "<r></>"];
        assert!(text.contains("</>") && !gaps.iter().any(|gap| text.contains(gap)), "{text}");
    }
}

#[test]
fn each_technique_finds_its_example_and_can_say_why() {
    for (technique, notes, result) in EXAMPLES {
        let figures = figures(result);
        let mark = (at(figures[0], figures[1]), figures[2] as u8);
        let shows = |step: &&Step| if result.contains('+') { &step.place } else { &step.eliminate }.contains(&mark);
        let steps = find(technique, &sketch(notes, Rules::Classic), true);
        assert_told(steps.iter().find(shows).unwrap_or_else(|| panic!("{technique:?} in {notes}")));
    }
}

#[test]
fn the_last_cell_of_a_row_is_a_full_house() {
    let steps = find(FullHouse, &position_of(&format!("12345678.{}", ".".repeat(72))), false);
    assert_eq!(steps[0].place, [(at(1, 9), 9)]);
}

#[test]
fn a_hidden_single_shows_the_digits_that_block_its_other_places() {
    let mut position = candidates::blank(shape::of(Rules::Classic));
    let blockers = [at(2, 4), at(3, 7), at(4, 2), at(7, 3)];
    blockers.iter().for_each(|&cell| candidates::place(&mut position, cell, 5));
    let step = &find(HiddenSingle, &position, false)[0];
    assert_eq!(step.place, [(at(1, 1), 5)]);
    assert!(each_cell(step.cells).eq(blockers));
}

#[test]
fn the_one_cell_with_three_notes_keeps_its_extra() {
    assert_eq!(find(Bug, &position_of(ONE_TOO_MANY), true)[0].eliminate, [(at(1, 6), 2), (at(1, 6), 7)]);
}

#[test]
fn uniqueness_is_used_only_where_it_holds() {
    assert_eq!(find(Bug, &position_of(ONE_TOO_MANY), false), []);
    assert_eq!(find(UniqueRectangle, &sketch("r1c1=12 r2c1=12 r1c4=12", Rules::Classic), false), []);
    let across_four_boxes = |rules| find(UniqueRectangle, &sketch("r1c1=12 r5c1=12 r1c5=12", rules), true);
    assert_eq!(across_four_boxes(Rules::Classic), []);
    assert!(across_four_boxes(Rules::Latin).iter().any(|step| step.variant == uniqueness::ONE_CELL));
}

#[test]
fn no_step_ever_goes_against_the_solution() {
    let mut met = Vec::new();
    for (rules, seed) in BOTH_RULES.into_iter().flat_map(|rules| (0..12).map(move |seed| (rules, seed))) {
        let givens = deal(rules, Level::Expert, seed).givens;
        let solution = solve(&givens, shape::of(rules), 1).first.unwrap();
        let mut position = candidates::of_grid(&givens, shape::of(rules)).unwrap();
        while position.open != 0 {
            let mut steps: Vec<_> = LADDER.iter().flat_map(|(.., rung)| rung(&position)).collect();
            for (technique, _) in TECHNIQUES {
                let found = find(technique, &position, true);
                found.iter().take(1).for_each(assert_told);
                met.extend(found.first().map(|step| step.technique));
                steps.extend(found);
            }
            steps.iter().for_each(|step| assert_sound(step, &solution));
            step::apply(&mut position, steps.first().expect("patterns finish an expert puzzle"));
        }
    }
    for (technique, name) in TECHNIQUES {
        assert_eq!(met.contains(&technique), technique <= Bug, "{name}");
    }
}
