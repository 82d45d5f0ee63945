//! Minesweeper's own dialogs: above all the one that chooses a new game.

use super::{Action, Dialog, State, course, layout, result};
use crate::codec::text::name_of;
use crate::minesweeper::attempt::{self, Attempt, Recipe};
use crate::minesweeper::coach::sentences::size_in_words;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::depth::{self, LOGICS, Logic};
use crate::minesweeper::levels::{self, size_name};
use crate::minesweeper::rules::{self, Size, Status};
use crate::minesweeper::topology::Topology;
use crate::settings::Settings;
use crate::shell::{self, Command};
use crate::ui::{self, Align, Button, Dial, Icon, Ink, Layer, Pick, Row, Screen};
use crate::words::{self, Lang, say};

const FIRST_CUSTOM: Size = rules::sized(20, 20, 70);

/// The new-game dialog's choices so far.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    /// `None` picks the custom size.
    preset: Option<Size>,
    /// Its mines may be too many for now, so that typing a side digit by digit does not lose them.
    custom: Size,
    /// The board whose density the mines keep as the sides change, until they are set by hand.
    as_dense_as: Option<Size>,
    deal: Deal,
    logic: Logic,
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

pub fn draft(attempt: &Attempt, screen: Screen) -> Draft {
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
fn playable(mut size: Size) -> Size {
    if size.topology.wrap {
        (size.width, size.height) = (size.width.max(rules::LEAST_WRAPPED), size.height.max(rules::LEAST_WRAPPED));
        size.height =
            if size.topology.hex { size.height.next_multiple_of(2).min(rules::MAX_SIDE - 1) } else { size.height };
    }
    Size { mines: size.mines.min(rules::area(size) - 1), ..size }
}

fn chosen_size(draft: Draft) -> Size {
    draft.preset.unwrap_or(playable(draft.custom))
}

/// The choices of the new-game dialog, while it is open.
pub fn chosen(state: &State) -> Option<Recipe> {
    let Dialog::New(draft) = shell::own(&state.shell)? else { return None };
    Some(Recipe { size: chosen_size(draft), deal: draft.deal, logic: draft.logic })
}

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(draft) => new_game(draft, screen),
        Dialog::Chapter(chapter) => course::page(state, chapter, screen),
        Dialog::Result => match &state.view.tally {
            Some(tally) => result::sheet(state, tally, screen),
            None => shell::titled("mines.details", Default::default(), Action::Shell, screen),
        },
        Dialog::Dealing => {
            let progress = state.view.dealing.as_ref().map_or(1.0, |(job, _)| depth::progress(job));
            let rows = vec![ui::body(say(screen.lang, "mines.dealing.detail"), Ink::Muted), Row::Progress(progress)];
            let cancel = ui::button(say(screen.lang, "cancel"), None, Action::Shell(Command::Close));
            shell::titled("mines.dealing", (rows, vec![Row::Buttons(vec![cancel])]), Action::Shell, screen)
        }
    }
}

fn new_game(draft: Draft, screen: Screen) -> Layer<Action> {
    let start =
        vec![Row::Buttons(vec![ui::named_primary(screen.lang, "start", Icon::Play, Action::Shell(Command::Start))])];
    let (grid, board, deal) = (grid_rows(draft, screen.lang), board_rows(draft, screen), deal_rows(draft, screen.lang));
    // As in the other games, the kind comes first and then the level.
    let stacks = if screen.w < 784.0 { [grid, [board, deal].concat()] } else { [[grid, deal].concat(), board] };
    ui::double_sheet(say(screen.lang, "new-game"), stacks, start, Action::Shell(Command::Close), screen)
}

