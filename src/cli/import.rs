//! `zephyrus import`: prints the fighters of a text's stat blocks, with the remarks on standard
//! error.

use super::{
    args::ImportArgs,
    console::{CliError, CliStatus, Console},
};
use crate::{
    chronicle,
    language::{printable, say},
    scenario::{SourceText, file::FighterFile, statblock, write},
};

/// The fields that only a scenario can give a fighter.
const PLACEMENT: [&str; 2] = ["side", "at"];

pub fn import(args: &ImportArgs, console: &Console) -> Result<CliStatus, CliError> {
    let l = console.language;
    let imported = statblock::import(SourceText::read(&args.blocks)?, l)?;
    let fighters: Vec<_> = imported.iter().map(|it| &it.fighter).collect();
    let text = if args.json { json(&fighters) } else { ron(&fighters) };
    console.print(&text.map_err(|cause| say!(l, "cannot-print", cause = cause))?)?;
    for statblock::Imported { fighter, remarks } in &imported {
        let lines: String =
            remarks.iter().map(|it| format!("\n  {}", chronicle::remark(it, l))).collect();
        if !lines.is_empty() {
            console.notice(&format!("{}:{lines}", printable(&fighter.name)));
        }
    }
    Ok(CliStatus::Done)
}

fn json(fighters: &[&FighterFile]) -> Result<String, String> {
    let mut list = serde_json::to_value(fighters).map_err(|error| error.to_string())?;
    let fighters = list.as_array_mut().into_iter().flatten();
    for fields in fighters.filter_map(serde_json::Value::as_object_mut) {
        fields.retain(|field, _| !PLACEMENT.contains(&field.as_str()));
    }
    Ok(format!("{list:#}"))
}

fn ron(fighters: &[&FighterFile]) -> Result<String, String> {
    let text = write::pretty(&fighters).map_err(|error| error.to_string())?;
    // Filtering by line is safe: each field has its own line, and a line with a user's text begins
    // with `name` or a quote.
    let places = |line: &&str| {
        line.split_once(':').is_some_and(|(field, _)| PLACEMENT.contains(&field.trim()))
    };
    Ok(text.lines().filter(|line| !places(line)).collect::<Vec<_>>().join("\n"))
}
