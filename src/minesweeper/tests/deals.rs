//! What each deal promises.

use crate::minesweeper::deal::{self, DEALS, Deal};
use crate::minesweeper::rules::*;

fn opened_at(size: Size, deal: Deal, first: Cell, seed: u64) -> Game {
    let mut game = Game { board: Some(deal::board(size, deal, first, seed)), ..new_game(size) };
    play(&mut game, Act::Open, first);
    game
}

#[test]
fn the_first_click_is_safe_on_every_small_board_however_full() {
    for (width, height) in [(1, 1), (1, 4), (4, 1), (2, 2), (3, 3), (5, 5)] {
        for size in (0..width * height).map(|mines| Size { width, height, mines }) {
            for (first, deal) in cells(size).flat_map(|cell| DEALS.map(|deal| (cell, deal))) {
                let game = opened_at(size, deal, first, 1);
                assert_ne!(game.status, Status::Lost);
                assert_eq!(game.board.unwrap().size, size);
            }
        }
    }
}

#[test]
fn an_opening_deal_starts_on_a_zero_and_a_safe_one_need_not() {
    let zeros =
        |deal| (0..100).filter(move |&seed| face(&opened_at(EXPERT, deal, (3, 3), seed), (3, 3)) == Face::Number(0));
    assert_eq!(zeros(Deal::Opening).count(), 100);
    assert!(zeros(Deal::Safe).count() < 40);
}

#[test]
fn a_board_too_full_for_a_zero_keeps_as_many_neighbours_free_as_fit() {
    let game = opened_at(Size { width: 5, height: 5, mines: 20 }, Deal::Opening, (2, 2), 9);
    assert_eq!(face(&game, (2, 2)), Face::Number(4));
}

#[test]
fn one_click_floods_the_largest_board() {
    let game = opened_at(Size { width: 255, height: 255, mines: 1 }, Deal::Opening, (0, 0), 3);
    assert_eq!((game.status, game.safe_opened), (Status::Won, 65_024));
}

#[test]
fn mines_fall_evenly_on_every_cell_that_is_not_spared() {
    for (deal, spared) in [(Deal::Safe, 1), (Deal::Opening, 9)] {
        let boards: Vec<Board> = (0..4_000).map(|seed| deal::board(BEGINNER, deal, (4, 4), seed)).collect();
        let hits = (0..81).map(|index| boards.iter().filter(|board| board.mines[index]).count());
        let fair = 4_000 * 10 / (81 - spared);
        assert_eq!(hits.filter(|hits| hits.abs_diff(fair) < fair / 5).count(), 81 - spared);
    }
}

#[test]
fn a_seed_always_deals_the_same_board() {
    let dealt = |seed| deal::board(EXPERT, Deal::Opening, (3, 3), seed);
    assert_eq!(dealt(5), dealt(5));
    assert_ne!(dealt(5), dealt(6));
}
