//! Finds the enemy's strength at which the player's side wins the wanted share.
//!
//! Small batches first settle how many enemies there are. Larger ones then turn their edge, each at
//! the value that a curve through all the batches so far points to. Only arithmetic and square
//! roots are used, so that every machine finds the same.

use std::ops::RangeInclusive;

use super::{forces::Strength, plan::Plan};
use crate::{
    lab::batch::{Batch, Progress},
    rules::{Seed, SideId},
};

const ROUGH_RUNS: u32 = 16;
const MOST_ROUGH_BATCHES: usize = 5;
const FINE_RUNS: [u32; 5] = [32, 48, 64, 80, 96];
/// What an edge may be, before another count of enemies is better, and at the very most.
const USUAL_EDGES: RangeInclusive<i32> = -22..=22;
const ALL_EDGES: RangeInclusive<i32> = -45..=60;
/// How steeply the wins usually fall with each point of edge. See [`curve`].
const USUAL_SLOPE: f64 = 0.055;
/// A fight is worth playing if it lasts about so many rounds.
const GOOD_LENGTH: RangeInclusive<f64> = 3.8..=14.0;
/// The batches' seeds count up from here, far from any that people use.
const FIRST_SEED: u64 = 0x5eed_0000;

/// About how many battles a search plays, for a progress bar.
pub const USUAL_RUNS: u64 = 380;

pub struct Balanced {
    pub strength: Strength,
    /// Zero for a good fight. It grows with an odd length, or with a share out of reach.
    pub flaw: f64,
}

/// One batch.
#[derive(Clone, Copy)]
struct Sample {
    edge: i32,
    runs: u32,
    share: f64,
    rounds: f64,
}

struct Search<'a> {
    plan: &'a Plan,
    wanted: f64,
    progress: &'a Progress,
    batches: u64,
}

/// A plan that turns out flawed is given up early, unless it `must_do`. `None` if cancelled.
pub fn search(plan: &Plan, wanted: f64, must_do: bool, progress: &Progress) -> Option<Balanced> {
    let mut search = Search { plan, wanted, progress, batches: 0 };
    let (count, first) = search.count()?;
    let mut samples = vec![first];
    let mut balanced =
        Balanced { strength: Strength { count, edge: best_edge(&samples, wanted) }, flaw: 0.0 };
    for (batch, runs) in FINE_RUNS.into_iter().enumerate() {
        let sample = search.play(balanced.strength, runs)?;
        samples.push(sample);
        let edge = best_edge(&samples, wanted);
        balanced.strength.edge = edge;
        // What is found late is kept, since by then another plan would cost more than it is worth.
        if batch < 2 && !must_do {
            let odd_length = (GOOD_LENGTH.start() - sample.rounds)
                .max(sample.rounds - GOOD_LENGTH.end())
                .max(0.0);
            let odd_edge = (USUAL_EDGES.start() - edge).max(edge - USUAL_EDGES.end()).max(0);
            if odd_length > 0.0 || (batch == 1 && odd_edge > 8) {
                return Some(Balanced { flaw: 1.0 + odd_length + f64::from(odd_edge), ..balanced });
            }
        }
    }
    Some(balanced)
}

impl Search<'_> {
    fn play(&mut self, strength: Strength, runs: u32) -> Option<Sample> {
        self.batches += 1;
        let mut file = self.plan.file(strength);
        file.seed = Some(Seed(FIRST_SEED + self.batches));
        let scenario = file.check_draft().0?;
        let report = Batch { runs, threads: None }.simulate(&scenario, self.progress);
        let (share, rounds) = (report.wins(SideId(0)).value, report.mean_rounds().value);
        (report.runs == runs).then_some(Sample { edge: strength.edge, runs, share, rounds })
    }

    /// The number of enemies that comes nearest with no edge, and its batch.
    fn count(&mut self) -> Option<(usize, Sample)> {
        let party = self.plan.party_size();
        let (mut least, mut most) = (1, 3 * party + 3);
        let mut count = self.plan.usual_count();
        let mut tried = Vec::new();
        while tried.len() < MOST_ROUGH_BATCHES && least <= most {
            let sample = self.play(Strength { count, edge: 0 }, ROUGH_RUNS)?;
            tried.push((count, sample));
            let miss = sample.share - self.wanted;
            if miss.abs() < 0.2 && sample.share > 0.0 && sample.share < 1.0 {
                break;
            }
            let stride = if sample.share == 0.0 || sample.share == 1.0 {
                count.div_ceil(3)
            } else {
                count.div_ceil(7)
            };
            if miss > 0.0 {
                least = count + 1;
                count = (count + stride).min(least.midpoint(most.max(least)));
            } else {
                most = count - 1;
                count = count.saturating_sub(stride).max(most.midpoint(least));
            }
        }
        // The later of two as near, since it lies farther toward the answer.
        let miss = |sample: &Sample| (sample.share - self.wanted).abs();
        tried.into_iter().rev().min_by(|a, b| miss(&a.1).total_cmp(&miss(&b.1)))
    }
}

/// An S from 1 down to 0, which is a half at 0.
fn curve(x: f64) -> f64 {
    0.5 - 0.5 * x / (1.0 + x * x).sqrt()
}

/// The edge at which the curve that best fits the samples gives the wanted share.
fn best_edge(samples: &[Sample], wanted: f64) -> i32 {
    let offset = (1.0 - 2.0 * wanted) / (4.0 * wanted * (1.0 - wanted)).sqrt();
    let misfit = |&(edge, steepness): &(i32, f64)| -> f64 {
        let each = samples.iter().map(|sample| {
            let share = curve(offset + USUAL_SLOPE * steepness * f64::from(sample.edge - edge));
            f64::from(sample.runs) * (sample.share - share).powi(2) / (share * (1.0 - share) + 0.03)
        });
        // Few battles say little, so an unusual slope and a far edge each count against a fit.
        let last = samples.last().map_or(0, |sample| sample.edge);
        each.sum::<f64>()
            + 3.0 * (steepness + steepness.recip() - 2.0)
            + (f64::from(edge - last) / 25.0).powi(2)
    };
    let fits = ALL_EDGES
        .flat_map(|edge| [0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0].map(|steepness| (edge, steepness)));
    fits.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).map_or(0, |(edge, _)| edge)
}
