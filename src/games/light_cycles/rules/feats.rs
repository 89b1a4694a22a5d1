//! What the results count.

use super::event::Event;
use crate::kit::{Feat, Story};

pub const FEATS: &[Feat] = &[
    Feat::new("Kills", "Assassin", 2),
    Feat::new("Crashes", "Crash dummy", 5),
    Feat::new("Prizes", "Collector", 4),
    Feat::new("Jumps", "Acrobat", 4),
    Feat::new("Boosts", "Speed demon", 25),
    Feat::new("Blocks", "Poltergeist", 6),
    Feat::new("Portals", "Tourist", 3),
    Feat::new("Turns", "Fidget", 250),
    Feat::new("Cells", "Long rider", 2000),
];

pub fn count(event: &Event, story: &mut Story) {
    match *event {
        Event::Killed { by, .. } => story.count(by, "Kills"),
        Event::Crashed(seat) => story.count(seat, "Crashes"),
        Event::Took(seat, _) => story.count(seat, "Prizes"),
        Event::Jumped(seat) => story.count(seat, "Jumps"),
        Event::Boosted(seat) => story.count(seat, "Boosts"),
        Event::Landed(Some(seat), _) => story.count(seat, "Blocks"),
        Event::Warped(seat) => story.count(seat, "Portals"),
        Event::Steered(seat) => story.count(seat, "Turns"),
        Event::Stepped(seat) => story.count(seat, "Cells"),
        _ => {}
    }
}
