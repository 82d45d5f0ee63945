//! Keys, swipes and the on-screen pad, all turned into one queue of presses.

use super::Action;
use super::stage::unit_vector;
use crate::pacman::maze::{DIRS, Dir};
use crate::settings;
use crate::ui::{
    self, Align, Canvas, Event, Icon, Ink, Key, Layer, Look, Pointer, Rect, Screen, Shape, Stroke, TOUCH, Vec2, Widget,
    vec2,
};
use crate::words::say;
use std::collections::VecDeque;

/// How far a finger travels to make a press.
const SWIPE: f32 = 16.0;
/// How much longer one axis of a swipe must be than the other. A diagonal says nothing.
const CLEAR_LEAD: f32 = 1.25;
/// A thumb this near a key of the pad is on it.
const REACH: f32 = 8.0;
/// More presses than this in one frame are stale: the oldest go.
const MOST_WAITING: usize = 8;

/// An upright window narrower than this is taken for a phone.
const PHONE_WIDTH: f32 = 600.0;
const GAP: f32 = 6.0;
const LARGEST_KEY: Vec2 = vec2(88.0, 72.0);
/// The height from which the pad is a cross on a tray. Lower, it is a row, with up above down if both fit.
const CROSS_HEIGHT: f32 = 3.0 * TOUCH + 4.0 * GAP;
/// The tray's number as a [`Look::Own`]. A key's number is its place in [`DIRS`].
const TRAY: u32 = 4;

#[derive(Default)]
pub struct Steering {
    /// The rules take one a tick, so two presses within a frame both count.
    pub presses: VecDeque<Dir>,
    grips: Vec<(Pointer, Grip)>,
}

#[derive(Clone, Copy)]
enum Grip {
    /// Where the finger was when it last made a press, so that it can steer on without lifting.
    Swipe(Vec2),
    /// The key that the finger last touched. It may slide to another.
    Pad(Dir),
}

/// The way that an arrow or one of the player's four letters stands for.
pub fn heading(stroke: Stroke, screen: Screen) -> Option<Dir> {
    let (arrows, letters) = ([Key::Up, Key::Left, Key::Down, Key::Right], settings::pacman_keys(&screen.settings));
    let means = |&dir: &Dir| stroke.key == arrows[dir as usize] || stroke.key == Key::Char(letters[dir as usize]);
    DIRS.into_iter().find(means).filter(|_| !stroke.ctrl)
}

/// Takes the presses that a pointer makes.
pub fn follow(steering: &mut Steering, event: &Event, layer: &Layer<Action>) {
    let pressed = match *event {
        Event::Down(pointer, at) => {
            let key = key_at(layer, at);
            steering.grips.push((pointer, key.map_or(Grip::Swipe(at), Grip::Pad)));
            key
        }
        Event::Move(pointer, at) | Event::Up(pointer, at) => {
            let held = steering.grips.iter_mut().find(|(holder, _)| *holder == pointer);
            held.and_then(|(_, grip)| drag(grip, at, layer))
        }
        _ => None,
    };
    if let Event::Up(pointer, _) | Event::Cancel(pointer) = *event {
        steering.grips.retain(|(holder, _)| *holder != pointer);
    }
    pressed.into_iter().for_each(|dir| press(steering, dir));
}

pub fn press(steering: &mut Steering, dir: Dir) {
    if steering.presses.back() != Some(&dir) {
        if steering.presses.len() == MOST_WAITING {
            steering.presses.pop_front();
        }
        steering.presses.push_back(dir);
    }
}

/// Forgets the fingers that are down, because under a dialog they are never seen to lift.
pub fn let_go(steering: &mut Steering) {
    steering.grips.clear();
}

