//! One frame of the whole program: its events, its sounds, its speech and its picture.

use super::effects::{answer, run};
use super::navigation::{announce_address, catch_up, catch_up_on_menu, end_detour};
use super::state::{App, catch_up_on_settings, save_before_leaving, toast};
use super::{dialogs, scene, toasts, transfer, voice};
use crate::platform::{News, Order};
use crate::shell::{AppDialog, taps};
use crate::sound::{self, Cue};
use crate::storage::store;
use crate::ui::{self, Canvas, Event, Input, Routed, Screen};
use crate::{settings, words};
use std::ops::RangeInclusive;

/// The least and the most of a frame that a long job may take.
const SPARE_SECONDS: RangeInclusive<f32> = 0.008..=0.05;

pub fn hear(app: &mut App, news: News, input: &mut Input) {
    let screen = input.screen;
    match news {
        News::Imported(bytes) => input.events.insert(0, Event::Imported(bytes)),
        News::Notice(key, detail) => toast(app, words::fill(screen.lang, key, &[("detail", &detail)]), screen),
        News::Failure(key, cause) => hear(app, News::Notice(key, words::fault(screen.lang, &cause)), input),
        News::Place(address) => {
            transfer::follow(app, &address, input);
            // The time before it was not spent on this scene.
            input.dt = 0.0;
        }
    }
}

pub fn update(app: &mut App, whole: &Input) {
    let acts = |event: &Event| matches!(event, Event::Key(_) | Event::Down(..) | Event::Wheel(..) | Event::Imported(_));
    if app.away {
        catch_up_on_settings(app);
        catch_up_on_menu(app, whole.screen);
    }
    let returned = app.away && whole.events.iter().any(acts);
    app.away &= !returned;
    // If the game has gone on elsewhere, the input was meant for a board that is no longer there.
    let is_stale = returned && catch_up(app, whole.screen);
    let mut input = Input { events: Vec::new(), dt: if is_stale { 0.0 } else { whole.dt }, ..*whole };
    input.screen = with_toast(app, input.screen);
    if returned {
        input.screen.settings = app.settings;
        scene::take_up_grades(&mut app.scene, &mut app.store);
    }

    run(app, &input, |scene| scene::begin_frame(scene, &input));
    for event in whole.events.iter().filter(|event| !is_stale || matches!(event, Event::Imported(_) | Event::Frame)) {
        let (before, settings) = (screen_shown(app), app.settings);
        if taps::lets_through(&mut app.taps, event, input.screen.now) {
            on_event(app, event, &input);
            end_detour(app, &input);
        }
        if std::mem::take(&mut scene::interaction_mut(&mut app.scene).shifted) || screen_shown(app) != before {
            taps::guard(&mut app.taps, event, input.screen.now);
        }
        if app.settings != settings {
            input.screen.settings = app.settings;
        }
    }
    run(app, &input, |scene| scene::end_frame(scene, &input));

    if let Some((key, limit)) = scene::interaction_mut(&mut app.scene).beyond.take() {
        toast(
            app,
            words::fill(input.screen.lang, key, &[("n", &words::number(input.screen.lang, limit.into()))]),
            input.screen,
        );
    }
    for notice in store::take_notices(&mut app.store, input.screen.lang) {
        toast(app, notice, input.screen);
    }
    toasts::update(&mut app.toasts, input.screen);
    announce_address(app, input.screen);
    if std::mem::take(&mut scene::interaction_mut(&mut app.scene).long_pressed) {
        app.orders.push(Order::Vibrate);
    }
    let steering = scene::is_steered(&app.scene);
    if std::mem::replace(&mut app.steering, steering) != steering {
        app.orders.push(Order::Steering(steering));
    }
}

