//! What the four seats did during one tick.

use super::cell::Dir;
use super::{PerSeat, Seat, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    Start,
    Coin,
}

impl Control {
    pub const ALL: [Control; 8] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::A, Self::B, Self::Start, Self::Coin];
    pub const NAMES: [&str; 8] = ["up", "down", "left", "right", "a", "b", "start", "coin"];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| Control::from(dir) == self)
    }
}

impl From<Dir> for Control {
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::Up,
            Dir::Right => Self::Right,
            Dir::Down => Self::Down,
            Dir::Left => Self::Left,
        }
    }
}

/// One seat's controls. Presses keep their order and outlive a release, so that a tap or a
/// U-turn quicker than a tick still counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    held: [bool; 8],
    presses: [Option<Control>; 8],
    /// They come from a stick or a pad, where a hand can stray onto a diagonal.
    pub can_slant: bool,
}

impl Controls {
    pub fn press(&mut self, control: Control) {
        self.hold(control);
        if let Some(slot) = self.presses.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(control);
        }
    }

    /// Keeps a control down without pressing it anew.
    pub fn hold(&mut self, control: Control) {
        self.held[control as usize] = true;
    }

    pub fn release(&mut self, control: Control) {
        self.held[control as usize] = false;
    }

    pub fn tap(&mut self, control: Control) {
        self.press(control);
        self.release(control);
    }

    /// These controls, with an `earlier` tick's presses in front of their own.
    pub fn after(self, earlier: &Controls) -> Self {
        let mut all = earlier.presses().chain(self.presses());
        Self { presses: std::array::from_fn(|_| all.next()), ..self }
    }

    /// Ends the tick: presses are forgotten, and what is held stays held.
    pub fn forget_presses(&mut self) {
        self.presses = [None; 8];
    }

    pub(super) fn is_down(&self, control: Control) -> bool {
        self.held[control as usize]
    }

    /// Down now, or at any moment of this tick.
    pub fn held(&self, control: Control) -> bool {
        self.is_down(control) || self.pressed(control)
    }

    /// −1 for left, 1 for right, and 0 for neither or both.
    pub fn sideways(&self) -> f32 {
        f32::from(self.held(Control::Right)) - f32::from(self.held(Control::Left))
    }

    /// Takes a press back, as if the control had not moved.
    pub fn ignore(&mut self, control: Control) {
        let kept = std::mem::take(&mut self.presses).into_iter().flatten().filter(|&other| other != control);
        self.presses.iter_mut().zip(kept).for_each(|(slot, press)| *slot = Some(press));
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.presses.contains(&Some(control))
    }

    pub fn presses(&self) -> impl Iterator<Item = Control> + '_ {
        self.presses.iter().map_while(|&press| press)
    }

    /// The directions pressed this tick, in order.
    pub fn turns(&self) -> impl Iterator<Item = Dir> + '_ {
        self.presses().filter_map(Control::dir)
    }
}

/// Controls in one number, as a recorded run keeps them: a bit for each that is held, one for `can_slant`, and four
/// for each press.
impl Controls {
    pub fn packed(&self) -> u64 {
        let presses = self
            .presses
            .iter()
            .rev()
            .fold(0, |bits, press| bits << 4 | press.map_or(0, |press| press as u64 + 1));
        self.held
            .iter()
            .rev()
            .fold(presses << 1 | u64::from(self.can_slant), |bits, &held| bits << 1 | u64::from(held))
    }

    pub fn unpacked(bits: u64) -> Self {
        Self {
            held: std::array::from_fn(|control| bits >> control & 1 == 1),
            can_slant: bits >> 8 & 1 == 1,
            presses: std::array::from_fn(|place| {
                Control::ALL.get(((bits >> (9 + 4 * place)) as usize & 15).wrapping_sub(1)).copied()
            }),
        }
    }
}

/// What a mouse or fingers did during one tick, in stage pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub moved_to: Option<Vec2>,
    clicks: [Option<Vec2>; 4],
}

impl Pointer {
    pub fn click(&mut self, at: Vec2) {
        if let Some(slot) = self.clicks.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(at);
        }
    }

    pub fn clicks(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.clicks.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub seats: PerSeat<Controls>,
    pub pointer: Pointer,
}

impl Input {
    /// This input, with an `earlier` tick's presses and clicks too.
    pub fn after(mut self, earlier: &Input) -> Self {
        self.seats = Seat::ALL.map(|seat| self.seats[seat].after(&earlier.seats[seat]));
        earlier.pointer.clicks().for_each(|at| self.pointer.click(at));
        self
    }

    pub fn presses(&self) -> impl Iterator<Item = (Seat, Control)> + '_ {
        Seat::ALL.into_iter().flat_map(|seat| self.seats[seat].presses().map(move |control| (seat, control)))
    }
}
