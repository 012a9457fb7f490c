//! Two rounds with a ranged weapon: aiming and then shooting, or shooting in both.

use super::BlowQuery;
use crate::rules::{
    Aim, Condition, Hp, Order, Scene,
    damage::Distribution,
    danger::incoming,
    defense::BlowId,
    legality::{self, Refusal},
    odds::{Blow, Odds, odds},
};

#[derive(Clone, Debug, PartialEq)]
pub struct AimOrShoot {
    /// Assumes that the aim is allowed and is not broken.
    pub aimed: Volley,
    pub twice: Volley,
    /// What forbids the aim where the two now stand, if anything does.
    pub aim_refused: Option<Refusal>,
}

/// All the shots of the two rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    pub shots: Vec<Odds>,
    /// The hit points and heroic points that they take on average.
    pub damage: f64,
    /// The probability that they alone fell the target.
    pub fells: f64,
}

/// Both ways to spend two rounds, if nobody moves and the target gives the same order in each.
pub fn aim_or_shoot(scene: &Scene, query: &BlowQuery) -> Result<AimOrShoot, Refusal> {
    let BlowQuery { attacker, target, .. } = *query;
    let mut staged = query.stage(scene);
    let aiming = Order::Aim { target };
    let aim_refused = legality::check(staged.whole(), staged.fighter(attacker), &[], &aiming).err();
    if aim_refused == Some(Refusal::NeedsRanged) {
        return Err(Refusal::NeedsRanged);
    }

    staged.fighters[attacker.0].status.aim = Some(Aim { target, ready: true });
    let aimed = round_of_shots(&mut staged, query)?;
    staged.fighters[attacker.0].status.aim = None;
    let mut twice = round_of_shots(&mut staged, query)?;
    // The first round's shots give a hidden shooter away.
    staged.fighters[attacker.0].status.conditions.remove(Condition::Hidden);
    twice.extend(round_of_shots(&mut staged, query)?);

    let left = scene.fighter(target).hp() + scene.fighter(target).status.heroic;
    Ok(AimOrShoot { aimed: Volley::of(aimed, left), twice: Volley::of(twice, left), aim_refused })
}

fn round_of_shots(staged: &mut Scene, query: &BlowQuery) -> Result<Vec<Odds>, Refusal> {
    let id = query.attacker;
    let attacker = staged.fighter(id);
    let orders = vec![query.order(); attacker.blows_a_round()];
    let declared =
        legality::check_all(staged.whole(), attacker, &orders).map_err(|(_, why)| why)?;
    staged.plans[id.0].orders = declared;

    let view = staged.whole();
    let attacker = staged.fighter(id);
    let target = staged.fighter(query.target);
    let announced = incoming(view, target);
    let shots = staged.plan(id).orders.iter().enumerate().map(|(order, declared)| {
        let met = announced.iter().find(|(threat, _)| threat.id == BlowId { attacker: id, order });
        let unannounced = || odds(view, Blow { attacker, target, declared }, None);
        met.map_or_else(unannounced, |(_, odds)| odds.clone())
    });
    Ok(shots.collect())
}

impl Volley {
    fn of(shots: Vec<Odds>, left: Hp) -> Self {
        let mut damage = 0.0;
        let mut standing = Distribution::default();
        standing.add(Hp::ZERO, 1.0);
        // Only the totals that leave the target standing are followed, which keeps them few.
        for shot in shots.iter().map(Odds::damage_before_heroic) {
            damage += shot.expected();
            for (so_far, share) in std::mem::take(&mut standing).0 {
                for (&more, chance) in shot.0.range(..left - so_far) {
                    standing.add(so_far + more, share * chance);
                }
            }
        }
        let fells = (1.0 - standing.chance_of_at_least(Hp::ZERO)).max(0.0);
        Self { shots, damage, fells }
    }
}
