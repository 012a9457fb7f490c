//! A run of words: a weapon or a skill if suitable values follow, and otherwise prose.

use super::{
    cursor::Cursor,
    entry::{BreakBefore, EntryKind, WeaponOrSkill},
    equipment::singular,
    markup::tidy,
    usage::Usage,
    vocabulary::{Label, StatField, is_among, is_connective},
    weapon_names::{is_group, is_weapon_word, usual_range},
};
use crate::{language::sentence, scenario::armoury::ARMOURY};

/// More words than this in a row are a sentence, and not the name of a weapon or a skill.
pub const LONGEST_NAME: usize = 6;

/// The heading that the text is under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Other,
    /// A lone number is a skill's value.
    Skills,
    /// A bare name is a thing that is carried.
    Equipment,
}

/// The last words of a run, each with the position before it.
struct Words<'a> {
    last: Vec<(&'a str, Cursor<'a>)>,
    count: usize,
    end: Cursor<'a>,
}

pub fn read<'a>(
    start: Cursor<'a>,
    break_before: BreakBefore,
    section: Section,
) -> (EntryKind, Cursor<'a>) {
    let mut words = Words::from(start);
    words.take_in_a_calibre();
    let (mut usage, mut end) = Usage::read(words.end);
    let mut name: String = tidy(start.until(words.end)).collect();
    let is_listed_weapon = section == Section::Equipment
        && words.count <= 3
        && words.last.first().is_some_and(|(word, _)| is_weapon_word(word));
    let value = words.end.skip_separator();
    let ends_title = value.stat_reversed().is_some_and(|(stat, _, _)| {
        stat == StatField::Level
            || value.token().1.is_adjacent()
            || usage.defense.is_none() && !usage.percent
    });
    if (usage.is_empty() && !is_listed_weapon) || ends_title {
        return (EntryKind::Prose, words.end);
    }
    if let Some(prose_end) = words.before_a_weapon().filter(|_| usage.is_weapon_like()) {
        return (EntryKind::Prose, prose_end);
    }
    if is_group(&name) {
        if let Some((own, _)) = name_in_brackets(words.end) {
            name = own;
            usage.aside = None;
        } else if let Some((own, after)) = name_in_brackets(end) {
            name = own;
            end = usage.read_on(after);
        }
    }

    let label = start.label().filter(|(_, after)| after.at == words.end.at).map(|it| it.0);
    let built_in =
        if let Some(Label::BuiltInSkill(built_in)) = label { Some(built_in) } else { None };
    let is_known = built_in.is_some() || ARMOURY.weapon(&name).is_some() || is_listed_weapon;
    let is_sentence = words.count > LONGEST_NAME
        || words.last.last().is_some_and(|(word, _)| is_connective(word))
        || (!is_known
            && !usage.is_weapon_like()
            && end.is_mid_sentence()
            && section != Section::Skills);
    let is_numbered_title =
        break_before != BreakBefore::None && end.skip_wrapping(":").stat().is_some();
    let counts = match label {
        Some(Label::Stat(_) | Label::Thrown) => usage.percent,
        Some(Label::Damage | Label::Range | Label::Defense) => false,
        _ => {
            usage.is_more_than_a_number()
                || is_known
                || (section == Section::Skills && !is_numbered_title)
        }
    };
    if !counts || is_sentence {
        return (EntryKind::Prose, end);
    }
    let count = words
        .end
        .count_after()
        .filter(|_| section == Section::Equipment)
        .map_or(1, |(count, _)| count);
    let named = WeaponOrSkill { name, built_in, usage, count, is_weapon: is_listed_weapon };
    (EntryKind::WeaponOrSkill(Box::new(named)), end)
}

/// `2 adagas (1d3)`.
pub fn counted_weapon(start: Cursor<'_>) -> Option<(EntryKind, Cursor<'_>)> {
    let (count, start) = start.count_before()?;
    let words = Words::from(start);
    let name = sentence(singular(&tidy(start.until(words.end)).collect::<String>()));
    let (usage, end) = Usage::read(words.end);
    let is_weapon = words.count <= 3 && name.split(' ').next().is_some_and(is_weapon_word)
        || ARMOURY.weapon(&name).is_some();
    is_weapon.then(|| {
        (
            EntryKind::WeaponOrSkill(Box::new(WeaponOrSkill {
                name,
                built_in: None,
                usage,
                count,
                is_weapon,
            })),
            end,
        )
    })
}

/// `(foice) 80/70`, as after a number of attacks.
pub fn bracketed_weapon(start: Cursor<'_>) -> Option<(EntryKind, Cursor<'_>)> {
    let (name, after) = name_in_brackets(start)?;
    let (usage, end) = Usage::read(after);
    let is_weapon =
        usage.is_weapon_like() || (usage.percent && name.split(' ').any(is_weapon_word));
    let named = WeaponOrSkill { name, built_in: None, usage, count: 1, is_weapon };
    is_weapon.then(|| (EntryKind::WeaponOrSkill(Box::new(named)), end))
}

