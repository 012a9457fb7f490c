//! The legality of powers, items, first aid and tests.

use super::{OrderCheck, Refusal, require};
use crate::rules::{
    Condition, DeclaredOrder, Effect, EffectSpec, Fighter, ItemKind, Name, OrderKind, Points,
    PowerKind, PowerRange, ThingId, View, skill_test::Test,
};

/// The effect that an order would bring about, if it uses a power or an item that has one.
pub fn effect_of(view: View, actor: &Fighter, declared: &DeclaredOrder) -> Option<EffectSpec> {
    match declared.order.kind() {
        OrderKind::Drink | OrderKind::Use | OrderKind::Read => {
            view.thing(declared.thing?).item()?.spec
        }
        OrderKind::Spell | OrderKind::Ritual | OrderKind::Miracle => {
            Some(actor.profile.power(declared.order.instrument()?)?.spec)
        }
        _ => None,
    }
}

impl From<PowerKind> for OrderKind {
    fn from(kind: PowerKind) -> Self {
        match kind {
            PowerKind::Spell => Self::Spell,
            PowerKind::Ritual => Self::Ritual,
            PowerKind::Miracle => Self::Miracle,
        }
    }
}

impl From<ItemKind> for OrderKind {
    fn from(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Potion => Self::Drink,
            ItemKind::Writing => Self::Read,
            ItemKind::Tool => Self::Use,
        }
    }
}

impl<'a> OrderCheck<'a> {
    pub(super) fn power(self, name: &Name) -> Result<(), Refusal> {
        let (profile, kind) = (&self.actor.profile, self.order.kind());
        let power = profile.power(name).ok_or_else(|| Refusal::UnknownPower(name.clone()))?;
        require(kind == power.kind.into(), Refusal::NotFor(name.clone()))?;
        let alike = self.earlier.iter().filter(|earlier| earlier.order.kind() == kind);
        let pledged: Points = alike
            .filter_map(|earlier| Some(profile.power(earlier.order.instrument()?)?.cost))
            .sum();
        let has = self.actor.status.points_for(power) - pledged;
        self.insist(power.cost <= has, Refusal::NotEnoughPoints { needs: power.cost, has })?;
        let interrupted =
            power.kind == PowerKind::Ritual && self.actor.status.this_round.was_wounded;
        self.insist(!interrupted, Refusal::RitualBroken)?;
        self.directed(power.spec)
    }

    pub(super) fn item(self, name: &Name) -> Result<ThingId, Refusal> {
        let kind = self.order.kind();
        let id = self
            .find(name, self.actor.gear.carried())
            .ok_or_else(|| Refusal::NotCarried(name.clone()))?;
        let item = self.view.thing(id).item().filter(|item| {
            kind == item.kind.into() && (item.spec.is_some() || item.text.is_some())
        });
        let item = item.ok_or_else(|| Refusal::NotFor(name.clone()))?;
        match item.kind {
            ItemKind::Potion => return Ok(id),
            ItemKind::Tool => {
                self.insist(self.actor.gear.held.contains(&id), Refusal::NotHeld(name.clone()))?
            }
            ItemKind::Writing => {
                let unlit = self.actor.is(Condition::Blind) || self.view.is_dark(self.actor.at());
                self.insist(!unlit, Refusal::TooDarkToRead)?;
            }
        }
        item.spec.map_or(Ok(()), |spec| self.directed(spec))?;
        Ok(id)
    }

    /// The fighter that the order names, or else the actor.
    fn recipient(self) -> Result<&'a Fighter, Refusal> {
        let Some(&id) = self.order.target() else { return Ok(self.actor) };
        let recipient = self.view.fighter(id).ok_or(Refusal::UnknownTarget)?;
        require(recipient.health.is_alive(), Refusal::TargetDead)?;
        Ok(recipient)
    }

    fn directed(self, spec: EffectSpec) -> Result<(), Refusal> {
        let recipient = self.recipient()?;
        if spec.effect.is_hostile() {
            self.conscious_enemy(recipient.id)?;
        }
        let at = self.order.cell();
        require(
            at.is_none() || matches!(spec.effect, Effect::Darkness { .. }),
            Refusal::NeedsFighter,
        )?;
        let (from, to) = (self.actor.at(), at.unwrap_or(recipient.at()));
        match spec.range {
            PowerRange::Oneself => self.insist(from == to, Refusal::OnlyOneself),
            PowerRange::Touch => require(self.has_at_hand(to), Refusal::OutOfReach),
            PowerRange::Metres(maximum) => self.within_sight(from, to, maximum),
        }
    }

    pub(super) fn first_aid(self) -> Result<(), Refusal> {
        let patient = self.recipient()?;
        require(self.has_at_hand(patient.at()), Refusal::OutOfReach)?;
        require(patient.health.untreated_wounds > 0, Refusal::NoWoundToTreat)
    }

    pub(super) fn test(self, test: &Test) -> Result<(), Refusal> {
        match (test, test.value_for(self.actor)) {
            (Test::Skill(name), None) => Err(Refusal::UnknownSkill(name.clone())),
            _ => Ok(()),
        }
    }
}
