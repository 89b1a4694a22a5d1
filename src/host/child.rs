//! An external game, as the cabinet sees it: a second copy of this program that supervises it.

use std::io::Read;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};

use crate::library::{GameFailure, Program};

pub struct Child(process::Child);

impl Child {
    pub fn start(program: &Program, environment: Option<(&str, String)>) -> Result<Self, GameFailure> {
        // On Linux this is still the running program after an upgrade has replaced its file.
        let own = if cfg!(target_os = "linux") {
            Ok(PathBuf::from("/proc/self/exe"))
        } else {
            std::env::current_exe()
        };
        let mut supervisor = Command::new(
            own.map_err(|fault| GameFailure(format!("Cannot find Upright's own file: {fault}")))?,
        );
        supervisor.arg("supervise").arg(&program.working_folder).arg("--").args(&program.command);
        supervisor.stdin(Stdio::piped()).stdout(Stdio::piped()).envs(environment).env_remove("NOTIFY_SOCKET");
        supervisor.spawn().map(Self).map_err(|fault| GameFailure(format!("Cannot start a game: {fault}")))
    }

    /// The supervisor ends the game when its input closes, which it also does if we are killed.
    pub fn end(&mut self) {
        self.0.stdin = None;
    }

    /// Once all that the game started is gone, says how it ended.
    pub fn poll(&mut self) -> Option<Result<(), GameFailure>> {
        let status = self.0.try_wait().ok()??;
        let mut why = String::new();
        self.0.stdout.take()?.read_to_string(&mut why).ok();
        if why.is_empty() {
            why = format!("It ended with {status}");
        }
        Some(status.success().ok_or(GameFailure(why)))
    }
}
