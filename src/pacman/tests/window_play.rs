//! The game as the app drives it, through `update`, with no window.

use super::{Dir, Phase, Tile, actor, maze, planned_presses, random};
use crate::pacman::view::{Action, Dialog, interpolation, layout};
use crate::pacman::{self, Setup, State};
use crate::ui::testing::{self, key};
use crate::ui::{self, Effect, Event, Key, Look, Pointer, Screen, Vec2, vec2};
use crate::words::Lang;

/// A shade over a tick, so that rounding never leaves a frame without one.
pub const TICK: f32 = 1.0 / 60.0 + 1e-7;
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];
const FINGER: Pointer = Pointer::Finger(7);

pub struct Table {
    pub state: State,
    pub screen: Screen,
}

pub fn sit_down() -> Table {
    let screen = testing::screen(390.0, 844.0);
    Table { state: pacman::start(&Setup::default(), 1, screen), screen }
}

pub fn under_way() -> Table {
    let mut table = sit_down();
    frame(&mut table, 5.0, [key(Key::Enter)]);
    frame(&mut table, TICK, []);
    table
}

pub fn frame(table: &mut Table, seconds: f32, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    pacman::update(&mut table.state, &testing::next(&mut table.screen, seconds, events))
}

pub fn press(table: &mut Table, action: Action) -> Vec<Effect> {
    let click = testing::press(&layout(&table.state, table.screen), action);
    frame(table, TICK, click)
}

fn presses(table: &Table) -> Vec<Dir> {
    table.state.attempt.presses.iter().map(|press| press.dir).collect()
}

#[test]
fn a_whole_game_is_played_through_two_levels_to_its_end_and_begun_again() {
    let (mut table, generator) = (under_way(), random::stream(1, 0));
    let mut canvas = ui::new_canvas(table.screen);
    let (mut phases, mut last_save) = (Vec::new(), table.screen.now);
    while table.state.view.dialog.is_none() {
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
    assert!(testing::says(&layout(&table.state, table.screen), "Game over"));
    let stored = pacman::resume(&pacman::saved(&table.state).unwrap(), table.screen).unwrap();
    assert_eq!(stored.attempt, table.state.attempt);
    assert_eq!(pacman::summary(Some(&table.state), Lang::English).detail, "Reached level 3");

    press(&mut table, Action::Again);
    let seed = table.state.attempt.now.chance.seed;
    let mut first = Table { state: pacman::start(&Setup::default(), seed, table.screen), screen: table.screen };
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
    assert_eq!((table.state.attempt.now.ticks, table.state.view.dialog), (0, None));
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
    let back = pacman::resume(&pacman::saved(&table.state).unwrap(), table.screen).unwrap();
    assert_eq!((&back.attempt, back.view.dialog), (&table.state.attempt, Some(Dialog::Pause)));
    assert_eq!(maze::tile_of(back.attempt.now.pacman.at), Tile { x: 9, y: 23 });
    let card = pacman::summary(Some(&back), Lang::English);
    assert_eq!((&*card.headline, &*card.detail, card.in_progress), ("40 points", "Level 1 · 3 lives", true));
}

#[test]
fn a_new_game_over_one_in_progress_asks_first() {
    let mut table = under_way();
    frame(&mut table, TICK, [key(Key::Char('n'))]);
    assert!(testing::says(&layout(&table.state, table.screen), "replaces") && table.state.attempt.now.ticks > 0);
    let given_up = pacman::outcome(&table.state).filter(|outcome| !outcome.won).unwrap();
    assert_eq!(press(&mut table, Action::Start(Setup::default())), [Effect::Ended(given_up), Effect::Save]);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.now.phase), (0, Phase::Play));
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
