//! How the player is looking at a game, which a reload comes back to.

use super::typing::{self, SOURCES, Source};
use super::{Mode, State, coach, exercise, is_playable, review};
use crate::shell::{Origin, Viewpoint};
use crate::sudoku::engine::step;
use crate::sudoku::formats::text::{self, name_of};
use crate::sudoku::grid::Rules;
use crate::sudoku::notes::STYLES;
use crate::ui::Screen;

/// What the player is looking at, which a reload comes back to.
pub fn viewpoint(state @ State { view, game, .. }: &State) -> Viewpoint {
    let (aside, step) = match &view.mode {
        Mode::Typing(typing) if typing.source == Source::Draft => {
            (name_of(&SOURCES, typing.source).into(), view.cursor)
        }
        // Only the draft has a place of its own in the save.
        Mode::Typing(typing) => {
            (format!("{} {}", name_of(&SOURCES, typing.source), text::grid_text(&game.puzzle.givens)), view.cursor)
        }
        Mode::Exercise(it) => (
            step::name(it.problem.technique).into(),
            it.tried.number as usize + usize::from(exercise::is_answered(state)),
        ),
        Mode::Review(_) => (String::new(), game.position),
        Mode::Play | Mode::Lesson(_) => (String::new(), 0),
    };
    // From the lowest bit: Notes, a typed grid with no boxes, two for the notes' style, the cells with two notes, and
    // that counting was stopped.
    let is_unboxed = matches!(view.mode, Mode::Typing(_)) && game.puzzle.shape.rules == Some(Rules::Latin);
    let switches = u32::from(view.noting)
        | u32::from(is_unboxed) << 1
        | (view.style as u32) << 2
        | u32::from(view.pairs) << 4
        | u32::from(view.is_uncounted) << 5;
    // In a review or an exercise the coach only draws the verdict.
    let coach = view.coach.is_some() && matches!(view.mode, Mode::Play);
    Viewpoint { coach, switches, aside, step: step as u32, camera: Vec::new() }
}

pub fn look_from(state: &mut State, from: &Viewpoint, screen: Screen) {
    let (name, clues) = from.aside.split_once(' ').unwrap_or((&from.aside, ""));
    if let Ok(source) = text::named(&SOURCES, name)
        && state.shell.tag.origin != Origin::Past
    {
        let (givens, unboxed) = (text::parse_grid(clues).unwrap_or(typing::draft(state)), from.switches & 2 != 0);
        typing::begin(state, source, givens, if unboxed { Rules::Latin } else { Rules::Classic });
        return state.view.cursor = 80.min(from.step as usize);
    }
    match step::all().find(|(_, name)| *name == from.aside) {
        _ if state.shell.tag.origin == Origin::Past => return review::seek(state, from.step),
        Some((technique, _)) => {
            exercise::begin(state, technique, from.step);
            return state.came_from_course = true;
        }
        None => {}
    }
    if from.switches & 32 != 0 && state.view.counting.is_some() {
        super::counting::stop(state);
    }
    let may_coach = is_playable(state) && super::counting::has_coach(state) && !state.game.help.is_empty();
    state.view.coach = (from.coach && may_coach).then(|| coach::start(state, screen));
    (state.view.noting, state.view.pairs) = (from.switches & 1 != 0, from.switches & 16 != 0);
    state.view.style = STYLES.get(from.switches as usize >> 2 & 3).map(|known| known.0).unwrap_or_default();
}
