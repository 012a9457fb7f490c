//! Each floor of the source imports only from those below it, and so does each floor of the window.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    sync::LazyLock,
};

use regex::Regex;

use crate::sandbox::project;

/// From the ground up.
const FLOORS: [&str; 15] = [
    "language",
    "board",
    "rules",
    "combat",
    "scenario",
    "tactics",
    "play",
    "chronicle",
    "api",
    "lab",
    "skirmish",
    "campaign",
    "view",
    "ui",
    "cli",
];

/// The floors inside `ui`, from the ground up.
const WINDOW_FLOORS: [&str; 5] = ["kit", "services", "panels", "screens", "app"];

/// A path from the crate's root, such as `["ui", "kit", "theme"]`.
type ItemPath = Vec<String>;

/// One source file.
struct Module {
    path: ItemPath,
    code: String,
}

impl Module {
    /// Leaves out comments, and the file's tests, which may set a floor up from above.
    fn new(path: &str, text: &str) -> Self {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        Self {
            path: path.split("::").map(str::to_owned).collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        }
    }

    fn name(&self) -> String {
        self.path.join("::")
    }

    /// Every path in the code that starts at `crate` or `super`, in a `use` or not. A re-export is
    /// an import of the module that makes it.
    fn imports(&self) -> Vec<ItemPath> {
        static START: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?:^|[^:\w])((?:crate|super)::)").expect("a pattern"));
        let mut imports = Vec::new();
        let mut rest = self.code.as_str();
        while let Some(start) = START.captures(rest).and_then(|it| it.get(1)) {
            let (written, after) = expand_path(&rest[start.start()..]);
            imports.extend(written.iter().map(|path| self.resolve(path)));
            rest = after;
        }
        imports
    }

    fn resolve(&self, written: &[&str]) -> ItemPath {
        let mut path = self.path.clone();
        for &segment in written {
            match segment {
                "crate" => path.clear(),
                "super" => path.truncate(path.len().saturating_sub(1)),
                "self" => {}
                name => path.push(name.to_owned()),
            }
        }
        path
    }
}

/// The path that `code` begins with, or all the paths of a tree such as `a::{b, c::d}`, and the
/// code that follows.
fn expand_path(code: &str) -> (Vec<Vec<&str>>, &str) {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+|::|\S").expect("a pattern"));
    let mut paths = Vec::new();
    let mut path = Vec::new();
    // The length of the path at each brace that is open.
    let mut braces = Vec::new();
    let mut previous = "::";
    for found in TOKEN.find_iter(code) {
        let token = found.as_str();
        let expects_name = ["::", "{", ","].contains(&previous);
        match token {
            "::" => {}
            "{" if expects_name => braces.push(path.len()),
            "," | "}" if !braces.is_empty() => {
                let prefix = braces[braces.len() - 1];
                if path.len() > prefix {
                    paths.push(path.clone());
                }
                if token == "}" {
                    braces.pop();
                }
                let Some(&prefix) = braces.last() else { return (paths, &code[found.end()..]) };
                path.truncate(prefix);
            }
            name if expects_name => path.push(name),
            // An `as` and its alias.
            _ if !braces.is_empty() => {}
            _ => return (vec![path], &code[found.start()..]),
        }
        previous = token;
    }
    (vec![path], "")
}

/// The modules in a folder of `src`, apart from those that hold only tests.
fn modules_under(folder: &str) -> Vec<Module> {
    let mut modules = Vec::new();
    for entry in Path::new(&project(&format!("src/{folder}"))).read_dir().expect("a folder") {
        let file = entry.expect("an entry").path();
        let stem = file.file_stem().expect("a name").to_string_lossy();
        if stem.ends_with("tests") {
            continue;
        }
        let inner = format!("{folder}/{stem}");
        if file.is_dir() {
            modules.extend(modules_under(&inner));
        } else {
            let path = inner.trim_end_matches("/mod").replace('/', "::");
            modules.push(Module::new(&path, &fs::read_to_string(&file).expect("source")));
        }
    }
    modules
}

/// The first segments of a path inside `ui`: its floor, and its folder or file on that floor.
fn place_in_window(path: &[String]) -> Option<(Option<&str>, Option<&str>)> {
    let segment = |index: usize| path.get(index).map(String::as_str);
    (segment(0) == Some("ui")).then(|| (segment(1), segment(2)))
}

/// What `ui` itself re-exports counts as being above every floor.
fn window_height(floor: Option<&str>) -> usize {
    WINDOW_FLOORS.iter().position(|&it| Some(it) == floor).unwrap_or(WINDOW_FLOORS.len())
}

/// Every way in which the window's modules break the rules of its floors.
fn window_faults(modules: &[Module]) -> Vec<String> {
    let mut faults = Vec::new();
    for module in modules {
        let Some((floor, screen)) = place_in_window(&module.path) else { continue };
        if floor.is_some_and(|it| !WINDOW_FLOORS.contains(&it)) {
            faults.push(format!("{} is on no floor", module.name()));
        }
        for import in module.imports() {
            let Some((their_floor, their_screen)) = place_in_window(&import) else { continue };
            let both_screens = floor == Some("screens") && their_floor == floor;
            if window_height(their_floor) > window_height(floor) {
                faults.push(format!("{} imports upward", module.name()));
            } else if both_screens && screen.is_some() && their_screen != screen {
                faults.push(format!("{} imports another screen", module.name()));
            }
        }
    }
    faults.extend(in_circles(modules).into_iter().map(|name| format!("{name} is in a circle")));
    faults
}

