//! The odds of one blow in a set-up, against a target that waits.

use strum::IntoStaticStr;

use crate::rules::{
    DeclaredOrder, FighterId, Order, Part, Scene, forecast,
    legality::{self, Refusal},
    odds::{Blow, Odds},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Maneuver {
    #[default]
    Attack,
    AllOut,
    CalledShot,
    Disarm,
}

impl Maneuver {
    pub const ALL: [Self; 4] = [Self::Attack, Self::AllOut, Self::CalledShot, Self::Disarm];

    pub fn at(self, target: FighterId) -> Order {
        let weapon = None;
        match self {
            Self::Attack => Order::Attack { target, weapon },
            Self::AllOut => Order::AllOut { target, weapon },
            Self::CalledShot => Order::CalledShot { target, part: Part::Torso, weapon },
            Self::Disarm => Order::Disarm { target, weapon },
        }
    }
}

/// The blow as it would be declared, and its odds against the target's best whole defence.
pub fn of_one_blow(
    scene: &Scene,
    attacker: FighterId,
    order: &Order,
) -> Result<(DeclaredOrder, Odds), Refusal> {
    let view = scene.whole();
    let attacker = scene.fighter(attacker);
    let declared = legality::check(view, attacker, &[], order)?;
    let blow = Blow::of(view, attacker, &declared).ok_or(Refusal::UnknownTarget)?;
    let odds = forecast::against_whole_defense(view, blow);
    Ok((declared, odds))
}
