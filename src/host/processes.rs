//! A program and all that it starts. On Linux nothing gets away, since orphans are given to us.
//! Other Unix systems have only its process group, and Windows only the program itself.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct Tree {
    pub first: Child,
    pub first_status: Option<ExitStatus>,
    /// Of the last process to end.
    pub last_status: Option<ExitStatus>,
}

/// The names of the processes that descend from this one.
pub fn names() -> Vec<String> {
    descendants().into_iter().map(|process| process.name).collect()
}

#[cfg_attr(not(unix), expect(dead_code))]
struct Process {
    id: i32,
    parent: i32,
    name: String,
}

/// There are none where there is no /proc.
fn descendants() -> Vec<Process> {
    let read = |entry: std::fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        // As in `12 (name) S 7`, where the name may hold anything.
        let stat = String::from_utf8_lossy_owned(std::fs::read(entry.path().join("stat")).ok()?);
        let (name, rest) = stat.split_once('(')?.1.rsplit_once(')')?;
        Some(Process { id, parent: rest.split_whitespace().nth(1)?.parse().ok()?, name: name.into() })
    };
    let mut others: Vec<_> =
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect();
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as i32]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::*;

    impl Tree {
        pub fn start(command: &mut Command) -> io::Result<Self> {
            // With no terminal a game cannot be stopped by SIGTTOU, or change the console's keyboard mode.
            process::setsid().ok();
            #[cfg(target_os = "linux")]
            process::set_child_subreaper(Some(process::getpid()))?;
            Ok(Self { first: command.process_group(0).spawn()?, first_status: None, last_status: None })
        }

        pub fn is_alive(&mut self) -> bool {
            let first = Pid::from_child(&self.first);
            loop {
                match process::wait(WaitOptions::NOHANG) {
                    Ok(Some((id, status))) => {
                        self.last_status = Some(ExitStatus::from_raw(status.as_raw()));
                        self.first_status = self.first_status.or(self.last_status.filter(|_| id == first));
                    }
                    Ok(None) => return true,
                    Err(_) => {
                        return !cfg!(target_os = "linux") && process::test_kill_process_group(first).is_ok();
                    }
                }
            }
        }

        pub fn ask_to_end(&mut self) {
            self.signal(Signal::TERM);
        }

        pub fn kill(&mut self) {
            self.signal(Signal::KILL);
        }

        fn signal(&self, signal: Signal) {
            // A process may have ended since it was listed.
            if cfg!(target_os = "linux") {
                let ids = descendants().into_iter().filter_map(|process| Pid::from_raw(process.id));
                ids.for_each(|id| _ = process::kill_process(id, signal));
            } else {
                process::kill_process_group(Pid::from_child(&self.first), signal).ok();
            }
        }
    }
}

#[cfg(not(unix))]
impl Tree {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { first: command.spawn()?, first_status: None, last_status: None })
    }

    pub fn is_alive(&mut self) -> bool {
        self.first_status = self.first.try_wait().ok().flatten();
        self.first_status.is_none()
    }

    pub fn ask_to_end(&mut self) {
        self.kill();
    }

    pub fn kill(&mut self) {
        self.first.kill().ok();
    }
}
