//! The list of every other order, with those that are not allowed saying why.

use egui::{Align2, Area, Context, ScrollArea, vec2};

use super::{
    choices::{aimed_at, aimed_at_cell},
    draft::{Declarer, Draft, Step, Tool},
    list::{self, Row},
};
use crate::{
    board::Cell,
    chronicle::{Voice, dotted},
    language::say,
    rules::{
        Attribute, Effect, EffectSpec, ItemKind, Name, Order, OrderKind, Part, PowerKind,
        PowerRange, Scene, ThingId,
        legality::{self, Refusal},
        skill_test::{Difficulty, Test},
    },
    ui::{board::area_of, explain::explanation, theme, widgets::capitalised},
    view::Lens,
};

enum Choice {
    Begin(Order),
    TakeUp(Order<()>),
}

/// The list as it is gathered.
struct Offers<'a> {
    declarer: Declarer<'a>,
    voice: Voice<'a>,
    rows: Vec<(Row, Option<Choice>)>,
}

pub fn show(ctx: &Context, lens: &Lens, voice: Voice, scene: &Scene, draft: &mut Draft) {
    let Step::More(mut selected) = draft.step else { return };
    let mut offers = Offers { declarer: draft.declarer(scene), voice, rows: Vec::new() };
    offers.gather();
    offers.rows.sort_by_key(|(row, _)| !row.allowed);
    let (rows, mut choices): (Vec<_>, Vec<_>) = offers.rows.into_iter().unzip();

    let area = area_of(lens).shrink(8.0);
    let corner =
        Area::new("more".into()).pivot(Align2::RIGHT_BOTTOM).fixed_pos(area.right_bottom());
    let height = (area.height() - 20.0).min(520.0);
    let shown = corner.default_size(vec2(360.0, height)).fade_in(false).show(ctx, |ui| {
        theme::card().inner_margin(8).show(ui, |ui| {
            ui.set_width(360.0);
            let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
            list.show(ui, |ui| list::show(ui, &rows, &mut selected)).inner
        })
    });
    draft.step = Step::More(selected);
    match shown.inner.inner.and_then(|row| choices[row].take()) {
        Some(Choice::Begin(order)) => draft.begin(scene, order),
        Some(Choice::TakeUp(order)) => draft.take_up(scene, Tool::Aimed(order)),
        None => {}
    }
}

