//! Pac-Man: the verbs that the app calls. The game itself is in `rules`.

mod attempt;
mod coach;
pub mod engine;
pub mod formats;
mod ghosts;
mod levels;
mod maze;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use formats::records::Records;
pub use formats::save::Saved;
pub use formats::text::Replay;
pub use view::{ambience, draw, draw_art, draw_badge, speech, update, wake};

use crate::codec::bits::Bits;
use crate::codec::text::{Fault, fault};
use crate::date::{self, Day};
use crate::random;
use crate::ui::{Accent, Origin, Outcome, Parcel, Screen, Summary};
use crate::words::{self, Lang};
use attempt::{Attempt, FULL_SPEED};
use coach::course;
use formats::{code, records, save, text};
use nanoserde::SerJson;
use view::{View, review};

pub const ACCENT: Accent = Accent::Yellow;
/// The versions of [`Saved`] and [`Records`].
pub const FORMAT: u32 = 1;
pub const RECORDS_FORMAT: u32 = 1;
/// Games from level 1, and those begun later or in practice.
pub const LEVELS: &[&str] = &["arcade", "other"];
const GAME: &str = "pacman";
/// The lower of the two levels that a daily may have, from Monday on.
const DAILY_LEVELS: [u32; 7] = [2, 2, 3, 4, 5, 7, 8];

pub struct State {
    pub origin: Origin,
    attempt: Attempt,
    records: Records,
    view: View,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The first level, unless it is 1.
    level: Option<u32>,
    /// Practice, at this percentage of the full speed.
    practice: Option<u32>,
    /// A seed of its own, in place of the fresh one.
    seed: Option<u64>,
    challenge: bool,
    helped: bool,
}

pub fn setup(level: Option<u32>) -> Result<Setup, String> {
    match level {
        Some(0) => Err("levels are counted from 1, so there is no level 0".into()),
        _ => Ok(Setup { level, ..Setup::default() }),
    }
}

pub fn start(setup: &Setup, seed: u64, _: Screen) -> State {
    let attempt = attempt::start(setup.level.unwrap_or(1), setup.seed.unwrap_or(seed));
    let (practice, speed) = (setup.practice.is_some(), setup.practice.unwrap_or(FULL_SPEED));
    let helped = setup.helped || practice || attempt.helped && !setup.challenge;
    with_view(Attempt { helped, practice, speed, challenge: setup.challenge, ..attempt })
}

/// The day's challenge: one level to clear.
pub fn daily(day: Day) -> Setup {
    let level = DAILY_LEVELS[date::weekday(day)] + random::below(&random::stream(day.into(), 0), 2);
    // The rules scramble a seed, and a small one makes a short code.
    Setup { level: Some(level), seed: Some(day.into()), challenge: true, ..Setup::default() }
}

pub fn daily_name(day: Day, lang: Lang) -> String {
    format!("{} {}", words::say(lang, "pacman.level"), daily(day).level.unwrap_or(1))
}

/// The same level and seed, from the start.
pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let Saved { level, seed, challenge, .. } = *saved;
    let practice = Some(saved.speed).filter(|speed| saved.practice && attempt::PRACTICE_SPEEDS.contains(speed));
    Ok(Setup {
        practice,
        seed: Some(seed),
        challenge,
        helped: true,
        ..setup(Some(level)).map_err(|_| fault("pacman.damage.level", []))?
    })
}

/// A past game, to be watched.
pub fn review(saved: &Saved, _: Screen) -> Result<State, Fault> {
    let mut state = State { origin: Origin::Past, ..with_view(save::restore(saved)?) };
    let replay = review::replay(state.attempt.clone());
    review::begin(&mut state, replay);
    Ok(state)
}

pub fn lesson(_: Screen) -> State {
    let mut attempt = Attempt { speed: FULL_SPEED / 2, ..attempt::start(1, 0) };
    course::stage(&mut attempt.now);
    let mut state = State { origin: Origin::Lesson, ..with_view(attempt) };
    state.view.lesson = Some(0);
    state
}

pub fn resume(saved: &Saved, _: Screen) -> Result<State, Fault> {
    let mut state = with_view(save::restore(saved)?);
    if in_progress(&state) {
        view::open(&mut state, view::Dialog::Pause);
    }
    Ok(state)
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&setup_of(state), seed, screen)
}

/// A game like this one, which for a challenge is the same again.
fn setup_of(state: &State) -> Setup {
    let Attempt { first_level, practice, speed, challenge, now, .. } = state.attempt;
    Setup {
        level: Some(first_level),
        practice: practice.then_some(speed),
        seed: challenge.then_some(now.chance.seed),
        challenge,
        helped: challenge && !matches!(state.origin, Origin::Daily(_)),
    }
}

fn with_view(attempt: Attempt) -> State {
    State { origin: Origin::Ordinary, view: view::new_view(&attempt), attempt, records: Records::default() }
}

fn is_over(state: &State) -> bool {
    attempt::is_over(&state.attempt)
}

fn in_progress(state: &State) -> bool {
    state.attempt.now.ticks > 0 && !is_over(state)
}

pub fn saved(state: &State) -> Option<Saved> {
    save::store(&state.attempt).filter(|_| state.view.lesson.is_none())
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    a.attempt == b.attempt
}

