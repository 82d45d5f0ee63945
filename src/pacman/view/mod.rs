//! Pac-Man on screen: `layout` lists the controls, `keys` and `steering` turn events into actions and presses, `actions`
//! and `time` carry those out, and `board` paints it.

mod actions;
mod art;
pub mod aside;
mod board;
pub mod cast;
mod challenge;
pub mod coach;
pub mod dialogs;
pub mod editor;
mod fruit;
mod intermission;
pub mod interpolation;
mod keys;
pub mod layout;
mod lesson;
pub mod names;
mod result;
pub mod review;
mod sounds;
mod speech;
pub mod stage;
mod steering;
mod time;
mod transport;
mod walls;

pub use art::{draw_art, draw_badge};
pub use layout::layout;
pub use sounds::ambience;
pub use speech::speech;
pub use time::wake;

use super::GAME;
use super::attempt::{self, Attempt};
use super::coach::challenges::{CHALLENGES, Verdict};
use super::engine::seek::{self, Keyframes};
use super::formats::own_mazes::Named;
use super::formats::packed;
use super::levels::{GAME_MODES, GameMode};
use super::maze::{DIRS, Maze};
use super::rules::{Game, Phase};
use crate::shell::{self, Command, Origin, Shell, Standing, Verbs, Viewpoint};
use crate::ui::{self, Canvas, Screen};
use crate::words::{self, Lang};

pub const VERBS: Verbs<State, Action, Dialog> = Verbs {
    name: GAME,
    shell: |state| &state.shell,
    shell_mut: |state| &mut state.shell,
    command: Action::Shell,
    chapters: challenge::chapters,
    standing,
    layout,
    dialog: sheet,
    pause_buttons: dialogs::pause_buttons,
    begin_frame: time::begin_frame,
    observe: keys::observe,
    shortcut: keys::shortcut,
    on_event: keys::on_event,
    stake: actions::stake,
    act: actions::act,
    end_frame: time::end_frame,
    interrupt,
    note_help: |state, _| state.waiting.as_mut().map_or(&mut state.attempt, |waiting| &mut waiting.0).helped = true,
};

/// Seconds for the player to find Pac-Man again after a dialog or a rewind. Steering ends them early.
const READY_SECONDS: f32 = 1.0;

pub struct State {
    pub shell: Shell<Action, Dialog>,
    /// What is on screen. While that is an [`Aside`], the player's own game is `waiting`.
    pub(super) attempt: Attempt,
    pub(super) view: View,
    waiting: Option<Box<(Attempt, View)>>,
    pub(super) editor: Option<editor::Editor>,
    /// A copy of the stored list, and the changes that are still to be made to it.
    pub(super) own_mazes: Vec<Named>,
    received: Option<Named>,
    deleted: Option<Named>,
    /// The generated maze that the new-game dialog offers.
    fresh_maze: Option<Maze>,
    /// The mode and the maze of the game that gave way to this one, on which that dialog opens.
    pub(super) chosen_before: Option<(GameMode, Maze)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The challenge with that number, and how it ended.
    Challenge(usize, Option<Verdict>),
    Editor,
    /// One level in the editor's maze.
    Trial,
}

pub struct View {
    pub aside: Option<Aside>,
    walls: Option<walls::Walls>,
    /// The seconds of this frame that are still to be played.
    owed: f32,
    /// Seconds of "Ready" before the next tick. It is infinite while a new game waits for the player.
    pub hold: f32,
    steering: steering::Steering,
    pub interpolation: interpolation::Interpolation,
    /// While there is one, it is on screen and the game waits.
    pub review: Option<review::Review>,
    pub coach: coach::Options,
    /// A review has its own switch, so that watching with the coach never turns it on in the game.
    pub coach_in_review: bool,
    /// The step of the first lesson, while that is on.
    pub lesson: Option<usize>,
    /// When a game of one level was won, a challenge earned its three stars, or the lesson finished.
    won_at: f64,
    /// Whether a practice game is stopped in full view, to be stepped.
    frozen: bool,
    rewinding: bool,
    rewind_key: bool,
    rewind_button: bool,
    /// Seconds for which a new game has been left alone, or `None` once no demo is to come.
    idle: Option<f32>,
    keyframes: Keyframes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    New(Choice),
    /// What can be done with the editor's maze.
    Maze,
    Delete,
}

/// What the new-game dialog shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub mode: GameMode,
    pub source: Source,
    /// The first level, unless it is 1.
    pub level: Option<u32>,
    /// Practice, at this percentage of the full speed.
    pub practice: Option<u32>,
    /// Set for the frame in which Easy's button is pressed.
    pub is_easy: bool,
}

