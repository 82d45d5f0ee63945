//! The dialogs.

use super::{Action, Dialog};
use crate::minesweeper::attempt::{self, Attempt};
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::no_guess;
use crate::minesweeper::formats::records::{self, Entry};
use crate::minesweeper::rules::{self, PRESETS, Size, Status};
use crate::minesweeper::{GAME, LEVELS, Setup, State};
use crate::ui::{self, Align, Dial, Errand, Icon, Ink, Layer, Origin, Pick, Row, Screen, Sheet};
use crate::words::{self, Lang, say};

const FIRST_CUSTOM: Size = Size { width: 20, height: 20, mines: 70 };

/// The new-game dialog's choices so far.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    /// `None` picks the custom size.
    preset: Option<Size>,
    /// Its mines may be too many for now, so that typing a side digit by digit does not lose them.
    custom: Size,
    deal: Deal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Preset(Option<Size>),
    Width(u32),
    Height(u32),
    Mines(u32),
    Deal(Deal),
}

pub fn size_name(size: Size, lang: Lang) -> String {
    say(lang, &format!("mines.level.{}", LEVELS[rules::level(size)]))
}

pub fn size_title(size: Size, lang: Lang) -> String {
    format!("{} · {} × {}", size_name(size, lang), size.width, size.height)
}

pub fn size_in_words(size: Size, lang: Lang) -> String {
    words::count(lang, "mines.size", size.mines as i64, &[("sides", &format!("{} × {}", size.width, size.height))])
}

pub fn draft(attempt: &Attempt) -> Draft {
    let size = attempt.game.size;
    let preset = PRESETS.contains(&size).then_some(size);
    let custom = if preset.is_some() { FIRST_CUSTOM } else { size };
    Draft { preset, custom, deal: attempt.deal }
}

pub fn edit(draft: &mut Draft, edit: Edit) {
    let size = draft.preset.unwrap_or(draft.custom);
    let custom = |custom| Draft { preset: None, custom, ..*draft };
    *draft = match edit {
        Edit::Preset(preset) => Draft { preset, ..*draft },
        Edit::Width(width) => custom(Size { width: width as usize, ..size }),
        Edit::Height(height) => custom(Size { height: height as usize, ..size }),
        Edit::Mines(mines) => custom(Size { mines: mines as usize, ..size }),
        Edit::Deal(deal) => Draft { deal, ..*draft },
    };
}

fn with_a_safe_cell(size: Size) -> Size {
    Size { mines: size.mines.min(rules::area(size) - 1), ..size }
}

fn chosen_size(draft: Draft) -> Size {
    draft.preset.unwrap_or(with_a_safe_cell(draft.custom))
}

pub fn setup(draft: Draft) -> Setup {
    Setup { size: Some(chosen_size(draft)), deal: draft.deal, ..Setup::default() }
}

pub fn layout(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::Pause => pause(state, screen),
        Dialog::Dealing => dealing(state, screen),
        Dialog::Times(size) => times(state, size, screen),
        Dialog::Help => ui::help_sheet(
            GAME,
            (state.origin != Origin::Lesson).then_some(Action::App(Errand::TakeLesson)),
            Action::Close,
            screen,
        ),
        Dialog::New(draft) => new_game(draft, attempt::in_progress(&state.attempt), screen),
    }
}

fn new_game(draft: Draft, in_progress: bool, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let board = |name, size, preset| Pick {
        detail: size_in_words(size, lang),
        ..ui::pick(name, draft.preset == preset, Action::Edit(Edit::Preset(preset)))
    };
    let mut boards = PRESETS.map(|size| board(size_name(size, lang), size, Some(size))).to_vec();
    boards.push(board(say(lang, "mines.level.custom"), with_a_safe_cell(draft.custom), None));
    let deal_words = |deal, part| say(lang, &format!("mines.deal.{}{part}", deal::name(deal)));
    let deals =
        deal::DEALS.map(|deal| ui::pick(deal_words(deal, ""), draft.deal == deal, Action::Edit(Edit::Deal(deal))));

    let mut rows = vec![Row::Choices(boards), Row::Gap(12.0)];
    rows.extend(steppers(chosen_size(draft), lang));
    rows.extend([
        Row::Section(say(lang, "mines.deal")),
        Row::Segments(deals.to_vec()),
        Row::Text(deal_words(draft.deal, ".detail"), ui::CAPTION, Ink::Muted, Align::Left),
    ]);
    let footer = ui::start_footer(Action::Start, in_progress, screen);
    ui::sheet(Sheet { title: say(lang, "new-game"), rows, footer, close: Action::Close }, screen)
}

