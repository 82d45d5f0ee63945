//! Pac-Man: the verbs that the app calls. The game itself is in `rules`.

mod attempt;
mod coach;
mod draft;
pub mod engine;
pub mod formats;
mod ghosts;
mod levels;
mod maze;
mod mazes;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use formats::code::{Shared, format as code_format, read as shared};
pub use formats::own_mazes::{
    Named, Saved as SavedMazes, merge as merge_mazes, resume as resume_mazes, saved as saved_mazes,
};
pub use formats::save::{FORMAT, Saved};
pub use formats::text::Replay;
pub use levels::{GAME_MODES, GameMode};
pub use maze::{Maze, built_in};
pub use view::aside::end as end_aside;
pub use view::editor::{carry_over as keep_editor, receive, update_list as update_mazes};
pub use view::review::is_indexing as is_working;
pub use view::{State, VERBS, ambience, draw, draw_art, draw_badge, look_from, speech, viewpoint, wake};

use crate::codec::bits::Bits;
use crate::codec::text::{Fault, fault};
use crate::date::{self, Day};
use crate::random;
use crate::shell::{self, Origin, Outcome, Summary};
use crate::ui::{Accent, Parcel, Screen};
use crate::words::{self, Lang};
use attempt::{Attempt, FULL_SPEED};
use coach::course;
use engine::seek;
use formats::{code, maze_text, save, text};
use nanoserde::SerJson;
use view::{editor, kept, review};

pub const ACCENT: Accent = Accent::Yellow;
/// Arcade from level 1, Arcade begun later or in practice, the other modes, and Arcade in another maze. A game in a maze
/// that is not built in is filed with the last, whatever its mode.
pub const LEVELS: &[&str] = &["arcade", "other", "tour", "easy", "turbo", "mazes"];
const GAME: &str = "pacman";
/// The lower of the two levels that a daily may have, for each weekday from Monday.
const DAILY_LEVELS: [u32; 7] = [2, 2, 3, 4, 5, 7, 8];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    mode: GameMode,
    /// With none, it is in its mode's own.
    mazes: Vec<Maze>,
    /// The first level, unless it is 1.
    level: Option<u32>,
    /// Practice, at this percentage of the full speed.
    practice: Option<u32>,
    /// A seed of its own, in place of the fresh one.
    seed: Option<u64>,
    one_level: bool,
    helped: bool,
    /// The coach as the game before left it.
    coach: view::coach::Options,
}

pub fn setup(level: Option<u32>) -> Result<Setup, String> {
    match level {
        Some(0) => Err("levels are counted from 1, so there is no level 0".into()),
        _ => Ok(Setup { level, ..Setup::default() }),
    }
}

/// The same in a replay's mode and maze.
pub fn varied(setup: Setup, replay: Replay) -> Setup {
    Setup { mode: replay.mode, mazes: replay.mazes, ..setup }
}

fn attempt_of(setup: &Setup, seed: u64) -> Attempt {
    attempt::start(setup.mode, setup.level.unwrap_or(1), setup.seed.unwrap_or(seed), setup.mazes.clone())
}

pub fn start(setup: &Setup, seed: u64, _: Screen) -> State {
    let attempt = attempt_of(setup, seed);
    let (practice, speed) = (setup.practice.is_some(), setup.practice.unwrap_or(FULL_SPEED));
    let helped = setup.helped || practice || attempt.helped && !setup.one_level;
    let mut state =
        view::new_state(Attempt { helped, practice, speed, one_level: setup.one_level, ..attempt }, Origin::Ordinary);
    // A game that may count for the top ten must not lose that to a coach left on from the one before.
    state.view.coach = view::coach::Options { on: setup.coach.on && helped, ..setup.coach };
    state
}

/// The day's challenge: one level to clear.
pub fn daily(day: Day) -> Setup {
    let level = DAILY_LEVELS[date::weekday(day)] + random::below(&random::stream(day.into(), 0), 2);
    // The rules scramble a seed, and a small one makes a short code.
    Setup { level: Some(level), seed: Some(day.into()), one_level: true, ..Setup::default() }
}

