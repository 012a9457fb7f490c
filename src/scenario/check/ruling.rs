//! Checks a ruling, whether a file lists it or the Narrator makes it now.

use std::sync::Arc;

use super::{Checker, KnownNames, powers::Library, rounds::NameResolver};
use crate::{
    combat::{Battle, Phase, Ruling, RulingKind},
    language::fold,
    rules::{Fighter, Order, Scene, Skill, skill_test::Adjustment},
    scenario::{Fault, Limit, Problem, Scenario, ValuePath, file::RulingFile},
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
        let kind = RulingReader { checker: &mut checker, scene, phase, library }.kind(raw, place);
        let (Some(kind), None) = (kind, checker.problems.first()) else {
            return Err(checker.problems.swap_remove(0));
        };
        let setting = match kind {
            RulingKind::Sheet { .. } | RulingKind::Add(_) => checker.setting(&scene.setting, true),
            _ => scene.setting.clone(),
        };
        Ok(Arc::new(Ruling { kind, phase, setting }))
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
        Self { sides, things, names, ..Self::default() }
    }
}

struct RulingReader<'a, 'c> {
    checker: &'c mut Checker,
    scene: &'a Scene,
    phase: Phase,
    library: &'a Library,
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
                let max = Limit::Number.max() as i64;
                let modifier =
                    self.checker.between(modifier, -max, max, || place.field("modifier"));
                RulingKind::Test(id, Adjustment { difficulty, modifier: Skill(modifier) })
            }
            RulingFile::Force { fighter, orders } => {
                let actor = self.present(fighter, place.field("fighter"))?;
                if !self.phase.is_before_the_beat_of(actor) {
                    self.checker.report(place.field("fighter"), Fault::CannotAct(fighter.clone()));
                }
                RulingKind::Force(actor.id, self.orders(fighter, orders, &place.field("orders")))
            }
            RulingFile::Line(text) => {
                if text.trim().is_empty() {
                    self.checker.report(inner, Fault::BlankLine);
                }
                RulingKind::Line(text.as_str().into())
            }
        })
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
