//! Checks a ruling, whether a file lists it or the Narrator makes it now.

mod rolls;

use std::sync::Arc;

use super::{Checker, KnownNames, map::unknown_glyph, powers::Library, rounds::NameResolver};
use crate::{
    board::{Area, Map, Terrain},
    combat::{Battle, Phase, Ruling, RulingKind},
    language::fold,
    rules::{
        ActiveEffect, BattleSetting, Fighter, FormatVersion, Order, Round, Scene, legality,
        maneuvers::blow::with_drawn_weapon,
    },
    scenario::{
        Fault, Limit, Problem, Scenario, ValuePath,
        file::{AreaFile, RulingFile},
    },
};

impl Scenario {
    /// Checks a ruling against a battle as it stands, and gives the first problem found.
    pub(crate) fn check_ruling(
        &self,
        battle: &Battle,
        raw: &RulingFile,
        place: &ValuePath,
    ) -> Result<Arc<Ruling>, Problem> {
        let (scene, phase) = (battle.scene(), battle.phase());
        let mut checker = Checker::within(scene, &self.known_names);
        let library = &self.known_names.library;
        let version = self.file.format_version();
        let kind =
            RulingReader { checker: &mut checker, scene, phase, library, version }.kind(raw, place);
        let (Some(kind), None) = (kind, checker.problems.first()) else {
            return Err(checker.problems.swap_remove(0));
        };
        let setting = match kind {
            RulingKind::Sheet { .. } | RulingKind::Add(_) => checker.setting(&scene.setting, true),
            RulingKind::Light => {
                Arc::new(BattleSetting { dark: false, ..BattleSetting::clone(&scene.setting) })
            }
            _ => scene.setting.clone(),
        };
        let words =
            if let RulingFile::Told(words, _) = raw { Some(words.trim().into()) } else { None };
        Ok(Arc::new(Ruling { kind, phase, words, setting }))
    }
}

impl Checker {
    /// A checker that knows the file's names, and those that rulings have brought since.
    fn within(scene: &Scene, known_names: &KnownNames) -> Self {
        let (sides, things) = (scene.setting.sides.clone(), scene.setting.things.clone());
        let mut names = known_names.names.clone();
        if scene.setting.sheets_changed {
            let skills = scene.fighters.iter().flat_map(|fighter| &fighter.profile.skills);
            for name in things.iter().map(|thing| &thing.name).chain(skills.map(|(name, _)| name)) {
                names.entry(fold(name.as_str())).or_insert_with(|| name.clone());
            }
        }
        for active in scene.fighters.iter().flat_map(|fighter| &fighter.status.effects) {
            names.entry(fold(active.source.as_str())).or_insert_with(|| active.source.clone());
        }
        Self { sides, things, names, ..Self::default() }
    }
}

struct RulingReader<'a, 'c> {
    checker: &'c mut Checker,
    scene: &'a Scene,
    phase: Phase,
    library: &'a Library,
    version: FormatVersion,
}

