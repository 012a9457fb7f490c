//! What a side may know of a scene.

use std::fmt;

use super::{
    Battlefield, Condition, DeclarationRule, DeclaredOrder, Fighter, FighterId, Goal, Horse,
    HouseRules, Immunity, Name, Round, Scene, Score, SideId, Thing, ThingId, Weapon, WeaponRange,
    defense::{self, AssignedDefense, BlowId},
    maneuvers::blow::WeaponUse,
};
use crate::board::{Cell, Map, cells_between};

/// The battle as one side knows it: without hidden enemies, or orders that it has not heard.
#[derive(Clone, Copy)]
pub struct View<'a> {
    scene: &'a Scene,
    /// None knows everything, as the Narrator does.
    side: Option<SideId>,
    /// Enemies of this initiative or more are treated as not having declared.
    tied_at: Option<Score>,
}

/// By hand, since the scene holds what the side may not know.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("View").field("side", &self.side).finish_non_exhaustive()
    }
}

impl Scene {
    pub fn seen_by(&self, side: Option<SideId>) -> View<'_> {
        View { scene: self, side, tied_at: None }
    }

    pub fn whole(&self) -> View<'_> {
        self.seen_by(None)
    }

    /// What a fighter may go by when it declares: tied enemies declare at the same instant, and
    /// faster ones later, in whatever sequence a Narrator types their orders in.
    pub fn seen_to_declare(&self, id: FighterId) -> View<'_> {
        let fighter = self.fighter(id);
        View { scene: self, side: Some(fighter.side()), tied_at: fighter.initiative_total() }
    }
}

impl<'a> View<'a> {
    /// A scene that holds only what this view knows. Unknown fighters are in it as removed.
    pub(crate) fn to_scene(self) -> Scene {
        let mut scene = self.scene.clone();
        for (fighter, plan) in self.scene.fighters.iter().zip(&mut scene.plans) {
            plan.orders = self.orders_of(fighter).cloned().collect();
            plan.defenses = None;
        }
        for unknown in scene.fighters.iter_mut().filter(|fighter| !self.knows(fighter)) {
            unknown.health.removed = true;
            unknown.initiative = None;
        }
        scene
    }

