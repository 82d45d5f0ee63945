//! The course's chapters, and each one's page: a few words and a picture.

use super::camera::Grid;
use super::coach::{self, Mark};
use super::{Action, State, tiles};
use crate::codec::text::name_of;
use crate::minesweeper::GAME;
use crate::minesweeper::coach::course::{CHAPTERS, Chapter, Problem};
use crate::minesweeper::coach::proof::Proof;
use crate::minesweeper::coach::sentences::{self, Telling};
use crate::minesweeper::rules::{self, Cell};
use crate::shell::Command;
use crate::shell::course::{self as grades, Grade};
use crate::ui::{self, Canvas, Ink, Layer, Rect, Row, Screen};
use crate::words::{Lang, say};

/// The number of the picture among the widgets that we paint.
pub const DIAGRAM: u32 = 60;
/// The number of the exercise that a page shows, which no player reaches.
pub const EXAMPLE: u32 = u32::MAX;

/// `part` is empty for the chapter's title.
pub fn word(chapter: Chapter, part: &str, lang: Lang) -> String {
    say(lang, &format!("mines.learn.{}{part}", name_of(&CHAPTERS, chapter)))
}

pub fn chapters(lang: Lang) -> Vec<grades::Chapter> {
    let listed = |(chapter, name): (Chapter, &'static str)| {
        let part = match chapter {
            Chapter::Counting => "mines.learn.first",
            _ if chapter < Chapter::WhatIf => "mines.deal.patterns",
            _ => "mines.learn.last",
        };
        grades::Chapter { name, title: word(chapter, "", lang), part: say(lang, part) }
    };
    CHAPTERS.map(listed).into()
}

pub fn grade_in(state: &State, chapter: Chapter) -> Grade {
    grades::grade(&state.shell.grades, GAME, name_of(&CHAPTERS, chapter))
}

pub fn page(state: &State, chapter: Chapter, screen: Screen) -> Layer<Action> {
    let (lang, grade) = (screen.lang, grade_in(state, chapter));
    let mut rows = vec![Row::Text(word(chapter, ".method", lang), ui::regular(14.0), Ink::Text, ui::Align::Left)];
    let height = if chapter > Chapter::WhatIf { 300.0 } else { (screen.h - 400.0).clamp(180.0, 260.0) };
    rows.push(Row::Own(height, DIAGRAM));
    let sentence = |example: &Problem| sentences::sentence(&example.uses[0], Telling::Whole, None, lang);
    rows.extend(
        state
            .example
            .as_deref()
            .filter(|_| !is_shown_whole(chapter))
            .map(|example| Row::Prose(sentence(example), 14.0)),
    );
    let foot = vec![Row::Buttons(vec![grades::exercises(&grade, Action::Exercise(chapter, grade.next), lang)])];
    ui::sheet(word(chapter, "", lang), (rows, foot), Action::Shell(Command::Close), screen)
}

/// These patterns are known by sight, so their page shows all that they settle in place of the first step.
fn is_shown_whole(chapter: Chapter) -> bool {
    matches!(chapter, Chapter::OneTwoOne | Chapter::OneTwoTwoOne)
}

pub fn draw_diagram(canvas: &mut Canvas, problem @ Problem { chapter, game, uses, .. }: &Problem, rect: Rect) {
    let (proof, is_whole) = (&uses[0], is_shown_whole(*chapter));
    let around = proof.numbers.iter().flat_map(|number| rules::neighbours(game.size, number.0));
    let is_marked = |cell: &Cell| is_whole || *chapter == Chapter::OneTwo && !proof.shared.contains(cell);
    let marked = Vec::from_iter(around.filter(|&cell| rules::can_open(game, cell)).filter(is_marked));
    coach::draw_excerpt(canvas, proof, true, game, rect, |canvas, grid| {
        draw_odds(canvas, problem, grid);
        for &cell in &marked {
            let mark =
                if game.board.as_ref().is_some_and(|it| rules::is_mine(it, cell)) { Mark::Mine } else { Mark::Safe };
            coach::draw_mark(canvas, mark, tiles::tile_rect(canvas, grid, cell));
        }
        let bare = Proof { numbers: proof.numbers.clone(), ..Proof::default() };
        coach::draw_hint(canvas, if is_whole { &bare } else { proof }, game, grid);
    });
}

/// The last two chapters rest on all the cells at once, so their answers come with every cell's odds.
pub fn draw_odds(canvas: &mut Canvas, Problem { chapter, game, odds, .. }: &Problem, grid: &Grid) {
    if *chapter >= Chapter::Total {
        coach::draw_odds(canvas, odds, game, grid, &[]);
    }
}
