//! All that the running program holds, and the small changes to it that every part makes.

use super::requests::Request;
use super::scene::{self, Scene};
use super::toasts::{self, Toasts};
use super::{dialogs, menu, voice};
use crate::codec::text::Fault;
use crate::platform::Order;
use crate::settings::{self, Settings};
use crate::shell::taps::Taps;
use crate::sound::{self, Sound};
use crate::storage::backup::SETTINGS;
use crate::storage::store::{self, Store};
use crate::ui::Screen;
use crate::words::{self, Lang};

pub struct App {
    pub scene: Scene,
    /// While a past game is on screen, the scene that it was opened from.
    pub behind: Option<Scene>,
    /// Whether the last lesson was chosen from its game's course.
    pub is_lesson_of_course: bool,
    /// While a new game or the course is open for another scene: the count of dialogs under its own, and the way back.
    pub detour: Option<(usize, Request)>,
    /// Counts the scenes shown, so that a change of scene can be told.
    pub scenes_shown: u32,
    pub dialogs: dialogs::Content,
    pub store: Store,
    pub settings: Settings,
    /// From `--lang`, until the player picks a language.
    pub asked_lang: Option<Lang>,
    system_lang: Lang,
    /// Whether the player has gone elsewhere, perhaps to another window of this program.
    pub away: bool,
    pub taps: Taps,
    pub toasts: Toasts,
    /// What the platform is still to be told.
    pub orders: Vec<Order>,
    /// The address that it was last told.
    pub address: Option<String>,
    /// Whether it was last told that Pac-Man is on the move.
    pub steering: bool,
    /// This frame's sounds.
    pub shots: Vec<Sound>,
    pub told: sound::Told,
    /// When the player was last given a sample of the volume.
    pub sampled: f64,
    pub voice: voice::Voice,
}

pub fn new_app(mut store: Store, asked_lang: Option<Lang>, system_lang: Lang) -> App {
    App {
        scene: Scene::Menu(Box::new(menu::start(Vec::new(), Default::default()))),
        behind: None,
        is_lesson_of_course: false,
        detour: None,
        scenes_shown: 0,
        dialogs: Default::default(),
        settings: stored_settings(&mut store).unwrap_or_default(),
        store,
        asked_lang,
        system_lang,
        away: false,
        taps: Taps::default(),
        toasts: Toasts::default(),
        orders: Vec::new(),
        address: None,
        steering: false,
        shots: Vec::new(),
        told: Default::default(),
        sampled: f64::NEG_INFINITY,
        voice: Default::default(),
    }
}

pub fn lang(app: &App) -> Lang {
    app.asked_lang.or(app.settings.lang).unwrap_or(app.system_lang)
}

pub fn save(app: &mut App) {
    if let Some((slot, text)) = scene::slot(&app.scene).zip(scene::slot_text(&app.scene)) {
        store::save_json(&mut app.store, slot, &text);
    }
}

/// Whether another window has written the slot of the game on screen.
pub fn is_outdated(app: &mut App) -> bool {
    scene::slot(&app.scene).is_some_and(|slot| store::changed_elsewhere(&mut app.store, slot))
}

/// Stores the clock and the viewpoint. They are not worth undoing another window's moves for.
pub fn save_before_leaving(app: &mut App) {
    if !is_outdated(app) {
        save(app);
    }
}

fn stored_settings(store: &mut Store) -> Option<Settings> {
    store::load(store, SETTINGS, |saved| Ok(settings::resume(saved)))
}

/// Takes up the settings as another window has left them.
pub fn catch_up_on_settings(app: &mut App) {
    if store::changed_elsewhere(&mut app.store, SETTINGS) {
        app.settings = stored_settings(&mut app.store).unwrap_or(app.settings);
    }
}

/// Stores what differs from the settings in force. The rest may have been changed in another window.
pub fn keep_settings(app: &mut App, chosen: Settings) {
    let before = app.settings;
    catch_up_on_settings(app);
    app.settings = settings::with_changes(app.settings, before, chosen);
    store::save(&mut app.store, SETTINGS, &settings::saved(&app.settings));
}

pub fn toast(app: &mut App, message: String, screen: Screen) {
    toasts::add(&mut app.toasts, message, screen);
}

pub fn refuse(app: &mut App, fault: &Fault, screen: Screen) {
    toast(app, words::refusal(screen.lang, &words::fault(screen.lang, fault)), screen);
}
