//! Minesweeper on screen: `layout` lists the controls, `keys` turns events into actions, `actions` carries those out,
//! and `board` paints it.

mod actions;
mod aside;
mod automatic;
pub mod bench_player;
mod board;
mod board_dense;
mod camera;
mod coach;
mod controls;
mod course;
mod dialogs;
mod draft;
mod exercise;
mod keys;
mod layout;
mod lesson;
mod motion;
mod new_game;
mod result;
mod review;
mod speech;
mod tally;
#[cfg(test)]
mod tests;
mod tiles;
mod viewpoint;

pub use aside::{end as end_aside, study};
pub use camera::Zoom;
pub use draft::chosen;
pub use layout::easier_than;
pub use lesson::board as lesson_board;
pub use speech::speech;
pub use tiles::{draw_art, draw_badge};
pub use viewpoint::{look_from, set_zoom, viewpoint, zoom_for};

use super::GAME;
use super::attempt::{self, Attempt};
use super::coach::course::{Chapter, Problem, Verdict};
use super::coach::proof::Proof;
use super::engine::depth;
use super::formats::save;
use super::rules::{self, Act, Cell, Face, Game, Status};
use crate::shell::{self, Command, Origin, Shell, Standing, Verbs};
use crate::ui::{self, Canvas, Screen};
use camera::Camera;
use draft::{Draft, Edit};
use keys::Pointers;
use layout::layout;
use motion::Motion;
use tally::Tally;

pub const VERBS: Verbs<State, Action, Dialog> = Verbs {
    name: GAME,
    shell: |state| &state.shell,
    shell_mut: |state| &mut state.shell,
    command: Action::Shell,
    chapters: course::chapters,
    standing,
    layout,
    dialog: dialogs::sheet,
    pause_buttons: dialogs::pause_buttons,
    begin_frame: actions::begin_frame,
    observe: |state, _, _, _| state.view.cursor_seen = cursor_shows(state),
    shortcut: keys::shortcut,
    on_event: keys::on_event,
    stake: actions::stake,
    act: actions::act,
    end_frame: |state, _, _| save::pack_on(&mut state.view.packed, &state.attempt.game),
    interrupt: |state| (state.view.news, state.view.pointers) = Default::default(),
    note_help: actions::note_help,
};

pub struct State {
    pub shell: Shell<Action, Dialog>,
    pub(super) attempt: Attempt,
    pub(super) view: View,
    /// The game being played and its view, while something else is shown in their place.
    waiting: Option<Box<(Attempt, View)>>,
    came_from_course: bool,
    /// What the latest chapter's page shows.
    example: Option<Box<Problem>>,
}

enum Aside {
    Exercise(Box<Exercise>),
    Position,
}

struct Exercise {
    problem: Problem,
    tried: shell::course::Try,
    /// The latest.
    answer: Option<(Cell, Verdict)>,
}

#[derive(Default)]
pub struct View {
    aside: Option<Aside>,
    pointers: Pointers,
    cursor: Cell,
    /// Whether the cursor was visible before the current event. Any key makes it visible.
    cursor_seen: bool,
    /// In flag mode a tap flags and a long press digs.
    flagging: bool,
    camera: Camera,
    motion: Motion,
    /// The figures of a finished game, counted once when it ends.
    tally: Option<Tally>,
    /// Whether the board is still to show its end, once no mouse is over it.
    end_pending: bool,
    consent: automatic::Consent,
    /// A no-guess deal that is still being made, and the click that waits for it.
    dealing: Option<(depth::Job, Cell)>,
    coach: coach::Coach,
    /// Only a past game has a review, and shows the review's position.
    review: Option<review::Review>,
    /// What the last move did, for a screen reader.
    news: String,
    reading_neighbours: bool,
    /// Whether the lesson refused the last move.
    refused: bool,
    /// The board and the moves as they are saved, so that each save encodes only the new moves.
    pub packed: save::Packed,
}

#[derive(Clone, Copy, Debug)]
pub enum Dialog {
    New(Draft),
    /// The rest of the same choices, over that dialog.
    More(Draft),
    Dealing,
    /// All that there is to say of a finished game, where the page has no room for it.
    Result,
    Chapter(Chapter),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Shell(Command),
    /// Opens the new-game dialog.
    New,
    More,
    Edit(Edit),
    Play(Act, Cell),
    Flagging(bool),
    Zoom,
    /// Has the cursor's neighbours read out, or stops that.
    ReadNeighbours,
    ToggleCoach,
    Coach(coach::Ask),
    /// Takes back the move that lost.
    Undo,
    /// Shows a past game after so many moves.
    Step(u32),
    /// Plays a past game as fast as it was played, or stops that.
    Watch(bool),
    /// In percent of that.
    Speed(u32),
    Details,
    Chapter(Chapter),
    Exercise(Chapter, u32),
    EndAside,
}

pub fn new_state(attempt: Attempt, origin: Origin) -> State {
    let (mut view, game) = (new_view(&attempt.game), &attempt.game);
    if origin == Origin::Past {
        // A loss is best looked at from the move that lost.
        let step = if game.status == Status::Lost && !game.flags_hold { game.moves.len() - 1 } else { 0 };
        (view.review, view.tally) = (Some(review::start(game.clone(), step)), None);
        (view.camera, view.end_pending) = (camera::centred(game.size, Zoom::Whole), true);
    }
    State { shell: shell::new(origin), attempt, view, waiting: None, came_from_course: false, example: None }
}

