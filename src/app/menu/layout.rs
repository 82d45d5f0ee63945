//! Where everything on the menu goes.

use super::{ART, LEVEL, LOGO, State, VERBS, cards, today};
use crate::order;
use crate::shell::{self, AppDialog, Command};
use crate::ui::*;
use crate::words::say;

pub fn layout(state: &State, screen: Screen) -> Page<Command> {
    let count = state.cards.len().max(1);
    // A squarish screen has the width for columns, and lacks the height for a stack.
    let columns = shape(screen) != Shape::Tall || screen.w >= 560.0 && screen.h < 1.2 * screen.w;
    let grand = screen.w.min(screen.h) >= 600.0;
    let gap = if grand { 24.0 } else { margin(screen) };
    let mut area = inset(bounds(screen), if grand { 32.0 } else { gap });
    let header_height = match (grand, cramped(screen)) {
        (true, _) => 72.0,
        (false, true) => TOUCH,
        (false, false) => 56.0,
    };
    let (width, cards_height) =
        if columns { (1152.0, 460.0) } else { (680.0, count as f32 * if grand { 280.0 } else { 220.0 }) };
    let today_height = today::height(grand, screen);
    area =
        centred(area.center(), area.w.min(width), area.h.min(header_height + cards_height + today_height + 2.0 * gap));

    let header = cut_top(&mut area, header_height);
    cut_top(&mut area, gap);
    let daily = cut_bottom(&mut area, today_height);
    cut_bottom(&mut area, gap);
    let mut widgets = Vec::new();
    // More than three cards stand two abreast where a stack would leave each too low for its words.
    let paired = count > 3 && grid_cell(area, (1, count), gap, 0).h < if grand { 190.0 } else { 110.0 };
    let abreast = if columns { count } else { 1 + usize::from(paired) };
    for (nth, card) in state.cards.iter().enumerate() {
        let rect = grid_cell(area, (abreast, count.div_ceil(abreast)), gap, nth);
        widgets.extend(cards::widgets(card, nth, rect, columns || paired, screen));
    }
    // Tab goes from game to game first.
    order::by(&mut widgets, |widget| matches!(widget.look, Look::Own(LEVEL..ART)));
    widgets.extend(today::widgets(state, daily, if grand { gap } else { 8.0 }, screen));
    widgets.extend(header_widgets(header, grand, screen));
    let base = layer("menu", widgets);
    Page { sheet: shell::sheet(&VERBS, state, &base, screen), base, board: false }
}

fn header_widgets(mut rect: Rect, grand: bool, screen: Screen) -> Vec<Widget<Command>> {
    let (side, roomy, narrow) = (rect.h, rect.w > 900.0, rect.w < 360.0);
    let buttons = [
        (rect.w > 500.0, false, "help", Icon::Help, Command::Help),
        (true, roomy, "settings", Icon::Sliders, Command::Open(AppDialog::Settings)),
        (true, roomy, "records", Icon::Chart, Command::Open(AppDialog::Records)),
        (rect.w > 500.0, false, "menu.open", Icon::Paste, Command::Open(AppDialog::Transfer)),
    ];
    let mut widgets = Vec::new();
    for (_, labelled, key, icon, action) in buttons.into_iter().filter(|button| button.0) {
        let (button, height) = (named(screen.lang, key, icon, action), if grand { 48.0 } else { TOUCH });
        let (form, width) =
            if labelled { (Form::Inline, text_width(&button.label, LABEL) + 68.0) } else { (Form::IconOnly, height) };
        widgets.insert(0, place(button, form, centred(cut_right(&mut rect, width).center(), width, height)));
        cut_right(&mut rect, if grand { 12.0 } else { 6.0 });
    }
    if !narrow {
        let side = if grand { side } else { side.min(48.0) };
        widgets.push(shown(centred(cut_left(&mut rect, side).center(), side, side), String::new(), Look::Own(LOGO)));
    }
    cut_left(&mut rect, if grand { 18.0 } else { 10.0 });
    let tagline = say(screen.lang, "menu.tagline");
    if grand && text_width(&tagline, CAPTION) <= rect.w {
        widgets.push(one_line(cut_bottom(&mut rect, 24.0), tagline, regular(16.0), Ink::Muted));
    } else if !grand {
        widgets.push(one_line(cut_bottom(&mut rect, 17.0), say(screen.lang, "menu.coach"), regular(13.0), Ink::Muted));
    }
    widgets.push(one_line(
        rect,
        "Salagiochi".into(),
        bold(if grand { 40.0 } else { (side / 2.0).min(26.0) }),
        Ink::Text,
    ));
    widgets
}
