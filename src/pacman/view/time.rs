//! Time passing: the ticks that a frame owes, forwards or back.

use super::{Dialog, film, open, show, sounds, tutor};
use crate::pacman::rules::{self, Phase};
use crate::pacman::save::{self, FULL_SPEED};
use crate::pacman::{State, is_over, outcome, records, reel};
use crate::sound::Sound;
use crate::ui::{self, Effect, Input};

/// Short enough that saves are under two seconds apart, even when a slow frame brings several ticks at once.
const TICKS_BETWEEN_SAVES: u32 = 110;
/// A 30 Hz screen plays two ticks a frame. Any more are catching up.
const USUAL_TICKS: u32 = 2;
/// In percent of the full speed.
const REWIND_SPEED: u32 = 200;
/// Seconds for the player to find Pac-Man again after a dialog or a rewind. Steering ends them early.
pub const BREATH: f32 = 1.0;

/// Whether the game itself is going on.
pub fn running(state: &State) -> bool {
    let view = &state.view;
    let ended = is_over(state) || tutor::is_done(state);
    view.dialog.is_none() && view.show.is_none() && view.hold.is_finite() && !view.frozen && !ended
}

/// Whether anything moves: the game, a rewind or a show.
pub fn moving(state: &State) -> bool {
    let view = &state.view;
    running(state) || view.dialog.is_none() && (view.rewinding || view.show.as_ref().is_some_and(|show| show.playing))
}

pub fn pass(state: &mut State, seconds: f32, input: &Input, effects: &mut Vec<Effect>) {
    if !moving(state) {
        return;
    }
    let view = &mut state.view;
    if let Some(show) = &mut view.show {
        let heard = sounds::audible(show);
        for _ in 0..film::ticks_due(&mut view.film, seconds, show.speed) {
            let Some(events) = show::tick(show) else { break };
            film::record(&mut view.film, &show.run.now, events);
            effects.extend(sounds::of_tick(&show.run.now, events).filter(|_| heard));
        }
        if !show.playing && show.kind == show::Kind::Demo {
            show::end(state);
        } else if !show.playing {
            view.film = film::start(&show.run.now);
        }
    } else if view.rewinding {
        let ticks = film::ticks_due(&mut view.film, seconds, REWIND_SPEED);
        go_back(state, state.game.now.ticks.saturating_sub(ticks));
    } else if view.hold > 0.0 {
        view.hold -= seconds;
    } else {
        for nth in 0..film::ticks_due(&mut view.film, seconds, state.game.speed) {
            // What a late frame owes is dropped before it can kill: the player must see the ghost coming.
            if !running(state) || nth >= USUAL_TICKS && is_fatal(state) {
                break;
            }
            tick(state, input, effects);
        }
    }
}

fn is_fatal(state: &State) -> bool {
    let mut future = state.game.now;
    rules::tick(&mut future, state.view.steering.presses.front().copied()).began == Some(Phase::Dying)
}

/// Plays one tick, with the oldest press still waiting.
pub fn tick(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    if is_over(state) {
        return;
    }
    if state.view.lesson.is_some() {
        return tutor::tick(state, input.screen, effects);
    }
    let (run, view) = (&mut state.game, &mut state.view);
    run.helped |= view.coach.on;
    let events = save::advance(run, view.steering.presses.pop_front());
    film::record(&mut view.film, &run.now, events);
    effects.extend(sounds::of_tick(&run.now, events));
    let caught = events.began == Some(Phase::Dying);
    if caught || run.now.ticks % (TICKS_BETWEEN_SAVES * run.speed / FULL_SPEED) == 1 {
        effects.push(Effect::Save);
    }
    if is_over(state) {
        finish(state, input, effects);
    }
}

fn finish(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let won = state.game.now.phase != Phase::GameOver;
    if won {
        state.view.won_at = input.screen.now;
        effects.push(Effect::Sound(Sound::Win));
    } else if !state.game.challenge {
        records::add(&mut state.records, &state.game, input.date);
        effects.push(Effect::Record);
    }
    // A game that was taken back from its end has been counted. Only a challenge won at last is news.
    effects.extend(outcome(state).filter(|_| won || !state.game.revived).map(Effect::Ended));
    effects.extend(open(state, Dialog::GameOver));
}

pub fn clock(ticks: u32) -> String {
    crate::words::clock(u64::from(ticks) * 1000 / u64::from(rules::TICKS_PER_SECOND))
}

pub fn skip_intermission(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    while state.game.now.phase == Phase::Intermission {
        tick(state, input, effects);
    }
    effects.push(Effect::Save);
}

/// Takes the game back to an earlier tick.
pub fn go_back(state: &mut State, ticks: u32) {
    let view = &mut state.view;
    reel::rewind(&mut view.reel, &mut state.game, ticks);
    film::cut(&mut view.film, &state.game.now);
    view.steering.presses.clear();
    view.hold = if ticks == 0 { ui::NEVER } else { BREATH };
}
