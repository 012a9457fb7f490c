//! Plays a file's rounds and tests what it expects of them.

use std::path::{Path, PathBuf};

use crate::{
    board::Cell,
    combat::{Battle, FighterEvent, LogEntry, Outcome, RollResult},
    play::script,
    rules::{
        Fighter, Name, Order, OrderKind, Round, Scene, ThingId,
        legality::{self, Refusal},
    },
    scenario::{BadFile, Expectation, Fact, Scenario, Subject, ValuePath},
};

/// An expectation that did not hold.
#[derive(Clone, Debug)]
pub struct FailedExpectation {
    pub round: Round,
    pub place: ValuePath,
    pub actual: Fact,
    /// Why an order that was expected to be allowed was not.
    pub refusal: Option<Refusal>,
}

/// Every expectation of a scenario that fails, or why its rounds cannot be played.
pub fn failures(scenario: &Scenario) -> Result<Vec<FailedExpectation>, BadFile> {
    let mut battle = scenario.battle();
    let mut failures = Vec::new();
    for (script, round) in scenario.rounds.iter().zip((1..).map(Round)) {
        let first_event = battle.events().len();
        let mut test = |battle: &Battle, beforehand: bool| {
            let due = script.expect.iter().enumerate();
            for (index, expected) in
                due.filter(|(_, it)| it.fact.is_checked_as_the_round_begins() == beforehand)
            {
                let (actual, refusal) = observe(battle, &battle.events()[first_event..], expected);
                if actual != expected.fact {
                    failures.push(FailedExpectation {
                        round,
                        place: script.place.field("expect").nth(index),
                        actual,
                        refusal,
                    });
                }
            }
        };
        test(&battle, true);
        script::play_round(scenario, &mut battle, script, &mut |_| {})
            .map_err(|problem| scenario.bad_file(problem))?;
        test(&battle, false);
    }
    Ok(failures)
}

/// The actual fact of the same kind as the expected one, and the refusal if it is about an order.
fn observe(
    battle: &Battle,
    events: &[LogEntry],
    expected: &Expectation,
) -> (Fact, Option<Refusal>) {
    let scene = battle.scene();
    let fact = match (expected.subject, &expected.fact) {
        // A ruling of this round, or of one that a save has dropped, may have added the fighter.
        (Subject::Fighter(id), _) if id.0 >= scene.fighters.len() => Fact::Absent,
        (Subject::Fighter(id), _) if scene.fighter(id).is_removed() => Fact::Absent,
        (Subject::Fighter(id), Fact::Allowed(order) | Fact::Refused(order)) => {
            return check_order(scene, scene.fighter(id), order);
        }
        (Subject::Fighter(id), kind) => of_fighter(scene, scene.fighter(id), events, kind),
        (Subject::Cell(cell), kind) => of_cell(scene, cell, kind),
        (Subject::Battle, _) => match battle.outcome() {
            Some(Outcome::Victory(side)) => Fact::Winner(scene.side_name(side).to_owned()),
            Some(Outcome::Draw) => Fact::Draw,
            None => Fact::Unfinished,
        },
    };
    (fact, None)
}

fn check_order(scene: &Scene, fighter: &Fighter, order: &Order) -> (Fact, Option<Refusal>) {
    match legality::check(scene.whole(), fighter, &[], order) {
        Ok(_) => (Fact::Allowed(order.clone()), None),
        Err(why) => (Fact::Refused(order.clone()), Some(why)),
    }
}

fn sorted_names(scene: &Scene, things: impl Iterator<Item = ThingId>) -> Vec<Name> {
    let mut names: Vec<_> = things.map(|id| scene.thing(id).name.clone()).collect();
    names.sort();
    names
}

fn of_fighter(scene: &Scene, fighter: &Fighter, events: &[LogEntry], kind: &Fact) -> Fact {
    let own_events = events
        .iter()
        .filter_map(LogEntry::fighter_event)
        .filter(|&(who, _)| who == fighter.id)
        .map(|(_, fighter_event)| fighter_event);
    match *kind {
        Fact::At(_) => Fact::At(fighter.at()),
        Fact::Facing(_) => Fact::Facing(fighter.stance.facing),
        Fact::Initiative(_) => Fact::Initiative(fighter.initiative_total()),
        Fact::Magic(_) => Fact::Magic(fighter.status.magic),
        Fact::Faith(_) => Fact::Faith(fighter.status.faith),
        Fact::Is(state) | Fact::IsNot(state) if state.holds_for(fighter) => Fact::Is(state),
        Fact::Is(state) | Fact::IsNot(state) => Fact::IsNot(state),
        Fact::Carrying(_) => Fact::Carrying(sorted_names(scene, fighter.gear.carried())),
        Fact::Holding(_) => {
            let weapons = fighter.held_weapons(&scene.setting.things);
            Fact::Holding(weapons.map(|(id, _)| scene.thing(id).name.clone()).collect())
        }
        Fact::Chance(_) => {
            Fact::Chance(Vec::from_iter(own_events.filter_map(
                |fighter_event| match fighter_event {
                    FighterEvent::Blow(blow) => Some(blow.odds.chance),
                    _ => None,
                },
            )))
        }
        Fact::Tested(_) => {
            Fact::Tested(Vec::from_iter(own_events.filter_map(
                |fighter_event| match fighter_event {
                    FighterEvent::Tested(test) => {
                        Some((test.chance, test.result != RollResult::Miss))
                    }
                    FighterEvent::Morale { chance, result, .. } => {
                        Some((*chance, *result != RollResult::Miss))
                    }
                    FighterEvent::Resisted(test) => {
                        Some((test.chance, test.result != RollResult::Miss))
                    }
                    FighterEvent::Blow(blow) if blow.declared.order.kind() == OrderKind::Shove => {
                        Some((blow.odds.chance, blow.result != RollResult::Miss))
                    }
                    _ => None,
                },
            )))
        }
        Fact::Said(_) => {
            Fact::Said(Vec::from_iter(own_events.filter_map(|fighter_event| match fighter_event {
                FighterEvent::Spoke { words: text, .. } | FighterEvent::ReadOut { text } => {
                    Some(text.to_string())
                }
                _ => None,
            })))
        }
        _ => Fact::Hp(fighter.hp()),
    }
}

fn of_cell(scene: &Scene, cell: Cell, kind: &Fact) -> Fact {
    if matches!(kind, Fact::Terrain(_)) {
        return Fact::Terrain(scene.field.map.terrain(cell).glyph().to_string());
    }
    let here = scene.field.lying.iter().filter(|&&(at, _)| at == cell);
    Fact::Lying(sorted_names(scene, here.map(|&(_, id)| id)))
}

/// The `.ron` files in a folder and those under it, in name order; or the one file named.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    gather(path, &mut Vec::new(), &mut files);
    files
}

/// A path that cannot be listed is added as a file, so that reading it reports the error.
fn gather(path: &Path, ancestors: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) {
    let (Ok(entries), Ok(real)) = (path.read_dir(), path.canonicalize()) else {
        files.push(path.to_owned());
        return;
    };
    // Skip a symbolic link to an ancestor, which would recurse for ever.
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
