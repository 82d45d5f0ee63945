//! Every page at every size, in every language.

use super::Phase;
use crate::pacman::view::{Dialog, layout};
use crate::pacman::{self, Setup};
use crate::ui::{self, Look, testing};

#[test]
fn nothing_spills_overlaps_or_is_too_small_to_press() {
    let mut faults = Vec::new();
    for screen in testing::screens() {
        let mut state = pacman::start(&Setup::default(), 0, screen);
        let game = &mut state.game.now;
        (game.ticks, game.score, game.level) = (250_000, 1_234_560, 128);
        for dialog in [
            None,
            Some(Dialog::Pause),
            Some(Dialog::Help),
            Some(Dialog::NewGame(Setup::default())),
            Some(Dialog::GameOver),
        ] {
            state.view.dialog = dialog;
            faults.extend(testing::faults(&layout(&state, screen), screen));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_touch_screen_has_a_pad_for_a_thumb_and_a_desktop_has_none() {
    for screen in testing::screens() {
        let page = layout(&pacman::start(&Setup::default(), 0, screen), screen);
        let keys: Vec<_> = page.base.widgets.iter().filter(|widget| matches!(widget.look, Look::Own(0..4))).collect();
        assert_eq!(keys.len(), if screen.touch { 4 } else { 0 });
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
            state.game.now.phase = phase;
            ui::repaint(&mut canvas, screen, |canvas| pacman::draw(&state, canvas));
            let words = crate::words::say(screen.lang, &format!("pacman.{key}"));
            let (_, rect) = canvas.lettering.iter().find(|(text, _)| *text == words).unwrap();
            assert!(screen.w < 320.0 || (rect.x > 0.0 && rect.right() < screen.w));
        }
    }
}
