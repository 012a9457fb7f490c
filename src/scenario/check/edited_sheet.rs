//! Applies an edited sheet to a fighter in mid-battle, keeping the state that a sheet cannot
//! express.

use super::{Checker, powers::Library};
use crate::{
    rules::{Fighter, Health, Scene, Status, ThingId, WeaponSkills},
    scenario::{ValuePath, file::FighterFile},
};

impl Checker {
    pub(super) fn apply_edited_sheet(
        &mut self,
        before: &Fighter,
        raw: &FighterFile,
        scene: &Scene,
        library: &Library,
        place: &ValuePath,
    ) -> Fighter {
        let old = FighterFile::of(scene, before);
        let first_new_thing = self.things.len();
        let mut after = self.fighter(before.id, raw, library, place);
        self.keep_things(before, &mut after, first_new_thing);
        self.keep_hands(before, &mut after);
        if old.shield.is_none()
            && raw.shield.is_none()
            && before.defense.shield != before.attack.weapons.untrained
        {
            after.defense.shield = before.defense.shield;
        }

        let mut health = Health { lifeless: after.health.lifeless, ..before.health };
        if (after.health.maximum, raw.wounds) != (health.maximum, old.wounds) {
            health.become_as(after.health, scene.round);
        }
        let ready = self.aim(raw, &after, &scene.fighters, place);
        let aim = if raw.aiming_at == old.aiming_at { before.status.aim } else { ready };
        let mut effects = before.status.effects.clone();
        after.status.effects.iter().for_each(|effect| effect.clone().add_to(&mut effects));
        let status = Status {
            aim: aim.filter(|_| health.is_conscious()),
            effects,
            ritual: before.status.ritual.clone(),
            holds_a_blow: before.status.holds_a_blow && health.is_conscious(),
            arrives: before.status.arrives,
            this_round: before.status.this_round,
            ..after.status
        };
        Fighter { health, status, initiative: before.initiative, ..after }
    }

    /// Gives each thing that the new sheet lists unchanged its old id. A weapon taken from another
    /// fighter gets a new id, so that each weapon has one trained owner.
    fn keep_things(&mut self, before: &Fighter, after: &mut Fighter, first_new: usize) {
        let is_own = |id| before.attack.weapons.trained.iter().any(|&(own, _)| own == id);
        let mut unclaimed: Vec<_> = before.gear.carried().collect();
        let mut ids = Vec::new();
        for thing in self.things.split_off(first_new) {
            let same = |&id: &ThingId| {
                self.things[id.0] == thing && (thing.weapon().is_none() || is_own(id))
            };
            ids.push(match unclaimed.iter().position(same) {
                Some(index) => unclaimed.remove(index),
                None => self.add_thing(thing.name, thing.kind),
            });
        }
        let kept = |id: ThingId| ids[id.0 - first_new];
        for id in after.gear.held.iter_mut().chain(&mut after.gear.pack) {
            *id = kept(*id);
        }
        let retrain = |new: &mut WeaponSkills, old: &WeaponSkills| {
            let listed = new.trained.iter().map(|&(id, skill)| (kept(id), skill));
            let lost =
                old.trained.iter().filter(|&&(id, _)| before.gear.carried().all(|it| it != id));
            new.trained = listed.chain(lost.copied()).collect();
        };
        retrain(&mut after.attack.weapons, &before.attack.weapons);
        retrain(&mut after.defense.parry, &before.defense.parry);

        // A sheet has room for one shield, and a fighter may have picked up more.
        let is_shield = |id: &ThingId| self.things[id.0].is_shield();
        if after.gear.carried().any(|id| is_shield(&id)) {
            after.gear.pack.extend(unclaimed.into_iter().filter(is_shield));
        }
    }

    /// Keeps a second item or shield in hand, which a sheet cannot express.
    fn keep_hands(&self, before: &Fighter, after: &mut Fighter) {
        let in_hand = |fighter: &Fighter| {
            Vec::from_iter(
                fighter.gear.held.iter().copied().filter(|id| !self.things[id.0].is_natural()),
            )
        };
        if let [first, second] = in_hand(before)[..]
            && let (a, b) = (&self.things[first.0], &self.things[second.0])
            && ((a.is_shield() && b.is_shield()) || (a.item().is_some() && b.item().is_some()))
            && in_hand(after) == [first]
            && after.gear.pack.contains(&second)
        {
            after.gear.remove(second);
            after.gear.held.push(second);
        }
    }
}
