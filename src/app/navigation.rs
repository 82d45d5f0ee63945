//! Going from scene to scene, and what the records have to say to a game as it comes and goes.

use super::requests::{self, Found, Request};
use super::scene::{self, Scene};
use super::state::{App, is_outdated, refuse, save, save_before_leaving, toast};
use crate::platform::Order;
use crate::shell::{self, AppDialog, Command, Help, Origin};
use crate::storage::games::{Checked, GAMES};
use crate::storage::history::{self, History};
use crate::storage::store::{self, Store};
use crate::storage::{courses, daily, records, slots};
use crate::ui::{Input, Screen};
use crate::words::say;

/// Changes the scene. A new game first asks, if it would replace work.
pub fn enter(app: &mut App, request: &Request, input: &Input) {
    save_before_leaving(app);
    match requests::find(&mut app.store, request, input) {
        Ok(Found { scene, in_the_way: None, won_before: None }) => show(app, scene, input.screen),
        Ok(found) => {
            // At the start of the program there is nothing yet to ask over, or to stay on.
            if app.scenes_shown == 0 {
                let old = found.in_the_way.as_ref().and_then(|old| reloaded(&mut app.store, old, input.screen));
                match old {
                    Some(old) => show(app, old, input.screen),
                    None => enter(app, &Request::Menu, input),
                }
            }
            app.dialogs.waiting = Some(found);
            scene::command(&mut app.scene, Command::Open(AppDialog::Replace), input);
        }
        Err(cause) => refuse(app, &cause, input.screen),
    }
}

/// Starts the game that was waiting for the player's yes. The one that it replaces counts as given up.
pub fn replace(app: &mut App, input: &Input) {
    let Some(Found { mut scene, in_the_way, won_before }) = app.dialogs.waiting.take() else { return };
    in_the_way.into_iter().for_each(|mut old| record(&mut app.store, &mut old, input.date));
    if won_before.is_some() {
        scene::mark_help(&mut scene, Help::Replayed);
    }
    show(app, scene, input.screen);
}

fn reloaded(store: &mut Store, scene: &Scene, screen: Screen) -> Option<Scene> {
    scene::load(store, scene::game(scene)?, scene::slot(scene)?, screen)
}

fn show(app: &mut App, mut scene: Scene, screen: Screen) {
    // The next game of the same kind keeps the pointer's place and the keyboard's cursor.
    if scene::name(&scene) == scene::name(&app.scene) {
        let (old, new) = (scene::interaction(&app.scene), scene::interaction_mut(&mut scene));
        (new.hover, new.keyboard) = (old.hover, old.keyboard);
    }
    let old = std::mem::replace(&mut app.scene, scene);
    app.behind = match (scene::origin(&app.scene), scene::origin(&old)) {
        (Origin::Past, Origin::Past) => app.behind.take(),
        (Origin::Past, _) if app.scenes_shown > 0 => Some(old),
        _ => None,
    };
    // A game that was offered and turned down must not come back with a later restart.
    (app.scenes_shown, app.detour, app.dialogs.waiting) = (app.scenes_shown + 1, None, None);
    scene::merge_collection(&mut app.scene, &mut app.store);
    scene::take_up_grades(&mut app.scene, &mut app.store);
    consult_the_records(app, screen);
    save(app);
}

/// A board that the player has met before, or has begun in another slot, is played with help.
fn consult_the_records(app: &mut App, screen: Screen) {
    let game = scene::game(&app.scene).filter(|_| shell::counts(scene::origin(&app.scene)));
    let Some((game, board)) = game.and_then(|game| Some((game, scene::board(&app.scene)?))) else { return };
    let (history, standing) = (records::history(&mut app.store, game), scene::standing(&app.scene));
    let own_slot = scene::slot(&app.scene).map(|slot| slot.name);
    let mut others = slots::played(game).into_iter().filter(|slot| Some(slot.name) != own_slot);
    let is_this_board = |other: Checked| other.standing.begun && (game.board)(&other.saved) == Some(board);
    let mut has_met = || {
        history::has_seen(&history, board)
            || others.any(|slot| (game.load)(&mut app.store, slot).is_some_and(is_this_board))
    };
    // What the records learn once a game is under way comes from another device, and is no help to this player.
    if !standing.begun && !standing.over && !standing.helped && has_met() {
        scene::mark_help(&mut app.scene, Help::Replayed);
        toast(app, say(screen.lang, "helped.seen"), screen);
    }
    // A game that ended under an earlier release has no serial number of its own.
    let tag = scene::tag_mut(&mut app.scene);
    if standing.over && history::result_on(&history, board, Some(tag.serial)).is_none() {
        tag.serial = history::result_on(&history, board, None).map_or(tag.serial, |result| result.serial);
    }
    rank(&history, &mut app.scene);
}

