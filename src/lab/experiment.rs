//! A question for the simulator, the variants of the set-up that answer it, and what they showed.

use std::sync::Arc;

use super::{
    balance::{Balance, BalanceQuery},
    batch::{Batch, Difference, Progress, Report, Study},
    knob::{self, Axis, KnobSettings},
    stats::Estimate,
};
use crate::{
    board::Cell,
    combat::Outcome,
    rules::SideId,
    scenario::{Fault, Scenario},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    AsItIs,
    Compare(KnobSettings),
    Sweep(Axis),
    /// The rows, and the columns.
    Grid(Axis, Axis),
    Balance(BalanceQuery),
}

/// A set-up with some knobs turned.
#[derive(Debug)]
pub struct Variant {
    pub settings: KnobSettings,
    pub scenario: Scenario,
}

/// A question whose variants have all been checked.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub question: Question,
    /// The side whose wins are drawn and searched for.
    pub side: SideId,
    pub batch: Batch,
    /// The set-up as it is comes first. A search for the balance adds the others as it goes.
    variants: Vec<Arc<Variant>>,
}

/// One variant's battles.
#[derive(Clone, Debug)]
pub struct Finding {
    pub variant: Arc<Variant>,
    pub report: Report,
    /// From the set-up as it is, if the two were played side by side.
    pub change: Option<Difference>,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub question: Question,
    pub side: SideId,
    /// The set-up as it is.
    pub baseline: Finding,
    /// In the order of the sweep, and for a grid row by row.
    pub variants: Vec<Finding>,
    /// `None` unless a search for the balance ran to its end.
    pub balance: Option<Balance>,
}

impl Question {
    pub const LARGEST_GRID: usize = 400;
    /// A sweep of cells has so many variants that each gets fewer battles.
    pub const RUNS_FOR_A_CELL: u32 = 100;

    /// Whether two sweeps can be the sides of a grid.
    pub fn is_grid(rows: &Axis, columns: &Axis) -> bool {
        rows.knob != columns.knob && rows.values.len() * columns.values.len() <= Self::LARGEST_GRID
    }

    /// The side that owns its first knob, or else the first side.
    pub fn usual_side(&self, scenario: &Scenario) -> SideId {
        let knob = match self {
            Self::AsItIs => None,
            Self::Compare(settings) => settings.first().map(|&(knob, _)| knob),
            Self::Sweep(axis) | Self::Grid(axis, _) => Some(axis.knob),
            Self::Balance(query) => Some(query.knob),
        };
        knob.map_or(SideId(0), |knob| knob.side(scenario))
    }

    pub fn usual_runs(&self) -> u32 {
        match self {
            Self::Sweep(axis) if axis.cells().is_some() => Self::RUNS_FOR_A_CELL,
            _ => Batch::default().runs,
        }
    }

    fn settings(&self) -> Vec<KnobSettings> {
        let along =
            |axis: &Axis| Vec::from_iter(axis.values.iter().map(|&value| (axis.knob, value)));
        match self {
            Self::AsItIs | Self::Balance(_) => Vec::new(),
            Self::Compare(settings) => vec![settings.clone()],
            Self::Sweep(axis) => along(axis).into_iter().map(|setting| vec![setting]).collect(),
            Self::Grid(rows, columns) => {
                let row = |row| along(columns).into_iter().map(move |column| vec![row, column]);
                along(rows).into_iter().flat_map(row).collect()
            }
        }
    }
}

impl Variant {
    pub fn new(scenario: &Scenario, settings: KnobSettings) -> Result<Self, Fault> {
        Ok(Self { scenario: knob::apply(scenario, &settings)?, settings })
    }
}

impl Experiment {
    pub fn new(
        scenario: &Scenario,
        question: Question,
        side: SideId,
        batch: Batch,
    ) -> Result<Self, Fault> {
        let settings = [Vec::new()].into_iter().chain(question.settings());
        let variants = settings.map(|settings| Variant::new(scenario, settings).map(Arc::new));
        Ok(Self { variants: variants.collect::<Result<_, _>>()?, question, side, batch })
    }

    /// Plays until it is done or cancelled.
    pub fn run(&self, progress: &Progress) -> Findings {
        let scenarios: Vec<_> = self.variants.iter().map(|variant| &variant.scenario).collect();
        let Question::Balance(query) = &self.question else {
            return self.findings(self.batch.study(&scenarios, progress));
        };
        progress.expect_more(u64::from(self.batch.runs) * BalanceQuery::USUAL_BATCHES);
        let baseline = self.findings(self.batch.study(&scenarios, progress));
        let (variants, balance) = query.search(scenarios[0], self.side, self.batch, progress);
        Findings { variants, balance, ..baseline }
    }

    /// What a run has found until now. A search shows nothing before its end.
    pub fn so_far(&self, progress: &Progress) -> Option<Findings> {
        let study = progress.so_far();
        (study.runs() > 0 && !matches!(self.question, Question::Balance(_)))
            .then(|| self.findings(study))
    }

    fn findings(&self, study: Study) -> Findings {
        let played = self.variants.iter().cloned().zip(study.variants);
        let mut variants: Vec<_> = played
            .map(|(variant, it)| Finding {
                variant,
                report: it.report,
                change: Some(it.difference),
            })
            .collect();
        let baseline = Finding { change: None, ..variants.remove(0) };
        Findings {
            question: self.question.clone(),
            side: self.side,
            baseline,
            variants,
            balance: None,
        }
    }
}

impl Findings {
    /// The baseline, and then the variants.
    pub fn all(&self) -> impl Iterator<Item = &Finding> {
        [&self.baseline].into_iter().chain(&self.variants)
    }

    pub fn scenario(&self) -> &Scenario {
        &self.baseline.variant.scenario
    }

    /// The followed side's share of a variant's battles.
    pub fn wins(&self, finding: &Finding) -> Estimate {
        finding.report.wins(self.side)
    }

    /// How a variant changes that share.
    pub fn change(&self, finding: &Finding) -> Option<Estimate> {
        Some(finding.change.as_ref()?.of(Outcome::Victory(self.side)))
    }

    /// For a sweep of a fighter's cell: each cell with its battles, the best first.
    pub fn by_cell(&self) -> Option<Vec<(Cell, &Finding)>> {
        let Question::Sweep(axis) = &self.question else { return None };
        let mut cells: Vec<_> = axis.cells()?.into_iter().zip(&self.variants).collect();
        cells.sort_by(|(_, a), (_, b)| self.wins(b).value.total_cmp(&self.wins(a).value));
        Some(cells)
    }
}
