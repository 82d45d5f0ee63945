//! Pac-Man: the verbs that the app calls. The game itself is in `rules`.

mod ghosts;
mod levels;
mod maze;
mod replay;
mod rules;
mod save;
#[cfg(test)]
mod tests;
mod view;

pub use save::Saved;
pub use view::{draw, draw_art};

use crate::reading::{Fault, fault};
use crate::ui::{self, Accent, Effect, Event, Input, Key, Parcel, Routed, Screen, Shortcut, Stroke, Summary};
use crate::words::{self, Lang};
use replay::Replay;
use rules::Phase;
use save::Run;
use view::{Action, Dialog, View, film, layout, steering};

pub const ACCENT: Accent = Accent::Yellow;
pub const FORMAT: u32 = 1;

/// Short enough that saves are under two seconds apart, even when a slow frame brings several ticks at once.
const TICKS_BETWEEN_SAVES: u32 = 110;
/// Seconds for the player to find Pac-Man again after a dialog. Steering ends them early.
const BREATH: f32 = 1.0;

pub struct State {
    game: Run,
    view: View,
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The first level, unless it is 1.
    level: Option<u32>,
    /// A game to take over at its last press.
    replay: Option<Replay>,
}

pub fn setup(level: Option<u32>) -> Result<Setup, String> {
    if level == Some(0) {
        Err("levels are counted from 1, so there is no level 0".into())
    } else {
        Ok(Setup { level, replay: None })
    }
}

pub fn start(setup: &Setup, seed: u64, _: Screen) -> State {
    let Some(replay) = &setup.replay else { return with_view(save::start(setup.level.unwrap_or(1), seed)) };
    let mut run = Run { helped: true, ..save::start(replay.level, replay.seed) };
    for press in &replay.presses {
        while run.now.ticks <= press.tick && run.now.phase != Phase::GameOver {
            let due = run.now.ticks == press.tick;
            save::advance(&mut run, due.then_some(press.dir));
        }
    }
    let mut state = with_view(run);
    let dialog = if is_over(&state) { Dialog::GameOver } else { Dialog::Pause };
    open(&mut state, dialog);
    state
}

pub fn resume(saved: &Saved, _: Screen) -> Result<State, String> {
    let mut state = with_view(save::load(saved)?);
    if in_progress(&state) {
        open(&mut state, Dialog::Pause);
    }
    Ok(state)
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&Setup { level: Some(state.game.first_level), replay: None }, seed, screen)
}

pub fn saved(state: &State) -> Option<Saved> {
    save::store(&state.game)
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let Some(state) = state.filter(|state| state.game.now.ticks > 0) else {
        let (headline, detail) = (words::say(lang, "pacman.card.new"), words::say(lang, "pacman.card.cast"));
        return Summary { headline, detail, ..Summary::default() };
    };
    let (game, in_progress) = (&state.game.now, in_progress(state));
    let level = words::number(lang, game.level.into());
    let detail = if in_progress {
        words::count(lang, "pacman.card.lives", game.lives.into(), &[("level", &level)])
    } else {
        words::fill(lang, "pacman.card.reached", &[("level", &level)])
    };
    let score = words::number(lang, game.score.into());
    Summary {
        headline: words::fill(lang, "pacman.card.score", &[("score", &score)]),
        detail,
        in_progress,
        finished: !in_progress,
    }
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    if running(state) || ui::page_moves(&state.view.hand, screen) { 0.0 } else { ui::NEVER }
}

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let mut effects = Vec::new();
    // The frame's time passed before its events. If the game stood still then, none of it is owed.
    let seconds = if running(state) { input.dt } else { 0.0 };
    for event in &input.events {
        let page = layout(state, input.screen);
        let action = match ui::route(&mut state.view.hand, &page, event, input.screen) {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => {
                if state.view.dialog.is_none() {
                    steering::follow(&mut state.view.steering, event, &page.base);
                }
                meaning(state, event)
            }
        };
        effects.extend(action.and_then(|action| act(state, action, input)));
    }
    if state.view.dialog.is_none() && !state.view.steering.presses.is_empty() {
        state.view.hold = 0.0;
    }
    if running(state) {
        effects.extend(pass_time(state, seconds));
    }
    effects
}