fn board_rows(draft: Draft, screen: Screen) -> Vec<Row<Action>> {
    let (lang, topology, mut rows) = (screen.lang, draft.custom.topology, Vec::new());
    let board = |name, size, preset| Pick {
        detail: size_in_words(size, lang),
        ..ui::pick(name, draft.preset == preset, Action::Edit(Edit::Preset(preset)))
    };
    if let Some(pockets) = layout::pockets(topology, screen) {
        let sides = format!("{} × {}", pockets[0].width, pockets[0].height);
        let pick = |(nth, size)| board(words::nth(lang, "mines.pockets", nth), size, Some(size));
        rows.push(Row::Section(words::fill(lang, "mines.pocket", &[("sides", &sides)])));
        rows.push(Row::Segments(pockets.into_iter().enumerate().map(pick).collect()));
    }
    let mut boards = levels::presets(topology).map(|size| board(size_name(size, lang), size, Some(size))).to_vec();
    boards.push(board(say(lang, "mines.level.custom"), playable(draft.custom), None));
    rows.extend([Row::Section(say(lang, "mines.board")), Row::Choices(boards), Row::Gap(12.0)]);
    rows.extend(steppers(chosen_size(draft), lang));
    rows
}

fn grid_rows(draft: Draft, lang: Lang) -> Vec<Row<Action>> {
    let now = draft.custom.topology;
    let grid = |label, chosen, topology| ui::pick(label, chosen, Action::Edit(Edit::Grid(topology)));
    let shapes = [false, true]
        .map(|hex| grid(words::nth(lang, "mines.grids", hex.into()), hex == now.hex, Topology { hex, ..now }));
    let wrap = grid(say(lang, "mines.wrap"), now.wrap, Topology { wrap: !now.wrap, ..now });
    vec![
        Row::Section(say(lang, "mines.grid")),
        Row::Segments(shapes.into()),
        Row::Toggle(Pick { detail: say(lang, "mines.wrap.about"), ..wrap }),
    ]
}

/// The deal and the depth.
fn deal_rows(draft: Draft, lang: Lang) -> Vec<Row<Action>> {
    let word = |name: &str, part| say(lang, &format!("mines.deal.{name}{part}"));
    let deals =
        deal::DEALS.map(|it| ui::pick(word(deal::name(it), ""), draft.deal == it, Action::Edit(Edit::Deal(it))));
    let depths = LOGICS.map(|(it, name)| ui::pick(word(name, ""), draft.logic == it, Action::Edit(Edit::Logic(it))));
    let detail = |name| Row::Text(word(name, ".detail"), ui::CAPTION, Ink::Muted, Align::Left);
    vec![
        Row::Section(say(lang, "mines.deal")),
        Row::Segments(deals.into()),
        Row::Section(say(lang, "mines.depth")),
        Row::Segments(depths.into()),
        detail(if draft.logic == Logic::Any { deal::name(draft.deal) } else { name_of(&LOGICS, draft.logic) }),
    ]
}

fn steppers(size: Size, lang: Lang) -> [Row<Action>; 3] {
    let stepper = |key, remark, value: usize, (least, most): (u32, usize), step, set| {
        Row::Stepper(say(lang, key), remark, Dial { value: value as u32, least, most: most as u32, step, set })
    };
    // A side is typed digit by digit, so the least that wraps is enforced only when the game starts.
    let (sides, area, rows) =
        ((1, rules::MAX_SIDE), rules::area(size), 1 + i32::from(size.topology.hex && size.topology.wrap));
    let density =
        words::fill(lang, "mines.density", &[("percent", &((size.mines * 100 + area / 2) / area).min(99).to_string())]);
    [
        stepper("mines.width", String::new(), size.width, sides, 1, |width| Action::Edit(Edit::Width(width))),
        stepper("mines.height", String::new(), size.height, sides, rows, |height| Action::Edit(Edit::Height(height))),
        stepper("mines.mines", density, size.mines, (0, area - 1), 1, |mines| Action::Edit(Edit::Mines(mines))),
    ]
}

pub fn pause_buttons(state: &State, screen: Screen) -> Vec<Button<Action>> {
    let game = &state.attempt.game;
    let buttons = [
        (true, "course", Icon::Book, Action::Shell(Command::Learn(crate::minesweeper::GAME, None))),
        (game.status == Status::Lost, "undo", Icon::Undo, Action::Undo),
        (rules::is_over(game), "mines.retry", Icon::Restart, Action::Shell(Command::Replay)),
        (rules::is_over(game), "mines.review", Icon::Search, Action::Shell(Command::Review)),
    ];
    ui::offered(screen.lang, &buttons)
}
