//! Carries out what a scene or one of the app's dialogs asks for.

use super::dialogs::{self, Action};
use super::navigation::{self, enter};
use super::requests::Request;
use super::scene::{self, Setup};
use super::state::{App, is_outdated, keep_settings, refuse, save, save_before_leaving, toast};
use super::{toasts, transfer};
use crate::codec::text::Fault;
use crate::platform::Order;
use crate::settings::{self, Settings};
use crate::shell::{AppDialog, Command, Effect, Origin, course};
use crate::sound::Sound;
use crate::storage::games::GAMES;
use crate::storage::{courses, history, records};
use crate::ui::{Input, Screen};
use crate::words::say;

/// Seconds between two samples of the volume while its slider is dragged.
const SAMPLE_GAP: f64 = 0.12;

/// Runs a step of the scene, and carries out its effects. They are about that scene, so a change of scene drops the rest.
pub fn run(app: &mut App, input: &Input, step: impl FnOnce(&mut scene::Scene) -> Vec<Effect>) {
    let mut effects = step(&mut app.scene);
    // One save is enough. It comes after the result is ranked, and before anything that may leave the scene.
    let saves = effects.extract_if(.., |effect| *effect == Effect::Save).count() > 0;
    let commands: Vec<_> = effects.extract_if(.., |effect| matches!(effect, Effect::App(_))).collect();
    let scene = app.scenes_shown;
    for effect in effects.into_iter().chain(saves.then_some(Effect::Save)).chain(commands) {
        if app.scenes_shown == scene {
            carry_out(app, effect, input);
        }
    }
}

fn carry_out(app: &mut App, effect: Effect, input: &Input) {
    match effect {
        Effect::App(command) => obey(app, command, input),
        // A window that the player has left has made no move, and must not undo those of another.
        Effect::Save if app.away && is_outdated(app) => {}
        Effect::Save => {
            save(app);
            if scene::standing(&app.scene).begun {
                withdraw_offer(app);
            }
        }
        Effect::SaveClock => save_before_leaving(app),
        Effect::Taught => {
            carry_out(app, Effect::Graded(course::lesson_finished(scene::name(&app.scene), input.date)), input);
        }
        Effect::Graded(grade) => _ = courses::add(&mut app.store, vec![grade]),
        Effect::Ended => navigation::record(&mut app.store, &mut app.scene, input.date),
        // A game that is begun will have a result, by which its board is remembered.
        Effect::Helped if scene::standing(&app.scene).begun => {}
        Effect::Helped => note_seen(app, Vec::from_iter(scene::board(&app.scene)), input.date),
        Effect::Revealed(boards) => note_seen(app, boards, input.date),
        Effect::Collection => scene::merge_collection(&mut app.scene, &mut app.store),
        Effect::Toast(message) => toast(app, message, input.screen),
        Effect::Sound(sound) => app.shots.extend((!app.shots.contains(&sound)).then_some(sound)),
        Effect::SaveFile(parcel) => app.orders.push(Order::Export(crate::ui::Port::File, parcel)),
        Effect::Settings(chosen) => choose(app, chosen, input.screen),
    }
}

