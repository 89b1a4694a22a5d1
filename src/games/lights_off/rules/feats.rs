//! What the results count.

use super::event::{Change, Event};
use super::puzzle::Puzzle;
use super::world::World;
use crate::kit::{Feat, Story};

pub const FEATS: &[Feat] = &[
    Feat::new("Solved", "Night watch", 8),
    Feat::new("At par", "Flawless", 4),
    Feat::new("Presses", "Busy fingers", 35),
    Feat::new("Sparks", "Saboteur", 2),
    Feat::new("Struck", "Lightning rod", 2),
    Feat::new("Hints", "Good listener", 6),
    Feat::new("Moves", "Wanderer", 100),
];

pub fn count(world: &World, &Event { seat, what }: &Event, story: &mut Story) {
    match what {
        Change::Solved => {
            story.count(seat, "Solved");
            if world.puzzles[seat].as_ref().is_some_and(Puzzle::is_perfect) {
                story.count(seat, "At par");
            }
        }
        Change::Pressed(_) => story.count(seat, "Presses"),
        Change::Struck { by, .. } => {
            story.count(seat, "Struck");
            by.into_iter().for_each(|thrower| story.count(thrower, "Sparks"));
        }
        Change::Hinted | Change::Helped => story.count(seat, "Hints"),
        Change::Moved => story.count(seat, "Moves"),
        _ => {}
    }
}
