//! The one loop: input, update, save, draw.

mod backup;
#[cfg(not(target_family = "wasm"))]
pub mod bench;
mod dialogs;
mod effects;
mod menu;
mod scene;
mod slots;
#[cfg(test)]
mod tests;
mod toasts;
mod transfer;
mod voice;

pub use scene::{Request, Setup};
pub use transfer::{daily_code, read_code};

use crate::platform::{self, News, Order, Rest, events, speaker};
use crate::settings::{self, Settings};
use crate::sound::{self, Cue, Sound};
use crate::storage::games;
use crate::storage::store::{self, Slot, Store};
use crate::ui::{self, Canvas, Event, Input, Origin, Screen, Stroke, gpu};
use crate::words::{self, Lang, say};
use dialogs::{Dialog, Overlay};
use effects::{answer, carry_out, on_key};
use macroquad::miniquad::{self, conf};
use scene::Scene;
use toasts::Toasts;

const SETTINGS: Slot = Slot { name: "settings", format: 1 };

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
    /// While a game shows its own review, the slot that it waits in.
    reviewed: Option<Origin>,
    /// Whether the player has gone elsewhere, perhaps to another window of this program.
    away: bool,
    toasts: Toasts,
    /// What the platform is still to be told.
    orders: Vec<Order>,
    /// This frame's sounds.
    shots: Vec<Sound>,
    told: sound::Told,
    /// When the player was last given a sample of the volume.
    sampled: f64,
    voice: voice::Voice,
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
    enter(&mut app, &launch.request, &Input { seed: launch.seed.unwrap_or(first.seed), events: Vec::new(), ..first });

    let mut canvas = ui::new_canvas(first.screen);
    let mut due = 0.0;
    while !macroquad::input::is_quit_requested() {
        // The picture is shown when the frame ends, so sleeping belongs at its start.
        if !events::are_waiting(&mut events, canvas.screen) {
            platform::idle(&mut host, events::seconds_until(&events, due));
        }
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

        let screen = events::screen(&events, lang(&app), app.settings);
        if eventful || screen != (Screen { now: screen.now, ..canvas.screen }) {
            due = screen.now;
        }
        let wanted = wake(&app, screen);
        if screen.now >= due || wanted <= 0.0 {
            ui::repaint(&mut canvas, screen, |canvas| draw(&app, canvas));
            if platform::SPEAKS {
                speak(&mut app, screen);
            }
        }
        for order in app.orders.drain(..) {
            platform::obey(&mut host, order);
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
        reviewed: None,
        away: false,
        toasts: Toasts::default(),
        orders: Vec::new(),
        shots: Vec::new(),
        told: Default::default(),
        sampled: f64::NEG_INFINITY,
        voice: Default::default(),
    }
}

fn lang(app: &App) -> Lang {
    app.asked_lang.or(app.settings.lang).unwrap_or(app.system_lang)
}

/// Changes the scene. A new game first asks, if it would replace one in progress.
fn enter(app: &mut App, request: &Request, input: &Input) {
    save(app);
    match slots::find(&mut app.store, request, input.seed, input.screen) {
        Ok(slots::Found { scene, in_the_way: None }) => {
            show(app, scene);
            scene::begin_show(&mut app.scene, request, input.seed);
        }
        Ok(slots::Found { scene, in_the_way: Some(old) }) => {
            show(app, old);
            open(app, Dialog::Replace(scene), input);
        }
        Err(cause) => transfer::refuse_past_game(app, cause, input.screen),
    }
}

fn show(app: &mut App, scene: Scene) {
    (app.scene, app.overlay, app.reviewed) = (scene, None, None);
    scene::merge_records(&mut app.scene, &mut app.store);
    save(app);
    app.orders.push(Order::Place(place(app)));
}

/// The scene's address. A dialog over the menu has one too, so that a browser's Back closes it and stays on the site.
fn place(app: &App) -> &'static str {
    match &app.scene {
        Scene::Menu(state) if app.overlay.is_some() || menu::has_dialog(state) => "menu",
        scene => slots::slot_of(scene).map_or(scene::name(scene), |slot| slot.name),
    }
}

fn open(app: &mut App, dialog: Dialog, input: &Input) {
    cover(app, Overlay::Own(dialog, Default::default()), input);
}

/// Pauses the game and puts one of the app's own dialogs in its place.
fn cover(app: &mut App, overlay: Overlay, input: &Input) {
    tell_scene(app, Event::FocusLost, input);
    save(app);
    app.overlay = Some(overlay);
}

