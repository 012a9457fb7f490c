//! A player who gives random orders of every kind.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::IntoEnumIterator;

use crate::{
    board::{Cell, Facing},
    combat::{Battle, Input, Need},
    rules::{
        Attribute, Fighter, FighterId, Name, Order, OrderKind, Part, Scene, Seed, Skill, View,
        defense::{self, DefenseKind, Split},
        legality,
        skill_test::{Difficulty, Test},
    },
    scenario::Scenario,
};

/// Its choices follow from the seed, the round, the fighter's name and what its side knows. So it
/// makes the same ones in a battle that was reordered, restored or reopened.
#[derive(Clone, Copy)]
pub struct RandomPlayer(Seed);

impl RandomPlayer {
    pub fn of(scenario: &Scenario) -> Self {
        Self(scenario.seed())
    }

    /// Plays to the end, and calls `watch` at the start and after every step.
    pub fn play(self, mut battle: Battle, mut watch: impl FnMut(&Battle)) -> Battle {
        watch(&battle);
        while self.step(&mut battle) {
            watch(&battle);
        }
        battle
    }

    /// One stage, beat or choice. False once the battle is over.
    pub fn step(self, battle: &mut Battle) -> bool {
        let input = match battle.step() {
            Ok(()) => return true,
            Err(Need::Over(_)) => return false,
            Err(need) => self.answer(battle, need),
        };
        assert_eq!(battle.submit(input), Ok(()));
        true
    }

    pub fn answer(self, battle: &Battle, need: Need) -> Input {
        match need {
            Need::Orders(id) => Input::Orders(id, self.chooser(battle, id).legal_orders()),
            Need::Defenses(id) => Input::Defenses(id, self.chooser(battle, id).defenses()),
            Need::Die(_) | Need::Over(_) => panic!("no choice to make: {need:?}"),
        }
    }

    pub fn chooser(self, battle: &Battle, id: FighterId) -> Chooser<'_> {
        self.chooser_in(battle.scene(), id)
    }

    pub fn chooser_in(self, scene: &Scene, id: FighterId) -> Chooser<'_> {
        let me = scene.fighter(id);
        let view = scene.seen_by(Some(me.side()));
        let mut key = DefaultHasher::new();
        (self.0.0, view.round(), me.name()).hash(&mut key);
        Chooser { rng: Xoshiro256PlusPlus::seed_from_u64(key.finish()), view, me }
    }
}

/// Makes one fighter's random choices for one round.
pub struct Chooser<'a> {
    rng: Xoshiro256PlusPlus,
    view: View<'a>,
    me: &'a Fighter,
}

