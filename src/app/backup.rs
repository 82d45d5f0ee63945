//! Everything that is stored, as one file, and merging such a file into what is here.

use super::scene::{self, Scene};
use super::slots::{self, Dated, SHELVED};
use crate::codec::json;
use crate::codec::text::Fault;
use crate::settings::{self, Settings};
use crate::storage::games::{GAMES, Game};
use crate::storage::history::{self, History, daily};
use crate::storage::store::{Slot, Store};
use crate::ui::{Origin, Parcel, Screen};
use crate::words;
use nanoserde::{DeJson, SerJson};

const FORMAT: u32 = 1;
/// The field that no other JSON of ours has.
const MARK: &str = "\"salagiochi\"";

#[derive(DeJson, SerJson)]
struct Backup {
    /// The format.
    salagiochi: u32,
    slots: Vec<Part>,
}

#[derive(DeJson, SerJson)]
struct Part {
    name: String,
    format: u32,
    /// The slot's data, as JSON text.
    data: String,
}

/// A file that was read and found sound, none of it stored yet.
#[derive(Default)]
pub struct Contents {
    pub settings: Option<Settings>,
    games: Vec<Scene>,
    /// Each in a game that was started only to hold them.
    records: Vec<Scene>,
    /// With no game, the daily wins.
    histories: Vec<(Option<&'static Game>, History)>,
}

pub enum Refusal {
    Newer,
    Damaged(String),
}

pub fn is_meant(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(MARK)
}

fn holder(game: &Game, screen: Screen) -> Scene {
    scene::start(&scene::first_setup(game), 0, screen)
}

pub fn export(store: &mut Store, settings: &Settings, screen: Screen) -> Parcel {
    let mut slots = Vec::new();
    let mut add = |slot: Option<Slot>, data: Option<String>| {
        slots.extend(slot.zip(data).map(|(slot, data)| Part { name: slot.name.into(), format: slot.format, data }));
    };
    add(Some(super::SETTINGS), Some(settings::saved(settings).serialize_json()));
    add(Some(daily::SLOT), Some(history::saved(&slots::daily_wins(store)).serialize_json()));
    for game in &GAMES {
        for origin in SHELVED {
            add(slots::slot(game, origin), slots::load(store, game, origin, screen).as_ref().and_then(slots::saved));
        }
        let mut holder = holder(game, screen);
        scene::merge_records(&mut holder, store);
        add(Some(game.records), scene::take_records(&mut holder, None).ok());
        add(Some(game.history), Some(history::saved(&slots::history(store, game)).serialize_json()));
    }
    let text = Backup { salagiochi: FORMAT, slots }.serialize_json() + "\n";
    Parcel { name: "salagiochi.json", bytes: text.into_bytes() }
}

/// Checks the whole file, so that a bad one changes nothing.
pub fn read(text: &str, screen: Screen) -> Result<Contents, Refusal> {
    let backup: Backup = json::parse(text).map_err(|cause| Refusal::Damaged(words::fault(screen.lang, &cause)))?;
    if backup.salagiochi > FORMAT {
        return Err(Refusal::Newer);
    }
    let find = |slot: Slot| match backup.slots.iter().find(|part| part.name == slot.name) {
        Some(part) if part.format > slot.format => Err(Refusal::Newer),
        part => Ok(part.map(|part| part.data.as_str())),
    };
    let damaged = |slot: Slot| {
        move |cause: Fault| Refusal::Damaged(format!("{}: {}", slot.name, words::fault(screen.lang, &cause)))
    };
    let mut contents = Contents::default();
    if let Some(data) = find(super::SETTINGS)? {
        contents.settings = Some(settings::resume(&json::parse(data).map_err(damaged(super::SETTINGS))?));
    }
    for game in GAMES.iter().map(Some).chain([None]) {
        let slot = game.map_or(daily::SLOT, |game| game.history);
        if let Some(data) = find(slot)? {
            let mut history = json::parse(data).and_then(|saved| history::resume(&saved)).map_err(damaged(slot))?;
            // Made-up levels could crowd out the player's results, or leave a history with too many to be read again.
            history.logs.retain(|(level, _)| is_level(game, level));
            history.whole.retain(|whole| is_level(game, &whole.level));
            contents.histories.push((game, history));
        }
    }
    for game in &GAMES {
        for (slot, origin) in SHELVED.into_iter().filter_map(|origin| Some((slots::slot(game, origin)?, origin))) {
            contents
                .games
                .extend(find(slot)?.map(|data| resume(game, origin, data, screen)).transpose().map_err(damaged(slot))?);
        }
        let mut holder = holder(game, screen);
        scene::take_records(&mut holder, find(game.records)?).map_err(damaged(game.records))?;
        contents.records.push(holder);
    }
    Ok(contents)
}

/// The levels of the daily wins are the games' names.
fn is_level(game: Option<&Game>, level: &str) -> bool {
    match game {
        Some(game) => game.levels.contains(&level) || slots::OTHER_LEVELS.contains(&level),
        None => GAMES.iter().any(|game| game.name == level),
    }
}

fn resume(game: &Game, mut origin: Origin, data: &str, screen: Screen) -> Result<Scene, Fault> {
    if let Origin::Daily(day) = &mut origin {
        *day = json::parse::<Dated>(data)?.day;
    }
    Ok(scene::with_origin(scene::resume(game, data, screen)?, origin))
}

/// Merges all but the settings. Returns how many of its games in progress were left out, since others are here.
pub fn merge(store: &mut Store, contents: Contents, screen: Screen) -> usize {
    for (game, history) in contents.histories {
        slots::add_to_history(store, game, history);
    }
    for mut holder in contents.records {
        scene::merge_records(&mut holder, store);
    }
    let mut left_out = 0;
    for theirs in contents.games {
        let ours = scene::game(&theirs).and_then(|game| slots::load(store, game, scene::origin(&theirs), screen));
        match ours {
            Some(_) if !slots::in_progress(&theirs) => {}
            Some(ours) if slots::in_progress(&ours) => {
                left_out += usize::from(slots::saved(&ours) != slots::saved(&theirs))
            }
            _ => slots::save(store, &theirs),
        }
    }
    left_out
}