fn with_view(game: Run) -> State {
    State { view: view::new_view(&game.now), game }
}

fn is_over(state: &State) -> bool {
    state.game.now.phase == Phase::GameOver
}

fn in_progress(state: &State) -> bool {
    state.game.now.ticks > 0 && !is_over(state)
}

fn running(state: &State) -> bool {
    state.view.dialog.is_none() && state.view.hold.is_finite() && !is_over(state)
}

/// What an event that no control took asks for.
fn meaning(state: &State, event: &Event) -> Option<Action> {
    match (state.view.dialog, ui::shortcut(event)) {
        (Some(Dialog::Pause), Some(Shortcut::Pause)) | (Some(Dialog::Help), Some(Shortcut::Help)) => {
            Some(Action::Close)
        }
        (_, Some(Shortcut::New)) => Some(Action::New),
        (_, Some(Shortcut::Help)) => Some(Action::Help),
        (Some(_), _) => None,
        (None, Some(Shortcut::Pause)) => Some(Action::Pause),
        (None, Some(Shortcut::Escape)) => Some(if running(state) { Action::Pause } else { Action::Leave }),
        (None, _) => match event {
            Event::FocusLost if running(state) => Some(Action::Pause),
            Event::Up(..) | Event::Key(Stroke { key: Key::Enter | Key::Space, repeat: false, .. }) => {
                Some(if is_over(state) { Action::Pause } else { Action::Go })
            }
            _ => None,
        },
    }
}

fn act(state: &mut State, action: Action, input: &Input) -> Option<Effect> {
    match action {
        Action::Leave => Some(Effect::Leave),
        Action::Pause => open(state, if is_over(state) { Dialog::GameOver } else { Dialog::Pause }),
        Action::Transfer => Some(Effect::Transfer),
        Action::Help => open(state, Dialog::Help),
        Action::New if !is_over(state) => open(state, Dialog::NewGame),
        Action::New | Action::Start => replace(state, start(&Setup::default(), input.seed, input.screen)),
        Action::Again => replace(state, again(state, input.seed, input.screen)),
        Action::Close => {
            state.view.dialog = None;
            None
        }
        Action::Go => {
            state.view.hold = 0.0;
            None
        }
    }
}

fn open(state: &mut State, dialog: Dialog) -> Option<Effect> {
    state.view.dialog = Some(dialog);
    steering::let_go(&mut state.view.steering);
    if state.game.now.ticks > 0 {
        state.view.hold = if matches!(state.game.now.phase, Phase::Play | Phase::GhostEaten) { BREATH } else { 0.0 };
    }
    (state.game.now.ticks > 0).then_some(Effect::Save)
}

fn replace(state: &mut State, fresh: State) -> Option<Effect> {
    let hand = std::mem::take(&mut state.view.hand);
    *state = State { view: View { hand, ..fresh.view }, ..fresh };
    Some(Effect::Save)
}

/// Plays the ticks that are due, each with the oldest press still waiting.
fn pass_time(state: &mut State, seconds: f32) -> Option<Effect> {
    let view = &mut state.view;
    if view.hold > 0.0 {
        view.hold -= seconds;
        return None;
    }
    let mut save = false;
    for _ in 0..film::ticks_due(&mut view.film, seconds) {
        let events = save::advance(&mut state.game, view.steering.presses.pop_front());
        film::record(&mut view.film, &state.game.now, events);
        save |= state.game.now.ticks % TICKS_BETWEEN_SAVES == 1 || events.began == Some(Phase::Dying);
    }
    if is_over(state) { open(state, Dialog::GameOver) } else { save.then_some(Effect::Save) }
}

pub fn export(state: &mut State) -> Option<Parcel> {
    let Run { now, first_level, presses, .. } = &state.game;
    let replay = Replay { level: *first_level, seed: now.chance.seed, presses: presses.clone() };
    (!presses.is_empty()).then(|| Parcel { name: "replay.txt", bytes: replay::write(&replay).into_bytes() })
}

pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    let replay = replay::read(bytes)?;
    match replay.presses.last() {
        None => Err(fault("pacman.fault.empty", [])),
        Some(last) if last.tick >= save::MAX_TICKS => Err(fault("pacman.fault.long", [])),
        Some(_) => Ok(Setup { level: None, replay: Some(replay) }),
    }
}
