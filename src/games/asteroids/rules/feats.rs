//! What the results count.

use super::event::Event;
use crate::kit::{Feat, Story};

pub const FEATS: &[Feat] = &[
    Feat::new("Hits", "Demolisher", 200),
    Feat::new("Gems", "Jeweller", 180),
    Feat::new("Wrecks", "Daredevil", 5),
    Feat::new("Kills", "Ace", 3),
    Feat::new("Prizes", "Collector", 6),
    Feat::new("Bounces", "Pinball", 8),
    Feat::new("Shots", "Trigger happy", 900),
];

pub fn count(event: &Event, story: &mut Story) {
    match *event {
        Event::Scored { seat, .. } => story.count(seat, "Hits"),
        Event::TookGem(seat, _) => story.count(seat, "Gems"),
        Event::Wrecked { seat, .. } => story.count(seat, "Wrecks"),
        Event::ShotRival(seat) => story.count(seat, "Kills"),
        Event::Took(seat, _) => story.count(seat, "Prizes"),
        Event::Bounced(seat) => story.count(seat, "Bounces"),
        Event::Fired(seat) => story.count(seat, "Shots"),
        _ => {}
    }
}
