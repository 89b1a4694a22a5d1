//! From raw keys, pads and sticks to four seats' controls.

mod binding;
mod device;
mod key;
mod label;
mod layout;
mod panel;
mod seating;
#[cfg(test)]
mod tests;

pub use binding::{Binding, Sign, Source};
pub use device::{Device, DeviceId, DeviceKind, Motion, Raw};
pub use key::Key;
pub use label::Label;
pub use layout::{Bindings, ByHand, Layout};
pub use panel::{Panel, Signal};