impl Offers<'_> {
    fn gather(&mut self) {
        let Declarer { fighter, view, .. } = self.declarer;
        self.order(Order::StandUp, "");
        self.powers();
        self.items();
        self.aimed(Order::FirstAid { target: Some(()) }, "", String::new());
        self.surroundings();
        for id in Vec::from_iter(fighter.held_weapons(view.things()).skip(1).map(|(id, _)| id)) {
            self.other_hand(id);
        }
        let name = |&id: &ThingId| view.thing(id).name.clone();
        let declarer = self.declarer;
        for thing in fighter.gear.pack.iter().filter(|&&id| is_wielded(declarer, id)).map(name) {
            self.order(Order::Draw { thing: thing.clone() }, &self.voice.name(&thing));
        }

        let run = Order::Run { to: fighter.at(), facing: None };
        self.add(
            OrderKind::Run,
            "",
            String::new(),
            self.declarer.may_move(OrderKind::Run),
            Choice::TakeUp(run),
        );
        let (test, difficulty) = (Test::Attribute(Attribute::Per), Difficulty::Normal);
        for order in [
            Order::Talk { words: "".into() },
            Order::Shout { words: "".into() },
            Order::SkillTest { test: test.clone(), difficulty },
            Order::Improvise { what: "".into(), test, difficulty },
        ] {
            let room = legality::has_room(fighter, self.declarer.given, order.kind());
            self.add(order.kind(), "", String::new(), room, Choice::Begin(order));
        }
        // Last, so that Enter alone never costs a weapon.
        for thing in fighter.gear.held.iter().map(name) {
            self.order(Order::Drop { thing: thing.clone() }, &self.voice.name(&thing));
        }
        self.what_is_lacking();
    }

    fn add(
        &mut self,
        kind: OrderKind,
        of: &str,
        detail: String,
        verdict: Result<(), Refusal>,
        choice: Choice,
    ) {
        let l = self.voice.language;
        let title = if of.is_empty() { l.term(kind) } else { format!("{}: {of}", l.term(kind)) };
        let detail = match &verdict {
            Err(why) => say!(l, "not-now", why = self.voice.refusal(why)),
            Ok(()) if detail.is_empty() => explanation(l, kind),
            Ok(()) => capitalised(&detail),
        };
        // Two potions alike are one choice.
        if self.rows.iter().all(|(row, _)| row.title != title) {
            self.rows.push((
                Row { title, detail, rule: Some(kind), allowed: verdict.is_ok() },
                Some(choice),
            ));
        }
    }

    fn order(&mut self, order: Order, of: &str) {
        let verdict = self.declarer.judge(&order).map(drop);
        self.add(order.kind(), of, String::new(), verdict, Choice::Begin(order));
    }

    fn aimed(&mut self, order: Order<()>, of: &str, detail: String) {
        let verdict = self.declarer.anyone_for(&order);
        self.add(order.kind(), of, detail, verdict, Choice::TakeUp(order));
    }

    fn other_hand(&mut self, id: ThingId) {
        let (weapon, of) = (Some(self.declarer.view.thing(id).name.clone()), self.voice.thing(id));
        for order in [
            Order::Attack { target: (), weapon: weapon.clone() },
            Order::CalledShot { target: (), part: Part::Torso, weapon: weapon.clone() },
            Order::Disarm { target: (), weapon: weapon.clone() },
            Order::AllOut { target: (), weapon },
        ] {
            self.aimed(order, &of, String::new());
        }
    }

    /// A power or an item: at once if it is for oneself, and otherwise at a fighter or a cell.
    fn working(&mut self, kind: OrderKind, name: &Name, working: Option<EffectSpec>, cost: String) {
        let (me, of) = (self.declarer.fighter, self.voice.name(name));
        let directed = working.filter(|it| it.range != PowerRange::Oneself);
        let on_a_cell = directed.is_some_and(|it| matches!(it.effect, Effect::Darkness { .. }));
        let (target, at, name) = (directed.filter(|_| !on_a_cell).map(drop), None, name.clone());
        let order = match kind {
            OrderKind::Drink => Order::Drink { item: name },
            OrderKind::Use => Order::Use { item: name, target, at },
            OrderKind::Read => Order::Read { item: name, target, at },
            OrderKind::Spell => Order::Spell { power: name, target, at },
            OrderKind::Ritual => Order::Ritual { power: name, target, at },
            _ => Order::Miracle { power: name, target, at },
        };
        let detail = dotted([working.map(|it| self.voice.working(it)).unwrap_or_default(), cost]);
        if target.is_some() {
            return self.aimed(order, &of, detail);
        }
        let on_oneself = aimed_at(&order, me.id);
        let tried =
            if on_a_cell { aimed_at_cell(&order, me.at(), me.id) } else { on_oneself.clone() };
        let choice = if on_a_cell { Choice::TakeUp(order) } else { Choice::Begin(on_oneself) };
        self.add(kind, &of, detail, self.declarer.judge(&tried).map(drop), choice);
    }

    fn powers(&mut self) {
        let (l, fighter) = (self.voice.language, self.declarer.fighter);
        if let Some(work) = &fighter.status.ritual {
            self.order(work.order.clone(), &say!(l, "more-carry-on"));
        }
        for power in &fighter.profile.powers {
            let cost = match power.kind {
                PowerKind::Miracle => say!(l, "cost-faith", points = power.cost),
                PowerKind::Spell => say!(l, "cost-magic", points = power.cost),
                PowerKind::Ritual => {
                    say!(l, "cost-ritual", points = power.cost, rounds = power.takes)
                }
            };
            self.working(power.kind.into(), &power.name, Some(power.spec), cost);
        }
    }

    fn items(&mut self) {
        let Declarer { fighter, view, .. } = self.declarer;
        for thing in fighter.gear.carried().map(|id| view.thing(id)) {
            if let Some(item) = thing.item() {
                self.working(item.kind.into(), &thing.name, item.spec, String::new());
            }
        }
    }

    fn surroundings(&mut self) {
        let (l, Declarer { fighter, view, .. }) = (self.voice.language, self.declarer);
        let near = |cell: Cell| view.map().at_hand(fighter.at(), cell);
        for at in fighter.at().neighbours() {
            let terrain = view.map().terrain(at);
            let of = format!("{} {at}", l.term(terrain));
            match (terrain.opened(), terrain.closed()) {
                (Some(_), _) => self.order(Order::Open { at }, &of),
                (_, Some(_)) => self.order(Order::Close { at }, &of),
                _ => {}
            }
        }
        for &(at, id) in view.field().lying.iter().filter(|&&(at, _)| near(at)) {
            self.order(
                Order::PickUp { thing: view.thing(id).name.clone(), at: Some(at) },
                &self.voice.thing(id),
            );
        }
        for &(at, _) in view.field().horses.iter().filter(|&&(at, _)| near(at)) {
            self.order(Order::Mount { at }, &at.to_string());
        }
        self.order(Order::Dismount, "");
    }

    /// So that a player sees that these exist, and what each would take.
    fn what_is_lacking(&mut self) {
        let l = self.voice.language;
        for (kind, lacks) in [
            (OrderKind::Open, self.voice.refusal(&Refusal::NothingToOpen)),
            (OrderKind::Close, self.voice.refusal(&Refusal::NothingToClose)),
            (OrderKind::Mount, self.voice.refusal(&Refusal::NoHorseNear)),
            (OrderKind::PickUp, say!(l, "lacks-thing-near")),
            (OrderKind::Draw, say!(l, "lacks-thing-in-pack")),
            (OrderKind::Drop, say!(l, "lacks-thing-in-hand")),
            (OrderKind::Drink, say!(l, "lacks-item")),
            (OrderKind::Use, say!(l, "lacks-item")),
            (OrderKind::Read, say!(l, "lacks-item")),
            (OrderKind::Spell, say!(l, "lacks-power")),
            (OrderKind::Ritual, say!(l, "lacks-power")),
            (OrderKind::Miracle, say!(l, "lacks-power")),
        ] {
            if self.rows.iter().all(|(row, _)| row.rule != Some(kind)) {
                let (title, detail) = (l.term(kind), say!(l, "not-now", why = lacks));
                self.rows.push((Row { title, detail, rule: Some(kind), allowed: false }, None));
            }
        }
    }
}

/// Potions and scrolls serve from the pack, so drawing them would only waste the round.
fn is_wielded(declarer: Declarer, id: ThingId) -> bool {
    declarer.view.thing(id).item().is_none_or(|item| item.kind == ItemKind::Tool)
}
