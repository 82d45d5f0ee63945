//! Hexagons, and boards that wrap.

use crate::minesweeper::coach::proof;
use crate::minesweeper::engine::position::{self, HIDDEN, Position};
use crate::minesweeper::engine::{deal, no_guess, odds, player};
use crate::minesweeper::figures::{self, Make};
use crate::minesweeper::formats::{code, save, text};
use crate::minesweeper::rules::{self, Act, Cell, Size, sized};
use crate::minesweeper::topology::{self, Topology};
use crate::minesweeper::{Setup, new_attempt};
use crate::storage::share;

pub fn on_each_grid(size: Size) -> [Size; 4] {
    [0, 1, 2, 3].map(|nth| Size { topology: Topology { hex: nth & 1 != 0, wrap: nth & 2 != 0 }, ..size })
}

#[test]
fn cells_touch_as_the_manual_says() {
    for size in [sized(5, 6, 0), sized(8, 10, 0)].into_iter().flat_map(on_each_grid) {
        for (x, y) in rules::cells(size) {
            let mut wanted: Vec<Cell> = Vec::new();
            for (across, down) in topology::WAYS {
                let is_too_far = size.topology.hex && down != 0 && across == if y % 2 == 0 { 1 } else { -1 };
                let ((x, y), (w, h)) =
                    ((x as isize + across, y as isize + down), (size.width as isize, size.height as isize));
                if !is_too_far && (size.topology.wrap || (0..w).contains(&x) && (0..h).contains(&y)) {
                    wanted.push((x.rem_euclid(w) as usize, y.rem_euclid(h) as usize));
                }
            }
            assert_eq!(Vec::from_iter(rules::neighbours(size, (x, y))), wanted);
            let by_way = |way| topology::neighbour(size, (x, y), way);
            assert!((0..8).all(|way| by_way(way).is_some() == (topology::open_ways(size, (x, y)) >> way & 1 == 1)));
            assert!(
                (0..8)
                    .all(|way| by_way(way).is_none_or(|near| topology::neighbour(size, near, 7 - way) == Some((x, y))))
            );
            let places = std::array::from_fn(|way| by_way(way).map_or(0, |near| topology::place(size, 2, near)));
            assert!(
                topology::is_classic(size)
                    || topology::places_around(size, 2, topology::place(size, 2, (x, y))) == places
            );
            assert!(wanted.iter().all(|&near| topology::distance(size, (x, y), near) <= 8));
        }
    }
}

/// The chance of a mine in each cell, from every layout of three mines.
fn listed_odds(seen: &Position) -> Vec<f64> {
    let (size, area) = (seen.size, rules::area(seen.size));
    let (mut counts, mut layouts) = (vec![0.0; area], 0.0);
    for three in (0..area).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c]))) {
        let board = rules::board(size, (0..area).map(|index| three.contains(&index)).collect());
        if (0..area).all(|at| seen.cells[at] == HIDDEN || !board.mines[at] && board.numbers[at] == seen.cells[at]) {
            three.iter().for_each(|&mine| counts[mine] += 1.0);
            layouts += 1.0;
        }
    }
    counts.iter().map(|count| count / layouts).collect()
}

#[test]
fn the_odds_are_those_of_listing_every_layout() {
    for (size, seed) in on_each_grid(sized(5, 6, 3)).into_iter().flat_map(|size| (0..3).map(move |seed| (size, seed))) {
        let board = deal::board(size, deal::Deal::Safe, (0, 0), seed);
        let shown = |at: usize| if at % 4 == seed as usize && !board.mines[at] { board.numbers[at] } else { HIDDEN };
        let seen = Position { size, cells: (0..30).map(shown).collect() };
        let found = odds::of(&seen, odds::WINDOW_BUDGET).unwrap().mine;
        assert!(found.iter().zip(listed_odds(&seen)).all(|(ours, listed)| (ours - listed).abs() < 1e-9), "{size:?}");
        assert_eq!(text::read_position(text::write_position(&seen).as_bytes()), Ok(seen));
    }
}

#[test]
fn a_no_guess_board_is_cleared_by_the_player_and_by_proofs_that_are_all_true() {
    for size in [sized(5, 6, 6), sized(10, 10, 24)].into_iter().flat_map(on_each_grid) {
        for seed in 0..8 {
            let played = player::play(size, |first| no_guess::board(size, first, seed).unwrap(), deal::Deal::NoGuess);
            assert!(played.won && played.guesses == 0, "{size:?} {seed}");
            let mut game = rules::game_on(&played.board);
            rules::play(&mut game, Act::Open, played.clicks[0]);
            while !rules::is_over(&game) {
                let seen = position::seen(&game);
                let found = proof::short(&seen, (0, 0));
                let is_true =
                    |it: &proof::Proof| it.cells.iter().all(|&cell| rules::is_mine(&played.board, cell) == it.mines);
                assert!(found.proofs.iter().all(is_true), "{size:?} {seed}");
                let short = found.proofs.iter().find(|it| !it.mines).map(|it| it.cells[0]);
                // The deal needs only one number, two, or the total.
                let by_total = || {
                    let left = size.mines - found.known.iter().filter(|&&known| known).count();
                    assert_eq!(left, 0, "{size:?} {seed}");
                    proof::safe_cells(&seen, &odds::of(&seen, odds::WINDOW_BUDGET).unwrap())[0]
                };
                rules::play(&mut game, Act::Open, short.unwrap_or_else(by_total));
            }
        }
    }
}

#[test]
fn only_other_boards_than_the_classic_take_format_2_and_all_come_back_whole() {
    for size in on_each_grid(sized(16, 16, 40)) {
        let (board, format) = (no_guess::board(size, (3, 3), 1).unwrap(), 2 - u32::from(topology::is_classic(size)));
        let written = share::write('m', &code::write(&board, (3, 3))).unwrap();
        assert!(written.starts_with(&format!("m{format}")));
        assert_eq!(code::read(&share::read(&format!("Try {written}")).unwrap().1), Ok((board.clone(), (3, 3))));
        assert_eq!(text::read_board(text::write_grid(&board).to_uppercase().as_bytes()).as_ref(), Ok(&board));
        let attempt = new_attempt(&Setup { board: Some(board), first: Some((3, 3)), ..Setup::default() }, 0);
        let slot = crate::storage::games::named("mines").ordinary;
        assert_eq!(crate::storage::store::format_of(slot, &save::text(&attempt, Default::default())), format);
        assert_eq!(save::restore(&save::store(&attempt)), Ok(attempt));
    }
}

#[test]
fn a_board_s_openings_islands_and_zini_are_counted() {
    let make = |rows| figures::make(&super::game_from(rows).board.unwrap());
    // Around a lone mine, a click, a flag and three chords do for eight clicks.
    assert_eq!(make(&["...", ".*.", "..."]), Make { openings: 0, islands: 1, zini: 5 });
    assert_eq!(make(&["..*.*..", "..*.*.."]), Make { openings: 2, islands: 1, zini: 4 });
}
