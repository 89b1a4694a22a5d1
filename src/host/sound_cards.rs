//! ALSA's sound cards, for a machine with no sound server to choose among them. Their numbers change
//! from boot to boot, and a new one is muted.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// What an output leads to, with the likeliest place for a cabinet's speakers first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Usb,
    PluggedJack,
    Television,
    Analogue,
    Digital,
    PadHeadset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub name: String,
    /// ALSA's name for its card.
    pub card: String,
    device: u32,
}

impl Output {
    /// ALSA's names for it, best first. The first has the least delay. The second can be shared,
    /// and is the only one that suits a Raspberry Pi's HDMI.
    pub fn addresses(&self) -> Vec<String> {
        let direct = format!("plughw:CARD={},DEV={}", self.card, self.device);
        let shared = (self.device == 0).then(|| format!("sysdefault:CARD={}", self.card));
        std::iter::once(direct).chain(shared).collect()
    }
}

struct Card {
    id: String,
    name: String,
    /// Its slot or port, which tells twins apart.
    place: PathBuf,
    is_usb: bool,
    /// The number and the name of each playback device.
    devices: Vec<(u32, String)>,
    /// The names of the jacks that have something in them.
    plugged: Vec<String>,
}

impl Card {
    fn rank(&self, device: u32, name: &str) -> Rank {
        let name = format!("{} {name}", self.name).to_lowercase();
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_plugged = |start: &str| self.plugged.iter().any(|jack| jack.starts_with(start));
        if self.is_usb && has_any(&["wireless controller"]) {
            Rank::PadHeadset
        } else if is_plugged(&format!("HDMI/DP,pcm={device} ")) || is_plugged("HDMI Jack") {
            Rank::Television
        } else if device > 0 || has_any(&["hdmi"]) {
            Rank::Digital
        } else if self.is_usb {
            Rank::Usb
        } else if self.plugged.iter().any(|jack| jack.contains("Line Out") || jack.contains("Headphone")) {
            Rank::PluggedJack
        } else {
            Rank::Analogue
        }
    }
}

/// Best first, in an order that the cards' numbers have no part in.
fn in_order(mut cards: Vec<Card>) -> Vec<Output> {
    cards.sort_by(|a, b| a.place.cmp(&b.place));
    let mut ranked = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        let twins = cards[..index].iter().filter(|other| other.name == card.name).count();
        let title = if twins == 0 { card.name.clone() } else { format!("{} #{}", card.name, twins + 1) };
        for (device, name) in &card.devices {
            let output = Output { name: format!("{title}, {name}"), card: card.id.clone(), device: *device };
            ranked.push((card.rank(*device, name), output));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, output)| output).collect()
}

/// The outputs as they are now, kept up by a thread.
pub struct SoundCards(Arc<Mutex<Vec<Output>>>);

impl SoundCards {
    pub fn watch() -> Self {
        let outputs = Arc::new(Mutex::new(in_order(system::cards())));
        let shared = Arc::downgrade(&outputs);
        std::thread::spawn(move || {
            while let Some(outputs) = shared.upgrade() {
                std::thread::sleep(LOOK_EVERY);
                let now = in_order(system::cards());
                *outputs.lock().expect("nothing panics under this lock") = now;
            }
        });
        Self(outputs)
    }

    pub fn outputs(&self) -> Vec<Output> {
        self.0.lock().expect("nothing panics under this lock").clone()
    }
}

/// Whether the owner, or PipeWire, has already told ALSA where sound goes.
pub fn has_chosen_default() -> bool {
    let under =
        |variable, name| std::env::var_os(variable).is_some_and(|at| Path::new(&at).join(name).exists());
    Path::new("/etc/asound.conf").exists()
        || under("HOME", ".asoundrc")
        || under("XDG_RUNTIME_DIR", "pipewire-0")
        || ["ALSA_CARD", "ALSA_PCM_CARD"].into_iter().any(|name| std::env::var_os(name).is_some())
}

pub use system::unmute;

#[cfg(target_os = "linux")]
mod system {
    use alsa::ctl::{Ctl, PcmDeviceIter};
    use alsa::hctl::HCtl;
    use alsa::mixer::{MilliBel, Mixer, Selem, SelemChannelId};
    use alsa::{Direction, Round};

    use super::{Card, Output};

    /// The controls between a program and the speakers. The rest are such as a microphone's echo.
    const CONTROLS: [&str; 8] =
        ["Master", "PCM", "Front", "Speaker", "Headphone", "Line Out", "IEC958", "Audio Output"];