pub fn daily_name(day: Day, lang: Lang) -> String {
    view::names::of_level(daily(day).level.unwrap_or(1), lang)
}

/// The same level and seed, from the start.
pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let Saved { level, seed, challenge, .. } = *saved;
    let practice = Some(saved.speed).filter(|speed| saved.practice && attempt::PRACTICE_SPEEDS.contains(speed));
    let fresh = setup(Some(level)).map_err(|_| fault("pacman.damage.level", []))?;
    let Attempt { first, mazes, .. } = save::unplayed(saved)?;
    let (mode, mazes) = (first.game_mode, mazes.list);
    Ok(Setup { mode, mazes, practice, seed: Some(seed), one_level: challenge, helped: true, ..fresh })
}

/// A past game, to be watched. A long one is not played through first, and so its score goes unchecked.
pub fn review(saved: &Saved) -> Result<State, Fault> {
    let load = if saved.ticks > seek::AT_ONCE && !saved.challenge { save::unplayed } else { save::restore };
    Ok(view::past_state(load(saved)?, saved.ticks))
}

pub fn lesson() -> State {
    let mut attempt = Attempt { speed: FULL_SPEED / 2, ..attempt::arcade(1, 0) };
    course::stage(&mut attempt.now);
    view::new_state(attempt, Origin::Lesson)
}

pub fn resume(saved: &Saved) -> Result<State, Fault> {
    Ok(view::new_state(save::restore(saved)?, Origin::Ordinary))
}

pub fn next_setup(state: &State) -> Result<Setup, Fault> {
    let (attempt, coach) =
        (kept(state), if state.view.aside.is_some() { Default::default() } else { state.view.coach });
    let (mode, maze, level, practice) = match shell::own(&state.shell) {
        Some(view::Dialog::New(choice)) => {
            let maze = view::dialogs::maze_of(state, choice.source).filter(|maze| maze::flaws::flaws(maze).is_empty());
            if choice.is_easy {
                (GameMode::Easy, maze, None, None)
            } else {
                (choice.mode, maze, choice.level, choice.practice)
            }
        }
        _ => {
            // The level of a game of one level was set for the player, who did not choose it.
            let level = (!attempt.one_level).then_some(attempt.first.level);
            (attempt.first.game_mode, attempt.mazes.list.first(), level, attempt.practice.then_some(attempt.speed))
        }
    };
    let mazes = Vec::from_iter(maze.filter(|_| mode != GameMode::Tour).cloned());
    Ok(Setup { mode, mazes, level, practice, coach, ..Setup::default() })
}

/// Whether Play starts Arcade in this game's place, since it is in another mode or maze and there is nothing to go on with.
pub fn gives_way_to_arcade(state: &State) -> bool {
    !attempt::is_arcade(kept(state)) && !shell::is_work(&state.shell.tag, (VERBS.standing)(state))
}

/// Lets the new-game dialog open on the choices of the game that gave way.
pub fn remember(state: &mut State, old: &State) {
    state.chosen_before = Some((kept(old).first.game_mode, attempt::maze(kept(old)).clone()));
}

pub fn saved(state: &State) -> Option<Saved> {
    (state.view.lesson.is_none() && !review::is_indexing(state)).then(|| save::store(kept(state))).flatten()
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    kept(a) == kept(b)
}

/// A game that was taken back from its end has been counted. Only a game of one level can still be won.
pub fn outcome(state: &State) -> Option<Outcome> {
    let attempt = kept(state);
    (!attempt.revived || attempt.one_level).then(|| Outcome {
        level: level(state).into(),
        won: attempt::is_won(attempt),
        helped: attempt.helped,
        value: attempt.now.score,
        saved: save::store(attempt).map(|saved| ended_on(attempt.now.level, saved)).unwrap_or_default(),
    })
}