pub fn outcome(state: &State) -> Option<Outcome> {
    let attempt = &state.attempt;
    (attempt.now.ticks > 0 && !matches!(state.origin, Origin::Past | Origin::Lesson)).then(|| Outcome {
        level: level_of(attempt.first_level, attempt.practice),
        won: attempt::is_won(attempt),
        helped: attempt.helped,
        value: attempt.now.score,
        saved: save::store(attempt).map(|saved| saved.serialize_json()).unwrap_or_default(),
    })
}

/// The top ten and the last game, each once.
pub fn old_outcomes(records: &Records) -> Vec<(u64, Outcome)> {
    let entries = records.top.iter().chain(records.last.iter().filter(|last| !records.top.contains(last)));
    let dated = |records::Entry { date, reached, game }: &records::Entry| {
        let (level, won) = (level_of(game.level, game.practice), *reached > game.level);
        (*date, Outcome { level, won, helped: game.helped, value: game.score, saved: game.serialize_json() })
    };
    entries.map(dated).collect()
}

fn level_of(first_level: u32, practice: bool) -> &'static str {
    LEVELS[usize::from(first_level > 1 || practice)]
}

/// Takes in the stored records, and returns them together with the game's own.
pub fn merge_records(state: &mut State, stored: Records) -> &Records {
    records::merge(&mut state.records, stored);
    &state.records
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let about = |key, name, value: u32| words::fill(lang, key, &[(name, &words::number(lang, value.into()))]);
    let best = state.and_then(|state| state.records.top.first());
    // Play goes on from the same first level, and in practice if the last game was.
    let eased = state.map(|state| &state.attempt).filter(|attempt| attempt.practice || attempt.first_level > 1);
    let (headline, detail) = match (state.filter(|state| in_progress(state)), eased, best) {
        (Some(State { attempt: Attempt { now, .. }, .. }), ..) => {
            let level = words::number(lang, now.level.into());
            let lives = words::count(lang, "pacman.card.lives", now.lives.into(), &[("level", &level)]);
            (about("pacman.card.score", "score", now.score), lives)
        }
        (None, Some(attempt), _) => {
            let kind = words::say(lang, if attempt.practice { "pacman.practice" } else { "helped" });
            (format!("{} {}", words::say(lang, "pacman.level"), attempt.first_level), kind)
        }
        (None, None, Some(best)) => {
            (about("pacman.card.best", "score", best.game.score), about("pacman.card.reached", "level", best.reached))
        }
        (None, None, None) => (words::say(lang, "pacman.card.new"), words::say(lang, "pacman.card.cast")),
    };
    Summary { headline, detail, in_progress: state.is_some_and(in_progress), finished: state.is_some_and(is_over) }
}

/// The game on screen as a replay, be it played or watched.
pub fn export(state: &mut State) -> Option<Parcel> {
    let attempt = state.view.review.as_ref().map_or(&state.attempt, |review| &review.attempt);
    let bytes = text::write(&text::replay_of(attempt)).into_bytes();
    let begun = !attempt.presses.is_empty() || attempt.now.ticks > 0;
    (begun && state.view.lesson.is_none()).then_some(Parcel { name: "replay.txt", bytes })
}

/// The replay or the demo on screen, or else the game so far.
pub fn share(state: &mut State) -> Option<Bits> {
    let (attempt, end) = match &state.view.review {
        Some(review) if review.kind == review::Kind::Replay => (&review.attempt, review.span.1),
        Some(review) if review.kind == review::Kind::Demo => (&review.attempt, review.attempt.now.ticks),
        _ => (&state.attempt, state.attempt.now.ticks),
    };
    state.view.lesson.is_none().then(|| code::write(attempt, end.min(attempt::MAX_TICKS)))
}

pub fn shared(bits: &[bool]) -> Result<Replay, Fault> {
    code::read(bits)
}

/// A code that ends before its first tick has nothing to watch. It is a challenge: that level and seed, to be played.
pub fn challenge_in(replay: &Replay) -> Option<Setup> {
    let Replay { level, seed, .. } = *replay;
    let setup = Setup { level: Some(level), seed: Some(seed), challenge: true, ..Setup::default() };
    (replay.presses == [text::Cue { tick: 0, dir: None }]).then_some(setup)
}

pub fn import(bytes: &[u8]) -> Result<Replay, Fault> {
    let replay = text::read(bytes)?;
    match replay.presses.last() {
        None if replay == (Replay { level: 1, seed: 0, presses: Vec::new() }) => Err(fault("pacman.fault.empty", [])),
        Some(last) if last.tick >= attempt::MAX_TICKS => Err(fault("pacman.fault.long", [])),
        _ => Ok(replay),
    }
}

/// Shows a replay. The game in progress waits behind it.
pub fn watch(state: &mut State, replay: &Replay) {
    review::begin(state, review::replay(text::attempt_of(replay)));
}

/// Shows the autopilot at play, until the player takes over.
pub fn demonstrate(state: &mut State, setup: &Setup, seed: u64) {
    review::begin(state, review::demo(setup.level.unwrap_or(1), seed, attempt::MAX_TICKS));
}
