//! The set-up that is being edited: its file, what the checker makes of it, and its history.

use crate::{
    board::Map,
    rules::Scene,
    scenario::{Problem, Scenario, file::ScenarioFile},
};

pub struct Workbench {
    /// Panels edit this directly, and `refresh` picks their edits up.
    pub file: ScenarioFile,
    /// The file as it was last checked, with stand-ins for whatever is wrong.
    pub checked: Scenario,
    pub problems: Vec<Problem>,
    /// Counts the checks, so that what is worked out from one can be cached.
    pub revision: u64,
    /// The file at the last step of the history.
    committed: ScenarioFile,
    redo_stack: Vec<ScenarioFile>,
    undo_stack: Vec<ScenarioFile>,
    pub unsaved: bool,
    /// The file as it was loaded. While `file` equals it, the original still exists elsewhere.
    loaded: ScenarioFile,
}

impl Default for Workbench {
    fn default() -> Self {
        let checked =
            Scenario::parse("", include_str!("../../../../assets/lab/01-practice-yard.ron"))
                .expect("a sound example");
        let file = checked.file.clone();
        Self {
            loaded: file.clone(),
            committed: file.clone(),
            file,
            checked,
            problems: Vec::new(),
            revision: 0,
            redo_stack: Vec::new(),
            undo_stack: Vec::new(),
            unsaved: false,
        }
    }
}

impl Workbench {
    pub fn scene(&self) -> &Scene {
        &self.checked.opening
    }

    pub fn map(&self) -> &Map {
        &self.scene().field.map
    }

    /// None while anything is wrong with it.
    pub fn playable(&self) -> Option<&Scenario> {
        self.problems.is_empty().then_some(&self.checked)
    }

    /// Loads another file's set-up, as a step that can be undone. Returns false if it has no map.
    pub fn load(&mut self, file: ScenarioFile) -> bool {
        let file = file.set_up().with_version();
        if file.check_draft().0.is_none() {
            return false;
        }
        self.commit();
        self.file = file;
        self.check_again();
        self.commit();
        self.loaded = self.file.clone();
        true
    }

    /// Loads the work of an earlier run, with an empty history.
    pub fn resume(&mut self, file: ScenarioFile) {
        let loaded = self.loaded.clone();
        self.load(file);
        self.loaded = loaded;
        self.undo_stack.clear();
        self.unsaved = false;
    }

    /// The set-up, if it may be the only copy of someone's work.
    pub fn own_work(&self) -> Option<&ScenarioFile> {
        Some(&self.file).filter(|&file| *file != self.loaded)
    }

    /// Checks the file again, if it has changed.
    pub fn refresh(&mut self) {
        if self.file != self.checked.file {
            self.file.update_references(&self.checked.file.fighters);
            self.check_again();
        }
    }

    /// Makes the edits since the last commit one step of the history.
    pub fn commit(&mut self) {
        self.refresh();
        if self.file != self.committed {
            self.undo_stack.push(std::mem::replace(&mut self.committed, self.file.clone()));
            self.redo_stack.clear();
            self.unsaved = true;
        }
    }

    fn check_again(&mut self) {
        match self.file.check_draft() {
            (Some(checked), problems) => {
                self.checked = checked;
                self.problems = problems;
            }
            // The edit went past a limit of the format and left nothing to draw, so it is undone.
            (None, _) => self.file = self.checked.file.clone(),
        }
        self.revision += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() || self.file != self.committed
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.undo_stack.pop() {
            self.redo_stack.push(self.file.clone());
            self.go_to(earlier);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack.push(self.file.clone());
            self.go_to(later);
        }
    }

    fn go_to(&mut self, file: ScenarioFile) {
        self.committed = file.clone();
        self.file = file;
        self.unsaved = true;
        self.check_again();
    }
}
