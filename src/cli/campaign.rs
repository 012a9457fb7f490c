//! `zephyrus campaign`: how the computer fares in a campaign.

use std::path::PathBuf;

use super::{
    args::SetupArgs,
    console::{CliError, CliStatus, Console},
    number::whole_number,
    progress::with_progress_bar,
};
use crate::{
    campaign::{self, Campaign},
    lab::output::table,
    language::{printable, say},
    rules::Seed,
};

#[derive(clap::Args)]
pub struct CampaignArgs {
    #[arg(value_name = "FILE")]
    pub campaign: Option<PathBuf>,
    #[arg(id = "journeys", long = "runs", default_value = "200", value_name = "N", value_parser = whole_number(1..=1_000_000_u32))]
    runs: u32,
}

pub fn campaign(
    args: &CampaignArgs,
    setup: &SetupArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    let l = console.language;
    if !setup.rule.is_empty() || !setup.control.is_empty() {
        return Err(say!(l, "campaign-takes-no-rules").into());
    }
    let campaign =
        args.campaign.as_deref().map_or_else(|| Ok(Campaign::bundled()), Campaign::open)?;
    let seed = Seed(setup.seed.unwrap_or_default());
    let report =
        with_progress_bar(|progress| campaign::play_many(&campaign, args.runs, seed, progress))?;
    let mean = |total: u32, count: u32| f64::from(total) / f64::from(count.max(1));
    let percent = |part, whole| format!("{}%", l.decimals(100.0 * mean(part, whole), 1));
    let headings = [
        say!(l, "campaign-chapter"),
        say!(l, "campaign-played"),
        say!(l, "campaign-won"),
        say!(l, "campaign-rounds"),
        say!(l, "campaign-deaths"),
    ];
    let rows = campaign.chapters().iter().zip(&report.chapters).map(|(chapter, totals)| {
        vec![
            printable(&chapter.id),
            totals.played.to_string(),
            percent(totals.won, totals.played),
            l.decimals(mean(totals.rounds, totals.played), 1),
            l.decimals(mean(totals.deaths, totals.won), 2),
        ]
    });
    let finished = say!(
        l,
        "campaign-finished",
        finished = report.finished,
        runs = report.runs,
        share = percent(report.finished, report.runs)
    );
    console.print(&format!(
        "{}\n\n{}\n\n{finished}",
        campaign.name(l),
        table([headings.to_vec()].into_iter().chain(rows), 1..)
    ))?;
    Ok(CliStatus::Done)
}
