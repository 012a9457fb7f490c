//! Checks a save's `state`, and applies it to the set-up.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use super::{
    Checker, fighter::spread_alertness, map::unknown_glyph, powers::Library, rounds::NameResolver,
};
use crate::{
    board::{Cell, Metres, Terrain},
    combat::Outcome,
    rules::{
        ActiveEffect, Aim, DarkArea, Fighter, FighterId, Gear, Health, Hp, Points, RitualWork,
        Round, Scene, Stance, Status, ThingId, ThingKind, Unseen, Verdict,
    },
    scenario::{
        Fault, Limit, SavedState, ValuePath,
        file::{
            ActiveEffectFile, DarkAreaFile, FighterStateFile, OutcomeFile, ScenarioFile, StateFile,
            ThingFile,
        },
    },
};

/// When an effect of the longest duration ends, if it begins in the last possible round.
const LATEST_ROUND: i64 = 2 * Limit::Rounds.max() as i64;

impl Checker {
    /// A fighter that the state does not list stays as it is in the set-up.
    pub(super) fn state(
        &mut self,
        raw: &StateFile,
        opening: &Scene,
        library: &Library,
    ) -> SavedState {
        let sheets_changed =
            (!raw.cast.is_empty()).then(|| self.scene_with_cast(&raw.cast, opening, library));
        let opening = sheets_changed.as_ref().unwrap_or(opening);
        let place = ValuePath::top("state");
        let mut scene = opening.clone();
        scene.round = Round(self.limited(raw.round, 0, Limit::Rounds, place.field("round")));
        let written = raw.outcome.as_ref().and_then(|it| self.verdict(it, place.field("outcome")));
        scene.field.verdict = written.filter(|_| raw.by_ruling);
        Arc::make_mut(&mut scene.setting).dark &= !raw.lit;
        let mut reader = StateReader {
            checker: self,
            opening,
            library,
            starting_things: starting_things(opening),
        };
        reader.field(raw, &mut scene, &place);
        reader.fighters(&raw.fighters, &mut scene, &place.field("fighters"));
        reader.check_no_thing_is_duplicated(&scene, &place);
        scene.unhorse_the_fallen();
        Arc::make_mut(&mut scene.setting).things.clone_from(&self.things);
        // An edit by hand may have undone the end, by raising the fallen or the round limit.
        let outcome = written.and_then(|_| Outcome::of(&scene));
        // The format's round limit ends the battle: a save of one more round would be refused.
        let outcome =
            outcome.or((raw.round >= Limit::Rounds.max() as i64).then_some(Outcome::Draw));
        SavedState { scene, outcome }
    }

    pub(super) fn verdict(&mut self, raw: &OutcomeFile, place: ValuePath) -> Option<Verdict> {
        match raw {
            OutcomeFile::Winner(side) => self.side(side, place).map(Verdict::Winner),
            OutcomeFile::Draw => Some(Verdict::Draw),
        }
    }

    /// Puts a set-up's things and conjured darkness on its ground.
    pub(super) fn lay_ground(
        &mut self,
        file: &ScenarioFile,
        opening: &mut Scene,
        library: &Library,
    ) {
        if file.lying.is_empty() && file.shadows.is_empty() {
            return;
        }
        // A save then lists each weapon with its owner, which the set-up's hands no longer show.
        Arc::make_mut(&mut opening.setting).sheets_changed = !file.lying.is_empty();
        let (listed, top) = (opening.clone(), ValuePath::default());
        let starting_things = starting_things(&listed);
        let mut reader = StateReader { checker: self, opening: &listed, library, starting_things };
        reader.lying(&file.lying, opening, &top);
        reader.shadows(&file.shadows, opening, &top);
        for fighter in opening.fighters.iter_mut() {
            opening.field.lying.iter().for_each(|&(_, thing)| fighter.gear.remove(thing));
        }
        reader.check_no_thing_is_duplicated(opening, &ValuePath::top("lying"));
        opening.field.lying.sort();
        opening.field.dark_areas.sort();
        Arc::make_mut(&mut opening.setting).things.clone_from(&self.things);
    }

    /// As `ActiveEffect::add_to` keeps them: sorted, and only the last from each source.
    pub(super) fn active_effects(
        &mut self,
        raws: &[ActiveEffectFile],
        list: &ValuePath,
    ) -> Vec<ActiveEffect> {
        let mut effects = BTreeMap::new();
        for (index, raw) in raws.iter().enumerate() {
            let place = list.nth(index);
            let active = ActiveEffect {
                source: self.name(raw.source.as_str(), place.field("source")),
                effect: self.effect(&raw.effect, &place.field("effect")),
                until: Round(self.between(raw.until, 0, LATEST_ROUND, || place.field("until"))),
            };
            effects.insert(active.source.clone(), active);
        }
        effects.into_values().collect()
    }
}

struct StateReader<'a> {
    checker: &'a mut Checker,
    opening: &'a Scene,
    library: &'a Library,
    starting_things: ThingsByOwner<'a>,
}

