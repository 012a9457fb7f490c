//! What is particular to each maneuver: when it is allowed, what it changes, and what it gives up.
//!
//! Each has a file here, and a file of the same name in `combat::maneuvers` that carries it out.

pub mod aim;
pub mod all_out;
pub mod attack;
pub mod blow;
pub mod called_shot;
pub mod charge;
pub mod disarm;
pub mod door;
pub mod first_aid;
pub mod handling;
pub mod item;
pub mod posture;
pub mod power;
mod prelude;
pub mod ready;
pub mod riding;
pub mod ritual;
pub mod shove;
pub mod skill_test;
pub mod speech;
pub mod throw;
pub mod total_defense;
pub mod travel;

use blow::BlowRules;

use super::{
    DeclaredOrder, Fighter, HouseRules, Order, OrderKind,
    available::Offers,
    defense::DefenseChange,
    legality::{OrderCheck, Refusal},
};

/// How a kind of order bears on the rest of a fighter's round.
#[derive(Clone, Copy)]
pub struct ManeuverRules {
    pub cost: ActionCost,
    /// Whether a fighter with the time for it may give two orders of this kind.
    pub repeatable: bool,
    /// The kinds that cannot be ordered in the same round.
    pub excludes: fn(OrderKind) -> bool,
    /// Whether it leaves the fighter distracted against blows from behind.
    pub distracts: bool,
    pub defense: fn(&Fighter, &HouseRules) -> DefenseChange,
    /// Only for a maneuver that strikes a blow.
    pub blow: Option<BlowRules>,
}

/// How much of a round an order takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionCost {
    /// One of the fighter's attacks, all of which make one action.
    Attack,
    Action,
    WholeRound,
}

impl ManeuverRules {
    /// Takes one action, and changes nothing else about the round.
    const ACTION: Self = Self {
        cost: ActionCost::Action,
        repeatable: false,
        excludes: |_| false,
        distracts: false,
        defense: |_, _| DefenseChange::None,
        blow: None,
    };

    const DISTRACTING_ACTION: Self = Self { distracts: true, ..Self::ACTION };
}

impl OrderKind {
    pub(crate) const fn rules(self) -> &'static ManeuverRules {
        match self {
            Self::Attack => &attack::RULES,
            Self::CalledShot => &called_shot::RULES,
            Self::Disarm => &disarm::RULES,
            Self::AllOut | Self::Charge => &all_out::RULES,
            Self::Ready => &ready::RULES,
            Self::Shove => &shove::RULES,
            Self::Throw => &throw::RULES,
            Self::TotalDefense => &total_defense::RULES,
            Self::Aim => &aim::RULES,
            Self::Run => &travel::RUN,
            Self::Read => &item::READ,
            Self::Spell | Self::Miracle => &power::RULES,
            Self::Ritual => &ritual::RULES,
            Self::FirstAid => &first_aid::RULES,
            Self::SkillTest => &skill_test::RULES,
            Self::Talk => &speech::TALK,
            Self::Walk
            | Self::StandUp
            | Self::Wait
            | Self::Open
            | Self::Close
            | Self::Drink
            | Self::Use
            | Self::Improvise
            | Self::PickUp
            | Self::Draw
            | Self::Drop
            | Self::Mount
            | Self::Dismount
            | Self::Shout => &ManeuverRules::ACTION,
        }
    }

    pub(crate) fn is_blow(self) -> bool {
        self.rules().blow.is_some()
    }

    /// The maneuver that it is a form of: a charge is an all-out attack.
    pub(crate) fn maneuver(self) -> Self {
        if self == Self::Charge { Self::AllOut } else { self }
    }

    /// Whether a fighter with several attacks may strike several of this blow.
    pub(crate) fn is_plain_blow(self) -> bool {
        self.rules().cost == ActionCost::Attack
    }
}

/// Checks the conditions of the order's own maneuver.
pub(super) fn check(check: OrderCheck) -> Result<DeclaredOrder, Refusal> {
    match check.order {
        Order::Attack { target, .. } => blow::check(check, &attack::BLOW, *target),
        Order::CalledShot { target, .. } => blow::check(check, &called_shot::BLOW, *target),
        Order::Disarm { target, .. } => blow::check(check, &disarm::BLOW, *target),
        Order::AllOut { target, .. } => blow::check(check, &all_out::BLOW, *target),
        Order::Shove { target } => blow::check(check, &shove::BLOW, *target),
        Order::Throw { target, .. } => blow::check(check, &throw::BLOW, *target),
        Order::Charge { target, from, .. } => charge::check(check, *target, *from),
        Order::TotalDefense | Order::Ready { .. } | Order::Wait { .. } => Ok(check.allowed()),
        Order::Aim { target } => aim::check(check, *target),
        Order::Walk { to, .. } => travel::check_walk(check, *to),
        Order::Run { to, .. } => travel::check_run(check, *to),
        Order::StandUp => posture::check_stand_up(check),
        Order::Open { at } => door::check_open(check, *at),
        Order::Close { at } => door::check_close(check, *at),
        Order::Drink { item } | Order::Use { item, .. } | Order::Read { item, .. } => {
            item::check(check, item)
        }
        Order::Spell { power, .. } | Order::Miracle { power, .. } => power::check(check, power),
        Order::Ritual { power, .. } => ritual::check(check, power),
        Order::FirstAid { .. } => first_aid::check(check),
        Order::SkillTest { test, .. } | Order::Improvise { test, .. } => {
            skill_test::check(check, test)
        }
        Order::PickUp { thing, at } => handling::check_pick_up(check, thing, *at),
        Order::Draw { thing } => handling::check_draw(check, thing),
        Order::Drop { thing } => handling::check_drop(check, thing),
        Order::Mount { at } => riding::check_mount(check, *at),
        Order::Dismount => riding::check_dismount(check),
        Order::Talk { words } | Order::Shout { words } => speech::check(check, words),
    }
}

/// Adds each maneuver's orders to the list, in the order in which menus show them.
pub(super) fn offer(offers: &mut Offers) {
    blow::offer_with_first_weapon(offers);
    charge::offer(offers);
    ready::offer(offers);
    total_defense::offer(offers);
    aim::offer(offers);
    travel::offer_walk(offers);
    posture::offer(offers);
    ritual::offer(offers);
    power::offer(offers);
    item::offer(offers);
    first_aid::offer(offers);
    door::offer(offers);
    handling::offer_pick_up(offers);
    riding::offer(offers);
    blow::offer_with_other_weapons(offers);
    handling::offer_draw(offers);
    travel::offer_run(offers);
    speech::offer(offers);
    skill_test::offer(offers);
    // Last, so that a hasty choice of the first entry never costs a weapon.
    handling::offer_drop(offers);
}
