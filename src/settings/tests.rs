use super::dialog::{self, State, layout};
use super::*;
use crate::ui::{Accent, testing};

#[test]
fn the_settings_suit_every_screen() {
    for screen in testing::screens() {
        for (name, state) in [("settings", State::default()), ("settings-pacman", dialog::start("pacman"))] {
            testing::inspect(name, &layout(&state, screen), screen, Accent::Mint, |canvas| {
                dialog::draw(&state, canvas)
            });
        }
    }
}
