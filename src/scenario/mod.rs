//! Scenario files: decoded, parsed, checked, and turned into a battle.

mod armoury;
pub mod bestiary;
pub mod bundled;
mod check;
mod deployment;
mod draft;
mod export;
pub mod file;
mod glossary;
mod lenient;
mod locate;
mod outline;
mod pairs;
mod parse;
mod problem;
mod saved_state;
mod script;
mod sheet;
mod slips;
mod source;
pub mod statblock;
pub mod write;

use std::{path::Path, sync::Arc};

pub use armoury::ARMOURY;
pub use check::set_rule;
pub use export::Interval;
pub use glossary::Glossary;
pub use locate::{Locator, ValuePath};
pub use problem::{BadFile, ExpectedToken, Fault, IdleField, Limit, NameKind, Place, Problem};
pub use saved_state::SavedState;
pub use script::{Expectation, Fact, ScriptedPart, ScriptedRound, Subject};
use serde::{Deserialize, Serialize};
pub use source::SourceText;
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantNames};

use crate::{
    board::Area,
    combat::{Battle, Snapshot},
    language::meant,
    rules::{Scene, Seed, SideId},
};
use file::ScenarioFile;

/// Who gives a side its orders.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Controller {
    /// A person, or `Tactical` where there is no window.
    Human,
    /// The computer's best player, and the default opponent.
    Tactical,
    /// A baseline player that attacks the nearest enemy.
    Simple,
    /// A baseline player that goes all-out whenever it can.
    Berserker,
}

impl Controller {
    /// The player that a flag names.
    pub(crate) fn meant(typed: &str) -> Result<Self, Fault> {
        let unknown = || Fault::unknown(NameKind::Player, typed, Self::VARIANTS.iter().copied());
        meant(typed, Self::iter(), Into::into).ok_or_else(unknown)
    }

    /// The controller of a side. One that a ruling added is not listed, and is played by
    /// `Tactical`.
    pub(crate) fn of(side: SideId, control: &[Self]) -> Self {
        control.get(side.0).copied().unwrap_or(Self::Tactical)
    }
}

/// A checked set-up, and the rounds that its file plays from it.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) source: Arc<SourceText>,
    /// The file as written, with any command-line flags applied.
    pub(crate) file: ScenarioFile,
    /// The scene before the first round.
    pub(crate) opening: Scene,
    /// Where names are looked up: the opening, or a later scene once rulings have added names.
    pub(crate) scene_for_names: Scene,
    /// Indexed by the sides of the set-up.
    pub(crate) control: Vec<Controller>,
    /// Where the player of a side may place it before the first round.
    pub(crate) deployments: Vec<(SideId, Area)>,
    pub(crate) rounds: Vec<ScriptedRound>,
    /// The state that a save resumes from.
    pub(crate) saved: Option<SavedState>,
    pub(crate) glossary: Glossary,
    /// What the file says that is allowed, but is probably a mistake.
    pub(crate) notices: Vec<Problem>,
    known_names: Arc<check::KnownNames>,
}

impl Scenario {
    /// Reads a file, or failing that the bundled scenario of that name.
    ///
    /// # Errors
    ///
    /// With every problem that could be found.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BadFile> {
        Self::from_source(SourceText::open(path.as_ref())?)
    }

    /// Reads a scenario from text. Errors call it by `name`.
    ///
    /// # Errors
    ///
    /// With every problem that could be found.
    pub fn parse(name: &str, text: &str) -> Result<Self, BadFile> {
        Self::from_source(SourceText::from_text(name, text))
    }

    /// Checks a file that the program has put together.
    pub(crate) fn from_file(name: &str, file: ScenarioFile) -> Result<Self, BadFile> {
        check::scenario(file, Arc::new(SourceText::from_text(name, "")))
    }

    pub(crate) fn from_source(source: SourceText) -> Result<Self, BadFile> {
        let source = Arc::new(source);
        match parse::scenario(&source) {
            Ok(file) => check::scenario(file, source),
            Err(problem) => Err(BadFile::new(source, vec![problem])),
        }
    }

    /// The set-up as a battle before its first round. The file's rounds and state are left out.
    pub fn battle(&self) -> Battle {
        Battle::new(self.start(self.seed()))
    }

    /// The same battle with other dice.
    pub fn battle_with_seed(&self, seed: u64) -> Battle {
        Battle::new(self.start(Seed(seed)))
    }

    pub(crate) fn start(&self, seed: Seed) -> Snapshot {
        Snapshot::between_rounds(self.opening.clone(), None, seed)
    }

    pub(crate) fn seed(&self) -> Seed {
        self.file.seed.unwrap_or_default()
    }

    /// Edits the scenario's file, and checks it again.
    pub(crate) fn with_edits(self, amend: impl FnOnce(&mut ScenarioFile)) -> Result<Self, BadFile> {
        let mut file = self.file;
        amend(&mut file);
        check::scenario(file, self.source)
    }

    pub(crate) fn controller_of(&self, side: SideId) -> Controller {
        Controller::of(side, &self.control)
    }

    /// The set-up alone, without rounds or saved state.
    pub(crate) fn set_up(&self) -> Self {
        Self {
            file: self.file.clone().set_up(),
            scene_for_names: self.opening.clone(),
            rounds: Vec::new(),
            saved: None,
            ..self.clone()
        }
    }

    /// Changes who plays a side of the set-up, in the file too. Who tests morale stays as it was.
    pub(crate) fn set_controller(&mut self, side: SideId, player: Controller) {
        // The rounds already played must lead to the same state, whoever plays from now on.
        let setting = &self.opening.setting;
        if setting.rules.morale {
            let names =
                setting.steadfast.iter().map(|&side| self.opening.side_name(side).to_owned());
            self.file.steadfast = Some(names.collect());
        }
        if let Some(controller) = self.control.get_mut(side.0) {
            *controller = player;
            self.file.control.set(self.opening.side_name(side).to_owned(), player);
        }
    }

    /// Wraps a problem found during play as an error in this scenario's file.
    pub(crate) fn bad_file(&self, problem: Problem) -> BadFile {
        BadFile::new(self.source.clone(), vec![problem])
    }
}
