//! What the four seats did during one tick.

use super::board::Dir;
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

    /// Ends the tick: presses are forgotten, and what is held stays held.
    pub fn forget_presses(&mut self) {
        self.presses = [None; 8];
    }

    /// Down now, or at any moment of this tick.
    pub fn held(&self, control: Control) -> bool {
        self.held[control as usize] || self.pressed(control)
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

/// Makes an eight-way stick act as if it had a four-way gate. A second direction that comes hard on
/// the first counts only once the first is let go, so a roll is two turns and a slant is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gate {
    /// The latest direction that was taken, and the ticks since.
    taken: Option<(Dir, u32)>,
    waiting: Option<Dir>,
}

impl Gate {
    const SLANT_TICKS: u32 = 8;

    /// Call it once a tick. It offers each turn to `take`, and returns whether any was taken.
    pub fn pass(&mut self, controls: &Controls, mut take: impl FnMut(Dir) -> bool) -> bool {
        let is_down = |dir: Dir| controls.held[Control::from(dir) as usize];
        self.taken =
            self.taken.filter(|&(dir, _)| is_down(dir)).map(|(dir, ticks)| (dir, ticks.saturating_add(1)));
        self.waiting = self.waiting.filter(|&dir| is_down(dir));
        let mut any = false;
        for dir in self.waiting.take_if(|_| self.taken.is_none()).into_iter().chain(controls.turns()) {
            if controls.can_slant
                && self.taken.is_some_and(|(first, ticks)| {
                    first != dir && is_down(first) && ticks <= Self::SLANT_TICKS
                })
            {
                self.waiting = Some(dir);
            } else if take(dir) {
                (self.taken, any) = (Some((dir, 0)), true);
            }
        }
        any
    }

    /// For a cursor: every turn is taken, and one that is held repeats, as a key does when typing.
    pub fn repeat(&mut self, controls: &Controls, mut step: impl FnMut(Dir)) {
        const AFTER_TICKS: u32 = 18;
        const EVERY_TICKS: u32 = 6;
        self.pass(controls, |dir| {
            step(dir);
            true
        });
        if let Some((dir, AFTER_TICKS..)) = self.taken.filter(|(_, ticks)| ticks.is_multiple_of(EVERY_TICKS))
        {
            step(dir);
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
    pub fn presses(&self) -> impl Iterator<Item = (Seat, Control)> + '_ {
        Seat::ALL.into_iter().flat_map(|seat| self.seats[seat].presses().map(move |control| (seat, control)))
    }
}
