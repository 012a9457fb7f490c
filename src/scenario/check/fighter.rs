//! Checks fighters: each one's sheet, and then their cells, aims and alertness together.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Checker, kit::Kit, powers::Library};
use crate::{
    board::Map,
    language::{Language, Noun},
    rules::{
        Aim, Attribute, Attributes, Condition, Fighter, FighterId, Health, Hp, Points, Profile,
        Round, Score, SideId, Skill, Stance, Status, damage::Protection,
    },
    scenario::{
        Fault, Limit, NameKind, ValuePath,
        armoury::{ARMOURY, Armor},
        bestiary,
        file::{DEFAULT_ATTRIBUTE, FighterFile},
    },
};

fn place_of(index: usize) -> ValuePath {
    ValuePath::top("fighters").nth(index)
}

impl Checker {
    pub(super) fn fighters(
        &mut self,
        raws: &[FighterFile],
        library: &Library,
        map: Option<&Map>,
    ) -> Vec<Fighter> {
        if raws.is_empty() {
            self.report(ValuePath::top("fighters"), Fault::NoFighters);
        }
        let mut fighters = Vec::new();
        let mut names = HashSet::new();
        let mut cells = HashMap::new();
        for (index, raw) in raws.iter().enumerate() {
            let place = place_of(index);
            if !names.insert(&raw.name) {
                self.report(place.field("name"), Fault::RepeatedName(raw.name.clone()));
            }
            let fighter = self.fighter(FighterId(index), raw, library, &place);
            if self.check_walkable(&raw.name, raw.at, map, place.field("at"))
                && fighter.health.is_alive()
                && let Some(other) = cells.insert(raw.at, &raw.name)
            {
                let fault = Fault::SharedCell {
                    name: raw.name.clone(),
                    other: other.clone(),
                    cell: raw.at,
                };
                self.report(place.field("at"), fault);
            }
            fighters.push(fighter);
        }
        self.set_aims(raws, &mut fighters);
        spread_alertness(&mut fighters);
        fighters
    }

    /// Finds a fighter by its exact name, and reports it if there is none.
    pub(super) fn fighter_named(
        &mut self,
        name: &str,
        fighters: &[Fighter],
        place: ValuePath,
    ) -> Option<FighterId> {
        if self.has_given_up() {
            return None;
        }
        if let Some(&id) = self.found.get(name)
            && fighters.get(id.0).is_some_and(|it| it.name() == name)
        {
            return Some(id);
        }
        let Some(fighter) = fighters.iter().find(|fighter| fighter.name() == name) else {
            let names = fighters.iter().map(Fighter::name);
            self.report_with(place, |_| Fault::unknown(NameKind::Fighter, name, names));
            return None;
        };
        self.found.insert(name.to_owned(), fighter.id());
        Some(fighter.id())
    }

    pub(super) fn fighter(
        &mut self,
        id: FighterId,
        raw: &FighterFile,
        library: &Library,
        place: &ValuePath,
    ) -> Fighter {
        self.check_name(&raw.name, place.field("name"));
        if let Some(name) = &raw.known_as {
            self.check_name(name, place.field("known_as"));
        }
        if let Some(like) = &raw.like {
            let known = bestiary::all().flat_map(|stock| Language::ALL.map(|it| stock.name(it)));
            self.report_with(place.field("like"), |_| Fault::unknown(NameKind::Stock, like, known));
        }
        let armor = raw.armor.as_ref().and_then(|name| self.armor(name, place.field("armor")));
        let unarmored = self.attributes(raw, place);
        let attributes = armor.map_or(unarmored, |armor| armor.apply_penalties(unarmored));
        let level = self.number(raw.level.unwrap_or(1), place.field("level"));
        let Kit { gear, attack, defense } =
            self.kit(raw, attributes[Attribute::Dex].into(), library, place);
        let health = self.health(raw, attributes.hit_points(level), place);

        let skills_place = place.field("skills");

        let skill = |(index, (name, value)): (usize, &(String, i64))| {
            (
                self.name(name, skills_place.key(index)),
                Skill(self.number(*value, skills_place.nth(index))),
            )
        };
        let skills: Vec<_> = raw.skills.iter().enumerate().map(skill).collect();
        self.no_repeats(skills.iter().map(|(name, _)| name), &skills_place);
        let first_aid =
            raw.first_aid.map(|value| Skill(self.number(value, place.field("first_aid"))));
        let profile = Profile {
            name: raw.name.clone(),
            known_as: raw.known_as.clone(),
            noun: Noun { gender: raw.gender, article: raw.article },
            side: self.join_side(&raw.side, place.field("side")),
            attributes,
            unarmored,
            level,
            armor: armor.map(|armor| armor.name.as_str().into()),
            figure: raw.figure,
            blind_fighting: raw.blind_fighting,
            flies: raw.flies,
            regenerates: Hp(self.number(raw.regenerates, place.field("regenerates"))),
            immune: raw.immune.iter().copied().collect(),
            first_aid: first_aid.unwrap_or(attributes[Attribute::Int].into()),
            skills,
            powers: self.powers_of(raw, library, place),
        };
        let effects = self.active_effects(&raw.effects, &place.field("effects"));
        let status = Status { effects, ..self.status(raw, &health, place) };
        Fighter {
            id,
            profile: Arc::new(profile),
            attack,
            defense,
            ip: self.protection(raw, armor, place),
            initiative: None,
            stance: Stance { at: raw.at, facing: raw.facing },
            health: Health { removed: status.arrives.is_some(), ..health },
            status,
            gear,
        }
    }

