//! Converts the names in an order.

use super::{Order, Part};
use crate::rules::{Name, skill_test::Test};

impl<F> Order<F> {
    /// The same order with its fighters and its names converted, as between a file and a battle.
    pub(crate) fn map_names<G>(
        self,
        who: impl Fn(F) -> G,
        what: impl Fn(Name) -> Name,
    ) -> Order<G> {
        let test = |test| match test {
            Test::Skill(name) => Test::Skill(what(name)),
            other => other,
        };
        match self {
            Self::Attack { target, weapon } => {
                Order::Attack { target: who(target), weapon: weapon.map(what) }
            }
            Self::CalledShot { target, part, weapon } => {
                let part = match part {
                    Part::Item(name) => Part::Item(what(name)),
                    other => other,
                };
                Order::CalledShot { target: who(target), part, weapon: weapon.map(what) }
            }
            Self::Disarm { target, weapon } => {
                Order::Disarm { target: who(target), weapon: weapon.map(what) }
            }
            Self::AllOut { target, weapon } => {
                Order::AllOut { target: who(target), weapon: weapon.map(what) }
            }
            Self::Charge { target, from, weapon } => {
                Order::Charge { target: who(target), from, weapon: weapon.map(what) }
            }
            Self::Throw { target, weapon } => {
                Order::Throw { target: who(target), weapon: weapon.map(what) }
            }
            Self::Shove { target } => Order::Shove { target: who(target) },
            Self::Ready { facing } => Order::Ready { facing },
            Self::TotalDefense => Order::TotalDefense,
            Self::Aim { target } => Order::Aim { target: who(target) },
            Self::Walk { to, facing } => Order::Walk { to, facing },
            Self::Run { to, facing } => Order::Run { to, facing },
            Self::StandUp => Order::StandUp,
            Self::Wait { facing } => Order::Wait { facing },
            Self::Open { at } => Order::Open { at },
            Self::Close { at } => Order::Close { at },
            Self::Drink { item } => Order::Drink { item: what(item) },
            Self::Use { item, target, at } => {
                Order::Use { item: what(item), target: target.map(who), at }
            }
            Self::Read { item, target, at } => {
                Order::Read { item: what(item), target: target.map(who), at }
            }
            Self::Spell { power, target, at } => {
                Order::Spell { power: what(power), target: target.map(who), at }
            }
            Self::Ritual { power, target, at } => {
                Order::Ritual { power: what(power), target: target.map(who), at }
            }
            Self::Miracle { power, target, at } => {
                Order::Miracle { power: what(power), target: target.map(who), at }
            }
            Self::FirstAid { target } => Order::FirstAid { target: target.map(who) },
            Self::SkillTest { test: of, difficulty } => {
                Order::SkillTest { test: test(of), difficulty }
            }
            Self::Improvise { what, test: of, difficulty } => {
                Order::Improvise { what, test: test(of), difficulty }
            }
            Self::PickUp { thing, at } => Order::PickUp { thing: what(thing), at },
            Self::Draw { thing } => Order::Draw { thing: what(thing) },
            Self::Drop { thing } => Order::Drop { thing: what(thing) },
            Self::Mount { at } => Order::Mount { at },
            Self::Dismount => Order::Dismount,
            Self::Talk { words } => Order::Talk { words },
            Self::Shout { words } => Order::Shout { words },
        }
    }
}
