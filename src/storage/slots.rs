//! Which slot holds which game, and the fields that a slot adds to the game's own.

use super::games::Game;
use super::store::{self, Slot, Store};
use crate::codec::text::{Fault, fault};
use crate::date::Day;
use crate::shell::{CAUSES, Origin, Tag, Viewpoint};
use nanoserde::{DeJson, SerJson};

/// A game's [`Tag`] and [`Viewpoint`]. A field that has its default is left out.
#[derive(DeJson, SerJson)]
pub struct Label {
    day: Option<Day>,
    /// Set for a won game in the review slot. With no `day` it is a shared one.
    detached: Option<bool>,
    serial: Option<u32>,
    brought: Option<bool>,
    cause: Option<String>,
    best: Option<u32>,
    draft: Option<String>,
    view: Option<Viewpoint>,
}

/// The slots of the games that are played, which are the ones that an export holds.
pub fn played(game: &Game) -> [Slot; 3] {
    [game.ordinary, game.daily, game.shared]
}

pub fn slot_of(game: &Game, tag: &Tag) -> Option<Slot> {
    match tag.origin {
        _ if tag.detached => Some(game.review),
        Origin::Ordinary => Some(game.ordinary),
        Origin::Daily(_) => Some(game.daily),
        Origin::Shared => Some(game.shared),
        Origin::Past => Some(game.review),
        Origin::Lesson => None,
    }
}

/// What a slot holds, given the game's `Saved` as JSON.
pub fn text(tag: &Tag, viewpoint: &Viewpoint, mut saved: String) -> String {
    let label = Label {
        day: if let Origin::Daily(day) = tag.origin { Some(day) } else { None },
        detached: tag.detached.then_some(true),
        serial: Some(tag.serial).filter(|&serial| serial != 0),
        brought: tag.brought.then_some(true),
        cause: tag.help.map(|help| CAUSES[help as usize].1.to_owned()),
        best: tag.best,
        draft: Some(tag.draft.clone()).filter(|draft| !draft.is_empty()),
        view: Some(viewpoint.clone()).filter(|view| *view != Viewpoint::default()),
    };
    let fields = label.serialize_json();
    if fields != "{}" {
        saved.insert_str(1, &format!("{},", &fields[1..fields.len() - 1]));
    }
    saved
}

pub fn read_label(label: &Label, game: &Game, slot: Slot) -> Result<(Tag, Viewpoint), Fault> {
    let is = |other: Slot| other.name == slot.name;
    let detached = is(game.review) && label.detached == Some(true);
    let origin = match label.day {
        Some(day) if is(game.daily) || detached => Origin::Daily(day),
        None if is(game.daily) => return Err(fault("damage.fields", [])),
        _ if is(game.shared) || detached => Origin::Shared,
        _ if is(game.review) => Origin::Past,
        _ => Origin::Ordinary,
    };
    let tag = Tag {
        origin,
        detached,
        serial: label.serial.unwrap_or(0),
        brought: label.brought == Some(true),
        help: CAUSES.iter().find(|(_, name)| label.cause.as_deref() == Some(name)).map(|&(help, _)| help),
        best: label.best,
        rank: None,
        draft: label.draft.clone().unwrap_or_default(),
    };
    Ok((tag, label.view.clone().unwrap_or_default()))
}

pub fn load_label(store: &mut Store, game: &Game, slot: Slot) -> Option<(Tag, Viewpoint)> {
    store::load(store, slot, |label| read_label(label, game, slot))
}
