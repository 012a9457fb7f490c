//! Builds one fighter from its block, with a remark for everything skipped, guessed or defaulted.

use std::collections::{HashMap, HashSet};

use strum::IntoEnumIterator;

use super::{
    Imported, Quote, Refused, Remark,
    blocks::Block,
    entry::{Named, What},
    figures::{Amount, Reading},
    markup::tidy,
    vocabulary::{Figure, Knack, is_connective},
};
use crate::{
    language::fold,
    rules::Attribute,
    scenario::{Fault, Limit, armoury::ARMOURY, file::FighterFile},
};

/// A `FighterFile` being filled in, with what is needed to notice repeated values.
#[derive(Default)]
pub struct Sheet {
    pub fighter: FighterFile,
    pub remarks: Vec<Remark>,
    /// The stats that the block has given so far.
    given: Vec<(Figure, i64)>,
    /// The folded names of the skills given so far.
    skills: HashSet<String>,
    /// Each weapon's index in the fighter's list, by folded name.
    pub weapons: HashMap<String, usize>,
}

pub fn fill(block: &Block) -> Result<Imported, Refused> {
    let mut sheet = Sheet::default();
    let title = block.title();
    for (index, entry) in block.entries.iter().enumerate() {
        let quote = || entry.quote(block.text);
        let filled = match (&entry.what, title) {
            (_, Some((at, in_doubt))) if at == index => {
                if in_doubt {
                    sheet.remarks.push(Remark::GuessedName(quote()));
                }
                sheet.set_name(block.text_of(index), entry.line)
            }
            (What::Figure(figure, amount), _) => sheet.add_stat(*figure, *amount, quote()),
            (What::Named(named), _) => sheet.add_weapon_or_skill(named, quote()),
            (What::BlindFighting, _) => {
                sheet.fighter.blind_fighting = true;
                Ok(())
            }
            (What::Name | What::Heading | What::Prose, _) => {
                sheet.remarks.extend(entry.not_understood(block.text));
                Ok(())
            }
        };
        filled.map_err(|fault| Refused { line: entry.line, fault })?;
    }
    Ok(sheet.finish())
}

pub fn within(limit: Limit, value: i64) -> Result<i64, Fault> {
    if value > limit.most() as i64 { Err(Fault::OverLimit(limit)) } else { Ok(value) }
}

fn short_enough(name: &str) -> Result<(), Fault> {
    within(Limit::NameLength, name.chars().count() as i64).map(drop)
}

impl Sheet {
    /// Sets the name from a title: up to its first comma, without a trailing connective or
    /// punctuation.
    fn set_name(&mut self, title: &str, line: usize) -> Result<(), Fault> {
        let outside_brackets = |(name, _): &(&str, &str)| !name.contains('(');
        let (name, rest) = title.split_once(',').filter(outside_brackets).unwrap_or((title, ""));
        if rest.contains(char::is_alphanumeric) {
            self.remarks.push(Remark::NotUnderstood(Quote::new(line, rest)));
        }
        let name: String = tidy(name).collect();
        let dangles =
            |&(_, last): &(&str, &str)| last.starts_with(char::is_lowercase) && is_connective(last);
        let name = name.rsplit_once(' ').filter(dangles).map_or(name.as_str(), |(rest, _)| rest);
        name.trim_end_matches([' ', '.', ':', ';', '-']).clone_into(&mut self.fighter.name);
        short_enough(&self.fighter.name)
    }

    /// An amount's value, with a remark if it is not simply what was printed.
    pub fn value(&mut self, amount: Amount, quote: &Quote) -> Result<i64, Fault> {
        let remark = match amount.reading {
            Reading::Exact => None,
            Reading::Middle => Some(Remark::Middle(quote.clone())),
            Reading::Guessed => Some(Remark::GuessedFigure(quote.clone(), amount.value)),
            Reading::WithoutHeroic => Some(Remark::Heroic(quote.clone())),
        };
        if let Some(remark) = remark
            && self.remarks.last() != Some(&remark)
        {
            self.remarks.push(remark);
        }
        within(Limit::Figure, amount.value)
    }

    fn given(&self, figure: Figure) -> Option<i64> {
        self.given.iter().find(|(given, _)| *given == figure).map(|&(_, value)| value)
    }

