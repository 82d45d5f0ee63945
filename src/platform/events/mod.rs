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
#[derive(Default)]
pub struct Events {
    subscriber: usize,
    queue: Vec<Event>,
    down: Vec<Pointer>,
    /// The keys pressed since the focus was last lost.
    struck: Vec<Key>,
    /// The last key pressed, if it was with Ctrl.
    shortcut: Option<Key>,
    /// The key that has just gone down, whose character may come next.
    pressed: Option<Press>,
    /// The keys that are held, where the layout gives them another letter than their place.
    renamed: Vec<(KeyCode, Key)>,
    /// Whether the left button counts as the right one, and whether it would if it were pressed now.
    left_is_right: bool,
    ctrl_is_held: bool,
    /// The Shift, Ctrl and Cmd keys that are down.
    modifiers: Vec<KeyCode>,
    /// Whether a key's character comes before the key itself, as on Linux.
    characters_lead: bool,
    /// A desktop's gamepad is heard even while another window has the focus.
    is_behind: bool,
    /// In physical pixels, since the scale may change while it rests.
    mouse: Vec2,
    scale: f32,
    system: System,
    touched: bool,
    has_gamepad: bool,
    wall_clock: f64,
    now: f64,
}

/// A key's press, with the length of the queue and the shortcut from before it.
struct Press {
    code: KeyCode,
    mods: KeyMods,
    repeat: bool,
    before: (usize, Option<Key>),
}

pub fn listen() -> Events {
    macroquad::input::simulate_mouse_with_touch(false);
    let (subscriber, wall_clock) = (register_input_subscriber(), miniquad::date::now());
    Events {
        subscriber,
        wall_clock,
        touched: super::touch_first(),
        characters_lead: cfg!(target_os = "linux"),
        ..Events::default()
    }
}

