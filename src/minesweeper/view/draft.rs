//! The choices of the new-game dialog, and how each follows from the others.

use super::{Dialog, State, layout};
use crate::minesweeper::attempt::{self, Attempt, Recipe};
use crate::minesweeper::engine::deal::Deal;
use crate::minesweeper::engine::depth::Logic;
use crate::minesweeper::levels;
use crate::minesweeper::rules::{self, Size};
use crate::minesweeper::topology::Topology;
use crate::settings::Settings;
use crate::shell;
use crate::ui::Screen;

const FIRST_CUSTOM: Size = rules::sized(20, 20, 70);

/// The new-game dialog's choices so far.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    /// `None` picks the custom size.
    pub preset: Option<Size>,
    /// Its mines may be too many for now, so that typing a side digit by digit does not lose them.
    pub custom: Size,
    /// The board whose density the mines keep as the sides change, until they are set by hand.
    as_dense_as: Option<Size>,
    pub deal: Deal,
    pub logic: Logic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Preset(Option<Size>),
    Width(u32),
    Height(u32),
    Mines(u32),
    Deal(Deal),
    Logic(Logic),
    Grid(Topology),
}

/// The boards of that grid that have a name: the presets, and on a phone those that fill its screen.
fn named_boards(topology: Topology, screen: Screen) -> Vec<Size> {
    levels::presets(topology).into_iter().chain(layout::pockets(topology, screen).into_iter().flatten()).collect()
}

/// The named board of the same kind as this one.
fn counterpart(size: Size, topology: Topology, screen: Screen) -> Option<Size> {
    named_boards(topology, screen).into_iter().find(|&named| levels::kind(named) == levels::kind(size))
}

pub fn like(attempt: &Attempt, screen: Screen) -> Draft {
    let Recipe { size, deal, logic } = attempt::chosen(attempt);
    let preset = counterpart(size, size.topology, screen);
    let last = screen.settings.custom_board.map(|numbers| numbers.map(|number| number as usize));
    let last = last
        .map(|[width, height, mines]| rules::sized(width, height, mines))
        .filter(|&size| rules::check(size).is_ok());
    let custom = if preset.is_some() { Size { topology: size.topology, ..last.unwrap_or(FIRST_CUSTOM) } } else { size };
    Draft { preset, custom, as_dense_as: Some(size), deal, logic }
}

pub fn edit(draft: &mut Draft, edit: Edit, screen: Screen) {
    let size = draft.preset.unwrap_or(draft.custom);
    let resized = |size: Size| {
        let following = |like: Size| (rules::area(size) * like.mines + rules::area(like) / 2) / rules::area(like);
        Draft {
            preset: None,
            custom: Size { mines: draft.as_dense_as.map_or(size.mines, following), ..size },
            ..*draft
        }
    };
    *draft = match edit {
        Edit::Preset(preset) => Draft { preset, as_dense_as: preset.or(Some(playable(draft.custom))), ..*draft },
        Edit::Width(width) => resized(Size { width: width as usize, ..size }),
        Edit::Height(height) => resized(Size { height: height as usize, ..size }),
        // Pointing at the number sets it to what it is.
        Edit::Mines(mines) if mines as usize == size.mines => *draft,
        Edit::Mines(mines) => {
            Draft { preset: None, custom: Size { mines: mines as usize, ..size }, as_dense_as: None, ..*draft }
        }
        Edit::Deal(deal) => {
            Draft { deal, logic: if deal == Deal::NoGuess { draft.logic } else { Logic::Any }, ..*draft }
        }
        Edit::Logic(logic) => {
            Draft { logic, deal: if logic == Logic::Any { draft.deal } else { Deal::NoGuess }, ..*draft }
        }
        Edit::Grid(topology) => {
            let like = |preset| counterpart(preset, topology, screen).unwrap_or(levels::presets(topology)[0]);
            Draft { preset: draft.preset.map(like), custom: Size { topology, ..draft.custom }, ..*draft }
        }
    };
}

/// The settings with the custom size, if that is what is being chosen.
pub fn remembering(draft: Draft, settings: Settings) -> Settings {
    let Size { width, height, mines, .. } = chosen_size(draft);
    let custom_board = draft.preset.is_none().then(|| [width, height, mines].map(|number| number as u32));
    Settings { custom_board: custom_board.or(settings.custom_board), ..settings }
}

/// The nearest size that can be played.
pub fn playable(mut size: Size) -> Size {
    if size.topology.wrap {
        (size.width, size.height) = (size.width.max(rules::LEAST_WRAPPED), size.height.max(rules::LEAST_WRAPPED));
        size.height =
            if size.topology.hex { size.height.next_multiple_of(2).min(rules::MAX_SIDE - 1) } else { size.height };
    }
    Size { mines: size.mines.min(rules::area(size) - 1), ..size }
}

pub fn chosen_size(draft: Draft) -> Size {
    draft.preset.unwrap_or(playable(draft.custom))
}

/// The choices so far, while the dialog or its further page is on top.
pub fn open(state: &State) -> Option<Draft> {
    if let Dialog::New(draft) | Dialog::More(draft) = shell::own(&state.shell)? { Some(draft) } else { None }
}

pub fn chosen(state: &State) -> Option<Recipe> {
    open(state).map(|draft| Recipe { size: chosen_size(draft), deal: draft.deal, logic: draft.logic })
}
