//! What the player was looking at, which a reload comes back to.

use super::{Mode, State, coach, is_playable, practice, review, typing};
use crate::shell::{Origin, Viewpoint};
use crate::sudoku::engine::step::TECHNIQUES;
use crate::sudoku::formats::text::name_of;
use crate::sudoku::grid::Rules;
use crate::ui::Screen;

/// The `aside` of a grid being typed in. That of a practice position is the name of its technique.
const TYPING: &str = "typing";

pub fn viewpoint(State { view, game, .. }: &State) -> Viewpoint {
    let (aside, step) = match &view.mode {
        Mode::Typing(_) => (TYPING, 0),
        Mode::Practice(practice) => (name_of(&TECHNIQUES, practice.technique), practice.index),
        Mode::Review(_) => ("", game.position),
        Mode::Play | Mode::Lesson(_) => ("", 0),
    };
    // The first switch is Notes, and the second says that the typed grid has no boxes.
    let switches = u32::from(view.noting) | u32::from(aside == TYPING && game.puzzle.rules == Rules::Latin) << 1;
    // In a review the coach only draws the verdict.
    let coach = view.coach.is_some() && !matches!(view.mode, Mode::Review(_));
    Viewpoint { coach, switches, aside: aside.into(), step: step as u32, camera: Vec::new() }
}

pub fn look_from(state: &mut State, from: &Viewpoint, screen: Screen) {
    match TECHNIQUES.iter().find(|(_, name)| *name == from.aside) {
        _ if state.shell.tag.origin == Origin::Past => return review::seek(state, from.step),
        _ if from.aside == TYPING => {
            return typing::begin(state, if from.switches & 2 != 0 { Rules::Latin } else { Rules::Classic });
        }
        Some(&(technique, _)) => practice::begin(state, technique, from.step as u16 as usize),
        None => {}
    }
    let may_coach = is_playable(state) && (state.waiting.is_some() || !state.game.help.is_empty());
    state.view.coach = (from.coach && may_coach).then(|| coach::start(&state.game, screen));
    state.view.noting = from.switches & 1 != 0;
}