/// The files and folders that import themselves by way of their siblings, or of their `mod.rs`.
fn in_circles(modules: &[Module]) -> BTreeSet<String> {
    let is_module = |path: &[String]| modules.iter().any(|it| it.path.starts_with(path));
    let mut arrows: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for module in modules {
        let from = &module.path;
        // A `mod.rs` depends on the modules that it declares.
        let parent = format!("{}::mod", from[..from.len() - 1].join("::"));
        arrows.entry(parent).or_default().insert(module.name());
        for to in module.imports() {
            // The arrow joins the two entries of the innermost folder that holds both ends.
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let Some(source) = from.get(..=shared).filter(|_| shared > 0) else { continue };
            let target = match to.get(..=shared) {
                Some(sibling) if is_module(sibling) => sibling.join("::"),
                _ => format!("{}::mod", to[..shared].join("::")),
            };
            arrows.entry(source.join("::")).or_default().insert(target);
        }
    }
    let leads_back = |start: &&String| {
        let mut reached = BTreeSet::new();
        let mut next = vec![*start];
        while let Some(node) = next.pop() {
            next.extend(arrows.get(node).into_iter().flatten().filter(|&it| reached.insert(it)));
        }
        reached.contains(start)
    };
    arrows.keys().filter(leads_back).cloned().collect()
}

#[test]
fn paths_are_read_to_their_first_word() {
    let code = "use crate::{board::{Cell, ui}, rules::X}; crate::play::go(a, view)";
    let mut floors: Vec<_> =
        Module::new("lab", code).imports().into_iter().map(|it| it[0].clone()).collect();
    floors.dedup();
    assert_eq!(floors, ["board", "rules", "play"]);
}

#[test]
fn paths_are_resolved_from_the_module_that_they_are_in() {
    let code = "use super::{self as up, super::kit::{a::*, b as c,},}; if super::d::E {}";
    let imports = Module::new("ui::panels::sheet", code).imports();
    let imports: Vec<_> = imports.iter().map(|it| it.join("::")).collect();
    assert_eq!(imports, ["ui::panels", "ui::kit::a::*", "ui::kit::b", "ui::panels::d::E"]);
}

#[test]
fn no_floor_imports_from_one_above_it() {
    for (height, floor) in FLOORS.into_iter().enumerate() {
        for module in modules_under(floor) {
            let (name, code) = (module.name(), &module.code);
            for import in module.imports() {
                let allowed =
                    import.first().is_some_and(|it| FLOORS[..=height].contains(&it.as_str()));
                assert!(allowed, "{name} imports `{}`", import.join("::"));
            }
            let plain = height <= 2;
            assert!(!(plain && code.contains("bevy")), "{name} is meant to be plain Rust");
            assert!(floor == "ui" || !code.contains("egui::"), "{name} uses egui");
        }
    }
}

#[test]
fn the_window_keeps_to_its_floors_and_has_no_circle() {
    let modules = modules_under("ui");
    for floor in WINDOW_FLOORS {
        assert!(modules.iter().any(|it| it.path == ["ui", floor]), "no `{floor}` was read");
    }
    assert_eq!(window_faults(&modules), [""; 0]);
}

#[test]
fn each_way_to_break_the_windows_floors_is_caught() {
    let faults_of = |files: &[(&str, &str)]| {
        let modules: Vec<_> = files.iter().map(|(path, code)| Module::new(path, code)).collect();
        window_faults(&modules)
    };
    let sound = [
        (
            "ui::screens::lab::odds",
            "use crate::ui::{kit::theme, panels::sheet}; super::bench::go();",
        ),
        ("ui::screens::lab::bench", "// crate::ui::app is only mentioned."),
        ("ui::app::battle", "use crate::ui::screens::{battle, narrator};"),
    ];
    assert_eq!(faults_of(&sound), [""; 0]);

    let upward = "ui::kit::text imports upward";
    let across = "ui::screens::lab imports another screen";
    for (path, code, fault) in [
        ("ui::kit::text", "use crate::{rules::Hp, ui::{kit::text, services::keys}};", upward),
        ("ui::kit::text", "fn f() { super::super::panels::sheet::show() }", upward),
        ("ui::kit::text", "pub use crate::ui::app::Screen;", upward),
        ("ui::kit::text", "use crate::ui::ReExportedByUi;", upward),
        ("ui::kit::text", "use crate::ui::*;", upward),
        ("ui::screens::lab", "use crate::ui::screens::battle::BattleScreen;", across),
        ("ui::screens::lab", "use super::start;", across),
        ("ui::screens::lab", "use super::ReExportedByScreens;", across),
        ("ui::stray", "", "ui::stray is on no floor"),
    ] {
        assert_eq!(faults_of(&[(path, code)]).first().map(String::as_str), Some(fault), "{code}");
    }

    let folders = [
        ("ui::panels::a::one", "use crate::ui::panels::b::two::X;"),
        ("ui::panels::b::two", ""),
        ("ui::panels::b::three", "use super::super::c::X;"),
        ("ui::panels::c", "use super::a::X;"),
    ];
    assert_eq!(
        faults_of(&folders),
        ["a", "b", "c"].map(|it| format!("ui::panels::{it} is in a circle"))
    );
    let child_and_parent = [("ui::kit", "pub struct X;"), ("ui::kit::text", "use super::X;")];
    assert_eq!(
        faults_of(&child_and_parent),
        ["ui::kit::mod is in a circle", "ui::kit::text is in a circle"]
    );
}
