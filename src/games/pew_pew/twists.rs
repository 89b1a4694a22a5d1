//! The twists of a party's rounds.

use crate::kit::Twist;

pub static FULL_POWER_GUNS: Twist = Twist::new("Full power", "Every gun is at its best");
pub static TWINS: Twist = Twist::new("Twins", "Two ships each");
pub static BOMB_SUPPLY: Twist = Twist::new("Bomb supply", "A bomb every 8 seconds");
pub static STORM: Twist = Twist::new("Shot storm", "Near misses pay");
