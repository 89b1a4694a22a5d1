//! Arcade's twists.

use crate::kit::Twist;

pub static STAMPEDE: Twist = Twist::new("Stampede", "Mice are everywhere");
pub static HOT_SAUCE: Twist = Twist::new("Hot sauce", "Dashing is free");
pub static SWARM: Twist = Twist::new("Swarm", "More bugs are coming");
pub static GOLD_RUSH: Twist = Twist::new("Gold rush", "Coins are falling");
pub static COLD_SNAP: Twist = Twist::new("Cold snap", "Everyone is slower");
pub static MAGNET: Twist = Twist::new("Magnet", "Food comes to you");
pub static SPURT: Twist = Twist::new("Growth spurt", "Every berry is a meal");
pub static DOUBLE: Twist = Twist::new("Double points", "Eat all you can");
pub static MOULT: Twist = Twist::new("Moult", "Half of you drops off");
pub static BUMPER_CROP: Twist = Twist::new("Bumper crop", "Berries spring up");
pub static RUSH_HOUR: Twist = Twist::new("Rush hour", "Everyone is faster");
pub static FULL_CHAIN: Twist = Twist::new("Full chain", "It starts at ×10");
pub static WINDFALL: Twist = Twist::new("Windfall", "Melons are falling");

pub static DECK: [&Twist; 13] = [
    &STAMPEDE,
    &HOT_SAUCE,
    &SWARM,
    &GOLD_RUSH,
    &COLD_SNAP,
    &MAGNET,
    &SPURT,
    &DOUBLE,
    &MOULT,
    &BUMPER_CROP,
    &RUSH_HOUR,
    &FULL_CHAIN,
    &WINDFALL,
];