fn drag(grip: &mut Grip, at: Vec2, layer: &Layer<Action>) -> Option<Dir> {
    match grip {
        Grip::Pad(last) => key_at(layer, at).filter(|&key| key != std::mem::replace(last, key)),
        Grip::Swipe(from) => {
            let moved = at - *from;
            if moved.abs().max_element() < SWIPE {
                return None;
            }
            *from = at;
            DIRS.into_iter()
                .find(|&dir| moved.dot(unit_vector(dir)) > CLEAR_LEAD * moved.perp_dot(unit_vector(dir)).abs())
        }
    }
}

fn key_at(layer: &Layer<Action>, at: Vec2) -> Option<Dir> {
    let keys = layer.widgets.iter().filter_map(|widget| match widget.look {
        Look::Own(number) => Some((*DIRS.get(number as usize)?, widget.rect)),
        _ => None,
    });
    let gaps = keys.map(|(dir, rect)| (dir, at.distance(at.clamp(rect.point(), rect.point() + rect.size()))));
    gaps.filter(|&(_, gap)| gap <= REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(dir, _)| dir)
}

/// The pad's keys carry no action, because a button acts as it is released and that is too late for a turn.
pub fn pad(rect: Rect, screen: Screen) -> Vec<Widget<Action>> {
    let key = |dir: Dir, rect| {
        let name = ["pacman.up", "pacman.left", "pacman.down", "pacman.right"][dir as usize];
        ui::shown(rect, say(screen.lang, name), Look::Own(dir as u32))
    };
    if (2.0 * TOUCH + GAP..CROSS_HEIGHT).contains(&rect.h) {
        let cell = |rows, index| ui::grid_cell(rect, (3, rows), GAP, index);
        return DIRS
            .into_iter()
            .zip([cell(2, 1), cell(1, 0), cell(2, 4), cell(1, 2)])
            .map(|(dir, at)| key(dir, at))
            .collect();
    }
    if rect.h < CROSS_HEIGHT {
        let row = [Dir::Left, Dir::Up, Dir::Down, Dir::Right].into_iter().enumerate();
        return row.map(|(index, dir)| key(dir, ui::grid_cell(rect, (4, 1), GAP, index))).collect();
    }
    let mut room = rect;
    let mut widgets = vec![ui::shown(rect, String::new(), Look::Own(TRAY))];
    if rect.h >= CROSS_HEIGHT + 48.0 {
        let hint = say(screen.lang, "pacman.swipe");
        widgets.push(ui::label(ui::cut_bottom(&mut room, 40.0), hint, ui::CAPTION, Ink::Muted, Align::Centre));
        ui::cut_top(&mut room, 8.0);
    }
    let size = ((room.size() - 4.0 * GAP) / 3.0).min(LARGEST_KEY);
    if screen.settings.left_handed {
        room.w = 3.0 * size.x + 4.0 * GAP;
    }
    widgets
        .extend(DIRS.map(|dir| key(dir, ui::centred(room.center() + unit_vector(dir) * (size + GAP), size.x, size.y))));
    widgets
}

pub fn draw_tray(canvas: &mut Canvas, rect: Rect) {
    let theme = canvas.theme;
    ui::fill(canvas, rect, 20.0, if theme.dark { theme.card } else { theme.button });
}

/// The lit key is the way that Pac-Man goes, or will at the next opening.
pub fn draw_key(canvas: &mut Canvas, rect: Rect, dir: Dir, lit: bool) {
    let theme = canvas.theme;
    let plain = if theme.dark { theme.button } else { theme.card };
    let (surface, ink) = if lit { (theme.accent, theme.on_accent) } else { (plain, theme.text) };
    ui::fill(canvas, rect, ui::BUTTON_RADIUS, surface);
    if theme.strong {
        ui::outline(canvas, rect, ui::BUTTON_RADIUS, 1.5, theme.text);
    }
    let icon = [Icon::Up, Icon::Left, Icon::Down, Icon::Right][dir as usize];
    ui::icon(canvas, icon, rect.center(), (rect.h * 0.4).clamp(20.0, 26.0), ink);
}

pub fn has_pad(screen: Screen) -> bool {
    screen.touch || ui::shape(screen) == Shape::Short || screen.w < PHONE_WIDTH
}
