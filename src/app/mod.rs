//! The one loop: input, update, save, draw.

mod scene;
#[cfg(test)]
mod tests;

pub use scene::Request;

use crate::platform::{self, events};
use crate::settings::{self, Settings};
use crate::store::{self, Slot, Store};
use crate::ui::{self, Canvas, Effect, Event, Input, Key, Screen, Stroke, gpu};
use crate::words::{self, Lang};
use macroquad::miniquad::{self, conf};
use scene::Scene;
use std::collections::VecDeque;

const SETTINGS: Slot = Slot { name: "settings", format: 1 };
/// For this long after any input the loop does not nap, since more is likely to follow.
const ALERT: f64 = 0.5;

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
    /// A new game leaves the stored one alone until its first move.
    owns_slot: bool,
    /// Sentences to show in turn, and when the first one came.
    toasts: VecDeque<String>,
    toast_since: f64,
    fullscreen: bool,
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) {
    let (width, height) = launch.window.unwrap_or((1280, 800));
    let platform = conf::Platform {
        linux_backend: conf::LinuxBackend::X11WithWaylandFallback,
        linux_wm_class: "salagiochi",
        ..Default::default()
    };
    let config = macroquad::conf::Conf {
        miniquad_conf: conf::Conf {
            window_title: "Salagiochi".into(),
            window_width: width as i32,
            window_height: height as i32,
            high_dpi: true,
            icon: None,
            platform,
            ..Default::default()
        },
        draw_call_vertex_capacity: gpu::BATCH_VERTICES,
        draw_call_index_capacity: gpu::BATCH_INDICES,
        ..Default::default()
    };
    macroquad::Window::from_config(config, main_loop(launch));
}

async fn main_loop(launch: Launch) {
    macroquad::input::prevent_quit();
    let mut events = events::listen();
    let mut gpu = gpu::open().expect("the graphics driver compiles the shader");
    let system_lang = platform::system_language().and_then(|tag| words::from_tag(&tag)).unwrap_or_default();
    let mut app = new_app(store::open(platform::open_storage()), launch.lang, system_lang);
    let first = events::gather(&mut events, lang(&app), app.settings);
    enter(&mut app, &launch.request, launch.seed.unwrap_or(first.seed), first.screen);

    let mut canvas = ui::new_canvas(first.screen);
    let (mut due, mut last_input, mut fullscreen) = (0.0, 0.0, false);
    while !macroquad::input::is_quit_requested() {
        let began = miniquad::date::now();
        let input = events::gather(&mut events, lang(&app), app.settings);
        update(&mut app, &input);
        if app.fullscreen != fullscreen {
            fullscreen = app.fullscreen;
            miniquad::window::set_fullscreen(fullscreen);
        }

        let screen = events::screen(&events, lang(&app), app.settings);
        if input.events.len() > 1 || screen != (Screen { now: screen.now, ..canvas.screen }) {
            (due, last_input) = (screen.now, screen.now);
        }
        let wanted = wake(&app, screen);
        if screen.now >= due || wanted <= 0.0 {
            ui::repaint(&mut canvas, screen, |canvas| draw(&app, canvas));
        }
        due = screen.now + f64::from(wanted);
        gpu::present(&mut gpu, &mut canvas);

        let spent = (miniquad::date::now() - began) as f32;
        platform::rest(if screen.now < last_input + ALERT { 0.0 } else { wanted }, spent);
        macroquad::window::next_frame().await;
    }
    save(&mut app);
    store::close(&mut app.store);
}

fn new_app(mut store: Store, asked_lang: Option<Lang>, system_lang: Lang) -> App {
    let settings = store::load(&mut store, SETTINGS, |saved| Ok(settings::resume(saved))).unwrap_or_default();
    App {
        scene: Scene::Menu(Default::default()),
        store,
        settings,
        asked_lang,
        system_lang,
        owns_slot: false,
        toasts: VecDeque::new(),
        toast_since: 0.0,
        fullscreen: false,
    }
}

fn lang(app: &App) -> Lang {
    app.asked_lang.or(app.settings.lang).unwrap_or(app.system_lang)
}

fn enter(app: &mut App, request: &Request, seed: u64, screen: Screen) {
    save(app);
    let entered = scene::enter(&mut app.store, request, seed, screen);
    (app.scene, app.owns_slot) = (entered.scene, !entered.displaces);
    if entered.displaces {
        toast(app, words::say(screen.lang, "replaces"), screen);
    }
}

fn save(app: &mut App) {
    if app.owns_slot {
        scene::save(&app.scene, &mut app.store);
    }
}

fn update(app: &mut App, input: &Input) {
    for event in &input.events {
        if let Event::Key(Stroke { key: Key::F(11), repeat: false, .. }) = event {
            app.fullscreen = !app.fullscreen;
        }
    }
    let mut effects = scene::update(&mut app.scene, input);
    effects.dedup();
    for effect in effects {
        carry_out(app, effect, input);
    }
    for notice in store::take_notices(&mut app.store, input.screen.lang) {
        toast(app, notice, input.screen);
    }
    if toast_left(app, input.screen) <= 0.0 {
        app.toasts.pop_front();
        app.toast_since = input.screen.now;
    }
}

fn carry_out(app: &mut App, effect: Effect, input: &Input) {
    match effect {
        Effect::Save => {
            app.owns_slot = true;
            save(app);
        }
        Effect::Leave => enter(app, &Request::Menu, input.seed, input.screen),
        Effect::Open(game) => enter(app, &Request::Continue(game), input.seed, input.screen),
        Effect::Settings(chosen) => {
            if chosen.shade == app.settings.shade {
                app.asked_lang = None;
            }
            app.settings = chosen;
            store::save(&mut app.store, SETTINGS, &settings::saved(&chosen));
        }
    }
}

fn toast(app: &mut App, message: String, screen: Screen) {
    if app.toasts.is_empty() {
        app.toast_since = screen.now;
    }
    if !app.toasts.contains(&message) {
        app.toasts.push_back(message);
    }
}

/// Seconds until the sentence on show goes. A longer one stays longer.
fn toast_left(app: &App, screen: Screen) -> f32 {
    app.toasts.front().map_or(ui::NEVER, |text| 2.0 + 0.06 * text.len() as f32 - (screen.now - app.toast_since) as f32)
}

fn wake(app: &App, screen: Screen) -> f32 {
    let fresh_toast = !app.toasts.is_empty() && screen.now == app.toast_since;
    if fresh_toast { 0.0 } else { scene::wake(&app.scene, screen).min(toast_left(app, screen)) }
}

fn draw(app: &App, canvas: &mut Canvas) {
    scene::draw(&app.scene, canvas);
    if let Some(message) = app.toasts.front() {
        ui::draw_toast(canvas, message);
    }
}
