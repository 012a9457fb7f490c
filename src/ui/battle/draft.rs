//! One fighter's orders, as the player puts them together.

use strum::IntoEnumIterator;

use super::{
    Intent,
    choices::{Button, Choices},
    narrator::Narration,
    proposal::Proposal,
};
use crate::{
    board::{Cell, Facing},
    combat::Input,
    play::RulingRequest,
    rules::{
        DeclaredOrder, Fighter, FighterId, Order, OrderKind, Part, Scene, View,
        forecast::stance_later,
        legality::{self, Refusal},
    },
    tactics::{self, Advice},
};

/// What a click on the board orders.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    /// Whatever suits the cell: a blow, a move, a door.
    Obvious,
    /// A walk if that gets there, and otherwise a run.
    Move,
    /// This order, once it has a target or a cell.
    Aimed(Order<()>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Pointing,
    /// A move or a wait lacks only its facing.
    Facing(Order),
    /// A called shot lacks only its part; the number is the row that the keys are on.
    Part(Order, usize),
    More(usize),
    /// Words or a test to fill in.
    Form(Order),
}

pub struct Draft {
    pub actor: FighterId,
    /// Those already settled, for a fighter with several attacks or actions.
    pub given: Vec<DeclaredOrder>,
    pub tool: Tool,
    pub step: Step,
    pub choices: Choices,
    pub advice: Option<Advice>,
    /// The Narrator overrules the rules.
    pub forcing: bool,
    /// For the cell that was last pointed at.
    proposal: Option<(Cell, Option<Proposal>)>,
    done: bool,
}

/// A fighter about to declare, with all that judges its orders.
#[derive(Clone, Copy)]
pub struct Declarer<'a> {
    pub scene: &'a Scene,
    pub view: View<'a>,
    pub fighter: &'a Fighter,
    pub given: &'a [DeclaredOrder],
    pub forcing: bool,
}

impl<'a> Declarer<'a> {
    fn new(scene: &'a Scene, id: FighterId, given: &'a [DeclaredOrder], forcing: bool) -> Self {
        let fighter = scene.fighter(id);
        let view = scene.seen_by((!forcing).then_some(fighter.side()));
        Self { scene, view, fighter, given, forcing }
    }

    pub fn judge(self, order: &Order) -> Result<DeclaredOrder, Refusal> {
        let judge = if self.forcing { legality::force } else { legality::check };
        judge(self.view, self.fighter, self.given, order)
    }

    pub fn nearest_first(self, fighters: impl Iterator<Item = &'a Fighter>) -> Vec<&'a Fighter> {
        let mut fighters: Vec<_> = fighters.collect();
        fighters.sort_by_key(|other| other.at().distance_squared(self.fighter.at()));
        fighters
    }

    pub fn enemies(self) -> Vec<&'a Fighter> {
        self.nearest_first(self.view.conscious_enemies_of(self.fighter))
    }
}

impl Draft {
    pub fn new(scene: &Scene, actor: FighterId) -> Self {
        let tool = Tool::Obvious;
        Self {
            actor,
            given: Vec::new(),
            choices: Choices::new(Declarer::new(scene, actor, &[], false), &tool),
            tool,
            step: Step::Pointing,
            advice: None,
            forcing: false,
            proposal: None,
            done: false,
        }
    }

    pub fn declarer<'a>(&'a self, scene: &'a Scene) -> Declarer<'a> {
        Declarer::new(scene, self.actor, &self.given, self.forcing)
    }

    pub fn take_up(&mut self, scene: &Scene, tool: Tool) {
        self.choices = Choices::new(self.declarer(scene), &tool);
        (self.tool, self.step, self.proposal) = (tool, Step::Pointing, None);
    }

    /// Works out what a click on a cell would order.
    pub fn point_at(&mut self, scene: &Scene, cell: Option<Cell>) {
        if self.proposal.as_ref().map(|&(last, _)| last) != cell {
            let propose =
                |cell| Proposal::new(self.declarer(scene), &self.choices, &self.tool, cell);
            self.proposal = cell.map(|cell| (cell, propose(cell)));
        }
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.proposal.as_ref().filter(|_| self.step == Step::Pointing)?.1.as_ref()
    }

    pub fn press(&mut self, scene: &Scene, button: Button) {
        if self.choices.refusal(button).is_some() {
            return;
        }
        match button {
            Button::TotalDefense => self.give(scene, Order::TotalDefense),
            Button::Wait if !self.given.is_empty() => self.done = true,
            Button::Wait => self.begin(scene, Order::WAIT),
            Button::More if matches!(self.step, Step::More(_)) => self.step = Step::Pointing,
            Button::More => self.step = Step::More(0),
            _ => self.take_up(scene, button.tool().unwrap_or(Tool::Obvious)),
        }
    }

    /// A click on a cell, or Enter with the cursor there.
    pub fn choose(&mut self, scene: &Scene, cell: Option<Cell>) {
        match &self.step {
            Step::Pointing => {
                self.point_at(scene, cell);
                if let Some(Proposal { verdict: Ok(declared), .. }) = self.proposal() {
                    self.begin(scene, declared.order.clone());
                }
            }
            Step::Facing(order) => self.give(scene, self.faced(scene, order, cell).0),
            Step::Part(..) | Step::More(_) | Step::Form(_) => self.step = Step::Pointing,
        }
    }

