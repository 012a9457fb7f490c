//! The blows that a fighter would invite on each cell, facing as it does and waiting.
//!
//! Each enemy is taken alone, with its weapon in hand, against the fighter's whole defence.

use super::{Grid, blows::signature, place};
use crate::{
    board::Cell,
    lab::odds::Maneuver,
    rules::{
        Condition, Declared, Fighter, FighterId, Plan, Scene, View,
        forecast::against_whole_defense,
        legality::{self, Refusal},
        odds::{Blow, Odds},
    },
};

/// The maneuvers of which an enemy takes the more harmful.
const MANEUVERS: [Maneuver; 2] = [Maneuver::Attack, Maneuver::AllOut];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Danger {
    /// How many enemies could strike there in this round.
    pub enemies: usize,
    /// The hit points that they would take together, on average.
    pub damage: f64,
}

/// The worst that one enemy could do.
#[derive(Clone, Debug, PartialEq)]
pub struct Menace {
    pub attacker: FighterId,
    pub declared: Declared,
    /// Of each blow.
    pub odds: Odds,
    pub blows: usize,
    /// On average, from all of its blows.
    pub damage: f64,
}

/// Who could strike a fighter if it stood on a cell, the most harmful first.
pub fn menaces_at(scene: &Scene, id: FighterId, cell: Cell) -> Result<Vec<Menace>, Refusal> {
    let mut scene = exposed(scene, id);
    place(&mut scene, id, cell)?;
    let (view, target) = (scene.whole(), scene.fighter(id));
    let worst = view.conscious_enemies_of(target).filter_map(|attacker| {
        let menaces = open_blows(view, attacker, id)
            .map(|declared| Menace::of(view, Blow { attacker, target, declared: &declared }));
        menaces.max_by(|a, b| a.damage.total_cmp(&b.damage))
    });
    let mut menaces: Vec<_> = worst.collect();
    menaces.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    Ok(menaces)
}

pub fn danger_map(scene: &Scene, id: FighterId) -> Grid<Result<Danger, Refusal>> {
    let mut moved = exposed(scene, id);
    // For each enemy, the damage of each different case met so far.
    let mut known: Vec<Vec<(Odds, f64)>> = vec![Vec::new(); scene.fighters.len()];
    Grid::over(&scene.field.map, |cell| {
        place(&mut moved, id, cell)?;
        let (view, target) = (moved.whole(), moved.fighter(id));
        let mut danger = Danger::default();
        for attacker in view.conscious_enemies_of(target) {
            let damages = open_blows(view, attacker, id).map(|declared| {
                let blow = Blow { attacker, target, declared: &declared };
                damage(view, blow, &mut known[attacker.id.0])
            });
            if let Some(worst) = damages.reduce(f64::max) {
                danger.enemies += 1;
                danger.damage += worst;
            }
        }
        Ok(danger)
    })
}

/// Nobody strikes the hidden, so the danger is that of being found there.
fn exposed(scene: &Scene, id: FighterId) -> Scene {
    let mut scene = scene.clone();
    scene.fighters[id.0].status.conditions.remove(Condition::Hidden);
    scene.plans[id.0] = Plan::default();
    scene
}

fn open_blows(view: View, attacker: &Fighter, target: FighterId) -> impl Iterator<Item = Declared> {
    let check =
        move |maneuver: &Maneuver| legality::check(view, attacker, &[], &maneuver.at(target));
    MANEUVERS.iter().flat_map(check)
}

fn damage<'a>(view: View<'a>, blow: Blow<'a>, known: &mut Vec<(Odds, f64)>) -> f64 {
    let case = signature(view, blow);
    if let Some(&(_, damage)) = known.iter().find(|(known, _)| *known == case) {
        return damage;
    }
    let damage = Menace::of(view, blow).damage;
    known.push((case, damage));
    damage
}

impl Menace {
    fn of<'a>(view: View<'a>, blow: Blow<'a>) -> Self {
        let Blow { attacker, declared, .. } = blow;
        let repeats = declared.order.kind().is_plain_blow();
        let blows = if repeats { attacker.attack.blows * attacker.actions() } else { 1 };
        let odds = against_whole_defense(view, blow);
        let damage = odds.damage().expected() * blows as f64;
        Self { attacker: attacker.id, declared: declared.clone(), odds, blows, damage }
    }
}
