//! Arcade's twists.

use crate::kit::Twist;

pub static METEORS: Twist = Twist::new("Meteors", "Blocks are falling");
pub static FREE_BOOST: Twist = Twist::new("Free boost", "The meter never empties");
pub static GOLD_RUSH: Twist = Twist::new("Gold rush", "Ride over the coins");
pub static SWEEP: Twist = Twist::new("Clean sweep", "A beam wipes the floor");
pub static TURBO: Twist = Twist::new("Turbo", "Everyone is faster");
pub static SPRINGS: Twist = Twist::new("Springs", "Jump all you like");
pub static DOTTED: Twist = Twist::new("Dotted lines", "Trails have gaps");
pub static PRIZE_RAIN: Twist = Twist::new("Prize rain", "Grab what you can");
pub static BARRAGE: Twist = Twist::new("Barrage", "Keep out of the middle");
pub static BULLDOZERS: Twist = Twist::new("Bulldozers", "Boost through trails");
pub static LANES: Twist = Twist::new("Fast lanes", "Green strips boost you");
pub static GHOSTS: Twist = Twist::new("Ghosts", "Ride through trails");
pub static DOUBLE: Twist = Twist::new("Double points", "Go for the kill");
pub static SHORT: Twist = Twist::new("Short trails", "Old trails burn away");
pub static SLOW: Twist = Twist::new("Slow motion", "Time to plan a trap");
pub static FIREWORKS: Twist = Twist::new("Fireworks", "Blasts clear the trails");
pub static RUBBER: Twist = Twist::new("Rubber walls", "Bump one, and turn away");
pub static AIRBAGS: Twist = Twist::new("Airbags", "You hop over any trail");
pub static RETREAT: Twist = Twist::new("Retreat", "The walls fall back");

pub static DECK: [&Twist; 19] = [
    &METEORS,
    &FREE_BOOST,
    &GOLD_RUSH,
    &SWEEP,
    &TURBO,
    &SPRINGS,
    &DOTTED,
    &PRIZE_RAIN,
    &BARRAGE,
    &BULLDOZERS,
    &LANES,
    &GHOSTS,
    &DOUBLE,
    &SHORT,
    &SLOW,
    &FIREWORKS,
    &RUBBER,
    &AIRBAGS,
    &RETREAT,
];