    /// Gives an order, or goes on to ask for what it still lacks.
    pub fn begin(&mut self, scene: &Scene, order: Order) {
        self.step = match order.kind() {
            OrderKind::Walk | OrderKind::Run | OrderKind::Wait => Step::Facing(order),
            OrderKind::CalledShot => {
                let previewed = Part::BODY.iter().position(|part| *part == Part::Torso);
                Step::Part(order, previewed.unwrap_or_default())
            }
            OrderKind::Talk | OrderKind::Shout | OrderKind::SkillTest | OrderKind::Improvise => {
                Step::Form(order)
            }
            _ => return self.give(scene, order),
        };
    }

    /// The order facing a cell, where it ends and that facing. With no other cell to go by, it
    /// faces where the nearest enemy will be.
    pub fn faced(
        &self,
        scene: &Scene,
        order: &Order,
        toward: Option<Cell>,
    ) -> (Order, Cell, Facing) {
        let declarer = self.declarer(scene);
        let end = order.cell().unwrap_or(declarer.fighter.at());
        let enemies = declarer.view.conscious_enemies_of(declarer.fighter);
        let enemies = enemies.map(|enemy| stance_later(declarer.view, enemy).at);
        let nearest = enemies.min_by_key(|enemy| enemy.distance_squared(end));
        let chosen = [toward, nearest].into_iter().flatten().find_map(|it| Facing::toward(end, it));
        let way = chosen.or(Facing::toward(declarer.fighter.at(), end));
        let way = way.unwrap_or(declarer.fighter.stance.facing);
        let faced = match *order {
            Order::Walk { to, .. } => Order::Walk { to, facing: Some(way) },
            Order::Run { to, .. } => Order::Run { to, facing: Some(way) },
            _ => {
                Order::Wait { facing: Some(way).filter(|&it| it != declarer.fighter.stance.facing) }
            }
        };
        (faced, end, way)
    }

    /// Settles an order, if it is legal. The draft is done once the round has room for no other.
    pub fn give(&mut self, scene: &Scene, order: Order) {
        let Ok(declared) = self.declarer(scene).judge(&order) else { return };
        self.given.push(declared);
        let has_room =
            |kind| legality::has_room(scene.fighter(self.actor), &self.given, kind).is_ok();
        self.done =
            order.kind() == OrderKind::Wait || !(self.forcing || OrderKind::iter().any(has_room));
        self.advice = None;
        self.take_up(scene, Tool::Obvious);
    }

    /// Steps back once. False if there was nothing to step back from.
    pub fn cancel(&mut self, scene: &Scene) -> bool {
        if self.step != Step::Pointing {
            self.step = Step::Pointing;
        } else if self.tool != Tool::Obvious || self.given.pop().is_some() {
            self.take_up(scene, Tool::Obvious);
        } else {
            return self.advice.take().is_some();
        }
        true
    }

    /// Asks the computer what it would do, and asked again does that.
    pub fn consult(&mut self, scene: &Scene) {
        match self.advice.take() {
            Some(advice) => {
                self.given.clear();
                advice.orders.into_iter().for_each(|order| self.give(scene, order));
                self.done = true;
            }
            None => {
                self.take_up(scene, Tool::Obvious);
                self.advice = Some(tactics::advise(scene.seen_to_declare(self.actor), self.actor));
            }
        }
    }

    /// Where the keys begin: where the move ends, or else on the fighter.
    pub fn home(&self, scene: &Scene) -> Cell {
        let end = if let Step::Facing(order) = &self.step { order.cell() } else { None };
        end.unwrap_or(scene.fighter(self.actor).at())
    }

    /// The cells that a key goes round: the tool's targets, or else every enemy.
    pub fn stops(&self, scene: &Scene) -> Vec<Cell> {
        match self.tool {
            Tool::Aimed(_) => {
                self.choices.targets.iter().map(|&(id, _)| scene.fighter(id).at()).collect()
            }
            Tool::Obvious | Tool::Move => {
                self.declarer(scene).enemies().iter().map(|it| it.at()).collect()
            }
        }
    }

    /// Where the cursor should jump for this step, so that Enter alone does the likeliest thing.
    pub fn first_stop(&self, scene: &Scene, pointed: Option<Cell>) -> Option<Cell> {
        match (&self.step, &self.tool) {
            (Step::Facing(_), _) => Some(self.home(scene)),
            (Step::Pointing, Tool::Aimed(_)) => {
                let stops = self.stops(scene);
                pointed.filter(|it| stops.contains(it)).or(stops.first().copied())
            }
            _ => None,
        }
    }

    /// Begins again, with or without regard to the rules.
    pub fn force(&mut self, scene: &Scene, forcing: bool) {
        (self.forcing, self.given) = (forcing, Vec::new());
        self.take_up(scene, Tool::Obvious);
    }

    pub fn finished(&self) -> Option<Intent> {
        self.done.then(|| self.as_it_stands())
    }

    pub fn as_it_stands(&self) -> Intent {
        let orders = self.given.iter().map(|declared| declared.order.clone()).collect();
        match self.forcing {
            true => Intent::Narrator(Narration::Rule(RulingRequest::Force(self.actor, orders))),
            false => Intent::Submit(Input::Orders(self.actor, orders)),
        }
    }
}
