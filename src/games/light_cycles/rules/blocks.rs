//! The blocks that fallen riders throw in from the rim.

use super::event::Event;
use crate::kit::board::Cells;
use crate::kit::{Cell, Control, Controls, Dir, PerSeat, Seat, Vec2, preallocated, seconds};

pub const SIDE: i32 = 3;
/// A block shows where it will land for this long, and then stands for this long.
pub const WARNING_TICKS: u32 = 66;
pub const STANDING_TICKS: u32 = seconds(4);
pub const RELOAD_TICKS: u32 = 170;
const AIM_CELLS_PER_TICK: f32 = 0.36;

/// Where a fallen rider is aiming, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub at: Vec2,
    pub reload_ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// A twist's are nobody's.
    pub owner: Option<Seat>,
    pub middle: Cell,
    pub age: u32,
}

impl Block {
    pub fn has_landed(&self) -> bool {
        self.age >= WARNING_TICKS
    }

    pub fn cells(&self) -> Cells {
        Cells::rectangle(self.middle - SIDE / 2, Cell::splat(SIDE))
    }
}

#[derive(Clone, Debug)]
pub struct Blocks {
    pub aims: PerSeat<Option<Aim>>,
    pub thrown: Vec<Block>,
    arena: Cell,
}

impl Blocks {
    pub fn new(arena: Cell) -> Self {
        Self { aims: [None; 4], thrown: preallocated(), arena }
    }

    pub fn arm(&mut self, seat: Seat, at: Cell) {
        self.aims[seat].get_or_insert(Aim { at: at.as_vec2(), reload_ticks: RELOAD_TICKS / 2 });
    }

    /// Says whether there was room for it.
    pub fn throw(&mut self, owner: Option<Seat>, at: Cell, events: &mut Vec<Event>) -> bool {
        let middle = at.clamp(Cell::splat(SIDE / 2), self.arena - 1 - SIDE / 2);
        // Blocks in a heap could not be told apart.
        if self.thrown.iter().any(|block| block.middle.chebyshev_distance(middle) <= SIDE as u32) {
            return false;
        }
        self.thrown.push(Block { owner, middle, age: 0 });
        events.push(Event::Thrown(middle));
        true
    }

    pub fn standing(&self) -> impl Iterator<Item = &Block> {
        self.thrown.iter().filter(|block| block.has_landed())
    }

    pub fn tick(&mut self, controls: &PerSeat<Controls>, events: &mut Vec<Event>) {
        self.thrown.retain_mut(|block| {
            block.age += 1;
            events.extend((block.age == WARNING_TICKS).then_some(Event::Landed(block.owner, block.middle)));
            block.age < WARNING_TICKS + STANDING_TICKS
        });
        for seat in Seat::ALL {
            let Some(aim) = &mut self.aims[seat] else { continue };
            let way: Vec2 =
                Dir::ALL.into_iter().filter(|&dir| controls[seat].held(dir.into())).map(Dir::vector).sum();
            aim.at = (aim.at + way * AIM_CELLS_PER_TICK).clamp(Vec2::ONE, (self.arena - 2).as_vec2());
            aim.reload_ticks = aim.reload_ticks.saturating_sub(1);
            let at = aim.at.round().as_ivec2();
            if aim.reload_ticks == 0
                && controls[seat].pressed(Control::A)
                && self.throw(Some(seat), at, events)
            {
                self.aims[seat].iter_mut().for_each(|aim| aim.reload_ticks = RELOAD_TICKS);
            }
        }
    }
}