fn obey(app: &mut App, command: Command, input: &Input) {
    let (game, screen) = (scene::name(&app.scene), input.screen);
    match command {
        Command::Open(AppDialog::Records) => {
            let histories = GAMES.iter().map(|game| records::history(&mut app.store, game)).collect();
            app.dialogs.records = Some(dialogs::records::open(histories, game));
        }
        Command::Open(AppDialog::Share) => app.dialogs.code = None,
        Command::Open(AppDialog::Settings) => app.dialogs.capture = None,
        Command::Accept => navigation::replace(app, input),
        Command::Leave => navigation::leave(app, input),
        Command::Menu => enter(app, &Request::Menu, input),
        Command::Play(game, Origin::Daily(day)) => enter(app, &Request::Daily(game, day), input),
        Command::Play(game, Origin::Shared) => enter(app, &Request::ContinueShared(game), input),
        Command::Play(game, _) => enter(app, &Request::Play(game), input),
        Command::New => navigation::detour(app, game, command, input),
        Command::Choose(game) => navigation::detour(app, game, Command::New, input),
        Command::Learn(game, _) => navigation::detour(app, game, command, input),
        Command::Start => start(app, scene::next_setup(&app.scene), Request::New, input),
        Command::Restart => {
            start(app, scene::next_setup(&app.scene), Request::New, input);
            navigation::replace(app, input);
        }
        Command::Replay => {
            let (saved, tag) = (scene::game(&app.scene).zip(scene::saved(&app.scene)), scene::tag(&app.scene).clone());
            let setup = saved.map(|(game, saved)| scene::once_more(game, &saved));
            start(app, setup, |setup| Request::Again(setup, tag), input);
        }
        Command::Review => enter(app, &Request::Review(game, scene::saved(&app.scene).unwrap_or_default()), input),
        Command::Lesson => take_lesson(app, game, input),
        Command::Copy(port) => transfer::export(app, port, screen),
        Command::Paste(port) => app.orders.push(Order::Import(port)),
        Command::ShareLink | Command::CopyCode => transfer::share(app, command == Command::ShareLink, screen),
        Command::Mute => toggle_mute(app, screen),
        Command::Fullscreen => app.orders.push(Order::ToggleFullscreen),
        // The shell has done all that the rest ask.
        _ => {}
    }
}

pub fn tell_scene(app: &mut App, command: Command, input: &Input) {
    run(app, input, |scene| scene::command(scene, command, input));
}

fn start(app: &mut App, setup: Option<Result<Setup, Fault>>, request: impl FnOnce(Setup) -> Request, input: &Input) {
    match setup {
        Some(Ok(setup)) => enter(app, &request(setup), input),
        Some(Err(cause)) => refuse(app, &cause, input.screen),
        None => {}
    }
}

/// What one of the app's own dialogs asks for.
pub fn answer(app: &mut App, action: Action, input: &Input) {
    let picked = app.dialogs.records.as_ref().and_then(dialogs::records::picked);
    match (action, picked) {
        (Action::Shell(command), _) => tell_scene(app, command, input),
        (Action::ExportEverything(port), _) => transfer::export_everything(app, port),
        (Action::Rival(nth, side), _) => transfer::choose_rival(app, (nth, side), input.screen),
        (Action::Settings(edit), _) => {
            let chosen = dialogs::settings::edit(&mut app.dialogs.capture, edit, app.settings);
            if chosen != app.settings {
                choose(app, chosen, input.screen);
            }
        }
        (Action::Browse(step), _) => {
            app.dialogs.records.iter_mut().for_each(|records| dialogs::records::browse(records, step));
            if let dialogs::records::Browse::Pick(Some(_)) = step {
                tell_scene(app, Command::Open(AppDialog::PastGame), input);
            }
        }
        (Action::Review, Some((game, whole))) => {
            let request = Request::Review(game.name, whole.saved.clone());
            tell_scene(app, Command::Close, input);
            enter(app, &request, input);
        }
        (Action::OnceMore, Some((game, whole))) => {
            start(app, Some(scene::once_more(game, &whole.saved)), Request::New, input)
        }
        (Action::Review | Action::OnceMore, None) => {}
    }
}

fn take_lesson(app: &mut App, game: &'static str, input: &Input) {
    app.is_lesson_of_course = scene::is_in_course(&app.scene);
    enter(app, &Request::Lesson(game), input);
    withdraw_offer(app);
}

fn note_seen(app: &mut App, boards: Vec<u32>, date: u64) {
    if let Some(game) = scene::game(&app.scene).filter(|_| !boards.is_empty()) {
        records::add(&mut app.store, game, history::of_seen(&boards, date));
    }
}

fn toggle_mute(app: &mut App, screen: Screen) {
    let (now, before) = if app.settings.muted { ("sound.on", "sound.off") } else { ("sound.off", "sound.on") };
    keep_settings(app, Settings { muted: !app.settings.muted, ..app.settings });
    toasts::correct(&mut app.toasts, say(screen.lang, now), &say(screen.lang, before), screen);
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
