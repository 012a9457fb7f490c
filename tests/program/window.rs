//! The real program under Xvfb. These need `Xvfb`, `xdotool`, ImageMagick and a Vulkan driver, so
//! they run only when asked: `cargo test --test program -- --ignored --test-threads 1 window::`.

use crate::{
    sandbox::{ProgramOutput, Sandbox, assert_has},
    x11::{Display, Window},
};

const BLUE: [u8; 3] = [0x74, 0xc0, 0xf2];
const ORANGE: [u8; 3] = [0xe8, 0x73, 0x3f];

/// Ana declares first and can walk anywhere, so that no arrow or outline has a side's colour.
const FIELD: &str = r#"(name: "Field", size: (16, 10), seed: 1, control: {"Reds": Simple}, fighters: [
    (name: "Ana", side: "Blues", at: (7, 5), agi: 15, con: 30, weapons: [(name: "Sabre")]),
    (name: "Bruno", side: "Reds", at: (9, 5), agi: 30, weapons: [(name: "Sabre")]),
])"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("field.ron", FIELD);
    sandbox.write(".config/zephyrus/settings.ron", "(speed: Instant)");
    sandbox
}

fn wait_for_title(window: &Window, part: &str) {
    window.wait_until(part, |it| it.title().contains(part));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_on_the_board_gives_an_order_and_one_on_a_panel_does_not() {
    let (display, sandbox) = (Display::new(1280, 720), sandbox());
    let window = Window::open(&display, &sandbox, &["field.ron"], 1.0);
    wait_for_title(&window, "Round 1 · Ana to choose");
    // So close that open ground lies under every panel. Two clicks there would be a move.
    window.input(&["key", "--delay", "100", "plus", "plus", "plus", "plus"]);
    for panel in [(1150.0, 420.0), (100.0, 330.0), (900.0, 24.0)] {
        window.click(panel);
        window.click(panel);
    }
    let enemy = window.token(ORANGE);
    assert_eq!(window.autosave(), None);
    assert_has(&window.title(), &["Round 1 · Ana to choose"]);

    // As one does who reads the odds first, while the program sleeps.
    window.point(enemy);
    window.input(&["sleep", "2", "mousedown", "1", "sleep", "0.1", "mouseup", "1"]);
    window.wait_until("the charge is in the autosave", |it| {
        it.autosave().is_some_and(|text| text.contains(r#"("Ana", AllOut(target: "Bruno"))"#))
    });
    wait_for_title(&window, "Round 2");
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_land_on_the_cell_under_the_pointer_at_every_zoom_and_scale() {
    for (width, height, scale, zoom) in [
        (1024, 640, 1.0, "minus"),
        (1920, 1080, 1.5, "plus"),
        (1600, 1000, 2.0, "0"),
        (2560, 1440, 1.0, "plus"),
    ] {
        let (display, sandbox) = (Display::new(width, height), sandbox());
        let window = Window::open(&display, &sandbox, &["field.ron"], scale);
        wait_for_title(&window, "Ana to choose");
        window.input(&["key", zoom]);
        let (ana, bruno) = (window.token(BLUE), window.token(ORANGE));
        let cell = (bruno.0 - ana.0) / 2.0;
        // Well off the middle of the cell one west and two north.
        let aim = (ana.0 - 1.35 * cell, ana.1 - 1.65 * cell);
        window.click(aim);
        window.wait_until_still();
        window.click(aim);
        window.wait_until("there is an autosave", |it| it.autosave().is_some());
        assert_has(&window.autosave().expect("an autosave"), &[r#"("Ana", Walk(to: (6, 3)"#]);
    }
}

/// Follows the advice for one fighter, and waits for the next choice or the end.
fn play_a_turn(window: &Window) -> String {
    let before = window.title();
    window.input(&["key", "h", "h"]);
    window.wait_until("the next choice", |it| {
        let title = it.title();
        title != before && ["to choose", "Victory", "draw"].iter().any(|end| title.contains(end))
    });
    window.title()
}

fn type_path(window: &Window, path: &str) {
    window.wait_until_still();
    window.control("a");
    window.input(&["type", path]);
    window.wait_until_still();
    window.input(&["key", "Return"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_battle_is_played_with_a_save_an_undo_and_a_load() {
    let (display, sandbox) = (Display::new(1024, 640), sandbox());
    let window = Window::open(&display, &sandbox, &["toll-bridge", "--seed", "5"], 1.0);
    wait_for_title(&window, "to choose");
    let titles: Vec<_> = (0..3).map(|_| play_a_turn(&window)).collect();

    window.control("s");
    type_path(&window, "bridge.ron");
    window.wait_until("the save is written", |_| sandbox.path("bridge.ron").exists());
    window.control("z");
    wait_for_title(&window, &titles[1]);
    window.control("o");
    type_path(&window, "bridge.ron");
    wait_for_title(&window, &titles[2]);
    while play_a_turn(&window).contains("to choose") {}

    // The advice is what `Tactical` would do, so the command line must tell the same battle.
    let told = sandbox.run("run toll-bridge --seed 5 --format json").json();
    let (rounds, winner) = (&told["rounds"], told["winner"].as_str().expect("a winner"));
    assert_has(&window.title(), &[&format!("Round {rounds} · Victory: {winner}.")]);
    assert_eq!(sandbox.run("run bridge.ron --format json").json(), told);
}

#[test]
#[ignore = "needs Xvfb"]
fn damaged_settings_and_autosaves_are_set_aside_and_a_battle_is_continued() {
    let (display, sandbox) = (Display::new(1024, 640), sandbox());
    let autosaves = ".local/share/zephyrus/autosaves";
    sandbox.write(".config/zephyrus/settings.ron", [0xff, 0, 1]);
    sandbox.write(&format!("{autosaves}/1.ron"), "(fighters: [");
    sandbox.run(&format!("run toll-bridge --rounds 1 --save {autosaves}/2.ron")).succeeds();
    let window = Window::open(&display, &sandbox, &[], 1.0);
    window.wait_until_still();
    assert!(sandbox.path(".config/zephyrus/settings.damaged-1").exists());
    assert_eq!(sandbox.read(&format!("{autosaves}/1.damaged-1")), "(fighters: [");
    window.click((110.0, 152.0));
    wait_for_title(&window, "The Toll Bridge · Round 2");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screenshot_is_saved_and_leaves_nothing_else_behind() {
    let (display, sandbox) = (Display::new(1440, 810), Sandbox::new());
    let shoot =
        |to| ProgramOutput::of(display.program(&sandbox).args(["toll-bridge", "--screenshot", to]));
    shoot("out.png").exits(0);
    let png = std::fs::read(sandbox.path("out.png")).expect("a picture");
    assert!(png.starts_with(b"\x89PNG") && png.len() > 200_000, "{} bytes", png.len());
    assert!(!sandbox.path(".local/share/zephyrus").exists());
    assert_has(&shoot("nowhere/out.png").exits(2).err, &["nowhere/out.png could not be written"]);
}
