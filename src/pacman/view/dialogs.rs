//! The new-game dialog, and what Pac-Man adds to the pause dialog.

use super::stage::{FLOOR, OUTLINES, RED, WHITE, outline_of};
use super::{ARCADE, Action, Choice, Dialog, Source, State, in_progress, kept, names, transport, walls};
use crate::pacman::attempt::{self, FULL_SPEED, PRACTICE_SPEEDS};
use crate::pacman::levels::GameMode;
use crate::pacman::maze::flaws::flaws;
use crate::pacman::maze::{Maze, built_in};
use crate::shell::{self, Command};
use crate::ui::{self, Align, Button, Canvas, Dial, Feel, Icon, Ink, Layer, Look, Pick, Rect, Row, Screen};
use crate::words::{Lang, say};

/// The highest level that the dialog offers. From 21 on they are all alike.
const TOP_LEVEL: u32 = 255;
/// The number of the first maze's picture among the widgets, and that of the strip which they replace.
pub const FIRST_PICTURE: u32 = 1000;
const STRIP: u32 = 999;
const ABREAST: usize = 4;
const PICTURE_HEIGHT: f32 = 92.0;
const GAP: f32 = 6.0;

pub fn pause_buttons(state: &State, screen: Screen) -> Vec<Button<Action>> {
    let attempt = &state.attempt;
    let may_practise = in_progress(state) && !attempt.practice && !attempt.one_level;
    let why = (!attempt.deaths.is_empty(), "pacman.why", Icon::Bulb, Action::Why);
    let learn = (true, "course", Icon::Book, Action::Shell(Command::Learn(crate::pacman::GAME, None)));
    ui::offered(screen.lang, &[learn, why, (may_practise, "pacman.practise", Icon::Rewind, Action::Practise)])
}

/// Where the dialog offers a maze. One that it does not list takes the place of the fresh one.
pub fn source_of(state: &mut State, maze: &Maze) -> Source {
    let own = || state.own_mazes.iter().position(|own| own.maze == *maze).map(Source::Own);
    built_in::place_of(maze).map(Source::BuiltIn).or_else(own).unwrap_or_else(|| {
        state.fresh_maze = Some(maze.clone());
        Source::Fresh
    })
}

/// The dialog opens on the last choice of mode and maze, but for Easy, which has a button of its own.
pub fn last_choice(state: &mut State) -> Choice {
    let last = kept(state);
    let (mode, maze) = state.chosen_before.clone().unwrap_or((last.first.game_mode, attempt::maze(last).clone()));
    let practice = (last.practice && mode == GameMode::Arcade).then_some(last.speed);
    let level = practice.map(|_| last.first.level.min(TOP_LEVEL));
    let source = if mode == GameMode::Tour { Source::BuiltIn(0) } else { source_of(state, &maze) };
    Choice { mode: if mode == GameMode::Easy { GameMode::Arcade } else { mode }, source, level, practice, ..ARCADE }
}

pub fn maze_of(state: &State, source: Source) -> Option<&Maze> {
    match source {
        Source::BuiltIn(nth) => built_in::MAZES.get(nth),
        Source::Fresh => state.fresh_maze.as_ref(),
        Source::Own(nth) => state.own_mazes.get(nth).map(|own| &own.maze),
    }
}

fn sources(state: &State) -> impl Iterator<Item = Source> {
    let built_in = (0..built_in::NAMES.len()).map(Source::BuiltIn);
    built_in.chain([Source::Fresh]).chain((0..state.own_mazes.len()).rev().map(Source::Own))
}

fn name_of(state: &State, source: Source, lang: Lang) -> String {
    match source {
        Source::BuiltIn(nth) => names::of_built_in(nth, lang),
        Source::Fresh => say(lang, "pacman.maze.random"),
        Source::Own(nth) => state.own_mazes.get(nth).map(|own| own.name.clone()).unwrap_or_default(),
    }
}

fn remark(text: String) -> Row<Action> {
    Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left)
}

fn mode_rows(choice: Choice, screen: Screen) -> Vec<Row<Action>> {
    let lang = screen.lang;
    let card = |(name, mode, practice): (&str, GameMode, Option<u32>)| {
        let chosen = choice.mode == mode && choice.practice.is_some() == practice.is_some();
        let action = Action::Choose(if chosen { choice } else { Choice { mode, practice, level: None, ..choice } });
        let label = if practice.is_some() { say(lang, "pacman.practice") } else { names::of_mode(mode, lang) };
        Pick { detail: say(lang, &format!("pacman.{name}.detail")), ..ui::pick(label, chosen, action) }
    };
    let cards = [
        ("arcade", GameMode::Arcade, None),
        ("tour", GameMode::Tour, None),
        ("turbo", GameMode::Turbo, None),
        ("practice", GameMode::Arcade, Some(FULL_SPEED)),
    ];
    let mut rows = vec![Row::Section(say(lang, "pacman.mode")), Row::Choices(cards.map(card).into())];
    if let Some(chosen) = choice.practice {
        let dial = Dial { value: choice.level.unwrap_or(1), least: 1, most: TOP_LEVEL, step: 1, set: Action::Level };
        let speed = |speed| {
            let action = Action::Choose(Choice { practice: Some(speed), ..choice });
            ui::pick(transport::speed_name(speed, screen), speed == chosen, action)
        };
        rows.extend([
            Row::Stepper(say(lang, "pacman.level"), String::new(), dial),
            Row::Section(say(lang, "pacman.speed")),
            Row::Segments(PRACTICE_SPEEDS.map(speed).into()),
        ]);
    }
    let about = if choice.practice.is_some() { "pacman.practice.about" } else { "pacman.modes.about" };
    rows.extend((choice.practice.is_some() || ui::has_two_columns(screen)).then(|| remark(say(lang, about))));
    rows
}

