//! Finds SDL2 and SDL2_mixer, or says what is wrong.

use std::process::ExitCode;

const OLDEST_SDL: &str = "2.24";
const HOW_TO_INSTALL: &str = "\
Install what Upright needs with one of:
  sudo apt install libsdl2-dev libsdl2-mixer-dev libasound2-dev pkg-config
  sudo dnf install SDL2-devel SDL2_mixer-devel alsa-lib-devel pkgconf
  sudo pacman -S sdl2-compat sdl2_mixer alsa-lib pkgconf
  brew install sdl2 sdl2_mixer pkgconf";

fn find(package: &str, name: &str) -> Result<pkg_config::Library, String> {
    pkg_config::probe_library(package).map_err(|fault| match fault {
        pkg_config::Error::Command { .. } => format!("pkg-config is missing. {HOW_TO_INSTALL}"),
        pkg_config::Error::ProbeFailure { .. } | pkg_config::Error::Failure { .. } => {
            format!("{name} is missing. {HOW_TO_INSTALL}")
        }
        other => format!("cannot look for {name}: {other}"),
    })
}

fn check() -> Result<(), String> {
    let is_at_least = |version| {
        pkg_config::Config::new().cargo_metadata(false).atleast_version(version).probe("sdl2").is_ok()
    };
    let version = find("sdl2", "SDL2")?.version;
    if !is_at_least(OLDEST_SDL) {
        return Err(format!(
            "SDL2 is {version} here, and Upright needs {OLDEST_SDL} or newer. Debian 12 and Ubuntu 24.04 have that."
        ));
    }
    if !is_at_least("2.28") {
        println!("cargo::rustc-cfg=sdl_before_2_28");
    }
    find("SDL2_mixer", "SDL2_mixer").map(drop)
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(sdl_before_2_28)");
    // Windows has no pkg-config. Its linker finds SDL2.lib and SDL2_mixer.lib through LIB.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        return ExitCode::SUCCESS;
    }
    check().map_or_else(
        |why| {
            eprintln!("{why}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
