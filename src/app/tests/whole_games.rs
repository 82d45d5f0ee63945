//! Beginning and finishing any of the games, for the tests.

use super::*;
use crate::minesweeper;
use crate::storage::history::Entry;
use crate::ui::Vec2;

pub fn standing(player: &Player) -> crate::shell::Standing {
    scene::standing(&player.app.scene)
}

pub fn results(player: &mut Player, game: &str) -> Vec<Entry> {
    records::history(&mut player.app.store, games::named(game)).logs.into_iter().flat_map(|log| log.1).collect()
}

pub fn shows(player: &Player, words: &str) -> bool {
    seen(player).contains(words)
}

pub fn tap(player: &mut Player, at: Vec2) {
    play(player, click(Pointer::Finger(1), at));
}

/// Another run of the program on the same folder, at the address that this one shows.
pub fn reload(player: Player) -> Player {
    let Player { mut app, screen, folder } = player;
    update(&mut app, &next(&mut { screen }, 0.0, [Event::FocusLost]));
    let mut again = Player { screen, ..launch(folder.as_ref().unwrap().path(), Request::Menu) };
    hear(&mut again.app, News::Place(app.address.unwrap()), &mut next(&mut again.screen, 0.0, []));
    wait(&mut again, 1);
    Player { folder, ..again }
}

/// Opens a cell of the minefield that is a mine, or one that is not.
pub fn dig(player: &mut Player, mine: bool) {
    let Scene::Minesweeper(state) = &player.app.scene else { panic!("no minefield") };
    let aim = |wanted| minesweeper::bench_player::aim(state, Some(wanted), player.screen);
    // Safe cells that mines wall in are reached by the coach.
    match aim(mine) {
        Some((at, _)) => play(player, click(Pointer::Left, at)),
        None => play(player, [key(Key::Char('h'))]),
    }
    wait(player, 1);
}

/// Puts some work into the game on screen, and pauses it.
pub fn begin(player: &mut Player) {
    if scene::name(&player.app.scene) == "mines" {
        [false, false].into_iter().for_each(|mine| dig(player, mine));
        play(player, [Event::FocusLost]);
    } else {
        play_a_little(player);
    }
    assert!(scene::is_work(&player.app.scene) && !standing(player).helped);
}

/// Plays the game on screen to its end. Only a Sudoku is won, and by the digits of its solution.
pub fn finish(player: &mut Player) {
    if scene::depth(&player.app.scene) > 0 {
        play(player, [key(Key::Escape)]);
    }
    wait(player, 30);
    match scene::name(&player.app.scene) {
        "mines" => [false, true].into_iter().for_each(|mine| dig(player, mine)),
        "pacman" => play(player, [key(Key::Left)]),
        _ => solve(player),
    }
    for _ in 0..20_000 {
        if standing(player).over {
            return wait(player, 60);
        }
        wait(player, 1);
    }
    panic!("it never ends: {}", seen(player));
}

pub fn solve(player: &mut Player) {
    let puzzle = scene::export(&player.app.scene).unwrap().bytes;
    let givens = crate::sudoku::formats::text::parse_grid(str::from_utf8(&puzzle).unwrap().trim()).unwrap();
    let solution =
        crate::sudoku::engine::solver::solve(&givens, crate::sudoku::shape::of(Default::default()), 1).first.unwrap();
    speak(&mut player.app, player.screen);
    let number =
        |word: &str| player.app.voice.said.focus.split_once(word).unwrap().1[..1].parse::<usize>().unwrap() - 1;
    let cursor = 9 * number("row ") + number("column ");
    for cell in (cursor..81).chain(0..cursor) {
        let onwards = [Key::Right, Key::Down].into_iter().take(if cell % 9 == 8 { 2 } else { 1 });
        if !standing(player).over {
            play(player, [key(Key::Char((b'0' + solution[cell]).into()))]);
        }
        if !standing(player).over {
            play(player, onwards.map(key));
        }
    }
}

pub fn win_the_minefield(player: &mut Player) {
    player.app.settings.help_unasked = true;
    for _ in 0..2000 {
        if !standing(player).over {
            dig(player, false);
        }
    }
    wait(player, 60);
    assert!(shows(player, "You won!"));
}
