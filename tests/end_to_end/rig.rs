//! The real binary on a private X server, with virtual pads and its sound captured to a file.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

static FAKEPADS: LazyLock<PathBuf> = LazyLock::new(|| shared_library("fakepads"));

/// Builds one of the C files beside this one.
pub fn shared_library(name: &str) -> PathBuf {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}.so", std::process::id()));
    let flags = String::from_utf8(run(Command::new("pkg-config").args(["--cflags", "sdl2"]))).unwrap();
    let source = format!("{}/tests/end_to_end/{name}.c", env!("CARGO_MANIFEST_DIR"));
    run(Command::new("cc")
        .args(["-O2", "-shared", "-fPIC", &source, "-ldl", "-o"])
        .arg(&library)
        .args(flags.split_whitespace()));
    library
}

fn run(command: &mut Command) -> Vec<u8> {
    let output =
        command.output().unwrap_or_else(|fault| panic!("{command:?}: {fault}; scripts/test installs it"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A child that is asked to end when the test is done with it.
pub struct Process(pub Child);

impl Process {
    fn stop(&mut self) -> ExitStatus {
        if self.0.try_wait().unwrap().is_none() {
            run(Command::new("sh").args(["-c", "kill \"$0\"", &self.0.id().to_string()]));
        }
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A screenshot, as rows of blue, green, red and a spare byte.
#[derive(PartialEq)]
pub struct Shot {
    width: usize,
    bytes: Vec<u8>,
}

impl Shot {
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let at = 4 * (y * self.width + x);
        [self.bytes[at + 2], self.bytes[at + 1], self.bytes[at]]
    }

    /// How many pixels are within a scanline's dimming of `rgb`.
    pub fn count(&self, rgb: [u8; 3]) -> usize {
        self.bytes
            .chunks(4)
            .filter(|pixel| (0..3).all(|channel| pixel[2 - channel].abs_diff(rgb[channel]) < 12))
            .count()
    }
}

pub struct Rig {
    // In the order that they must end.
    cabinet: Option<Process>,
    window_manager: Option<Process>,
    server: Process,
    display: String,
    folder: TempDir,
    /// Events before this line have been expected already.
    seen: usize,
    pub environment: Vec<(&'static str, String)>,
}

/// An X server, and its display's name. With no `display` it takes a free one.
fn serve(size: &str, folder: &Path, display: Option<&str>) -> (Process, String) {
    let mut server = Command::new("Xvfb");
    server.args(display).args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
    server.args(["-screen", "0", &format!("{size}x24"), "-fbdir"]).arg(folder);
    let mut server = Process(
        server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"),
    );
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

impl Rig {
    pub fn new(size: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (server, display) = serve(size, folder.path(), None);
        Self {
            cabinet: None,
            window_manager: None,
            server,
            display,
            folder,
            seen: 0,
            environment: Vec::new(),
        }
    }

    /// Moves to a display number that no other test is given, so that it is still free after a gap.
    pub fn on_its_own_display(mut self) -> Self {
        self.server.stop();
        let display = format!(":{}", 1000 + std::process::id() % 50_000);
        (self.server, self.display) = serve("640x480", self.folder.path(), Some(&display));
        self
    }

    pub fn without_server(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        self.server.stop();
        meanwhile(self);
        self.server = serve("640x480", self.folder.path(), Some(&self.display)).0;
    }

    pub fn with_window_manager(mut self) -> Self {
        let mut openbox = self.command("openbox");
        openbox
            .args(["--startup", "touch managed"])
            .env("HOME", self.folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.window_manager = Some(Process(openbox.spawn().expect("scripts/test installs openbox")));
        self.until("the window manager", |rig| rig.path("managed").exists());
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn script(&self, name: &str, lines: &str) {
        // Another test's fork could hold a file that we wrote open, and it could then not be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0"; chmod +x "$0""#;
        run(self.command("sh").args(["-c", write, name, lines]));
    }

    /// Starts the cabinet, and waits until it is taking input.
    pub fn start(&mut self, config: &str, audio_driver: &str, arguments: &[&str]) {
        fs::write(self.path("config.toml"), config).unwrap();
        self.restart(audio_driver, arguments);
    }

    /// The same, with the config and the data as they stand, and the events cleared.
    pub fn restart(&mut self, audio_driver: &str, arguments: &[&str]) {
        (self.cabinet, self.seen) = (None, 0);
        ["pads", "events"].into_iter().for_each(|name| fs::write(self.path(name), "").unwrap());
        let mut cabinet = self.command(env!("CARGO_BIN_EXE_upright"));
        cabinet
            .args(["--config", "config.toml", "--data-dir", "data", "--events", "events", "--seed", "1"])
            .args(arguments);
        cabinet.envs([
            ("SDL_AUDIODRIVER", audio_driver),
            ("SDL_DISKAUDIOFILE", "mix.raw"),
            ("FAKEPADS", "pads"),
            ("FAKEPADS_LOG", "pads.log"),
        ]);
        cabinet.envs(self.environment.clone());
        cabinet.env("LD_PRELOAD", &*FAKEPADS).stderr(File::create(self.path("log")).unwrap());
        self.cabinet = Some(Process(cabinet.spawn().unwrap()));
        self.until("the first event", |rig| !rig.read("events").is_empty());
    }

    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !done(self) {
            assert!(
                Instant::now() < deadline,
                "waited in vain for {what}\n{}{}",
                self.read("events"),
                self.read("log")
            );
            sleep(Duration::from_millis(5));
        }
    }

    pub fn events(&self) -> Vec<Value> {
        self.read("events")
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Waits for an event, later than the last one expected, that has all of `fields`.
    pub fn expect(&mut self, fields: Value) -> Value {
        let matches =
            |event: &Value| fields.as_object().unwrap().iter().all(|(key, value)| event[key] == *value);
        let find = |rig: &Self| {
            rig.events().into_iter().enumerate().skip(rig.seen).find(|(_, event)| matches(event))
        };
        self.until(&fields.to_string(), |rig| find(rig).is_some());
        let (index, event) = find(self).unwrap();
        self.seen = index + 1;
        event
    }

    pub fn expect_screen(&mut self, name: &str) {
        self.expect(serde_json::json!({ "event": "screen", "name": name }));
    }

    /// Commands for the virtual pads, with `;` between them. `fakepads.c` lists them.
    pub fn pads(&self, commands: &str) {
        writeln!(
            File::options().append(true).open(self.path("pads")).unwrap(),
            "{}",
            commands.replace(';', "\n")
        )
        .unwrap();
    }

    /// Waits until the cabinet's loop has run for this long, however busy the machine is.
    pub fn let_run(&mut self, ms: u32) {
        let marks = |rig: &Self| rig.read("pads.log").matches("mark ran").count();
        let before = marks(self);
        self.pads(&format!("wait {ms}; mark ran"));
        self.until("the loop to run", |rig| marks(rig) > before);
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(run(self.command("xdotool").args(arguments.split(' ')))).unwrap()
    }

    pub fn shot(&self) -> Shot {
        let dump = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        Shot { width: field(12) / 4, bytes: dump[field(0) + 12 * field(19)..].to_vec() }
    }

    pub fn kill(&mut self) {
        self.cabinet.as_mut().unwrap().0.kill().unwrap();
        self.stop();
    }

    /// Holds the cabinet still, for a change that it must not see half made.
    pub fn pause(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        let id = self.cabinet.as_ref().unwrap().0.id().to_string();
        let signal = |name: &str| run(Command::new("sh").args(["-c", r#"kill -s "$0" "$1""#, name, &id]));
        signal("STOP");
        meanwhile(self);
        signal("CONT");
    }

    pub fn process_folder(&self) -> PathBuf {
        format!("/proc/{}", self.cabinet.as_ref().unwrap().0.id()).into()
    }

    /// Its resident kilobytes, threads and open files.
    pub fn usage(&self) -> (u32, usize, usize) {
        let (process, count) = (self.process_folder(), |folder| fs::read_dir(folder).unwrap().count());
        let pages: u32 =
            fs::read_to_string(process.join("statm")).unwrap().split(' ').nth(1).unwrap().parse().unwrap();
        (4 * pages, count(process.join("task")), count(process.join("fd")))
    }

    /// Runs another command of the binary in the same folder.
    pub fn output(&self, arguments: &str) -> String {
        let mut command = self.command(env!("CARGO_BIN_EXE_upright"));
        command.args(["--config", "config.toml", "--data-dir", "data"]).args(arguments.split(' '));
        String::from_utf8(run(command.env("LD_PRELOAD", &*FAKEPADS).env("FAKEPADS", "pads"))).unwrap()
    }

    pub fn has_ended(&mut self) -> bool {
        self.cabinet.as_mut().unwrap().0.try_wait().unwrap().is_some()
    }

    /// Sends SIGTERM if the cabinet still runs, and returns how it ended.
    pub fn stop(&mut self) -> ExitStatus {
        self.cabinet.as_mut().unwrap().stop()
    }
}