pub const ARCADE: Choice =
    Choice { mode: GameMode::Arcade, source: Source::BuiltIn(0), level: None, practice: None, is_easy: false };

/// One of the mazes that the new-game dialog offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(usize),
    Fresh,
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Shell(Command),
    /// Ends the wait at "Ready".
    Go,
    /// Runs the rest of an intermission at once.
    Skip,
    /// Opens the new-game dialog.
    New,
    /// Shows it with these choices.
    Choose(Choice),
    Level(u32),
    Maze(Source),
    StartEasy,
    Edit(Source),
    Editor(editor::Edit),
    /// Starts the challenge with that number, or plays its solution.
    Challenge(usize),
    ShowMe(usize),
    EndAside,
    ToggleCoach,
    Coach(coach::Options),
    /// Turns this game into practice.
    Practise,
    /// Shows the seconds before the last death, from which `Retry` plays on.
    Why,
    Retry,
    EndReview,
    Seek(u32),
    /// Sets the speed, in percent.
    Speed(u32),
    /// Stops, and moves forwards or back by so many ticks.
    Step(i32),
    PlayOrStop,
    /// The rewind button, which works while it is held.
    Rewind,
    /// The rewind key went down or up.
    RewindKey(bool),
}

fn new_view(attempt: &Attempt) -> View {
    View {
        aside: None,
        walls: None,
        owed: 0.0,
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
        rewind_button: false,
        idle: Some(0.0),
        keyframes: Keyframes::default(),
    }
}

/// A game that is under way opens paused, so that it does not run before the player is ready.
pub fn new_state(attempt: Attempt, origin: Origin) -> State {
    let mut state = State {
        shell: shell::new(origin),
        view: View { lesson: (origin == Origin::Lesson).then_some(0), ..new_view(&attempt) },
        attempt,
        waiting: None,
        editor: None,
        own_mazes: Vec::new(),
        received: None,
        deleted: None,
        fresh_maze: None,
        chosen_before: None,
    };
    if in_progress(&state) {
        shell::open(&VERBS, &mut state, shell::Dialog::Pause, &mut Vec::new());
    }
    state
}

/// A game that is only watched, up to that tick.
pub fn past_state(attempt: Attempt, end: u32) -> State {
    let mut state = new_state(attempt.clone(), Origin::Past);
    review::begin(&mut state, review::replay(attempt, end));
    review::index(&mut state, seek::AT_ONCE);
    state
}

fn sheet(state: &State, dialog: Dialog, screen: Screen) -> ui::Layer<Action> {
    match (dialog, &state.editor) {
        (Dialog::New(choice), _) => dialogs::new_game(state, choice, screen),
        (Dialog::Maze, Some(editor)) => editor::layout::sheet(editor, screen),
        (Dialog::Delete, Some(editor)) => editor::layout::question(editor, screen),
        (_, None) => dialogs::new_game(state, ARCADE, screen),
    }
}

/// The player's own game, whatever is shown in its place.
pub fn kept(state: &State) -> &Attempt {
    state.waiting.as_ref().map_or(&state.attempt, |waiting| &waiting.0)
}

fn challenge_of(state: &State) -> Option<usize> {
    if let Some(Aside::Challenge(nth, _)) = state.view.aside { Some(nth) } else { None }
}

/// Whether what is on screen has ended.
pub fn is_over(state: &State) -> bool {
    attempt::is_over(&state.attempt) || matches!(state.view.aside, Some(Aside::Challenge(_, Some(_))))
}

fn shows_result(state: &State) -> bool {
    is_over(state) && state.view.review.is_none() && challenge_of(state).is_none()
}

pub fn in_progress(state: &State) -> bool {
    state.attempt.now.ticks > 0 && !is_over(state)
}

fn standing(state: &State) -> Standing {
    let (View { review, hold, rewinding, frozen, aside, .. }, kept) = (&state.view, kept(state));
    let is_live = hold.is_finite() && !frozen && !is_over(state) && !lesson::is_done(state);
    Standing {
        begun: kept.now.ticks > 0,
        over: attempt::is_over(kept),
        helped: kept.helped,
        timed: review.as_ref().map_or(is_live || *rewinding, |review| review.playing),
        aside: aside.is_some() || review.is_some() && state.shell.tag.origin != Origin::Past,
    }
}

fn interrupt(State { attempt, view, .. }: &mut State) {
    (view.rewind_key, view.rewind_button) = (false, false);
    steering::let_go(&mut view.steering);
    if attempt.now.ticks > 0 && view.hold.is_finite() {
        view.hold = if matches!(attempt.now.phase, Phase::Play | Phase::GhostEaten) { READY_SECONDS } else { 0.0 };
    }
}

/// Whether anything moves: the game, a rewind or a review.
fn is_moving(state: &State) -> bool {
    shell::clock_runs(&state.shell, standing(state))
}

