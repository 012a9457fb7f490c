//! What a fighter owes its side: whom it shields, and whether it holds its ground or advances.

use smallvec::SmallVec;

use super::{
    crowd::Crowd,
    evaluator::{Effort, Exposed},
    foe::Foe,
    gap::Gap,
    mission::{Mission, place_to_block},
    rating::is_named_by_a_goal,
    situation::{Ally, Situation, ritual_of},
    stand_off::works_rituals,
    worth::Worth,
};
use crate::{
    board::{Cell, Metres, PathCost},
    rules::Condition,
};

/// How far a side looks for a narrow place.
const NARROWS_WITHIN: i32 = 10;
/// A place is narrow if no more enemies than this can strike there.
const MOST_ROOM: usize = 3;
/// A wound to one who works a ritual costs this many times as much.
const RITUAL_STAKE: f64 = 3.0;
/// A declared charge comes in this round, and so counts for more than those of the next.
const DECLARED_STAKE: f64 = 2.0;

#[derive(Default)]
pub struct Duty {
    pub mission: Mission,
    pub post: Option<Post>,
    /// The charges that archers and casters have to fear, the worst first.
    pub dangers: SmallVec<[Danger; 4]>,
}

/// Where a fighter waits for the enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Post {
    /// Near the friend on this cell, whose shots or ritual the enemy cannot sit out.
    Guarding(Cell),
    /// On this cell, where few can come at it.
    Narrows(Cell),
    /// Where it stands, in a darkness that hinders only the enemy.
    Shadows,
    /// On this cell, between an enemy and the area that it must reach.
    Blocking(Cell),
    /// Where it stands, until time has won the battle.
    Waiting,
}

/// A charge that could be made at a friend who fights from afar.
#[derive(Clone, Copy)]
pub struct Danger {
    pub from: Cell,
    pub ward: Cell,
    stride: Metres,
    /// Whether standing beside the enemy would stop it. One that is declared goes ahead.
    can_be_pinned: bool,
    stake: Worth,
}

impl Duty {
    /// Only a fighter with a blade in hand, and out in the open, has more than a mission.
    pub fn of(situation: &Situation) -> Self {
        let Situation { me, ref allies, ref foes, .. } = *situation;
        let mission = Mission::of(situation);
        if !me.is_melee() || me.fighter.is(Condition::Hidden) || mission.keeps_back {
            return Self { mission, ..Self::default() };
        }
        let wards = allies
            .iter()
            .filter(|ally| {
                !ally.rating.is_melee() || is_named_by_a_goal(situation.view, ally.rating.fighter)
            })
            .filter(|ally| !ally.rating.fighter.is(Condition::Hidden));
        let blades = || foes.iter().filter(|foe| foe.rating.is_melee());
        let dangers =
            wards.flat_map(|ward| blades().filter_map(move |foe| danger(situation, foe, ward)));
        let mut dangers: SmallVec<[_; 4]> = dangers.collect();
        dangers.sort_by(|a, b| b.stake.total_cmp(&a.stake));
        let may_wait = situation.may_wait() && mission.places.is_empty();
        Self { post: may_wait.then(|| post(situation)).flatten(), mission, dangers }
    }

    /// What standing on a cell spares the friends that it shields.
    pub fn cover_from(&self, situation: &Situation, cell: Cell) -> Worth {
        let spared = |danger: &Danger| {
            let Danger { from, ward, stride, can_be_pinned, stake } = *danger;
            let pins = can_be_pinned && situation.view.map().in_reach(cell, from);
            let passes = if pins {
                0.0
            } else {
                situation.line.chance_to_pass_one(cell, from, ward, stride)
            };
            stake * (1.0 - passes)
        };
        self.dangers.iter().map(spared).sum()
    }
}

