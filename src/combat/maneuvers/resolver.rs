//! What maneuvers do alike: roll a blow, roll a test, bring about an effect.

use bevy_ecs::system::SystemParam;

use super::{Action, prelude::*};
use crate::{
    combat::{BlowReport, Injury, Purpose, RollResult, TestReport, dice_box::Roller},
    rules::{
        ActiveEffect, DarkArea, Dice, Effect, Fighter, FighterId, Hp, Name, Skill,
        damage::DamageSpec,
        defense::{self, BlowId},
        legality,
        odds::{Blow, odds},
    },
};

/// The dice, the log and the beat's changes: all that a maneuver may write to.
#[derive(SystemParam)]
pub struct Resolver<'w> {
    now: Res<'w, Now>,
    roller: Roller<'w>,
    changes: ResMut<'w, Messages<Change>>,
}

impl Resolver<'_> {
    pub fn note(&mut self, who: FighterId, deed: FighterEvent) {
        self.roller.log.note(&self.now, who, deed);
    }

    pub fn change(&mut self, change: Change) {
        self.changes.write(change);
    }

    /// What the orders resolved before this one have brought about in this beat.
    pub fn changes_so_far(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter_current_update_messages()
    }

    pub fn mark(&mut self, who: FighterId, change: StatusChange) {
        self.change(Change::Status(who, change));
    }

    /// Rolls a blow and, if it hits a body, its damage.
    pub fn strike<'a>(
        &mut self,
        now: &'a Now,
        action: &'a Action,
    ) -> Option<(Blow<'a>, RollResult)> {
        let view = now.whole();
        let blow = Blow::of(view, now.fighter(action.actor), &action.declared)?;
        let Blow { attacker, target, declared } = blow;
        let guard = defense::guard_against(
            view,
            target,
            BlowId { attacker: attacker.id, order: action.slot },
        );
        let odds = odds(view, blow, guard);
        let roll =
            self.roller.roll_under(now.round, attacker, odds.chance, Purpose::Blow(target.id));
        let result = RollResult::of(roll, odds.chance, odds.critical);
        let harm = odds.harm.filter(|_| result != RollResult::Miss);
        let injury =
            harm.map(|harm| self.injure(attacker, target, harm, result == RollResult::Critical));

        self.threaten(attacker, target);
        self.change(Change::Turn(attacker.id, Turn::Toward(target.at())));
        let report = BlowReport {
            target: target.id,
            declared: declared.clone(),
            odds,
            roll,
            result,
            injury,
        };
        self.note(attacker.id, FighterEvent::Blow(Box::new(report)));
        Some((blow, result))
    }

    /// Hit or miss, an attack breaks aims, alerts a side and gives away the hidden.
    pub fn threaten(&mut self, attacker: &Fighter, victim: &Fighter) {
        self.mark(attacker.id, StatusChange::Attacks);
        self.mark(victim.id, StatusChange::IsAttacked);
    }

    fn injure(
        &mut self,
        roller: &Fighter,
        victim: &Fighter,
        harm: DamageSpec,
        critical: bool,
    ) -> Injury {
        let faces =
            self.roller.roll_all(self.now.round, roller, harm.dice, Purpose::Damage(victim.id));
        let tally = harm.tally(harm.dice.total(&faces), critical);
        self.change(Change::Health(victim.id, HealthChange::Wounded(tally.dealt)));
        Injury { faces, tally }
    }

    /// Damage that needs no roll to hit.
    pub fn harm(&mut self, roller: &Fighter, victim: &Fighter, harm: DamageSpec) {
        let injury = self.injure(roller, victim, harm, false);
        self.note(victim.id, FighterEvent::Harmed { harm, injury });
    }

    pub fn roll_healing(&mut self, healer: &Fighter, patient: &Fighter, dice: Dice) -> Healing {
        let faces =
            self.roller.roll_all(self.now.round, healer, dice, Purpose::Healing(patient.id));
        Healing { dice, most: Hp(dice.total(&faces).max(0)), faces }
    }

    pub fn test(
        &mut self,
        now: &Now,
        action: &Action,
        chance: Skill,
        critical: Skill,
    ) -> RollResult {
        let roll =
            self.roller.roll_under(now.round, now.fighter(action.actor), chance, Purpose::Test);
        let result = RollResult::of(roll, chance, critical);
        let order = action.declared.order.clone();
        self.note(action.actor, FighterEvent::Tested(TestReport { order, chance, roll, result }));
        result
    }

    /// Brings about the effect of the power or item that an order names.
    pub fn work(&mut self, now: &Now, action: &Action, source: &Name) {
        let (actor, order) = (now.fighter(action.actor), &action.declared.order);
        let Some(spec) = legality::effect_of(now.whole(), actor, &action.declared) else {
            return;
        };
        let recipient = order.target().map_or(actor, |&id| now.fighter(id));
        let effect = spec.effect;
        let until = now.round + effect.rounds().unwrap_or_default();
        if effect.is_hostile() && actor.is_enemy_of(recipient) {
            self.threaten(actor, recipient);
        }
        match effect {
            Effect::Heal { dice } => {
                let healing = self.roll_healing(actor, recipient, dice);
                self.change(Change::Health(recipient.id, HealthChange::Healed(healing)));
            }
            Effect::Harm { dice, kind } => {
                self.harm(actor, recipient, DamageSpec::plain(dice, kind, recipient));
            }
            Effect::Darkness { radius, .. } => {
                let centre = order.cell().unwrap_or(recipient.at());
                self.change(Change::DarkArea(DarkArea { centre, radius, until }));
                self.note(actor.id, FighterEvent::Darkened { centre, effect });
            }
            Effect::Ward { .. }
            | Effect::Modifier { .. }
            | Effect::Blindness { .. }
            | Effect::Haste { .. } => {
                self.mark(
                    recipient.id,
                    StatusChange::Gains(ActiveEffect { source: source.clone(), effect, until }),
                );
                self.note(recipient.id, FighterEvent::Affected { source: source.clone(), effect });
            }
        }
    }
}
