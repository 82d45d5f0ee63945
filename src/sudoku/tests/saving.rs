//! Saves.

use super::*;
use crate::sudoku::formats::save::{Saved, restore, store};
use nanoserde::{DeJson, SerJson};

/// The stored form, which every later release must still read.
const STORED: &str = concat!(
    r#"{"givens":"3.25..8....3..8..5....3.6..58....2.3.2.8...47..8.9..6.21.3597..1.5....3.4.16.2...","#,
    r#""rules":"latin","level":"unrated","moves":["place 8 r1c2","erase r1c2","note 4 r1c2","fill-notes"],"#,
    r#""position":3,"millis":61500,"mistakes":1,"help":["fill-notes"]}"#
);

fn game_in_progress() -> Game {
    let mut game = game_from(C, Rules::Latin);
    play(&mut game, &["place 8 r1c2", "erase r1c2", "note 4 r1c2", "fill-notes"]);
    rules::undo(&mut game);
    rules::run_clock(&mut game, 61_500);
    game
}

fn refusal(spoil: impl Fn(&mut Saved)) -> String {
    let mut saved = store(&game_in_progress());
    spoil(&mut saved);
    crate::words::fault(crate::words::Lang::English, &restore(&saved).unwrap_err())
}

#[test]
fn a_game_comes_back_with_its_clock_its_help_and_its_redo() {
    assert_eq!(store(&game_in_progress()).serialize_json(), STORED);
    assert_eq!(restore(&Saved::deserialize_json(STORED).unwrap()), Ok(game_in_progress()));
}

#[test]
fn a_dealt_puzzle_keeps_its_level() {
    let game = rules::new_game(deal(Rules::Classic, Level::Easy, 1));
    assert_eq!(restore(&store(&game)), Ok(game));
}

#[test]
fn an_impossible_save_is_refused_with_its_cause() {
    assert_eq!(refusal(|saved| saved.givens.push('1')), "a grid has 81 cells, and this one has 82");
    assert_eq!(refusal(|saved| saved.givens.push('é')), "a grid holds digits and dots, and this one has \"é\"");
    assert_eq!(refusal(|saved| saved.rules = "classic".into()), "the puzzle has no solution");
    assert_eq!(refusal(|saved| saved.rules = "killer".into()), r#"rules: "killer" is not one of classic, latin"#);
    assert_eq!(
        refusal(|saved| saved.level = "".into()),
        r#"level: "" is not one of easy, medium, hard, expert, master"#
    );
    assert_eq!(refusal(|saved| saved.moves[1] = "erase r1c1".into()), "move 2: it changes a given");
    assert_eq!(refusal(|saved| saved.moves[1] = "erase r0c1".into()), r#"move 2: "erase r0c1" is not a move"#);
    assert_eq!(refusal(|saved| saved.moves[1] = "note 1 r1c2".into()), "move 2: it puts a note in a filled cell");
    assert_eq!(refusal(|saved| saved.position = 5), "the undo position is 5, but there are 4 moves");
    assert_eq!(
        refusal(|saved| saved.help[0] = "luck".into()),
        r#"help: "luck" is not one of fill-notes, coach, checked, replayed"#
    );
}
