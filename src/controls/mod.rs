//! From raw keys, pads and sticks to four seats' controls.

mod binding;
mod coins;
mod device;
mod key;
mod label;
mod layout;
mod panel;
mod remap;
mod seating;
mod survey;
mod switches;
#[cfg(test)]
mod tests;

pub use binding::{Binding, Sign, Source};
pub use device::{Device, DeviceId, DeviceKind, Moment, Motion, Raw, SeatPin};
pub use key::Key;
pub use label::Label;
pub use layout::{Bindings, ByHand, Layout};
pub use panel::{Panel, Signal};
pub use remap::{Conflict, Remap};
pub use survey::survey;
pub use switches::Switch;
