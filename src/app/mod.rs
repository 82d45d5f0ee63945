//! The one loop: input, update, save, draw.

mod overlay;
mod scene;
#[cfg(test)]
mod tests;

pub use scene::Request;

use crate::platform::{self, News, Order, Rest, events, speaker};
use crate::settings::{self, Settings};
use crate::sound::{self, Cue, Sound};
use crate::store::{self, Slot, Store};
use crate::ui::{self, Canvas, Effect, Event, Input, Key, Port, Screen, Stroke, gpu};
use crate::words::{self, Lang};
use macroquad::miniquad::{self, conf};
use overlay::Overlay;
use scene::Scene;
use std::collections::VecDeque;

const SETTINGS: Slot = Slot { name: "settings", format: 1 };
/// A press this near the top of the screen sends a toast away.
const TOAST_REACH: f32 = 80.0;
/// Seconds between two samples of the volume while its slider is dragged.
const SAMPLE_GAP: f64 = 0.12;

/// What the command line asked for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub request: Request,
    pub seed: Option<u64>,
    pub lang: Option<Lang>,
    pub window: Option<(u32, u32)>,
}

struct App {
    scene: Scene,
    store: Store,
    settings: Settings,
    /// From `--lang`, until the player picks a language.
    asked_lang: Option<Lang>,
    system_lang: Lang,
    /// While there is one, it takes the scene's place.
    overlay: Option<Overlay>,
    /// Whether the player has gone elsewhere, perhaps to another window of this program.
    away: bool,
    /// Sentences to show in turn, and when the first one came.
    toasts: VecDeque<String>,
    toast_since: f64,
    /// What the platform is still to be told.
    orders: Vec<Order>,
    /// This frame's sounds.
    shots: Vec<Sound>,
    told: sound::Told,
    /// When the player was last given a sample of the volume.
    sampled: f64,
}

/// Opens the window. On a desktop it returns when the window is closed, and elsewhere at once.
pub fn run(launch: Launch) {
    let mut config = macroquad::conf::Conf {
        miniquad_conf: conf::Conf {
            window_title: "Salagiochi".into(),
            high_dpi: true,
            icon: None,
            ..Default::default()
        },
        draw_call_vertex_capacity: gpu::BATCH_VERTICES,
        draw_call_index_capacity: gpu::BATCH_INDICES,
        ..Default::default()
    };
    platform::configure(&mut config, launch.window);
    macroquad::Window::from_config(config, main_loop(launch));
}

async fn main_loop(launch: Launch) {
    let mut host = platform::open_host();
    let mut speaker = speaker::Speaker::default();
    let mut events = events::listen();
    let mut gpu = gpu::open().expect("the graphics driver compiles the shader");
    let system_lang = platform::system_language().and_then(|tag| words::from_tag(&tag)).unwrap_or_default();
    let mut app = new_app(store::open(platform::open_storage()), launch.lang, system_lang);
    let first = events::gather(&mut events, lang(&app), app.settings);
    enter(&mut app, &launch.request, launch.seed.unwrap_or(first.seed), first.screen);

    let mut canvas = ui::new_canvas(first.screen);
    let mut due = 0.0;
    while !macroquad::input::is_quit_requested() {
        let began = miniquad::date::now();
        let mut input = events::gather(&mut events, lang(&app), app.settings);
        let news = platform::news(&mut host);
        let eventful = input.events.len() > 1 || !news.is_empty();
        for item in news {
            hear(&mut app, item, &mut input);
        }
        update(&mut app, &input);
        for cue in cues(&mut app) {
            speaker::tell(&mut speaker, cue);
        }
        if input.events.contains(&Event::FocusLost) {
            // A phone may kill the process at any moment after this frame.
            save(&mut app);
            store::flush(&mut app.store);
        }
        for order in app.orders.drain(..) {
            platform::obey(&mut host, order);
        }

        let screen = events::screen(&events, lang(&app), app.settings);
        if eventful || screen != (Screen { now: screen.now, ..canvas.screen }) {
            due = screen.now;
        }
        let wanted = wake(&app, screen);
        if screen.now >= due || wanted <= 0.0 {
            ui::repaint(&mut canvas, screen, |canvas| draw(&app, canvas));
        }
        due = screen.now + f64::from(wanted);
        gpu::present(&mut gpu, &mut canvas);

        let spent = (miniquad::date::now() - began) as f32;
        platform::rest(&mut host, Rest { wanted, spent, eventful });
        macroquad::window::next_frame().await;
    }
    save(&mut app);
    store::flush(&mut app.store);
    platform::close(host);
}

