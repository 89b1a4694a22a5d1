//! Writes what a package has besides the binary: manual pages, shell completions and icons.
//!
//! Its argument is the folder that will be `/usr/share`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use image::imageops::{FilterType, resize};
use upright::kit::picture::badge::ICON;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const FILES: &str = r"
.SH FILES
.TP
.I ~/.config/upright/config.toml
Every setting and binding, with its explanation. The first run writes it, and a change takes effect at once.
.TP
.I ~/.local/share/upright/
Scores, credits and bookkeeping.
.TP
.I /usr/share/doc/upright/
The manual.
";

fn create(path: &Path) -> std::io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}

fn manual(command: &Command, share: &Path, ending: &str) -> Outcome {
    let (page, mut text) = (clap_mangen::Man::new(command.clone()).section("6"), Vec::new());
    page.render(&mut text)?;
    text.extend(ending.trim_start().as_bytes());
    fs::create_dir_all(share.join("man/man6"))?;
    fs::write(share.join("man/man6").join(page.get_filename()), text)?;
    command
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
        .try_for_each(|command| manual(command, share, ""))
}

fn main() -> Outcome {
    let share = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let mut command = upright::cli::definition().disable_help_subcommand(true);
    command.build();
    manual(&command, &share, FILES)?;
    for (shell, path) in [
        (Shell::Bash, "bash-completion/completions/upright"),
        (Shell::Zsh, "zsh/vendor-completions/_upright"),
        (Shell::Fish, "fish/vendor_completions.d/upright.fish"),
    ] {
        clap_complete::generate(shell, &mut command, "upright", &mut create(&share.join(path))?);
    }
    let icon = ICON.sprite(0).bitmap();
    let side = icon.size().x as u32;
    let icon = image::RgbaImage::from_raw(side, side, icon.bytes()).ok_or("the icon is not square")?;
    for side in [32, 64, 128, 256] {
        let mut file = create(&share.join(format!("icons/hicolor/{side}x{side}/apps/upright.png")))?;
        resize(&icon, side, side, FilterType::Nearest).write_to(&mut file, image::ImageFormat::Png)?;
    }
    Ok(())
}
