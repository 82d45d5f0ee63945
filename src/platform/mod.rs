//! Everything that differs between a desktop, a browser and Android.

mod desktop;
pub mod events;
pub mod storage;

pub use desktop::*;
