//! A sheet in one line, for lists of fighters to choose from.

use crate::{
    chronicle::dotted,
    language::{Language, printable, say},
    scenario::{ARMOURY, file::FighterFile},
};

pub fn summary(fighter: &FighterFile, l: Language) -> String {
    let weapons = fighter.weapons.iter().map(|weapon| {
        let skills =
            weapon.attack.map(|attack| format!(" {attack}/{}", weapon.defense.unwrap_or_default()));
        let translated = ARMOURY.portuguese(&weapon.name).filter(|_| l == Language::Portuguese);
        printable(translated.unwrap_or(&weapon.name)) + &skills.unwrap_or_default()
    });
    dotted(fighter.hp.map(|hp| say!(l, "hit-points", hp = hp)).into_iter().chain(weapons))
}