impl<'a> RulingReader<'a, '_> {
    /// None only after a problem has been reported.
    fn kind(&mut self, raw: &RulingFile, place: &ValuePath) -> Option<RulingKind> {
        let (scene, inner) = (self.scene, place.nth(0));
        Some(match raw {
            RulingFile::Sheet(sheet) => {
                let before = self.present(&sheet.name, inner.field("name"))?;
                let after =
                    self.checker.apply_edited_sheet(before, sheet, scene, self.library, &inner);
                let risen = after.health.is_alive() && !before.health.is_alive();
                if risen || after.at() != before.at() {
                    self.check_cell_is_free(&after, inner.field("at"));
                }
                RulingKind::Sheet { before: Box::new(before.clone()), after: Box::new(after) }
            }
            RulingFile::Add(sheet) => {
                let mut fighter =
                    self.checker.added_fighter(sheet, &scene.fighters, self.library, &inner)?;
                fighter.status.aim = self.checker.aim(sheet, &fighter, &scene.fighters, &inner);
                self.check_cell_is_free(&fighter, inner.field("at"));
                RulingKind::Add(Box::new(fighter))
            }
            RulingFile::Remove(name) => RulingKind::Remove(self.present(name, inner)?.id),
            RulingFile::EndEffect { fighter, source } => {
                let bearer = self.present(fighter, place.field("fighter"))?;
                let source = self.names().name(source, place.field("source"));
                if bearer.status.effects.iter().all(|active| active.source != source) {
                    let (fighter, source) = (fighter.clone(), source.to_string());
                    self.checker
                        .report(place.field("source"), Fault::NoSuchEffect { fighter, source });
                }
                RulingKind::EndEffect(bearer.id, source)
            }
            &RulingFile::Test { ref fighter, difficulty, modifier } => {
                let id = self.present(fighter, place.field("fighter"))?.id;
                RulingKind::Test(id, self.adjustment(difficulty, modifier, place))
            }
            RulingFile::Force { fighter, orders } => {
                let actor = self.actor(fighter, place)?;
                let mut orders = self.orders(fighter, orders, &place.field("orders"));
                // Version 1 keeps the weapon in hand, so that its saves tell the same story.
                for slot in (0..orders.len()).filter(|_| self.version > FormatVersion::One) {
                    let (earlier, order) = (orders[..slot].iter(), orders[slot].clone());
                    orders[slot] = with_drawn_weapon(scene.whole(), actor, earlier, order);
                }
                RulingKind::Force(actor.id, orders)
            }
            RulingFile::Change { fighter, orders } => self.change(fighter, orders, place)?,
            RulingFile::Affect { fighter, source, effect } => {
                let id = self.present(fighter, place.field("fighter"))?.id;
                let source = self.checker.name(source.as_str(), place.field("source"));
                let effect = self.checker.effect(effect, &place.field("effect"));
                let Some(rounds) = effect.rounds() else {
                    return self.refuse(place.field("effect"), Fault::EffectDoesNotLast);
                };
                let until = Round(scene.round.0.saturating_add(rounds.0));
                RulingKind::Affect(id, ActiveEffect { source, effect, until })
            }
            RulingFile::Check(check) => RulingKind::Check(Box::new(self.check(check, &inner)?)),
            RulingFile::Dice { fighter, dice, faces } => {
                self.dice(fighter.as_deref(), dice, faces, place)?
            }
            RulingFile::Paint(area, glyph) => self.paint(*area, glyph, place)?,
            RulingFile::EndDarkness => RulingKind::EndDarkness,
            RulingFile::Light => RulingKind::Light,
            RulingFile::End(outcome) => RulingKind::End(self.checker.verdict(outcome, inner)?),
            RulingFile::Told(_, ruling) => self.kind(ruling, &place.nth(1))?,
            RulingFile::Line(text) => {
                if text.trim().is_empty() {
                    self.checker.report(inner, Fault::BlankLine);
                }
                RulingKind::Line(text.as_str().into())
            }
        })
    }

    fn refuse<T>(&mut self, place: ValuePath, fault: Fault) -> Option<T> {
        self.checker.report(place, fault);
        None
    }

    /// A fighter whose beat is still to come.
    fn actor(&mut self, name: &str, place: &ValuePath) -> Option<&'a Fighter> {
        let actor = self.present(name, place.field("fighter"))?;
        if !self.phase.is_before_the_beat_of(actor) {
            return self.refuse(place.field("fighter"), Fault::CannotAct(name.to_owned()));
        }
        Some(actor)
    }

    fn change(
        &mut self,
        name: &str,
        raws: &[Order<String>],
        place: &ValuePath,
    ) -> Option<RulingKind> {
        let (actor, list) = (self.actor(name, place)?, place.field("orders"));
        let orders = self.orders(name, raws, &list);
        if !self.checker.problems.is_empty() {
            return None;
        }
        match legality::check_all(self.scene.whole(), actor, &orders) {
            Ok(declared) => Some(RulingKind::Change(actor.id, declared)),
            Err((index, why)) => {
                let (fighter, round) = (name.to_owned(), self.scene.round);
                self.refuse(list.nth(index), Fault::IllegalOrder { fighter, round, why })
            }
        }
    }

    fn paint(&mut self, (a, b): AreaFile, glyph: &str, place: &ValuePath) -> Option<RulingKind> {
        let map = &self.scene.field.map;
        if let Some(cell) = [a, b].into_iter().find(|&cell| !map.contains(cell)) {
            let last = map.area().corners().1;
            return self.refuse(place.nth(0), Fault::CornerOffMap { cell, last });
        }
        let Some(terrain) = glyph.parse().ok().and_then(Terrain::from_glyph) else {
            return self.refuse(place.nth(1), unknown_glyph(glyph));
        };
        let (area, mut painted) = (Area::between(a, b), Map::clone(map));
        area.cells().for_each(|cell| painted.set(cell, terrain));
        for fighter in
            self.scene.present().filter(|it| it.health.is_alive() && area.contains(it.at()))
        {
            self.checker.check_walkable(fighter.name(), fighter.at(), Some(&painted), place.nth(0));
        }
        Some(RulingKind::Paint(area, terrain))
    }

    fn names(&mut self) -> NameResolver<'_> {
        NameResolver { checker: self.checker, fighters: &self.scene.fighters }
    }

    fn present(&mut self, name: &str, place: ValuePath) -> Option<&'a Fighter> {
        let id = self.checker.fighter_named(name, &self.scene.fighters, place.clone())?;
        let fighter = self.scene.whole().fighter(id);
        if fighter.is_none() {
            self.checker.report(place, Fault::Removed(name.to_owned()));
        }
        fighter
    }

    fn check_cell_is_free(&mut self, fighter: &Fighter, place: ValuePath) {
        let (name, cell) = (fighter.name(), fighter.at());
        let holder = self.scene.whole().living_at(cell).filter(|holder| holder.id != fighter.id);
        if self.checker.check_walkable(name, cell, Some(&self.scene.field.map), place.clone())
            && let Some(holder) = holder.filter(|_| fighter.health.is_alive())
        {
            let (name, other) = (name.to_owned(), holder.name().to_owned());
            self.checker.report(place, Fault::SharedCell { name, other, cell });
        }
    }

    /// Any orders will do, as long as what they name exists.
    fn orders(&mut self, actor: &str, raws: &[Order<String>], list: &ValuePath) -> Vec<Order> {
        if raws.len() > Limit::Attacks.max() {
            self.checker.report(list.clone(), Fault::OverLimit(Limit::Attacks));
        }
        let map = &self.scene.field.map;
        let order = |(index, raw): (usize, &Order<String>)| {
            let place = list.nth(index);
            if let Some(target) = raw.target() {
                self.present(target, place.field("target"));
            }
            if let Some(cell) = raw.cell().filter(|&cell| !map.contains(cell)) {
                self.checker.check_walkable(actor, cell, Some(map), place.clone());
            }
            self.names().order(raw, &place)
        };
        raws.iter().enumerate().map(order).collect()
    }
}
