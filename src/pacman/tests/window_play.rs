//! The game as the app drives it, through the shell, with no window.

use super::table::*;
use super::{Dir, Phase, Tile, actor, maze, planned_presses, random};
use crate::pacman::view::{interpolation, layout};
use crate::pacman::{self, Setup};
use crate::shell::{self, Command, Effect};
use crate::ui::testing::key;
use crate::ui::{self, Event, Key, Look, Pointer, Vec2, vec2};
use crate::words::Lang;
use nanoserde::DeJson;

const FINGER: Pointer = Pointer::Finger(7);

fn presses(table: &Table) -> Vec<Dir> {
    table.state.attempt.presses.iter().map(|press| press.dir).collect()
}

#[test]
fn a_whole_game_is_played_through_two_levels_to_its_end_and_begun_again() {
    let (mut table, generator) = (under_way(), random::stream(1, 0));
    let mut canvas = ui::new_canvas(table.screen);
    let (mut phases, mut last_save) = (Vec::new(), table.screen.now);
    while table.outcomes.is_empty() {
        let game = table.state.attempt.now;
        assert!(game.ticks < 40_000);
        for wish in if game.level < 3 { planned_presses(&game, &generator) } else { vec![None] } {
            if frame(&mut table, TICK, wish.map(|dir| key(ARROWS[dir as usize]))).contains(&Effect::Save) {
                last_save = table.screen.now;
            }
            assert!(table.screen.now - last_save < 2.0);
            if !phases.contains(&table.state.attempt.now.phase) {
                phases.push(table.state.attempt.now.phase);
            }
            if table.state.attempt.now.ticks.is_multiple_of(50) {
                ui::repaint(&mut canvas, table.screen, |canvas| pacman::draw(&table.state, canvas));
            }
        }
    }
    assert_eq!((phases.len(), table.state.attempt.now.level, table.state.attempt.now.lives), (7, 3, 0), "{phases:?}");
    assert!(shows_result(&table));
    let stored = pacman::resume(&pacman::saved(&table.state).unwrap()).unwrap();
    assert_eq!(stored.attempt, table.state.attempt);
    let recorded = pacman::Saved::deserialize_json(&table.outcomes[0].saved).unwrap();
    assert_eq!(pacman::detail(&recorded, Lang::English).as_deref(), Some("Level 3"));

    frame(&mut table, 1.0, []);
    command(&mut table, Command::Start);
    let seed = table.state.attempt.now.chance.seed;
    let mut first = table_with(pacman::start(&Setup::default(), seed, table.screen));
    for tick in 0..600 {
        for table in [&mut table, &mut first] {
            frame(table, TICK, (tick % 25 == 0).then(|| key(ARROWS[tick / 25 % 4])));
        }
        assert_eq!(table.state.attempt, first.state.attempt);
    }
}

#[test]
fn a_new_game_waits_for_the_player_and_stores_nothing() {
    let mut table = sit_down();
    assert_eq!(frame(&mut table, 30.0, [key(Key::Char('x')), Event::FocusLost]), []);
    assert_eq!((table.state.attempt.now.ticks, dialog(&table)), (0, None));
    frame(&mut table, 30.0, [key(Key::Char('d'))]);
    assert_eq!(frame(&mut table, TICK, []), [Effect::Save]);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.now.pacman.dir), (1, Dir::Right));
}

#[test]
fn the_speed_is_the_same_at_any_frame_rate() {
    for rate in [12, 30, 60, 144, 240] {
        let mut table = under_way();
        for _ in 0..3 * rate {
            frame(&mut table, 1.0 / rate as f32, []);
        }
        assert_eq!(table.state.attempt.now.ticks, 1 + 180, "{rate} frames a second");
    }
}

#[test]
fn on_a_fast_screen_he_glides_on_every_frame_and_through_the_tunnel() {
    let mut table = under_way();
    table.state.attempt.now.pacman = actor((2, 14), Dir::Left);
    table.state.view.interpolation = interpolation::start(&table.state.attempt.now);
    let places = [(); 100].map(|()| {
        frame(&mut table, 1.0 / 144.0, []);
        interpolation::place(&table.state.view.interpolation, interpolation::PACMAN).x
    });
    assert!(places[20..].windows(2).all(|pair| (0.38..0.45).contains(&(pair[0] - pair[1]).rem_euclid(224.0))));
    assert!(places[99] > 200.0);
}

#[test]
fn the_mouth_opens_and_closes_and_stays_open_at_rest() {
    let mut table = under_way();
    let mouths = [(); 100].map(|()| {
        frame(&mut table, TICK, []);
        interpolation::mouth(&table.state.view.interpolation)
    });
    assert!(mouths[..15].iter().any(|&open| open < 0.05) && mouths[..15].iter().any(|&open| open > 0.95));
    assert!(mouths[80..].iter().all(|&open| open == mouths[80] && open > 0.5));
}

#[test]
fn a_late_frame_is_not_made_up() {
    let mut table = under_way();
    frame(&mut table, 10.0, []);
    frame(&mut table, TICK, []);
    assert_eq!(table.state.attempt.now.ticks, 2 + interpolation::MOST_TICKS);
}

#[test]
fn no_tick_passes_in_a_pause_and_none_is_made_up_afterwards() {
    for cause in [key(Key::Char('p')), key(Key::Escape), key(Key::F(1)), key(Key::Char('n')), Event::FocusLost] {
        let mut table = under_way();
        table.state.attempt.now.round.fright = 100;
        assert_eq!(frame(&mut table, TICK, [cause]), [Effect::Save]);
        frame(&mut table, 60.0, [key(Key::Down)]);
        frame(&mut table, 60.0, []);
        assert_eq!(pacman::wake(&table.state, table.screen), ui::NEVER);
        frame(&mut table, 60.0, [key(Key::Escape)]);
        frame(&mut table, 1.0, []);
        assert_eq!((table.state.attempt.now.round.fright, presses(&table)), (100, vec![]));
        frame(&mut table, TICK, []);
        assert_eq!(table.state.attempt.now.round.fright, 99);
    }
}

