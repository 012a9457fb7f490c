//! Striking at a target, or aiming at it, from every cell.

use super::{BlowQuery, Grid, place};
use crate::{
    board::Cell,
    rules::{
        DeclaredOrder, FighterId, Hp, Order, Scene, Skill, View,
        defense::{self, DefenseKind},
        forecast::forecast,
        legality::{self, Refusal},
        odds::{Blow, Guard, Odds, odds},
    },
};

/// The expected result of one blow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlowEstimate {
    pub chance: Skill,
    /// The hit points that the target loses on average, misses included.
    pub damage: f64,
    /// The probability that it falls.
    pub fells: f64,
}

impl BlowEstimate {
    fn of(odds: &Odds, left: Hp) -> Self {
        let damage = odds.damage();
        let fells = damage.chance_of_at_least(left);
        Self { chance: odds.chance, damage: damage.expected(), fells }
    }
}

/// One blow in full.
#[derive(Clone, Debug, PartialEq)]
pub struct BlowDetail {
    pub declared: DeclaredOrder,
    /// The odds against the share of the defence that the other blows leave for this one.
    pub odds: Odds,
    pub estimate: BlowEstimate,
}

impl BlowDetail {
    fn of<'a>(view: View<'a>, blow: Blow<'a>) -> Self {
        let odds = forecast(view, blow, &[]).expected;
        let estimate = BlowEstimate::of(&odds, blow.target.hp());
        Self { declared: blow.declared.clone(), odds, estimate }
    }
}

/// The blow, if the attacker stood on a cell.
pub fn blow_from(scene: &Scene, query: &BlowQuery, cell: Cell) -> Result<BlowDetail, Refusal> {
    detail(&mut query.stage(scene), query, cell)
}

pub(super) fn detail(
    staged: &mut Scene,
    query: &BlowQuery,
    cell: Cell,
) -> Result<BlowDetail, Refusal> {
    let declared = &declare_from(staged, query.attacker, &query.order(), cell)?;
    Ok(BlowDetail::of(staged.whole(), blow(staged, query, declared)))
}

/// The blow from every cell.
pub fn blow_map(scene: &Scene, query: &BlowQuery) -> Grid<Result<BlowEstimate, Refusal>> {
    let mut staged = query.stage(scene);
    let order = query.order();
    let others = defense::threats(staged.whole(), staged.fighter(query.target));
    let others: Vec<_> = others.into_iter().map(|threat| threat.id).collect();
    // Splitting a defence is slow, and a map has only a few distinct cases, so they are cached.
    let mut known: Vec<(Vec<Odds>, BlowEstimate)> = Vec::new();
    let mut case = Vec::new();
    Grid::over(&scene.field.map, |cell| {
        let declared = &declare_from(&mut staged, query.attacker, &order, cell)?;
        let view = staged.whole();
        let blow = blow(&staged, query, declared);
        let others = others.iter().map(|id| Blow {
            attacker: staged.fighter(id.attacker),
            declared: &staged.plan(id.attacker).orders[id.order],
            ..blow
        });
        case.clear();
        case.extend(others.chain([blow]).map(|blow| cache_key(view, blow)));
        if let Some(&(_, estimate)) = known.iter().find(|(known, _)| *known == case) {
            return Ok(estimate);
        }
        let estimate = BlowDetail::of(view, blow).estimate;
        known.push((case.clone(), estimate));
        Ok(estimate)
    })
}

/// Whether the attacker may aim at the target from each cell.
pub fn aim_map(scene: &Scene, query: &BlowQuery) -> Grid<Result<(), Refusal>> {
    let mut staged = query.stage(scene);
    let order = Order::Aim { target: query.target };
    Grid::over(&scene.field.map, |cell| {
        declare_from(&mut staged, query.attacker, &order, cell).map(drop)
    })
}

/// Whether the attacker may aim at the target from one cell.
pub fn aim_from(scene: &Scene, query: &BlowQuery, cell: Cell) -> Result<(), Refusal> {
    let order = Order::Aim { target: query.target };
    declare_from(&mut query.stage(scene), query.attacker, &order, cell).map(drop)
}

/// A cache key for a blow: its odds against a fixed defence. Two blows of one weapon with the same
/// key have the same odds against any defence.
pub(super) fn cache_key(view: View, blow: Blow) -> Odds {
    odds(view, blow, Some(Guard { with: DefenseKind::Dodge, value: Skill(100) }))
}

fn declare_from(
    staged: &mut Scene,
    actor: FighterId,
    order: &Order,
    cell: Cell,
) -> Result<DeclaredOrder, Refusal> {
    place(staged, actor, cell)?;
    legality::check(staged.whole(), staged.fighter(actor), &[], order)
}

fn blow<'a>(staged: &'a Scene, query: &BlowQuery, declared: &'a DeclaredOrder) -> Blow<'a> {
    let [attacker, target] = [query.attacker, query.target].map(|id| staged.fighter(id));
    Blow { attacker, target, declared }
}
