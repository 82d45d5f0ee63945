//! Practice positions, and how the player is looking at a game, which a reload comes back to.

use super::typing::{self, SOURCES, Source};
use super::{Mode, State, coach, is_playable, review, set_aside};
use crate::shell::{Origin, Viewpoint};
use crate::sudoku::coach::course;
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::formats::text::{self, name_of};
use crate::sudoku::grid::Rules;
use crate::ui::Screen;

pub fn practise(state: &mut State, technique: Technique, index: usize) {
    let Some(position) = course::position(technique, index % course::count(technique).max(1)) else { return };
    set_aside(state, position, Mode::Practice(technique, index));
}

/// What the player is looking at, which a reload comes back to.
pub fn viewpoint(State { view, game, .. }: &State) -> Viewpoint {
    let (aside, step) = match &view.mode {
        Mode::Typing(typing) if typing.source == Source::Draft => {
            (name_of(&SOURCES, typing.source).into(), view.cursor)
        }
        // Only the draft has a place of its own in the save.
        Mode::Typing(typing) => {
            (format!("{} {}", name_of(&SOURCES, typing.source), text::grid_text(&game.puzzle.givens)), view.cursor)
        }
        &Mode::Practice(technique, index) => (name_of(&TECHNIQUES, technique).into(), index),
        Mode::Review(_) => (String::new(), game.position),
        Mode::Play | Mode::Lesson(_) => (String::new(), 0),
    };
    // The first switch is Notes, and the second says that the typed grid has no boxes.
    let is_unboxed = matches!(view.mode, Mode::Typing(_)) && game.puzzle.rules == Rules::Latin;
    let switches = u32::from(view.noting) | u32::from(is_unboxed) << 1;
    // In a review the coach only draws the verdict.
    let coach = view.coach.is_some() && !matches!(view.mode, Mode::Review(_));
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
    match TECHNIQUES.iter().find(|(_, name)| *name == from.aside) {
        _ if state.shell.tag.origin == Origin::Past => return review::seek(state, from.step),
        Some(&(technique, _)) => practise(state, technique, from.step as u16 as usize),
        None => {}
    }
    let may_coach = is_playable(state) && (state.waiting.is_some() || !state.game.help.is_empty());
    state.view.coach = (from.coach && may_coach).then(|| coach::start(&state.game, screen));
    state.view.noting = from.switches & 1 != 0;
}
