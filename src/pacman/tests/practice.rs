//! Practice, the look back at a death, replays and the top ten, through `update`.

use super::screens::inspect;
use super::window_play::{TICK, Table, frame, press, sit_down, under_way};
use crate::pacman::attempt::{self};
use crate::pacman::coach::sentences::name_of;
use crate::pacman::engine::autopilot::{self, Pilot};
use crate::pacman::engine::seek;
use crate::pacman::formats::records::{self, Records};
use crate::pacman::formats::save;
use crate::pacman::rules::Phase;
use crate::pacman::view::{Action, Dialog, layout, review, shown};
use crate::pacman::{self, Setup};
use crate::ui::testing::{self, key};
use crate::ui::{Effect, Event, Key, Pointer, vec2};

fn letter(table: &mut Table, letter: char) {
    frame(table, 0.0, [key(Key::Char(letter))]);
}

pub fn run_for(table: &mut Table, frames: u32) {
    for _ in 0..frames {
        frame(table, TICK, []);
    }
}

pub fn run_until(table: &mut Table, phase: Phase) -> Vec<Effect> {
    for _ in 0..20_000 {
        let effects = frame(table, TICK, []);
        if table.state.attempt.now.phase == phase {
            return effects;
        }
    }
    panic!("{phase:?} never came");
}

pub fn practising(level: u32, speed: u32) -> Table {
    let mut table = sit_down();
    letter(&mut table, 'n');
    let setup = Setup { level: Some(level), practice: Some(speed), ..Setup::default() };
    table.state.view.dialog = Some(Dialog::NewGame(setup));
    press(&mut table, Action::Start(setup));
    frame(&mut table, 0.0, [key(Key::Left)]);
    table
}

#[test]
fn practice_starts_at_any_level_and_runs_slower() {
    for (speed, ticks) in [(100, 120), (75, 90), (50, 60)] {
        let mut table = practising(13, speed);
        run_for(&mut table, 120);
        assert_eq!(
            (table.state.attempt.now.level, table.state.attempt.now.ticks, table.state.attempt.helped),
            (13, ticks, true)
        );
    }
}

#[test]
fn holding_r_rewinds_to_a_moment_that_really_was() {
    let mut table = practising(1, 100);
    let mut past = vec![table.state.attempt.now];
    for tick in 0..200 {
        frame(&mut table, TICK, (tick == 150).then(|| key(Key::Right)));
        past.push(table.state.attempt.now);
    }
    letter(&mut table, 'r');
    run_for(&mut table, 40);
    assert!(frame(&mut table, 0.0, [Event::KeyUp(Key::Char('r'))]).contains(&Effect::Save));
    assert_eq!(table.state.attempt.now, past[120]);
    assert!(table.state.attempt.presses.iter().all(|press| press.tick < 120));
    assert_eq!(save::restore(&pacman::saved(&table.state).unwrap()), Ok(table.state.attempt.clone()));
}

#[test]
fn a_step_moves_one_tick_either_way_and_time_then_stands_still() {
    let mut table = practising(1, 100);
    run_for(&mut table, 30);
    let ticks = ['.', '.', ','].map(|step| {
        letter(&mut table, step);
        run_for(&mut table, 10);
        table.state.attempt.now.ticks
    });
    assert_eq!(ticks, [31, 32, 31]);
}

#[test]
fn an_arcade_game_cannot_be_rewound_by_a_slip() {
    let mut table = under_way();
    ['r', ','].into_iter().for_each(|slip| letter(&mut table, slip));
    run_for(&mut table, 9);
    assert_eq!((table.state.attempt.now.ticks, table.state.attempt.helped), (10, false));
}

#[test]
fn the_offer_to_see_a_death_again_costs_no_time() {
    let mut table = under_way();
    run_until(&mut table, Phase::Dying);
    run_for(&mut table, 60);
    assert!(testing::says(&layout(&table.state, table.screen), "Why did I die?"));
    run_for(&mut table, 150);
    assert_eq!(table.state.attempt.now.phase, Phase::Play);
    assert!(!testing::says(&layout(&table.state, table.screen), "Why did I die?"));
}

