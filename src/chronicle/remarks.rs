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
        Remark::Heroic(quote) => say!(l, "import-heroic", quote = quoted(quote)),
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
        Remark::NoRange(weapon) => say!(l, "import-no-range", weapon = weapon),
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
        StatField::Level | StatField::Magic | StatField::Faith | StatField::Heroic => String::new(),
    }
}
