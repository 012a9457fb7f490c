//! Parses knobs from flags: `rear_arc`, `Navy.player`, `Pirate.hp`, `Pirate.Sabre.attack`.

use strum::VariantNames;

use super::{FighterStat, Knob};
use crate::{
    language::{Language, fold, meant},
    rules::{Fighter, FighterId, Name, RuleName, SideId},
    scenario::{ARMOURY, Fault, NameKind, Scenario},
};

const PLAYER: &str = "player";

impl Knob {
    /// The last part of its name in a flag.
    pub fn field(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.into(),
            Self::Stat(_, stat) => stat.field(),
            Self::Player(_) => PLAYER,
        }
    }

    /// Names may be translated or loosely typed. With no weapon named, the first that suits is meant.
    pub fn parse(scenario: &Scenario, text: &str) -> Result<Self, Fault> {
        let Some((owner, field)) = text.rsplit_once('.') else {
            let unknown =
                || Fault::unknown(NameKind::Rule, text, RuleName::VARIANTS.iter().copied());
            return RuleName::meant(text).map(Self::Rule).ok_or_else(unknown);
        };
        if meant(field, [PLAYER], |word| word).is_some() {
            let sides = scenario.opening.setting.sides.iter().map(String::as_str);
            let side = scenario.glossary.identify(NameKind::Side, owner, sides)?;
            return Ok(Self::Player(SideId(side)));
        }
        let stats = FighterStat::of_weapon(0).into_iter().chain(FighterStat::without_weapons());
        let stat = meant(field, stats.clone(), FighterStat::field).ok_or_else(|| {
            Fault::unknown(NameKind::Field, field, stats.map(FighterStat::field).chain([PLAYER]))
        })?;
        if stat.weapon().is_none() {
            return Ok(Self::Stat(fighter(scenario, owner)?, stat));
        }

        let (id, named) = wielder(scenario, owner)?;
        let weapons = 0..scenario.opening.fighter(id).attack.weapons.trained.len();
        let suited = weapons
            .filter(|&index| named.is_none_or(|named| named == index))
            .flat_map(FighterStat::of_weapon)
            .find(|it| it.field() == stat.field() && it.get(scenario, id).is_some());
        let unarmed = match stat {
            FighterStat::Attack(_) => Some(FighterStat::BrawlAttack),
            FighterStat::Defense(_) => Some(FighterStat::BrawlDefense),
            _ => None,
        };
        suited.or(unarmed).map(|stat| Self::Stat(id, stat)).ok_or_else(|| Fault::NoWeaponFor {
            fighter: scenario.opening.fighter(id).name().to_owned(),
            field: stat.field(),
        })
    }
}

fn fighter(scenario: &Scenario, typed: &str) -> Result<FighterId, Fault> {
    let names = scenario.opening.fighters.iter().map(Fighter::name);
    scenario.glossary.identify(NameKind::Fighter, typed, names).map(FighterId)
}

/// `FIGHTER` or `FIGHTER.WEAPON`, tried in that order since a name may hold a dot.
fn wielder(scenario: &Scenario, typed: &str) -> Result<(FighterId, Option<usize>), Fault> {
    let (owner, weapon) = match fighter(scenario, typed) {
        Ok(id) => return Ok((id, None)),
        Err(unknown) => typed.rsplit_once('.').ok_or(unknown)?,
    };
    let id = fighter(scenario, owner)?;
    let trained = scenario.opening.fighter(id).attack.weapons.trained.iter();
    let weapons = trained.map(|&(thing, _)| &scenario.opening.thing(thing).name);
    let is_meant = |name: &Name| {
        let translations = Language::ALL.map(|language| scenario.glossary.name(language, name));
        let mut known = translations.into_iter().chain([name.as_str()]);
        known.any(|known| fold(known) == fold(weapon))
            || ARMOURY.english(weapon) == Some(name.as_str())
    };
    let unknown = || Fault::unknown(NameKind::Name, weapon, weapons.clone().map(Name::as_str));
    Ok((id, Some(weapons.clone().position(is_meant).ok_or_else(unknown)?)))
}
