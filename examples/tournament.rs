//! Measures `Tactical`: against the two yardsticks, and against itself on the bundled battles.
//!
//! `tournament [BATTLES] [SCENARIO]...` plays 2,000 battles of each pairing unless told otherwise.
//! It plays every arena, in both versions of the rules, and every bundled battle, or just those that are named.

use std::{
    error::Error,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use zephyrus::{Controller, Input, Need, Outcome, Round, Scenario, workload::BlowCounts};

const USUAL_BATTLES: u64 = 2_000;
const ARENAS: &str = "tests/arenas";
const BUNDLED: &str = "assets/scenarios";

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What came of some battles, for the side that `Tactical` plays.
#[derive(Default)]
struct Tally {
    battles: u32,
    wins: u32,
    stalled: u32,
    rounds: i32,
    orders: u32,
    thinking: Duration,
    longest_order: Duration,
    blows: BlowCounts,
}

#[derive(Clone, Copy, PartialEq)]
enum Seat {
    First,
    Second,
}

impl Tally {
    fn play(
        &mut self,
        scenario: &Scenario,
        seed: u64,
        seat: Seat,
        rival: Controller,
    ) -> Fallible<()> {
        let mut battle = scenario.battle_with_seed(seed);
        let first = battle.view(None).fighters().next().ok_or("no fighters")?.side();
        let is_ours = |side| (side == first) == (seat == Seat::First);
        let outcome = loop {
            let input = match battle.advance() {
                Need::Orders(id) => {
                    let ours = battle
                        .view(None)
                        .fighter(id)
                        .is_some_and(|fighter| is_ours(fighter.side()));
                    let start = Instant::now();
                    let orders =
                        if ours { Controller::Tactical } else { rival }.orders_for(&battle, id);
                    if ours {
                        self.time(start.elapsed());
                    }
                    Input::Orders(id, orders)
                }
                Need::Defenses(id) => Input::Defenses(id, None),
                Need::Over(outcome) => break outcome,
                need => return Err(format!("unexpected {need:?}").into()),
            };
            battle.submit(input)?;
        };
        let view = battle.view(None);
        let Round(rounds) = view.round();
        let anyone_stands = view.fighters().any(|fighter| fighter.is_conscious());
        self.battles += 1;
        self.blows += BlowCounts::of(&battle);
        self.rounds += rounds;
        self.wins += u32::from(matches!(outcome, Outcome::Victory(side) if is_ours(side)));
        self.stalled += u32::from(outcome == Outcome::Draw && anyone_stands);
        Ok(())
    }

    fn time(&mut self, order: Duration) {
        self.orders += 1;
        self.thinking += order;
        self.longest_order = self.longest_order.max(order);
    }

    fn report(&self, scenario: &str, rival: Controller) {
        let each = |total: f64| total / f64::from(self.battles);
        println!(
            "{scenario:<16} {:<10} {:>5.1}% {:>7.1}% {:>7.1} {:>9.0?} {:>9.1?} {}",
            format!("{rival:?}"),
            each(100.0 * f64::from(self.wins)),
            each(100.0 * f64::from(self.stalled)),
            each(self.rounds.into()),
            self.thinking / self.orders.max(1),
            self.longest_order,
            shares(self.blows).map(|share| format!("{share:>7.1}%")).concat(),
        );
    }
}

/// As percentages: the declared blows that were lost, and the melee blows that were all-out, plain
/// and from behind.
fn shares(BlowCounts { lost, shots, melee, all_out, plain, from_behind }: BlowCounts) -> [f64; 4] {
    [(lost, lost + shots + melee), (all_out, melee), (plain, melee), (from_behind, melee)]
        .map(|(part, whole)| 100.0 * f64::from(part) / f64::from(whole.max(1)))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn files_in(folder: &str) -> Fallible<Vec<PathBuf>> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir()?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Fallible<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

/// Against each yardstick, with the sides swapped halfway.
fn arena(path: &Path, battles: u64) -> Fallible<()> {
    let text = std::fs::read_to_string(path)?;
    for version in [1, 2] {
        let name = format!("{} v{version}", stem(path));
        let scenario =
            Scenario::parse(&name, &text.replace("version: 2", &format!("version: {version}")))?;
        for rival in [Controller::Simple, Controller::Berserker] {
            let mut totals = Tally::default();
            for seed in 0..battles {
                let seat = if seed < battles / 2 { Seat::First } else { Seat::Second };
                totals.play(&scenario, seed, seat, rival)?;
            }
            totals.report(&name, rival);
        }
    }
    Ok(())
}

/// Against itself, counting the wins of the player's side.
fn mirror(path: &Path, battles: u64) -> Fallible<BlowCounts> {
    let scenario = Scenario::open(path)?;
    let mut totals = Tally::default();
    for seed in 0..battles {
        totals.play(&scenario, seed, Seat::First, Controller::Tactical)?;
    }
    totals.report(
        stem(path).trim_start_matches(|c: char| c.is_ascii_digit() || c == '-'),
        Controller::Tactical,
    );
    Ok(totals.blows)
}

fn report_position(blows: BlowCounts) {
    let rows = [
        ("Declared blows that are lost", "under 10%"),
        ("Melee blows that are all-out", "under 60%"),
        ("Melee blows that are plain attacks", "over 15%"),
        ("Melee blows from behind", "over 12%"),
    ];
    println!("\nOver the bundled battles            measured  target");
    for ((what, target), share) in rows.into_iter().zip(shares(blows)) {
        println!("{what:<36} {share:>6.1}%  {target}");
    }
}

fn main() -> Fallible<()> {
    let mut args = std::env::args().skip(1);
    let battles = args.next().map_or(Ok(USUAL_BATTLES), |count| count.parse())?;
    let wanted: Vec<_> = args.collect();
    let is_wanted =
        |path: &&PathBuf| wanted.is_empty() || wanted.iter().any(|name| stem(path).ends_with(name));

    println!(
        "scenario         against      wins  stalled  rounds  an order   longest     lost all-out   plain  behind"
    );
    files_in(ARENAS)?.iter().filter(is_wanted).try_for_each(|path| arena(path, battles))?;
    let mut blows = BlowCounts::default();
    for path in files_in(BUNDLED)?.iter().filter(is_wanted) {
        blows += mirror(path, battles)?;
    }
    if blows.melee > 0 {
        report_position(blows);
    }
    Ok(())
}