fn ended_on(level: u32, saved: Saved) -> String {
    Saved { reached: Some(level), ..saved }.serialize_json()
}

pub fn level(state: &State) -> &'static str {
    let attempt = kept(state);
    match attempt.first.game_mode {
        _ if attempt::is_arcade(attempt) => level_of(attempt.first.level, attempt.practice),
        mode if mode == GameMode::Tour
            || mode != GameMode::Arcade && built_in::place_of(&attempt.mazes.list[0]).is_some() =>
        {
            GAME_MODES[mode as usize].1
        }
        _ => "mazes",
    }
}

pub fn board(saved: &Saved) -> Option<u32> {
    let more =
        saved.mode.iter().chain(saved.mazes.iter().flat_map(|mazes| mazes.first())).map(|word| format!(" {word}"));
    Some(shell::board_identity(&format!("{} {}{}", saved.level, saved.seed, String::from_iter(more))))
}

pub fn leads_to(early: &Saved, late: &Saved) -> bool {
    let until_then = |saved: &str| {
        let presses = attempt::read_presses(saved, u32::MAX).unwrap_or_default();
        Vec::from_iter(presses.into_iter().filter(|press| press.tick < early.ticks))
    };
    board(early) == board(late) && early.ticks <= late.ticks && until_then(&early.presses) == until_then(&late.presses)
}

/// Every game is dealt from a seed.
pub fn is_brought(_: &Setup) -> bool {
    false
}

/// How far a stored game got, and in which maze, where a top ten has several that are built in.
pub fn detail(saved: &Saved, lang: Lang) -> Option<String> {
    let is_tour = saved.mode.as_deref() == Some(GAME_MODES[GameMode::Tour as usize].1);
    let word = saved.mazes.iter().flatten().next().filter(|_| !is_tour);
    let place = built_in::NAMES.iter().position(|name| Some(*name) == word.map(String::as_str)).filter(|&nth| nth > 0);
    let maze = place.map(|nth| format!(" · {}", view::names::of_built_in(nth, lang))).unwrap_or_default();
    Some(format!("{} {}{maze}", words::say(lang, "pacman.level"), saved.reached?))
}

/// The top ten and the last game, each with its date.
pub fn old_results(records: &save::Records) -> Vec<(u64, Outcome)> {
    let dated = |save::Entry { date, reached, game }: &save::Entry| {
        let (level, won) = (level_of(game.level, game.practice).into(), *reached > game.level);
        (*date, Outcome { level, won, helped: game.helped, value: game.score, saved: ended_on(*reached, game.clone()) })
    };
    records.top.iter().chain(&records.last).map(dated).collect()
}

fn level_of(first_level: u32, practice: bool) -> &'static str {
    LEVELS[usize::from(first_level > 1 || practice)]
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let level = |level: u32| view::names::of_level(level, lang);
    let arcade = view::names::of_mode(GameMode::Arcade, lang);
    // The best score is of the last game's mode, and Play starts Arcade.
    let best = state.filter(|state| attempt::is_arcade(kept(state))).and_then(|state| state.shell.tag.best);
    let attempt = state.filter(|state| !gives_way_to_arcade(state)).map(kept);
    // Play goes on from the same first level, and in practice if the last game was.
    let custom = attempt.filter(|attempt| attempt.practice || attempt.first.level > 1);
    let (headline, detail) = match (attempt.filter(|it| it.now.ticks > 0 && !attempt::is_over(it)), custom, best) {
        (Some(Attempt { now, .. }), ..) => {
            let score = words::number(lang, now.score.into());
            let headline = format!("{} · {}", view::names::of_mode(now.game_mode, lang), level(now.level));
            (headline, words::count(lang, "pacman.card.lives", now.lives.into(), &[("score", &score)]))
        }
        (None, Some(attempt), _) => {
            (level(attempt.first.level), words::say(lang, if attempt.practice { "pacman.practice" } else { "helped" }))
        }
        (None, None, Some(best)) => {
            (arcade, words::fill(lang, "pacman.card.best", &[("score", &words::number(lang, best.into()))]))
        }
        (None, None, None) => (arcade, words::say(lang, "pacman.card.new")),
    };
    Summary { headline, detail }
}

