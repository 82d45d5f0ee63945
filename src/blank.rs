//! An empty scene with a game's verbs.
pub mod common {
    use crate::ui::*;
    use nanoserde::{DeJson, SerJson};
    pub const ACCENT: Accent = Accent::Mint;
    pub const FORMAT: u32 = 1;
    pub struct State;
    #[derive(SerJson, DeJson)]
    pub struct Saved {
        blank: u8,
    }
    #[derive(Default, Clone, Debug)]
    pub struct Setup {}
    pub fn start(_: &Setup, _: u64, _: Screen) -> State {
        State
    }
    pub fn resume(_: &Saved, _: Screen) -> Result<State, String> {
        Ok(State)
    }
    pub fn again(_: &State, _: u64, _: Screen) -> State {
        State
    }
    pub fn saved(_: &State) -> Option<Saved> {
        None
    }
    pub fn update(_: &mut State, _: &Input) -> Vec<Effect> {
        vec![Effect::Leave]
    }
    pub fn draw(_: &State, _: &mut Canvas) {}
    pub fn wake(_: &State, _: Screen) -> f32 {
        NEVER
    }
    pub fn summary(_: Option<&State>, _: crate::words::Lang) -> Summary {
        Summary { headline: "Intermediate".into(), detail: "21 mines left · 1:07".into(), in_progress: true }
    }
    pub fn draw_art(canvas: &mut Canvas, rect: Rect) {
        fill(canvas, rect, 0.0, rgb(0x08272B))
    }
}
pub mod minesweeper {
    pub use super::common::*;
    pub fn setup(_: Option<(u32, u32)>, _: Option<u32>, _: Option<&str>) -> Result<Setup, String> {
        Ok(Setup {})
    }
}
pub mod pacman {
    pub use super::common::*;
    pub fn setup(_: Option<u32>) -> Result<Setup, String> {
        Ok(Setup {})
    }
}
pub mod sudoku {
    pub use super::common::*;
    pub fn setup(_: Option<&str>, _: Option<&str>, _: Option<&str>) -> Result<Setup, String> {
        Ok(Setup {})
    }
}
