//! Made-up screens and input, and a check of what was laid out and painted.

use super::*;
use crate::random;
use crate::settings::{Settings, Shade};
use crate::words::{LANGUAGES, Lang};
use std::cell::RefCell;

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
        gamepad: true,
        lang: Lang::English,
        settings: Settings { taught: crate::settings::ALL_TAUGHT, ..Settings::default() },
        system: System::default(),
        today: TODAY,
        toast: 0.0,
    }
}

pub fn desktop() -> Screen {
    screen(1280.0, 800.0)
}

/// The sizes that every screen is checked at, in every language. `MORE_SIZES=N` adds that many, drawn at random.
pub fn screens() -> Vec<Screen> {
    let usual = [(320, 480), (390, 844), (844, 390), (568, 320), (700, 700), (768, 1024), (800, 600), (1280, 800)];
    // What a phone's browser leaves of its screen.
    let in_a_browser = [(390, 664), (375, 553), (360, 640)];
    let sized = |(w, h): (u16, u16)| Screen { touch: w.min(h) < 500, ..screen(w.into(), h.into()) };
    let with = |screen: Screen, settings| Screen { settings, ..screen };
    let settings = screen(0.0, 0.0).settings;
    let left = |size| with(sized(size), Settings { left_handed: true, ..settings });
    let enlarged = |size, scale| Screen { scale, ..with(sized(size), Settings { text_size: Some(150), ..settings }) };
    let special = [
        // 4K, as the platform zooms it.
        Screen { scale: 2.7, ..sized((1422, 800)) },
        left((390, 844)),
        left((844, 390)),
        left((1280, 800)),
        // What the largest text leaves of a phone, either way up, and of a laptop.
        enlarged((320, 693), 1.22),
        enlarged((693, 320), 1.22),
        enlarged((853, 533), 1.5),
    ];
    let all = usual.into_iter().chain(in_a_browser).chain(more_sizes()).map(sized).chain(special);
    all.flat_map(|screen| LANGUAGES.map(|lang| Screen { lang, ..screen })).collect()
}

/// Any that the platform's zoom can leave, upright and on their sides by turns.
fn more_sizes() -> impl Iterator<Item = (u16, u16)> {
    let count = std::env::var("MORE_SIZES").map_or(0, |text| text.parse().expect("a whole number"));
    let chance = random::stream(count, 0);
    (0..count).map(move |nth| {
        let short = 320 + random::below(&chance, 481) as u16;
        let long = short.max(480) + random::below(&chance, 2 * u32::from(short) / (1 + nth as u32 % 3 * 2)) as u16;
        if nth % 2 == 0 { (short, long) } else { (long, short) }
    })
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

/// What is wrong with the top layer: controls too small, overlapping, off the screen or beyond the arrows' reach, and
/// text that spills or collides.
pub fn faults<A: Clone>(page: &Page<A>, screen: Screen) -> Vec<String> {
    let (layer, mut faults) = (top(page), out_of_reach(page));
    let holds = |outer: Rect, inner: Rect| {
        let outer = inset(outer, -0.6);
        inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() && inner.bottom() <= outer.bottom()
    };
    // At this scale letters are placed but not drawn, which is most of the work.
    let tiny = Screen { scale: 0.001, ..screen };
    let mut canvas = new_canvas(tiny);
    let mut taken: Vec<(bool, &str, Rect)> = Vec::new();
    for widget in &layer.widgets {
        let alone = Page { base: super::layer("", vec![widget.clone()]), sheet: None, board: true };
        repaint(&mut canvas, tiny, |canvas| draw_page(canvas, &alone, &Interaction::default(), |_, _, _, _| {}));
        let lettering = canvas.lettering.iter().filter(|(text, _)| !text.is_empty());
        let mut parts: Vec<Rect> = lettering.map(|(_, rect)| *rect).collect();
        if parts.iter().any(|&part| !holds(widget.rect, part)) {
            faults.push(format!("`{}` spills out of its place", widget.label));
        }
        faults.extend(collisions(&canvas));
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
            match layer.viewport {
                Some(seen) if widget.scrolls && !holds(seen, Rect { y: seen.y, h: 1.0, ..part }) => {
                    faults.push(format!("`{}` is cut at the side", widget.label));
                }
                Some(seen)
                    if !widget.scrolls && widget::scroll_range(layer) > 0.0 && inset(seen, 0.5).overlaps(&part) =>
                {
                    faults.push(format!("`{}` lies over what scrolls", widget.label));
                }
                _ => {}
            }
            let hit = taken
                .iter()
                .find(|(scrolls, _, other)| *scrolls == widget.scrolls && inset(*other, 0.5).overlaps(&part));
            faults.extend(hit.map(|(_, other, _)| format!("`{}` overlaps `{other}`", widget.label)));
        }
        taken.extend(parts.into_iter().map(|part| (widget.scrolls, widget.label.as_str(), part)));
    }
    located(faults, screen)
}

