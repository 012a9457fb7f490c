//! The one judge of whether an order is legal, when declared and again in its beat.

mod blows;
mod forced;
mod handling;
mod powers;
mod refusal;

pub use blows::struck_thing;
pub use forced::{force, force_all};
pub use powers::effect_of;
pub use refusal::Refusal;
use smallvec::SmallVec;

use super::{Condition, DeclaredOrder, Fighter, FighterId, Order, OrderKind, View, movement};
use crate::board::{Cell, Metres, PathCost, Reachable};

/// An order before the judge.
#[derive(Clone, Copy)]
struct OrderCheck<'a> {
    /// Only what the actor's side knows, so that no verdict betrays a hidden enemy.
    view: View<'a>,
    actor: &'a Fighter,
    /// Its other orders of this round, before this one.
    earlier: &'a [DeclaredOrder],
    order: &'a Order,
    /// What was settled at declaration, when the order is judged again in its beat.
    declared: Option<&'a DeclaredOrder>,
    /// The Narrator's order, which is refused only where it could mean nothing.
    forced: bool,
}

/// Judges an order that would follow the actor's `earlier` orders of this round.
pub fn check(
    view: View,
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    order: &Order,
) -> Result<DeclaredOrder, Refusal> {
    OrderCheck {
        view: view.as_known_to(actor),
        actor,
        earlier,
        order,
        declared: None,
        forced: false,
    }
    .judge()
}

/// Judges all of a fighter's orders for a round, or says which is refused. None means waiting.
pub fn check_all(
    view: View,
    actor: &Fighter,
    orders: &[Order],
) -> Result<SmallVec<[DeclaredOrder; 1]>, (usize, Refusal)> {
    let waiting = [Order::WAIT];
    let mut plan = SmallVec::new();
    for (index, order) in if orders.is_empty() { &waiting } else { orders }.iter().enumerate() {
        plan.push(check(view, actor, &plan, order).map_err(|refusal| (index, refusal))?);
    }
    Ok(plan)
}

/// Judges a declared order again in its beat, after those of the actor's that were `done`.
pub fn recheck(
    view: View,
    actor: &Fighter,
    done: &[DeclaredOrder],
    declared: &DeclaredOrder,
) -> Result<DeclaredOrder, Refusal> {
    let view = view.as_known_to(actor);
    let order = &declared.order;
    OrderCheck { view, actor, earlier: done, order, declared: Some(declared), forced: false }
        .judge()
}

