//! What every maneuver's file needs.

pub(super) use super::{ActionCost, ManeuverRules};
pub(super) use crate::rules::{
    DeclaredOrder, Order,
    available::{Missing, Offers, Using},
    legality::{OrderCheck, Refusal, require},
};
