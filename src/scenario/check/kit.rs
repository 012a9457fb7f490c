//! A fighter's weapons, shield and items, and its skill with them.

use super::{Checker, powers::Library};
use crate::{
    board::Metres,
    language::nearest,
    rules::{
        AttackSkills, DefenseSkills, Gear, Name, OnHit, Skill, Thing, ThingId, ThingKind, Weapon,
        WeaponRange, WeaponSkills,
    },
    scenario::{
        Fault, Limit, ValuePath,
        armoury::{ARMOURY, SHIELD, default_look},
        file::{FighterFile, WeaponFile},
    },
};

pub(super) struct Kit {
    pub gear: Gear,
    pub attack: AttackSkills,
    pub defense: DefenseSkills,
}

impl Checker {
    pub(super) fn kit(
        &mut self,
        raw: &FighterFile,
        dex: Skill,
        library: &Library,
        place: &ValuePath,
    ) -> Kit {
        let mut gear = Gear::default();
        let mut attacks = Vec::new();
        let mut parries = Vec::new();
        let first_in_hand = raw.weapons.iter().position(|weapon| !weapon.natural);
        for (index, entry) in raw.weapons.iter().enumerate() {
            let place = place.field("weapons").nth(index);
            let weapon = self.weapon(entry, &place);
            let name = self.name(&entry.name, place.field("name"));
            let points_per_percent = weapon.points_per_percent();
            let id = self.add_thing(name, ThingKind::Weapon(weapon));
            let attack = self.trained("attack", entry.attack, entry.points.attack, &place);
            let defense = self.trained("defense", entry.defense, entry.points.defense, &place);
            attacks.push((id, attack.value(dex, points_per_percent)));
            parries.push((id, defense.value(dex, 1)));
            let held = entry.natural
                || ((Some(index) == first_in_hand || entry.off_hand) && !entry.stowed);
            let in_hand = held.then(|| place.field("off_hand"));
            self.stow_or_hold(&mut gear, id, in_hand);
        }
        self.items(raw, library, &mut gear, place);
        if raw.shield.is_some() {
            let name = self.name(SHIELD, place.field("shield"));
            let id = self.add_thing(name, ThingKind::Shield);
            let held = !raw.shield_stowed && gear.has_hands_for(id, &self.things);
            let in_hand = held.then(|| place.field("shield"));
            self.stow_or_hold(&mut gear, id, in_hand);
        }

        let blows =
            self.limited(raw.attacks.unwrap_or(1), 1, Limit::Attacks, place.field("attacks"))
                as usize;
        let mut skill =
            |value: Option<i64>, place| value.map(|value| Skill(self.number(value, place)));
        let brawl = place.field("brawl");
        let skills = |brawl: Option<Skill>, trained: Vec<_>| WeaponSkills {
            brawl: brawl.unwrap_or(dex),
            trained: trained.into(),
            untrained: dex,
        };
        Kit {
            gear,
            attack: AttackSkills {
                weapons: skills(skill(raw.brawl.attack, brawl.field("attack")), attacks),
                blows,
            },
            defense: DefenseSkills {
                parry: skills(skill(raw.brawl.defense, brawl.field("defense")), parries),
                shield: skill(raw.shield, place.field("shield")).unwrap_or(dex),
                dodge: skill(raw.dodge, place.field("dodge")),
            },
        }
    }

    pub(super) fn add_thing(&mut self, name: Name, kind: ThingKind) -> ThingId {
        self.things.push(Thing { name, kind });
        ThingId(self.things.len() - 1)
    }

    /// `in_hand` is the field that asks for the thing to be held. Without one it goes in the pack.
    fn stow_or_hold(&mut self, gear: &mut Gear, id: ThingId, in_hand: Option<ValuePath>) {
        match in_hand {
            Some(_) if gear.has_hands_for(id, &self.things) => gear.held.push(id),
            Some(place) => {
                self.report(place, Fault::NoHandFree(self.things[id.0].name.to_string()))
            }
            None => gear.pack.push(id),
        }
    }

