//! Orders and effects in a few words.

use super::{Voice, with_minus};
use crate::{
    language::say,
    rules::{
        DeclaredOrder, Effect, EffectSpec, Name, OnHit, Order, OrderKind, Part, PowerRange,
        skill_test::Test,
    },
};

impl Voice<'_> {
    /// What a fighter has declared, to follow its name: "shoots at Clara".
    pub fn intent(self, declared: &DeclaredOrder) -> String {
        let l = self.language;
        let metres = || self.metres(declared.path.cost().metres());
        let order = &declared.order;
        let target = || order.target().map(|&id| self.the_fighter(id)).unwrap_or_default();
        let kind = order.kind();
        if kind == OrderKind::Attack && self.scene.whole().is_shot(declared) {
            say!(l, "intent-shoot", target = target())
        } else if kind.maneuver() == OrderKind::AllOut && declared.path.moves() {
            say!(l, "intent-charge", target = target())
        } else if kind == OrderKind::Walk {
            say!(l, "intent-walk", metres = metres())
        } else if kind == OrderKind::Run {
            say!(l, "intent-run", metres = metres())
        } else {
            self.order_phrase(order)
        }
    }

    /// An order in the present tense, to follow a fighter's name.
    pub fn order_phrase(self, order: &Order) -> String {
        let l = self.language;
        let target = order.target().map(|&id| self.the_fighter(id)).unwrap_or_default();
        let name = order.instrument().map(|name| self.name(name)).unwrap_or_default();
        let thing = || order.instrument().map(|name| self.the(name)).unwrap_or_default();
        let directed = |doing: String| match (order.target(), order.cell()) {
            (_, Some(cell)) => say!(l, "intent-on", doing = doing, target = cell),
            (Some(_), None) => say!(l, "intent-on", doing = doing, target = target),
            (None, None) => doing,
        };
        match order {
            Order::Attack { .. } => say!(l, "intent-attack", target = target),
            Order::CalledShot { part, .. } => {
                say!(l, "intent-called-shot", target = target, part = self.part(part))
            }
            Order::Disarm { .. } => say!(l, "intent-disarm", target = target),
            Order::AllOut { .. } => say!(l, "intent-all-out", target = target),
            Order::Charge { from, .. } => say!(l, "intent-charge-to", target = target, cell = from),
            Order::Shove { .. } => say!(l, "intent-shove", target = target),
            Order::Throw { .. } => say!(l, "intent-throw", target = target),
            Order::Ready { .. } => say!(l, "intent-ready"),
            Order::TotalDefense => say!(l, "intent-total-defense"),
            Order::Aim { .. } => say!(l, "intent-aim", target = target),
            Order::Walk { to, .. } => say!(l, "intent-walk-to", cell = to),
            Order::Run { to, .. } => say!(l, "intent-run-to", cell = to),
            Order::StandUp => say!(l, "intent-stand-up"),
            Order::Wait { facing: None } => say!(l, "intent-wait"),
            Order::Wait { facing: Some(facing) } => {
                say!(l, "intent-face", facing = l.term(*facing))
            }
            Order::Open { at } => {
                say!(l, "intent-open", what = self.fixture(self.scene.field.map.terrain(*at)))
            }
            Order::Close { at } => {
                say!(l, "intent-close", what = self.fixture(self.scene.field.map.terrain(*at)))
            }
            Order::Drink { .. } => say!(l, "intent-drink", name = thing()),
            Order::Use { .. } => directed(say!(l, "intent-use", name = thing())),
            Order::Read { .. } => directed(say!(l, "intent-read", name = thing())),
            Order::Spell { .. } => directed(say!(l, "intent-spell", name = name)),
            Order::Ritual { .. } => directed(say!(l, "intent-ritual", name = name)),
            Order::Miracle { .. } => directed(say!(l, "intent-miracle", name = name)),
            Order::FirstAid { target: None } => say!(l, "intent-own-first-aid"),
            Order::FirstAid { .. } => say!(l, "intent-first-aid", target = target),
            Order::SkillTest { test, .. } => say!(l, "intent-test", test = self.test(test)),
            Order::Improvise { what, .. } => say!(l, "intent-improvise", what = self.word(what)),
            Order::PickUp { .. } => say!(l, "intent-pick-up", name = thing()),
            Order::Draw { .. } => say!(l, "intent-draw", name = thing()),
            Order::Drop { .. } => say!(l, "intent-drop", name = thing()),
            Order::Mount { .. } => say!(l, "intent-mount"),
            Order::Dismount => say!(l, "intent-dismount"),
            Order::Talk { .. } => say!(l, "intent-talk"),
            Order::Shout { .. } => say!(l, "intent-shout"),
        }
    }

    /// "the door", "the window" or "the trapdoor", whether it is open or closed.
    pub fn fixture(self, terrain: crate::board::Terrain) -> String {
        use crate::board::Terrain::{ClosedTrapdoor, ClosedWindow};
        match terrain.closed().unwrap_or(terrain) {
            ClosedWindow => say!(self.language, "the-window"),
            ClosedTrapdoor => say!(self.language, "the-trapdoor"),
            _ => say!(self.language, "the-door"),
        }
    }

    pub fn part(self, part: &Part) -> String {
        let l = self.language;
        match part {
            Part::Head => say!(l, "part-head"),
            Part::Neck => say!(l, "part-neck"),
            Part::Torso => say!(l, "part-torso"),
            Part::Arm => say!(l, "part-arm"),
            Part::Leg => say!(l, "part-leg"),
            Part::Shield => say!(l, "part-shield"),
            Part::Item(name) => self.name(name),
        }
    }

    pub fn test(self, test: &Test) -> String {
        match test {
            Test::Skill(name) => self.name(name),
            Test::Attribute(attribute) => format!("{} × 4", self.language.term(*attribute)),
            Test::Value(value) => format!("{value}%"),
        }
    }

    pub fn effect(self, effect: &Effect) -> String {
        let l = self.language;
        let what = match *effect {
            Effect::Heal { dice } => say!(l, "effect-heal", dice = dice.to_string()),
            Effect::Harm { dice, kind } => {
                say!(l, "effect-harm", dice = dice.to_string(), kind = l.term(kind))
            }
            Effect::Ward { kind, ip, .. } => say!(l, "effect-ward", ip = ip, kind = l.term(kind)),
            Effect::Modifier { to, by, .. } => with_minus(&format!("{} {by:+}", l.term(to))),
            Effect::Blindness { .. } => say!(l, "effect-blindness"),
            Effect::Darkness { radius, .. } => say!(l, "effect-darkness", radius = radius.0),
            Effect::Haste { .. } => say!(l, "effect-haste"),
            Effect::Poison { dice, .. } => say!(l, "effect-poison", dice = dice.to_string()),
            Effect::Mark { ref name, .. } => self.name(name),
        };
        match effect.rounds() {
            Some(rounds) => say!(l, "effect-lasting", effect = what, rounds = rounds),
            None => what,
        }
    }

    /// What a lasting effect is called: by its source, unless that would not say what it is.
    pub fn effect_name(self, source: &Name, effect: &Effect) -> String {
        match effect {
            Effect::Poison { .. } => say!(self.language, "effect-name-poison"),
            Effect::Mark { name, .. } => self.name(name),
            _ => self.name(source),
        }
    }

    pub fn on_hit(self, on_hit: &OnHit) -> String {
        let effect = self.effect(&on_hit.effect);
        match on_hit.resist {
            Some(attribute) => say!(
                self.language,
                "effect-unless",
                effect = effect,
                attribute = self.language.term(attribute)
            ),
            None => effect,
        }
    }

    pub fn effect_spec(self, spec: &EffectSpec) -> String {
        let range = match spec.range {
            PowerRange::Oneself => say!(self.language, "range-oneself"),
            PowerRange::Touch => say!(self.language, "range-touch"),
            PowerRange::Metres(metres) => self.metres(metres.0.into()),
        };
        super::dotted([self.effect(&spec.effect), range])
    }
}