/// Takes a long job further until the frame's spare time is spent. `spent` gives the seconds since the frame began.
///
/// Spare time is half of the last frame's, so the job keeps its share of the processor however slowly frames are drawn.
/// A deal takes the most that it may, since nothing on screen matters more.
pub fn work_on(app: &mut App, input: &Input, mut spent: impl FnMut() -> f32) {
    let (least, most) = SPARE_SECONDS.into_inner();
    let spare = |app: &App| if scene::is_dealing(&app.scene) { most } else { (input.dt / 2.0).clamp(least, most) };
    while scene::is_working(&app.scene) && (0.0..spare(app)).contains(&spent()) {
        let screen = Screen { settings: app.settings, ..input.screen };
        update(app, &Input { events: vec![Event::Frame], dt: 0.0, screen, ..*input });
    }
}

/// Changes whenever a press would land on something else: another scene, a dialog, a result or an aside.
fn screen_shown(app: &App) -> (u32, usize, bool, bool) {
    let standing = scene::standing(&app.scene);
    (app.scenes_shown, scene::depth(&app.scene), standing.over, standing.aside)
}

fn on_event(app: &mut App, event: &Event, input: &Input) {
    app.away |= *event == Event::FocusLost;
    let routed = match (event, scene::app_dialog(&app.scene)) {
        (Event::Imported(bytes), _) => return transfer::import(app, bytes, input),
        (_, Some(dialog)) => route(app, dialog, event, input.screen),
        (_, None) => Routed::Free,
    };
    match routed {
        Routed::Action(action) => answer(app, action, input),
        Routed::Used => {}
        Routed::Free => run(app, input, |scene| scene::on_event(scene, event, input)),
    }
    if *event == Event::FocusLost {
        // A phone may kill the process at any moment after this frame.
        finish_saving(app);
    }
}

fn route(app: &mut App, dialog: AppDialog, event: &Event, screen: Screen) -> Routed<dialogs::Action> {
    let captured =
        (dialog == AppDialog::Settings).then(|| dialogs::settings::capture(&mut app.dialogs.capture, event, screen));
    captured.flatten().unwrap_or_else(|| {
        let page = dialogs::layout(&app.dialogs, dialog, scene::name(&app.scene), screen);
        ui::route(scene::interaction_mut(&mut app.scene), &page, event, screen)
    })
}

pub fn finish_saving(app: &mut App) {
    save_before_leaving(app);
    store::flush(&mut app.store);
}

/// The screen with the room that a dialog must leave for the toast.
fn with_toast(app: &App, screen: Screen) -> Screen {
    Screen { toast: app.toasts.waiting.front().map_or(0.0, |message| ui::toast_room(message, screen)), ..screen }
}

/// The scene is asked for its loop each frame, so nothing that interrupts a game has to remember to stop it.
pub fn cues(app: &mut App) -> Vec<Cue> {
    let shots = std::mem::take(&mut app.shots);
    sound::cues(&mut app.told, &shots, scene::ambience(&app.scene), settings::gain(&app.settings))
}

/// Tells a screen reader what has changed.
pub fn speak(app: &mut App, screen: Screen) {
    let speech = match scene::app_dialog(&app.scene) {
        Some(dialog) => dialogs::speech(&app.dialogs, dialog, &app.scene, screen),
        None => scene::speech(&app.scene, screen),
    };
    app.orders.extend(voice::changes(&mut app.voice, speech, app.toasts.waiting.front(), screen.lang));
}

pub fn wake(app: &App, screen: Screen) -> f32 {
    scene::wake(&app.scene, screen).min(toasts::wake(&app.toasts, screen))
}

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (screen, dialog) = (canvas.screen, scene::app_dialog(&app.scene));
    ui::set_accent(canvas, scene::accent(&app.scene));
    (canvas.screen, canvas.covered) = (with_toast(app, screen), dialog.is_some());
    scene::draw(&app.scene, canvas);
    canvas.covered = false;
    if let Some(dialog) = dialog {
        dialogs::draw(&app.dialogs, dialog, &app.scene, canvas);
    }
    canvas.screen = screen;
    if let Some(message) = app.toasts.waiting.front() {
        ui::draw_toast(canvas, message, scene::depth(&app.scene) > 0);
    }
}