pub fn screen(events: &Events, lang: Lang, settings: Settings) -> Screen {
    let (w, h) = miniquad::window::screen_size();
    let h = h - crate::ui::trim_height(super::trim());
    let scale = scale_for(vec2(w, h).max(Vec2::ONE), super::pixel_density(), settings.text_size);
    Screen {
        toast: 0.0,
        w: w.max(1.0) / scale,
        h: h.max(1.0) / scale,
        scale,
        now: events.now,
        touch: events.touched,
        gamepad: events.has_gamepad,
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
    events.pressed = None;
    let changes = super::pad_changes();
    events.has_gamepad |= !changes.is_empty();
    let is_heard = |event: &Event| !events.is_behind || matches!(event, Event::KeyUp(_));
    events.queue.extend(changes.into_iter().filter_map(pad::event_of).filter(is_heard));
    events.queue.push(Event::Frame);
    let (screen, seed) = (screen(events, lang, settings), (wall_clock * 1e6) as u64);
    Input { events: std::mem::take(&mut events.queue), dt: dt as f32, screen, seed, date: wall_clock as u64 }
}

fn press(events: &mut Events, pointer: Pointer, x: f32, y: f32) {
    // A release outside the window may never have come.
    end(events, pointer, Event::Cancel(pointer));
    events.down.push(pointer);
    events.queue.extend((!events.modifiers.is_empty()).then_some(Event::Modified));
    events.queue.push(Event::Down(pointer, vec2(x, y) / events.scale));
}

/// Passes on the end of a press, if there was one: X11 reports a release whenever the mouse enters the window.
fn end(events: &mut Events, pointer: Pointer, event: Event) {
    if events.down.contains(&pointer) {
        events.down.retain(|&other| other != pointer);
        events.queue.push(event);
    }
}

/// On a Mac, Ctrl and a click is a right click, even if Ctrl is let go first.
fn pointer_of(events: &Events, button: MouseButton) -> Option<Pointer> {
    match button {
        MouseButton::Left if events.left_is_right => Some(Pointer::Right),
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
        KeyCode::Escape => Key::Escape,
        KeyCode::Back => Key::Back,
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

/// The digit of a key in the row above the letters, but for 0.
fn digit_of(code: KeyCode) -> Option<Key> {
    let number = code as u16;
    (KeyCode::Key1 as u16..=KeyCode::Key9 as u16).contains(&number).then_some(Key::Char(char::from(number as u8)))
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

/// On macOS and Windows a key's code is only its place, so the character that follows it says which letter it has.
/// WASD keep their places, and so does every letter of a layout that is not Latin.
fn rename(events: &mut Events, Press { code, mods, repeat, before }: Press, character: char) {
    let ctrl = mods.ctrl || mods.logo;
    // Ctrl makes a letter the control character of its number in the alphabet.
    let letter = if ctrl && ('\x01'..='\x1a').contains(&character) {
        char::from(character as u8 + b'a' - 1)
    } else {
        character.to_ascii_lowercase()
    };
    let steers = !ctrl && matches!(code, KeyCode::W | KeyCode::A | KeyCode::S | KeyCode::D);
    let is_other = |placed| matches!(placed, Key::Char(placed) if placed != letter);
    if mods.alt || steers || !letter.is_ascii_graphic() || !key_of(code).is_none_or(is_other) {
        return;
    }
    events.queue.truncate(before.0);
    events.shortcut = before.1;
    if letter.is_ascii_lowercase() {
        events.renamed.retain(|&(other, _)| other != code);
        events.renamed.push((code, Key::Char(letter)));
        strike(events, Key::Char(letter), mods, repeat);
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
        self.queue
            .push(Event::Wheel(self.mouse / self.scale, (vec2(x, y) / super::wheel_notch()).clamp_length_max(5.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.left_is_right = cfg!(target_os = "macos") && self.ctrl_is_held;
        }
        self.is_behind = false;
        if let Some(pointer) = pointer_of(self, button) {
            press(self, pointer, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(pointer) = pointer_of(self, button) {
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
        let digit_key = match self.pressed.take() {
            // What the key itself was taken for gives way to what its character shows.
            Some(press) if digit_of(press.code).is_some() => {
                self.queue.truncate(press.before.0);
                digit_of(press.code).map(|digit| (digit, press.mods))
            }
            press => {
                press.into_iter().for_each(|press| rename(self, press, letter));
                self.characters_lead.then(|| super::digit_under(letter)).flatten().map(|digit| (Key::Char(digit), mods))
            }
        };
        if letter.is_ascii_digit() {
            let mods = digit_key.map_or(mods, |(_, mods)| mods);
            return strike(self, Key::Char(letter), KeyMods { shift: false, ..mods }, repeat);
        } else if "+-=.,?".contains(letter) {
            strike(self, Key::Char(letter), mods, repeat);
        }
        if let Some((digit, mods)) = digit_key.filter(|(_, mods)| !mods.alt) {
            strike(self, digit, KeyMods { shift: true, ..mods }, repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        use KeyCode::{LeftControl, LeftShift, LeftSuper, RightControl, RightShift, RightSuper};
        let press = Press { code, mods, repeat, before: (self.queue.len(), self.shortcut) };
        self.pressed = (!self.characters_lead).then_some(press);
        let is_modifier = matches!(code, LeftShift | RightShift | LeftControl | RightControl | LeftSuper | RightSuper);
        // A release may have gone to another window.
        self.modifiers.retain(|&other| other != code && (mods.shift || mods.ctrl || mods.logo));
        self.modifiers.extend(is_modifier.then_some(code));
        (self.ctrl_is_held, self.is_behind) = (mods.ctrl, false);
        // With Alt a key belongs to the system, as in Alt+Tab.
        let ctrl = mods.ctrl || mods.logo;
        let digit =
            digit_of(code).filter(|_| if self.characters_lead { mods.shift && !ctrl } else { mods.shift || ctrl });
        if let Some(key) = key_of(code).or(digit).filter(|_| !mods.alt) {
            strike(self, key, mods, repeat);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        (self.ctrl_is_held, self.pressed) = (mods.ctrl, None);
        // On X11 a press of Ctrl comes as one of Super.
        let is_ctrl = matches!(code, KeyCode::LeftControl | KeyCode::RightControl);
        self.modifiers.retain(|&other| other != code && !(is_ctrl && other == KeyCode::LeftSuper));
        let renamed = self.renamed.extract_if(.., |&mut (held, _)| held == code).last();
        self.queue.extend(renamed.map(|(_, key)| key).or(key_of(code)).map(Event::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        cancel_presses(self);
        self.struck.clear();
        self.modifiers.clear();
        (self.ctrl_is_held, self.is_behind) = (false, true);
        self.queue.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.is_behind = false;
        // The player may be back from the system's settings. The other platforms are told of a change.
        #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
        super::read_preferences();
    }
}

#[cfg(test)]
mod tests;