fn steppers(size: Size, lang: Lang) -> [Row<Action>; 3] {
    let stepper = |key, remark, value: usize, (least, most): (u32, usize), set| {
        Row::Stepper(say(lang, key), remark, Dial { value: value as u32, least, most: most as u32, step: 1, set })
    };
    let (sides, area) = ((1, rules::MAX_SIDE), rules::area(size));
    let density =
        words::fill(lang, "mines.density", &[("percent", &((size.mines * 100 + area / 2) / area).to_string())]);
    [
        stepper("mines.width", String::new(), size.width, sides, |width| Action::Edit(Edit::Width(width))),
        stepper("mines.height", String::new(), size.height, sides, |height| Action::Edit(Edit::Height(height))),
        stepper("mines.mines", density, size.mines, (0, area - 1), |mines| Action::Edit(Edit::Mines(mines))),
    ]
}

/// After the end there is nothing to pause, and the same dialog holds what the result has no room for.
fn pause(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, game) = (screen.lang, &state.attempt.game);
    let others = [
        (true, "new-game", Icon::Plus, Action::New),
        (true, "share", Icon::Share, Action::App(Errand::Share)),
        (game.status == Status::Lost, "undo", Icon::Undo, Action::Undo),
        (rules::is_over(game), "mines.retry", Icon::Restart, Action::Retry),
        (rules::is_over(game), "mines.review", Icon::Search, Action::Review(None)),
        (true, "mines.times", Icon::Trophy, times_action(game.size)),
        (true, "records", Icon::Chart, Action::App(Errand::Records)),
        (true, "settings", Icon::Sliders, Action::App(Errand::Settings)),
        (true, "help", Icon::Help, Action::Help),
        (true, "menu", Icon::Cards, Action::App(Errand::Leave)),
    ];
    let paused = !rules::is_over(game);
    let title = say(lang, if paused { "paused" } else { "mines.name" });
    // A line each would make a long list even where it fits.
    ui::pause_sheet(title, paused, &ui::offered(lang, &others), 2, Action::Close, screen)
}

fn dealing(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, progress) = (screen.lang, state.view.dealing.as_ref().map_or(1.0, |(job, _)| no_guess::progress(job)));
    let rows = vec![ui::body(say(lang, "mines.dealing.detail"), Ink::Muted), Row::Progress(progress)];
    let footer = vec![Row::Buttons(vec![ui::button(say(lang, "cancel"), None, Action::Close)])];
    ui::sheet(Sheet { title: say(lang, "mines.dealing"), rows, footer, close: Action::Close }, screen)
}

pub fn times_action(size: Size) -> Action {
    Action::Times(if PRESETS.contains(&size) { size } else { rules::BEGINNER })
}

fn times(state: &State, size: Size, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let tabs = PRESETS.map(|preset| ui::pick(size_name(preset, lang), preset == size, Action::Times(preset)));
    let latest = records::rank(&state.records, &state.attempt).filter(|_| state.attempt.game.size == size);
    let line = |(rank, (index, entry)): (usize, (usize, &Entry))| {
        let speed = words::decimal(lang, f64::from(entry.bbbv) * 1000.0 / f64::from(entry.game.clock_ms.max(1)), 2);
        let time = ui::pick(
            words::precise_clock(lang, entry.game.clock_ms.into()),
            latest == Some(rank),
            Action::Review(Some(index)),
        );
        Row::Entry((rank + 1).to_string(), Pick { detail: format!("{speed} 3BV/s"), icon: Some(Icon::Search), ..time })
    };
    let mut rows = vec![Row::Segments(tabs.into())];
    rows.extend(records::of_size(&state.records, size).enumerate().map(line));
    let about = if rows.len() == 1 { "mines.times.none" } else { "mines.times.about" };
    rows.push(Row::Text(say(lang, about), ui::regular(14.0), Ink::Muted, Align::Left));
    ui::sheet(Sheet { title: say(lang, "mines.times"), rows, footer: Vec::new(), close: Action::Close }, screen)
}
