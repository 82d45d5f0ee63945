//! What the player sees and touches. Nothing here is saved.

mod actions;
mod art;
mod attract;
mod board;
mod cast;
pub mod coach;
mod control;
mod dialogs;
mod fruit;
mod intermission;
pub mod interpolation;
mod keys;
pub mod layout;
mod lesson;
pub mod review;
mod sounds;
mod speech;
mod steering;
mod time;
mod transport;
mod walls;

pub use art::{draw_art, draw_badge};
pub use control::{update, wake};
pub use layout::layout;
pub use sounds::ambience;
pub use speech::speech;

use super::engine::seek::Keyframes;
use super::maze::{self, DIRS, Dir, Pixel};
use super::rules::{Game, Phase};
use super::{Setup, State};
use crate::pacman::attempt::Attempt;
use crate::ui::{self, Canvas, Color, Effect, Interaction, Vec2, rgb, vec2};
use crate::words::{self, Lang};

// The maze is dark in both themes, so its colours are not the theme's.
const FLOOR: Color = rgb(0x090C18);
const WALL: Color = rgb(0x111838);
const OUTLINE: Color = rgb(0x4A63E8);
const CREAM: Color = rgb(0xFFE9C2);
const WHITE: Color = rgb(0xF1F4F9);
const YELLOW: Color = rgb(0xFFD24A);
const RED: Color = rgb(0xFF8791);

pub struct View {
    pub interaction: Interaction,
    pub dialog: Option<Dialog>,
    /// Where closing it leads.
    way_back: Option<Dialog>,
    /// Seconds of "Ready" before the next tick. A new game holds for ever: it waits for the player.
    pub hold: f32,
    steering: steering::Steering,
    pub interpolation: interpolation::Interpolation,
    /// While there is one, it is on screen and the game waits.
    pub review: Option<review::Review>,
    pub coach: coach::Options,
    /// A show has its own switch, so that watching with the coach never turns it on in the game.
    pub coach_in_review: bool,
    /// The step of the first lesson, while that is on.
    pub lesson: Option<usize>,
    /// When a challenge was won, or the lesson finished.
    won_at: f64,
    /// A practice game that is stopped in full view, to be stepped.
    frozen: bool,
    rewinding: bool,
    rewind_key: bool,
    /// Seconds for which a new game has been left alone.
    waited: f32,
    keyframes: Keyframes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Help,
    NewGame(Setup),
    GameOver,
    Scores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    App(ui::Errand),
    /// After the end, shows the result again.
    Pause,
    Help,
    Scores,
    Close,
    /// Ends the wait at "Ready".
    Go,
    /// Runs the rest of an intermission at once.
    Skip,
    /// Opens the new-game dialog, in which `Choose` and `Level` edit what `Start` begins.
    New,
    Choose(Setup),
    Level(u32),
    Start(Setup),
    /// A game like this one.
    Again,
    ToggleCoach,
    Coach(coach::Options),
    /// Turns this game into practice.
    Practise,
    /// Shows the seconds before the last death, from which `Retry` plays on.
    Why,
    Retry,
    /// Shows a game of the top ten, or the last one.
    Watch(Option<usize>),
    EndReview,
    Seek(u32),
    /// In percent.
    Speed(u32),
    /// By so many ticks.
    Step(i32),
    PlayOrStop,
    /// The button, which works while it is held, and the key.
    Rewind,
    RewindKey(bool),
}

/// Where the maze's top left corner is on the screen, and how long one of its pixels is there.
#[derive(Clone, Copy, Debug)]
struct Stage {
    origin: Vec2,
    unit: f32,
}

pub fn new_view(attempt: &Attempt) -> View {
    View {
        interaction: Interaction::default(),
        dialog: None,
        way_back: None,
        hold: if attempt.now.ticks == 0 { ui::NEVER } else { 0.0 },
        steering: Default::default(),
        interpolation: interpolation::start(&attempt.now),
        review: None,
        coach: Default::default(),
        coach_in_review: false,
        lesson: None,
        won_at: ui::LONG_AGO,
        frozen: false,
        rewinding: false,
        rewind_key: false,
        waited: 0.0,
        keyframes: Keyframes::default(),
    }
}

pub fn open(state: &mut State, dialog: Dialog) -> Option<Effect> {
    let pause = if super::is_over(state) { Dialog::GameOver } else { Dialog::Pause };
    state.view.way_back = ui::way_back(dialog, pause, state.view.dialog, state.view.way_back);
    let (game, view) = (&state.attempt.now, &mut state.view);
    (view.dialog, view.rewind_key) = (Some(dialog), false);
    steering::let_go(&mut view.steering);
    if game.ticks > 0 {
        view.hold = if matches!(game.phase, Phase::Play | Phase::GhostEaten) { time::BREATH } else { 0.0 };
    }
    (game.ticks > 0).then_some(Effect::Save)
}

/// The moment on screen: of the show, or else of the game.
pub fn shown(state: &State) -> &Game {
    &state.view.review.as_ref().map_or(&state.attempt, |review| &review.attempt).now
}

fn coaching(state: &State) -> bool {
    if state.view.review.is_some() { state.view.coach_in_review } else { state.view.coach.on }
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let game = shown(state);
    board::draw(state, canvas, layout::frame(state, canvas.screen).board);
    let wish = game.round.buffer.or(Some(game.pacman.dir).filter(|_| super::in_progress(state)));
    ui::draw_page(canvas, &layout(state, canvas.screen), &state.view.interaction, |canvas, number, rect, _| match DIRS
        .get(number as usize)
    {
        Some(&dir) => steering::draw_key(canvas, rect, dir, wish == Some(dir)),
        None if number >= coach::FIRST_PICTURE => coach::draw_picture(canvas, game, number, rect),
        None => steering::draw_tray(canvas, rect),
    });
    ui::confetti(canvas, ui::bounds(canvas.screen), state.view.won_at);
}

/// A label and its number, for the bar or a dialog.
fn figure(lang: Lang, key: &str, value: u32) -> (String, String) {
    (words::say(lang, key), words::number(lang, value.into()))
}

fn on(stage: Stage, point: Vec2) -> Vec2 {
    stage.origin + point * stage.unit
}

fn point(pixel: Pixel) -> Vec2 {
    vec2(pixel.x as f32, pixel.y as f32)
}

fn way(dir: Dir) -> Vec2 {
    let (x, y) = maze::vector(dir);
    vec2(x as f32, y as f32)
}

/// From 0 to 1 as `time` goes from `from` to `to`.
fn progress(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}
