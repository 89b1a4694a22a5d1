//! What nearly every screen uses.

pub(super) use super::menu::{Action, Presses, step};
pub(super) use super::output::Output;
pub(super) use super::screen::*;
pub(super) use super::services::Services;
pub(super) use super::sounds;
pub(super) use super::ui::prompts::Prompts;
pub(super) use super::ui::widgets;
pub(super) use crate::kit::prelude::*;