fn rank(history: &History, scene: &mut Scene) {
    if let Some((game, board)) = scene::game(scene).zip(scene::board(scene)) {
        let level = scene::level(scene);
        records::rank(history, game, scene::tag_mut(scene), &level, board);
    }
}

pub fn record(store: &mut Store, scene: &mut Scene, date: u64) {
    if let Some((game, outcome)) = scene::game(scene).zip(scene::outcome(scene)) {
        rank(&records::record(store, game, scene::tag(scene), outcome, date), scene);
    }
}

/// A new game and the course are chosen over the ordinary game, whose shell is given this command.
pub fn detour(app: &mut App, game: &'static str, command: Command, input: &Input) {
    let back = requests::at_address(&requests::address(&app.scene, input.screen.today), input.screen.today);
    let back = back.filter(|_| scene::origin(&app.scene) != Origin::Lesson);
    enter(app, &Request::Continue(game), input);
    scene::end_aside(&mut app.scene);
    app.detour = Some((scene::depth(&app.scene), back.unwrap_or_default()));
    scene::command(&mut app.scene, command, input);
}

/// Goes back once the player has come out of that with no game chosen.
pub fn end_detour(app: &mut App, input: &Input) {
    let is_out = |(depth, _): &mut (usize, _)| scene::depth(&app.scene) <= *depth && !scene::standing(&app.scene).aside;
    if let Some((_, back)) = app.detour.take_if(is_out) {
        enter(app, &back, input);
    }
}

/// A past game goes back to where it was opened, and so does an unfinished lesson of the course. Any other lesson goes on to its
/// game, and any other game to the menu.
pub fn leave(app: &mut App, input: &Input) {
    let (game, origin) = (scene::name(&app.scene), scene::origin(&app.scene));
    if let Some(behind) = app.behind.take() {
        (app.scene, app.scenes_shown) = (behind, app.scenes_shown + 1);
        catch_up(app, input.screen);
    } else if game.is_empty() {
        app.orders.push(Order::Back);
    } else if origin == Origin::Lesson && app.is_lesson_of_course && !scene::standing(&app.scene).over {
        detour(app, game, Command::Learn(game, None), input);
    } else {
        enter(app, &if origin == Origin::Lesson { Request::Play(game) } else { Request::Menu }, input);
    }
}

/// Takes up the game as another window left it. Returns whether there was such a change.
pub fn catch_up(app: &mut App, screen: Screen) -> bool {
    let is_played = shell::counts(scene::origin(&app.scene)) && !scene::tag(&app.scene).detached;
    let newer = (is_played && is_outdated(app)).then(|| reloaded(&mut app.store, &app.scene, screen));
    let Some(mut newer) = newer.flatten() else { return false };
    if let (Scene::Pacman(old), Scene::Pacman(newer)) = (&mut app.scene, &mut newer) {
        crate::pacman::keep_editor(old, newer);
    }
    show(app, newer, screen);
    toast(app, say(screen.lang, "store.elsewhere"), screen);
    true
}

/// Brings the menu's cards up to date if another window has played, and leaves its dialogs open.
pub fn catch_up_on_menu(app: &mut App, screen: Screen) {
    let mut shown = GAMES.iter().flat_map(slots::played).chain([daily::SLOT, courses::SLOT]);
    if scene::game(&app.scene).is_none() && shown.any(|slot| store::changed_elsewhere(&mut app.store, slot)) {
        refresh_menu(app, screen);
    }
}

pub fn refresh_menu(app: &mut App, screen: Screen) {
    if let (Scene::Menu(old), Scene::Menu(new)) = (&mut app.scene, &mut requests::menu(&mut app.store, screen)) {
        std::mem::swap(&mut old.shell, &mut new.shell);
        std::mem::swap(old, new);
        app.scenes_shown += 1;
    }
}

/// Tells the platform where the player is, if that has changed. A dialog over the menu has an address too, so that a
/// browser's Back closes it and stays on the site.
pub fn announce_address(app: &mut App, screen: Screen) {
    let address = match &app.scene {
        Scene::Menu(_) => if scene::depth(&app.scene) > 0 { "menu" } else { "" }.to_owned(),
        scene => requests::address(scene, screen.today),
    };
    if app.address.as_ref() != Some(&address) {
        app.orders.push(Order::Place(app.address.insert(address).clone()));
    }
}
