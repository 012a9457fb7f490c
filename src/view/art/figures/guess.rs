//! The figure of a fighter whose file names none.

use std::{collections::HashMap, sync::LazyLock};

use strum::IntoEnumIterator;

use crate::{
    language::{Language, fold},
    rules::{Attribute, Fighter, Figure, PowerKind, Thing, Weapon, WeaponLook},
};

/// Each figure by its name in every language.
static NAMED: LazyLock<HashMap<String, Figure>> = LazyLock::new(|| {
    Figure::iter()
        .flat_map(|figure| Language::ALL.map(|l| (fold(&l.term(figure)), figure)))
        .collect()
});

/// The sheet decides what sort of creature it is. Among that sort its name may pick, so that a pirate
/// called Wolf stays a man.
pub fn figure(fighter: &Fighter, things: &[Thing]) -> Figure {
    use Figure::*;
    let brought: Vec<_> =
        fighter.attack.weapons.trained.iter().filter_map(|(id, _)| things[id.0].weapon()).collect();
    let has_claws = !brought.is_empty() && brought.iter().all(|weapon| weapon.natural);
    let (sort, by_sheet): (&[_], _) = if fighter.health.lifeless {
        (&[Skeleton, Zombie, Ghoul, Wraith, Golem], lifeless(fighter, has_claws))
    } else if has_claws {
        (
            &[Troll, Rat, Wolf, Boar, Lion, Bear, Spider, Bat, Wyvern, Dragon],
            beast(fighter, &brought),
        )
    } else {
        (&[Goblin, Orc, Ogre, Troll, Skeleton, Zombie, Golem], person(fighter))
    };
    let mut named =
        fighter.name().split([' ', '-']).filter_map(|word| NAMED.get(&fold(word)).copied());
    named.find(|figure| sort.contains(figure)).unwrap_or(by_sheet)
}

fn lifeless(fighter: &Fighter, has_claws: bool) -> Figure {
    let attributes = &fighter.profile.attributes;
    if fighter.profile.flies {
        Figure::Wraith
    } else if attributes[Attribute::Str].0 >= 20 {
        Figure::Golem
    } else if !has_claws {
        Figure::Skeleton
    } else if attributes[Attribute::Agi].0 < 9 {
        Figure::Zombie
    } else {
        Figure::Ghoul
    }
}

fn beast(fighter: &Fighter, weapons: &[&Weapon]) -> Figure {
    let has = |trait_of: fn(&Weapon) -> bool| weapons.iter().any(|weapon| trait_of(weapon));
    match (fighter.profile.flies, fighter.health.maximum.0) {
        (true, ..20) => Figure::Bat,
        (true, _) if !has(|it| it.range.is_some()) => Figure::Wyvern,
        _ if has(|it| it.range.is_some()) => Figure::Dragon,
        _ if fighter.profile.regenerates.0 > 0 => Figure::Troll,
        _ if has(|it| it.on_hit.is_some()) => Figure::Spider,
        _ if has(|it| it.look == WeaponLook::Horns) => Figure::Boar,
        (_, ..9) => Figure::Rat,
        (_, ..20) => Figure::Wolf,
        (_, ..30) => Figure::Lion,
        _ => Figure::Bear,
    }
}

fn person(fighter: &Fighter) -> Figure {
    let profile = &fighter.profile;
    if profile.attributes[Attribute::Str].0 >= 21 {
        Figure::Ogre
    } else if profile.powers.iter().any(|power| power.kind != PowerKind::Miracle) {
        Figure::Mage
    } else if !profile.powers.is_empty() {
        Figure::Priest
    } else if profile.blind_fighting {
        Figure::Rogue
    } else {
        Figure::Person
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::{Scenario, bestiary};

    fn guessed(fields: &str) -> Figure {
        let text =
            format!(r#"(version: 2, size: (2, 2), fighters: [({fields}, side: "A", at: (0, 0))])"#);
        let scene = Scenario::parse("test", &text).expect("a scenario").opening;
        figure(&scene.fighters[0], &scene.setting.things)
    }

    #[test]
    fn a_nameless_monster_is_known_by_its_sheet() {
        let monsters =
            bestiary::all().filter_map(|stock| Some((&stock.sheet().name, stock.sheet().figure?)));
        for (kind, wanted) in
            monsters.filter(|(_, it)| !matches!(it, Figure::Rogue | Figure::Goblin | Figure::Orc))
        {
            assert_eq!(guessed(&format!(r#"name: "X", like: "{kind}""#)), wanted, "{kind}");
        }
    }

    #[test]
    fn a_name_picks_only_among_the_sheets_sort() {
        assert_eq!(guessed(r#"name: "Lobo do Mar", like: "Swordsman""#), Figure::Person);
        assert_eq!(guessed(r#"name: "Chefe goblin", like: "Swordsman""#), Figure::Goblin);
        assert_eq!(guessed(r#"name: "Lobo atroz", like: "Bear""#), Figure::Wolf);
    }
}
