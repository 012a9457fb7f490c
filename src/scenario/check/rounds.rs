//! Resolves the names in a file's rounds. Their orders are checked for legality only when played.

use std::cell::RefCell;

use super::{Checker, map::unknown_glyph, powers::Library};
use crate::{
    board::Terrain,
    language::fold,
    rules::{Die, Fighter, FighterId, Name, Order, Scene},
    scenario::{
        Expectation, Fact, Fault, Limit, NameKind, SavedState, ScriptedPart, ScriptedRound,
        Subject, ValuePath,
        armoury::ARMOURY,
        file::{ExpectFile, Pairs, PartFile, RoundFile},
    },
};

impl Checker {
    pub(super) fn rounds(
        &mut self,
        raws: &[RoundFile],
        mut fighters: Vec<Fighter>,
        saved: Option<&SavedState>,
        library: &Library,
    ) -> Vec<ScriptedRound> {
        let all_but_last = &raws[..raws.len().saturating_sub(1)];
        if let Some(index) = all_but_last.iter().position(|raw| raw.stopped.is_some()) {
            self.report(ValuePath::top("rounds").nth(index).field("stopped"), Fault::StoppedEarly);
        }
        // A save may have dropped the rounds that added some fighters, so the rounds after its
        // state take their fighters from that state.
        let mut saved =
            saved.map(|saved| &saved.scene).filter(|scene| scene.setting.sheets_changed);
        let round = |(index, raw): (usize, &RoundFile)| {
            let place = ValuePath::top("rounds").nth(index);
            let follows =
                |state: &mut &Scene| raw.stopped.is_some() || index >= state.round.0 as usize;
            if let Some(state) = saved.take_if(follows) {
                fighters.clone_from(&state.fighters);
            }
            self.register_ruling_names(
                &raw.rulings,
                &mut fighters,
                library,
                &place.field("rulings"),
            );
            NameResolver { checker: self, fighters: &fighters }.round(raw, place)
        };
        raws.iter().enumerate().map(round).collect()
    }
}

/// Resolves the names in orders, defences and expectations against a list of fighters.
pub(super) struct NameResolver<'a> {
    pub checker: &'a mut Checker,
    pub fighters: &'a [Fighter],
}

