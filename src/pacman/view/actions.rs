//! What each action does.

use super::time::{self, BREATH};
use super::{Action, Dialog, View, interpolation, open, review};
use crate::pacman::attempt::FULL_SPEED;
use crate::pacman::coach::course;
use crate::pacman::formats::save::{self};
use crate::pacman::rules::TICKS_PER_SECOND;
use crate::pacman::{GAME, Setup, State, in_progress, is_over, outcome, setup_of, start};
use crate::ui::{self, Effect, Input, Origin};

pub fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let view = &mut state.view;
    match action {
        Action::App(errand) => effects.push(ui::effect_of(errand, GAME, state.origin, input.screen)),
        Action::EndReview if state.origin == Origin::Past => effects.push(Effect::Leave),
        Action::New if state.origin != Origin::Ordinary => effects.push(Effect::NewOrdinary),
        // A lesson has no pause dialog: it waits for the next press.
        Action::Pause if view.lesson == Some(course::LAST) => {}
        Action::Pause if view.lesson.is_some() => view.hold = ui::NEVER,
        Action::Pause => effects.extend(open(state, if is_over(state) { Dialog::GameOver } else { Dialog::Pause })),
        Action::Help => effects.extend(open(state, Dialog::Help)),
        Action::Scores => effects.extend(open(state, Dialog::Scores)),
        Action::New => effects.extend(open(state, Dialog::NewGame(Setup::default()))),
        Action::Choose(setup) => view.dialog = Some(Dialog::NewGame(setup)),
        Action::Level(level) => {
            if let Some(Dialog::NewGame(setup)) = &mut view.dialog {
                setup.level = Some(level);
            }
        }
        Action::Start(setup) => replace(state, &setup, input, effects),
        Action::Again => replace(state, &setup_of(state), input, effects),
        Action::Close => view.dialog = view.way_back.take(),
        Action::Go => view.hold = 0.0,
        Action::Skip => time::skip_intermission(state, input, effects),
        Action::ToggleCoach => match &view.review {
            Some(_) => view.coach_in_review = !view.coach_in_review,
            None => view.coach.on = !view.coach.on,
        },
        Action::Coach(options) => view.coach = options,
        Action::Practise => {
            (state.attempt.practice, state.attempt.helped, view.dialog) = (true, true, None);
            effects.push(Effect::Save);
        }
        Action::Why => look_back(state, effects),
        Action::Watch(rank) => watch(state, rank, input, effects),
        Action::EndReview => review::end(state),
        Action::Retry => retry(state, effects),
        Action::RewindKey(down) => view.rewind_key = down,
        Action::Rewind => {}
        Action::Seek(ticks) => review::seek(state, ticks),
        Action::Speed(_) | Action::Step(_) | Action::PlayOrStop => transport(state, action, input, effects),
    }
}

/// The controls that a show and a practice game share.
fn transport(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let View { review, frozen, hold, .. } = &mut state.view;
    match (action, review) {
        (Action::Speed(speed), Some(review)) => review.speed = speed,
        (Action::Speed(speed), None) => {
            state.attempt.speed = speed;
            state.attempt.helped |= speed != FULL_SPEED;
            effects.push(Effect::Save);
        }
        (Action::Step(way), Some(review)) => {
            review.playing = false;
            let ticks = review.attempt.now.ticks.saturating_add_signed(way);
            review::seek(state, ticks);
        }
        (Action::Step(way), None) => {
            *frozen = true;
            if way < 0 {
                time::go_back(state, state.attempt.now.ticks.saturating_add_signed(way));
            } else {
                time::tick(state, input, effects);
            }
            state.view.hold = 0.0;
            interpolation::cut(&mut state.view.interpolation, &state.attempt.now);
            effects.push(Effect::Save);
        }
        (_, Some(review)) => {
            review.playing = !review.playing;
            if review.playing && review.attempt.now.ticks >= review.span.1 {
                let first = review.span.0;
                review::seek(state, first);
            }
        }
        (_, None) => (*frozen, *hold) = (!*frozen && hold.is_finite(), 0.0),
    }
}

fn replace(state: &mut State, setup: &Setup, input: &Input, effects: &mut Vec<Effect>) {
    let given_up = in_progress(state) && !state.attempt.revived;
    effects.extend(outcome(state).filter(|_| given_up).map(Effect::Ended));
    let fresh = start(setup, input.seed, input.screen);
    state.attempt = fresh.attempt;
    state.view =
        View { interaction: std::mem::take(&mut state.view.interaction), coach: state.view.coach, ..fresh.view };
    // A game that may count for the top ten must not lose that to a coach left on from the one before.
    state.view.coach.on &= state.attempt.helped;
    effects.push(Effect::Save);
}

/// Shows the last death, with the coach's small card turned to the ghost that did it.
fn look_back(state: &mut State, effects: &mut Vec<Effect>) {
    let Some(&caught) = state.attempt.deaths.last() else { return };
    let (view, mut review) = (&mut state.view, review::death(&state.attempt, caught));
    view.coach.turn = review::last_moment(&mut review).round.caught_by.map_or(0, |name| name as u8);
    (view.coach_in_review, view.rewind_key) = (true, false);
    review::begin(state, review);
    effects.push(Effect::Save);
}

fn watch(state: &mut State, rank: Option<usize>, input: &Input, effects: &mut Vec<Effect>) {
    let entry = rank.map_or(state.records.last.first(), |rank| state.records.top.get(rank));
    match entry.map(|entry| save::restore(&entry.game)) {
        Some(Ok(attempt)) => review::begin(state, review::replay(attempt)),
        Some(Err(cause)) => {
            effects.push(ui::refusal(input.screen.lang, &crate::words::fault(input.screen.lang, &cause)))
        }
        None => {}
    }
}

/// Plays on from the moment on screen, or from the show's start if that moment is too late to be of use.
fn retry(state: &mut State, effects: &mut Vec<Effect>) {
    let Some(review) = state.view.review.take() else { return };
    let too_late = review.span.1 - review.attempt.now.ticks < TICKS_PER_SECOND / 2;
    time::go_back(state, if too_late { review.span.0 } else { review.attempt.now.ticks });
    state.view.hold = state.view.hold.max(2.0 * BREATH);
    effects.push(Effect::Save);
}
