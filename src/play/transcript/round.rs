//! A round's orders, defences and dice, as a file spells them.

use std::collections::BTreeMap;

use crate::{
    combat::{Battle, Phase, Purpose, Roll},
    rules::{
        Die, Fighter, Scene,
        defense::{self, AssignedDefense, BlowId},
    },
    scenario::file::{Pairs, PartFile, RoundFile},
};

impl RoundFile {
    /// Takes down the choices of a stage that is closing, or being put down.
    pub(super) fn take_choices(&mut self, scene: &Scene, stage: Phase) {
        if !matches!(stage, Phase::Orders | Phase::Defenses) {
            return;
        }
        let mut slowest_first: Vec<_> = scene.fighters.iter().zip(&scene.plans).collect();
        slowest_first.sort_by_key(|(fighter, _)| fighter.initiative_total());
        for (fighter, plan) in slowest_first {
            let name = || fighter.name().to_owned();
            // Forced orders are among the rulings.
            if stage == Phase::Orders && !plan.forced {
                self.orders.extend(plan.orders.iter().map(|it| (name(), it.order.to_file(scene))));
            }
            if let (Phase::Defenses, Some(defenses)) = (stage, &plan.defenses) {
                let parts = defenses.iter().map(|defense| parts(scene, fighter, defense));
                self.defenses.push((name(), parts.collect()));
            }
        }
    }

    pub(super) fn take_rolls(&mut self, scene: &Scene, rolls: &[Roll]) {
        let name = |id| scene.fighter(id).name().to_owned();
        let mut dice: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let first = rolls.partition_point(|roll| roll.round < scene.round);
        for roll in rolls[first..].iter().take_while(|roll| roll.round == scene.round) {
            match roll.purpose {
                Purpose::Initiative => self.initiative.push((name(roll.fighter), roll.face)),
                _ => dice.entry(roll.fighter).or_default().push(roll.face),
            }
        }
        self.dice = Pairs(dice.into_iter().map(|(id, faces)| (name(id), faces)).collect());
    }

    /// Adds the faces that have been typed in and have yet to be rolled.
    pub(super) fn take_typed_faces(&mut self, battle: &Battle) {
        let (phase, between) = (battle.phase(), battle.phase() == Phase::BetweenRounds);
        for fighter in
            battle.scene().fighters.iter().filter(|it| !it.is_removed() || it.is_to_come())
        {
            let (name, (initiative, others)) = (fighter.name(), battle.faces_of(fighter.id()));
            if let Some(face) = initiative.filter(|&face| between && Die::INITIATIVE.has(face)) {
                self.initiative.push((name.to_owned(), face));
            }
            if !others.is_empty() && (between || phase.may_yet_act(fighter)) {
                match self.dice.iter_mut().find(|(listed, _)| listed == name) {
                    Some((_, rolled)) => rolled.extend(others),
                    None => self.dice.push((name.to_owned(), others)),
                }
            }
        }
    }
}

fn parts(
    scene: &Scene,
    defender: &Fighter,
    AssignedDefense { split, .. }: &AssignedDefense,
) -> Vec<PartFile> {
    let threats = defense::threats(scene.whole(), defender);
    let part = |&(BlowId { attacker, order }, value)| {
        let blows = threats.iter().map(|threat| threat.id).filter(|id| id.attacker == attacker);
        let announced: Vec<_> = blows.map(|id| id.order).collect();
        let place = announced.iter().position(|&it| it == order).filter(|_| announced.len() > 1);
        PartFile {
            against: scene.fighter(attacker).name().to_owned(),
            with: split.with,
            value,
            blow: place.map(|place| place as i64 + 1),
        }
    };
    split.parts.iter().map(part).collect()
}
