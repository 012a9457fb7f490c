//! `zephyrus check`: one line a file, and a count.

use std::path::{Path, PathBuf};

use super::{
    args::{CheckArgs, SetupArgs},
    console::{Console, Failure, Status},
};
use crate::{
    chronicle::Voice,
    lab::check::{self, Failure as Unmet},
    language::{Language, printable, say},
    scenario::{Fact, Locator, Scenario},
};

pub fn check(args: &CheckArgs, setup: &SetupArgs, console: &Console) -> Result<Status, Failure> {
    let language = console.language;
    // A bad flag is one mistake, and not a fault of every file.
    setup.rules(language)?;
    let mut files = Vec::new();
    args.path.iter().for_each(|path| gather(path, &mut Vec::new(), &mut files));

    let (mut worst, mut passed) = (Status::Done, 0);
    for file in &files {
        let name = printable(&file.to_string_lossy());
        let verdict = setup.open(file, language).and_then(|scenario| {
            let failures = check::failures(&scenario)?;
            Ok(describe(&scenario, &failures, language))
        });
        match verdict {
            Ok(failures) if failures.is_empty() => {
                passed += 1;
                console.print(&say!(language, "check-passed", file = name))?;
            }
            Ok(failures) => {
                worst = worst.max(Status::CheckFailed);
                console.print(&say!(
                    language,
                    "check-failed",
                    file = name,
                    failures = failures.join("; ")
                ))?;
            }
            Err(failure) => {
                console.print(&say!(language, "check-bad", file = name))?;
                worst = console.report(&failure);
            }
        }
    }
    if files.is_empty() {
        let paths: Vec<_> = args.path.iter().map(|path| path.to_string_lossy()).collect();
        worst = console.report(&say!(language, "check-no-files", paths = paths.join(", ")).into());
    }
    // Never translated, since scripts read it.
    console.print(&format!("{passed} passed, {} failed", files.len() - passed))?;
    Ok(worst)
}

/// A path that cannot be listed goes in as a file, whose reading then says what is wrong.
fn gather(path: &Path, ancestors: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) {
    let (Ok(entries), Ok(real)) = (path.read_dir(), path.canonicalize()) else {
        return files.push(path.to_owned());
    };
    // A link back up the tree would never end.
    if ancestors.contains(&real) {
        return;
    }
    let mut entries: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    entries.sort();
    ancestors.push(real);
    for entry in entries {
        if entry.is_dir()
            || entry.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        {
            gather(&entry, ancestors, files);
        }
    }
    ancestors.pop();
}

fn describe(scenario: &Scenario, failures: &[Unmet], l: Language) -> Vec<String> {
    let text = &scenario.source.text;
    let mut locator = Locator::new(text);
    let describe = |failure: &Unmet| {
        let bytes = locator.find(&failure.place);
        let line = text[..bytes.start].matches('\n').count() + 1;
        let expected = text[bytes].split_whitespace().collect::<Vec<_>>().join(" ");
        let actual = match (&failure.actual, &failure.refusal) {
            (_, Some(why)) => say!(l, "check-refused", why = Voice::new(scenario, l).refusal(why)),
            (Fact::Allowed(_), _) => say!(l, "check-allowed"),
            (Fact::Unfinished, _) => say!(l, "check-unfinished"),
            (Fact::Initiative(None), _) => say!(l, "check-no-initiative"),
            (fact, _) => fact.spelled(),
        };
        say!(
            l,
            "check-failure",
            round = failure.round,
            line = line,
            expected = expected,
            actual = actual
        )
    };
    failures.iter().map(describe).collect()
}
