//! The colour roles, in both themes.

use super::Color;
use crate::settings::Shade;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub dark: bool,
    /// The page, and wells sunk into a card.
    pub page: Color,
    pub card: Color,
    pub button: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub danger: Color,
    pub on_danger: Color,
    /// The scene's own colour as a fill, the text on that fill, and the same colour made fit for text.
    pub accent: Color,
    pub on_accent: Color,
    pub accent_text: Color,
    /// Amber text: a reason, or a warning.
    pub proof_text: Color,
    pub same_digit: Color,
    /// Hidden tiles, from the top left of a board to its bottom right.
    pub hidden: [Color; 2],
    pub open: Color,
    /// The numbers 1 to 8 of a minefield.
    pub digits: [Color; 8],
}

/// Each game has one accent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Mint,
    Yellow,
    Violet,
}

/// A role for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Muted,
    Accent,
    Proof,
    Danger,
}

pub fn theme(shade: Shade, accent: Accent) -> Theme {
    let dark = shade == Shade::Dark;
    let role = |on_dark: u32, on_light: u32| rgb(if dark { on_dark } else { on_light });
    let (text, muted) = (role(0xF1F4F9, 0x1A1F2B), role(0xA0AABE, 0x565D6D));
    let (danger, proof_text) = (role(0xFF8791, 0xBE2338), role(0xFFB454, 0x9A4E00));
    let on_strong = role(0x0D1017, 0xFFFFFF);
    let (accent, on_accent, accent_text) = match accent {
        Accent::Mint => (role(0x45DDB4, 0x06735F), on_strong, role(0x45DDB4, 0x06735F)),
        Accent::Violet => (role(0xB0A6FF, 0x5343D4), on_strong, role(0xB0A6FF, 0x5343D4)),
        Accent::Yellow => (rgb(0xFFD24A), rgb(0x0D1017), role(0xFFD24A, 0x1A1F2B)),
    };
    Theme {
        dark,
        page: role(0x0D1017, 0xF2F0EB),
        card: role(0x161B26, 0xFFFFFF),
        button: role(0x232A3A, 0xE9E6DF),
        line: role(0x30394D, 0xD6D2C8),
        text,
        muted,
        danger,
        on_danger: on_strong,
        accent,
        on_accent,
        accent_text,
        proof_text,
        same_digit: role(0x34315F, 0xDCD8FF),
        hidden: [role(0x35566A, 0xA5D6CB), role(0x364669, 0xA9C8E4)],
        open: role(0x1E2533, 0xF4F2ED),
        digits: [
            role(0x74B6FF, 0x1760C9),
            role(0x63DB8E, 0x17733A),
            danger,
            role(0xC0A4FF, 0x6438C2),
            proof_text,
            role(0x55DCE3, 0x086F7A),
            text,
            muted,
        ],
    }
}

pub fn ink(theme: &Theme, ink: Ink) -> Color {
    match ink {
        Ink::Text => theme.text,
        Ink::Muted => theme.muted,
        Ink::Accent => theme.accent_text,
        Ink::Proof => theme.proof_text,
        Ink::Danger => theme.danger,
    }
}

pub const fn rgb(hex: u32) -> Color {
    Color::new((hex >> 16) as f32 / 255.0, (hex >> 8 & 255) as f32 / 255.0, (hex & 255) as f32 / 255.0, 1.0)
}

/// `share` of the way from one colour to another.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

pub fn fade(color: Color, alpha: f32) -> Color {
    Color { a: color.a * alpha, ..color }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let linear = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let light = |c: Color| 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b) + 0.05;
        light(a).max(light(b)) / light(a).min(light(b))
    }

    #[test]
    fn text_stands_out_from_every_surface() {
        for (shade, _) in crate::settings::SHADES {
            for accent in [Accent::Mint, Accent::Yellow, Accent::Violet] {
                let t = theme(shade, accent);
                let inks = [t.text, t.muted, t.accent_text, t.proof_text, t.danger];
                let mut pairs = vec![(t.on_accent, t.accent), (t.on_danger, t.danger)];
                pairs.extend(inks.iter().flat_map(|&ink| [t.page, t.card, t.button].map(|surface| (ink, surface))));
                pairs.extend(t.digits.map(|digit| (digit, t.open)));
                for (ink, surface) in pairs {
                    assert!(contrast(ink, surface) >= 4.5, "{shade:?} {accent:?}: {ink:?} on {surface:?}");
                }
            }
        }
    }
}