fn name_in_brackets(start: Cursor<'_>) -> Option<(String, Cursor<'_>)> {
    let inside = start.mark("([")?;
    let ends = std::iter::successors(inside.word(), |(_, after)| after.word());
    let (_, end) = ends.take(4).last()?;
    let (first, _) = inside.word()?;
    let is_an_instruction = is_among(first, "escolha,escolher,qualquer,todas,geral,choose,any,all");
    Some((
        sentence(tidy(inside.until(end)).collect()),
        end.mark(")]").filter(|_| !is_an_instruction)?,
    ))
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

impl<'a> Words<'a> {
    /// Collects words up to the first that starts another entry.
    fn from(start: Cursor<'a>) -> Self {
        let label_end = start.label().map_or(start.at, |(_, end)| end.at);
        let mut words = Self { last: Vec::new(), count: 0, end: start };
        let begins_in_lower_case =
            start.word().is_some_and(|(word, _)| word.starts_with(char::is_lowercase));
        loop {
            let (end, within_label) = (words.end, words.end.at < label_end);
            let next = if within_label {
                end.skip_wrapping(".")
            } else {
                wrapped(start, end).unwrap_or(end)
            };
            let Some((word, after)) = next.word() else { break };
            if let Some(&(last, _)) = words.last.last().filter(|_| !within_label) {
                let begins_stat = next.stat().is_some_and(|(stat, _, after)| {
                    let in_sentence =
                        word.starts_with(char::is_lowercase) && after.is_mid_sentence();
                    stat == StatField::Level || !(is_connective(last) || in_sentence)
                });
                // As in "1d6 de fogo Faca 30/20".
                let begins_name =
                    begins_in_lower_case && is_capitalised(word) && !is_connective(last);
                let joins = is_connective(last) && !is_among(last, "e,com,and,with");
                let begins_trait = !joins
                    && (next.skip_spaces().creature_trait().is_some()
                        || next.protection().is_some());
                let begins_thing = is_among(last, "e,and,usa,veste,carrega,wears,carries")
                    && next.skip_spaces().equipment(false).is_some();
                if begins_stat || begins_name || begins_trait || begins_thing || next.is_at_detail()
                {
                    break;
                }
            }
            if words.last.len() == LONGEST_NAME {
                words.last.remove(0);
            }
            words.last.push((word, end));
            words.count += 1;
            words.end = after;
        }
        words
    }

    /// The number in "Revólver .38 40%" or "Pistola 9mm 40%" is a part of the name.
    fn take_in_a_calibre(&mut self) {
        let is_a_gun = self.last.first().is_some_and(|(word, _)| usual_range(word).is_some());
        if let Some((_, after)) = self.end.skip(".").number().filter(|_| is_a_gun)
            && after.maybe("mm").number().is_some_and(|(_, end)| end.mark("%/").is_some())
        {
            self.end = after.maybe("mm");
        }
    }

    /// Where prose ends, if a weapon's name follows it with no punctuation between them.
    fn before_a_weapon(&self) -> Option<Cursor<'a>> {
        let starts_as_one = self.count == self.last.len()
            && self.last.first().is_some_and(|(word, _)| is_weapon_word(word) || is_group(word));
        let whole = self.last.first()?.1.until(self.end);
        if starts_as_one || ARMOURY.weapon(whole).is_some() {
            return None;
        }
        let starts = self
            .last
            .windows(2)
            .filter(|pair| is_capitalised(pair[1].0) && !is_connective(pair[0].0));
        let starts: Vec<_> = starts.map(|pair| pair[1]).collect();
        let is_known = |(word, at): &&(&str, Cursor<'a>)| {
            ARMOURY.weapon(at.until(self.end)).is_some() || is_weapon_word(word)
        };
        let has_a_verb =
            self.last.iter().any(|(word, _)| !is_capitalised(word) && !is_connective(word));
        let is_prose = self.count > 3 || has_a_verb;
        starts
            .iter()
            .find(is_known)
            .or(starts.last())
            .filter(|_| is_prose)
            .map(|&(_, before)| before)
    }
}

/// The start of the next line, if a weapon's name is broken across the two.
fn wrapped<'a>(start: Cursor<'a>, end: Cursor<'a>) -> Option<Cursor<'a>> {
    let next = end.line_break()?;
    let ends = std::iter::successors(next.word(), |(_, after)| after.word());
    let mut names = ends.take(3).map(|(_, after)| start.until(after));
    names.any(|name| ARMOURY.weapon(name).is_some()).then_some(next)
}
