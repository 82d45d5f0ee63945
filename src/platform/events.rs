//! Makes one [`Input`] a frame from miniquad's ordered events. Polling would lose a tap that fits inside a frame.

use super::{CALM, CONTRAST, LIGHT, pad};
use crate::settings::Settings;
use crate::ui::{Event, Input, Key, Pointer, Screen, Stroke, System, Vec2, vec2};
use crate::words::Lang;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// A longer gap between frames means that the machine slept, and does not count as time.
const LONGEST_STEP: f64 = 2.5;
/// Layouts are made for logical sizes between these; a screen outside them is zoomed. Long side first.
const SMALLEST: (f32, f32) = (480.0, 320.0);
const LARGEST: (f32, f32) = (1280.0, 800.0);
/// In percent.
const SMALLEST_TEXT: u32 = 50;
/// Windows and browsers count about this much for a notch of the wheel, macOS a tenth of that, and X11 one.
const NOTCH: f32 = if cfg!(target_os = "linux") {
    1.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    110.0
};

#[derive(Default)]
pub struct Events {
    subscriber: usize,
    queue: Vec<Event>,
    down: Vec<Pointer>,
    /// The keys pressed since the focus was last lost.
    struck: Vec<Key>,
    /// The last key pressed, if it was with Ctrl.
    shortcut: Option<Key>,
    /// In physical pixels, since the scale may change while it rests.
    mouse: Vec2,
    scale: f32,
    system: System,
    touched: bool,
    wall_clock: f64,
    now: f64,
}

pub fn listen() -> Events {
    macroquad::input::simulate_mouse_with_touch(false);
    let (subscriber, wall_clock) = (register_input_subscriber(), miniquad::date::now());
    Events { subscriber, wall_clock, touched: super::touch_first(), ..Events::default() }
}

pub fn screen(events: &Events, lang: Lang, settings: Settings) -> Screen {
    let (w, h) = miniquad::window::screen_size();
    let scale = scale_for(vec2(w, h).max(Vec2::ONE), super::pixel_density(), settings.text_size);
    Screen {
        toast: 0.0,
        w: w.max(1.0) / scale,
        h: h.max(1.0) / scale,
        scale,
        now: events.now,
        touch: events.touched,
        lang,
        settings,
        system: events.system,
        today: crate::date::local_day(events.wall_clock as u64, events.system.utc_offset),
    }
}

fn scale_for(pixels: Vec2, density: f32, text_size: Option<u32>) -> f32 {
    let fitting = |(long, short): (f32, f32)| (pixels.max_element() / long).min(pixels.min_element() / short);
    let zoom = text_size.unwrap_or(100).max(SMALLEST_TEXT) as f32 / 100.0;
    (density.max(fitting(LARGEST)) * zoom).min(fitting(SMALLEST))
}

/// A press that outlasted a change of scale would seem to have been dragged.
fn rescale(events: &mut Events, scale: f32) {
    if std::mem::replace(&mut events.scale, scale) != scale {
        cancel_presses(events);
    }
}

fn cancel_presses(events: &mut Events) {
    events.queue.extend(events.down.drain(..).map(Event::Cancel));
}

fn system() -> System {
    let preferences = super::preferences();
    let [light, contrast, calm] = [LIGHT, CONTRAST, CALM].map(|bit| preferences & bit != 0);
    System { light, contrast, calm, utc_offset: super::utc_offset() }
}

/// Whether input has come, or the window has changed, since that screen was painted.
pub fn are_waiting(events: &mut Events, painted: Screen) -> bool {
    repeat_all_miniquad_input(events, events.subscriber);
    let now = screen(events, painted.lang, painted.settings);
    !events.queue.is_empty() || Screen { now: painted.now, ..now } != painted
}

/// From this very moment to one on the screen's clock.
pub fn seconds_until(events: &Events, moment: f64) -> f32 {
    (moment - events.now - (miniquad::date::now() - events.wall_clock)) as f32
}

pub fn gather(events: &mut Events, lang: Lang, settings: Settings) -> Input {
    let wall_clock = miniquad::date::now();
    let dt = (wall_clock - std::mem::replace(&mut events.wall_clock, wall_clock)).clamp(0.0, LONGEST_STEP);
    events.now += dt;
    events.system = system();
    rescale(events, screen(events, lang, settings).scale);
    repeat_all_miniquad_input(events, events.subscriber);
    // macroquad also queues every letter for its own use, without end.
    macroquad::input::clear_input_queue();
    for change in super::pad_changes() {
        events.queue.extend(pad::event_of(change));
    }
    events.queue.push(Event::Frame);
    let (screen, seed) = (screen(events, lang, settings), (wall_clock * 1e6) as u64);
    Input { events: std::mem::take(&mut events.queue), dt: dt as f32, screen, seed, date: wall_clock as u64 }
}

