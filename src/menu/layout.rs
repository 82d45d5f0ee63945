//! Where everything on the menu goes.

use super::{Action, Card, State};
use crate::settings::{self, FULL_VOLUME, SHADES, Settings};
use crate::ui::{self, *};
use crate::words::{LANGUAGES, say};

/// The number of the logo among the menu's own pictures; the cards' art counts from 0.
pub const LOGO: u32 = u32::MAX;

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let count = state.cards.len().max(1);
    let columns = shape(screen) != Shape::Tall;
    let grand = screen.w.min(screen.h) >= 600.0;
    let gap = if grand { 24.0 } else { margin(screen) };
    let mut area = inset(bounds(screen), if grand { 32.0 } else { gap });
    let header_height = if grand {
        72.0
    } else if cramped(screen) {
        TOUCH
    } else {
        56.0
    };
    let (width, cards_height) =
        if columns { (1152.0, 500.0) } else { (680.0, count as f32 * if grand { 280.0 } else { 250.0 }) };
    area = centred(area.center(), area.w.min(width), area.h.min(header_height + gap + cards_height));

    let header = cut_top(&mut area, header_height);
    cut_top(&mut area, if grand { gap + 4.0 } else { gap });
    let mut widgets = Vec::new();
    for (index, card) in state.cards.iter().enumerate() {
        let rect = grid_cell(area, if columns { (count, 1) } else { (1, count) }, gap, index);
        widgets.extend(card_widgets(card, index as u32, rect, columns, screen));
    }
    widgets.extend(header_widgets(header, grand, screen));
    Page { base: layer("menu", widgets), sheet: state.settings_open.then(|| settings_sheet(screen)), board: false }
}

fn line(rect: Rect, text: String, style: Type, ink: Ink) -> Widget<Action> {
    let style = shrunk(&text, style, rect.w);
    shown(rect, text, Look::Text { style, ink, align: Align::Left })
}

fn header_widgets(mut rect: Rect, grand: bool, screen: Screen) -> Vec<Widget<Action>> {
    let side = rect.h;
    let mut widgets = vec![shown(cut_left(&mut rect, side), String::new(), Look::Own(LOGO))];
    cut_left(&mut rect, if grand { 18.0 } else { 12.0 });
    let settings = button(say(screen.lang, "settings"), Some(Icon::Sliders), Action::ShowSettings(true));
    let (form, size) = if grand {
        (Form::Inline, vec2(text_width(&settings.label, LABEL) + 68.0, 48.0))
    } else {
        (Form::IconOnly, Vec2::splat(TOUCH))
    };
    widgets.push(place(settings, form, centred(cut_right(&mut rect, size.x).center(), size.x, size.y)));
    if grand {
        widgets.push(line(cut_bottom(&mut rect, 24.0), say(screen.lang, "menu.tagline"), regular(16.0), Ink::Muted));
    }
    widgets.push(line(rect, "Salagiochi".into(), bold(if grand { 40.0 } else { 28.0 }), Ink::Text));
    widgets
}