/// Whether the round has room for an order of this kind after the `earlier` ones.
pub fn has_room(
    actor: &Fighter,
    earlier: &[DeclaredOrder],
    kind: OrderKind,
) -> Result<(), Refusal> {
    let kinds = || earlier.iter().map(|declared| declared.order.kind());
    let blows = kinds().chain([kind]).filter(|kind| kind.is_plain_blow()).count();
    if blows.div_ceil(actor.attack.blows) + (earlier.len() + 1 - blows) > actor.actions() {
        return Err(Refusal::NoActionLeft);
    }
    kinds().try_for_each(|other| {
        let forbids = |a: OrderKind, b: OrderKind| match a {
            OrderKind::TotalDefense => b.is_blow() || b == OrderKind::Run,
            OrderKind::AllOut => b.is_blow(),
            _ => false,
        };
        let repeatable =
            kind.is_plain_blow() || matches!(kind, OrderKind::Spell | OrderKind::Miracle);
        if let Some(whole) = [kind, other].into_iter().find(|kind| kind.takes_the_whole_round()) {
            Err(Refusal::TakesWholeRound(whole))
        } else if forbids(kind, other) || forbids(other, kind) || (kind == other && !repeatable) {
            Err(Refusal::Excludes(other))
        } else {
            Ok(())
        }
    })
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl<'a> OrderCheck<'a> {
    fn judge(self) -> Result<DeclaredOrder, Refusal> {
        require(self.actor.is_conscious(), Refusal::Unconscious)?;
        if self.declared.is_none() {
            self.waivable(has_room(self.actor, self.earlier, self.order.kind()))?;
        }
        if let Some(cell) = self.order.cell() {
            require(self.view.map().contains(cell), Refusal::OffMap(cell))?;
        }
        if let Some(&target) = self.order.target() {
            require(self.view.fighter(target).is_some(), Refusal::UnknownTarget)?;
        }
        let plainly = |verdict: Result<(), Refusal>| verdict.map(|()| self.allowed());
        let handling = |thing| DeclaredOrder { thing: Some(thing), ..self.allowed() };
        match self.order {
            Order::Attack { target, .. }
            | Order::CalledShot { target, .. }
            | Order::Disarm { target, .. }
            | Order::AllOut { target, .. } => self.blow(*target),
            Order::Aim { target } => plainly(self.aim(*target)),
            Order::TotalDefense | Order::Wait { .. } => Ok(self.allowed()),
            Order::Walk { to, .. } => self.go(*to, self.actor.walk()),
            Order::Run { to, .. } => self.go(*to, self.actor.run(self.view.rules())),
            Order::StandUp => plainly(require(self.actor.is(Condition::Prone), Refusal::NotProne)),
            Order::Open { at } => plainly(self.open(*at)),
            Order::Close { at } => plainly(self.close(*at)),
            Order::PickUp { thing, at } => self.pick_up(thing, *at).map(handling),
            Order::Draw { thing } => self.draw(thing).map(handling),
            Order::Drop { thing } => self.held(thing).map(handling),
            Order::Mount { at } => plainly(self.mount(*at)),
            Order::Dismount => {
                plainly(require(self.actor.status.horse.is_some(), Refusal::NotMounted))
            }
            Order::Drink { item } | Order::Use { item, .. } | Order::Read { item, .. } => {
                self.item(item).map(handling)
            }
            Order::Spell { power, .. }
            | Order::Ritual { power, .. }
            | Order::Miracle { power, .. } => plainly(self.power(power)),
            Order::FirstAid { .. } => plainly(self.first_aid()),
            Order::SkillTest { test, .. } | Order::Improvise { test, .. } => {
                plainly(self.test(test))
            }
            Order::Talk { words } | Order::Shout { words } => {
                plainly(require(!words.trim().is_empty(), Refusal::NothingToSay))
            }
        }
    }

    /// The verdict for an order that moves nobody and handles nothing.
    fn allowed(self) -> DeclaredOrder {
        DeclaredOrder::on_the_spot(self.order.clone(), self.actor.at())
    }

    fn conscious_enemy(self, id: FighterId) -> Result<&'a Fighter, Refusal> {
        let target = self.view.fighter(id).ok_or(Refusal::UnknownTarget)?;
        self.insist(target.is_enemy_of(self.actor), Refusal::NotAnEnemy)?;
        self.insist(target.is_conscious(), Refusal::TargetDown)?;
        require(target.id != self.actor.id, Refusal::NotAnEnemy)?;
        require(target.health.is_alive(), Refusal::TargetDead)?;
        Ok(target)
    }

    fn free_to_move(self) -> Result<(), Refusal> {
        self.insist(!self.actor.is(Condition::Prone), Refusal::Prone)?;
        require(!self.earlier.iter().any(|earlier| earlier.path.moves()), Refusal::AlreadyMoving)
    }

    fn go(self, to: Cell, budget: Metres) -> Result<DeclaredOrder, Refusal> {
        self.free_to_move()?;
        // The path stands, unless the Narrator has since moved the fighter off it.
        if let Some(declared) = self.declared.filter(|it| it.path.start == self.actor.at()) {
            return Ok(declared.clone());
        }
        let (view, actor, map) = (self.view, self.actor, self.view.map());
        require(to != actor.at(), Refusal::AlreadyThere)?;
        require(map.is_walkable(to), Refusal::Impassable(map.terrain(to)))?;
        require(movement::looks_free(view, actor, to), Refusal::Occupied)?;
        let search = |budget| {
            let blockers = movement::known_blockers(view, actor, budget);
            let left = |cell| PathCost::unhindered(cell, to);
            let (field, found) =
                Reachable::flood_toward(map, actor.at(), budget, blockers, left, |cell| cell == to);
            field.path_to(map, found?)
        };
        match search(if self.forced { Metres::UNLIMITED } else { budget }) {
            Some(path) => Ok(DeclaredOrder { path, ..self.allowed() }),
            None => Err(search(Metres::UNLIMITED).map_or(Refusal::NoPath, |path| {
                Refusal::TooFar { needs: path.cost().metres(), has: budget }
            })),
        }
    }
}
