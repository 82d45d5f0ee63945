//! The whole program but its window, on a scratch folder.

mod carrying;
mod devices;
mod endings;
mod kinds;
mod learning;
mod long_jobs;
mod mazes;
mod monkey;
mod returning;
mod saves;
mod settings;
mod shell_rules;
mod transfer;
mod whole_games;

use super::effects::{answer, tell_scene};
use super::scene::{self, Scene};
use super::state::App;
use super::*;
use crate::platform::{News, Order, storage};
use crate::shell::{AppDialog, Command, Origin};
use crate::storage::{games, history, records};
use crate::ui::testing::{self, TODAY, click, ctrl, key, next};
use crate::ui::{Canvas, Event, Key, Pointer, Port, Stroke, vec2};
use crate::words::say;
use std::path::Path;

pub const GAMES: [&str; 3] = ["mines", "pacman", "sudoku"];

pub struct Player {
    pub app: App,
    pub screen: Screen,
    /// The folder, where it is this player's alone.
    folder: Option<tempfile::TempDir>,
}

pub fn launch(folder: &Path, request: Request) -> Player {
    let screen = testing::screen(1280.0, 800.0);
    let mut app = new_app(store::open(storage::open(folder.into())), None, Lang::English);
    let screen = Screen { lang: lang(&app), settings: app.settings, ..screen };
    enter(&mut app, &request, &Input { seed: 1, ..next(&mut { screen }, 0.0, []) });
    navigation::announce_address(&mut app, screen);
    Player { app, screen, folder: None }
}

pub fn launch_afresh(request: Request) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let player = launch(folder.path(), request);
    Player { folder: Some(folder), ..player }
}

pub fn command(player: &mut Player, command: Command) {
    tell_scene(&mut player.app, command, &next(&mut player.screen, 0.0, []));
}

/// Says yes to the question on screen, whose other answer has the focus.
pub fn accept(player: &mut Player) {
    play(player, [Key::Right, Key::Enter].map(key));
}

pub fn paste(player: &mut Player, text: impl AsRef<[u8]>) {
    play(player, [Event::Imported(text.as_ref().into())]);
}

/// What these events make the program hand out, once any question about help has been answered.
pub fn handed_out(player: &mut Player, event: Event) -> String {
    player.app.orders.clear();
    play(player, [event]);
    if seen(player).contains("Take help?") {
        accept(player);
    }
    let text = |order| match order {
        Order::Share(text) => Some(text),
        Order::Export(_, parcel) => String::from_utf8(parcel.bytes).ok(),
        _ => None,
    };
    player.app.orders.drain(..).find_map(text).expect("something is handed out")
}

pub fn link(player: &mut Player) -> String {
    handed_out(player, ctrl('s'))
}

pub fn exported(player: &mut Player) -> String {
    answer(&mut player.app, dialogs::Action::ExportEverything(Port::File), &next(&mut player.screen, 0.0, []));
    let Some(Order::Export(Port::File, parcel)) = player.app.orders.pop() else { panic!("no export") };
    String::from_utf8(parcel.bytes).unwrap()
}

pub fn inspect_dialog(name: &str, player: &Player, screen: Screen) {
    let (App { dialogs, scene, .. }, dialog) = (&player.app, scene::app_dialog(&player.app.scene).unwrap());
    let page = dialogs::layout(dialogs, dialog, scene::name(scene), screen);
    testing::inspect(name, &page, screen, ui::Accent::Mint, |canvas| dialogs::draw(dialogs, dialog, scene, canvas));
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
    player.screen.settings = player.app.settings;
    update(&mut player.app, &next(&mut player.screen, 1.0 / 60.0, events));
    player.screen.settings = player.app.settings;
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
    finish_saving(&mut player.app);
}

pub fn stored(folder: &Path, name: &str) -> String {
    std::fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

/// The middle of these words on the screen.
pub fn place_of(player: &Player, words: &str) -> ui::Vec2 {
    let mut canvas = ui::new_canvas(player.screen);
    ui::repaint(&mut canvas, player.screen, |canvas| draw(&player.app, canvas));
    canvas.lettering.iter().rfind(|(text, _)| text == words).unwrap_or_else(|| panic!("no {words}")).1.center()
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
    for (answer, replaced) in [(&[Key::Escape][..], false), (&[Key::Enter], false), (&[Key::Right, Key::Enter], true)] {
        let mut player = launch(folder.path(), other.clone());
        assert!(seen(&player).contains("This replaces your game in progress."));
        play(&mut player, answer.iter().copied().map(key));
        assert!(seen(&player).contains(if replaced { "MINES LEFT 94" } else { "Intermediate" }), "{}", seen(&player));
        quit(player);
        assert_eq!(
            stored(folder.path(), "mines").contains(before.split(',').find(|field| field.contains("board")).unwrap()),
            !replaced
        );
    }
}