    /// Every fighter known of, in file order.
    pub fn fighters(self) -> impl Iterator<Item = &'a Fighter> {
        self.scene.fighters.iter().filter(move |fighter| self.knows(fighter))
    }

    /// A fighter, unless it is hidden from this side.
    pub fn fighter(self, id: FighterId) -> Option<&'a Fighter> {
        self.scene.fighters.get(id.0).filter(|fighter| self.knows(fighter))
    }

    /// The round being played, or between rounds the last one played.
    pub fn round(self) -> Round {
        self.scene.round
    }

    /// What the file calls a side of this battle.
    pub fn side_name(self, side: SideId) -> Option<&'a str> {
        self.scene.setting.sides.get(side.0).map(String::as_str)
    }

    fn is_own(self, fighter: &Fighter) -> bool {
        self.side.is_none_or(|side| side == fighter.side())
    }

    fn knows(self, fighter: &Fighter) -> bool {
        !fighter.is_removed() && (!fighter.is(Condition::Hidden) || self.is_own(fighter))
    }

    pub(crate) fn side(self) -> Option<SideId> {
        self.side
    }

    /// Narrows a view that knows everything to what one fighter's side knows.
    pub(crate) fn as_known_to(self, fighter: &Fighter) -> Self {
        Self { side: self.side.or(Some(fighter.side())), ..self }
    }

    pub(crate) fn rules(self) -> &'a HouseRules {
        &self.scene.setting.rules
    }

    pub(crate) fn field(self) -> &'a Battlefield {
        &self.scene.field
    }

    /// The things on the ground, but for those that hidden enemies have left.
    pub(crate) fn lying(self) -> impl Iterator<Item = &'a (Cell, ThingId)> + Clone {
        let lying = self.scene.field.lying.iter();
        lying.filter(move |&&(at, id)| self.sees_left(at, Some(&self.thing(id).name)))
    }

    /// The horses with no rider, but for those that hidden enemies have left.
    pub(crate) fn horses(self) -> impl Iterator<Item = &'a (Cell, Horse)> + Clone {
        self.scene.field.horses.iter().filter(move |&&(at, _)| self.sees_left(at, None))
    }

    fn sees_left(self, at: Cell, thing: Option<&Name>) -> bool {
        let unseen = self.scene.field.unseen.iter();
        let mut owners = unseen
            .filter(|left| (left.at, left.thing.as_ref()) == (at, thing))
            .map(|left| self.scene.fighter(left.by));
        owners.all(|owner| self.is_own(owner) || !owner.is(Condition::Hidden))
    }

    /// Every side knows them all.
    pub(crate) fn goals(self) -> &'a [Goal] {
        &self.scene.field.goals
    }

    /// Those who have yet to arrive. A side does not know of enemies who will come hidden.
    pub(crate) fn to_come(self) -> impl Iterator<Item = &'a Fighter> {
        let known =
            move |it: &&Fighter| it.is_to_come() && (self.is_own(it) || !it.is(Condition::Hidden));
        self.scene.fighters.iter().filter(known)
    }

    pub(crate) fn map(self) -> &'a Map {
        &self.scene.field.map
    }

    pub(crate) fn things(self) -> &'a [Thing] {
        &self.scene.setting.things
    }

    pub(crate) fn thing(self, id: ThingId) -> &'a Thing {
        self.scene.thing(id)
    }

    /// The figures of a weapon, or of bare hands.
    pub(crate) fn weapon(self, id: Option<ThingId>) -> &'a Weapon {
        static BRAWL: Weapon = Weapon::BRAWL;
        id.and_then(|id| self.thing(id).weapon()).unwrap_or(&BRAWL)
    }

    /// The ranges of a shot or a throw. `None` for a melee blow.
    #[inline]
    pub(crate) fn range_of(self, blow: &DeclaredOrder) -> Option<WeaponRange> {
        let rules = blow.order.kind().rules().blow.as_ref();
        rules.map_or(WeaponUse::Any, |rules| rules.weapon).range(self.weapon(blow.thing))
    }

    pub(crate) fn is_shot(self, blow: &DeclaredOrder) -> bool {
        self.range_of(blow).is_some()
    }

    /// The map as it is to one who moves over it: a flier's has ground for all that it crosses.
    pub(crate) fn map_for(self, mover: &Fighter) -> &'a Map {
        if mover.flies() { self.map().in_flight() } else { self.map() }
    }

    pub(crate) fn is_dark_to(self, viewer: &Fighter, cell: Cell) -> bool {
        self.is_dark(cell) && (!viewer.is_immune(Immunity::Darkness) || self.scene.is_unlit(cell))
    }

    pub(crate) fn is_dark(self, cell: Cell) -> bool {
        self.scene.is_dark(cell)
    }

    /// Whether any cell may be dark.
    pub(crate) fn has_darkness(self) -> bool {
        self.scene.setting.dark || self.map().has_darkness() || !self.field().dark_areas.is_empty()
    }

    pub(crate) fn living_at(self, cell: Cell) -> Option<&'a Fighter> {
        self.living_around(cell, 0).next()
    }

    /// The living on the cells that a line crosses, without its two ends.
    pub(crate) fn living_between(self, from: Cell, to: Cell) -> impl Iterator<Item = &'a Fighter> {
        let is_there = move |fighter: &&Fighter| fighter.health.is_alive() && self.knows(fighter);
        cells_between(from, to).filter_map(move |cell| self.scene.fighters.on(cell).find(is_there))
    }

    /// The living up to `radius` columns and rows from a cell.
    pub(crate) fn living_around(
        self,
        cell: Cell,
        radius: i32,
    ) -> impl Iterator<Item = &'a Fighter> {
        let near = self.scene.fighters.around(cell, radius);
        near.filter(move |fighter| fighter.health.is_alive() && self.knows(fighter))
    }

    /// One more than the highest id, for a table with a place for each fighter.
    pub(crate) fn id_count(self) -> usize {
        self.scene.fighters.len()
    }

    /// The blows at `wanted` targets that this side has heard declared, in file order.
    pub(crate) fn blows_at(
        self,
        wanted: impl Fn(FighterId) -> bool + Copy,
    ) -> impl Iterator<Item = (BlowId, &'a Fighter, &'a DeclaredOrder)> {
        let strikes = move |DeclaredOrder { order, .. }: &DeclaredOrder| {
            order.target().is_some_and(|&id| wanted(id)) && order.kind().is_blow()
        };
        // The plans are read first, since they rule out nearly everyone and cost least.
        let planned = self.scene.plans.iter().zip(&self.scene.fighters);
        let planned = planned.filter(move |(plan, _)| plan.orders.iter().any(strikes));
        planned.flat_map(move |(_, attacker)| {
            let blows = self.numbered_orders_of(attacker).filter(move |(_, it)| strikes(it));
            blows.map(move |(order, it)| (BlowId { attacker: attacker.id, order }, attacker, it))
        })
    }

    pub(crate) fn conscious_enemies_of(
        self,
        fighter: &Fighter,
    ) -> impl Iterator<Item = &'a Fighter> {
        self.fighters().filter(|other| other.is_enemy_of(fighter) && other.is_conscious())
    }

    /// Under blind declaration, not before all orders are in.
    fn hears_enemies(self) -> bool {
        let fighters = self.scene.fighters.iter();
        let mut rolled =
            fighters.filter(|it| it.initiative.is_some() && !it.status.this_round.fell);
        self.rules().declaration == DeclarationRule::Open
            || rolled.all(|other| !self.scene.plan(other.id).orders.is_empty())
    }

    #[inline(never)] // Keeps `numbered_orders_of` small enough to inline.
    fn hears_orders_of(self, enemy: &Fighter) -> bool {
        let later = self.tied_at.is_some() && self.tied_at <= enemy.initiative_total();
        self.knows(enemy) && !later && self.hears_enemies()
    }

    /// The orders that this side has heard a fighter declare, each with its place among them.
    #[inline]
    pub(crate) fn numbered_orders_of(
        self,
        fighter: &'a Fighter,
    ) -> impl Iterator<Item = (usize, &'a DeclaredOrder)> {
        let orders = &self.scene.plan(fighter.id).orders[..];
        let is_own = self.is_own(fighter);
        let heard = !is_own && !orders.is_empty() && self.hears_orders_of(fighter);
        orders.iter().enumerate().filter(move |(_, declared)| {
            let names_the_hidden =
                || declared.order.target().is_some_and(|&id| self.fighter(id).is_none());
            is_own || (heard && !(declared.unannounced || names_the_hidden()))
        })
    }

    pub(crate) fn orders_of(self, fighter: &'a Fighter) -> impl Iterator<Item = &'a DeclaredOrder> {
        self.numbered_orders_of(fighter).map(|(_, declared)| declared)
    }

    /// Whether the Narrator has forced the orders of one of this side's own.
    pub(crate) fn is_forced(self, fighter: &Fighter) -> bool {
        self.is_own(fighter) && self.scene.plan(fighter.id).forced
    }

    /// The blows announced against one of this side's own without name or place.
    pub(crate) fn nameless_blows_at(self, target: &Fighter) -> Vec<BlowId> {
        let announced = defense::threats(self.scene.whole(), self.scene.fighter(target.id));
        let heard = self.is_own(target) && self.hears_enemies();
        let nameless =
            announced.into_iter().filter(|threat| heard && !self.knows(threat.blow.attacker));
        nameless.map(|threat| threat.id).collect()
    }

    /// How one of this side's own has assigned its defences, once it has.
    pub(crate) fn defenses_of(self, fighter: &Fighter) -> Option<&'a [AssignedDefense]> {
        self.scene.plan(fighter.id).defenses.as_deref().filter(|_| self.is_own(fighter))
    }
}
