//! What a fighter carries: armour, items and ammunition, with their counts.

use super::{cursor::Cursor, markup::tidy, vocabulary::is_among};
use crate::scenario::armoury::{ARMOURY, SHIELD};

#[derive(Debug)]
pub enum Equipment {
    /// By its name in the armoury.
    Armor(&'static str),
    Item {
        name: &'static str,
        count: i64,
    },
    Ammo {
        count: i64,
        is_for_a_bow: bool,
    },
    Shield,
}

const ARROWS: &str = "flechas,setas,arrows";
const AMMUNITION: &str = "flechas,setas,virotes,quadrelos,balas,cartuchos,tiros,municao,municoes,arrows,bolts,bullets,shots,ammo,ammunition";

/// The name with its plural words in the singular, by the commonest rules of both languages.
pub fn singular(name: &str) -> String {
    let singular = |word: &str| {
        let endings = [
            ("ções", "ção"),
            ("coes", "cao"),
            ("ões", "ão"),
            ("ives", "ife"),
            ("ires", "ir"),
            ("ns", "m"),
            ("ss", "ss"),
            ("s", ""),
        ];
        let is_english_potion = word.to_lowercase().ends_with("tions");
        let found = endings
            .into_iter()
            .filter(|&(plural, _)| !(is_english_potion && plural == "ns"))
            .find(|(plural, _)| word.ends_with(plural));
        found.map_or(word.to_owned(), |(plural, one)| {
            format!("{}{one}", &word[..word.len() - plural.len()])
        })
    };
    name.split_whitespace().map(singular).collect::<Vec<_>>().join(" ")
}

impl Cursor<'_> {
    /// `listed` says that this is in a list of equipment, where a bare word is a thing and not prose.
    pub fn equipment(self, listed: bool) -> Option<(Equipment, Self)> {
        self.ammunition().or_else(|| self.known_thing(listed))
    }

    /// `2`, `2x` or `duas`, before a word.
    pub fn count_before(self) -> Option<(i64, Self)> {
        const WORDS: [&str; 5] =
            ["um,uma,one", "dois,duas,two", "tres,three", "quatro,four", "cinco,five"];
        let spelt =
            || WORDS.iter().zip(1..).find_map(|(list, count)| Some((count, self.one_of(list)?)));
        let (count, after) = self.number().or_else(spelt)?;
        let after = after.mark("×").unwrap_or_else(|| after.maybe("x"));
        after.word().map(|_| (count, after.skip_spaces()))
    }

    /// `x2`, `(x2)` or `(2)`.
    pub fn count_after(self) -> Option<(i64, Self)> {
        let opened = self.mark("([");
        let start = opened.unwrap_or(self);
        let times = start.mark("×").or_else(|| start.one_of("x"));
        let (count, end) = times.or(opened)?.number()?;
        let end = if opened.is_some() { end.maybe("x").mark(")]")? } else { end };
        Some((count, end))
    }

    /// `20 flechas`, `aljava com 20 flechas`, `Flechas: 20`.
    fn ammunition(self) -> Option<(Equipment, Self)> {
        let start = self
            .one_of("aljava,quiver")
            .map_or(self, |after| after.maybe("com,de,with,of").skip(":("));
        let (count, word, end) = match start.number() {
            Some((count, after)) => (count, after, after.maybe("x").one_of(AMMUNITION)?),
            None => {
                let after = start.one_of(AMMUNITION)?;
                let (count, end) = after.count_after().or_else(|| after.skip(":=").number())?;
                // With a skill or dice after it, it names a weapon.
                let is_a_weapon =
                    end.mark("%/").is_some() || end.dice().is_some() || end.is_at_detail();
                (count, start, Some(end).filter(|_| !is_a_weapon)?)
            }
        };
        if end.one_of("por,per").is_some() {
            return None;
        }
        Some((
            Equipment::Ammo { count, is_for_a_bow: word.maybe("x").one_of(ARROWS).is_some() },
            end.skip(")"),
        ))
    }

    fn known_thing(self, listed: bool) -> Option<(Equipment, Self)> {
        const MOST_WORDS: usize = 4;
        let counted = self.count_before();
        let start = counted.map_or(self, |(_, after)| after);
        let worn = start.one_of("armadura").map(|after| after.maybe("de"));
        let start = worn.unwrap_or(start);
        let ends =
            std::iter::successors(start.word(), |(_, after)| after.word()).map(|(_, after)| after);
        let named = |end: Self| {
            let name: String = tidy(start.until(end)).collect();
            Some((known(&name).or_else(|| known(&singular(&name)))?, name.contains(' '), end))
        };
        let (mut thing, is_compound, end) = ends.take(MOST_WORDS).filter_map(named).last()?;
        let trailing = end.count_after();
        let end = trailing.map_or(end.maybe("armour,armor"), |(_, after)| after);
        if let Equipment::Item { count, .. } = &mut thing {
            *count = counted.or(trailing).map_or(1, |(count, _)| count);
        }
        // "Couro" and "corda" are common words, and "Escudo 40%" is a skill.
        let is_clear = listed
            || worn.is_some()
            || (is_compound
                && self
                    .word_before()
                    .is_none_or(|word| is_among(word, "e,and,usa,veste,carrega,wears,carries")));
        let has_values = end.skip_separator().number().is_some()
            || end.skip_separator().dice().is_some() && !matches!(thing, Equipment::Item { .. });
        let counts_the_next = end.mark(",;").and_then(Self::count_before).is_some();
        (is_clear
            && (counts_the_next || !has_values)
            && end.word().is_none_or(|(word, _)| is_among(word, "e,and")))
        .then_some((thing, end))
    }
}

fn known(name: &str) -> Option<Equipment> {
    let english = ARMOURY.english(name);
    let item =
        ARMOURY.items.iter().map(|item| item.name.as_str()).find(|&item| Some(item) == english);
    let item =
        item.or_else(|| ARMOURY.plain_item(name)).map(|name| Equipment::Item { name, count: 1 });
    let armor = ARMOURY.armor(name).map(|armor| Equipment::Armor(&armor.name));
    armor.or(item).or((english == Some(SHIELD)).then_some(Equipment::Shield))
}
