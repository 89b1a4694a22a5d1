//! What `upright devices` prints.

use super::{Device, Panel, Source, Switch};
use crate::kit::{Control, Seat};

pub fn survey(panel: &Panel) -> String {
    let mut blocks: Vec<_> = panel.devices().iter().map(|device| describe(device, panel)).collect();
    if blocks.is_empty() {
        blocks.push("No pads or sticks are connected. A keyboard encoder counts as the keyboard.\n".into());
    }
    for seat in Seat::ALL.into_iter().filter(|&seat| panel.device(seat).is_none()) {
        let pin = &panel.bindings().by_hand.pins[seat];
        if pin.is_set() {
            let wanted = [&pin.name, &pin.port]
                .into_iter()
                .filter(|part| !part.is_empty())
                .map(|part| format!("{part:?}"));
            blocks.push(format!(
                "Player {}'s seat stays empty: it is pinned to {}.\n",
                seat.number(),
                wanted.collect::<Vec<_>>().join(" in ")
            ));
        }
    }
    blocks.join("\n")
}

fn describe(device: &Device, panel: &Panel) -> String {
    let source = device.kind.source();
    let mapping = if source == Source::Pad { "game controller" } else { "none, so it is a bare joystick" };
    let port = device.port.as_deref().unwrap_or("unknown");
    let mut text =
        format!("{}\n  port:    {}\n  mapping: {mapping}\n", device.name.escape_debug(), port.escape_debug());
    for seat in panel.seats(device.id) {
        let pin = &panel.bindings().by_hand.pins[seat];
        let why = match (pin.is_set(), pin.port.is_empty()) {
            (false, _) => "the first free seat when it connected",
            (true, false) => "pinned to this port",
            (true, true) => "pinned to this name",
        };
        text += &format!("  seat:    player {}, {why}\n", seat.number());
        for control in Control::ALL {
            let owner =
                |binding| panel.meaning(Switch { device: Some(device.id), binding }).map(|(own, _)| own);
            let own =
                panel.bindings().of(seat, control).iter().filter(|&&binding| owner(binding) == Some(seat));
            let suited = own.filter(|binding| [source, Source::Stick].contains(&binding.source()));
            let names = suited.map(ToString::to_string);
            text += format!("    {:<6} {}", control.name(), names.collect::<Vec<_>>().join(", ")).trim_end();
            text += "\n";
        }
    }
    if panel.seats(device.id).next().is_none() {
        text += "  seat:    none yet. A press takes one that is neither pinned nor in use.\n";
    }
    text
}
