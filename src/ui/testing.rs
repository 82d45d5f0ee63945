//! Made-up screens and input, and a check of what was laid out and painted.

use super::*;
use crate::settings::Settings;
use crate::words::{LANGUAGES, Lang};

/// Friday 25 December 2026.
pub const TODAY: crate::date::Day = 20_812;

/// A screen whose player is no longer offered the lessons.
pub fn screen(w: f32, h: f32) -> Screen {
    Screen {
        w,
        h,
        scale: 1.0,
        now: 0.0,
        touch: false,
        files: true,
        lang: Lang::English,
        settings: Settings { taught: [true; 3], ..Settings::default() },
        system: System::default(),
        today: TODAY,
    }
}

/// Every size that a screen must suit, in every language.
pub fn screens() -> Vec<Screen> {
    let sizes = [
        (320.0, 480.0),
        (390.0, 844.0),
        (844.0, 390.0),
        (568.0, 320.0),
        (768.0, 1024.0),
        (800.0, 600.0),
        (1280.0, 800.0),
        (1422.0, 800.0),
    ];
    sizes
        .into_iter()
        .flat_map(|(w, h)| LANGUAGES.map(|lang| Screen { lang, touch: f32::min(w, h) < 500.0, ..screen(w, h) }))
        .collect()
}

/// The next frame's input, `dt` seconds on.
pub fn next(screen: &mut Screen, dt: f32, events: impl IntoIterator<Item = Event>) -> Input {
    screen.now += f64::from(dt);
    let events = events.into_iter().chain([Event::Frame]).collect();
    Input { events, dt, screen: *screen, seed: screen.now.to_bits(), date: screen.now as u64 }
}

pub fn key(key: Key) -> Event {
    Event::Key(Stroke { key, ctrl: false, shift: false, repeat: false })
}

pub fn ctrl(letter: char) -> Event {
    Event::Key(Stroke { key: Key::Char(letter), ctrl: true, shift: false, repeat: false })
}

pub fn click(pointer: Pointer, at: Vec2) -> [Event; 2] {
    [Event::Down(pointer, at), Event::Up(pointer, at)]
}

/// A click on the control that has this action.
pub fn press<A: PartialEq + std::fmt::Debug>(page: &Page<A>, action: A) -> [Event; 2] {
    let widget = top(page).widgets.iter().find(|widget| widget.action.as_ref() == Some(&action));
    click(Pointer::Left, widget.unwrap_or_else(|| panic!("no control does {action:?}")).rect.center())
}

/// Whether the top layer shows these words.
pub fn says<A>(page: &Page<A>, words: &str) -> bool {
    top(page).widgets.iter().any(|widget| widget.label.contains(words))
}

/// What is wrong with the top layer: controls too small, overlapping or off the screen, and text that spills or collides.
pub fn faults<A: Clone>(page: &Page<A>, screen: Screen) -> Vec<String> {
    let (layer, mut faults) = (top(page), Vec::new());
    let holds = |outer: Rect, inner: Rect| {
        let outer = inset(outer, -0.6);
        inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() && inner.bottom() <= outer.bottom()
    };
    let mut canvas = new_canvas(screen);
    let mut taken: Vec<(bool, &str, Rect)> = Vec::new();
    for widget in &layer.widgets {
        let alone = Page { base: super::layer("", vec![widget.clone()]), sheet: None, board: true };
        repaint(&mut canvas, screen, |canvas| draw_page(canvas, &alone, &Hand::default(), |_, _, _, _| {}));
        let lettering = canvas.lettering.iter().filter(|(text, _)| !text.is_empty());
        let mut parts: Vec<Rect> = lettering.map(|(_, rect)| *rect).collect();
        if parts.iter().any(|&part| !holds(widget.rect, part)) {
            faults.push(format!("`{}` spills out of its place", widget.label));
        }
        if is_stop(widget) {
            parts = vec![widget.rect];
            if widget.rect.w.min(widget.rect.h) < TOUCH - 0.01 {
                faults.push(format!("`{}` is only {} by {}", widget.label, widget.rect.w, widget.rect.h));
            }
        }
        for &part in &parts {
            if !holds(bounds(screen), if widget.scrolls { Rect { y: 0.0, h: 1.0, ..part } } else { part }) {
                faults.push(format!("`{}` is off the screen", widget.label));
            }
            let hit = taken
                .iter()
                .find(|(scrolls, _, other)| *scrolls == widget.scrolls && inset(*other, 0.5).overlaps(&part));
            faults.extend(hit.map(|(_, other, _)| format!("`{}` overlaps `{other}`", widget.label)));
        }
        taken.extend(parts.into_iter().map(|part| (widget.scrolls, widget.label.as_str(), part)));
    }
    faults.into_iter().map(|fault| format!("{}x{} {:?}: {fault}", screen.w, screen.h, screen.lang)).collect()
}

/// Fails on any of a screen's [`faults`]. `name` is the screen's place on the contact sheet, and `draw` paints it whole.
pub fn inspect<A: Clone>(name: &str, page: &Page<A>, screen: Screen, accent: Accent, draw: impl Fn(&mut Canvas)) {
    assert_eq!(faults(page, screen), [""; 0], "{name}");
    repaint(&mut new_canvas(screen), screen, |canvas| {
        set_accent(canvas, accent);
        draw(canvas);
    });
}
