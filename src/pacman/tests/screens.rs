//! Every page at every size, in every language.

use super::Phase;
use crate::pacman::view::{Action, Dialog, layout};
use crate::pacman::{self, Setup, State};
use crate::shell::Dialog::{Help, Own, Question};
use crate::shell::{self};
use crate::ui::{self, Look, Screen, testing};

pub fn inspect_on(name: &str, state: &State, screen: Screen) {
    let page = layout(state, screen);
    testing::inspect(&format!("pacman-{name}"), &page, screen, pacman::ACCENT, |canvas| pacman::draw(state, canvas));
}

pub fn inspect(name: &str, state: &State) {
    testing::screens().into_iter().for_each(|screen| inspect_on(name, state, screen));
}

#[test]
fn the_game_and_its_dialogs_suit_every_screen() {
    let mut state = pacman::start(&Setup::default(), 0, testing::screen(390.0, 844.0));
    let game = &mut state.attempt.now;
    (game.ticks, game.score, game.level) = (250_000, 1_234_560, 128);
    (state.attempt.deaths, state.view.hold) = (vec![1], 0.0);
    for (name, dialog) in [
        ("game", None),
        ("pause", Some(shell::Dialog::Pause)),
        ("help", Some(Help)),
        ("new", Some(Own(Dialog::New(pacman::view::ARCADE)))),
        ("ask-coach", Some(Question(Action::ToggleCoach))),
        ("ask-practise", Some(Question(Action::Practise))),
        ("ask-again", Some(Question(Action::Shell(shell::Command::Replay)))),
    ] {
        dialog.into_iter().for_each(|dialog| shell::push(&mut state.shell, dialog));
        inspect(name, &state);
        shell::close_all(&mut state.shell);
    }
    shell::mark_help(&pacman::VERBS, &mut state, shell::Help::Undo, &mut Vec::new());
    inspect("helped", &state);
    shell::push(&mut state.shell, shell::Dialog::Pause);
    inspect("pause-helped", &state);
    state.attempt.now.phase = Phase::GameOver;
    inspect("pause-over", &state);
    shell::close_all(&mut state.shell);
    inspect("over-long", &state);
}

#[test]
fn blue_ghosts_and_the_calm_end_of_a_fright_suit_every_screen() {
    let mut state = pacman::start(&Setup::default(), 0, testing::screen(390.0, 844.0));
    state.attempt.now.ghosts.iter_mut().for_each(|ghost| ghost.blue = true);
    for (name, left) in [("fright", 300), ("fright-calm", 80)] {
        state.attempt.now.round.fright = left;
        for mut screen in testing::screens() {
            screen.settings.calm = Some(true);
            inspect_on(name, &state, screen);
        }
    }
}

#[test]
fn a_touch_screen_has_a_pad_for_a_thumb_and_a_desktop_has_none() {
    for screen in testing::screens() {
        let page = layout(&pacman::start(&Setup::default(), 0, screen), screen);
        let keys: Vec<_> = page.base.widgets.iter().filter(|widget| matches!(widget.look, Look::Own(0..4))).collect();
        // A narrow window is taken for a phone, and a short one for a phone on its side.
        let is_phone = screen.touch || screen.w < 600.0 || ui::shape(screen) == ui::Shape::Short;
        assert_eq!(keys.len(), if is_phone { 4 } else { 0 }, "{screen:?}");
        assert!(keys.iter().all(|key| key.rect.size().min_element() >= ui::TOUCH && key.rect.bottom() <= screen.h));
    }
}

#[test]
fn every_phase_says_what_it_is_within_the_screen() {
    let tiny = [testing::screen(1.0, 1.0), testing::screen(160.0, 160.0)];
    for screen in testing::screens().into_iter().chain(tiny) {
        let mut canvas = ui::new_canvas(screen);
        let mut state = pacman::start(&Setup::default(), 0, screen);
        for (phase, key) in [(Phase::Play, "ready"), (Phase::LevelClear, "clear"), (Phase::GameOver, "over")] {
            state.attempt.now.phase = phase;
            ui::repaint(&mut canvas, screen, |canvas| pacman::draw(&state, canvas));
            let words = crate::words::say(screen.lang, &format!("pacman.{key}"));
            let places = Vec::from_iter(canvas.lettering.iter().filter(|(text, _)| *text == words).map(|it| it.1));
            assert!(screen.w < 320.0 || matches!(places[..], [rect] if rect.x > 0.0 && rect.right() < screen.w));
        }
    }
}
