//! Pac-Man: the verbs that the app calls. The game itself is in `rules`.

mod autopilot;
pub mod bench;
mod ghosts;
mod levels;
mod maze;
mod records;
mod reel;
pub mod replay;
mod rules;
mod save;
#[cfg(test)]
mod tests;
pub mod trace;
mod view;

pub use records::Records;
pub use replay::Replay;
pub use save::Saved;
pub use view::{ambience, draw, draw_art, update, wake};

use crate::reading::{Fault, fault};
use crate::ui::{Accent, Parcel, Screen, Summary};
use crate::words::{self, Lang};
use rules::Phase;
use save::{FULL_SPEED, Run};
use view::{View, show};

pub const ACCENT: Accent = Accent::Yellow;
/// The versions of [`Saved`] and [`Records`].
pub const FORMAT: u32 = 1;
pub const RECORDS_FORMAT: u32 = 1;

pub struct State {
    game: Run,
    records: Records,
    view: View,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The first level, unless it is 1.
    level: Option<u32>,
    /// Practice, at this percentage of the full speed.
    practice: Option<u32>,
}

pub fn setup(level: Option<u32>) -> Result<Setup, String> {
    match level {
        Some(0) => Err("levels are counted from 1, so there is no level 0".into()),
        _ => Ok(Setup { level, practice: None }),
    }
}

pub fn start(setup: &Setup, seed: u64, _: Screen) -> State {
    let run = save::start(setup.level.unwrap_or(1), seed);
    let (practice, speed) = (setup.practice.is_some(), setup.practice.unwrap_or(FULL_SPEED));
    with_view(Run { helped: run.helped || practice, practice, speed, ..run })
}

pub fn resume(saved: &Saved, _: Screen) -> Result<State, String> {
    let mut state = with_view(save::load(saved)?);
    if in_progress(&state) {
        view::open(&mut state, view::Dialog::Pause);
    }
    Ok(state)
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&setup_of(&state.game), seed, screen)
}

fn setup_of(run: &Run) -> Setup {
    Setup { level: Some(run.first_level), practice: run.practice.then_some(run.speed) }
}

fn with_view(game: Run) -> State {
    State { view: view::new_view(&game), game, records: Records::default() }
}

fn is_over(state: &State) -> bool {
    state.game.now.phase == Phase::GameOver
}

fn in_progress(state: &State) -> bool {
    state.game.now.ticks > 0 && !is_over(state)
}

pub fn saved(state: &State) -> Option<Saved> {
    save::store(&state.game)
}

/// Takes in the stored records, and returns them together with the game's own.
pub fn merge_records(state: &mut State, stored: Records) -> &Records {
    records::merge(&mut state.records, stored);
    &state.records
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let about = |key, name, value: u32| words::fill(lang, key, &[(name, &words::number(lang, value.into()))]);
    let best = state.and_then(|state| state.records.top.first());
    let (headline, detail) = match (state.filter(|state| in_progress(state)), best) {
        (Some(State { game: Run { now, .. }, .. }), _) => {
            let level = words::number(lang, now.level.into());
            let lives = words::count(lang, "pacman.card.lives", now.lives.into(), &[("level", &level)]);
            (about("pacman.card.score", "score", now.score), lives)
        }
        (None, Some(best)) => {
            (about("pacman.card.best", "score", best.game.score), about("pacman.card.reached", "level", best.reached))
        }
        (None, None) => (words::say(lang, "pacman.card.new"), words::say(lang, "pacman.card.cast")),
    };
    Summary { headline, detail, in_progress: state.is_some_and(in_progress), finished: state.is_some_and(is_over) }
}

/// The game on screen as a replay, be it played or watched.
pub fn export(state: &mut State) -> Option<Parcel> {
    let run = state.view.show.as_ref().map_or(&state.game, |show| &show.run);
    let bytes = replay::write(&reel::replay_of(run)).into_bytes();
    (!run.presses.is_empty() || run.now.ticks > 0).then_some(Parcel { name: "replay.txt", bytes })
}

pub fn import(bytes: &[u8]) -> Result<Replay, Fault> {
    let replay = replay::read(bytes)?;
    match replay.presses.last() {
        None if replay == (Replay { level: 1, seed: 0, presses: Vec::new() }) => Err(fault("pacman.fault.empty", [])),
        Some(last) if last.tick >= save::MAX_TICKS => Err(fault("pacman.fault.long", [])),
        _ => Ok(replay),
    }
}

/// Shows a replay. The game in progress waits behind it.
pub fn watch(state: &mut State, replay: &Replay) {
    show::begin(state, show::replay(reel::run_of(replay)));
}

/// Shows the autopilot at play, until the player takes over.
pub fn demonstrate(state: &mut State, setup: &Setup, seed: u64) {
    show::begin(state, show::demo(setup.level.unwrap_or(1), seed, save::MAX_TICKS));
}