    pub fn cards() -> Vec<Card> {
        // A card that is being unplugged answers with errors.
        alsa::card::Iter::new().map_while(Result::ok).filter_map(|card| describe(card).ok()).collect()
    }

    fn describe(card: alsa::Card) -> alsa::Result<Card> {
        let control = Ctl::from_card(&card, false)?;
        let info = control.card_info()?;
        let playback = |device: u32| {
            let pcm = control.pcm_info(device, 0, Direction::Playback).ok()?;
            Some((device, pcm.get_id().ok()?.to_owned()))
        };
        let elements = HCtl::from_card(&card, false)?;
        elements.load()?;
        let plugged = elements.elem_iter().filter_map(|element| {
            let name = element.get_id().ok()?.get_name().ok()?.to_owned();
            // A phantom jack is one that cannot tell.
            let is_jack = name.ends_with(" Jack") && !name.contains("Phantom");
            (is_jack && element.read().ok()?.get_boolean(0)?).then_some(name)
        });
        Ok(Card {
            id: info.get_id()?.into(),
            name: info.get_name()?.into(),
            place: std::fs::canonicalize(format!("/sys/class/sound/card{}/device", card.get_index()))
                .unwrap_or_default(),
            is_usb: info.get_driver()? == "USB-Audio",
            devices: PcmDeviceIter::new(&control).map_while(Result::ok).filter_map(playback).collect(),
            plugged: plugged.collect(),
        })
    }

    /// Switches on what is muted, and raises what is at zero. Any level that the owner set stays.
    pub fn unmute(output: &Output) {
        let Ok(mixer) = Mixer::new(&format!("hw:CARD={}", output.card), false) else { return };
        for control in mixer.iter().filter_map(Selem::new) {
            if !control.get_id().get_name().is_ok_and(|name| CONTROLS.contains(&name)) {
                continue;
            }
            // A control may lack either the switch or the volume, and then refuses.
            control.set_playback_switch_all(1).ok();
            let (lowest, highest) = control.get_playback_volume_range();
            if control.get_playback_volume(SelemChannelId::mono()) == Ok(lowest) {
                let unchanged = control.ask_playback_db_vol(MilliBel(0), Round::Floor).ok();
                control
                    .set_playback_volume_all(unchanged.filter(|&level| level > lowest).unwrap_or(highest))
                    .ok();
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub fn cards() -> Vec<super::Card> {
        Vec::new()
    }

    pub fn unmute(_: &super::Output) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(name: &str, slot: &str, devices: &[(u32, &str)], plugged: &[&str]) -> Card {
        Card {
            id: slot.into(),
            name: name.into(),
            place: slot.into(),
            is_usb: slot.starts_with("usb"),
            devices: devices.iter().map(|&(number, name)| (number, name.into())).collect(),
            plugged: plugged.iter().map(|&jack| jack.into()).collect(),
        }
    }

    fn best(cards: Vec<Card>) -> String {
        in_order(cards).remove(0).name
    }

    #[test]
    fn sound_goes_where_something_is_plugged_in_and_never_to_a_pad() {
        let board = |plugged| card("HDA", "pci", &[(0, "Analog"), (3, "HDMI 0"), (7, "HDMI 1")], plugged);
        let usb = |name| card(name, "usb-1", &[(0, "USB Audio")], &[]);
        assert_eq!(best(vec![board(&["Mic Jack"])]), "HDA, Analog");
        assert_eq!(best(vec![board(&["HDMI/DP,pcm=7 Jack"])]), "HDA, HDMI 1");
        assert_eq!(best(vec![board(&["HDMI/DP,pcm=7 Jack", "Line Out Jack"])]), "HDA, Analog");
        assert_eq!(best(vec![board(&["Line Out Jack"]), usb("Speakers")]), "Speakers, USB Audio");
        assert_eq!(best(vec![usb("DualSense Wireless Controller"), board(&[])]), "HDA, Analog");
    }

    #[test]
    fn twins_have_the_same_names_and_order_however_they_are_numbered() {
        let listed =
            |slots: [&str; 2]| in_order(slots.map(|slot| card("DAC", slot, &[(0, "Out")], &[])).into());
        let outputs = listed(["usb-2", "usb-1"]);
        assert_eq!(outputs, listed(["usb-1", "usb-2"]));
        assert_eq!((&*outputs[1].name, &*outputs[1].card), ("DAC #2, Out", "usb-2"));
    }
}