    /// The id of a side, which is added if it is new.
    fn join_side(&mut self, name: &str, place: ValuePath) -> SideId {
        self.check_name(name, place);
        if let Some(index) = self.sides.iter().position(|side| side == name) {
            return SideId(index);
        }
        self.sides.push(name.to_owned());
        SideId(self.sides.len() - 1)
    }

    fn armor(&mut self, name: &str, place: ValuePath) -> Option<&'static Armor> {
        let armor = ARMOURY.armor(name);
        if armor.is_none() {
            let known = ARMOURY.armor.iter().flat_map(|armor| ARMOURY.spellings(&armor.name));
            self.report_with(place, |_| Fault::unknown(NameKind::Armor, name, known));
        }
        armor
    }

    fn attributes(&mut self, raw: &FighterFile, place: &ValuePath) -> Attributes {
        let written = [
            ("con", raw.con),
            ("str", raw.str),
            ("dex", raw.dex),
            ("agi", raw.agi),
            ("int", raw.int),
            ("will", raw.will),
            ("per", raw.per),
            ("cha", raw.cha),
        ];
        Attributes(written.map(|(field, value)| {
            Score(self.number(value.unwrap_or(DEFAULT_ATTRIBUTE), place.field(field)))
        }))
    }

    fn health(&mut self, raw: &FighterFile, by_formula: Hp, place: &ValuePath) -> Health {
        let given = raw.hp.map(|hp| Hp(self.limited(hp, 1, Limit::Number, place.field("hp"))));
        let maximum = given.unwrap_or(by_formula.max(Hp(1)));
        Health::new(maximum, Hp(self.number(raw.wounds, place.field("wounds"))), raw.lifeless)
    }

    fn protection(
        &mut self,
        raw: &FighterFile,
        armor: Option<&Armor>,
        place: &ValuePath,
    ) -> Protection {
        let plain =
            raw.ip.map(|ip| self.number(ip, place.field("ip"))).or(armor.map(|armor| armor.ip));
        let mut protection = Protection { plain: Hp(plain.unwrap_or(0)), ..Protection::default() };
        let place = place.field("wards");
        self.no_repeats(raw.wards.iter().map(|(kind, _)| format!("{kind:?}")), &place);
        for (index, &(kind, ip)) in raw.wards.iter().enumerate() {
            if !kind.can_be_warded() {
                self.report(place.key(index), Fault::CannotBeWarded(kind));
            }
            protection.wards[kind as usize] = Hp(self.number(ip, place.nth(index)));
        }
        protection
    }

    fn status(&mut self, raw: &FighterFile, health: &Health, place: &ValuePath) -> Status {
        let mut status = Status {
            magic: Points(self.number(raw.magic, place.field("magic"))),
            faith: Points(self.number(raw.faith, place.field("faith"))),
            heroic: Hp(self.number(raw.heroic, place.field("heroic"))),
            arrives: raw
                .arrives
                .map(|round| Round(self.limited(round, 1, Limit::Rounds, place.field("arrives")))),
            horse: raw.horse.map(|horse| self.horse(horse, &place.field("horse"))),
            ..Status::default()
        };
        status.conditions.extend(raw.conditions.iter().copied());
        if !health.is_conscious() {
            status.conditions.remove(Condition::Hidden);
        }
        status
    }

    fn set_aims(&mut self, raws: &[FighterFile], fighters: &mut [Fighter]) {
        for (index, raw) in raws.iter().enumerate() {
            fighters[index].status.aim =
                self.aim(raw, &fighters[index], fighters, &place_of(index));
        }
    }

    pub(super) fn aim(
        &mut self,
        raw: &FighterFile,
        aimer: &Fighter,
        fighters: &[Fighter],
        place: &ValuePath,
    ) -> Option<Aim> {
        let name = raw.aiming_at.as_ref()?;
        let place = place.field("aiming_at");
        let target = &fighters[self.fighter_named(name, fighters, place.clone())?.0];
        let shoots = aimer.held_weapons(&self.things).any(|(_, weapon)| weapon.range.is_some());
        if !shoots || !aimer.is_enemy_of(target) || target.is_removed() {
            self.report(place, Fault::CannotBeAiming(raw.name.clone()));
        }
        Some(Aim { target: target.id, ready: true })
    }
}

/// Alerts every fighter on a side that has an alert member.
pub(super) fn spread_alertness(fighters: &mut [Fighter]) {
    let alert: HashSet<_> =
        fighters.iter().filter(|fighter| fighter.is(Condition::Alert)).map(Fighter::side).collect();
    for fighter in fighters.iter_mut().filter(|fighter| alert.contains(&fighter.side())) {
        fighter.status.conditions.insert(Condition::Alert);
    }
}
