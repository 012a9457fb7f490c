//! The real window on a display of its own, with a real pointer and keyboard.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::sandbox::{PROGRAM, Sandbox};

/// Only a window that has hung waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
/// The time left between two inputs, about as long as a person leaves.
const PAUSE: Duration = Duration::from_millis(250);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    pub size: (usize, usize),
    _server: Running,
}

impl Display {
    pub fn new(width: usize, height: usize) -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
        ]);
        let server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let (mut server, mut number) = (Running(server.expect("Xvfb is installed")), String::new());
        let said = server.0.stdout.take().expect("a pipe");
        BufReader::new(said).read_line(&mut number).expect("a display's number");
        Self { name: format!(":{}", number.trim()), size: (width, height), _server: server }
    }

    fn tool(&self, program: &str, args: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(args).env("DISPLAY", &self.name).output();
        output.unwrap_or_else(|error| panic!("{program}: {error}")).stdout
    }

    /// The program, set up to find no file dialog, so that it asks for typed paths.
    pub fn program(&self, sandbox: &Sandbox) -> Command {
        let mut command = sandbox.command(PROGRAM);
        command.env("DISPLAY", &self.name).env("XDG_RUNTIME_DIR", sandbox.path(""));
        command.env("PATH", sandbox.path("")).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }
}

pub struct Window<'a> {
    display: &'a Display,
    sandbox: &'a Sandbox,
    program: Running,
}

impl<'a> Window<'a> {
    /// Fills the display, at a scale factor.
    pub fn open(display: &'a Display, sandbox: &'a Sandbox, args: &[&str], scale: f32) -> Self {
        let mut command = display.program(sandbox);
        command.args(args).env("WINIT_X11_SCALE_FACTOR", scale.to_string());
        let window =
            Self { display, sandbox, program: Running(command.spawn().expect("it starts")) };
        window.wait_until("the window opens", |it| !it.title().is_empty());
        let (width, height) = (display.size.0.to_string(), display.size.1.to_string());
        window.on_window(&["windowmove", "%1", "0", "0", "windowsize", "%1", &width, &height]);
        window.wait_until("the window fills the display", |it| {
            it.pixels().last().is_some_and(|&corner| corner != [0; 3])
        });
        window.on_window(&["windowfocus", "%1"]);
        window
    }

    fn on_window(&self, args: &[&str]) -> String {
        let search = ["search", "--onlyvisible", "--name", "Zephyrus"];
        String::from_utf8_lossy(&self.display.tool("xdotool", &[&search, args].concat()))
            .trim()
            .into()
    }

    pub fn title(&self) -> String {
        self.on_window(&["getwindowname", "%1"])
    }

    pub fn input(&self, args: &[&str]) {
        self.display.tool("xdotool", args);
        sleep(PAUSE);
    }

    pub fn point(&self, (x, y): (f32, f32)) {
        self.input(&["mousemove", &format!("{x:.0}"), &format!("{y:.0}")]);
    }

    pub fn click(&self, at: (f32, f32)) {
        self.point(at);
        self.input(&["click", "1"]);
    }

    /// Presses Ctrl and a key so quickly that one frame gets both.
    pub fn control(&self, key: &str) {
        self.input(&["key", "--delay", "0", &format!("ctrl+{key}")]);
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "never: {what}. The title is {:?}", self.title());
            sleep(PAUSE / 2);
        }
    }

    /// Until the program has gone to sleep, which it does whenever it waits for the player.
    pub fn wait_until_still(&self) {
        self.wait_until("the program sleeps", |it| {
            let before = it.processor_ticks();
            sleep(3 * PAUSE);
            it.processor_ticks() == before
        });
    }

    fn processor_ticks(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.program.0.id()));
        let stat = stat.expect("the program is running");
        let fields = stat.rsplit(')').next().expect("fields").split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().expect("a count")).sum()
    }

    /// Resident, in kilobytes.
    pub fn memory(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id()));
        let status = status.expect("the program is running");
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        line.and_then(|it| it.split_whitespace().next()?.parse().ok()).expect("a size")
    }

    pub fn exit(&mut self) -> Option<ExitStatus> {
        self.program.0.try_wait().expect("a child of ours")
    }

    fn pixels(&self) -> Vec<[u8; 3]> {
        self.display
            .tool("import", &["-window", "root", "-depth", "8", "rgb:-"])
            .as_chunks()
            .0
            .to_vec()
    }

    /// The middle of the one token of a colour on the board, which the side panels do not reach.
    pub fn token(&self, colour: [u8; 3]) -> (f32, f32) {
        // Off the board, so that no card hides the token.
        self.point((2.0, 2.0));
        self.wait_until_still();
        let (width, pixels) = (self.display.size.0, self.pixels());
        let alike = |pixel: &[u8; 3]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 8);
        let found = pixels.iter().enumerate().filter(|(_, pixel)| alike(pixel));
        let on_board =
            found.map(|(at, _)| (at % width, at / width)).filter(|&(x, _)| x > width / 4);
        let (xs, ys): (Vec<_>, Vec<_>) = largest_blot(on_board.collect()).into_iter().unzip();
        let ends = |all: &[usize]| all.iter().min().copied().zip(all.iter().max().copied());
        let ((left, right), (top, bottom)) = ends(&xs).zip(ends(&ys)).expect("a token");
        // The tests' fighters face north, so the base's tip adds only to the top.
        assert!(top < bottom);
        ((left + right) as f32 / 2.0, bottom as f32 - (right - left) as f32 / 2.0)
    }

    /// The text of the one autosave, if there is one yet.
    pub fn autosave(&self) -> Option<String> {
        let folder = self.sandbox.path(".local/share/zephyrus/autosaves").read_dir().ok()?;
        let mut paths = folder.flatten().map(|entry| entry.path());
        fs::read_to_string(paths.find(|path| path.extension().is_some_and(|it| it == "ron"))?).ok()
    }
}

/// Leaves out the few points that lie far from the rest, such as a token's dot in the overview.
fn largest_blot(mut points: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let median = |mut all: Vec<usize>| {
        all.sort_unstable();
        *all.get(all.len() / 2).expect("a token")
    };
    let (xs, ys) = points.iter().copied().unzip();
    let middle = (median(xs), median(ys));
    let distance = |&(x, y): &(usize, usize)| x.abs_diff(middle.0) + y.abs_diff(middle.1);
    let usual = median(points.iter().map(distance).collect());
    points.retain(|point| distance(point) <= 3 * usual);
    points
}
