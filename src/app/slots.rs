//! Which slot holds what: the games that are not on screen, and the results of those that are over.

use super::menu;
use super::scene::{self, Request, Scene, Setup};
use crate::codec::bits::Bits;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::storage::games::{self, GAMES, Game, Measure};
use crate::storage::history::{self, History, daily};
use crate::storage::store::{self, Slot, Store};
use crate::ui::{Event, Input, Origin, Outcome, Screen, Summary};
use crate::words::{LANGUAGES, Lang};
use nanoserde::DeJson;

/// A daily game is saved as any other, with this one field more.
#[derive(DeJson)]
pub struct Dated {
    pub day: Day,
}

/// The origins that have a slot. The day is whichever the slot holds.
pub const SHELVED: [Origin; 3] = [Origin::Ordinary, Origin::Daily(0), Origin::Shared];

pub fn slot(game: &Game, origin: Origin) -> Option<Slot> {
    match origin {
        Origin::Ordinary => Some(game.ordinary),
        Origin::Daily(_) => Some(game.daily),
        Origin::Shared => Some(game.shared),
        Origin::Past | Origin::Lesson => None,
    }
}

pub fn slot_of(scene: &Scene) -> Option<Slot> {
    slot(scene::game(scene)?, scene::origin(scene))
}

/// The game in the slot of that origin. A daily one may be of another day.
pub fn load(store: &mut Store, game: &Game, mut origin: Origin, screen: Screen) -> Option<Scene> {
    if let Origin::Daily(day) = &mut origin {
        *day = store::load(store, game.daily, |dated: &Dated| Ok(dated.day))?;
    }
    Some(scene::with_origin(scene::load(store, game, slot(game, origin)?, screen)?, origin))
}

/// What the scene's slot should hold.
pub fn saved(scene: &Scene) -> Option<String> {
    let mut text = scene::saved(scene)?;
    if let Origin::Daily(day) = scene::origin(scene) {
        text.insert_str(1, &format!("\"day\":{day},"));
    }
    Some(text)
}

pub fn save(store: &mut Store, scene: &Scene) {
    if let Some(slot) = slot_of(scene)
        && let Some(text) = saved(scene)
    {
        store::save_json(store, slot, &text);
    }
}

/// Whether replacing the game would lose something.
pub fn in_progress(scene: &Scene) -> bool {
    scene::game(scene).is_some_and(|game| scene::summary(game, Some(scene), Lang::English).in_progress)
}

/// What a request leads to.
pub struct Found {
    pub scene: Scene,
    /// A game in progress that the scene would replace.
    pub in_the_way: Option<Scene>,
}

pub fn find(store: &mut Store, request: &Request, seed: u64, screen: Screen) -> Result<Found, Fault> {
    let alone = |scene| Found { scene, in_the_way: None };
    let (setup, origin, stored);
    match *request {
        Request::Menu => return Ok(alone(menu(store, screen))),
        Request::Lesson(name) => return Ok(alone(scene::lesson(games::named(name), screen))),
        Request::Review(name, ref saved) => return scene::review(games::named(name), saved, screen).map(alone),
        Request::Continue(name) => return Ok(alone(ordinary(store, games::named(name), seed, screen))),
        Request::Replay(_) | Request::Demo(_) => {
            return Ok(alone(ordinary(store, games::with_id(games::Id::Pacman), seed, screen)));
        }
        Request::ContinueShared(name) => {
            return Ok(alone(
                load(store, games::named(name), Origin::Shared, screen).unwrap_or_else(|| menu(store, screen)),
            ));
        }
        Request::Daily(name, day) => {
            origin = Origin::Daily(day);
            stored = match load(store, games::named(name), origin, screen) {
                Some(scene) if scene::origin(&scene) == origin => return Ok(alone(scene)),
                other => other,
            };
            setup = scene::daily(games::named(name), day);
        }
        Request::New(ref asked) => {
            origin = Origin::Ordinary;
            (setup, stored) = (asked.clone(), load(store, scene::game_of(asked), origin, screen));
        }
        Request::Shared(ref asked) => {
            let (game, bits) = (scene::game_of(asked), unbegun_bits(asked));
            // A friend's daily game is the player's too, even from across midnight.
            let days = [screen.today, screen.today.saturating_sub(1)];
            if let Some(day) = days.into_iter().find(|&day| unbegun_bits(&scene::daily(game, day)) == bits) {
                return find(store, &Request::Daily(game.name, day), seed, screen);
            }
            origin = Origin::Shared;
            let mut there = load(store, game, origin, screen);
            if let Some(same) = there.take_if(|scene| in_progress(scene) && scene::share(scene) == bits) {
                return Ok(alone(same));
            }
            (setup, stored) = (asked.clone(), there);
        }
    }
    let scene = scene::with_origin(scene::start(&setup, seed, screen), origin);
    Ok(Found { scene, in_the_way: stored.filter(in_progress) })
}

