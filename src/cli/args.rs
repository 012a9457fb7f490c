//! The commands and their flags. Their help is in the catalogues, under `help-<id>`.

use std::{ffi::OsString, path::PathBuf, sync::LazyLock};

use clap::{
    Parser, Subcommand, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser},
};

use super::number::whole_number;
use crate::{lab::odds::Maneuver, language::Language, rules::OrderKind};

#[derive(Parser)]
#[command(name = "zephyrus", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[arg(long, global = true, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    List,
    Run(RunArgs),
    Check(CheckArgs),
    Odds(OddsArgs),
    Import(ImportArgs),
    Simulate(super::simulate::SimulateArgs),
    Skirmish(super::skirmish::SkirmishArgs),
    Campaign(super::campaign::CampaignArgs),
}

impl CliCommand {
    /// The files that it reads or saves.
    pub fn files(&self) -> Vec<&PathBuf> {
        match self {
            Self::List | Self::Skirmish(_) => Vec::new(),
            Self::Campaign(args) => args.campaign.iter().collect(),
            Self::Run(args) => args.save.iter().chain([&args.file]).collect(),
            Self::Check(args) => args.path.iter().collect(),
            Self::Odds(args) => vec![&args.file],
            Self::Import(args) => vec![&args.blocks],
            Self::Simulate(args) => vec![&args.file],
        }
    }
}

#[derive(clap::Args)]
pub struct WindowArgs {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    // Read by `language_of` before parsing, since the parser's own messages depend on it.
    #[arg(long, global = true, ignore_case = true, value_name = "en|pt-BR")]
    #[arg(value_parser = PossibleValuesParser::new([PossibleValue::new("en"), PossibleValue::new("pt-BR").alias("pt")]))]
    pub lang: Option<String>,
}

#[derive(clap::Args, Clone, Default)]
pub struct SetupArgs {
    #[arg(long, global = true, value_name = "N", value_parser = whole_number(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "NAME=VALUE")]
    pub rule: Vec<String>,
    #[arg(long, global = true, value_name = "SIDE=PLAYER")]
    pub control: Vec<String>,
}

#[derive(clap::Args)]
pub struct RunArgs {
    pub file: PathBuf,
    #[arg(long, value_name = "N", value_parser = whole_number(0..=u32::MAX))]
    pub rounds: Option<u32>,
    #[arg(long, default_value = "text", value_name = "text|markdown|bbcode|json")]
    pub format: OutputFormat,
    #[arg(long = "round", value_name = "N", conflicts_with = "rounds", value_parser = whole_number(1..=u32::MAX))]
    pub only_round: Option<u32>,
    #[arg(long = "for", value_name = "SIDE")]
    pub audience: Option<String>,
    #[arg(long)]
    pub table: bool,
    #[arg(long, value_name = "OUT.ron")]
    pub save: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    Text,
    Markdown,
    Bbcode,
    Json,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(required = true)]
    pub path: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct OddsArgs {
    pub file: PathBuf,
    pub attacker: String,
    pub target: String,
    #[arg(
        long,
        default_value = "attack",
        value_name = "attack|all-out|called-shot|disarm|shove|throw|aim"
    )]
    pub maneuver: OddsManeuver,
    #[arg(long, value_name = "KNOB=VALUE")]
    pub set: Vec<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    #[arg(value_name = "FILE")]
    pub blocks: PathBuf,
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy)]
pub enum OddsManeuver {
    Blow(Maneuver),
    /// A plain shot after a round of aiming.
    Aim,
}

impl ValueEnum for OddsManeuver {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<OddsManeuver>> = LazyLock::new(|| {
            Maneuver::all().into_iter().map(OddsManeuver::Blow).chain([OddsManeuver::Aim]).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let kind = match self {
            Self::Blow(maneuver) => maneuver.kind(),
            Self::Aim => OrderKind::Aim,
        };
        Some(PossibleValue::new(<&str>::from(kind)))
    }
}

/// The language of `--lang`, or else the system's. Help and usage errors need it before parsing.
pub fn language_of(arguments: &[OsString]) -> Language {
    let arguments: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let tag = arguments.iter().enumerate().rev().find_map(|(index, argument)| {
        match argument.strip_prefix("--lang")? {
            "" => arguments.get(index + 1).map(AsRef::as_ref),
            joined => joined.strip_prefix('='),
        }
    });
    tag.and_then(Language::from_tag).unwrap_or_else(Language::of_system)
}
