//! The one way in which a maneuver or a stage rolls dice and brings changes about.

use bevy_ecs::system::SystemParam;

use super::{
    DieRequest, Injury, Purpose, RollResult, TestReport, dice::DiceSource, events::Faces,
    prelude::*,
};
use crate::rules::{Dice, Die, Face, Fighter, FighterId, Hp, Order, Skill, damage::DamageSpec};

#[derive(SystemParam)]
pub struct Resolver<'w, 's> {
    pub log: Recorder<'w>,
    pub changes: ResMut<'w, Changes>,
    dice: ResMut<'w, DiceSource>,
    flags: Query<'w, 's, &'static mut ThisRound>,
}

impl<'w> Resolver<'w, '_> {
    /// The battle as it stood when this beat or stage began.
    pub fn scene(&self) -> &'w CurrentScene {
        self.log.scene()
    }

    pub fn roll(&mut self, roller: &Fighter, die: Die, purpose: Purpose) -> Face {
        self.roll_needing(roller, die, purpose, None)
    }

    /// Rolls a d100 that succeeds up to `chance`.
    pub fn roll_under(&mut self, roller: &Fighter, chance: Skill, purpose: Purpose) -> Face {
        self.roll_needing(roller, Die::PERCENT, purpose, Some(chance))
    }

    fn roll_needing(
        &mut self,
        roller: &Fighter,
        die: Die,
        purpose: Purpose,
        needs: Option<Skill>,
    ) -> Face {
        let request = DieRequest { fighter: roller.id, die, purpose, rejected: None, needs };
        let roll = self.dice.roll(self.log.round(), roller, request);
        self.log.record_roll(roll);
        roll.face
    }

    fn roll_all(&mut self, roller: &Fighter, dice: Dice, purpose: Purpose) -> Faces {
        (0..dice.count).map(|_| self.roll(roller, dice.die, purpose)).collect()
    }

    /// Rolls the test that an order calls for, and records it.
    pub fn test(
        &mut self,
        roller: &Fighter,
        order: &Order,
        chance: Skill,
        critical: Skill,
    ) -> RollResult {
        let roll = self.roll_under(roller, chance, Purpose::Test);
        let result = RollResult::of(roll, chance, critical);
        let report = TestReport { order: order.clone(), chance, roll, result };
        self.log.record(roller.id, FighterEvent::Tested(report));
        result
    }

    /// Rolls damage. `Damage` takes the victim's IP off it.
    pub fn roll_damage(
        &mut self,
        roller: &Fighter,
        victim: FighterId,
        spec: DamageSpec,
        critical: bool,
    ) -> Injury {
        let faces = self.roll_all(roller, spec.dice, Purpose::Damage(victim));
        Injury { totals: spec.before_ip(spec.dice.total(&faces), critical), faces }
    }

    /// Rolls, records and queues damage that needs no roll to hit.
    pub fn harm(&mut self, roller: &Fighter, victim: FighterId, spec: DamageSpec) {
        let injury = self.roll_damage(roller, victim, spec, false);
        let damage = injury.totals.boosted;
        let entry = self.log.record(victim, FighterEvent::Harmed { harm: spec, injury });
        self.changes.health.push((
            victim,
            HealthChange::Hit(Hit { by: roller.id, weapon: None, spec, damage, entry }),
        ));
    }

    pub fn roll_healing(&mut self, healer: &Fighter, patient: FighterId, dice: Dice) -> Healing {
        let faces = self.roll_all(healer, dice, Purpose::Healing(patient));
        Healing { dice, most: Hp(dice.total(&faces).max(0)), faces }
    }

    /// Hit or miss, an attack breaks aims, alerts a side and gives away the hidden.
    /// No other change bears on these flags, so they are set at once.
    pub fn mark_attack(&mut self, attacker: FighterId, victim: FighterId) {
        self.flags_of(attacker).attacked = true;
        self.flags_of(victim).was_attacked = true;
    }

    fn flags_of(&mut self, id: FighterId) -> Mut<'_, ThisRound> {
        self.flags.get_mut(self.log.scene().entity(id)).expect("a fighter of the scene")
    }
}
