//! Ten minutes of seeded random clicks and keys in the real window: `cargo monkey`.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::{EnumIter, IntoEnumIterator};

use crate::{
    sandbox::Sandbox,
    x11::{Display, Window},
};

const LASTS: Duration = Duration::from_secs(600);
const SIZE: (usize, usize) = (1024, 640);
const BURSTS_A_VISIT: usize = 8;
const INPUTS_A_BURST: usize = 8;
/// Caches fill in the first visits, so the last third is compared with the middle one.
const MOST_GROWTH: f64 = 1.1;
const KEYS: &str = "a c d s o t i l m w z v n h h h h f g g p r q e x 0 1 2 5 9 plus minus space Tab Return \
    Return Escape Up Down Left Right Delete BackSpace F1 F2 F3 F10";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
enum Place {
    Start,
    Battle,
    Lab,
    Narrator,
    Replay,
    Campaign,
    Skirmish,
}

struct Monkey<'a> {
    window: Window<'a>,
    rng: Xoshiro256PlusPlus,
    inputs: usize,
}

impl Monkey<'_> {
    fn below(&mut self, count: usize) -> usize {
        (self.rng.next_u64() % count as u64) as usize
    }

    fn pick(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// Moves the pointer anywhere but where the menu has its Quit button.
    fn random_move(&mut self) -> String {
        match (self.below(SIZE.0), self.below(SIZE.1)) {
            (440..680, 70..270) => self.random_move(),
            (x, y) => format!("mousemove {x} {y} sleep 0.05"),
        }
    }

    fn random_input(&mut self) -> String {
        match self.below(20) {
            0..8 => format!("{} click 1", self.random_move()),
            8 => format!("{} click --repeat 2 1", self.random_move()),
            9 => format!("{} click {}", self.random_move(), self.pick("3 4 5")),
            10 => format!("{} mousedown 1 {} mouseup 1", self.random_move(), self.random_move()),
            11 => format!("key ctrl+{}", self.pick("z z z y y s o n")),
            _ => format!("key {}", self.pick(KEYS)),
        }
    }

    fn perform(&self, script: &str) {
        self.window.input(&script.split_whitespace().collect::<Vec<_>>());
    }

    /// Repeats some keys until the title is as wanted. Not getting there is a dead end.
    fn repeat_until(&self, keys: &[&str], arrived: impl Fn(&str) -> bool) {
        for keys in keys.iter().cycle().take(40) {
            if arrived(&self.window.title()) {
                return;
            }
            self.perform(&format!("{keys} sleep 0.3"));
        }
        panic!("a dead end at {:?}", self.window.title());
    }

    fn go_to_the_lab(&self) {
        let lab = "key ctrl+l";
        let keys = [lab, "key Escape", lab, "key Escape", lab, "key Return"];
        self.repeat_until(&keys, |title| title.starts_with("Lab"));
    }

    /// Goes to the start screen by the first button of the menu.
    fn go_home(&self) {
        self.go_to_the_lab();
        let by_the_menu = "key F10 sleep 0.4 key Tab sleep 0.3 key Return";
        self.repeat_until(&[by_the_menu, "key Escape"], |title| title == "Zephyrus");
    }

    fn open_card(&self, x: usize, y: &str) {
        let card = format!("mousemove {x} {y} sleep 0.2 click 1 sleep 0.5 key Return sleep 1");
        self.repeat_until(&[&card], |title| {
            // Another click would cancel a skirmish that is still being made.
            if title == "Zephyrus" {
                self.window.wait_until_still();
            }
            self.window.title() != "Zephyrus"
        });
    }

    fn visit(&mut self, place: Place) {
        match place {
            Place::Start => {}
            Place::Lab => {
                self.go_to_the_lab();
                let tab = (150 + self.below(380)) as f32;
                self.window.click((tab, 24.0));
            }
            Place::Battle | Place::Narrator | Place::Replay => {
                let (x, y) = (130 + 245 * self.below(4), self.pick("420 600"));
                self.open_card(x, y);
            }
            // These are on the same cards with or without one for Continue.
            Place::Campaign => self.open_card(430, "160"),
            Place::Skirmish => self.open_card(850, "160"),
        }
        match place {
            Place::Narrator => self.perform("key ctrl+n"),
            Place::Replay => self.perform("key --delay 200 h h h h h h h h space r"),
            Place::Campaign | Place::Skirmish if self.below(2) == 0 => {
                self.perform("mousemove 150 610 sleep 0.2 click 1 sleep 1 key Return")
            }
            _ => {}
        }
        for _ in 0..BURSTS_A_VISIT {
            let burst: Vec<_> = (0..INPUTS_A_BURST).map(|_| self.random_input()).collect();
            self.perform(&burst.join(" sleep 0.08 "));
            self.inputs += burst.len();
            assert_eq!(self.window.exit(), None, "it ended in {place:?}, during {burst:?}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb, and takes ten minutes"]
fn random_input_meets_no_panic_no_dead_end_and_no_leak() {
    let seed = std::env::var("MONKEY_SEED").map_or(1, |it| it.parse().expect("a whole number"));
    let (display, sandbox) = (Display::new(SIZE.0, SIZE.1), Sandbox::new());
    sandbox.write(".config/zephyrus/settings.ron", "(speed: Fast)");
    let window = Window::open(&display, &sandbox, &[], 1.0);
    let mut monkey = Monkey { window, rng: Xoshiro256PlusPlus::seed_from_u64(seed), inputs: 0 };

    let (began, mut memory, mut visits) = (Instant::now(), Vec::new(), BTreeMap::new());
    for place in Place::iter().cycle().take_while(|_| began.elapsed() < LASTS) {
        monkey.visit(place);
        monkey.go_home();
        memory.push(monkey.window.memory() / 1024);
        *visits.entry(place).or_insert(0) += 1;
    }
    println!("{} inputs, in {visits:?}. Megabytes after each visit: {memory:?}", monkey.inputs);
    let thirds = memory.rchunks_exact(memory.len() / 3);
    let sums: Vec<_> = thirds.map(|third| third.iter().sum::<u64>() as f64).collect();
    assert!(sums[0] <= MOST_GROWTH * sums[1], "memory grows");
}
