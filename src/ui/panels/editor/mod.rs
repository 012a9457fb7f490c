//! Forms that edit the file format's own structs, for the lab and for the Narrator.

mod bestiary_list;
pub mod effect_form;
mod gear;
pub mod house_rules;
mod nature;
pub mod recruits;
pub mod sheet_form;
pub mod summary;
