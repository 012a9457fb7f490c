//! The messages by which a screen asks for another screen, or for a dialog, without importing it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::schedule::AddUiMessage;
use crate::{
    campaign::Campaign,
    chronicle,
    language::Language,
    rules::Round,
    scenario::{BadFile, Scenario, file::ScenarioFile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_ui_message::<GoTo>()
        .add_ui_message::<Offer>()
        .add_ui_message::<Deploy>()
        .add_ui_message::<OpenBattle>()
        .add_ui_message::<OpenInLab>()
        .add_ui_message::<OpenDialog>();
}

/// Shows a screen as it was left.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoTo {
    Start,
    Lab,
    Camp,
}

/// Shows the start screen with one of its dialogs open.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Offer {
    /// The briefing of the bundled battle at this place.
    Battle(usize),
    Skirmish,
    Campaign(Campaign),
}

/// Shows the screen on which people place their fighters.
#[derive(Message, Clone, Debug)]
pub struct Deploy(pub Box<Scenario>);

/// Opens a battle in place of the current one, and shows it.
#[derive(Message, Clone, Debug)]
pub enum OpenBattle {
    /// After its deployment, if it has one.
    Play(Box<Scenario>),
    Deployed(Box<Scenario>),
    /// The campaign's battle, from its autosave if it has one.
    OfCampaign,
    Narrate(Box<Scenario>),
    /// Opens a file's rounds as a replay, at the given round.
    Replay(Box<Scenario>, Round),
    File(PathBuf),
    /// Continues an autosave, and goes on writing to the same file.
    Continue(PathBuf),
}

/// Loads something into the lab, and shows the lab.
#[derive(Message, Clone, Debug)]
pub enum OpenInLab {
    SetUp(Box<ScenarioFile>),
    File(PathBuf),
    /// A folder of rule tests to run.
    Tests(PathBuf),
}

/// Opens a dialog over whichever screen is shown.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum OpenDialog {
    Menu,
    Help,
    /// The report of what is wrong with a file.
    BadFile(String),
}

impl OpenDialog {
    pub fn bad_file(bad: &BadFile, l: Language) -> Self {
        Self::BadFile(chronicle::render(bad, l, chronicle::Style::Plain))
    }
}