pub fn viewpoint(state: &State) -> Viewpoint {
    let view = state.waiting.as_ref().map_or(&state.view, |waiting| &waiting.1);
    let watched = view.review.as_ref().filter(|review| review.kind != review::Kind::Demo);
    let aside = match (challenge_of(state), state.editor.as_ref().map(editor::named)) {
        (Some(nth), _) => format!("challenge {}", CHALLENGES[nth].name),
        (_, Some(Named { name, maze })) => format!("editor {} {name}", packed::word(&maze)),
        _ if review::kind(state) == Some(review::Kind::Death) => "death".into(),
        _ => state.chosen_before.as_ref().map_or(String::new(), |(mode, maze)| {
            format!("chosen {} {}", GAME_MODES[*mode as usize].1, packed::word(maze))
        }),
    };
    Viewpoint {
        coach: view.coach.on,
        switches: u32::from(view.coach.hide_paths) | u32::from(view.coach_in_review && watched.is_some()) << 1,
        aside,
        step: watched.map_or(0, |review| review.attempt.now.ticks),
        ..Viewpoint::default()
    }
}

pub fn look_from(state: &mut State, from: &Viewpoint, _: Screen) {
    if from.aside == "death" {
        review::look_back(state);
    }
    let is_slowed =
        state.attempt.speed != attempt::FULL_SPEED && !state.attempt.practice && shell::counts(state.shell.tag.origin);
    let (may_coach, view) = (state.attempt.helped || is_over(state), &mut state.view);
    (view.coach.on, view.coach.hide_paths) = (from.coach && may_coach || is_slowed, from.switches & 1 != 0);
    view.coach_in_review = from.switches & 2 != 0;
    if let Some(review) = view.review.as_mut().filter(|_| from.step > 0) {
        review.playing = false;
        review::seek(state, from.step);
    }
    match Vec::from_iter(from.aside.splitn(3, ' '))[..] {
        _ if !shell::counts(state.shell.tag.origin) => {}
        ["challenge", name] => {
            CHALLENGES.iter().position(|it| it.name == name).into_iter().for_each(|nth| challenge::begin(state, nth))
        }
        ["chosen", mode, word] => {
            state.chosen_before = crate::codec::text::named(&GAME_MODES, mode).ok().zip(packed::read_word(word).ok())
        }
        ["editor", word, name] => {
            let name = super::formats::own_mazes::tidy_name(name);
            packed::read_draft(word)
                .into_iter()
                .for_each(|maze| editor::begin(state, Named { name: name.clone(), maze }));
        }
        _ => {}
    }
}

/// The moment on screen: of the review, or else of the game.
pub fn shown(state: &State) -> &Game {
    &state.view.review.as_ref().map_or(&state.attempt, |review| &review.attempt).now
}

pub fn shown_maze(state: &State) -> &Maze {
    let played = || attempt::maze(state.view.review.as_ref().map_or(&state.attempt, |review| &review.attempt));
    editor::on_screen(state).map_or_else(played, editor::shown_maze)
}

fn is_coaching(state: &State) -> bool {
    if state.view.review.is_some() { state.view.coach_in_review } else { state.view.coach.on }
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let game = shown(state);
    if let Some(editor) = editor::on_screen(state) {
        editor::draw::draw(canvas, state, editor);
    } else {
        let rect = layout::frame(state, canvas.screen).board;
        board::draw(state, canvas, rect);
        challenge::draw_stars(canvas, board::stage_of(rect, canvas.screen), state);
    }
    let wish = game.round.buffer.or(Some(game.pacman.dir).filter(|_| in_progress(state)));
    let page = layout(state, canvas.screen);
    ui::draw_page(canvas, &page, &state.shell.interaction, |canvas, number, rect, feel| {
        match DIRS.get(number as usize) {
            Some(&dir) => steering::draw_key(canvas, rect, dir, wish == Some(dir)),
            None if number == result::BADGE => draw_badge(canvas, rect),
            None if number >= dialogs::FIRST_PICTURE => dialogs::draw_picture(canvas, state, number, rect, feel),
            None if number >= editor::layout::FIRST_BRUSH => {
                state.editor.iter().for_each(|editor| editor::draw::draw_brush(canvas, editor, number, rect));
            }
            None if number >= coach::FIRST_PICTURE => coach::draw_picture(canvas, game, number, rect),
            None => steering::draw_tray(canvas, rect),
        }
    });
    ui::confetti(canvas, ui::bounds(canvas.screen), state.view.won_at);
}

/// A label and its number, for the bar or a dialog.
fn figure(lang: Lang, key: &str, value: u32) -> (String, String) {
    (words::say(lang, key), words::number(lang, value.into()))
}
