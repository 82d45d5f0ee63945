//! The card that follows a win, with as much as there is room for.

use super::{Action, Dialog, State, TICK, panel, summary};
use crate::shell::{self, Command, Origin};
use crate::sudoku::formats::collection;
use crate::ui::{self, Align, Icon, Ink, Layer, Rect, Row, Screen};
use crate::words::{self, Lang, say};

/// Such as "Easy · Classic · No help".
pub fn in_words(state: &State, lang: Lang) -> String {
    let help = if state.game.help.is_empty() { "sudoku.unaided" } else { "sudoku.aided" };
    format!("{} · {}", panel::name(state, lang), say(lang, help))
}

pub fn add(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    let (lang, origin, time) = (screen.lang, state.shell.tag.origin, words::clock(state.game.millis));
    let is_wide = ui::shape(screen) == ui::Shape::Wide;
    let solved = format!("{} {}", say(lang, "won"), words::fill(lang, "sudoku.solved-in", &[("time", &time)]));
    let headline = vec![Row::Headline(TICK, say(lang, "won"), in_words(state, lang))];
    let figures = vec![(say(lang, "time"), time), (say(lang, "sudoku.mistakes"), state.game.mistakes.to_string())];
    let with_figures =
        [headline.clone(), vec![Row::Gap(if is_wide { 8.0 } else { 0.0 }), Row::Figures(figures)]].concat();
    let in_short = vec![Row::Text(solved, ui::LABEL, Ink::Accent, Align::Left)];

    let [mut main, other] = shell::ways_on(crate::sudoku::GAME, origin, Action::Shell, lang);
    if let (Origin::Ordinary, Some((nth, _))) = (origin, collection::place_of(&state.shelf, &state.game.puzzle)) {
        main.action = Some(Action::Open(Dialog::Collection(collection::first_undone(&state.shelf, nth))));
    }
    let review = ui::named(lang, "records.review", Icon::Search, Action::Shell(Command::Review));
    let two_lines = vec![Row::Buttons(vec![main.clone()]), Row::Buttons(vec![other, review.clone()])];
    let one_line = vec![Row::Buttons(vec![main, review])];
    let rank = state.shell.tag.rank.map(|rank| shell::time_rank(rank, lang).1);
    let told = rank.into_iter().chain(summary::sentences(state, lang)).reduce(|rank, summary| rank + " " + &summary);
    let study = summary::study_button(state, lang);
    // Each has its head, the size of the summary if it has one, whether it has the way to study, and its buttons.
    let forms = [
        (&with_figures, Some(15.0), true, &two_lines),
        (&headline, Some(14.0), true, &two_lines),
        (&headline, Some(13.0), true, &one_line),
        (&in_short, Some(12.0), true, &one_line),
        (&in_short, Some(12.0), false, &one_line),
        (&headline, None, false, &one_line),
        (&in_short, None, false, &one_line),
    ];
    let contents = forms.map(|(head, size, has_study, foot)| {
        let mut rows = head.clone();
        rows.extend(told.clone().zip(size).map(|(told, size)| Row::Prose(told, size)));
        rows.extend(study.clone().filter(|_| has_study).map(|study| Row::Buttons(vec![study])));
        rows.push(Row::Spring);
        [rows, foot.clone()].concat()
    });
    panel::add_fitting(layer, contents.into(), rect, screen);
}