pub fn new_game(state: &State, choice: Choice, screen: Screen) -> Layer<Action> {
    let (lang, is_tour) = (screen.lang, choice.mode == GameMode::Tour);
    let is_sound = maze_of(state, choice.source).is_some_and(|maze| flaws(maze).is_empty());
    let about = match choice.source {
        _ if is_tour => "pacman.tour.about".into(),
        _ if !is_sound => "pacman.maze.draft".into(),
        Source::BuiltIn(nth) => format!("pacman.maze.{}.about", built_in::NAMES[nth]),
        Source::Fresh => "pacman.maze.random.about".into(),
        Source::Own(_) => "pacman.maze.own".into(),
    };
    // The editor's button takes the place after the fresh maze.
    let lines = (sources(state).count() + 1).div_ceil(ABREAST);
    let heading = say(lang, "pacman.mazes")
        + &if is_tour { String::new() } else { format!(" · {}", name_of(state, choice.source, lang)) };
    let mazes = vec![
        Row::Section(heading),
        Row::Own(lines as f32 * (PICTURE_HEIGHT + GAP) - GAP, STRIP),
        remark(say(lang, &about)),
    ];
    let start = shell::start_button(Action::Shell, lang);
    let easy = ui::named(lang, "pacman.easy.start", Icon::Play, Action::StartEasy);
    let foot = [ui::only_if(is_sound, easy), ui::only_if(is_sound || is_tour, start)];
    let mut layer = shell::new_game_sheet([mazes, mode_rows(choice, screen)], foot, Action::Shell, screen);
    ui::fill_strip(&mut layer, STRIP, |rect| {
        let (place, editor) = (|nth| ui::grid_cell(rect, (ABREAST, lines), GAP, nth), built_in::NAMES.len() + 1);
        let picture = |(nth, source): (usize, Source)| {
            let chosen = if source == choice.source && !is_tour { "speech.chosen" } else { "speech.not-chosen" };
            let label = format!("{}, {}", name_of(state, source, lang), say(lang, chosen));
            let look = Look::Own(FIRST_PICTURE + nth as u32);
            ui::control(place(nth + usize::from(nth >= editor)), label, look, Action::Maze(source))
        };
        let mut widgets = Vec::from_iter(sources(state).enumerate().map(picture));
        let edit = ui::named(lang, "pacman.edit", Icon::Pencil, Action::Edit(choice.source));
        widgets.insert(editor, ui::place(edit, ui::Form::Stacked, place(editor)));
        widgets
    });
    layer
}

pub fn draw_picture(canvas: &mut Canvas, state: &State, number: u32, mut rect: Rect, feel: Feel) {
    let Some(source) = sources(state).nth((number - FIRST_PICTURE) as usize) else { return };
    let is_chosen = |choice: Choice| choice.source == source && choice.mode != GameMode::Tour;
    let chosen = matches!(shell::own(&state.shell), Some(Dialog::New(choice)) if is_chosen(choice));
    ui::draw_backing(canvas, chosen, rect, feel);
    let name = ui::cut_bottom(&mut rect, 22.0);
    let (name, ink) = (ui::centred(name.center(), name.w - 6.0, name.h), canvas.theme.text);
    let label = ui::shortened(&name_of(state, source, canvas.screen.lang), ui::bold(12.0), name.w);
    ui::text_in(canvas, &label, name, ui::bold(12.0), Align::Centre, ink);
    let floor = Rect { h: rect.h - 5.0, ..ui::inset(rect, 5.0) };
    ui::fill(canvas, floor, ui::BUTTON_RADIUS - 5.0, FLOOR);
    match maze_of(state, source) {
        Some(maze) => {
            let outline = if let Source::BuiltIn(nth) = source { OUTLINES[nth] } else { outline_of(state, maze) };
            walls::draw_thumbnail(canvas, maze, ui::inset(floor, 3.0), outline);
        }
        None => ui::icon(canvas, Icon::Wand, floor.center(), 28.0, ui::mix(OUTLINES[0], WHITE, 0.5)),
    }
    if matches!(source, Source::Own(_)) && maze_of(state, source).is_some_and(|maze| !flaws(maze).is_empty()) {
        ui::circle(canvas, floor.center(), 14.0, RED);
        ui::icon(canvas, Icon::Pencil, floor.center(), 17.0, FLOOR);
    }
}
