//! Dialogs: a titled card over the page.

use super::*;
use crate::words::say;
use std::mem::discriminant;

const WIDTH: f32 = 392.0;

#[derive(Clone, Debug)]
pub struct Sheet<A> {
    pub title: String,
    /// These scroll if the screen is short.
    pub rows: Vec<Row<A>>,
    /// These stay at the bottom.
    pub footer: Vec<Row<A>>,
    /// What the close button, Esc and a press outside do.
    pub close: A,
}

pub fn sheet<A: Copy>(sheet: Sheet<A>, screen: Screen) -> Layer<A> {
    let (margin, padding, title) = if cramped(screen) { (6.0, 14.0, bold(21.0)) } else { (12.0, 24.0, bold(25.0)) };
    let width = (screen.w - 2.0 * margin).min(if shape(screen) == Shape::Short { 1.25 * WIDTH } else { WIDTH });
    let inner = width - 2.0 * padding;
    let footer = rows_height(&sheet.footer, inner, screen);
    let above_footer = if sheet.footer.is_empty() || sheet.rows.is_empty() { 0.0 } else { padding * 0.7 };
    let header = paragraph_height(&sheet.title, title, inner - TOUCH - 8.0).max(TOUCH);
    let wanted = 2.0 * padding + header + 10.0 + rows_height(&sheet.rows, inner, screen) + above_footer + footer;
    let card = centred(bounds(screen).center(), width, wanted.min(screen.h - 2.0 * margin));

    let mut area = inset(card, padding);
    let mut header = cut_top(&mut area, header);
    let close = Rect { h: TOUCH, ..cut_right(&mut header, TOUCH) };
    cut_right(&mut header, 8.0);
    cut_top(&mut area, 10.0);
    let footer = cut_bottom(&mut area, footer);
    cut_bottom(&mut area, above_footer);

    let mut widgets = vec![
        shown(card, String::new(), Look::Card { radius: 24.0 }),
        shown(header, sheet.title.clone(), Look::Text { style: title, ink: Ink::Text, align: Align::Left }),
        place(named(screen.lang, "close", Icon::Close, sheet.close), Form::IconOnly, close),
    ];
    widgets.extend(stack(sheet.rows, area, screen).into_iter().map(|widget| Widget { scrolls: true, ..widget }));
    widgets.extend(stack(sheet.footer, footer, screen));
    // The viewport is a little larger than the rows, so that a focus ring is not cut.
    let viewport = Rect::new(card.x, area.y - 6.0, card.w, area.h + 12.0);
    Layer { name: sheet.title, widgets, viewport: Some(viewport), dismiss: Some(sheet.close) }
}

/// The pause dialog: Resume if there is a game to go back to, then the game's own buttons, `abreast` to a line.
pub fn pause_sheet<A: Copy>(
    title: String,
    resumes: bool,
    buttons: &[Button<A>],
    abreast: usize,
    close: A,
    screen: Screen,
) -> Layer<A> {
    let resume = Row::Buttons(vec![named_primary(screen.lang, "resume", Icon::Play, close)]);
    let rows = resumes.then_some(resume).into_iter().chain(button_rows(buttons, abreast)).collect();
    sheet(Sheet { title, rows, footer: Vec::new(), close }, screen)
}

/// Where closing the dialog that is `opening` will lead: to the `pause` dialog if it was reached through that, and else to
/// the game. `shown` and `way_back` are the dialog on screen and its own answer.
pub fn way_back<D: Copy>(opening: D, pause: D, shown: Option<D>, way_back: Option<D>) -> Option<D> {
    let is_pause = |dialog: D| discriminant(&dialog) == discriminant(&pause);
    if is_pause(opening) { None } else { shown.and_then(|shown| if is_pause(shown) { Some(pause) } else { way_back }) }
}

/// The foot of a new-game dialog: Start, under a warning if a game would be lost.
pub fn start_footer<A>(start: A, in_progress: bool, screen: Screen) -> Vec<Row<A>> {
    let warning = Row::Text(say(screen.lang, "replaces"), CAPTION, Ink::Proof, Align::Centre);
    let start = Row::Buttons(vec![named_primary(screen.lang, "start", Icon::Play, start)]);
    if in_progress { vec![warning, Row::Gap(4.0), start] } else { vec![start] }
}

/// How to play. The words are `GAME.help`, with `|` between paragraphs, and `GAME.keys`, as `key: meaning|…`.
pub fn help_sheet<A: Copy>(game: &str, lesson: Option<A>, close: A, screen: Screen) -> Layer<A> {
    let lang = screen.lang;
    let mut rows: Vec<_> =
        say(lang, &format!("{game}.help")).split('|').map(|text| body(text.into(), Ink::Text)).collect();
    rows.push(Row::Section(say(lang, "keys")));
    let keys = say(lang, &format!("{game}.keys"));
    rows.extend(
        keys.split('|').filter_map(|pair| pair.split_once(": ")).map(|(key, does)| Row::Pair(key.into(), does.into())),
    );
    let take = |action| Row::Buttons(vec![named(lang, "lesson.take", Icon::Play, action)]);
    sheet(Sheet { title: say(lang, "help"), rows, footer: Vec::from_iter(lesson.map(take)), close }, screen)
}

pub fn button_rows<A: Copy>(buttons: &[Button<A>], abreast: usize) -> impl Iterator<Item = Row<A>> {
    buttons.chunks(abreast).map(|line| Row::Buttons(line.to_vec()))
}
