//! A game as it is kept: where it started and every press since. Loading plays it again through the rules, so no file
//! can lead to a position that play could not.

use super::maze::{self, DIRS, Dir};
use super::rules::{self, Events, Game, Phase, TICKS_PER_SECOND};
use nanoserde::{DeJson, SerJson};

/// The longest game that is kept: twelve hours of play. It bounds the time that loading takes.
pub const MAX_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;

/// A challenge ends this long after its last dot, so that the cleared maze is seen.
const CHEER_TICKS: u32 = 80;

/// In percent.
pub const FULL_SPEED: u32 = 100;
pub const PRACTICE_SPEEDS: [u32; 3] = [FULL_SPEED, 75, 50];

/// In the order of [`DIRS`].
const LETTERS: [char; 4] = ['u', 'l', 'd', 'r'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub tick: u32,
    pub dir: Dir,
}

/// A game together with the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub now: Game,
    pub first_level: u32,
    /// In order, at most one a tick.
    pub presses: Vec<Press>,
    /// The ticks played at each moment when Pac-Man was caught.
    pub deaths: Vec<u32>,
    /// Set by any help, such as a start past level 1 that no challenge set, and never cleared. Such a game sets no record.
    pub helped: bool,
    /// Whether it can be rewound and stepped.
    pub practice: bool,
    /// One of [`PRACTICE_SPEEDS`]. It changes only how fast the ticks come.
    pub speed: u32,
    /// Whether it ends, won, once its first level is cleared.
    pub challenge: bool,
    /// Whether it has reached its end before, and was taken back from there.
    pub revived: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Saved {
    /// The level on which the game began.
    pub level: u32,
    pub seed: u64,
    /// Each press as the ticks since the one before (the first, since tick 0) and one of `uldr`. `37u12l` is up on
    /// tick 37 and left on tick 49.
    pub presses: String,
    /// The ticks played.
    pub ticks: u32,
    /// The score by then. Presses that lead to another were damaged.
    pub score: u32,
    pub helped: bool,
    #[nserde(default)]
    pub practice: bool,
    #[nserde(default = 100)]
    pub speed: u32,
    #[nserde(default)]
    pub challenge: bool,
    #[nserde(default)]
    pub revived: bool,
}

pub fn start(level: u32, seed: u64) -> Run {
    Run {
        now: rules::new_game(level, seed),
        first_level: level,
        presses: Vec::new(),
        deaths: Vec::new(),
        helped: level > 1,
        practice: false,
        speed: FULL_SPEED,
        challenge: false,
        revived: false,
    }
}

/// Whether the level on which it began has been cleared.
pub fn is_won(run: &Run) -> bool {
    run.now.level > run.first_level || run.now.dots == 0
}

pub fn is_over(run: &Run) -> bool {
    let Game { phase, phase_age, .. } = run.now;
    phase == Phase::GameOver || run.challenge && phase == Phase::LevelClear && phase_age >= CHEER_TICKS
}

/// Plays one tick and notes its press.
pub fn advance(run: &mut Run, press: Option<Dir>) -> Events {
    let press = press.filter(|&dir| matters(&run.now, dir));
    run.presses.extend(press.map(|dir| Press { tick: run.now.ticks, dir }));
    play(run, press)
}

fn play(run: &mut Run, press: Option<Dir>) -> Events {
    let events = rules::tick(&mut run.now, press);
    if events.began == Some(Phase::Dying) {
        run.deaths.push(run.now.ticks);
    }
    events
}

/// A held key repeats many times a second, and nearly all of those presses change nothing.
fn matters(game: &Game, dir: Dir) -> bool {
    match (game.phase, game.round.buffer) {
        (Phase::GameOver, _) => false,
        (_, Some(waiting)) => dir != waiting,
        (Phase::Play, None) => dir != game.pacman.dir || !maze::is_open(maze::tile_of(game.pacman.at), dir),
        (_, None) => true,
    }
}

/// `None` for a game past [`MAX_TICKS`], which could not be loaded again.
pub fn store(run: &Run) -> Option<Saved> {
    let Game { ticks, score, chance, .. } = run.now;
    let mut presses = String::new();
    let mut last = 0;
    for press in &run.presses {
        presses.push_str(&(press.tick - last).to_string());
        presses.push(LETTERS[press.dir as usize]);
        last = press.tick;
    }
    let saved = Saved {
        level: run.first_level,
        seed: chance.seed,
        presses,
        ticks,
        score,
        helped: run.helped,
        practice: run.practice,
        speed: run.speed,
        challenge: run.challenge,
        revived: run.revived,
    };
    (ticks <= MAX_TICKS).then_some(saved)
}

pub fn load(saved: &Saved) -> Result<Run, String> {
    if saved.level == 0 {
        return Err("levels are counted from 1, not 0".into());
    }
    if saved.ticks > MAX_TICKS {
        return Err(format!("the game is {} ticks long, and the limit is {MAX_TICKS}", saved.ticks));
    }
    if !PRACTICE_SPEEDS.contains(&saved.speed) {
        return Err(format!("a speed of {}% is not offered", saved.speed));
    }
    let Saved { level, seed, practice, speed, challenge, revived, .. } = *saved;
    let helped = saved.helped || practice || speed != FULL_SPEED || level > 1 && !challenge;
    let mut run = Run { helped, practice, speed, challenge, revived, ..start(level, seed) };
    let presses = read_presses(&saved.presses, saved.ticks)?;
    let mut ahead = presses.iter().peekable();
    for tick in 0..saved.ticks {
        if is_over(&run) {
            return Err(format!("the game is over after {tick} of its {} ticks", saved.ticks));
        }
        play(&mut run, ahead.next_if(|press| press.tick == tick).map(|press| press.dir));
    }
    if run.now.score != saved.score {
        return Err(format!("the presses score {}, not {}", run.now.score, saved.score));
    }
    Ok(Run { presses, ..run })
}

fn read_presses(text: &str, ticks: u32) -> Result<Vec<Press>, String> {
    let mut presses: Vec<Press> = Vec::new();
    for word in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let fault = |cause| format!("press {} {cause}", presses.len() + 1);
        let read = DIRS.into_iter().find_map(|dir| Some((word.strip_suffix(LETTERS[dir as usize])?, dir)));
        let (gap, dir) = read.ok_or_else(|| fault("does not end in u, l, d or r"))?;
        let gap: u32 = gap.parse().map_err(|_| fault("does not start with a number of ticks"))?;
        let tick = match presses.last() {
            Some(_) if gap == 0 => return Err(fault("shares its tick with the one before")),
            Some(last) => last.tick.saturating_add(gap),
            None => gap,
        };
        if tick >= ticks {
            return Err(fault("comes after the last tick"));
        }
        presses.push(Press { tick, dir });
    }
    Ok(presses)
}