fn new_app(mut store: Store, asked_lang: Option<Lang>, system_lang: Lang) -> App {
    let settings = store::load(&mut store, SETTINGS, |saved| Ok(settings::resume(saved))).unwrap_or_default();
    App {
        scene: Scene::Menu(Default::default()),
        store,
        settings,
        asked_lang,
        system_lang,
        overlay: None,
        away: false,
        toasts: VecDeque::new(),
        toast_since: 0.0,
        orders: Vec::new(),
        shots: Vec::new(),
        told: Default::default(),
        sampled: f64::NEG_INFINITY,
    }
}

fn lang(app: &App) -> Lang {
    app.asked_lang.or(app.settings.lang).unwrap_or(app.system_lang)
}

/// Changes the scene. A new game first asks, if it would replace one in progress.
fn enter(app: &mut App, request: &Request, seed: u64, screen: Screen) {
    let game = scene::requested(request);
    if matches!(request, Request::Menu | Request::Continue(_) | Request::Replay(_) | Request::Demo(_)) {
        return switch(app, request, seed, screen);
    }
    save(app);
    if !scene::in_progress(&mut app.store, game, screen) {
        return switch(app, request, seed, screen);
    }
    if scene::name(&app.scene) != game {
        switch(app, &Request::Continue(game), seed, screen);
    }
    cover(app, Some((request.clone(), seed)), screen);
}

fn switch(app: &mut App, request: &Request, seed: u64, screen: Screen) {
    save(app);
    (app.scene, app.overlay) = (scene::enter(&mut app.store, request, seed, screen), None);
    save(app);
    app.orders.push(Order::Place(scene::name(&app.scene)));
}

/// Pauses the game and puts one of the app's own dialogs in its place.
fn cover(app: &mut App, waiting: Option<(Request, u64)>, screen: Screen) {
    scene::update(
        &mut app.scene,
        &Input { events: vec![Event::FocusLost, Event::Frame], dt: 0.0, screen, seed: 0, date: 0 },
    );
    save(app);
    app.overlay = Some(Overlay { game: scene::name(&app.scene), waiting, hand: Default::default() });
}

fn save(app: &mut App) {
    scene::save(&app.scene, &mut app.store);
}

fn hear(app: &mut App, news: News, input: &mut Input) {
    match news {
        News::Imported(bytes) => input.events.insert(0, Event::Imported(bytes)),
        News::Notice(key, detail) => {
            toast(app, words::fill(input.screen.lang, key, &[("detail", &detail)]), input.screen)
        }
        News::Place(name) if name == scene::name(&app.scene) => {}
        News::Place(name) => enter(app, &scene::request_for(&name), input.seed, input.screen),
    }
}

/// On the player's return, takes up the game as another window left it. Returns whether there was such a change.
fn catch_up(app: &mut App, input: &Input) -> bool {
    let acts = |event: &Event| matches!(event, Event::Key(_) | Event::Down(..) | Event::Imported(_));
    let returned = app.away && input.events.iter().any(acts);
    app.away = (app.away && !returned) || input.events.contains(&Event::FocusLost);
    let changed = returned && scene::changed_elsewhere(&app.scene, &mut app.store);
    if changed {
        let request = Request::Continue(scene::name(&app.scene));
        (app.scene, app.overlay) = (scene::enter(&mut app.store, &request, input.seed, input.screen), None);
        toast(app, words::say(input.screen.lang, "store.elsewhere"), input.screen);
    }
    changed
}

fn update(app: &mut App, input: &Input) {
    // The input was meant for a board that is no longer there.
    if catch_up(app, input) {
        return;
    }
    if let Some(overlay) = &mut app.overlay {
        for action in overlay::update(overlay, input) {
            answer(app, action, input.screen);
        }
    } else {
        let mut effects = scene::update(&mut app.scene, input);
        effects.dedup();
        for effect in effects {
            carry_out(app, effect, input);
        }
    }
    for event in &input.events {
        match *event {
            Event::Key(stroke @ Stroke { repeat: false, .. }) => on_key(app, stroke, input.screen),
            Event::Imported(ref bytes) => match scene::import(&app.scene, bytes, input.screen.lang) {
                Ok(request) => enter(app, &request, input.seed, input.screen),
                Err(sentence) => toast(app, sentence, input.screen),
            },
            _ => {}
        }
    }
    for notice in store::take_notices(&mut app.store, input.screen.lang) {
        toast(app, notice, input.screen);
    }
    let brushed_off = |event: &Event| matches!(event, Event::Down(_, at) if at.y < TOAST_REACH);
    if toast_left(app, input.screen) <= 0.0 || input.events.iter().any(brushed_off) {
        app.toasts.pop_front();
        app.toast_since = input.screen.now;
    }
}

/// The scene is asked for its loop each frame, so nothing that interrupts a game has to remember to stop it.
fn cues(app: &mut App) -> Vec<Cue> {
    let ambience = scene::ambience(&app.scene).filter(|_| app.overlay.is_none());
    sound::cues(&mut app.told, &std::mem::take(&mut app.shots), ambience, settings::gain(&app.settings))
}

