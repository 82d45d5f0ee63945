//! Carries out what a scene, a dialog or a key asks of the app.

use super::dialogs::{self, Action, Dialog, Overlay};
use super::scene::{self, Request};
use super::{App, SETTINGS, cover, enter, open, save, show, slots, tell_scene, toast, toasts, transfer};
use crate::platform::Order;
use crate::settings::{self, Settings};
use crate::sound::Sound;
use crate::storage::games::{self, GAMES};
use crate::storage::store;
use crate::ui::{Effect, Event, Input, Key, Origin, Outcome, Port, Screen, Stroke};
use crate::words::say;

/// Seconds between two samples of the volume while its slider is dragged.
const SAMPLE_GAP: f64 = 0.12;

/// The keys that work in every scene.
pub fn on_key(app: &mut App, stroke: Stroke, screen: Screen) {
    match (stroke.key, stroke.ctrl) {
        (Key::F(11), _) => app.orders.push(Order::ToggleFullscreen),
        (Key::Char('m'), false) => toggle_mute(app, screen),
        (Key::Char('c'), true) => transfer::export(app, Port::Clipboard, screen),
        (Key::Char('s'), true) => drop(transfer::share(app, true, screen)),
        (Key::Char('v'), true) => app.orders.push(Order::Import(Port::Clipboard)),
        _ => {}
    }
}

fn toggle_mute(app: &mut App, screen: Screen) {
    let (now, before) = if app.settings.muted { ("sound.on", "sound.off") } else { ("sound.off", "sound.on") };
    keep_settings(app, Settings { muted: !app.settings.muted, ..app.settings });
    toasts::correct(&mut app.toasts, say(screen.lang, now), &say(screen.lang, before), screen);
}

pub fn keep_settings(app: &mut App, chosen: Settings) {
    app.settings = chosen;
    store::save(&mut app.store, SETTINGS, &settings::saved(&chosen));
}

fn choose(app: &mut App, chosen: Settings, screen: Screen) {
    if chosen == (Settings { lang: chosen.lang, ..app.settings }) {
        app.asked_lang = None;
    }
    if settings::gain(&chosen) != settings::gain(&app.settings) && screen.now >= app.sampled + SAMPLE_GAP {
        app.sampled = screen.now;
        app.shots.push(Sound::Sample);
    }
    keep_settings(app, chosen);
}

fn withdraw_offer(app: &mut App) {
    let game = scene::name(&app.scene);
    if settings::offers_lesson(&app.settings, game) {
        keep_settings(app, settings::without_offer(app.settings, game));
    }
}

fn record(app: &mut App, outcome: Outcome, input: &Input) {
    slots::record(&mut app.store, &app.scene, outcome, input.date);
    withdraw_offer(app);
}

/// What one of the app's own dialogs asks for.
pub fn answer(app: &mut App, action: Action, input: &Input) {
    let (screen, picked) = (input.screen, app.overlay.as_ref().and_then(dialogs::picked));
    match (action, picked) {
        (Action::Export(port), _) => transfer::export(app, port, screen),
        (Action::ExportEverything(port), _) => transfer::export_everything(app, port, screen),
        (Action::Import(port), _) => app.orders.push(Order::Import(port)),
        (Action::ShareLink | Action::CopyCode, _) => {
            let code = transfer::share(app, action == Action::ShareLink, screen);
            if let Some(Overlay::Own(Dialog::Share(_, shown), _)) = &mut app.overlay {
                *shown = code;
            }
        }
        (Action::ShowTransfer, _) => carry_out(app, Effect::Transfer, input),
        (Action::ShowData, _) => open(app, Dialog::Data, input),
        (Action::Choose(chosen), _) => choose(app, chosen, screen),
        (Action::Close, _) => app.overlay = None,
        (Action::Replace, _) => {
            if let Some(Overlay::Own(Dialog::Replace(scene), _)) = app.overlay.take() {
                scene::outcome(&app.scene).into_iter().for_each(|given_up| record(app, given_up, input));
                show(app, scene);
            }
        }
        (Action::Review, Some((game, saved))) => enter(app, &Request::Review(game, saved), input),
        (Action::OnceMore, Some((game, saved))) => match scene::once_more(games::named(game), &saved) {
            Ok(setup) => enter(app, &Request::New(setup), input),
            Err(cause) => transfer::refuse_past_game(app, cause, screen),
        },
        (Action::Review | Action::OnceMore | Action::Browse(_), _) => {}
    }
}