impl NameResolver<'_> {
    fn round(&mut self, raw: &RoundFile, place: ValuePath) -> ScriptedRound {
        let orders = raw.orders.iter().enumerate().map(|(index, (name, order))| {
            let place = place.field("orders").nth(index);
            (self.fighter(name, place.nth(0)), self.order(order, &place.nth(1)))
        });
        let orders = orders.collect();
        let initiative = self.by_fighter(
            &raw.initiative,
            place.field("initiative"),
            |reader, name, &face, place| {
                if !Die::INITIATIVE.has(face) {
                    reader.checker.report(
                        place,
                        Fault::NoSuchFace { fighter: name.to_owned(), face, die: Die::INITIATIVE },
                    );
                }
                face
            },
        );
        let defenses = self.by_fighter(
            &raw.defenses,
            place.field("defenses"),
            |reader, _, defenses, place| {
                defenses
                    .iter()
                    .enumerate()
                    .map(|(index, parts)| reader.defense(parts, &place.nth(index)))
                    .collect()
            },
        );
        let dice = self.by_fighter(&raw.dice, place.field("dice"), |_, _, faces, _| faces.clone());
        let expect = raw.expect.iter().enumerate();
        let expect = expect
            .map(|(index, raw)| self.expectation(raw, &place.field("expect").nth(index)))
            .collect();
        let rulings = raw.rulings.clone();
        let stopped = raw.stopped;
        ScriptedRound { place, initiative, orders, defenses, dice, rulings, stopped, expect }
    }

    /// An unknown name is reported and gets a placeholder id, which is never played.
    pub fn fighter(&mut self, name: &str, place: ValuePath) -> FighterId {
        self.checker.fighter_named(name, self.fighters, place).unwrap_or(FighterId(0))
    }

    pub fn name(&mut self, typed: &Name, place: ValuePath) -> Name {
        let spelling = ARMOURY.english(typed.as_str()).unwrap_or(typed.as_str());
        let known = self.checker.names.get(&fold(spelling)).cloned();
        if let Some(name) = known.or_else(|| ARMOURY.english(spelling).map(Name::from)) {
            return name;
        }
        self.checker.report_with(place, |checker| {
            Fault::unknown(NameKind::Name, typed.as_str(), checker.names.values().map(Name::as_str))
        });
        typed.clone()
    }

    fn names(&mut self, typed: &[Name], place: &ValuePath) -> Vec<Name> {
        typed.iter().enumerate().map(|(index, name)| self.name(name, place.nth(index))).collect()
    }

    fn sorted_names(&mut self, typed: &[Name], place: &ValuePath) -> Vec<Name> {
        let mut names = self.names(typed, place);
        names.sort();
        names
    }

    fn by_fighter<Raw, T>(
        &mut self,
        entries: &Pairs<String, Raw>,
        place: ValuePath,
        read: impl Fn(&mut Self, &str, &Raw, ValuePath) -> T,
    ) -> Vec<(FighterId, T)> {
        self.checker.no_repeats(entries.iter().map(|(name, _)| name), &place);
        let entry = |(index, (name, raw)): (usize, &(String, Raw))| {
            (self.fighter(name, place.key(index)), read(self, name, raw, place.nth(index)))
        };
        entries.iter().enumerate().map(entry).collect()
    }

    pub fn order(&mut self, raw: &Order<String>, place: &ValuePath) -> Order {
        let reader = RefCell::new(self);
        raw.clone().map_names(
            |target| reader.borrow_mut().fighter(&target, place.field("target")),
            |name| reader.borrow_mut().name(&name, place.clone()),
        )
    }

    fn defense(&mut self, parts: &[PartFile], place: &ValuePath) -> Vec<ScriptedPart> {
        let part = |(index, raw): (usize, &PartFile)| {
            let place = place.nth(index);
            if raw.with != parts[0].with {
                self.checker.report(place.field("with"), Fault::MixedDefenseKinds);
            }
            let max = 2 * Limit::Attacks.max() as i64;
            let blow = raw.blow.map(|blow| {
                self.checker.between(blow, 1, max, || place.field("blow")) as usize - 1
            });
            let against = self.fighter(&raw.against, place.field("against"));
            ScriptedPart { against, with: raw.with, value: raw.value, blow }
        };
        parts.iter().enumerate().map(part).collect()
    }

    fn expectation(&mut self, raw: &ExpectFile, place: &ValuePath) -> Expectation {
        let value = place.nth(1);
        let of = |subject, fact| Expectation { subject, fact };
        let (name, fact) = match raw {
            ExpectFile::Hp(name, hp) => (name, Fact::Hp(*hp)),
            ExpectFile::At(name, cell) => (name, Fact::At(*cell)),
            ExpectFile::Facing(name, facing) => (name, Fact::Facing(*facing)),
            ExpectFile::Initiative(name, total) => (name, Fact::Initiative(Some(*total))),
            ExpectFile::Chance(name, chances) => (name, Fact::Chance(chances.clone())),
            ExpectFile::Holding(name, weapons) => {
                (name, Fact::Holding(self.names(weapons, &value)))
            }
            ExpectFile::Carrying(name, things) => {
                (name, Fact::Carrying(self.sorted_names(things, &value)))
            }
            ExpectFile::Is(name, state) => (name, Fact::Is(*state)),
            ExpectFile::IsNot(name, state) => (name, Fact::IsNot(*state)),
            ExpectFile::Magic(name, points) => (name, Fact::Magic(*points)),
            ExpectFile::Faith(name, points) => (name, Fact::Faith(*points)),
            ExpectFile::Tested(name, tests) => (name, Fact::Tested(tests.clone())),
            ExpectFile::Said(name, words) => (name, Fact::Said(words.clone())),
            ExpectFile::Allowed(name, order) => (name, Fact::Allowed(self.order(order, &value))),
            ExpectFile::Refused(name, order) => (name, Fact::Refused(self.order(order, &value))),
            ExpectFile::Lying(cell, things) => {
                return of(Subject::Cell(*cell), Fact::Lying(self.sorted_names(things, &value)));
            }
            ExpectFile::Terrain(cell, glyph) => {
                if glyph.parse().ok().and_then(Terrain::from_glyph).is_none() {
                    self.checker.report(value, unknown_glyph(glyph));
                }
                return of(Subject::Cell(*cell), Fact::Terrain(glyph.clone()));
            }
            ExpectFile::Winner(side) => {
                self.checker.side(side, place.nth(0));
                return of(Subject::Battle, Fact::Winner(side.clone()));
            }
            ExpectFile::Draw => return of(Subject::Battle, Fact::Draw),
        };
        of(Subject::Fighter(self.fighter(name, place.nth(0))), fact)
    }
}