#[test]
fn a_death_is_shown_slowly_and_the_game_carries_on_untouched() {
    let mut table = under_way();
    run_until(&mut table, Phase::Dying);
    let caught = table.state.attempt.clone();
    letter(&mut table, 'y');
    assert_eq!(shown(&table.state).ticks, caught.now.ticks - 300);
    run_for(&mut table, 300);
    assert_eq!(shown(&table.state).ticks, caught.now.ticks - 150);
    run_for(&mut table, 400);
    assert_eq!(*shown(&table.state), caught.now);
    frame(&mut table, 0.0, [key(Key::Enter)]);
    assert_eq!((&table.state.attempt, table.state.view.dialog, table.state.view.coach.on), (&caught, None, false));
}

#[test]
fn retrying_gives_the_life_back_and_is_help() {
    let mut table = under_way();
    run_until(&mut table, Phase::Dying);
    let caught = table.state.attempt.now.ticks;
    run_until(&mut table, Phase::Ready);
    letter(&mut table, 'y');
    run_for(&mut table, 700);
    press(&mut table, Action::Retry);
    let game = &table.state.attempt;
    assert_eq!((game.now.ticks, game.now.lives, game.helped), (caught - 300, 3, true));
}

#[test]
fn a_late_frame_never_kills() {
    let mut steady = under_way();
    run_until(&mut steady, Phase::Dying);
    let fatal = steady.state.attempt.now.ticks;
    for early in 3..=6 {
        let mut table = under_way();
        run_for(&mut table, fatal - early - 1);
        frame(&mut table, 1.0, []);
        assert_eq!((table.state.attempt.now.phase, table.state.attempt.now.ticks), (Phase::Play, fatal - 1));
    }
}

#[test]
fn a_key_skips_an_intermission_by_playing_its_ticks() {
    let mut table = under_way();
    (table.state.attempt.now.phase, table.state.attempt.now.level) = (Phase::Intermission, 2);
    let ticks = table.state.attempt.now.ticks - table.state.attempt.now.phase_age;
    letter(&mut table, 'x');
    let game = table.state.attempt.now;
    assert_eq!((game.phase, game.level, game.ticks), (Phase::Ready, 3, ticks + 300));
}

#[test]
fn only_a_game_without_help_enters_the_top_ten_and_either_can_be_watched() {
    for coached in [false, true] {
        let mut table = under_way();
        if coached {
            letter(&mut table, 'h');
            run_for(&mut table, 1);
            letter(&mut table, 'h');
        }
        assert!(run_until(&mut table, Phase::GameOver).contains(&Effect::Record));
        assert_eq!(table.state.records.top.len(), usize::from(!coached));
        let end = table.state.attempt.now;
        press(&mut table, Action::Scores);
        press(&mut table, Action::Watch((!coached).then_some(0)));
        frame(&mut table, 0.0, [Key::Right, Key::Up, Key::Up].map(key));
        assert_eq!(shown(&table.state).ticks / 10, 30);
        run_for(&mut table, end.ticks / 4);
        assert_eq!(*shown(&table.state), end);
    }
}

#[test]
fn records_merge_the_same_in_any_order_and_keep_the_best_ten() {
    let finished = |score: u32| {
        let (mut records, mut attempt) = (Records::default(), attempt::start(1, score.into()));
        attempt.now.score = score;
        records::add(&mut records, &attempt, (score % 7).into());
        records
    };
    let merged = |scores: &mut dyn Iterator<Item = u32>| {
        let mut all = Records::default();
        scores.for_each(|score| records::merge(&mut all, finished(score)));
        all
    };
    let all = merged(&mut (1..=15));
    assert_eq!(all, merged(&mut (1..=15).rev().chain(3..12)));
    assert!(all.top.iter().map(|entry| entry.game.score).eq((6..=15).rev()));
}