impl Chooser<'_> {
    fn below(&mut self, count: usize) -> usize {
        (self.rng.next_u64() % count as u64) as usize
    }

    fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> T {
        let mut among: Vec<_> = among.into_iter().collect();
        let index = self.below(among.len());
        among.swap_remove(index)
    }

    fn maybe<T>(&mut self, value: T) -> Option<T> {
        (self.below(2) == 0).then_some(value)
    }

    fn fighter(&mut self) -> FighterId {
        let mut known: Vec<_> = self.view.fighters().collect();
        known.sort_by_key(|fighter| fighter.name());
        self.pick(known).id
    }

    /// A cell that is usually adjacent, and may be off the map.
    fn cell(&mut self) -> Cell {
        let radius = self.pick([1, 1, 4]);
        self.pick(self.me.at().square(radius))
    }

    fn thing(&mut self, owner: FighterId) -> Name {
        let carried = self.view.fighter(owner).into_iter().flat_map(|it| it.gear.carried());
        let ids = carried.chain(self.view.field().lying.iter().map(|&(_, id)| id));
        let mut names: Vec<_> = ids.map(|id| self.view.thing(id).name.clone()).collect();
        names.push("Shield".into());
        names.sort();
        self.pick(names)
    }

    fn power(&mut self) -> Name {
        let known = self.me.profile.powers.iter().map(|power| power.name.clone());
        self.pick(known.chain(["Mend".into()]))
    }

    fn test(&mut self) -> (Test, Difficulty) {
        let tests =
            [Test::Skill("Climb".into()), Test::Attribute(Attribute::Agi), Test::Value(Skill(35))];
        (self.pick(tests), self.pick(Difficulty::iter()))
    }

    /// An order of any kind, legal or not.
    pub fn any_order(&mut self) -> Order {
        let kind = self.pick(OrderKind::iter());
        self.order(kind)
    }

    fn order(&mut self, kind: OrderKind) -> Order {
        let other = self.fighter();
        let cell = self.cell();
        let thing = self.thing(self.me.id);
        let facing = self.pick(Facing::ALL);
        let target = self.maybe(other);
        let at = self.maybe(cell);
        let facing = self.maybe(facing);
        let weapon = self.maybe(thing.clone());
        match kind {
            OrderKind::Attack => Order::Attack { target: other, weapon },
            OrderKind::CalledShot => {
                let parts = [Part::Head, Part::Leg, Part::Shield, Part::Item(self.thing(other))];
                Order::CalledShot { target: other, part: self.pick(parts), weapon }
            }
            OrderKind::Disarm => Order::Disarm { target: other, weapon },
            OrderKind::AllOut => Order::AllOut { target: other, weapon },
            OrderKind::Charge => {
                let beside = self.view.fighter(other).map_or(cell, |target| target.at());
                Order::Charge { target: other, from: self.pick(beside.square(1)), weapon }
            }
            OrderKind::Shove => Order::Shove { target: other },
            OrderKind::Throw => Order::Throw { target: other, weapon },
            OrderKind::Ready => Order::Ready { facing },
            OrderKind::TotalDefense => Order::TotalDefense,
            OrderKind::Aim => Order::Aim { target: other },
            OrderKind::Walk => Order::Walk { to: cell, facing },
            OrderKind::Run => Order::Run { to: cell, facing },
            OrderKind::StandUp => Order::StandUp,
            OrderKind::Wait => Order::Wait { facing },
            OrderKind::Open => Order::Open { at: cell },
            OrderKind::Close => Order::Close { at: cell },
            OrderKind::Drink => Order::Drink { item: thing },
            OrderKind::Use => Order::Use { item: thing, target, at },
            OrderKind::Read => Order::Read { item: thing, target, at },
            OrderKind::Spell => Order::Spell { power: self.power(), target, at },
            OrderKind::Ritual => Order::Ritual { power: self.power(), target, at },
            OrderKind::Miracle => Order::Miracle { power: self.power(), target, at },
            OrderKind::FirstAid => Order::FirstAid { target },
            OrderKind::SkillTest => {
                let (test, difficulty) = self.test();
                Order::SkillTest { test, difficulty }
            }
            OrderKind::Improvise => {
                let (test, difficulty) = self.test();
                Order::Improvise { what: "a leap".into(), test, difficulty }
            }
            OrderKind::PickUp => Order::PickUp { thing, at },
            OrderKind::Draw => Order::Draw { thing },
            OrderKind::Drop => Order::Drop { thing },
            OrderKind::Mount => Order::Mount { at: cell },
            OrderKind::Dismount => Order::Dismount,
            OrderKind::Talk => Order::Talk { words: self.pick(["Olá, \"amigo\"\n", " "]).into() },
            OrderKind::Shout => Order::Shout { words: "Halt!".into() },
        }
    }

    /// Favours blows, so that battles end, and the orders that are seldom legal.
    fn favoured_kind(&mut self) -> OrderKind {
        use OrderKind::{AllOut, Attack, Charge, Disarm, Open, Ready, Use, Walk};
        let favoured =
            [Attack, Attack, Attack, Disarm, AllOut, Charge, Ready, Walk, Walk, Open, Use]
                .repeat(3);
        self.pick(OrderKind::iter().chain(favoured))
    }

    pub fn legal_orders(&mut self) -> Vec<Order> {
        let view = self.view;
        let me = self.me;
        let mut plan = Vec::new();
        if let Some(work) = me.status.ritual.as_ref().filter(|_| self.below(4) > 0) {
            plan.extend(legality::check(view, me, &[], &work.order).ok());
        }
        for _ in 0..8 {
            let kind = self.favoured_kind();
            if legality::has_room(me, &plan, kind).is_ok() {
                let mut tries = (0..12).map(|_| self.order(kind));
                let found = tries.find_map(|order| legality::check(view, me, &plan, &order).ok());
                plan.extend(found);
            }
        }
        plan.into_iter().map(|declared| declared.order).collect()
    }

    /// The default, or one defence shared out at random among the blows that it can meet.
    pub fn defenses(&mut self) -> Option<Vec<Split>> {
        let view = self.view;
        let me = self.me;
        let with = self.pick(DefenseKind::ALL);
        let threats = defense::threats(view, me);
        let parts = threats.iter().filter_map(|threat| {
            let value = Skill(self.below(12) as i32);
            self.maybe((threat.id, value))
        });
        let splits = vec![Split { with, parts: parts.collect() }];
        self.maybe(splits).filter(|splits| defense::check(view, me, splits).is_ok())
    }
}
