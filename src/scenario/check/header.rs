//! Checks the settings of the whole battle: house rules, controllers and texts.

use std::collections::BTreeMap;

use strum::VariantNames;

use super::Checker;
use crate::{
    language::{Language, fold},
    rules::{FormatVersion, HouseRules, RuleName},
    scenario::{
        Controller, Fault, Glossary, Limit, NameKind, ValuePath,
        file::{Pairs, RuleSettings, ScenarioFile},
        glossary::Texts,
    },
};

impl Checker {
    pub(super) fn rules(&mut self, settings: &RuleSettings, version: FormatVersion) -> HouseRules {
        let place = ValuePath::top("rules");
        self.no_repeats(settings.iter().map(|(name, _)| name), &place);
        let mut rules = HouseRules::defaults(version);
        for (index, (name, value)) in settings.iter().enumerate() {
            if !self.has_given_up()
                && let Err(fault) = set_rule(&mut rules, name, value)
            {
                let unknown = matches!(fault, Fault::Unknown { .. });
                self.report(if unknown { place.key(index) } else { place.nth(index) }, fault);
            }
        }
        rules
    }

    pub(super) fn control(&mut self, named: &Pairs<String, Controller>) -> Vec<Controller> {
        let place = ValuePath::top("control");
        self.no_repeats(named.iter().map(|(side, _)| side), &place);
        let by_default = |side| if side == 0 { Controller::Human } else { Controller::Tactical };
        let mut control: Vec<_> = (0..self.sides.len()).map(by_default).collect();
        for (index, (name, controller)) in named.iter().enumerate() {
            if let Some(side) = self.side(name, place.key(index)) {
                control[side.0] = *controller;
            }
        }
        control
    }

    pub(super) fn glossary(&mut self, file: &ScenarioFile) -> Glossary {
        if file.name.as_ref().is_some_and(|name| name.chars().count() > Limit::NameLength.max()) {
            self.report(ValuePath::top("name"), Fault::OverLimit(Limit::NameLength));
        }
        let place = ValuePath::top("translations");
        self.no_repeats(
            file.translations
                .iter()
                .map(|(tag, _)| Language::from_tag(tag).map_or(tag.as_str(), |it| it.tag())),
            &place,
        );
        let original = Texts {
            title: file.name.clone(),
            briefing: file.description.clone(),
            ..Texts::default()
        };
        let mut translations = BTreeMap::new();
        for (index, (tag, texts)) in file.translations.iter().enumerate() {
            self.no_repeats(
                texts.words.iter().map(|(word, _)| word),
                &place.nth(index).field("words"),
            );
            let Some(language) = Language::from_tag(tag) else {
                self.report_with(place.key(index), |_| {
                    Fault::unknown(NameKind::Language, tag, Language::ALL.map(Language::tag))
                });
                continue;
            };
            let words = texts.words.iter().cloned().collect();
            translations.insert(
                language,
                Texts { title: texts.name.clone(), briefing: texts.description.clone(), words },
            );
        }
        let weapons = file.fighters.iter().flat_map(|fighter| &fighter.weapons);
        let things = weapons.map(|weapon| (&weapon.name, weapon.gender));
        let things = things.chain(file.items.iter().map(|item| (&item.name, item.gender)));
        let genders = things.filter_map(|(name, gender)| gender.map(|gender| (fold(name), gender)));
        Glossary { original, translations, genders: genders.collect() }
    }
}

/// Sets one house rule from the text of a file or a flag, and returns which rule it was.
pub fn set_rule(rules: &mut HouseRules, name: &str, value: &str) -> Result<RuleName, Fault> {
    let rule = RuleName::meant(name)
        .ok_or_else(|| Fault::unknown(NameKind::Rule, name, RuleName::VARIANTS.iter().copied()))?;
    rules.set(rule, value).map(|()| rule).map_err(|wanted| Fault::BadRule {
        rule: name.to_owned(),
        found: value.to_owned(),
        wanted,
    })
}
