//! Powers and items: the armoury's, and the scenario's own, which override them.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use crate::{
    language::fold,
    rules::{Effect, EffectSpec, Item, ItemKind, Points, Power, PowerKind, PowerRange, Round},
    scenario::{
        Fault, Limit, NameKind, ValuePath,
        armoury::{ARMOURY, SHIELD},
        file::{FighterFile, ItemFile, PowerFile, ScenarioFile},
    },
};

/// Definitions by folded name, each with the name as it is spelled.
#[derive(Debug)]
pub(super) struct Definitions<T>(BTreeMap<String, (String, T)>);

/// All the powers and items that a scenario's fighters can name.
#[derive(Debug)]
pub(super) struct Library {
    powers: Definitions<Power>,
    items: Definitions<Item>,
}

fn key(spelling: &str) -> String {
    fold(ARMOURY.english(spelling).unwrap_or(spelling))
}

impl Checker {
    pub(super) fn library(&mut self, file: &ScenarioFile) -> Library {
        // A save identifies things by name, so an item must not share the shield's.
        if let Some(index) = file.items.iter().position(|item| key(&item.name) == key(SHIELD)) {
            self.report(ValuePath::top("items").nth(index).field("name"), Fault::ItemNamedShield);
        }
        Library {
            powers: self.definitions(
                "powers",
                &ARMOURY.powers,
                &file.powers,
                |power| &power.name,
                Self::power,
            ),
            items: self.definitions(
                "items",
                &ARMOURY.items,
                &file.items,
                |item| &item.name,
                Self::item,
            ),
        }
    }

    fn definitions<Raw, T>(
        &mut self,
        field: &'static str,
        built_in: &[Raw],
        own: &[Raw],
        name_of: fn(&Raw) -> &String,
        check: fn(&mut Self, &Raw, &ValuePath) -> T,
    ) -> Definitions<T> {
        let mut definitions = BTreeMap::new();
        for (index, raw) in own.iter().enumerate() {
            let name = name_of(raw);
            let place = ValuePath::top(field).nth(index);
            if definitions.insert(key(name), (name.clone(), check(self, raw, &place))).is_some() {
                self.report(place.field("name"), Fault::RepeatedName(name.clone()));
            }
        }
        for raw in built_in {
            let entry = || (name_of(raw).clone(), check(self, raw, &ValuePath::default()));
            definitions.entry(key(name_of(raw))).or_insert_with(entry);
        }
        Definitions(definitions)
    }

    /// Looks a definition up by any spelling, and reports it if there is none.
    fn look_up<'a, T>(
        &mut self,
        definitions: &'a Definitions<T>,
        kind: NameKind,
        spelling: &str,
        place: ValuePath,
    ) -> Option<&'a (String, T)> {
        let found = definitions.0.get(&key(spelling));
        if found.is_none() {
            let known = definitions.0.values().flat_map(|(name, _)| ARMOURY.spellings(name));
            self.report_with(place, |_| Fault::unknown(kind, spelling, known));
        }
        found
    }

    /// An item by any spelling, with the name as it is defined. It is reported if there is none.
    pub(super) fn item_named(
        &mut self,
        library: &Library,
        spelling: &str,
        place: ValuePath,
    ) -> Option<(String, Item)> {
        if ARMOURY.plain_item(spelling).is_some() && !library.items.0.contains_key(&key(spelling)) {
            let item =
                Item { kind: ItemKind::Tool, spec: None, spent: false, fragile: false, text: None };
            return Some((spelling.to_owned(), item));
        }
        self.look_up(&library.items, NameKind::Item, spelling, place).cloned()
    }

    /// The powers that a fighter lists, plus the armoury's miracles if it has faith points.
    pub(super) fn powers_of(
        &mut self,
        raw: &FighterFile,
        library: &Library,
        place: &ValuePath,
    ) -> Vec<Power> {
        let by_faith =
            ARMOURY.powers.iter().filter(|power| power.kind == PowerKind::Miracle && raw.faith > 0);
        let mut powers = Vec::new();
        let mut listed = BTreeSet::new();
        for (index, name) in raw.powers.iter().chain(by_faith.map(|power| &power.name)).enumerate()
        {
            let found = self.look_up(
                &library.powers,
                NameKind::Power,
                name,
                place.field("powers").nth(index),
            );
            if let Some((_, power)) = found
                && listed.insert(&power.name)
            {
                powers.push(power.clone());
            }
        }
        powers
    }

    fn power(&mut self, raw: &PowerFile, place: &ValuePath) -> Power {
        let longest = if raw.kind == PowerKind::Ritual { Limit::Rounds.max() as i64 } else { 1 };
        Power {
            name: self.name(&raw.name, place.field("name")),
            kind: raw.kind,
            cost: Points(self.number(raw.cost, place.field("cost"))),
            takes: Round(self.between(raw.takes.unwrap_or(1), 1, longest, || place.field("takes"))),
            spec: self.spec(&raw.effect, raw.range, place),
        }
    }

    fn item(&mut self, raw: &ItemFile, place: &ValuePath) -> Item {
        // Register the name even if nobody carries the item: a ruling may have added one that was
        // used up.
        self.name(&raw.name, place.field("name"));
        let potion = raw.kind == ItemKind::Potion;
        let range = if potion { PowerRange::Oneself } else { raw.range };
        Item {
            kind: raw.kind,
            spec: raw.effect.as_ref().map(|effect| self.spec(effect, range, place)),
            spent: raw.spent.unwrap_or(raw.effect.is_some() && raw.kind != ItemKind::Tool),
            fragile: raw.fragile.unwrap_or(potion),
            text: raw.text.as_deref().map(Into::into),
        }
    }

    pub(super) fn effect(&mut self, raw: &Effect<String>, place: &ValuePath) -> Effect {
        let effect = raw.map_dice(|text| self.dice(text, place.field("dice")));
        if let Some(rounds) = effect.rounds() {
            self.limited(rounds.0.into(), 0, Limit::Rounds, place.field("rounds"));
        }
        let max = Limit::Number.max() as i64;
        match effect {
            Effect::Ward { kind, .. } if !kind.can_be_warded() => {
                self.report(place.field("kind"), Fault::CannotBeWarded(kind))
            }
            Effect::Mark { ref name, .. } => self.check_name(name.as_str(), place.field("name")),
            Effect::Ward { ip, .. } => {
                self.number(ip.0.into(), place.field("ip"));
            }
            Effect::Modifier { by, .. } => {
                self.between(by.into(), -max, max, || place.field("by"));
            }
            Effect::Darkness { radius, .. } => {
                self.number(radius.0.into(), place.field("radius"));
            }
            _ => {}
        }
        effect
    }

    fn spec(&mut self, raw: &Effect<String>, range: PowerRange, owner: &ValuePath) -> EffectSpec {
        let place = owner.field("effect");
        let effect = self.effect(raw, &place);
        match range {
            PowerRange::Metres(metres) => {
                self.number(metres.0.into(), owner.field("range"));
            }
            PowerRange::Oneself if effect.is_hostile() => {
                self.report(place, Fault::HostileToOneself)
            }
            _ => {}
        }
        EffectSpec { effect, range }
    }
}
