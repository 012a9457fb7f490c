//! An empty folder in which to write files and start the program.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_zephyrus");

/// The forum's own example, with hit points enough for several rounds.
const DUEL: &str = r#"(
    name: "Boarding action",
    size: (6, 3),
    control: {"Pirates": Simple, "Navy": Simple},
    fighters: [
        (name: "Pirate", side: "Pirates", at: (1, 1), facing: East, hp: 40,
         weapons: [(name: "Sabre", attack: 40, defense: 25)]),
        (name: "Sailor", side: "Navy", at: (2, 1), facing: West, hp: 40, ip: 1,
         weapons: [(name: "Sabre", attack: 30, defense: 40)]),
    ],
)
"#;

/// A path in the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// The `.ron` files under a folder, at any depth. There must be some.
pub fn ron_files(folder: impl AsRef<Path>) -> Vec<String> {
    let mut files = Vec::new();
    for entry in folder.as_ref().read_dir().expect("a folder") {
        let path = entry.expect("an entry").path();
        if path.is_dir() {
            files.extend(ron_files(path));
        } else if path.extension().is_some_and(|extension| extension == "ron") {
            files.push(path.display().to_string());
        }
    }
    assert!(!files.is_empty(), "{} has no files", folder.as_ref().display());
    files
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// A sandbox that contains `duel.ron`.
    pub fn with_duel() -> Self {
        let sandbox = Self::new();
        sandbox.write("duel.ron", DUEL);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(path, contents).expect("a writable file");
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("a text file")
    }

    /// Replaces the first `old` in a file.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// A command that runs in this folder, with it as `HOME`, an English locale and no other
    /// environment.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_clear();
        // Most Windows programs fail to start without this variable.
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("HOME", self.0.path()).env("LANG", "en_US.UTF-8");
        command
    }

    pub fn zephyrus(&self, args: &[&str]) -> ProgramOutput {
        ProgramOutput::of(self.command(PROGRAM).args(args))
    }

    /// Runs the program on a line of arguments that have no spaces in them.
    pub fn run(&self, line: &str) -> ProgramOutput {
        self.zephyrus(&line.split_whitespace().collect::<Vec<_>>())
    }
}

#[derive(Debug, PartialEq)]
pub struct ProgramOutput {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl ProgramOutput {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the program starts");
        let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.out, self.err);
        self
    }

    /// Asserts status 0 and an empty standard error, and returns standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""), "\n{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds()).expect("JSON")
    }

    /// Asserts status 2 and an empty standard output, and returns standard error.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "\n{}", self.err);
        self.err
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
