//! Staged pictures, in which the rules play no part: the intermission and the menu's card.

use super::board::{self, MAZE};
use super::cast::{self, Figure, Guise};
use super::{CREAM, FLOOR, OUTLINE, Stage, WHITE, YELLOW, fruit, on, point, progress, walls};
use crate::pacman::ghosts::{NAMES, Name};
use crate::pacman::levels::{self, Fruit};
use crate::pacman::maze::{self, ALL_FOOD, Dir, FRUIT_SPOT};
use crate::pacman::rules::{self, Phase};
use crate::ui::{self, Align, Canvas, Rect, Vec2, vec2};
use crate::words;

/// The card shows at least this much of the maze, around this point.
const ART_SPAN: Vec2 = vec2(84.0, 84.0);
const ART_CENTRE: Vec2 = vec2(75.0, 130.0);

/// A parade over rolling hills, with the next level's fruit announced below. `age` is in ticks.
pub fn intermission(canvas: &mut Canvas, stage: Stage, level: u32, age: f32) {
    let (lang, unit, middle) = (canvas.screen.lang, stage.unit, MAZE.x / 2.0);
    let (next, length) = (level.saturating_add(1), rules::length(Phase::Intermission).unwrap_or_default() as f32);
    let title = words::fill(lang, "pacman.cleared", &[("level", &words::number(lang, level.into()))]);
    let heading = ui::centred(on(stage, vec2(middle, 56.0)), MAZE.x * unit, 0.0);
    ui::text_in(canvas, &title, heading, ui::bold(14.0 * unit), Align::Centre, WHITE);

    let hill = |x: f32| on(stage, vec2(x, 116.0 + 11.0 * (x / 22.0).sin()));
    let (lead, size) = (-30.0 + (MAZE.x + 190.0) * progress(age, 0.0, length), 9.0 * unit);
    for x in (0..19).map(|dot| 4.0 + 12.0 * dot as f32).filter(|&x| x > lead) {
        ui::circle(canvas, hill(x), 1.6 * unit, CREAM);
    }
    cast::shine(canvas, hill(lead), size, YELLOW);
    cast::pacman(canvas, hill(lead), size, Dir::Right, (age * 0.26).sin().powi(2));
    for name in NAMES {
        // Clyde, as ever, is in two minds about it.
        let dawdle = if name == Name::Clyde { 12.0 + 12.0 * (age / 11.0).sin() } else { 0.0 };
        let dir = if name == Name::Clyde && (age / 11.0).cos() > 0.6 { Dir::Left } else { Dir::Right };
        let centre = hill(lead - 38.0 - 24.0 * name as usize as f32 - dawdle);
        cast::ghost(canvas, centre, size, Figure { name, guise: Guise::Plain, dir, time: age });
    }

    let prize = levels::level(next);
    fruit::draw(canvas, prize.fruit, on(stage, vec2(middle, 174.0)), 12.0 * unit);
    let points = words::number(lang, prize.fruit_points.into());
    let caption = words::fill(lang, "pacman.next", &[("points", &points)]);
    let style = ui::regular((7.0 * unit).max(12.0));
    ui::text(canvas, &caption, on(stage, vec2(middle, 198.0)), style, Align::Centre, CREAM);
}

/// A corner of the maze in mid-chase, cropped to whatever shape `rect` has.
pub fn draw_art(canvas: &mut Canvas, rect: Rect) {
    let unit = (rect.size() / ART_SPAN).min_element().min(3.0).max(rect.w / (2.0 * ART_CENTRE.x - 8.0));
    let stage = Stage { origin: rect.center() - ART_CENTRE * unit, unit };
    let mut food = ALL_FOOD;
    for eaten in maze::tiles().filter(|tile| tile.y >= 16 && tile.x <= 9 && tile.x >= 5) {
        maze::remove_food(&mut food, eaten);
    }
    ui::fill(canvas, rect, 0.0, FLOOR);
    walls::draw(canvas, stage, OUTLINE);
    board::draw_food(canvas, stage, &food, 0.0);
    let (size, pacman) = (cast::SIZE * unit, on(stage, vec2(88.0, 164.0)));
    fruit::draw(canvas, Fruit::Cherry, on(stage, point(FRUIT_SPOT) - vec2(12.0, 0.0)), size);
    cast::shine(canvas, pacman, size, YELLOW);
    cast::pacman(canvas, pacman, size, Dir::Right, 0.75);
    for (name, place, dir) in [
        (Name::Blinky, vec2(44.0, 146.0), Dir::Down),
        (Name::Pinky, vec2(76.0, 102.0), Dir::Down),
        (Name::Inky, vec2(100.0, 116.0), Dir::Left),
    ] {
        cast::ghost(canvas, on(stage, place), size, Figure { name, guise: Guise::Plain, dir, time: 0.0 });
    }
}