fn located(faults: Vec<String>, screen: Screen) -> Vec<String> {
    let hand = if screen.settings.left_handed { " left-handed" } else { "" };
    faults.into_iter().map(|fault| format!("{}x{}{hand} {:?}: {fault}", screen.w, screen.h, screen.lang)).collect()
}

/// The controls that no run of arrows leads to. Beside a board they are reached by Tab instead.
fn out_of_reach<A>(page: &Page<A>) -> Vec<String> {
    let layer = top(page);
    if page.board && page.sheet.is_none() {
        return Vec::new();
    }
    let (mut reached, mut done) = (vec![focus::focused(&Interaction::default(), page)], 0);
    while let Some(&from) = reached.get(done) {
        let slides = from.is_some_and(|index| layer.widgets[index].look == Look::Slider);
        for way in [Vec2::Y, -Vec2::Y, Vec2::X, -Vec2::X].into_iter().take(if slides { 2 } else { 4 }) {
            let to = focus::nearest(layer, from, way);
            reached.extend((to.is_some() && !reached.contains(&to)).then_some(to));
        }
        done += 1;
    }
    let missed =
        layer.widgets.iter().enumerate().filter(|(at, widget)| is_stop(widget) && !reached.contains(&Some(*at)));
    missed.map(|(_, widget)| format!("no arrow reaches `{}`", widget.label)).collect()
}

/// The lines of text that the top layer's widgets painted over each other.
fn collisions(canvas: &Canvas) -> Vec<String> {
    let lines: Vec<_> = canvas.widget_lettering.iter().filter(|(_, text, _)| !text.trim().is_empty()).collect();
    let mut faults = Vec::new();
    for (index, (scrolls, text, rect)) in lines.iter().enumerate() {
        let rect = inset(*rect, 0.5);
        let hit = lines[..index].iter().find(|other| other.0 == *scrolls && other.2.overlaps(&rect));
        faults.extend(hit.map(|(_, other, _)| format!("`{text}` is painted over `{other}`")));
    }
    faults
}

thread_local! {
    /// Kept from one screen to the next for the sake of its glyphs.
    static CANVAS: RefCell<Canvas> = RefCell::new(new_canvas(screen(1.0, 1.0)));
}

/// Fails on any of a screen's [`faults`], or if its widgets' text collides or leaves the screen as `draw` paints it
/// whole, in each theme and at rest. `name` is its place on the contact sheet: see [`picture`](super::picture).
pub fn inspect<A: Clone>(name: &str, page: &Page<A>, screen: Screen, accent: Accent, draw: impl Fn(&mut Canvas)) {
    let mut found = faults(page, screen);
    for shade in [Shade::Dark, Shade::Light, Shade::Contrast] {
        let screen = Screen { settings: Settings { shade, ..screen.settings }, now: screen.now + 3600.0, ..screen };
        let paint = |canvas: &mut Canvas| {
            canvas.widget_lettering.clear();
            set_accent(canvas, accent);
            draw(canvas);
        };
        picture::keep(name, screen, paint);
        CANVAS.with_borrow_mut(|canvas| {
            repaint(canvas, screen, paint);
            let cut =
                canvas.widget_lettering.iter().filter(|(.., rect)| rect.x < -0.6 || rect.right() > screen.w + 0.6);
            let cut = cut.map(|(_, text, _)| format!("`{text}` is painted off the screen"));
            found.extend(located(cut.chain(collisions(canvas)).collect(), screen));
        });
        assert_eq!(found, [""; 0], "{name}, {shade:?}");
    }
}

/// The controls that were painted where this rectangle lies.
pub fn controls_under(canvas: &Canvas, rect: Rect) -> Vec<Rect> {
    let controls = canvas.in_use.iter().filter(|(_, importance)| *importance == paint::CONTROL);
    controls.map(|(control, _)| *control).filter(|control| inset(*control, 0.5).overlaps(&rect)).collect()
}
