//! The state that says which screen is shown.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Start,
    /// With the Narrator's tools, when the battle is narrated.
    Battle,
    Lab,
    /// Before a battle in which people place their fighters.
    Deployment,
    /// Between the battles of a campaign.
    Camp,
}
