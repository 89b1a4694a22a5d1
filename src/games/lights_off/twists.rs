//! Arcade's twists.

use crate::kit::Twist;

pub static ELECTRICIAN: Twist = Twist::new("Electrician", "A press is made for you");
pub static PENNIES: Twist = Twist::new("Pennies", "Move over the coins");
pub static FOG: Twist = Twist::new("Fog", "It drifts over the town");
pub static STOPPED_CLOCK: Twist = Twist::new("Stopped clock", "Take your time");
pub static MIRROR: Twist = Twist::new("Mirror", "Left and right swap");
pub static SURVEYOR: Twist = Twist::new("Surveyor", "Arrows mark the rows");
pub static DOUBLE: Twist = Twist::new("Double points", "Solve it now");
pub static LIGHTNING: Twist = Twist::new("Lightning", "It makes a bad press");
pub static SPARE_TIME: Twist = Twist::new("Spare time", "Move over the clocks");
pub static TIP_OFF: Twist = Twist::new("Tip-off", "Hints are free");
pub static RUSH_HOUR: Twist = Twist::new("Rush hour", "Fast clock, triple points");
pub static CLEAN_SLATE: Twist = Twist::new("Clean slate", "You are back on par");

pub static RUN_DECK: [&Twist; 12] = [
    &ELECTRICIAN,
    &PENNIES,
    &FOG,
    &STOPPED_CLOCK,
    &MIRROR,
    &SURVEYOR,
    &DOUBLE,
    &LIGHTNING,
    &SPARE_TIME,
    &TIP_OFF,
    &RUSH_HOUR,
    &CLEAN_SLATE,
];
/// A race has no use for points or time.
pub static RACE_DECK: [&Twist; 6] = [&ELECTRICIAN, &FOG, &MIRROR, &SURVEYOR, &TIP_OFF, &CLEAN_SLATE];
