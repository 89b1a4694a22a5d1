//! MAME ignores SIGTERM, and loses its settings and NVRAM if it is killed. So it is given a script
//! that watches for a file, and then exits as its own menu would.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

const NAMES: [&str; 6] = ["mame", "mame64", "mamearcade", "sdlmame", "groovymame", "groovymame64"];
const SCRIPT_OPTIONS: [&str; 2] = ["-autoboot_script", "-script"];
const SCRIPT: &str = r#"
io.open(os.getenv("UPRIGHT_EXIT_FILE") .. ".watched", "w"):close()
emu.register_periodic(function()
  local file = io.open(os.getenv("UPRIGHT_EXIT_FILE"))
  if file then
    file:close()
    manager.machine:exit()
  end
end)
local owners = os.getenv("UPRIGHT_OWNERS_SCRIPT")
if owners then dofile(owners) end
"#;

fn is_mame(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| NAMES.iter().any(|known| name.eq_ignore_ascii_case(known)))
}

pub struct ExitScript(TempDir);

impl ExitScript {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("upright-")?;
        fs::write(folder.path().join("exit.lua"), SCRIPT)?;
        Ok(Self(folder))
    }

    /// Any program gets the script's path in its environment, in case it starts MAME itself.
    pub fn add_arguments(&self, program: &mut Command, command: &[OsString]) {
        let script = self.0.path().join("exit.lua");
        program.env("UPRIGHT_MAME_SCRIPT", &script).env("UPRIGHT_EXIT_FILE", self.0.path().join("exit"));
        program.args(&command[1..]);
        if is_mame(command[0].as_ref()) {
            // MAME runs only the last script that it is given, so ours runs the owner's.
            let owners = command
                .array_windows()
                .rfind(|[option, _]| SCRIPT_OPTIONS.iter().any(|known| option == known));
            program.envs(owners.map(|[_, path]| ("UPRIGHT_OWNERS_SCRIPT", path)));
            program.arg(SCRIPT_OPTIONS[0]).arg(script);
        }
    }

    /// It is not until MAME is past its opening screens, and until then there is nothing to save.
    pub fn is_running(&self) -> bool {
        self.0.path().join("exit.watched").exists()
    }

    pub fn ask_to_exit(&self) {
        fs::write(self.0.path().join("exit"), "")
            .unwrap_or_else(|fault| log::warn!("cannot ask MAME to save: {fault}"));
    }
}
