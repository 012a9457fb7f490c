//! Checks goals, and the areas in which sides deploy.

use super::Checker;
use crate::{
    board::{Area, Map},
    rules::{Fighter, Goal, GoalKind, Round, SideId},
    scenario::{
        Controller, Fault, Limit, ValuePath,
        file::{AreaFile, GoalFile, ScenarioFile},
    },
};

impl Checker {
    pub(super) fn goals(
        &mut self,
        file: &ScenarioFile,
        fighters: &[Fighter],
        map: Option<&Map>,
    ) -> Vec<Goal> {
        let list = ValuePath::top("goals");
        if file.goals.iter().map(|(_, goals)| goals.len()).sum::<usize>() > Limit::Goals.max() {
            self.report(list, Fault::OverLimit(Limit::Goals));
            return Vec::new();
        }
        self.no_repeats(file.goals.iter().map(|(side, _)| side), &list);
        let mut goals = Vec::new();
        for (entry, (side, raws)) in file.goals.iter().enumerate() {
            let side = self.side(side, list.key(entry));
            for (index, raw) in raws.iter().enumerate() {
                let kind = self.goal(raw, fighters, map, &list.nth(entry).nth(index));
                goals.extend(side.zip(kind).map(|(side, kind)| Goal {
                    side,
                    kind,
                    held: Round(0),
                }));
            }
        }
        goals
    }

    fn goal(
        &mut self,
        raw: &GoalFile,
        fighters: &[Fighter],
        map: Option<&Map>,
        place: &ValuePath,
    ) -> Option<GoalKind> {
        let named =
            |checker: &mut Self, name| checker.fighter_named(name, fighters, place.field("who"));
        let count = |checker: &mut Self, rounds| {
            Round(checker.limited(rounds, 1, Limit::Rounds, place.field("rounds")))
        };
        Some(match raw {
            GoalFile::Reach { who, area } => {
                let area = self.area(*area, map, place.field("area"));
                let who = match who {
                    Some(name) => Some(named(self, name)?),
                    None => None,
                };
                GoalKind::Reach { who, area: area? }
            }
            GoalFile::Fell { who } => GoalKind::Fell { who: named(self, who)? },
            GoalFile::Survive { rounds } => GoalKind::Survive { rounds: count(self, *rounds) },
            GoalFile::Hold { area, rounds } => {
                let rounds = count(self, *rounds);
                GoalKind::Hold { area: self.area(*area, map, place.field("area"))?, rounds }
            }
        })
    }

    /// It must be on the map, and have a cell that can be stood on, if only once a door is opened.
    fn area(&mut self, (a, b): AreaFile, map: Option<&Map>, place: ValuePath) -> Option<Area> {
        let map = map?;
        if let Some((index, &cell)) =
            [a, b].iter().enumerate().find(|(_, cell)| !map.contains(**cell))
        {
            self.report(
                place.nth(index),
                Fault::CornerOffMap { cell, last: map.area().corners().1 },
            );
            return None;
        }
        let area = Area::between(a, b);
        let has_floor = area.cells().map(|cell| map.terrain(cell)).any(|terrain| {
            [Some(terrain), terrain.opened(), terrain.closed()]
                .into_iter()
                .flatten()
                .any(|it| it.is_walkable())
        });
        if !has_floor {
            self.report(place, Fault::AreaHasNoFloor);
        }
        Some(area)
    }

    pub(super) fn deployments(
        &mut self,
        file: &ScenarioFile,
        map: Option<&Map>,
    ) -> Vec<(SideId, Area)> {
        let list = ValuePath::top("deploy");
        self.no_repeats(file.deploy.iter().map(|(side, _)| side), &list);
        let check = |(index, (side, area)): (usize, &(String, AreaFile))| {
            let side = self.side(side, list.key(index))?;
            Some((side, self.area(*area, map, list.nth(index))?))
        };
        file.deploy.iter().enumerate().filter_map(check).collect()
    }

    /// The sides that never test morale: those listed, or else those that people play.
    pub(super) fn steadfast(
        &mut self,
        file: &ScenarioFile,
        control: &[Controller],
        has_morale: bool,
    ) -> Vec<SideId> {
        let sides = match &file.steadfast {
            Some(names) => {
                let list = ValuePath::top("steadfast");
                names
                    .iter()
                    .enumerate()
                    .filter_map(|(index, name)| self.side(name, list.nth(index)))
                    .collect()
            }
            None => (0..control.len())
                .filter(|&side| control[side] == Controller::Human)
                .map(SideId)
                .collect(),
        };
        if has_morale { sides } else { Vec::new() }
    }
}