fn press(events: &mut Events, pointer: Pointer, x: f32, y: f32) {
    // A release outside the window may never have come.
    end(events, pointer, Event::Cancel(pointer));
    events.down.push(pointer);
    events.queue.push(Event::Down(pointer, vec2(x, y) / events.scale));
}

/// Passes on the end of a press, if there was one: X11 reports a release whenever the mouse enters the window.
fn end(events: &mut Events, pointer: Pointer, event: Event) {
    if events.down.contains(&pointer) {
        events.down.retain(|&other| other != pointer);
        events.queue.push(event);
    }
}

fn pointer_of(button: MouseButton) -> Option<Pointer> {
    match button {
        MouseButton::Left => Some(Pointer::Left),
        MouseButton::Right => Some(Pointer::Right),
        MouseButton::Middle => Some(Pointer::Middle),
        MouseButton::Unknown => None,
    }
}

/// Digits and signs are not here: they come as characters, since their keys differ between layouts.
fn key_of(code: KeyCode) -> Option<Key> {
    let number = code as u16;
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape | KeyCode::Back => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ if (KeyCode::F1 as u16..=KeyCode::F12 as u16).contains(&number) => {
            Key::F((number - KeyCode::F1 as u16) as u8 + 1)
        }
        _ if (KeyCode::A as u16..=KeyCode::Z as u16).contains(&number) => {
            Key::Char(char::from((number - KeyCode::A as u16) as u8 + b'a'))
        }
        _ => return None,
    })
}

fn strike(events: &mut Events, key: Key, mods: KeyMods, mut repeat: bool) {
    // On X11 miniquad takes a key that was released in another window, such as a file dialog, to be still held.
    if cfg!(target_os = "linux") && !events.struck.contains(&key) {
        events.struck.push(key);
        repeat = false;
    }
    let ctrl = mods.ctrl || mods.logo;
    if !repeat {
        events.shortcut = ctrl.then_some(key);
    }
    // If Ctrl is let go first, the S of Ctrl+S must not go on as "down".
    if ctrl || events.shortcut != Some(key) {
        events.queue.push(Event::Key(Stroke { key, ctrl, shift: mods.shift, repeat }));
    }
}

