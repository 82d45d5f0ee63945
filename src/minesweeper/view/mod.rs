//! Minesweeper on screen: `layout` lists the controls, `control` acts on them, `pointing` turns presses on the board
//! into moves, `playing` makes those, and `board` paints it.

mod actions;
mod art;
mod bar;
pub mod bench_player;
mod board;
mod board_dense;
mod board_overview;
mod camera;
mod coach;
mod dialogs;
mod layout;
mod lesson;
mod motion;
mod moves;
mod pad;
mod pointing;
mod result;
mod review;
mod speech;
mod tally;
#[cfg(test)]
mod tests;
mod tiles;

pub use actions::{look_through, update};
pub use art::{draw_art, draw_badge};
pub use dialogs::{size_in_words, size_name};
pub use lesson::board as lesson_board;
pub use speech::speech;

use super::State;
use super::engine::no_guess;
use super::formats::save;
use super::rules::{Cell, Game, Size, Status};
use crate::ui::{self, Canvas, Interaction, Screen};
use camera::{Camera, Zoom};
use dialogs::{Draft, Edit};
use layout::layout;
use motion::Motion;
use pointing::Pointers;
use tally::Tally;

pub struct View {
    interaction: Interaction,
    dialog: Option<Dialog>,
    /// Where closing it leads.
    way_back: Option<Dialog>,
    pointers: Pointers,
    cursor: Cell,
    /// The switch under the thumb: a tap flags and a long press digs.
    flagging: bool,
    camera: Camera,
    motion: Motion,
    /// Counted once, when the game ends.
    tally: Option<Tally>,
    /// A continued game's clock waits for its next move.
    clock_started: bool,
    /// Time that has passed but does not yet make a millisecond.
    spare_millis: f32,
    /// A no-guess deal that is still being made, and the click that waits for it.
    dealing: Option<(no_guess::Job, Cell)>,
    coach: coach::Coach,
    /// While there is one, it is on screen in the game's place.
    review: Option<review::Review>,
    /// For a screen reader: what the last move did, and whether the cursor's neighbours are being read out.
    news: String,
    around: bool,
    /// Whether the lesson refused the last move.
    astray: bool,
    /// A game that goes back gets a new view, and so a new one of these.
    pub packed: save::Packed,
}

#[derive(Clone, Copy, Debug)]
enum Dialog {
    Pause,
    Help,
    New(Draft),
    Dealing,
    /// The best times on that preset.
    Times(Size),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    App(ui::Errand),
    Pause,
    Help,
    New,
    Close,
    Edit(Edit),
    Start,
    /// A new game of the same size and deal.
    Again,
    Flagging(bool),
    Zoom,
    ToggleCoach,
    Coach(coach::Ask),
    /// Takes back the move that lost.
    Undo,
    /// The same board again, from the same first cell.
    Retry,
    Times(Size),
    /// Reviews one of the best times, or else this game.
    Review(Option<usize>),
    Step(u32),
    EndReview,
}

pub fn new_view(game: &Game) -> View {
    let cursor = game.moves.last().map_or((game.size.width / 2, game.size.height / 2), |played| played.cell);
    View {
        interaction: Interaction::default(),
        dialog: None,
        way_back: None,
        pointers: Pointers::default(),
        cursor,
        flagging: false,
        camera: camera::looking_at(cursor, Zoom::Readable),
        motion: motion::still(game.size),
        tally: tally::of(game),
        clock_started: false,
        spare_millis: 0.0,
        dealing: None,
        coach: Default::default(),
        review: None,
        news: String::new(),
        around: false,
        astray: false,
        packed: Default::default(),
    }
}

fn clock_runs(state: &State) -> bool {
    state.view.clock_started
        && state.view.dialog.is_none()
        && state.view.review.is_none()
        && state.attempt.game.status == Status::Playing
}

fn cursor_shows(state: &State) -> bool {
    state.view.review.is_none()
        && state.view.interaction.keyboard
        && !ui::has_focus(&state.view.interaction)
        && state.view.dialog.is_none()
}

/// The game on screen.
fn shown(state: &State) -> &Game {
    state.view.review.as_ref().map_or(&state.attempt.game, |review| &review.shown)
}

/// Whether the coach's card is on screen.
fn coaching(state: &State) -> bool {
    state.view.coach.on && state.view.tally.is_none() && state.view.review.is_none()
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    board::draw(state, canvas);
    let (page, view) = (layout(state, canvas.screen), &state.view);
    ui::draw_page(canvas, &page, &view.interaction, |canvas, number, rect, _| match (number, &view.review) {
        (coach::FIRST_PICTURE.., _) if board::is_covered(state) => {}
        (coach::FIRST_PICTURE.., _) => coach::draw_picture(canvas, &view.coach, &state.attempt.game, number, rect),
        (review::STRIP, Some(review)) => review::draw_strip(canvas, review, rect),
        _ => result::draw_picture(canvas, number, rect),
    });
    if state.attempt.game.status == Status::Won && view.review.is_none() && view.dialog.is_none() {
        ui::confetti(canvas, layout::grid(state, canvas.screen).card, view.motion.ended);
    }
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let view = &state.view;
    let working = view.dealing.is_some() || view.review.as_ref().is_some_and(review::is_working);
    if working
        || coach::is_working(&view.coach)
        || screen.now < view.motion.until
        || coach::is_appearing(&view.coach, screen)
        || pointing::is_pressing(&view.pointers)
        || ui::page_moves(&view.interaction, screen)
    {
        0.0
    } else if clock_runs(state) {
        ui::until_next_second(state.attempt.game.clock_ms.into())
    } else {
        ui::NEVER
    }
}
