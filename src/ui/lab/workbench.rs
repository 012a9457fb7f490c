//! The set-up that is being edited: its file, what the checker makes of it, and its history.

use crate::{
    board::Map,
    rules::Scene,
    scenario::{
        Problem, Scenario,
        file::{ScenarioFile, VERSION},
    },
};

pub struct Workbench {
    /// Panels change this freely, and `settle` takes note.
    pub file: ScenarioFile,
    /// With stand-ins for whatever is wrong.
    pub read: Scenario,
    pub problems: Vec<Problem>,
    /// Counts the times that it was read, so that what is worked out from it can be kept.
    pub revision: u64,
    /// The file at the last step of the history.
    committed: ScenarioFile,
    undone: Vec<ScenarioFile>,
    done: Vec<ScenarioFile>,
    pub unsaved: bool,
    /// As it came from a file or a battle, from where it can be had again.
    loaded: ScenarioFile,
}

impl Default for Workbench {
    fn default() -> Self {
        let read =
            Scenario::parse("", include_str!("../../../assets/lab.ron")).expect("a sound example");
        let (file, committed) = (read.file.clone(), read.file.clone());
        let (problems, undone, done) = Default::default();
        Self {
            loaded: file.clone(),
            file,
            read,
            problems,
            revision: 0,
            committed,
            undone,
            done,
            unsaved: false,
        }
    }
}

impl Workbench {
    pub fn scene(&self) -> &Scene {
        &self.read.opening
    }

    pub fn map(&self) -> &Map {
        &self.scene().field.map
    }

    /// None while anything is wrong with it.
    pub fn playable(&self) -> Option<&Scenario> {
        self.problems.is_empty().then_some(&self.read)
    }

    /// Takes another file's set-up, as a step that can be undone. False if it has no map to show.
    pub fn load(&mut self, file: ScenarioFile) -> bool {
        let file = ScenarioFile { version: Some(VERSION), ..file.set_up() };
        if file.examined().0.is_none() {
            return false;
        }
        self.settle(false);
        self.file = file;
        self.read_again();
        self.settle(false);
        self.loaded = self.file.clone();
        true
    }

    /// Takes up the work of an earlier run, with nothing before it to go back to.
    pub fn resume(&mut self, file: ScenarioFile) {
        let loaded = self.loaded.clone();
        self.load(file);
        (self.loaded, self.done, self.unsaved) = (loaded, Vec::new(), false);
    }

    /// The set-up, if it may be the only copy of someone's work.
    pub fn own_work(&self) -> Option<&ScenarioFile> {
        Some(&self.file).filter(|&file| *file != self.loaded)
    }

    /// Reads the file again if it has changed. A drag, or a word being typed, is `unfinished`, and
    /// becomes one step of the history when it ends.
    pub fn settle(&mut self, unfinished: bool) {
        if self.file != self.read.file {
            self.file.mend_references(&self.read.file.fighters);
            self.read_again();
        }
        if !unfinished && self.file != self.committed {
            self.done.push(std::mem::replace(&mut self.committed, self.file.clone()));
            self.undone.clear();
            self.unsaved = true;
        }
    }

    fn read_again(&mut self) {
        match self.file.examined() {
            (Some(read), problems) => (self.read, self.problems) = (read, problems),
            // Past a limit of the format, where there is nothing to draw.
            (None, _) => self.file = self.read.file.clone(),
        }
        self.revision += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.file != self.committed
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle(false);
        if let Some(earlier) = self.done.pop() {
            self.undone.push(self.file.clone());
            self.go_to(earlier);
        }
    }

    pub fn redo(&mut self) {
        self.settle(false);
        if let Some(later) = self.undone.pop() {
            self.done.push(self.file.clone());
            self.go_to(later);
        }
    }

    fn go_to(&mut self, file: ScenarioFile) {
        (self.committed, self.file, self.unsaved) = (file.clone(), file, true);
        self.read_again();
    }
}