/// Each fighter's things in the set-up, by name.
type ThingsByOwner<'a> = HashMap<(FighterId, &'a str), Vec<ThingId>>;

fn starting_things(opening: &Scene) -> ThingsByOwner<'_> {
    let mut starting_things = ThingsByOwner::new();
    for owner in &opening.fighters {
        for id in owner.gear.carried() {
            starting_things
                .entry((owner.id, opening.thing(id).name.as_str()))
                .or_default()
                .push(id);
        }
    }
    starting_things
}

impl StateReader<'_> {
    fn names(&mut self) -> NameResolver<'_> {
        NameResolver { checker: self.checker, fighters: &self.opening.fighters }
    }

    fn round(&mut self, raw: i64, place: ValuePath) -> Round {
        Round(self.checker.between(raw, 0, LATEST_ROUND, || place))
    }

    /// Checks only that a cell is on the map: a door may have closed on a corpse, a thing or a
    /// horse.
    fn on_map(&mut self, name: &str, cell: Cell, place: ValuePath) -> Cell {
        let map = &self.opening.field.map;
        if !map.contains(cell) {
            self.checker.check_walkable(name, cell, Some(map), place);
        }
        cell
    }

    fn field(&mut self, raw: &StateFile, scene: &mut Scene, place: &ValuePath) {
        for (index, (cell, glyph)) in raw.terrain.iter().enumerate() {
            let place = place.field("terrain").nth(index);
            let cell = self.on_map(glyph, *cell, place.nth(0));
            match glyph.parse().ok().and_then(Terrain::from_glyph) {
                Some(terrain) => Arc::make_mut(&mut scene.field.map).set(cell, terrain),
                None => self.checker.report(place.nth(1), unknown_glyph(glyph)),
            }
        }
        self.lying(&raw.lying, scene, place);
        for (index, (goal, &held)) in scene.field.goals.iter_mut().zip(&raw.held).enumerate() {
            goal.held = self.round(held, place.field("held").nth(index));
        }
        scene.field.horses.clear();
        for (index, horse) in raw.horses.iter().enumerate() {
            let place = place.field("horses").nth(index);
            let cell = self.on_map(&format!("horses[{index}]"), horse.at, place.field("at"));
            let horse = self.checker.horse(horse.mount(), &place);
            scene.field.horses.push((cell, horse));
        }
        self.shadows(&raw.shadows, scene, place);
        scene.field.unseen.clear();
        for (index, left) in raw.unseen.iter().enumerate() {
            let by = self.names().fighter(&left.by, place.field("unseen").nth(index).field("by"));
            scene.field.unseen.push(Unseen { by, at: left.at, thing: left.thing.clone() });
        }
    }

    fn lying(&mut self, raws: &[(Cell, ThingFile)], scene: &mut Scene, place: &ValuePath) {
        scene.field.lying.clear();
        for (index, (cell, thing)) in raws.iter().enumerate() {
            let place = place.field("lying").nth(index);
            let cell = self.on_map(thing.name.as_str(), *cell, place.nth(0));
            if let Some(id) = self.thing(thing, None, &place.nth(1)) {
                scene.field.lying.push((cell, id));
            }
        }
    }

    fn shadows(&mut self, raws: &[DarkAreaFile], scene: &mut Scene, place: &ValuePath) {
        scene.field.dark_areas.clear();
        for (index, area) in raws.iter().enumerate() {
            let place = place.field("shadows").nth(index);
            scene.field.dark_areas.push(DarkArea {
                centre: self.on_map(&format!("shadows[{index}]"), area.centre, place.clone()),
                radius: Metres(self.checker.number(area.radius, place.field("radius"))),
                until: self.round(area.until, place.field("until")),
            });
        }
    }

    fn fighters(&mut self, raws: &[FighterStateFile], scene: &mut Scene, list: &ValuePath) {
        let mut places = HashMap::new();
        for (index, raw) in raws.iter().enumerate() {
            let place = list.nth(index);
            let known = &self.opening.fighters;
            let Some(id) = self.checker.fighter_named(&raw.name, known, place.field("name")) else {
                continue;
            };
            if places.insert(id, place.field("at")).is_some() {
                self.checker.report(place.field("name"), Fault::RepeatedName(raw.name.clone()));
            }
            self.fighter(raw, &mut scene.fighters[id.0], &place);
        }
        // Check unlisted fighters too, since the state's terrain or `cast` may have changed their
        // cell.
        let map = &scene.field.map;
        let mut cells = HashMap::new();
        for fighter in &scene.fighters {
            let name = fighter.name();
            let cell = fighter.at();
            let alive = fighter.health.is_alive();
            let place = places.remove(&fighter.id).unwrap_or_else(|| list.clone());
            if alive && map.terrain(cell) != Terrain::OpenTrapdoor {
                self.checker.check_walkable(name, cell, Some(map), place.clone());
            } else {
                self.on_map(name, cell, place.clone());
            }
            if alive && let Some(other) = cells.insert(cell, name) {
                let (name, other) = (name.to_owned(), other.to_owned());
                self.checker.report(place, Fault::SharedCell { name, other, cell });
            }
        }
        spread_alertness(&mut scene.fighters);
    }

    fn check_no_thing_is_duplicated(&mut self, scene: &Scene, place: &ValuePath) {
        let mut seen = HashSet::new();
        let carried = scene.fighters.iter().flat_map(|fighter| fighter.gear.carried());
        let things = carried.chain(scene.field.lying.iter().map(|&(_, id)| id));
        for id in things {
            if !seen.insert(id) {
                let name = self.checker.things[id.0].name.to_string();
                self.checker.report(place.clone(), Fault::InTwoPlaces(name));
            }
        }
    }

    fn fighter(&mut self, raw: &FighterStateFile, fighter: &mut Fighter, place: &ValuePath) {
        let wounds = || place.field("untreated_wounds");
        fighter.health = Health {
            maximum: fighter.health.maximum,
            current: raw.hp.min(fighter.health.maximum),
            bleeding_since: (raw.bleeding_since)
                .map(|round| self.round(round, place.field("bleeding_since"))),
            untreated_wounds: (self.checker)
                .between(raw.untreated_wounds, 0, Health::MOST_WOUNDS.into(), wounds)
                .unsigned_abs(),
            removed: raw.removed || raw.arrives.is_some(),
            yielded: raw.yielded,
            lifeless: fighter.health.lifeless,
        };
        fighter.stance = Stance { at: raw.at, facing: raw.facing };
        fighter.gear = self.gear(raw, fighter.id, place);
        fighter.status = self.status(raw, place);
    }

    fn gear(&mut self, raw: &FighterStateFile, holder: FighterId, place: &ValuePath) -> Gear {
        let mut gear = Gear::default();
        for (index, thing) in raw.held.iter().enumerate() {
            let place = place.field("held").nth(index);
            match self.thing(thing, Some(holder), &place) {
                Some(id) if gear.has_hands_for(id, &self.checker.things) => {
                    gear.held.push(id);
                }
                Some(_) => self.checker.report(place, Fault::NoHandFree(thing.name.to_string())),
                None => {}
            }
        }
        for (index, thing) in raw.pack.iter().enumerate() {
            let Some(id) = self.thing(thing, Some(holder), &place.field("pack").nth(index)) else {
                continue;
            };
            if self.checker.things[id.0].is_natural() {
                gear.held.push(id);
            } else {
                gear.pack.push(id);
            }
        }
        gear
    }

    fn thing(
        &mut self,
        raw: &ThingFile,
        holder: Option<FighterId>,
        place: &ValuePath,
    ) -> Option<ThingId> {
        let opening = self.opening;
        let owner = match (&raw.of, holder) {
            (Some(name), _) => {
                self.checker.fighter_named(name, &opening.fighters, place.field("of"))?
            }
            (None, _) if opening.setting.sheets_changed => {
                let name = self.names().name(&raw.name, place.clone());
                return self.checker.unowned_thing(name, self.library, place.clone());
            }
            (None, Some(holder)) => holder,
            (None, None) => {
                self.checker.report(place.clone(), Fault::MissingField("of"));
                return None;
            }
        };
        let owner = opening.fighter(owner);
        let name = self.names().name(&raw.name, place.clone());
        let alike = self.starting_things.get(&(owner.id, name.as_str()));
        let found = alike.and_then(|alike| alike.get(raw.nth)).copied();
        if found.is_none() {
            let (thing, owner) = (name.to_string(), owner.name().to_owned());
            self.checker.report(place.clone(), Fault::NoSuchThing { thing, owner });
        }
        let left =
            raw.ammo.map(|left| self.checker.number(left, place.field("ammo")).unsigned_abs());
        if let Some(ThingKind::Weapon(weapon)) = found.map(|id| &mut self.checker.things[id.0].kind)
        {
            weapon.ammo = left.filter(|_| weapon.range.is_some()).or(weapon.ammo);
        }
        found
    }

    fn status(&mut self, raw: &FighterStateFile, place: &ValuePath) -> Status {
        let aim = raw.aiming_at.as_ref().map(|name| Aim {
            target: self.names().fighter(name, place.field("aiming_at")),
            ready: true,
        });
        let ritual = raw.ritual.as_ref().map(|ritual| RitualWork {
            order: self.names().order(&ritual.order, &place.field("ritual").field("order")),
            done: self.round(ritual.done, place.field("ritual").field("done")),
        });
        let mut status = Status {
            aim,
            ritual: ritual.map(Box::new),
            arrives: raw.arrives.map(|round| self.round(round, place.field("arrives"))),
            horse: raw.horse.map(|horse| self.checker.horse(horse, &place.field("horse"))),
            magic: Points(self.checker.number(raw.magic, place.field("magic"))),
            faith: Points(self.checker.number(raw.faith, place.field("faith"))),
            heroic: Hp(self.checker.number(raw.heroic, place.field("heroic"))),
            ..Status::default()
        };
        status.conditions.extend(raw.conditions.iter().copied());
        status.effects = self.checker.active_effects(&raw.effects, &place.field("effects"));
        status
    }
}
