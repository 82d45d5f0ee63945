//! What can be asked for by a button, a paste, an address or the command line, and the scene that it leads to.

use super::menu;
use super::scene::{self, Scene, Setup};
use crate::codec::bits::{self, Bits};
use crate::codec::text::Fault;
use crate::date::{self, Day};
use crate::shell::{Help, Origin, Tag, course};
use crate::storage::games::{self, GAMES, Game, Id};
use crate::storage::history::{self, Entry};
use crate::storage::store::Store;
use crate::storage::{courses, daily, records, share, slots};
use crate::ui::{Input, Screen};
use crate::words::LANGUAGES;
use crate::{minesweeper, pacman, random, sudoku};

/// A game goes by its name.
#[derive(Clone, Debug, Default)]
pub enum Request {
    #[default]
    Menu,
    /// The ordinary game as it was left, finished or not, or else a fresh one.
    Continue(&'static str),
    /// The same, with this in place of a fresh one.
    ContinueOr(Setup),
    /// The same, but for a fresh game in place of a finished one.
    Play(&'static str),
    New(Setup),
    /// The board of the game with that tag from its start, as the same game.
    Again(Setup, Tag),
    /// That day's game, from where it was left.
    Daily(&'static str, Day),
    Shared(Setup),
    ContinueShared(&'static str),
    Lesson(&'static str),
    /// A game to look through, as its `Saved` in JSON.
    Review(&'static str, String),
    ContinueReview(&'static str),
    Replay(pacman::Replay),
    /// A maze from outside, offered in Pac-Man's new-game dialog.
    Maze(Box<pacman::Named>),
    /// The autopilot, shown over the Pac-Man game in progress.
    Demo(pacman::Setup),
}

/// What a request leads to.
pub struct Found {
    pub scene: Scene,
    /// Work that the scene would replace.
    pub in_the_way: Option<Scene>,
    /// The win of this daily game, where only its result was kept.
    pub won_before: Option<Entry>,
}

fn alone(scene: Scene) -> Found {
    Found { scene, in_the_way: None, won_before: None }
}

pub fn find(store: &mut Store, request: &Request, input: &Input) -> Result<Found, Fault> {
    let screen = input.screen;
    let load = |store: &mut Store, game: &Game, slot| scene::load(store, game, slot, screen);
    Ok(match *request {
        Request::Menu => alone(menu(store, screen)),
        Request::Continue(name) | Request::Play(name) => {
            let game = games::named(name);
            match load(store, game, game.ordinary) {
                Some(Scene::Pacman(old))
                    if matches!(request, Request::Play(_)) && pacman::gives_way_to_arcade(&old) =>
                {
                    let mut found = ordinary(&scene::first_setup(game), None, input);
                    if let Scene::Pacman(state) = &mut found.scene {
                        pacman::remember(state, &old);
                    }
                    found
                }
                Some(old) if matches!(request, Request::Play(_)) && scene::standing(&old).over => {
                    let like = scene::next_setup(&old).transpose()?;
                    ordinary(&like.unwrap_or(scene::first_setup(game)), Some(old), input)
                }
                Some(mut scene) => {
                    if matches!(request, Request::Play(_)) {
                        scene::end_aside(&mut scene);
                    }
                    alone(scene)
                }
                None => ordinary(&scene::first_setup(game), None, input),
            }
        }
        Request::ContinueOr(ref setup) => {
            let game = scene::game_of(setup);
            load(store, game, game.ordinary).map_or_else(|| ordinary(setup, None, input), alone)
        }
        Request::New(Setup::Minesweeper(ref setup)) if minesweeper::is_position(setup) => {
            let mut found = find(store, &Request::Continue(games::with_id(Id::Minesweeper).name), input)?;
            if let Scene::Minesweeper(state) = &mut found.scene {
                minesweeper::receive(state, setup, screen);
            }
            found
        }
        Request::New(Setup::Sudoku(ref setup)) if sudoku::is_undecided(setup) => {
            let mut found = find(store, &Request::Play(games::with_id(Id::Sudoku).name), input)?;
            if let Scene::Sudoku(state) = &mut found.scene {
                sudoku::receive(state, setup, screen);
            }
            found
        }
        Request::New(ref setup) => {
            let game = scene::game_of(setup);
            let mut found = ordinary(setup, load(store, game, game.ordinary), input);
            found.in_the_way.take_if(|old| scene::shelve(old, store));
            found
        }
        Request::Again(ref setup, ref tag) => {
            let (game, mut scene) = (scene::game_of(setup), scene::start(setup, input.seed, screen));
            *scene::tag_mut(&mut scene) =
                Tag { detached: false, help: tag.help.or(Some(Help::Replayed)), ..tag.clone() };
            let other = scene::slot(&scene).filter(|_| tag.detached).and_then(|slot| load(store, game, slot));
            Found { in_the_way: other.filter(scene::is_work), ..alone(scene) }
        }
        Request::Daily(name, day) => {
            set_board(store, &scene::daily(games::named(name), day), Origin::Daily(day), screen)
        }
        Request::Shared(ref setup) => {
            // A friend's daily game is the player's too, even from across midnight.
            let (game, bits) = (scene::game_of(setup), unbegun_bits(setup));
            let days = [screen.today, screen.today.saturating_sub(1)];
            let day = days.into_iter().find(|&day| unbegun_bits(&scene::daily(game, day)) == bits);
            set_board(store, setup, day.map_or(Origin::Shared, Origin::Daily), screen)
        }
        Request::ContinueShared(name) | Request::ContinueReview(name) => {
            let game = games::named(name);
            let slot = if matches!(request, Request::ContinueShared(_)) { game.shared } else { game.review };
            alone(load(store, game, slot).unwrap_or_else(|| menu(store, screen)))
        }
        Request::Lesson(name) => alone(scene::lesson(games::named(name))),
        Request::Review(name, ref saved) => alone(scene::review(games::named(name), saved)?),
        Request::Replay(ref replay) => alone(Scene::Pacman(Box::new(pacman::watch(replay)))),
        Request::Maze(ref named) => {
            let mut found = find(store, &Request::Continue(games::with_id(Id::Pacman).name), input)?;
            if let Scene::Pacman(state) = &mut found.scene {
                pacman::receive(state, *named.clone(), screen.lang);
            }
            found
        }
        Request::Demo(ref setup) => {
            let mut found = find(store, &Request::Play(games::with_id(Id::Pacman).name), input)?;
            if let Scene::Pacman(state) = &mut found.scene {
                pacman::demonstrate(state, setup, input.seed);
            }
            found
        }
    })
}

/// A new ordinary game, in the place of `old`.
fn ordinary(setup: &Setup, old: Option<Scene>, input: &Input) -> Found {
    let mut scene = scene::start(setup, input.seed, input.screen);
    let tag = scene::tag_mut(&mut scene);
    // Twenty bits tell apart the few games that one board ever has. Daily and shared games have the number 0.
    tag.serial = 1 + (random::nth_seed(input.seed, input.date) % (1 << 20)) as u32;
    tag.brought = scene::is_brought(setup);
    tag.draft = old.as_ref().map(|old| scene::tag(old).draft.clone()).unwrap_or_default();
    Found { in_the_way: old.filter(scene::is_work), ..alone(scene) }
}

/// A daily or a shared game: as its slot has it, or else as it ended in the records, or else from its start.
fn set_board(store: &mut Store, setup: &Setup, origin: Origin, screen: Screen) -> Found {
    let (game, mut fresh) = (scene::game_of(setup), scene::start(setup, 0, screen));
    scene::tag_mut(&mut fresh).origin = origin;
    let board = scene::board(&fresh);
    let mut stored = scene::slot(&fresh).and_then(|slot| scene::load(store, game, slot, screen));
    if let Some(same) = stored.take_if(|stored| scene::board(stored) == board && scene::origin(stored) == origin) {
        return alone(same);
    }
    let in_the_way = stored.filter(scene::is_work);
    let Some((mut scene, won)) = board.and_then(|board| finished(store, game, board, origin)) else {
        let won_before =
            if let Origin::Daily(day) = origin { daily::win(&records::daily_wins(store), game, day) } else { None };
        return Found { scene: fresh, in_the_way, won_before };
    };
    // A lost game can be taken up again, so it needs its slot. A won one need not be in anything's way.
    scene::tag_mut(&mut scene).detached = won && in_the_way.is_some();
    Found { in_the_way: in_the_way.filter(|_| !won), ..alone(scene) }
}

/// The finished game on that board, if it is kept whole, and whether it was won. A daily must have ended as the daily.
fn finished(store: &mut Store, game: &Game, board: u32, origin: Origin) -> Option<(Scene, bool)> {
    let history = records::history(store, game);
    let result = history::result_on(&history, board, None)?;
    let whole = history.whole.iter().find(|whole| whole.entry == result.entry)?;
    let mut scene = scene::resume(game, &whole.saved).ok()?;
    *scene::tag_mut(&mut scene) = Tag { origin, serial: result.serial, ..Tag::default() };
    let suits = origin == Origin::Shared || whole.level == records::DAILY;
    (suits && scene::standing(&scene).over).then_some((scene, result.entry.won))
}

/// A game as it is shared before its first move.
fn unbegun_bits(setup: &Setup) -> Option<Bits> {
    scene::share(&scene::start(setup, 0, Screen::default()))
}

/// The code of a day's game before its first move.
pub fn daily_code(game: &Game, day: Day) -> Option<String> {
    share::write(game.letter, &unbegun_bits(&scene::daily(game, day))?)
}

pub fn menu(store: &mut Store, screen: Screen) -> Scene {
    let grades = courses::load(store);
    let card = |game: &Game| {
        let [ordinary, daily, shared] = slots::played(game).map(|slot| scene::load(store, game, slot, screen));
        // A first minefield depends on the screen.
        let ordinary = ordinary
            .or_else(|| (game.id == Id::Minesweeper).then(|| scene::start(&scene::first_setup(game), 0, screen)));
        let daily = daily.and_then(|scene| match (scene::origin(&scene), scene::standing(&scene)) {
            (Origin::Daily(day), standing) if standing.begun => Some((day, !standing.over)),
            _ => None,
        });
        menu::Card {
            summaries: LANGUAGES.map(|lang| scene::summary(game, ordinary.as_ref(), lang)),
            in_progress: ordinary.as_ref().is_some_and(scene::is_work),
            ticks: course::ticks(&grades, game.name, game.chapters),
            daily,
            has_shared: shared.as_ref().is_some_and(scene::is_work),
        }
    };
    let cards = GAMES.iter().map(card).collect();
    Scene::Menu(Box::new(menu::start(cards, records::daily_wins(store))))
}

/// A game's address, from which [`at_address`] leads back to it.
pub fn address(scene: &Scene, today: Day) -> String {
    match (scene::slot(scene), scene::tag(scene)) {
        (Some(slot), &Tag { origin: Origin::Daily(day), detached: false, .. }) if day != today => {
            format!("{}-{}", slot.name, date::iso(day))
        }
        (Some(slot), _) => slot.name.to_owned(),
        (None, _) => format!("{}-lesson", scene::name(scene)),
    }
}

pub fn at_address(address: &str, today: Day) -> Option<Request> {
    let address = address.get(..64).unwrap_or(address).to_ascii_lowercase();
    let (name, rest) = address.split_once('-').unwrap_or((&address, ""));
    let name = GAMES.iter().find(|game| game.name == name)?.name;
    let past_day = |iso| date::from_iso(iso).filter(|day| (daily::FIRST_DAY..=today).contains(day));
    Some(match rest {
        "" => Request::Continue(name),
        "daily" => Request::Daily(name, today),
        "shared" => Request::ContinueShared(name),
        "review" => Request::ContinueReview(name),
        "lesson" => Request::Lesson(name),
        _ => Request::Daily(name, past_day(rest.strip_prefix("daily-")?)?),
    })
}

/// The game in a share code or a link.
pub fn read_code(text: &str) -> Result<Request, Fault> {
    let (letter, bits) = share::read(text)?;
    match GAMES.iter().find(|game| game.letter == letter).ok_or_else(bits::unplayable)?.id {
        Id::Minesweeper => minesweeper::shared(&bits).map(Setup::Minesweeper).map(Request::Shared),
        Id::Pacman => pacman::shared(&bits).map(|shared| match shared {
            pacman::Shared::Replay(replay) => {
                pacman::challenge_in(&replay).map(Setup::Pacman).map_or(Request::Replay(replay), Request::Shared)
            }
            pacman::Shared::Maze(named) => Request::Maze(named),
        }),
        Id::Sudoku => sudoku::shared(&bits).map(Setup::Sudoku).map(Request::Shared),
    }
}

/// A board to play, or a replay to review. MBF can begin as a replay does, so it is tried first.
pub fn read_minefield(bytes: &[u8]) -> Result<Request, Fault> {
    match minesweeper::import(bytes) {
        Err(_) if minesweeper::formats::replay::is_meant(bytes) => {
            minesweeper::import_replay(bytes).map(|saved| Request::Review(games::with_id(Id::Minesweeper).name, saved))
        }
        board => board.map(Setup::Minesweeper).map(Request::New),
    }
}

/// The game that pasted text or a file holds. If there is none, the fault is from the game that it was meant for, or
/// else from the one on screen.
pub fn read_game(on_screen: Option<&Game>, bytes: &[u8], text: &str) -> Result<Request, Option<Fault>> {
    let read = |game: &Game| match game.id {
        Id::Minesweeper => read_minefield(bytes),
        Id::Pacman => pacman::import(bytes).map(|shared| match shared {
            pacman::Shared::Replay(replay) => Request::Replay(replay),
            pacman::Shared::Maze(named) => Request::Maze(named),
        }),
        Id::Sudoku => sudoku::import(bytes).map(Setup::Sudoku).map(Request::New),
    };
    let is_meant = |(id, fault): &&(Id, Fault)| match id {
        Id::Minesweeper => minesweeper::is_meant(text, fault),
        Id::Pacman => pacman::is_meant(text) || pacman::is_meant_as_maze(bytes),
        Id::Sudoku => sudoku::is_meant(fault),
    };
    // Another game's reader might make something of a maze's dots.
    if pacman::is_meant_as_maze(bytes)
        && let Ok(request) = read(games::with_id(Id::Pacman))
    {
        return Ok(request);
    }
    let mut faults = Vec::new();
    for game in on_screen.into_iter().chain(GAMES.iter().filter(|game| on_screen.is_none_or(|it| it.id != game.id))) {
        match read(game) {
            Ok(request) => return Ok(request),
            Err(fault) => faults.push((game.id, fault)),
        }
    }
    Err(faults.iter().find(is_meant).or(faults.first().filter(|_| on_screen.is_some())).map(|(_, fault)| fault.clone()))
}
