//! Scenery and furniture that screens share.

pub mod avatar;
pub mod bezel;
pub mod poster;
pub mod prompts;
pub mod revels;
pub mod score_table;
pub mod skyline;
pub mod upright;
pub mod widgets;
pub mod wipe;