#[test]
fn a_seek_finds_the_same_moment_as_playing_there() {
    let (mut table, mut past) = (under_way(), Vec::new());
    for tick in 0..2500 {
        frame(
            &mut table,
            TICK,
            (tick % 37 == 0).then(|| key([Key::Up, Key::Left, Key::Down, Key::Right][tick / 37 % 4])),
        );
        past.push(table.state.attempt.now);
    }
    let mut keyframes = seek::Keyframes::default();
    for moment in past.iter().rev().step_by(97) {
        assert_eq!(seek::moment(&mut keyframes, &table.state.attempt, moment.ticks), *moment);
    }
}

#[test]
fn practice_shows_and_scores_suit_every_screen() {
    let mut table = under_way();
    run_until(&mut table, Phase::GameOver);
    inspect("over", &table.state);
    for (name, action) in [
        ("why", Action::Why),
        ("why-bare", Action::ToggleCoach),
        ("over", Action::EndReview),
        ("scores", Action::Scores),
        ("replay", Action::Watch(None)),
        ("replay-coach", Action::ToggleCoach),
    ] {
        press(&mut table, action);
        inspect(name, &table.state);
    }
    let mut table = practising(255, 50);
    inspect("practice", &table.state);
    letter(&mut table, 'h');
    inspect("practice-coach", &table.state);
    table.state.view.dialog = Some(Dialog::NewGame(pacman::setup_of(&table.state)));
    inspect("new-practice", &table.state);
}

#[test]
fn a_game_left_alone_shows_a_demo_which_an_arrow_ends_with_nothing_recorded() {
    let mut table = sit_down();
    for _ in 0..13 {
        frame(&mut table, 1.0, []);
    }
    assert!((0..300).all(|_| frame(&mut table, TICK, []).is_empty()));
    assert!(shown(&table.state).score > 100);
    frame(&mut table, 0.0, [key(Key::Right)]);
    run_for(&mut table, 1);
    assert_eq!((shown(&table.state).ticks, shown(&table.state).score, table.state.attempt.helped), (1, 0, false));
}

#[test]
fn a_replay_picked_from_the_scores_goes_back_to_them() {
    let mut table = under_way();
    run_until(&mut table, Phase::GameOver);
    press(&mut table, Action::Scores);
    press(&mut table, Action::Watch(Some(0)));
    let dialogs = [(); 2].map(|()| {
        frame(&mut table, 0.0, [key(Key::Escape)]);
        table.state.view.dialog
    });
    assert_eq!(dialogs, [Some(Dialog::Scores), Some(Dialog::GameOver)]);
}

#[test]
fn on_the_smallest_card_the_look_at_a_death_speaks_of_the_ghost_that_did_it() {
    let mut table = Table { screen: testing::screen(320.0, 480.0), ..under_way() };
    frame(&mut table, TICK, [key(Key::Right)]);
    run_until(&mut table, Phase::Dying);
    let culprit = name_of(table.state.attempt.now.round.caught_by.unwrap());
    table.state.view.coach.turn = table.state.attempt.now.round.caught_by.unwrap() as u8 + 1;
    letter(&mut table, 'y');
    assert!(shown(&table.state).round.caught_by.is_none());
    assert!(testing::says(&layout(&table.state, table.screen), culprit));
}

#[test]
fn in_a_replay_a_tap_or_a_key_skips_an_intermission_and_the_left_arrow_still_goes_back() {
    let (mut attempt, mut pilot) = (attempt::start(2, 3), Pilot::default());
    let mut last = 0;
    while attempt.now.level == 2 {
        let press = autopilot::steer(&mut pilot, &attempt.now);
        last = attempt.now.ticks;
        attempt::advance(&mut attempt, press);
    }
    let finger = Pointer::Finger(1);
    let tap = vec![Event::Down(finger, vec2(195.0, 400.0)), Event::Up(finger, vec2(195.0, 400.0))];
    for (events, ticks) in [(tap, last + 1), (vec![key(Key::Char('x'))], last + 1), (vec![key(Key::Left)], last - 400)]
    {
        let mut table = sit_down();
        review::begin(&mut table.state, review::replay(attempt.clone()));
        review::seek(&mut table.state, last - 100);
        assert_eq!(shown(&table.state).phase, Phase::Intermission);
        frame(&mut table, 0.0, events);
        assert_eq!(shown(&table.state).ticks, ticks);
    }
}
