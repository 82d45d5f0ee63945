//! A game as it is kept: where it started and every press since. Loading plays it again through the rules, so no file
//! can lead to a position that play could not.

use crate::codec::text::{Fault, Place, at, fault};
use crate::pacman::attempt::{Attempt, FULL_SPEED, MAX_TICKS, PRACTICE_SPEEDS, Press, is_over, play, start};
use crate::pacman::maze::DIRS;
use crate::pacman::rules::Game;
use nanoserde::{DeJson, SerJson};

/// In the order of [`DIRS`].
const LETTERS: [char; 4] = ['u', 'l', 'd', 'r'];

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
    /// The score after those ticks. If the presses lead to another score, the save is damaged.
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
    /// The level on which it ended. Only a game in the records has this.
    pub reached: Option<u32>,
}

/// `None` for a game past [`MAX_TICKS`], which could not be loaded again.
pub fn store(attempt: &Attempt) -> Option<Saved> {
    let Game { ticks, score, chance, .. } = attempt.now;
    let mut presses = String::new();
    let mut last = 0;
    // A replay may have presses past its game's end.
    for press in attempt.presses.iter().take_while(|press| press.tick < ticks) {
        presses.push_str(&(press.tick - last).to_string());
        presses.push(LETTERS[press.dir as usize]);
        last = press.tick;
    }
    let Attempt { first_level: level, helped, practice, speed, challenge, revived, .. } = *attempt;
    let (seed, reached) = (chance.seed, None);
    let saved = Saved { level, seed, presses, ticks, score, helped, practice, speed, challenge, revived, reached };
    (ticks <= MAX_TICKS).then_some(saved)
}

pub fn restore(saved: &Saved) -> Result<Attempt, Fault> {
    if saved.level == 0 {
        return Err(fault("pacman.damage.level", []));
    }
    if saved.ticks > MAX_TICKS {
        return Err(fault("pacman.damage.long", [("found", saved.ticks.to_string()), ("most", MAX_TICKS.to_string())]));
    }
    if !PRACTICE_SPEEDS.contains(&saved.speed) {
        return Err(at(Place::Field("speed"), fault("damage.kind", [])));
    }
    let Saved { level, seed, practice, speed, challenge, revived, .. } = *saved;
    let helped = saved.helped || practice || speed != FULL_SPEED || level > 1 && !challenge;
    let mut attempt = Attempt { helped, practice, speed, challenge, revived, ..start(level, seed) };
    let presses = read_presses(&saved.presses, saved.ticks)?;
    let mut ahead = presses.iter().peekable();
    for tick in 0..saved.ticks {
        if is_over(&attempt) {
            return Err(mismatch("pacman.damage.over", tick, saved.ticks));
        }
        play(&mut attempt, ahead.next_if(|press| press.tick == tick).map(|press| press.dir));
    }
    if attempt.now.score != saved.score {
        return Err(mismatch("pacman.damage.score", attempt.now.score, saved.score));
    }
    Ok(Attempt { presses, ..attempt })
}

fn mismatch(key: &'static str, found: u32, stated: u32) -> Fault {
    fault(key, [("found", found.to_string()), ("stated", stated.to_string())])
}

pub fn read_presses(text: &str, ticks: u32) -> Result<Vec<Press>, Fault> {
    let mut presses: Vec<Press> = Vec::new();
    for word in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let damaged = |key| fault(key, [("nth", (presses.len() + 1).to_string())]);
        let read = DIRS.into_iter().find_map(|dir| Some((word.strip_suffix(LETTERS[dir as usize])?, dir)));
        let (gap, dir) = read.ok_or_else(|| damaged("pacman.damage.direction"))?;
        let gap: u32 = gap.parse().map_err(|_| damaged("pacman.damage.gap"))?;
        let tick = match presses.last() {
            Some(_) if gap == 0 => return Err(damaged("pacman.damage.shared")),
            Some(last) => last.tick.saturating_add(gap),
            None => gap,
        };
        if tick >= ticks {
            return Err(damaged("pacman.damage.late"));
        }
        presses.push(Press { tick, dir });
    }
    Ok(presses)
}

/// The top ten and the last game as format 1 kept them, in a slot of their own. They are read into the history.
#[derive(DeJson)]
pub struct Records {
    pub top: Vec<Entry>,
    pub last: Vec<Entry>,
}

#[derive(DeJson)]
pub struct Entry {
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// The level on which it ended.
    pub reached: u32,
    pub game: Saved,
}
