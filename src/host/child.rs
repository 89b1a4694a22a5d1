//! Runs another program in a process group of its own, and sees that none of the group is left.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Between asking the group to end and making it.
const GRACE: Duration = Duration::from_secs(2);
const LONGEST_LINE: u64 = 300;

pub struct Child {
    leader: process::Child,
    /// It kills the group if we are killed ourselves.
    guard: Option<process::Child>,
    status: Option<ExitStatus>,
    asked_to_end: Option<Instant>,
    last_words: Arc<Mutex<String>>,
}

impl Child {
    /// # Errors
    /// Why it cannot be started.
    pub fn start(command: &[OsString], environment: Option<(&str, String)>) -> Result<Self, String> {
        let mut program = Command::new(&command[0]);
        // Our own standard output may be the event stream.
        program
            .args(&command[1..])
            .stdin(Stdio::null())
            .stdout(io::stderr())
            .stderr(Stdio::piped())
            .envs(environment)
            .env_remove("NOTIFY_SOCKET");
        let mut leader = group::lead(&mut program)
            .spawn()
            .map_err(|fault| format!("Cannot run {}: {fault}", command[0].display()))?;
        let last_words = Arc::new(Mutex::new(String::new()));
        leader
            .stderr
            .take()
            .map(|errors| (errors, last_words.clone()))
            .map(|(errors, words)| thread::spawn(move || relay(errors, &words)));
        Ok(Self { guard: group::guard(&leader), leader, status: None, asked_to_end: None, last_words })
    }

    pub fn end(&mut self) {
        if self.asked_to_end.is_none() {
            self.asked_to_end = Some(Instant::now());
            group::ask(&mut self.leader);
        }
    }

    /// Once the whole group is gone, says how the program ended. What its first process leaves
    /// behind is ended with it.
    pub fn poll(&mut self) -> Option<Result<(), String>> {
        self.status = self.status.or_else(|| self.leader.try_wait().ok().flatten());
        if self.status.is_some() {
            self.end();
        }
        if self.asked_to_end?.elapsed() < GRACE && (self.status.is_none() || group::lives(&self.leader)) {
            return None;
        }
        group::kill(&mut self.leader);
        let status = self.status?;
        let words = self.last_words.lock().map(|words| words.clone()).unwrap_or_default();
        Some(if status.success() { Ok(()) } else { Err(format!("It ended with {status}. {words}")) })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.status.is_none() {
            group::kill(&mut self.leader);
        }
        if let Some(guard) = &mut self.guard {
            guard.kill().and_then(|()| guard.wait()).ok();
        }
    }
}

/// Passes the program's complaints on to our log, and keeps the last.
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

#[cfg(unix)]
mod group {
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

    pub fn lead(command: &mut Command) -> &mut Command {
        cfg_select! {
            target_os = "linux" => crate::host::console::without_terminal(command),
            _ => std::os::unix::process::CommandExt::process_group(command, 0),
        }
    }

    /// A shell that waits on a pipe from us, which closes however we end.
    pub fn guard(leader: &Child) -> Option<Child> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", r#"read -r _; kill -s KILL -- "-$0""#, &leader.id().to_string()]).env_clear();
        lead(&mut shell).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
    }

    pub fn ask(leader: &mut Child) {
        kill_process_group(Pid::from_child(leader), Signal::TERM).ok();
    }

    pub fn kill(leader: &mut Child) {
        kill_process_group(Pid::from_child(leader), Signal::KILL).ok();
        // It may have left its own group.
        leader.kill().ok();
    }

    pub fn lives(leader: &Child) -> bool {
        test_kill_process_group(Pid::from_child(leader)).is_ok()
    }
}

/// With no process groups, only the program itself can be ended.
#[cfg(not(unix))]
mod group {
    use std::process::{Child, Command};

    pub use kill as ask;

    pub fn lead(command: &mut Command) -> &mut Command {
        command
    }

    pub fn guard(_: &Child) -> Option<Child> {
        None
    }

    pub fn kill(leader: &mut Child) {
        leader.kill().ok();
    }

    pub fn lives(_: &Child) -> bool {
        false
    }
}