/// A frame's effects are all about the scene that gave them, so leaving it comes last, and only once. Results come first,
/// or a game with no history yet would also take them from its own records. One save is enough.
pub fn in_order(effects: Vec<Effect>) -> Vec<Effect> {
    let (mut results, mut others, mut way_out) = (Vec::new(), Vec::new(), None);
    for effect in effects {
        match effect {
            Effect::Leave
            | Effect::Open(_)
            | Effect::OpenOther(..)
            | Effect::Review
            | Effect::Lesson
            | Effect::NewOrdinary => {
                way_out.get_or_insert(effect);
            }
            Effect::Ended(_) => results.push(effect),
            Effect::Save if others.contains(&effect) => {}
            _ => others.push(effect),
        }
    }
    others.dedup();
    results.into_iter().chain(others).chain(way_out).collect()
}

pub fn carry_out(app: &mut App, effect: Effect, input: &Input) {
    let game = scene::name(&app.scene);
    match effect {
        Effect::Save => save(app),
        Effect::Record => scene::merge_records(&mut app.scene, &mut app.store),
        Effect::Ended(outcome) => record(app, outcome, input),
        Effect::Toast(message) => toast(app, message, input.screen),
        Effect::Sound(sound) => app.shots.push(sound),
        Effect::SaveFile(parcel) => app.orders.push(Order::Export(Port::File, parcel)),
        Effect::Settings(chosen) => choose(app, chosen, input.screen),
        Effect::Transfer => open(app, Dialog::Transfer(game), input),
        Effect::Share => open(app, Dialog::Share(game, None), input),
        Effect::ShowSettings => cover(app, Overlay::Settings(dialogs::settings::start(game)), input),
        Effect::ShowRecords => show_records(app, game, input),
        Effect::Leave if game.is_empty() => app.orders.push(Order::Back),
        Effect::Leave => leave(app, game, input),
        Effect::Open(game) => enter(app, &Request::Continue(game), input),
        Effect::OpenOther(game, Origin::Daily(day)) => enter(app, &Request::Daily(game, day), input),
        Effect::OpenOther(game, _) => enter(app, &Request::ContinueShared(game), input),
        Effect::Review => {
            let (origin, saved) = (scene::origin(&app.scene), scene::saved(&app.scene).unwrap_or_default());
            enter(app, &Request::Review(game, saved), input);
            app.reviewed = (scene::origin(&app.scene) == Origin::Past).then_some(origin);
        }
        Effect::Lesson => {
            withdraw_offer(app);
            enter(app, &Request::Lesson(game), input);
        }
        Effect::NewOrdinary => {
            enter(app, &Request::Continue(game), input);
            tell_scene(app, Event::Key(Stroke { key: Key::F(2), ctrl: false, shift: false, repeat: false }), input);
        }
    }
}

/// A review goes back to where it was asked for, and any other game to the menu.
fn leave(app: &mut App, game: &str, input: &Input) {
    let waiting = app.reviewed.and_then(|origin| slots::load(&mut app.store, games::named(game), origin, input.screen));
    if let Some(scene) = waiting {
        return show(app, scene);
    }
    let from_records = scene::origin(&app.scene) == Origin::Past;
    enter(app, &Request::Menu, input);
    if from_records {
        show_records(app, game, input);
    }
}

pub fn show_records(app: &mut App, game: &str, input: &Input) {
    let histories = GAMES.iter().map(|game| slots::history(&mut app.store, game)).collect();
    open(app, Dialog::Records(dialogs::open_records(histories, game)), input);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_game_asks_in_the_frame_that_leaves_it_never_reaches_the_next_scene() {
        let ended = Effect::Ended(Outcome { level: "", won: true, helped: false, value: 1, saved: String::new() });
        let asked = vec![Effect::Save, Effect::Leave, Effect::Share, Effect::Lesson, ended.clone(), Effect::Save];
        assert_eq!(in_order(asked), [ended, Effect::Save, Effect::Share, Effect::Leave]);
    }
}
