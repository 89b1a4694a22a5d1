//! The pieces that screens are drawn from.

pub mod bezel;
pub mod bracket;
pub mod cabinet;
pub mod keypad;
pub mod party_pages;
pub mod party_preview;
pub mod podium;
pub mod poster;
pub mod prompts;
pub mod score_table;
pub mod skyline;
pub mod wheels;
pub mod widgets;
pub mod wipe;