/// Gives the scene an event of the app's own making, in no time.
fn tell_scene(app: &mut App, event: Event, input: &Input) {
    scene::update(&mut app.scene, &Input { events: vec![event, Event::Frame], dt: 0.0, ..*input });
}

fn save(app: &mut App) {
    slots::save(&mut app.store, &app.scene);
}

fn toast(app: &mut App, message: String, screen: Screen) {
    toasts::add(&mut app.toasts, message, screen);
}

fn hear(app: &mut App, news: News, input: &mut Input) {
    match news {
        News::Imported(bytes) => input.events.insert(0, Event::Imported(bytes)),
        News::Notice(key, detail) => {
            toast(app, words::fill(input.screen.lang, key, &[("detail", &detail)]), input.screen)
        }
        News::Failure(key, cause) => hear(app, News::Notice(key, words::fault(input.screen.lang, &cause)), input),
        News::Place(address) if address == place(app) => {}
        News::Place(address) => transfer::follow(app, &address, input),
    }
}

/// On the player's return, takes up the game as another window left it. Returns whether there was such a change.
fn catch_up(app: &mut App, input: &Input) -> bool {
    let acts = |event: &Event| matches!(event, Event::Key(_) | Event::Down(..) | Event::Imported(_));
    let returned = app.away && input.events.iter().any(acts);
    app.away = (app.away && !returned) || input.events.contains(&Event::FocusLost);
    if !returned || !slots::slot_of(&app.scene).is_some_and(|slot| store::changed_elsewhere(&mut app.store, slot)) {
        return false;
    }
    let (game, origin) = (games::named(scene::name(&app.scene)), scene::origin(&app.scene));
    let Some(newer) = slots::load(&mut app.store, game, origin, input.screen) else { return false };
    show(app, newer);
    toast(app, say(input.screen.lang, "store.elsewhere"), input.screen);
    true
}

fn update(app: &mut App, input: &Input) {
    // The input was meant for a board that is no longer there, but for a paste or a file.
    if catch_up(app, input) {
        let imports = input.events.iter().filter(|event| matches!(event, Event::Imported(_) | Event::Frame));
        return update(app, &Input { events: imports.cloned().collect(), dt: 0.0, ..*input });
    }
    let was_at = place(app);
    let typing = app.overlay.as_ref().is_some_and(dialogs::takes_letters);
    if let Some(overlay) = &mut app.overlay {
        for action in dialogs::update(overlay, input) {
            answer(app, action, input);
        }
    } else {
        for effect in effects::in_order(scene::update(&mut app.scene, input)) {
            carry_out(app, effect, input);
        }
    }
    for event in &input.events {
        match *event {
            Event::Key(stroke @ Stroke { repeat: false, .. }) if !typing => on_key(app, stroke, input.screen),
            Event::Imported(ref bytes) => transfer::import(app, bytes, input),
            _ => {}
        }
    }
    for notice in store::take_notices(&mut app.store, input.screen.lang) {
        toast(app, notice, input.screen);
    }
    toasts::update(&mut app.toasts, input);
    if place(app) != was_at && matches!(app.scene, Scene::Menu(_)) {
        app.orders.push(Order::Place(place(app)));
    }
}

/// The scene is asked for its loop each frame, so nothing that interrupts a game has to remember to stop it.
fn cues(app: &mut App) -> Vec<Cue> {
    let ambience = scene::ambience(&app.scene).filter(|_| app.overlay.is_none());
    sound::cues(&mut app.told, &std::mem::take(&mut app.shots), ambience, settings::gain(&app.settings))
}

/// Tells a screen reader what has changed.
fn speak(app: &mut App, screen: Screen) {
    let speech = match &app.overlay {
        Some(overlay) => dialogs::speech(overlay, screen),
        None => scene::speech(&app.scene, screen),
    };
    app.orders.extend(voice::changes(&mut app.voice, speech, app.toasts.waiting.front(), screen.lang));
}

fn wake(app: &App, screen: Screen) -> f32 {
    let wanted = match &app.overlay {
        Some(overlay) => dialogs::wake(overlay, screen),
        None => scene::wake(&app.scene, screen),
    };
    wanted.min(toasts::wake(&app.toasts, screen))
}

fn draw(app: &App, canvas: &mut Canvas) {
    ui::set_accent(canvas, scene::accent(&app.scene));
    canvas.covered = app.overlay.is_some();
    scene::draw(&app.scene, canvas);
    canvas.covered = false;
    if let Some(overlay) = &app.overlay {
        dialogs::draw(overlay, canvas);
    }
    if let Some(message) = app.toasts.waiting.front() {
        ui::draw_toast(canvas, message);
    }
}
