//! `upright supervise`: runs one external game, and lasts as long as anything that the game started.
//! It ends all of that once its own input closes.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::TERM_SIGNALS;

use super::mame::ExitScript;
use super::processes;
use super::processes::Tree;
use crate::library::GameFailure;

/// Between asking a game to end and making it.
const GRACE: Duration = Duration::from_secs(2);
/// An emulator writes its saves as it ends, perhaps to a slow card.
const EMULATORS_GRACE: Duration = Duration::from_secs(8);
/// A process that is stuck on a dead disk cannot be killed, and must not keep the cabinet.
const GIVE_UP_AFTER: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(10);
const LONGEST_LINE: u64 = 300;

/// # Errors
/// Why the game did not run, or how it failed.
pub fn run(folder: &Path, command: &[OsString]) -> Result<(), GameFailure> {
    let must_end = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, must_end.clone())
            .map_err(|fault| GameFailure(fault.to_string()))?;
    }
    let flag = must_end.clone();
    thread::spawn(move || {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        flag.store(true, Ordering::Relaxed);
    });
    if !folder.is_dir() {
        return Err(GameFailure(format!("There is no folder {} to run it in", folder.display())));
    }
    let script =
        ExitScript::new().inspect_err(|fault| log::warn!("MAME could not be asked to save: {fault}")).ok();
    let mut program = Command::new(&command[0]);
    match &script {
        Some(script) => script.add_arguments(&mut program, command),
        None => _ = program.args(&command[1..]),
    }
    // Our own standard output is for the cabinet, and the cabinet's may be the event stream.
    program.current_dir(folder).stdin(Stdio::null()).stdout(io::stderr()).stderr(Stdio::piped());
    let mut tree = Tree::start(&mut program)
        .map_err(|fault| GameFailure(format!("Cannot run {}: {fault}", command[0].display())))?;
    let last_words = Arc::new(Mutex::new(String::new()));
    let words = last_words.clone();
    let relay = tree.first.stderr.take().map(|errors| thread::spawn(move || relay(errors, &words)));

    let Some(status) = wait(&mut tree, &must_end, script.as_ref()).filter(|status| !status.success()) else {
        return Ok(());
    };
    // Its last error message may still be in the pipe.
    for _ in (0..10).take_while(|_| relay.as_ref().is_some_and(|relay| !relay.is_finished())) {
        thread::sleep(LOOK_EVERY);
    }
    Err(GameFailure(format!(
        "It ended with {status}. {}",
        last_words.lock().map_or_default(|words| words.clone())
    )))
}

/// How the game ended: as its first process did, or as its last if the first was a launcher that succeeded.
fn wait(tree: &mut Tree, must_end: &AtomicBool, script: Option<&ExitScript>) -> Option<ExitStatus> {
    let mut deadline = None;
    while tree.is_alive() {
        match deadline {
            None if must_end.load(Ordering::Relaxed) => {
                let will_save = script.is_some_and(ExitScript::is_running)
                    || processes::names().contains(&"retroarch".into());
                let grace = if will_save { EMULATORS_GRACE } else { GRACE };
                deadline = Some(Instant::now() + grace);
                script.inspect(|script| script.ask_to_exit());
                // Only once, since RetroArch quits without saving on a second SIGTERM.
                tree.ask_to_end();
            }
            Some(deadline) if Instant::now() > deadline + GIVE_UP_AFTER => break,
            Some(deadline) if Instant::now() > deadline => tree.kill(),
            _ => {}
        }
        thread::sleep(LOOK_EVERY);
    }
    tree.first_status.filter(|status| !status.success()).or(tree.last_status)
}

/// Passes the program's error output on to our log, and keeps the last.
fn relay(errors: ChildStderr, last: &Mutex<String>) {
    let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
    while errors.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        if let (Ok(mut last), words @ [_, ..]) = (last.lock(), line.trim_ascii()) {
            *last = String::from_utf8_lossy(words).replace(char::is_control, " ");
        }
        io::stderr().write_all(&line).ok();
        line.clear();
    }
}
