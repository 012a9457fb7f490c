//! Forms that edit the file format's own structs, for the lab and for the Narrator.

mod fields;
mod fighter;
mod kit;
pub mod recruits;
pub mod rules;

pub use fields::{labelled, pick};
pub use fighter::SheetForm;
