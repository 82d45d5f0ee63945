//! The whole program but its window, on a scratch folder.

mod monkey;
mod returning;
mod saves;
mod transfer;

use super::dialogs::Action;
use super::effects::show_records;
use super::*;
use crate::platform::storage;
use crate::ui::testing::{self, click, key, next};
use crate::ui::{Effect, Key, Pointer, Port, vec2};
use std::path::Path;

pub const GAMES: [&str; 3] = ["mines", "pacman", "sudoku"];

pub struct Player {
    pub app: App,
    pub screen: Screen,
}

pub fn launch(folder: &Path, request: Request) -> Player {
    let screen = testing::screen(1280.0, 800.0);
    let mut app = new_app(store::open(storage::open(folder.into())), None, Lang::English);
    let screen = Screen { lang: lang(&app), settings: app.settings, ..screen };
    enter(&mut app, &request, &Input { seed: 1, ..next(&mut { screen }, 0.0, []) });
    Player { app, screen }
}

pub fn go(player: &mut Player, request: Request) {
    enter(&mut player.app, &request, &next(&mut player.screen, 1.0 / 60.0, []));
}

/// Tabs to the control that a screen reader says these words of, and presses it.
pub fn press_spoken(player: &mut Player, words: &str) {
    for _ in 0..99 {
        play(player, [key(Key::Tab)]);
        speak(&mut player.app, player.screen);
        if player.app.voice.said.focus.contains(words) {
            return play(player, [key(Key::Enter)]);
        }
    }
    panic!("no control says {words}: {}", seen(player));
}

pub fn play(player: &mut Player, events: impl IntoIterator<Item = Event>) {
    update(&mut player.app, &next(&mut player.screen, 1.0 / 60.0, events));
}

pub fn wait(player: &mut Player, frames: u32) {
    for _ in 0..frames {
        play(player, []);
    }
}

/// Makes progress in whichever game is on screen, and pauses it.
pub fn play_a_little(player: &mut Player) {
    wait(player, 60);
    play(player, click(Pointer::Left, vec2(500.0, 400.0)));
    for _ in 0..9 {
        play(player, [Key::Left, Key::Char('5')].map(key));
    }
    wait(player, 60);
    play(player, [key(Key::Down)]);
    wait(player, 60);
    play(player, [Event::FocusLost]);
}

pub fn quit(mut player: Player) {
    save(&mut player.app);
    store::flush(&mut player.app.store);
}

pub fn stored(folder: &Path, name: &str) -> String {
    std::fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

/// All the text on the screen.
pub fn seen(player: &Player) -> String {
    let mut canvas = ui::new_canvas(player.screen);
    ui::repaint(&mut canvas, player.screen, |canvas| draw(&player.app, canvas));
    canvas.lettering.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_menu_offers_to_continue_each_game_that_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = launch(folder.path(), Request::Menu);
    for (played, game) in GAMES.into_iter().enumerate() {
        assert_eq!(seen(&player).matches("Continue").count(), played);
        go(&mut player, Request::Continue(game));
        play_a_little(&mut player);
        go(&mut player, Request::Menu);
    }
    assert_eq!(seen(&player).matches("Continue").count(), 3);
}

#[test]
fn a_dialog_reached_through_the_pause_dialog_closes_back_to_it() {
    for game in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut player = launch(folder.path(), Request::Continue(game));
        play_a_little(&mut player);
        let paused =
            [Key::F(1), Key::Escape, Key::F(2), Key::Escape, Key::Escape, Key::F(1), Key::Escape].map(|next| {
                play(&mut player, [key(next)]);
                wait(&mut player, 30);
                seen(&player).contains("Resume")
            });
        assert_eq!(paused, [false, true, false, true, false, false, false], "{game}");
    }
}

#[test]
fn a_game_from_the_command_line_asks_before_it_replaces_one_in_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = launch(folder.path(), Request::Continue("mines"));
    play_a_little(&mut player);
    quit(player);
    let before = stored(folder.path(), "mines");

    let other = Request::New(Setup::Minesweeper(crate::minesweeper::setup(Some((30, 20)), None, None).unwrap()));
    for (answer, replaced) in [(Key::Escape, false), (Key::Enter, true)] {
        let mut player = launch(folder.path(), other.clone());
        assert!(seen(&player).contains("This replaces your game in progress."));
        play(&mut player, [key(answer)]);
        assert!(seen(&player).contains(if replaced { "MINES LEFT 94" } else { "16 × 16" }), "{}", seen(&player));
        quit(player);
        assert_eq!(stored(folder.path(), "mines") != before, replaced);
    }
}
