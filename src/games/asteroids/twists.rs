//! The twists of a party's rounds.

use crate::kit::Twist;

pub static BLACK_HOLE: Twist = Twist::new("Black hole", "Keep off the middle");
pub static GALE: Twist = Twist::new("Solar gale", "Everything drifts");
pub static COMETS: Twist = Twist::new("Comet storm", "Mind the red arrows");
pub static ARSENAL: Twist = Twist::new("Full arsenal", "Every weapon at once");
pub static GEM_RAIN: Twist = Twist::new("Gem rain", "Gems fall everywhere");
