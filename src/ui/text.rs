//! The typeface: measuring, wrapping and drawing. Measuring needs no window.

use super::atlas::font;
use super::canvas::{Corner, GLYPH, corners_of, push_quad};
use super::{Canvas, Color, Ink, Rect, Vec2, atlas, vec2};
use fontdue::Font;
use macroquad::math::Vec4;
use std::sync::LazyLock;

/// Each font's [`look_up`] of Latin-1, since measuring is most of a layout.
static LATIN: LazyLock<[Vec<(char, u16, f32)>; 2]> =
    LazyLock::new(|| [false, true].map(|bold| (0..=255).map(|code| look_up(font(bold), char::from(code))).collect()));

/// The height of a capital or a digit, as a share of the size.
const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
    /// Extra space between letters, as a share of the size.
    pub tracking: f32,
}

pub const fn regular(size: f32) -> Type {
    Type { size, bold: false, tracking: 0.0 }
}

pub const fn bold(size: f32) -> Type {
    Type { size, bold: true, tracking: if size >= 24.0 { -0.02 } else { 0.0 } }
}

/// For labels in capitals.
pub const fn spaced(size: f32) -> Type {
    Type { size, bold: true, tracking: 0.06 }
}

pub const HEADING: Type = bold(28.0);
pub const TITLE: Type = bold(19.0);
pub const LABEL: Type = bold(16.0);
pub const BODY: Type = regular(15.0);
pub const CAPTION: Type = regular(13.0);
pub const CAPITALS: Type = spaced(12.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub fn has_glyph(letter: char) -> bool {
    font(false).has_glyph(letter)
}

/// The letter as it will be drawn, its glyph, and its advance in the font's units.
fn look_up(font: &Font, letter: char) -> (char, u16, f32) {
    let letter = if has_glyph(letter) { letter } else { '?' };
    (letter, font.lookup_glyph_index(letter), font.metrics(letter, font.units_per_em()).advance_width)
}

/// Visits each letter with its distance from the start, and returns the whole width.
fn set(text: &str, style: Type, mut visit: impl FnMut(char, f32)) -> f32 {
    let (font, latin) = (font(style.bold), &LATIN[usize::from(style.bold)][..]);
    let (mut x, mut before, scale) = (0.0, None, font.scale_factor(style.size));
    for letter in text.chars() {
        let code = letter as usize;
        let (letter, glyph, advance) = if code < latin.len() { latin[code] } else { look_up(font, letter) };
        if let Some(before) = before {
            x += style.tracking * style.size + font.horizontal_kern_indexed(before, glyph, style.size).unwrap_or(0.0);
        }
        visit(letter, x);
        x += scale * advance;
        before = Some(glyph);
    }
    x
}

pub fn text_width(text: &str, style: Type) -> f32 {
    set(text, style, |_, _| {})
}

pub fn line_height(style: Type) -> f32 {
    (style.size * if style.size >= 19.0 { 1.25 } else { 1.42 }).round()
}

/// One line of text. `at.y` is the middle of its capitals.
pub fn text(canvas: &mut Canvas, text: &str, at: Vec2, style: Type, align: Align, color: Color) {
    let left = match align {
        Align::Left => at.x,
        Align::Centre => at.x - text_width(text, style) / 2.0,
        Align::Right => at.x - text_width(text, style),
    };
    let (scale, cap) = (canvas.screen.scale, CAP_HEIGHT * style.size);
    let baseline = ((at.y + cap / 2.0) * scale).round();
    #[cfg(test)]
    canvas.lettering.push((text.to_owned(), Rect::new(left, at.y - cap / 2.0, text_width(text, style), cap)));
    set(text, style, |letter, x| {
        if letter != ' ' {
            glyph(canvas, letter, style, vec2((left + x) * scale, baseline), color);
        }
    });
}

fn glyph(canvas: &mut Canvas, letter: char, style: Type, pen: Vec2, color: Color) {
    let pixels = style.size * canvas.screen.scale;
    if pixels < 2.0 {
        return;
    }
    let Some((slot, x, stretch)) = atlas::place(&mut canvas.atlas, letter, style.bold, pixels, pen.x) else { return };
    let (origin, source) = (vec2(x, pen.y) + vec2(slot.left, slot.top) * stretch, vec2(slot.x.into(), slot.y.into()));
    let corner = |offset: Vec2| Corner {
        at: origin + offset * stretch,
        uv: (source + offset) / f32::from(atlas::SIDE),
        shape: Vec4::ZERO,
    };
    push_quad(canvas, GLYPH, corners_of(Vec2::ZERO, vec2(slot.w.into(), slot.h.into()), corner), color);
}

/// The style, made smaller by up to a quarter if that lets the text fit.
pub fn shrunk(text: &str, style: Type, room: f32) -> Type {
    let fitting = (2.0 * style.size * room / text_width(text, style).max(1.0)).floor() / 2.0;
    Type { size: fitting.clamp(0.75 * style.size, style.size), ..style }
}

/// The text, cut short with three dots if it does not fit even when [`shrunk`].
pub fn shortened(text: &str, style: Type, room: f32) -> String {
    let cuts = text.char_indices().rev().map(|(end, _)| format!("{}...", text[..end].trim_end()));
    let fits = |line: &String| text_width(line, shrunk(line, style, room)) <= room;
    [text.to_owned()].into_iter().chain(cuts).find(fits).unwrap_or_default()
}

/// One line of text, in the vertical middle of `rect` and shrunk to its width.
pub fn text_in(canvas: &mut Canvas, line: &str, rect: Rect, style: Type, align: Align, color: Color) {
    let x = match align {
        Align::Left => rect.x,
        Align::Centre => rect.center().x,
        Align::Right => rect.right(),
    };
    text(canvas, line, vec2(x, rect.center().y), shrunk(line, style, rect.w), align, color);
}

/// Breaks text into lines at spaces and line ends, and inside a word only if it is wider than a line.
pub fn wrap(text: &str, style: Type, width: f32) -> Vec<String> {
    // No letter is kerned against a space, so a line is as wide as its words and gaps together.
    let (mut lines, gap) = (Vec::new(), text_width(" ", style) + 2.0 * style.tracking * style.size);
    for paragraph in text.split('\n') {
        let (mut line, mut taken) = (String::new(), 0.0);
        for word in paragraph.split(' ') {
            let needed = text_width(word, style);
            if !line.is_empty() && taken + gap + needed > width + 0.01 {
                lines.push(std::mem::take(&mut line));
            }
            taken = if line.is_empty() { needed } else { taken + gap + needed };
            line.extend((!line.is_empty()).then_some(' '));
            let too_wide = needed > width + 0.01;
            for letter in word.chars() {
                if too_wide && !line.is_empty() && text_width(&format!("{line}{letter}"), style) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
            if too_wide {
                taken = text_width(&line, style);
            }
        }
        lines.push(line);
    }
    lines
}

pub fn paragraph_height(text: &str, style: Type, width: f32) -> f32 {
    wrap(text, style, width).len() as f32 * line_height(style)
}

/// Wrapped text, in the vertical middle of `rect`.
pub fn paragraph(canvas: &mut Canvas, words: &str, rect: Rect, style: Type, align: Align, ink: Ink) {
    let (lines, step) = (wrap(words, style, rect.w), line_height(style));
    let top = rect.center().y - lines.len() as f32 * step / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let row = Rect::new(rect.x, top + index as f32 * step, rect.w, step);
        text_in(canvas, line, row, style, align, super::ink(&canvas.theme, ink));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_tabular_and_letters_are_kerned() {
        assert_eq!(text_width("1:11", HEADING), text_width("8:08", HEADING));
        assert!(text_width("AV", BODY) < text_width("A", BODY) + text_width("V", BODY));
    }

    #[test]
    fn text_wraps_at_spaces_and_inside_an_overlong_word() {
        let width = text_width("one two", BODY);
        assert_eq!(wrap("one two one\nsix", BODY, width), ["one two", "one", "six"]);
        assert_eq!(wrap("000000", BODY, text_width("0000", BODY) + 1.0), ["0000", "00"]);
    }
}