/// The keys that work in every scene.
fn on_key(app: &mut App, stroke: Stroke, screen: Screen) {
    match (stroke.key, stroke.ctrl) {
        (Key::F(11), _) => app.orders.push(Order::ToggleFullscreen),
        (Key::Char('m'), false) => toggle_mute(app, screen),
        (Key::Char('c'), true) => export(app, Port::Clipboard, screen),
        (Key::Char('v'), true) => app.orders.push(Order::Import(Port::Clipboard)),
        _ => {}
    }
}

fn toggle_mute(app: &mut App, screen: Screen) {
    keep_settings(app, Settings { muted: !app.settings.muted, ..app.settings });
    // It goes ahead of any other toast, and the one that it makes untrue is dropped.
    let sentences = ["sound.on", "sound.off"].map(|key| words::say(screen.lang, key));
    app.toasts.retain(|toast| !sentences.contains(toast));
    app.toasts.push_front(sentences[usize::from(app.settings.muted)].clone());
    app.toast_since = screen.now;
}

fn keep_settings(app: &mut App, chosen: Settings) {
    app.settings = chosen;
    store::save(&mut app.store, SETTINGS, &settings::saved(&chosen));
}

fn export(app: &mut App, port: Port, screen: Screen) {
    match scene::export(&mut app.scene) {
        Some(parcel) => app.orders.push(Order::Export(port, parcel)),
        None => toast(app, words::say(screen.lang, "transfer.nothing"), screen),
    }
    save(app);
}

fn answer(app: &mut App, action: overlay::Action, screen: Screen) {
    match action {
        overlay::Action::Export(port) => export(app, port, screen),
        overlay::Action::Import(port) => app.orders.push(Order::Import(port)),
        overlay::Action::Close => app.overlay = None,
        overlay::Action::Replace => {
            if let Some((request, seed)) = app.overlay.take().and_then(|overlay| overlay.waiting) {
                switch(app, &request, seed, screen);
            }
        }
    }
}

fn carry_out(app: &mut App, effect: Effect, input: &Input) {
    match effect {
        Effect::Save => save(app),
        Effect::Record => scene::merge_records(&mut app.scene, &mut app.store),
        Effect::Toast(message) => toast(app, message, input.screen),
        Effect::Sound(sound) => app.shots.push(sound),
        Effect::SaveFile(parcel) => app.orders.push(Order::Export(Port::File, parcel)),
        Effect::Share
        | Effect::ShowSettings
        | Effect::ShowRecords
        | Effect::Ended(_)
        | Effect::Lesson
        | Effect::NewOrdinary => {}
        Effect::Transfer => cover(app, None, input.screen),
        Effect::Leave if matches!(app.scene, Scene::Menu(_)) => app.orders.push(Order::Back),
        Effect::Leave => enter(app, &Request::Menu, input.seed, input.screen),
        Effect::Open(game) => enter(app, &Request::Continue(game), input.seed, input.screen),
        Effect::Settings(chosen) => {
            if chosen == (Settings { lang: chosen.lang, ..app.settings }) {
                app.asked_lang = None;
            }
            if settings::gain(&chosen) != settings::gain(&app.settings) && input.screen.now >= app.sampled + SAMPLE_GAP
            {
                app.sampled = input.screen.now;
                app.shots.push(Sound::Sample);
            }
            keep_settings(app, chosen);
        }
    }
}

fn toast(app: &mut App, message: String, screen: Screen) {
    // News takes the place of a sentence that has had its moment. Those that come together wait their turn.
    if screen.now > app.toast_since + 0.5 {
        app.toasts.pop_front();
        app.toast_since = screen.now;
    } else if app.toasts.is_empty() {
        app.toast_since = screen.now;
    }
    if !app.toasts.contains(&message) {
        app.toasts.push_back(message);
    }
}

/// Seconds until the sentence on show goes. A longer one stays longer.
fn toast_left(app: &App, screen: Screen) -> f32 {
    app.toasts.front().map_or(ui::NEVER, |text| 1.5 + 0.05 * text.len() as f32 - (screen.now - app.toast_since) as f32)
}

fn wake(app: &App, screen: Screen) -> f32 {
    let fresh_toast = !app.toasts.is_empty() && screen.now == app.toast_since;
    let wanted = match &app.overlay {
        _ if fresh_toast => 0.0,
        Some(overlay) if ui::page_moves(&overlay.hand, screen) => 0.0,
        Some(_) => ui::NEVER,
        None => scene::wake(&app.scene, screen),
    };
    wanted.min(toast_left(app, screen))
}

fn draw(app: &App, canvas: &mut Canvas) {
    ui::set_accent(canvas, scene::accent(&app.scene));
    match &app.overlay {
        Some(overlay) => overlay::draw(overlay, canvas),
        None => scene::draw(&app.scene, canvas),
    }
    if let Some(message) = app.toasts.front() {
        ui::draw_toast(canvas, message);
    }
}
