//! The screens. None imports another: `app` decides which is shown, and with what.

pub mod battle;
pub mod camp;
pub mod deployment;
pub mod lab;
pub mod narrator;
pub mod start;