    fn add_stat(&mut self, figure: Figure, amount: Amount, quote: Quote) -> Result<(), Fault> {
        if figure == Figure::Attacks {
            within(Limit::Attacks, amount.value)?;
        }
        match self.given(figure) {
            Some(known) if known == amount.value => {}
            Some(_) => self.remarks.push(Remark::Repeated(quote)),
            None if figure == Figure::Heroic => self.remarks.push(Remark::Heroic(quote)),
            None if amount.value == 0 && matches!(figure, Figure::Hp | Figure::Attacks) => {
                self.remarks.push(Remark::Unused(quote));
            }
            None => {
                let value = self.value(amount, &quote)?;
                self.given.push((figure, value));
                self.store(figure, value);
            }
        }
        Ok(())
    }

    fn store(&mut self, figure: Figure, value: i64) {
        let fighter = &mut self.fighter;
        match figure {
            Figure::Attribute(attribute) => *fighter.attribute_mut(attribute) = Some(value),
            Figure::Hp => fighter.hp = Some(value),
            Figure::Ip => fighter.ip = Some(value),
            Figure::Attacks => fighter.attacks = Some(value),
            Figure::Level => fighter.level = Some(value),
            Figure::Magic => fighter.magic = value,
            Figure::Faith => fighter.faith = value,
            Figure::Heroic => {}
        }
    }

    fn add_weapon_or_skill(&mut self, named: &Named, quote: Quote) -> Result<(), Fault> {
        let Named { name, knack, usage } = named;
        short_enough(name)?;
        self.remarks.extend(usage.aside.clone().map(Remark::NotUnderstood));
        if knack.is_none() && (usage.is_martial() || ARMOURY.weapon(name).is_some()) {
            return self.add_weapon(name, usage, quote);
        }
        let mut value =
            |amount: Option<Amount>| amount.map(|it| self.value(it, &quote)).transpose();
        let (first, second) = (value(usage.attack)?, value(usage.defense)?);
        let is_new = match *knack {
            Some(knack) => self.add_built_in_skill(knack, first, second, &quote),
            None if self.skills.insert(fold(name)) => {
                if let Some(value) = first {
                    self.fighter.skills.push((name.clone(), value));
                }
                true
            }
            None => false,
        };
        if !is_new {
            self.remarks.push(Remark::Repeated(quote));
        } else if usage.damage.is_some() || usage.range.is_some() {
            self.remarks.push(Remark::OwnDamage(quote));
        }
        Ok(())
    }

    /// Sets a built-in skill. Returns false if the fighter has it already.
    fn add_built_in_skill(
        &mut self,
        knack: Knack,
        first: Option<i64>,
        second: Option<i64>,
        quote: &Quote,
    ) -> bool {
        let fighter = &mut self.fighter;
        let field = match knack {
            Knack::Dodge => &mut fighter.dodge,
            Knack::Shield => &mut fighter.shield,
            Knack::FirstAid => &mut fighter.first_aid,
            Knack::Brawl => &mut fighter.brawl.attack,
        };
        if field.is_some() {
            return false;
        }
        match (knack, first, second) {
            (Knack::Brawl, ..) => {
                *field = first;
                fighter.brawl.defense = second;
                if second.is_none() {
                    self.remarks.push(Remark::NoBrawlDefense(quote.clone()));
                }
            }
            (_, Some(1..), Some(defense @ 1..)) => {
                *field = second;
                self.remarks.push(Remark::GuessedFigure(quote.clone(), defense));
            }
            // Books print these as a pair with one half zero, and not always the same half.
            _ => *field = first.max(second),
        }
        true
    }

    fn finish(mut self) -> Imported {
        self.finish_weapons();
        let wanted = Attribute::iter().map(Figure::Attribute);
        let wanted = wanted.chain([Figure::Hp, Figure::Ip, Figure::Attacks]);
        let missing: Vec<_> = wanted.filter(|&figure| self.given(figure).is_none()).collect();
        if !missing.is_empty() {
            self.remarks.push(Remark::Defaults(missing));
        }
        Imported { fighter: self.fighter, remarks: self.remarks }
    }
}
