//! The state of a battle between two rounds, and its conversion to a save's `state`.

use std::collections::HashMap;

use super::{
    file::{
        ActiveEffectFile, DarkAreaFile, FighterFile, FighterStateFile, HorseFile, MountFile,
        OutcomeFile, RitualFile, StateFile, ThingFile, UnseenFile,
    },
    sheet::condition_list,
};
use crate::{
    board::Cell,
    combat::{Outcome, Snapshot},
    rules::{ActiveEffect, DarkArea, Fighter, FighterId, Horse, Order, Scene, Seed, ThingId},
};

/// The battle's state before a round, or after its last.
#[derive(Clone, Debug)]
pub struct SavedState {
    pub scene: Scene,
    pub outcome: Option<Outcome>,
}

impl SavedState {
    pub fn snapshot(&self, seed: Seed) -> Snapshot {
        Snapshot::between_rounds(self.scene.clone(), self.outcome, seed)
    }

    /// Things and terrain are written relative to the `opening` scene.
    pub fn to_file(&self, opening: &Scene) -> StateFile {
        let Self { scene, outcome } = self;
        let sheets_changed = scene.setting.sheets_changed;
        let writer = StateWriter::new(scene, if sheets_changed { scene } else { opening });
        let cast = if sheets_changed {
            scene.fighters.iter().map(|fighter| FighterFile::cast_entry(scene, fighter)).collect()
        } else {
            Vec::new()
        };
        let field = &scene.field;
        let map = &scene.field.map;
        let changed = map.cells().filter(|&at| map.terrain(at) != opening.field.map.terrain(at));
        let unseen = field.unseen.iter().map(|left| UnseenFile {
            by: writer.name(left.by),
            at: left.at,
            thing: left.thing.clone(),
        });
        let held = || field.goals.iter().map(|goal| i64::from(goal.held.0));
        StateFile {
            round: scene.round.0.into(),
            fighters: scene.fighters.iter().map(|fighter| writer.fighter(fighter)).collect(),
            cast,
            outcome: outcome.map(|outcome| match outcome {
                Outcome::Victory(side) => OutcomeFile::Winner(scene.side_name(side).to_owned()),
                Outcome::Draw => OutcomeFile::Draw,
            }),
            terrain: changed.map(|at| (at, map.terrain(at).glyph().to_string())).collect(),
            lying: field.lying.iter().map(|&(at, id)| (at, writer.thing(id, None))).collect(),
            horses: field.horses.iter().copied().map(Into::into).collect(),
            shadows: field.dark_areas.iter().map(Into::into).collect(),
            held: if held().all(|upkeeps| upkeeps == 0) { Vec::new() } else { held().collect() },
            unseen: unseen.collect(),
            lit: opening.setting.dark && !scene.setting.dark,
            by_ruling: field.verdict.is_some(),
        }
    }
}

impl From<&DarkArea> for DarkAreaFile {
    fn from(area: &DarkArea) -> Self {
        Self { centre: area.centre, radius: area.radius.0.into(), until: area.until.0.into() }
    }
}

impl From<&ActiveEffect> for ActiveEffectFile {
    fn from(active: &ActiveEffect) -> Self {
        let effect = active.effect.map_dice(ToString::to_string);
        Self { source: active.source.clone(), effect, until: active.until.0.into() }
    }
}

impl From<Horse> for MountFile {
    fn from(horse: Horse) -> Self {
        Self { agi: Some(horse.agi.0.into()), con: Some(horse.con.0.into()) }
    }
}

impl From<(Cell, Horse)> for HorseFile {
    fn from((at, horse): (Cell, Horse)) -> Self {
        let MountFile { agi, con } = horse.into();
        Self { at, agi, con }
    }
}

impl Order {
    /// The order with names in place of fighter ids.
    pub(crate) fn to_file(&self, scene: &Scene) -> Order<String> {
        self.clone().map_names(|id| scene.fighter(id).name().to_owned(), |name| name)
    }
}

/// Converts ids to the names by which a save refers to fighters and things.
struct StateWriter<'a> {
    scene: &'a Scene,
    /// Each thing's original owner, and its index among that owner's things of the same name.
    origins: HashMap<ThingId, (FighterId, usize)>,
}

impl<'a> StateWriter<'a> {
    /// After a ruling has added or edited a fighter, a weapon's owner is the fighter trained in it,
    /// and other things have no owner.
    fn new(scene: &'a Scene, owners: &Scene) -> Self {
        let mut origins = HashMap::new();
        for owner in &owners.fighters {
            let mut counts = HashMap::new();
            let starting_things: Vec<_> = if scene.setting.sheets_changed {
                owner.attack.weapons.trained.iter().map(|&(id, _)| id).collect()
            } else {
                owner.gear.carried().collect()
            };
            for id in starting_things {
                let count = counts.entry(scene.thing(id).name.as_str()).or_default();
                origins.insert(id, (owner.id, *count));
                *count += 1;
            }
        }
        Self { scene, origins }
    }

    fn name(&self, id: FighterId) -> String {
        self.scene.fighter(id).name().to_owned()
    }

    fn thing(&self, id: ThingId, holder: Option<FighterId>) -> ThingFile {
        let name = self.scene.thing(id).name.clone();
        let ammo = self.scene.thing(id).weapon().and_then(|weapon| weapon.ammo).map(Into::into);
        let Some(&(owner, nth)) = self.origins.get(&id) else {
            return ThingFile { name, of: None, nth: 0, ammo };
        };
        let of =
            (self.scene.setting.sheets_changed || holder != Some(owner)).then(|| self.name(owner));
        ThingFile { name, of, nth, ammo }
    }

    fn fighter(&self, fighter: &Fighter) -> FighterStateFile {
        let Fighter { health, status, gear, .. } = fighter;
        let things =
            |ids: &[ThingId]| ids.iter().map(|&id| self.thing(id, Some(fighter.id))).collect();
        FighterStateFile {
            name: self.name(fighter.id),
            at: fighter.at(),
            facing: fighter.stance.facing,
            hp: health.current,
            removed: health.removed && !fighter.is_to_come(),
            arrives: status.arrives.map(|round| round.0.into()),
            yielded: health.yielded,
            bleeding_since: health.bleeding_since.map(|round| round.0.into()),
            untreated_wounds: health.untreated_wounds.into(),
            conditions: condition_list(fighter),
            held: things(&gear.held),
            pack: things(&gear.pack),
            effects: status.effects.iter().map(Into::into).collect(),
            aiming_at: status.aim.map(|aim| self.name(aim.target)),
            ritual: status.ritual.as_ref().map(|work| RitualFile {
                order: work.order.to_file(self.scene),
                done: work.done.0.into(),
            }),
            horse: status.horse.map(Into::into),
            magic: status.magic.0.into(),
            faith: status.faith.0.into(),
            heroic: status.heroic.0.into(),
        }
    }
}