/// A game as it is shared before its first move.
pub fn unbegun_bits(setup: &Setup) -> Option<Bits> {
    let input = Input { events: vec![Event::Frame], dt: 0.0, screen: Screen::default(), seed: 0, date: 0 };
    let mut scene = scene::with_origin(scene::start(setup, 0, input.screen), Origin::Shared);
    // A puzzle is dealt a frame's share at a time.
    while scene::saved(&scene).is_none() {
        scene::update(&mut scene, &input);
    }
    scene::share(&mut scene)
}

fn ordinary(store: &mut Store, game: &Game, seed: u64, screen: Screen) -> Scene {
    match load(store, game, Origin::Ordinary, screen) {
        Some(scene) if scene::summary(game, Some(&scene), screen.lang).finished => scene::again(scene, seed, screen),
        Some(scene) => scene,
        None => scene::start(&scene::first_setup(game), seed, screen),
    }
}

fn menu(store: &mut Store, screen: Screen) -> Scene {
    let card = |game: &Game| {
        let [mut ordinary, daily, shared] = SHELVED.map(|origin| load(store, game, origin, screen));
        ordinary.iter_mut().for_each(|scene| scene::merge_records(scene, store));
        let summary = |scene: &Scene| scene::summary(game, Some(scene), screen.lang);
        let daily = daily.and_then(|scene| match (scene::origin(&scene), summary(&scene)) {
            (Origin::Daily(day), Summary { in_progress, finished, .. }) if in_progress || finished => {
                Some((day, in_progress))
            }
            _ => None,
        });
        menu::Card {
            summaries: LANGUAGES.map(|lang| scene::summary(game, ordinary.as_ref(), lang)),
            daily,
            has_shared: shared.is_some_and(|scene| !summary(&scene).finished),
        }
    };
    let cards = GAMES.iter().map(card).collect();
    Scene::Menu(Box::new(menu::start(cards, daily_wins(store))))
}

/// The request that an address stands for: a slot's name.
pub fn request_for(store: &mut Store, address: &str, screen: Screen) -> Option<Request> {
    let is = |slot: Slot| slot.name.eq_ignore_ascii_case(address);
    let game = GAMES.iter().find(|game| [game.ordinary, game.daily, game.shared].into_iter().any(is))?;
    if !is(game.daily) {
        return Some(if is(game.shared) { Request::ContinueShared(game.name) } else { Request::Continue(game.name) });
    }
    // Reloading the page must not lose the way back to a past day's game.
    let begun = load(store, game, Origin::Daily(0), screen).filter(in_progress).as_ref().map(scene::origin);
    Some(Request::Daily(game.name, if let Some(Origin::Daily(day)) = begun { day } else { screen.today }))
}

pub fn daily_wins(store: &mut Store) -> History {
    store::load(store, daily::SLOT, history::resume).unwrap_or_default()
}

/// A game's history. Until it has one, that is whatever its own records kept.
pub fn history(store: &mut Store, game: &Game) -> History {
    store::load(store, game.history, history::resume).unwrap_or_else(|| {
        let mut history = History::default();
        for (date, outcome) in scene::old_outcomes(store, game) {
            history::merge(&mut history, history::of_one(outcome.level, date, outcome), game.measure);
        }
        history
    })
}

/// Adds to a game's history, or with no game to the daily wins. It is read afresh, so another window's part is kept.
pub fn add_to_history(store: &mut Store, game: Option<&Game>, more: History) {
    let (mut all, slot, measure) = match game {
        Some(game) => (history(store, game), game.history, game.measure),
        None => (daily_wins(store), daily::SLOT, Measure::Time),
    };
    history::merge(&mut all, more, measure);
    store::save(store, slot, &history::saved(&all));
}

/// Daily and shared games are levels of their own in the records.
pub const OTHER_LEVELS: [&str; 2] = ["daily", "shared"];

pub fn record(store: &mut Store, scene: &Scene, outcome: Outcome, date: u64) {
    let (Some(game), origin) = (scene::game(scene), scene::origin(scene)) else { return };
    let level = match origin {
        Origin::Ordinary => outcome.level,
        Origin::Daily(_) => OTHER_LEVELS[0],
        Origin::Shared => OTHER_LEVELS[1],
        Origin::Past | Origin::Lesson => return,
    };
    if let (Origin::Daily(day), true) = (origin, outcome.won) {
        add_to_history(
            store,
            None,
            history::of_one(game.name, day.into(), Outcome { saved: String::new(), ..outcome }),
        );
    }
    add_to_history(store, Some(game), history::of_one(level, date, outcome));
}