// miniquad hands events over through this trait alone.
impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = vec2(x, y);
        self.queue.push(Event::Move(Pointer::Left, self.mouse / self.scale));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.queue.push(Event::Wheel(self.mouse / self.scale, (vec2(x, y) / NOTCH).clamp_length_max(5.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(pointer) = pointer_of(button) {
            press(self, pointer, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(pointer) = pointer_of(button) {
            end(self, pointer, Event::Up(pointer, vec2(x, y) / self.scale));
        } else if cfg!(target_os = "linux") {
            // This is how macroquad says that the mouse came back with no button held. The release outside was lost.
            cancel_presses(self);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (pointer, at) = (Pointer::Finger(id), vec2(x, y) / self.scale);
        self.touched = true;
        match phase {
            TouchPhase::Started => press(self, pointer, x, y),
            TouchPhase::Moved if self.down.contains(&pointer) => self.queue.push(Event::Move(pointer, at)),
            TouchPhase::Moved => {}
            TouchPhase::Ended => end(self, pointer, Event::Up(pointer, at)),
            TouchPhase::Cancelled => end(self, pointer, Event::Cancel(pointer)),
        }
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, repeat: bool) {
        if letter.is_ascii_digit() || "+-=.,?".contains(letter) {
            strike(self, Key::Char(letter), mods, repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // With Alt a key belongs to the system, as in Alt+Tab.
        if let Some(key) = key_of(code).filter(|_| !mods.alt) {
            strike(self, key, mods, repeat);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.queue.extend(key_of(code).map(Event::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        cancel_presses(self);
        self.struck.clear();
        self.queue.push(Event::FocusLost);
    }

    /// The player may be back from the system's settings. The other platforms are told of a change.
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    fn window_restored_event(&mut self) {
        super::read_preferences();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listening() -> Events {
        Events { scale: 2.0, ..Events::default() }
    }

    #[test]
    fn a_tap_inside_one_frame_is_a_press_and_a_release() {
        let mut events = listening();
        events.touch_event(TouchPhase::Started, 3, 20.0, 40.0);
        events.touch_event(TouchPhase::Ended, 3, 20.0, 40.0);
        assert_eq!(events.queue, crate::ui::testing::click(Pointer::Finger(3), vec2(10.0, 20.0)));
    }

    #[test]
    fn a_release_after_losing_focus_or_with_no_press_is_dropped() {
        let mut events = listening();
        events.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        events.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        events.window_minimized_event();
        events.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        assert_eq!(
            events.queue,
            [Event::Down(Pointer::Left, Vec2::ZERO), Event::Cancel(Pointer::Left), Event::FocusLost]
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_button_released_outside_is_cancelled_when_the_mouse_returns() {
        let mut events = listening();
        events.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        events.mouse_button_up_event(MouseButton::Unknown, 0.0, 0.0);
        assert_eq!(events.queue, [Event::Down(Pointer::Left, Vec2::ZERO), Event::Cancel(Pointer::Left)]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_key_released_in_another_window_is_pressed_afresh() {
        let (mut events, mods) = (listening(), KeyMods::default());
        events.key_down_event(KeyCode::Enter, mods, false);
        events.window_minimized_event();
        events.key_down_event(KeyCode::Enter, mods, true);
        events.key_down_event(KeyCode::Enter, mods, true);
        let enter = |repeat| Event::Key(Stroke { key: Key::Enter, ctrl: false, shift: false, repeat });
        assert_eq!(events.queue, [enter(false), Event::FocusLost, enter(false), enter(true)]);
    }

    #[test]
    fn a_shortcut_does_not_repeat_as_a_plain_key() {
        let mut events = listening();
        for (ctrl, repeat) in [(true, false), (true, true), (false, true), (false, false), (false, true)] {
            events.key_down_event(KeyCode::S, KeyMods { ctrl, ..KeyMods::default() }, repeat);
        }
        let stroke = |(ctrl, repeat)| Event::Key(Stroke { key: Key::Char('s'), ctrl, shift: false, repeat });
        assert_eq!(events.queue, [(true, false), (true, true), (false, false), (false, true)].map(stroke));
    }

    #[test]
    fn a_digit_or_letter_that_comes_as_key_and_character_counts_once() {
        let (mut events, mods) = (listening(), KeyMods::default());
        for (code, letter) in [(KeyCode::Key7, '7'), (KeyCode::W, 'w')] {
            events.key_down_event(code, mods, false);
            events.char_event(letter, mods, false);
        }
        assert_eq!(events.queue, ['7', 'w'].map(|letter| crate::ui::testing::key(Key::Char(letter))));
    }

    #[test]
    fn huge_and_tiny_screens_are_zoomed() {
        let sizes = [(vec2(1170.0, 2532.0), 3.0), (vec2(3840.0, 2160.0), 1.0), (vec2(160.0, 400.0), 1.0)];
        assert_eq!(sizes.map(|(pixels, density)| scale_for(pixels, density, None)), [3.0, 2.7, 0.5]);
    }

    #[test]
    fn the_text_size_zooms_as_far_as_the_smallest_layout() {
        let scales = [0, 100, 150, u32::MAX].map(|size| scale_for(vec2(1280.0, 800.0), 1.0, Some(size)));
        assert_eq!(scales, [0.5, 1.0, 1.5, 2.5]);
    }

    #[test]
    fn pointers_follow_a_change_of_scale() {
        let mut events = listening();
        events.mouse_motion_event(40.0, 80.0);
        events.mouse_button_down_event(MouseButton::Left, 40.0, 80.0);
        events.queue.clear();
        rescale(&mut events, 2.0);
        assert_eq!(events.queue, []);
        rescale(&mut events, 4.0);
        events.mouse_button_up_event(MouseButton::Left, 40.0, 80.0);
        events.mouse_wheel_event(0.0, 0.0);
        events.mouse_button_down_event(MouseButton::Left, 40.0, 80.0);
        let at = vec2(10.0, 20.0);
        assert_eq!(
            events.queue,
            [Event::Cancel(Pointer::Left), Event::Wheel(at, Vec2::ZERO), Event::Down(Pointer::Left, at)]
        );
    }
}
