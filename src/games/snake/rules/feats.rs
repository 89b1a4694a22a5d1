//! What the results count.

use super::event::Event;
use super::food::Kind;
use crate::kit::{Feat, Story};

pub const FEATS: &[Feat] = &[
    Feat::new("Meals", "Glutton", 200),
    Feat::new("Kills", "Predator", 3),
    Feat::new("Deaths", "Nine lives", 8),
    Feat::new("Trails", "Gardener", 20),
    Feat::new("Mice", "Mouser", 5),
    Feat::new("Dashes", "Sprinter", 15),
    Feat::new("Coins", "Pickpocket", 10),
    Feat::new("Bites", "Giant killer", 4),
    Feat::new("Turns", "Wriggler", 400),
];

pub fn count(event: &Event, story: &mut Story) {
    match *event {
        Event::Ate(seat, meal) => story.count(
            seat,
            match meal.kind {
                Kind::Mouse => "Mice",
                Kind::Coin => "Coins",
                _ => "Meals",
            },
        ),
        Event::Died { seat, by, .. } => {
            story.count(seat, "Deaths");
            by.into_iter().for_each(|killer| story.count(killer, "Kills"));
        }
        Event::Cleared(seat) => story.count(seat, "Trails"),
        Event::Dashed(seat) => story.count(seat, "Dashes"),
        Event::Bit(seat, _) => story.count(seat, "Bites"),
        Event::Steered(seat) => story.count(seat, "Turns"),
        _ => {}
    }
}