fn danger(situation: &Situation, foe: &Foe, ward: &Ally) -> Option<Danger> {
    let Situation { view, ref evaluator, ref line, .. } = *situation;
    let (victim, at) = (ward.rating.fighter, ward.later.at);
    let declared = view
        .orders_of(foe.rating.fighter)
        .find(|it| it.victim() == Some(victim.id) && it.path.moves());
    let (charger, stride, rivals) = match declared {
        Some(charge) => (foe.rating, charge.stride, 1.0),
        None => (foe.later(), foe.longest_stride(), foe.later_rivals.max(1.0)),
    };
    let approach = charger.approach(view, stride, at).filter(|it| it.from != charger.at())?;
    let target = Exposed { fighter: victim, stance: ward.later, distracted: false };
    let loss = evaluator.loss(charger, (approach.from, Effort::Hardest), target);
    let likelihood = approach.likelihood * line.chance_to_pass(charger.at(), at, stride) / rivals;
    let weight = if ritual_of(view, victim).is_some() { RITUAL_STAKE } else { 1.0 };
    let urgency = if declared.is_some() { DECLARED_STAKE } else { 1.0 };
    let stake = ward.rating.worth * (loss * likelihood * weight * urgency);
    Some(Danger { from: charger.at(), ward: at, stride, can_be_pinned: declared.is_none(), stake })
}

/// None unless waiting favours my side, so that of two sides at most one waits.
fn post(situation: &Situation) -> Option<Post> {
    let Situation { view, stand_off, ref allies, ref foes, .. } = *situation;
    if situation.has_the_dark_on_its_side()
        && !stand_off.favours_them()
        && !view.is_dark(foes[0].later.at())
    {
        return Some(Post::Shadows);
    }
    let caster = allies.iter().find(|ally| works_rituals(view, ally.rating));
    let is_begun = foes.iter().any(|foe| foe.is_pinned);
    let clock =
        situation.clock.filter(|clock| clock.is_ours && !is_begun && stand_off.favours_us());
    if let Some(place) = clock.and_then(|_| place_to_block(situation)) {
        return Some(Post::Blocking(place));
    }
    let archer = || allies.iter().find(|ally| !is_begun && situation.has_a_mark(ally.rating));
    let ward = caster.or_else(archer).filter(|_| stand_off.favours_us());
    let looks = !is_begun && (stand_off.calls_for_narrows() || ward.is_some() || clock.is_some());
    let narrows = looks.then(|| narrow_place(situation)).flatten();
    narrows
        .map(Post::Narrows)
        .or(ward.map(|ward| Post::Guarding(ward.later.at)))
        .or(clock.map(|_| Post::Waiting))
}

/// The narrowest place that I can get to before the enemy, with no archer or caster left outside.
fn narrow_place(situation: &Situation) -> Option<Cell> {
    let Situation { view, me, ref allies, .. } = *situation;
    let (map, enemy) = (view.map(), situation.nearest_foe().at());
    if !Gap::may_be_on(map) {
        return None;
    }
    let wards = || allies.iter().filter(|ally| !ally.rating.is_melee()).map(|ward| ward.later.at);
    let serves = |gap: &Gap| {
        let cell = gap.place;
        (cell == me.at() || situation.is_free(cell))
            && cell.distance_squared(me.at()) < cell.distance_squared(enemy)
            && wards().all(|ward| gap.shelters(ward))
    };
    let room = |cell| Crowd::around(map, cell).sealed(view.rules().zone_of_control).frontage(enemy);
    let gaps =
        map.cells_around(me.at(), NARROWS_WITHIN).filter_map(|cell| Gap::at(map, cell, enemy));
    let mut gaps: Vec<_> = gaps.filter(serves).map(|gap| (room(gap.place), gap)).collect();
    gaps.retain(|&(room, _)| room <= MOST_ROOM);
    gaps.sort_by_key(|(room, gap)| (*room, PathCost::unhindered(me.at(), gap.place)));
    gaps.into_iter().map(|(_, gap)| gap).find(|gap| gap.is_the_only_way(map)).map(|gap| gap.place)
}
