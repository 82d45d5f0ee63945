//! Bytes, bits and text: what every reader and writer of outside data is built from.

pub mod base64;
pub mod bits;
pub mod json;
pub mod text;