#[test]
fn two_taps_between_ticks_both_count_and_other_keys_do_not() {
    let mut table = under_way();
    frame(&mut table, 0.001, [key(Key::Right), Event::KeyUp(Key::Right), key(Key::Char('q')), key(Key::Char('w'))]);
    frame(&mut table, 2.0 * TICK, []);
    assert_eq!((table.state.attempt.now.pacman.dir, table.state.attempt.now.round.buffer), (Dir::Right, Some(Dir::Up)));
}

#[test]
fn a_finger_or_the_mouse_steers_again_and_again_without_lifting() {
    for pointer in [FINGER, Pointer::Left] {
        let mut table = under_way();
        let path = [(205.0, 203.0), (230.0, 204.0), (232.0, 170.0), (262.0, 200.0), (261.0, 230.0)];
        frame(&mut table, TICK, [Event::Down(pointer, vec2(200.0, 200.0))]);
        for (x, y) in path {
            frame(&mut table, TICK, [Event::Move(pointer, vec2(x, y))]);
        }
        frame(&mut table, TICK, [Event::Up(pointer, vec2(261.0, 230.0)), Event::Move(pointer, Vec2::ZERO)]);
        assert_eq!(presses(&table), [Dir::Right, Dir::Up, Dir::Down]);
    }
}

#[test]
fn the_pad_acts_as_it_is_touched_and_a_thumb_can_slide_over_it() {
    let mut table = under_way();
    let widgets = layout(&table.state, table.screen).base.widgets;
    let pad = |dir: Dir| widgets.iter().find(|widget| widget.look == Look::Own(dir as u32)).unwrap().rect.center();
    frame(&mut table, TICK, [Event::Down(FINGER, pad(Dir::Right))]);
    assert_eq!(presses(&table), [Dir::Right]);
    frame(&mut table, TICK, [Event::Move(FINGER, pad(Dir::Up))]);
    assert_eq!(presses(&table), [Dir::Right, Dir::Up]);
}

#[test]
fn a_stored_game_comes_back_paused_where_it_was() {
    let mut table = under_way();
    for _ in 0..10 {
        frame(&mut table, 6.0 * TICK, []);
    }
    let back = pacman::resume(&pacman::saved(&table.state).unwrap()).unwrap();
    assert_eq!((&back.attempt, shell::top(&back.shell)), (&table.state.attempt, Some(shell::Dialog::Pause)));
    assert_eq!(maze::tile_of(back.attempt.now.pacman.at), Tile { x: 9, y: 23 });
    let card = pacman::summary(Some(&back), Lang::English);
    assert_eq!(
        (&*card.headline, &*card.detail, (pacman::VERBS.standing)(&back).begun),
        ("Arcade · Level 1", "40 points · 3 lives", true)
    );
}

#[test]
fn a_new_game_over_one_in_progress_is_left_to_the_app_which_can_count_it_as_given_up() {
    let mut table = under_way();
    letter(&mut table, 'n');
    assert!(shell::is_work(&table.state.shell.tag, (pacman::VERBS.standing)(&table.state)));
    assert!(pacman::outcome(&table.state).is_some_and(|outcome| !outcome.won));
    assert_eq!(command(&mut table, Command::Start), [Effect::App(Command::Start)]);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.now.phase), (0, Phase::Play));
}

#[test]
fn a_press_steers_in_its_own_frame_even_during_the_wait_after_a_pause() {
    let mut table = under_way();
    frame(&mut table, TICK, [key(Key::Right)]);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.now.pacman.dir), (2, Dir::Right));
    frame(&mut table, TICK, [Key::Char('p'); 2].map(key));
    frame(&mut table, TICK, [key(Key::Left)]);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.now.pacman.dir), (3, Dir::Left));
}

#[test]
fn just_after_the_end_a_slip_presses_nothing_on_the_result() {
    let mut table = under_way();
    run_until(&mut table, Phase::GameOver);
    assert_eq!(frame(&mut table, TICK, [key(Key::Enter)]), []);
    assert_eq!((command(&mut table, Command::Start), shows_result(&table)), (vec![], true));
    frame(&mut table, 0.8, []);
    assert_eq!(command(&mut table, Command::Start), [Effect::App(Command::Start)]);
}

#[test]
fn there_is_no_level_zero() {
    assert!(pacman::setup(Some(0)).unwrap_err().contains("level 0"));
}

#[test]
fn points_show_where_they_were_earned_and_then_go() {
    let mut table = under_way();
    let game = &mut table.state.attempt.now;
    (game.pacman, game.round.fruit, game.score) = (actor((13, 17), Dir::Left), 100, 9_900);
    super::put(game, super::Name::Inky, super::State::Frightened, (13, 17), Dir::Left);
    let mut canvas = ui::new_canvas(table.screen);
    let mut shown_after = |frames| {
        for _ in 0..frames {
            frame(&mut table, TICK, []);
        }
        ui::repaint(&mut canvas, table.screen, |canvas| pacman::draw(&table.state, canvas));
        ["100", "200", "Extra life!"].map(|words| canvas.lettering.iter().any(|(text, _)| text == words))
    };
    assert_eq!([shown_after(1), shown_after(interpolation::POPUP_TICKS)], [[true; 3], [false; 3]]);
}
