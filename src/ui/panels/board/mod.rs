//! The board as a panel: its input, the text over it, and the cards beside its cells.

mod card;
mod geometry;
pub mod labels;
mod panel;

pub use self::{
    card::CellCard,
    geometry::{area_of, cell_under, point_of},
    panel::{BoardPanel, Panning},
};
