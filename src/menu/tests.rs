use super::*;
use crate::settings::Shade;
use crate::ui::testing::{self, click, faults, key, next, press};
use crate::ui::{Event, Key, Pointer};

fn menu() -> State {
    let summary = Summary {
        headline: "Intermediate".into(),
        detail: "21 mines left · 1:07".into(),
        in_progress: true,
        finished: false,
    };
    let card =
        |game| Card { game, accent: Accent::Mint, art: |_, _| {}, summaries: LANGUAGES.map(|_| summary.clone()) };
    start(["mines", "pacman", "sudoku"].map(card).into())
}

fn play(state: &mut State, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    update(state, &next(&mut testing::screen(1280.0, 800.0), 0.016, events))
}

#[test]
fn the_keyboard_alone_opens_each_game() {
    assert_eq!(play(&mut menu(), [Key::Enter].map(key)), [Effect::Open("mines")]);
    assert_eq!(play(&mut menu(), [Key::Right, Key::Enter].map(key)), [Effect::Open("pacman")]);
    assert_eq!(play(&mut menu(), [Key::Tab, Key::Tab, Key::Space].map(key)), [Effect::Open("sudoku")]);
}

#[test]
fn a_tap_on_a_cards_picture_opens_its_game() {
    assert_eq!(play(&mut menu(), click(Pointer::Finger(1), ui::vec2(640.0, 300.0))), [Effect::Open("pacman")]);
}

#[test]
fn the_settings_change_the_theme() {
    let (mut state, screen) = (menu(), testing::screen(1280.0, 800.0));
    let light = Settings { shade: Shade::Light, ..screen.settings };
    let open = press(&layout(&state, screen), Action::ShowSettings(true));
    play(&mut state, open);
    let choose = press(&layout(&state, screen), Action::Choose(light));
    assert_eq!(play(&mut state, choose), [Effect::Settings(light)]);
}

#[test]
fn the_menu_suits_every_screen() {
    for screen in testing::screens() {
        for settings_open in [false, true] {
            assert_eq!(faults(&layout(&State { settings_open, ..menu() }, screen), screen), [""; 0]);
        }
    }
}
