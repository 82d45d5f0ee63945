//! Games and data going out and coming in: as text, as codes and links, and as one file of everything.

use super::backup::{self, Refusal};
use super::effects::keep_settings;
use super::scene::{self, Request, Scene};
use super::{App, enter, save, slots, toast, toasts};
use crate::codec::text::{self, Fault};
use crate::date::Day;
use crate::platform::{self, Order};
use crate::settings;
use crate::storage::games::Game;
use crate::storage::share;
use crate::ui::{Input, Parcel, Port, Screen};
use crate::words::{self, say};

/// Takes a copy of the game, and tells the player if that has cost it its place in the records.
fn take_copy<T>(app: &mut App, copy: fn(&mut Scene) -> T, screen: Screen) -> T {
    let is_helped = |scene: &Scene| scene::outcome(scene).is_some_and(|outcome| outcome.helped);
    let (was_helped, taken) = (is_helped(&app.scene), copy(&mut app.scene));
    if is_helped(&app.scene) && !was_helped {
        toast(app, say(screen.lang, "transfer.helped"), screen);
    }
    taken
}

pub fn export(app: &mut App, port: Port, screen: Screen) {
    match take_copy(app, scene::export, screen) {
        Some(parcel) => app.orders.push(Order::Export(port, parcel)),
        None => toast(app, say(screen.lang, "transfer.nothing"), screen),
    }
    save(app);
}

/// The scene's code, or the key of why it has none.
fn code_of(scene: &mut Scene) -> Result<String, &'static str> {
    let (game, bits) = scene::game(scene).zip(scene::share(scene)).ok_or("transfer.nothing")?;
    share::write(game.letter, &bits).ok_or("share.long")
}

/// Hands out the game's link, or copies its code alone. Returns the code.
pub fn share(app: &mut App, as_link: bool, screen: Screen) -> Option<String> {
    let code = take_copy(app, code_of, screen).inspect_err(|key| toast(app, say(screen.lang, key), screen)).ok()?;
    app.orders.push(if as_link {
        Order::Share(share::link(platform::site(), &code))
    } else {
        Order::Export(Port::Clipboard, Parcel { name: "code.txt", bytes: code.clone().into_bytes() })
    });
    save(app);
    Some(code)
}

/// The code of a day's game before its first move.
pub fn daily_code(game: &Game, day: Day) -> Option<String> {
    share::write(game.letter, &slots::unbegun_bits(&scene::daily(game, day))?)
}

pub fn read_code(text: &str) -> Result<Request, Fault> {
    share::read(text).and_then(|(letter, bits)| scene::shared(letter, &bits))
}

fn refuse(app: &mut App, fault: &Fault, screen: Screen) {
    toast(app, words::refusal(screen.lang, &words::fault(screen.lang, fault)), screen);
}

/// For a game from the records that no longer loads.
pub fn refuse_past_game(app: &mut App, cause: Fault, screen: Screen) {
    refuse(app, &cause, screen);
}

/// Opens whatever was pasted, dropped or picked.
pub fn import(app: &mut App, bytes: &[u8], input: &Input) {
    let (screen, text) = (input.screen, text::decode(bytes).unwrap_or_default());
    if backup::is_meant(&text) {
        return import_everything(app, &text, input);
    }
    let code = read_code(&text);
    match (code.clone().or_else(|_| scene::import(&app.scene, bytes)), code) {
        (Ok(request), _) => {
            toasts::outdate(&mut app.toasts, screen);
            enter(app, &request, input);
        }
        (Err(_), Err(fault)) if share::is_meant(&text) => refuse(app, &fault, screen),
        (Err(Some(fault)), _) => refuse(app, &fault, screen),
        (Err(None), _) => toast(app, say(screen.lang, "transfer.unknown"), screen),
    }
}

/// Follows the browser's address: a slot's name, a code, or anything else for the menu.
pub fn follow(app: &mut App, address: &str, input: &Input) {
    let screen = input.screen;
    match slots::request_for(&mut app.store, address, screen).map_or_else(|| read_code(address), Ok) {
        Ok(request) => enter(app, &request, input),
        Err(fault) => {
            enter(app, &Request::Menu, input);
            if share::is_meant(address) || address.len() > LONGEST_NAME {
                refuse(app, &fault, screen);
            }
        }
    }
}

/// An address longer than any slot's name can only have been meant as a code.
const LONGEST_NAME: usize = 16;

pub fn export_everything(app: &mut App, port: Port, screen: Screen) {
    save(app);
    app.orders.push(Order::Export(port, backup::export(&mut app.store, &app.settings, screen)));
}

fn import_everything(app: &mut App, text: &str, input: &Input) {
    let screen = input.screen;
    let contents = match backup::read(text, screen) {
        Ok(contents) => contents,
        Err(Refusal::Newer) => return toast(app, say(screen.lang, "data.newer"), screen),
        Err(Refusal::Damaged(cause)) => {
            return toast(app, words::fill(screen.lang, "data.damaged", &[("cause", &cause)]), screen);
        }
    };
    // The game on screen goes to its slot first, where it is weighed like the others.
    enter(app, &Request::Menu, input);
    if let Some(imported) = contents.settings {
        keep_settings(app, settings::merge(app.settings, imported));
    }
    let (left_out, lang) = (backup::merge(&mut app.store, contents, screen), super::lang(app));
    enter(app, &Request::Menu, input);
    let report =
        if left_out == 0 { say(lang, "data.merged") } else { words::count(lang, "data.kept", left_out as i64, &[]) };
    toast(app, report, screen);
}