/// The editor's maze if it can be played, or the game on screen as a replay, be it played or watched.
pub fn export(state: &State) -> Option<Parcel> {
    if state.view.aside.is_some() {
        let maze = &state.editor.as_ref().filter(|it| editor::is_sound(it))?.draft.maze;
        return Some(Parcel { name: "maze.txt", bytes: maze_text::write(maze).into_bytes() });
    }
    let (attempt, end) = on_show(state);
    let bytes = text::write(&text::replay_of(attempt, end)).into_bytes();
    let begun = !attempt.presses.is_empty() || attempt.now.ticks > 0;
    (begun && state.view.lesson.is_none()).then_some(Parcel { name: "replay.txt", bytes })
}

/// The replay or the demo on screen, or else the game so far, and the tick at which it ends.
fn on_show(state: &State) -> (&Attempt, u32) {
    match &state.view.review {
        Some(review) if review.kind == review::Kind::Replay => (&review.attempt, review.span.1),
        Some(review) if review.kind == review::Kind::Demo => (&review.attempt, review.attempt.now.ticks),
        _ => (&state.attempt, state.attempt.now.ticks),
    }
}

pub fn share(state: &State) -> Option<Bits> {
    if state.view.aside.is_some() {
        return state.editor.as_ref().filter(|it| editor::is_sound(it)).map(|it| code::write_maze(&editor::named(it)));
    }
    let (attempt, end) = on_show(state);
    state.view.lesson.is_none().then(|| code::write(attempt, end.min(attempt::MAX_TICKS)))
}

/// A code that ends before its first tick has nothing to watch. It is a challenge: that level and seed, to be played.
pub fn challenge_in(replay: &Replay) -> Option<Setup> {
    let Replay { level, seed, .. } = *replay;
    let setup = Setup { level: Some(level), seed: Some(seed), one_level: true, ..Setup::default() };
    (replay.presses == [text::Cue { tick: 0, dir: None }]).then(|| varied(setup, replay.clone()))
}

/// A replay or a maze. Each row of a maze but a tunnel's would pass for a comment in a replay.
pub fn import(bytes: &[u8]) -> Result<Shared, Fault> {
    match text::read(bytes) {
        Ok(replay) if replay != text::EMPTY => match replay.presses.last() {
            Some(last) if last.tick >= attempt::MAX_TICKS + u32::from(last.dir.is_none()) => {
                Err(fault("pacman.fault.long", []))
            }
            _ => Ok(Shared::Replay(replay)),
        },
        _ if is_meant_as_maze(bytes) => maze_text::read(bytes).map(Box::new).map(Shared::Maze),
        Ok(_) => Err(fault("pacman.fault.empty", [])),
        Err(cause) => Err(cause),
    }
}

pub fn is_meant_as_maze(bytes: &[u8]) -> bool {
    bytes.len() <= maze_text::LARGEST && crate::codec::text::decode(bytes).is_ok_and(|text| maze_text::is_meant(&text))
}

/// Whether text that is no replay was meant as one.
pub fn is_meant(text: &str) -> bool {
    text.lines()
        .take(9)
        .any(|line| !line.trim().is_empty() && text::read(line.as_bytes()).is_ok_and(|_| !line.contains('#')))
}

/// A friend's replay, which is watched as a past game is.
pub fn watch(replay: &Replay) -> State {
    view::past_state(text::attempt_of(replay), text::end_of(replay))
}

/// Shows the autopilot at play, until the player takes over.
pub fn demonstrate(state: &mut State, setup: &Setup, seed: u64) {
    review::begin(state, review::demo(attempt_of(setup, seed), attempt::MAX_TICKS));
}
