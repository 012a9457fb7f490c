//! What the reader of stat blocks left out, guessed or left at a default, in words.

use crate::{
    language::{Language, say},
    scenario::statblock::{Quote, Remark, StatField},
};

/// One sentence, which does not name the fighter.
pub fn remark(remark: &Remark, l: Language) -> String {
    let quoted = |quote: &Quote| say!(l, "import-quote", line = quote.line, text = quote.text);
    match remark {
        Remark::NotUnderstood(quote) => say!(l, "import-not-understood", quote = quoted(quote)),
        Remark::Unused(quote) => say!(l, "import-unused", quote = quoted(quote)),
        Remark::SkippedBlock { line, fault } => {
            say!(l, "import-skipped-block", line = line, why = super::fault(fault, l))
        }
        Remark::NoWeaponFor(quote) => say!(l, "import-no-weapon-for", quote = quoted(quote)),
        Remark::ThrowingSkill(quote) => say!(l, "import-throwing-skill", quote = quoted(quote)),
        Remark::Mean(quote, value) => say!(l, "import-mean", quote = quoted(quote), value = value),
        Remark::Unlikely(quote) => say!(l, "import-unlikely", quote = quoted(quote)),
        Remark::FlatDamage(quote, dice) => {
            say!(l, "import-flat-damage", quote = quoted(quote), dice = dice.to_string())
        }
        Remark::ScannedDice(quote, dice) => {
            say!(l, "import-guessed-figure", quote = quoted(quote), value = dice.to_string())
        }
        Remark::GuessedPoison(quote, dice, rounds) => say!(
            l,
            "import-guessed-poison",
            quote = quoted(quote),
            dice = dice.to_string(),
            rounds = rounds
        ),
        Remark::Armor(quote) => say!(l, "import-armor", quote = quoted(quote)),
        Remark::OwnDamage(quote) => say!(l, "import-own-damage", quote = quoted(quote)),
        Remark::Repeated(quote) => say!(l, "import-repeated", quote = quoted(quote)),
        Remark::Middle(quote) => say!(l, "import-middle", quote = quoted(quote)),
        Remark::GuessedValue(quote, value) => {
            say!(l, "import-guessed-figure", quote = quoted(quote), value = value)
        }
        Remark::GuessedName(quote) => say!(l, "import-guessed-name", quote = quoted(quote)),
        Remark::Renamed(name) => say!(l, "import-renamed", name = name),
        Remark::GuessedDamage(weapon, dice) => {
            say!(l, "import-guessed-damage", weapon = weapon, dice = dice.to_string())
        }
        Remark::GuessedRange(weapon) => say!(l, "import-guessed-range", weapon = weapon),
        Remark::NoName => say!(l, "import-no-name"),
        Remark::Defaults(stats) => {
            let stats: Vec<_> = stats.iter().map(|&stat| default_of(stat, l)).collect();
            say!(l, "import-defaults", figures = stats.join(", "))
        }
        Remark::NoWeapons => say!(l, "import-no-weapons"),
        Remark::NoSkill(weapon) => say!(l, "import-no-skill", weapon = weapon),
        Remark::NoDefense(weapon) => say!(l, "import-no-defense", weapon = weapon),
        Remark::NoBrawlDefense(quote) => say!(l, "import-no-brawl-defense", quote = quoted(quote)),
        Remark::NoRange(weapon, normal, maximum) => {
            say!(l, "import-no-range", weapon = weapon, normal = normal, maximum = maximum)
        }
        Remark::ArmouryDamage(weapon) => say!(l, "import-armoury-damage", weapon = weapon),
        Remark::ArmouryRange(weapon) => say!(l, "import-armoury-range", weapon = weapon),
    }
}

fn default_of(stat: StatField, l: Language) -> String {
    match stat {
        StatField::Attribute(attribute) => {
            say!(l, "import-default-attribute", name = l.term(attribute))
        }
        StatField::Hp => say!(l, "import-default-hp"),
        StatField::Ip => say!(l, "import-default-ip"),
        StatField::Attacks => say!(l, "import-default-attacks"),
        // Most fighters have none of these, so their absence is never remarked on.
        StatField::Level
        | StatField::Magic
        | StatField::Faith
        | StatField::Heroic
        | StatField::Wounds
        | StatField::CurrentHp => String::new(),
    }
}
