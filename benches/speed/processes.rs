//! The benchmarks that start this program again: threads against processes, and peak memory.

use std::{
    fs,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use zephyrus::{Scenario, workload};

use crate::{DUEL, FOUR_A_SIDE, Fallible, assert_even, assert_exact_duel, clock::Timing, verdict};

/// The first argument of a copy that is to play a batch.
const CHILD: &str = "child";

/// If this is such a copy, plays `child SCENARIO RUNS THREADS` and prints its peak memory in KiB.
pub fn serve(args: &[String]) -> Option<Fallible> {
    let [child, name, runs, threads] = args else { return None };
    (child == CHILD).then(|| {
        let (text, check): (_, fn(&[u32])) =
            if name == "duel" { (DUEL, assert_exact_duel) } else { (FOUR_A_SIDE, assert_even) };
        check(&workload::simulate(&Scenario::parse(name, text)?, runs.parse()?, threads.parse()?));
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        println!("{}", peak.unwrap_or_default().trim_end_matches("kB"));
        Ok(())
    })
}

fn start(name: &str, runs: u32, threads: u32) -> Fallible<Child> {
    let args = [CHILD, name, &runs.to_string(), &threads.to_string()];
    Ok(Command::new(std::env::current_exe()?).args(args).stdout(Stdio::piped()).spawn()?)
}

/// Its peak memory in MB, where the system tells.
fn finish(child: Child) -> Fallible<Option<f64>> {
    let output = child.wait_with_output()?;
    assert!(output.status.success());
    let kibibytes = String::from_utf8(output.stdout)?.trim().parse::<f64>().ok();
    Ok(kibibytes.map(|kibibytes| kibibytes * 1_024.0 / 1e6))
}

/// The wall time and the cost of sharing some runs among processes of some threads each.
fn share_out(name: &str, runs: u32, processes: u32, threads: u32) -> Fallible<[Duration; 2]> {
    let (began, mut ended) = (Instant::now(), Ok(()));
    let timing = Timing::of(1, || {
        let children: Vec<_> =
            (0..processes).map(|_| start(name, runs / processes, threads)).collect();
        ended = children.into_iter().try_for_each(|child| finish(child?).map(drop));
    });
    ended.map(|()| [began.elapsed(), timing.cost()])
}

pub fn threads() -> Fallible {
    for (name, runs) in [("duel", 30_000), ("four-a-side", 600)] {
        // Taken in turn, so that a change in the machine's load falls on both alike.
        let mut best = [[Duration::MAX; 2]; 2];
        for _ in 0..5 {
            for (best, (processes, threads)) in best.iter_mut().zip([(1, 2), (2, 1)]) {
                let [wall, cost] = share_out(name, runs, processes, threads)?;
                *best = [best[0].min(wall), best[1].min(cost)];
            }
        }
        let [threads, processes] = best;
        let [wall, cost] = [0, 1].map(|clock| threads[clock].div_duration_f64(processes[clock]));
        println!(
            "{name}, wall and processor time: threads {threads:.2?}, processes {processes:.2?}"
        );
        let figure = format!("{wall:.2} times two processes, and {cost:.2} in processor time");
        verdict(&figure, "1.15", wall <= 1.15);
    }
    Ok(())
}

pub fn memory() -> Fallible {
    let peak = |runs| finish(start("duel", runs, 2)?);
    let Some((few, many)) = peak(10_000)?.zip(peak(1_000_000)?) else {
        println!("this system does not tell a process its peak memory");
        return Ok(());
    };
    let figure = format!("{few:.1} MB for ten thousand duels, and {many:.1} MB for a million");
    verdict(&figure, "10% more, under 50 MB", many <= 1.1 * few && many < 50.0);
    Ok(())
}
