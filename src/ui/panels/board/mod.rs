//! The board as a panel: its input, the text over it, and the cards beside its cells.

mod callouts;
mod card;
mod geometry;
pub mod labels;
mod panel;

pub use self::{
    callouts::callouts,
    card::CellCard,
    geometry::{area_of, cell_under, point_of},
    panel::{BoardPanel, Panning},
};
