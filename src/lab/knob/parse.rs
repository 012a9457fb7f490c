//! Parses knobs from flags: `rear_arc`, `Navy.player`, `Pirate.hp`, `Pirate.Sabre.attack`.

use strum::VariantNames;

use super::{FighterStat, Knob};
use crate::{
    language::{Language, fold},
    rules::{Fighter, FighterId, Name, RuleName, SideId},
    scenario::{Fault, NameKind, Scenario},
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

    /// Names may be translated or loosely typed. `attack` and `defense` mean the first weapon's.
    pub fn parse(scenario: &Scenario, text: &str) -> Result<Self, Fault> {
        let Some((owner, field)) = text.rsplit_once('.') else {
            let unknown =
                |_| Fault::unknown(NameKind::Rule, text, RuleName::VARIANTS.iter().copied());
            return text.parse().map(Self::Rule).map_err(unknown);
        };
        if field == PLAYER {
            let sides = scenario.opening.setting.sides.iter().map(String::as_str);
            let side = scenario.glossary.identify(NameKind::Side, owner, sides)?;
            return Ok(Self::Player(SideId(side)));
        }
        let stats = [FighterStat::Attack(0), FighterStat::Defense(0)]
            .into_iter()
            .chain(FighterStat::without_weapons());
        let stat = stats.clone().find(|stat| stat.field() == field).ok_or_else(|| {
            Fault::unknown(NameKind::Field, field, stats.map(FighterStat::field).chain([PLAYER]))
        })?;
        let (armed, unarmed): (fn(usize) -> FighterStat, _) = match stat {
            FighterStat::Attack(_) => (FighterStat::Attack, FighterStat::BrawlAttack),
            FighterStat::Defense(_) => (FighterStat::Defense, FighterStat::BrawlDefense),
            _ => return Ok(Self::Stat(fighter(scenario, owner)?, stat)),
        };
        let (id, weapon) = wielder(scenario, owner)?;
        Ok(Self::Stat(id, weapon.map_or(unarmed, armed)))
    }
}

fn fighter(scenario: &Scenario, typed: &str) -> Result<FighterId, Fault> {
    let names = scenario.opening.fighters.iter().map(Fighter::name);
    scenario.glossary.identify(NameKind::Fighter, typed, names).map(FighterId)
}

/// `FIGHTER` or `FIGHTER.WEAPON`, tried in that order since a name may hold a dot.
fn wielder(scenario: &Scenario, typed: &str) -> Result<(FighterId, Option<usize>), Fault> {
    let weapons = |id| {
        let trained = scenario.opening.fighter(id).attack.weapons.trained.iter();
        trained.map(|&(thing, _)| &scenario.opening.thing(thing).name)
    };
    let (owner, weapon) = match fighter(scenario, typed) {
        Ok(id) => return Ok((id, weapons(id).next().map(|_| 0))),
        Err(unknown) => typed.rsplit_once('.').ok_or(unknown)?,
    };
    let id = fighter(scenario, owner)?;
    let is_meant = |name: &Name| {
        let translations = Language::ALL.map(|language| scenario.glossary.name(language, name));
        translations.into_iter().chain([name.as_str()]).any(|known| fold(known) == fold(weapon))
    };
    let unknown = || Fault::unknown(NameKind::Name, weapon, weapons(id).map(Name::as_str));
    Ok((id, Some(weapons(id).position(is_meant).ok_or_else(unknown)?)))
}
