//! Finds SDL2 and SDL2_mixer, or says how to install them.

use std::process::ExitCode;

const HOW_TO_INSTALL: &str = "\
Upright needs SDL2 (2.24 or newer) and SDL2_mixer. Install them with one of:
  sudo apt install libsdl2-dev libsdl2-mixer-dev pkg-config
  sudo dnf install SDL2-devel SDL2_mixer-devel pkgconf
  sudo pacman -S sdl2-compat sdl2_mixer pkgconf
  brew install sdl2 sdl2_mixer pkgconf";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(sdl_before_2_28)");
    let sdl = pkg_config::Config::new().atleast_version("2.24").probe("sdl2");
    if sdl.and_then(|_| pkg_config::probe_library("SDL2_mixer")).is_err() {
        eprintln!("{HOW_TO_INSTALL}");
        return ExitCode::FAILURE;
    }
    if pkg_config::Config::new().cargo_metadata(false).atleast_version("2.28").probe("sdl2").is_err() {
        println!("cargo::rustc-cfg=sdl_before_2_28");
    }
    ExitCode::SUCCESS
}