/// A card has its art on top when it is `upright`, and otherwise on the left.
fn card_widgets(card: &Card, number: u32, rect: Rect, upright: bool, screen: Screen) -> Vec<Widget<Action>> {
    let (lang, action) = (screen.lang, Action::Open(card.game));
    let summary = card.summaries[lang as usize].clone();
    let large = if upright { rect.w >= 330.0 && rect.h >= 380.0 } else { rect.w >= 560.0 };
    let snug = rect.h < if upright { 280.0 } else { 170.0 };
    let mut words = inset(rect, 8.0);
    let art = if upright {
        let height = words.h
            - if large {
                180.0
            } else if snug {
                122.0
            } else {
                138.0
            };
        cut_top(&mut words, height)
    } else {
        let width = (words.h * 1.3).min(words.w * if snug { 0.38 } else { 0.44 });
        cut_left(&mut words, width)
    };
    let pad = if large {
        16.0
    } else if snug {
        2.0
    } else {
        6.0
    };
    words = inset(words, pad);
    if upright {
        cut_top(&mut words, 4.0);
    } else {
        cut_left(&mut words, 8.0);
        words = centred(words.center(), words.w, words.h.min(if large { 150.0 } else { 186.0 }));
    }

    let name = say(lang, &format!("{}.name", card.game));
    let tagline = say(lang, &format!("{}.tagline", card.game));
    let mut widgets = vec![
        shown(rect, String::new(), Look::Card { radius: if large { 24.0 } else { 20.0 } }),
        control(rect, name.clone(), Look::Area, action),
        shown(art, String::new(), Look::Own(number)),
    ];
    let button_rect;
    if large {
        widgets.push(line(cut_top(&mut words, 36.0), name, HEADING, Ink::Text));
        widgets.push(line(cut_top(&mut words, 26.0), tagline, BODY, Ink::Muted));
        let mut foot = cut_bottom(&mut words, 52.0);
        cut_bottom(&mut words, 8.0);
        widgets.push(shown(words, String::new(), Look::Rule));
        button_rect = cut_right(&mut foot, 140.0);
        cut_right(&mut foot, 8.0);
        words = centred(foot.center(), foot.w, 42.0);
    } else {
        widgets.push(line(
            cut_top(&mut words, if snug { 26.0 } else { 30.0 }),
            name,
            bold(if snug { 19.0 } else { 23.0 }),
            Ink::Text,
        ));
        button_rect = cut_bottom(&mut words, TOUCH);
        if words.h >= 92.0 {
            let look = Look::Text { style: regular(14.0), ink: Ink::Muted, align: Align::Left };
            let height = paragraph_height(&tagline, regular(14.0), words.w);
            widgets.push(shown(cut_top(&mut words, height + 2.0), tagline, look));
            cut_bottom(&mut words, 10.0);
            words = cut_bottom(&mut words, 42.0);
        }
    }
    let step = (words.h / 2.0 - if snug { 2.5 } else { 0.0 }).min(21.0);
    widgets.push(line(cut_top(&mut words, step), summary.headline, bold(if snug { 14.0 } else { 15.0 }), Ink::Text));
    widgets.push(line(cut_top(&mut words, step), summary.detail, CAPTION, Ink::Muted));
    let play = primary(say(lang, if summary.in_progress { "continue" } else { "play" }), Some(Icon::Play), action);
    widgets.push(Widget { accent: Some(card.accent), ..place(play, Form::Inline, button_rect) });
    widgets
}

fn settings_sheet(screen: Screen) -> Layer<Action> {
    let (lang, now) = (screen.lang, screen.settings);
    let option = |label: String, settings: Settings| pick(label, settings == now, Action::Choose(settings));
    let shades = SHADES.map(|(shade, name)| option(say(lang, &format!("settings.{name}")), Settings { shade, ..now }));
    let mut languages = vec![option(say(lang, "settings.system"), Settings { lang: None, ..now })];
    languages.extend(LANGUAGES.map(|own| option(say(own, "language.name"), Settings { lang: Some(own), ..now })));
    let volume = Dial { value: settings::volume(&now), least: 0, most: FULL_VOLUME, step: 10, set: Action::Volume };
    let mute = Action::Choose(Settings { muted: !now.muted, ..now });
    let rows = vec![
        Row::Section(say(lang, "settings.theme")),
        Row::Segments(shades.into()),
        Row::Section(say(lang, "settings.language")),
        Row::Segments(languages),
        Row::Section(say(lang, "settings.volume")),
        Row::Slider(say(lang, "settings.volume"), volume),
        Row::Toggle(pick(say(lang, "settings.mute"), now.muted, mute)),
    ];
    let sheet = Sheet { title: say(lang, "settings"), rows, footer: Vec::new(), close: Action::ShowSettings(false) };
    // Its title changes with the language, and the focus must not.
    Layer { name: "settings".into(), ..ui::sheet(sheet, screen) }
}
