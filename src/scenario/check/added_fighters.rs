//! Fighters that rulings add or edit, whether in a file's rounds or in a save's `cast`.

use super::{Checker, powers::Library};
use crate::{
    rules::{Fighter, FighterId, Name, Plan, Scene, ThingId, ThingKind},
    scenario::{
        Fault, Limit, ValuePath,
        armoury::SHIELD,
        file::{FighterFile, RoundPoint, RulingFile},
    },
};

impl Checker {
    /// Registers the names that a round's rulings introduce, so that its orders and later rounds
    /// can use them.
    pub(super) fn register_ruling_names(
        &mut self,
        rulings: &[(RoundPoint, RulingFile)],
        fighters: &mut Vec<Fighter>,
        library: &Library,
        list: &ValuePath,
    ) {
        for (index, (_, ruling)) in rulings.iter().enumerate() {
            let place = || list.nth(index).nth(1).nth(0);
            match ruling.bare() {
                RulingFile::Add(raw) => {
                    let added_fighter = self.added_fighter(raw, fighters, library, &place());
                    fighters.extend(added_fighter);
                }
                RulingFile::Sheet(raw) => {
                    self.fighter(FighterId(0), raw, library, &place());
                }
                RulingFile::Affect { source, .. } => {
                    self.name(source.as_str(), list.nth(index).nth(1).field("source"));
                }
                _ => {}
            }
        }
    }

    /// Checks a fighter to be appended to `fighters`. `None` if that would pass the limit.
    pub(super) fn added_fighter(
        &mut self,
        raw: &FighterFile,
        fighters: &[Fighter],
        library: &Library,
        place: &ValuePath,
    ) -> Option<Fighter> {
        if fighters.len() >= Limit::Fighters.max() {
            self.report(place.clone(), Fault::OverLimit(Limit::Fighters));
            return None;
        }
        if fighters.iter().any(|fighter| fighter.name() == raw.name) {
            self.report(place.field("name"), Fault::RepeatedName(raw.name.clone()));
        }
        Some(self.fighter(FighterId(fighters.len()), raw, library, place))
    }

    /// The opening with a state's `cast` in place of its fighters.
    pub(super) fn scene_with_cast(
        &mut self,
        cast: &[FighterFile],
        opening: &Scene,
        library: &Library,
    ) -> Scene {
        self.things.clear();
        let list = ValuePath::top("state").field("cast");
        let mut fighters = Vec::new();
        for (index, raw) in cast.iter().enumerate() {
            let Some(fighter) = self.added_fighter(raw, &fighters, library, &list.nth(index))
            else {
                break;
            };
            fighters.push(fighter);
        }
        // Goals know a fighter by its place in the list.
        let named = opening
            .field
            .goals
            .iter()
            .filter_map(|goal| goal.kind.fighter())
            .map(|id| opening.fighter(id));
        for fighter in
            named.filter(|it| fighters.get(it.id.0).is_none_or(|cast| cast.name() != it.name()))
        {
            self.report(list.clone(), Fault::CastOutOfOrder(fighter.name().to_owned()));
        }
        Scene {
            setting: self.setting(&opening.setting, true),
            plans: vec![Plan::default(); fighters.len()],
            fighters: fighters.into(),
            ..opening.clone()
        }
    }

    /// Adds a shield or an item that has no original owner.
    pub(super) fn unowned_thing(
        &mut self,
        name: Name,
        library: &Library,
        place: ValuePath,
    ) -> Option<ThingId> {
        let kind = if name.as_str() == SHIELD {
            ThingKind::Shield
        } else {
            let (_, item) = self.item_named(library, name.as_str(), place)?;
            ThingKind::Item(item)
        };
        Some(self.add_thing(name, kind))
    }
}
