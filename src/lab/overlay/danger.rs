//! The damage that a fighter could expect on each cell, if it waited there with its current facing.
//!
//! Each enemy is taken alone, with its weapon in hand, against the fighter's whole defence.

use super::{Grid, blows::cache_key, place};
use crate::{
    board::{Cell, Metres, PathCost, Reachable},
    lab::odds::Maneuver,
    rules::{
        Condition, DeclaredOrder, Fighter, FighterId, Order, Plan, Scene, View,
        forecast::against_whole_defense,
        legality::{self, Refusal},
        movement,
        odds::{Blow, Odds},
    },
};

/// Each enemy is assumed to use whichever of these does more damage.
const MANEUVERS: [Maneuver; 2] = [Maneuver::ATTACK, Maneuver::ALL_OUT];
const FAR_AWAY: Cell = Cell::new(-1_000_000, 0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger {
    /// How many enemies could strike there in this round.
    pub enemies: usize,
    /// The hit points that they would take together, on average.
    pub damage: f64,
}

/// The worst that one enemy could do.
#[derive(Clone, Debug, PartialEq)]
pub struct EnemyAttack {
    pub attacker: FighterId,
    pub declared: DeclaredOrder,
    /// The odds of each blow.
    pub odds: Odds,
    pub blows: usize,
    /// The expected damage of all its blows.
    pub damage: f64,
}

/// Who could strike a fighter if it stood on a cell, the most harmful first.
pub fn enemy_attacks_at(
    scene: &Scene,
    id: FighterId,
    cell: Cell,
) -> Result<Vec<EnemyAttack>, Refusal> {
    let mut scene = exposed(scene, id);
    place(&mut scene, id, cell)?;
    let view = scene.whole();
    let target = scene.fighter(id);
    let worst = view.conscious_enemies_of(target).filter_map(|attacker| {
        let attacks = legal_blows(view, attacker, id)
            .map(|declared| EnemyAttack::of(view, Blow { attacker, target, declared: &declared }));
        attacks.max_by(|a, b| a.damage.total_cmp(&b.damage))
    });
    let mut attacks: Vec<_> = worst.collect();
    attacks.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    Ok(attacks)
}

pub fn danger_map(scene: &Scene, id: FighterId) -> Grid<Result<Danger, Refusal>> {
    let mut moved = exposed(scene, id);
    let enemies = scene.whole().conscious_enemies_of(scene.fighter(id));
    let probes_for = |enemy: &Fighter| -> Vec<_> {
        MANEUVERS
            .iter()
            .filter_map(|it| AttackProbe::of(&mut moved, enemy.id, it.at(id), id))
            .collect()
    };
    let mut enemies: Vec<_> = enemies.map(probes_for).collect();
    Grid::over(&scene.field.map, |cell| {
        place(&mut moved, id, cell)?;
        let mut danger = Danger::default();
        for probes in &mut enemies {
            let damages = probes.iter_mut().filter_map(|probe| probe.damage(&mut moved, cell));
            if let Some(worst) = damages.reduce(f64::max) {
                danger.enemies += 1;
                danger.damage += worst;
            }
        }
        Ok(danger)
    })
}

/// Evaluates one enemy's maneuver against each cell, and caches what the cells share.
struct AttackProbe {
    attacker: FighterId,
    target: FighterId,
    order: Order,
    start: Cell,
    /// How far it may walk before a melee blow, and where that takes it. None for a shot.
    walk: Option<(Metres, Reachable)>,
    /// The damage of each different case met so far.
    cache: Vec<(Odds, f64)>,
}

impl AttackProbe {
    /// None for a maneuver that is refused wherever the target stands.
    fn of(scene: &mut Scene, attacker: FighterId, order: Order, target: FighterId) -> Option<Self> {
        // For a target far out of reach, the refusal says how far the attacker may move to strike.
        scene.fighters[target.0].stance.at = FAR_AWAY;
        let view = scene.whole();
        let fighter = scene.fighter(attacker);
        let stride = match legality::check(view, fighter, &[], &order).err()? {
            Refusal::OutOfRange { .. } => None,
            Refusal::OutOfStride(stride) => Some(stride),
            Refusal::OutOfReach | Refusal::NoChargeFromMelee => Some(Metres(0)),
            _ => return None,
        };
        let walk = stride.map(|stride| (stride, movement::reachable(view, fighter, stride)));
        Some(Self { attacker, target, order, start: fighter.at(), walk, cache: Vec::new() })
    }

    fn damage(&mut self, scene: &mut Scene, cell: Cell) -> Option<f64> {
        scene.fighters[self.attacker.0].stance.at = self.origin(scene, cell)?;
        let damage = self.expected_damage(scene);
        scene.fighters[self.attacker.0].stance.at = self.start;
        damage
    }

    /// Where to put the attacker, so that `legality::check` seldom has to search for a path.
    fn origin(&self, scene: &Scene, cell: Cell) -> Option<Cell> {
        let Some((stride, field)) = &self.walk else { return Some(self.start) };
        if !PathCost::unhindered_to_touch(self.start, cell).fits(*stride) {
            return None;
        }
        let [attacker, target] = [self.attacker, self.target].map(|id| scene.fighter(id));
        let place = movement::striking_place(scene.whole(), attacker, target, field)?;
        // The path to a farther cell may lead through the one that the target now blocks.
        let is_farther = field.cost(cell).is_some_and(|cost| Some(cost) < field.cost(place));
        Some(if is_farther { self.start } else { place })
    }

    fn expected_damage(&mut self, scene: &Scene) -> Option<f64> {
        let view = scene.whole();
        let attacker = scene.fighter(self.attacker);
        let declared = &legality::check(view, attacker, &[], &self.order).ok()?;
        let blow = Blow { attacker, target: scene.fighter(self.target), declared };
        let case = cache_key(view, blow);
        if let Some(&(_, damage)) = self.cache.iter().find(|(known, _)| *known == case) {
            return Some(damage);
        }
        let damage = EnemyAttack::of(view, blow).damage;
        self.cache.push((case, damage));
        Some(damage)
    }
}

/// A copy of the scene with the fighter revealed and without orders. A hidden fighter cannot be
/// attacked, so its danger is that of being found.
fn exposed(scene: &Scene, id: FighterId) -> Scene {
    let mut scene = scene.clone();
    scene.fighters[id.0].status.conditions.remove(Condition::Hidden);
    scene.plans[id.0] = Plan::default();
    scene
}

fn legal_blows(
    view: View,
    attacker: &Fighter,
    target: FighterId,
) -> impl Iterator<Item = DeclaredOrder> {
    let check =
        move |maneuver: &Maneuver| legality::check(view, attacker, &[], &maneuver.at(target));
    MANEUVERS.iter().flat_map(check)
}

impl EnemyAttack {
    fn of<'a>(view: View<'a>, blow: Blow<'a>) -> Self {
        let Blow { attacker, declared, .. } = blow;
        let repeats = declared.order.kind().is_plain_blow();
        let blows = if repeats { attacker.blows_a_round() } else { 1 };
        let odds = against_whole_defense(view, blow);
        let damage = odds.damage().expected() * blows as f64;
        Self { attacker: attacker.id, declared: declared.clone(), odds, blows, damage }
    }
}
