//! A PDF from the window: this puzzle, or a booklet of fresh ones like it.

use super::{Action, Dialog};
use crate::random;
use crate::shell::{self, Effect};
use crate::sudoku::coach::names;
use crate::sudoku::engine::deal::{self, Job};
use crate::sudoku::formats::{key, print};
use crate::sudoku::rules::{self, Puzzle};
use crate::sudoku::{State, setup};
use crate::ui::{self, Icon, Ink, Input, Layer, Parcel, Row, Screen};
use crate::words::{self, Lang, say};

const BOOKLETS: [u32; 3] = [6, 12, 24];

/// A booklet that is being dealt.
pub struct Printing {
    wanted: u32,
    dealt: Vec<print::Item>,
    seed: u64,
    job: Job,
}

fn job(like: &Puzzle, seed: u64, number: usize) -> Job {
    let setup = setup::like(like);
    deal::start(setup::variant_of(&setup), setup.level, random::nth_seed(seed, number as u64))
}

fn pdf(items: &[print::Item], lang: Lang) -> Effect {
    Effect::SaveFile(Parcel { name: "sudoku.pdf", bytes: print::booklet(items, lang) })
}

/// With no count, prints the puzzle on screen at once.
pub fn begin(state: &mut State, count: Option<u32>, input: &Input) -> Option<Effect> {
    let (puzzle, seed) = (&state.game.puzzle, input.seed);
    state.view.printing = count.map(|wanted| Printing { wanted, dealt: Vec::new(), seed, job: job(puzzle, seed, 0) });
    let of_plain = || puzzle.shape.rules.and_then(|_| print::item(puzzle.clone()).1);
    let solution = state.view.solution.or(rules::stored_solution(puzzle).copied()).or_else(of_plain);
    count.is_none().then(|| pdf(&[(puzzle.clone(), solution)], input.screen.lang))
}

/// A frame's share of the dealing, which lasts while its dialog is open.
pub fn work(state: &mut State, lang: Lang) -> Vec<Effect> {
    state.view.printing.take_if(|_| shell::own(&state.shell) != Some(Dialog::Print));
    let (Some(printing), like) = (state.view.printing.as_mut(), &state.game.puzzle) else { return Vec::new() };
    if let Some(puzzle) = deal::advance(&mut printing.job, deal::FRAME_STEPS) {
        printing.dealt.push(print::item(puzzle));
        printing.job = job(like, printing.seed, printing.dealt.len());
    }
    let done = state.view.printing.take_if(|printing| printing.dealt.len() as u32 == printing.wanted);
    let Some(Printing { dealt, .. }) = done else { return Vec::new() };
    let boards = dealt.iter().map(|(puzzle, _)| shell::board_identity(&key::write(&puzzle.givens, &puzzle.shape)));
    vec![pdf(&dealt, lang), Effect::Revealed(boards.collect())]
}

pub fn sheet(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, like) = (screen.lang, setup::like(&state.game.puzzle));
    let name = format!("{} · {}", names::level_name(like.level, lang), names::variant_name(like.variant, lang));
    let mut rows = vec![
        Row::Buttons(vec![ui::named_primary(lang, "sudoku.print.this", Icon::Save, Action::Print(None))]),
        Row::Section(say(lang, "sudoku.print.booklet")),
        ui::body(words::fill(lang, "sudoku.print.about", &[("name", &name)]), Ink::Muted),
        Row::Buttons(BOOKLETS.map(|count| ui::button(count.to_string(), None, Action::Print(Some(count)))).into()),
    ];
    let progress = state.view.printing.as_ref().map(|printing| printing.dealt.len() as f32 / printing.wanted as f32);
    rows.extend(progress.map(Row::Progress));
    shell::titled("sudoku.print", (rows, Vec::new()), Action::Shell, screen)
}