fn new_view(game: &Game) -> View {
    let cursor = game.moves.last().map_or((game.size.width / 2, game.size.height / 2), |played| played.cell);
    // A board that wraps and fits the screen has no need to start anywhere but at its corner.
    let camera = match game.size.topology.wrap && rules::area(game.size) <= rules::area(rules::EXPERT) {
        true => camera::centred(game.size, Zoom::Readable),
        false => camera::looking_at(game.size, cursor, Zoom::Readable),
    };
    View { cursor, camera, motion: motion::still(game.size), tally: tally::of(game), ..View::default() }
}

/// The game being played and its view, whatever is on screen.
pub fn played(state: &State) -> (&Attempt, &View) {
    state.waiting.as_deref().map_or((&state.attempt, &state.view), |(attempt, view)| (attempt, view))
}

pub fn is_aside(state: &State) -> bool {
    state.waiting.is_some()
}

fn exercise_of(state: &State) -> Option<&Exercise> {
    if let Some(Aside::Exercise(exercise)) = &state.view.aside { Some(exercise) } else { None }
}

fn standing(state: &State) -> Standing {
    let (attempt, aside) = (played(state).0, is_aside(state));
    Standing {
        begun: attempt::is_begun(attempt),
        over: rules::is_over(&attempt.game),
        helped: attempt::is_helped(attempt),
        timed: attempt.game.status == Status::Playing && shell::counts(state.shell.tag.origin) && !aside,
        aside,
    }
}

/// The proof that judges a move: of what was missed in a loss or a review, or of an exercise's answer.
fn verdict_proof(state: &State) -> Option<&Proof> {
    match (&state.view.review, &state.view.tally, exercise_of(state)) {
        (Some(review), ..) => review.instead.as_ref(),
        (_, Some(tally), _) => tally.missed.as_ref(),
        (.., Some(Exercise { problem, answer: Some((_, Verdict::Right(nth))), .. })) => problem.uses.get(*nth),
        _ => None,
    }
}

/// Whether the setting fades this cell's number: it has just its flags, and nothing else to open.
fn is_dimmed(state: &State, cell: Cell, screen: Screen) -> bool {
    let game = shown(state);
    screen.settings.dim_done
        && !rules::is_over(game)
        && matches!(shown_face(state, cell), Face::Number(n @ 1..) if usize::from(n) == rules::flags_around(game, cell))
        && !rules::is_unfinished(game, cell)
}

pub fn is_dealing(state: &State) -> bool {
    matches!(shell::own(&state.shell), Some(Dialog::Dealing))
}

/// Whether a job is under way that each update takes a slice further.
pub fn is_working(state: &State) -> bool {
    is_dealing(state)
        || state.view.review.as_ref().is_some_and(review::is_working)
        || coach::is_working(&state.view.coach)
}

fn cursor_shows(state: &State) -> bool {
    state.view.review.is_none()
        && state.shell.interaction.keyboard
        && !ui::has_focus(&state.shell.interaction)
        && !shell::has_dialog(&state.shell)
}

/// The game on screen.
fn shown(state: &State) -> &Game {
    state.view.review.as_ref().map_or(&state.attempt.game, |review| &review.shown)
}

/// While a dialog stops the clock, the board gives nothing away.
fn is_covered(state: &State) -> bool {
    shell::has_dialog(&state.shell) && state.attempt.game.status == Status::Playing && state.view.review.is_none()
}

fn shown_face(state: &State, cell: Cell) -> Face {
    if is_covered(state) { Face::Hidden } else { rules::face(shown(state), cell) }
}

/// Whether the coach's card is on screen.
fn coaching(state: &State) -> bool {
    state.view.coach.on && state.view.tally.is_none() && state.view.review.is_none()
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    board::draw(state, canvas);
    let (page, view) = (layout(state, canvas.screen), &state.view);
    ui::draw_page(canvas, &page, &state.shell.interaction, |canvas, number, rect, _| match (number, &view.review) {
        (course::DIAGRAM, _) => state.example.iter().for_each(|example| course::draw_diagram(canvas, example, rect)),
        (new_game::FIRST_GRID..=new_game::LAST_GRID, _) => new_game::draw_grid(canvas, number, rect),
        (coach::FIRST_PICTURE.., _) if is_covered(state) => {}
        (coach::FIRST_PICTURE.., _) => tiles::shaped(canvas, state.attempt.game.size, |canvas| {
            coach::draw_picture(canvas, &view.coach, &state.attempt.game, number, rect)
        }),
        (review::STRIP, Some(review)) => review::draw_strip(canvas, review, rect),
        _ => tiles::shaped(canvas, state.attempt.game.size, |canvas| result::draw_picture(canvas, number, rect)),
    });
    if state.attempt.game.status == Status::Won && view.review.is_none() && !shell::has_dialog(&state.shell) {
        ui::confetti(canvas, layout::grid(state, canvas.screen).card, view.motion.ended);
    }
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let view = &state.view;
    if is_working(state)
        || view.review.as_ref().is_some_and(|review| review.watching.is_some())
        || screen.now < view.motion.until
        || coach::is_appearing(&view.coach, screen)
        || keys::is_pressing(&view.pointers)
    {
        0.0
    } else if shell::clock_runs(&state.shell, standing(state)) {
        shell::until_next_second(state.attempt.game.clock_ms.into())
    } else {
        ui::NEVER
    }
}