    fn items(&mut self, raw: &FighterFile, library: &Library, gear: &mut Gear, place: &ValuePath) {
        let packed = raw
            .items
            .iter()
            .enumerate()
            .map(|(index, name)| (name, place.field("items").nth(index), false));
        let held = raw.holding.iter().map(|name| (name, place.field("holding"), true));
        for (spelling, place, in_hand) in held.chain(packed) {
            if let Some((name, item)) = self.item_named(library, spelling, place.clone()) {
                let name = self.name(&name, place.clone());
                let id = self.add_thing(name, ThingKind::Item(item));
                self.stow_or_hold(gear, id, in_hand.then_some(place));
            }
        }
    }

    /// A weapon with the file's values, and the armoury's for those that the file leaves out.
    fn weapon(&mut self, raw: &WeaponFile, place: &ValuePath) -> Weapon {
        let known = ARMOURY.weapon(&raw.name).unwrap_or(raw);
        let Some(damage) = raw.damage.as_ref().or(known.damage.as_ref()) else {
            let names = ARMOURY.weapons.iter().flat_map(|weapon| ARMOURY.spellings(&weapon.name));
            self.report_with(place.field("name"), |_| {
                let nearest = nearest(&raw.name, names).unwrap_or_default().to_owned();
                Fault::UnknownWeapon { found: raw.name.clone(), nearest }
            });
            return Weapon::BRAWL;
        };
        let range = raw.range.or(known.range).map(|range| self.range(range, place.field("range")));
        let thrown = raw.thrown.map(|range| self.range(range, place.field("thrown")));
        let ammo = raw.ammo.map(|ammo| self.number(ammo, place.field("ammo")).unsigned_abs());
        let on_hit = raw.on_hit.as_ref().map(|on_hit| OnHit {
            effect: self.effect(&on_hit.effect, &place.field("on_hit").field("effect")),
            resist: on_hit.resist,
        });
        Weapon {
            natural: raw.natural,
            thrown: thrown.filter(|_| range.is_none() && !raw.natural),
            ammo: ammo.filter(|_| range.is_some()),
            on_hit,
            damage: self.dice(damage, place.field("damage")),
            kind: raw.kind.or(known.kind).unwrap_or_default(),
            range,
            adds_strength: raw.strength.unwrap_or(range.is_none()),
            two_handed: range.is_some() || raw.two_handed.or(known.two_handed).unwrap_or(false),
            look: raw.look.or(known.look).unwrap_or(default_look(
                &raw.name,
                raw.natural,
                range.is_some(),
            )),
        }
    }

    fn range(&mut self, (normal, maximum): (i64, i64), place: ValuePath) -> WeaponRange {
        if normal > maximum {
            self.report(place.clone(), Fault::BackwardRange);
        }
        WeaponRange {
            normal: Metres(self.number(normal, place.nth(0))),
            maximum: Metres(self.number(maximum, place.nth(1))),
        }
    }

    fn trained(
        &mut self,
        field: &'static str,
        value: Option<i64>,
        points: Option<i64>,
        weapon: &ValuePath,
    ) -> Training {
        let points_place = weapon.field("points").field(field);
        match (value, points) {
            (None, points) => Training::Points(self.number(points.unwrap_or(0), points_place)),
            (Some(value), points) => {
                if points.is_some() {
                    self.report(points_place, Fault::ValueAndPoints);
                }
                Training::Final(Skill(self.number(value, weapon.field(field))))
            }
        }
    }
}

/// A weapon skill as a file gives it: the final value, or points to add to DEX.
enum Training {
    Final(Skill),
    Points(i32),
}

impl Training {
    fn value(self, dex: Skill, points_per_percent: i32) -> Skill {
        match self {
            Self::Final(skill) => skill,
            Self::Points(points) => {
                (dex + Skill(points / points_per_percent)).min(Skill(Limit::Number.max() as i32))
            }
        }
    }
}
