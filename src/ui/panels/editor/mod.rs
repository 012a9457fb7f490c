//! Forms that edit the file format's own structs, for the lab and for the Narrator.

mod gear;
pub mod house_rules;
pub mod recruits;
pub mod sheet_form;
