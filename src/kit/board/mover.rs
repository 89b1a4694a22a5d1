//! Stepping from cell to cell at a steady pace, with a queue of turns.

use crate::kit::cell::{Cell, Dir};
use crate::kit::{Controls, FourWay, TICKS_PER_SECOND};

/// Distances are in sixtieths of a millisecond, so that any `step_ms` keeps exact time.
const TRAVEL_PER_TICK: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub cell: Cell,
    /// The direction of the last step.
    pub heading: Dir,
    turns: [Option<Dir>; 3],
    four_way: FourWay,
    travelled: u32,
    stride: u32,
}

impl Mover {
    /// Stands on `cell`, about to take its first step.
    pub fn new(cell: Cell, heading: Dir, step_ms: u32) -> Self {
        let stride = step_ms * TICKS_PER_SECOND;
        Self {
            cell,
            heading,
            turns: [None; 3],
            four_way: FourWay::default(),
            travelled: stride - TRAVEL_PER_TICK,
            stride,
        }
    }

    /// Changes the pace, and keeps its place between the cells.
    pub fn set_step_ms(&mut self, step_ms: u32) {
        let stride = step_ms * TICKS_PER_SECOND;
        self.travelled = self.travelled * stride / self.stride;
        self.stride = stride;
    }

    /// Queues a tick's turns, and says whether any was taken.
    pub fn follow(&mut self, controls: &Controls) -> bool {
        let mut four_way = self.four_way;
        let steered = four_way.pass(controls, |dir| self.steer(dir));
        self.four_way = four_way;
        steered
    }

    /// Queues a turn, and says whether it was taken. Each is checked against the one before it,
    /// so two quick turns make a U-turn and never a reversal.
    fn steer(&mut self, dir: Dir) -> bool {
        let last = self.turns.iter().flatten().last().copied().unwrap_or(self.heading);
        let slot = self.turns.iter_mut().find(|turn| turn.is_none());
        slot.filter(|_| dir != last && dir != last.opposite()).map(|slot| *slot = Some(dir)).is_some()
    }

    pub fn forget_turns(&mut self) {
        self.turns = [None; 3];
    }

    /// The direction of the next step.
    pub fn aim(&self) -> Dir {
        self.turns[0].unwrap_or(self.heading)
    }

    pub fn ahead(&self) -> Cell {
        self.cell + self.aim().step()
    }

    /// Lets a tick pass at `percent` of the normal pace, and says whether a step is due.
    pub fn advance(&mut self, percent: u32) -> bool {
        // A mover that is held up must not save up steps.
        self.travelled = (self.travelled.min(self.stride) + travel(percent)).min(2 * self.stride - 1);
        self.travelled >= self.stride
    }

    pub fn due_next_tick(&self, percent: u32) -> bool {
        self.travelled + travel(percent) >= self.stride
    }

    /// Takes the step that is due. `to` is [`Self::ahead`], unless an edge or a portal moved it.
    pub fn step_to(&mut self, to: Cell) {
        self.heading = self.aim();
        self.turns = [self.turns[1], self.turns[2], None];
        self.cell = to;
        self.travelled -= self.stride;
    }

    /// How far, from 0 to 1, it has glided into its cell, `ticks` from now at this pace.
    pub fn glide(&self, ticks: f32, percent: u32) -> f32 {
        ((self.travelled as f32 + ticks * travel(percent) as f32) / self.stride as f32).min(1.0)
    }
}

fn travel(percent: u32) -> u32 {
    TRAVEL_PER_TICK * percent / 100
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::cell;

    fn steps(mover: &mut Mover, ticks: u32) -> Vec<Cell> {
        let mut path = Vec::new();
        for _ in 0..ticks {
            if mover.advance(100) {
                mover.step_to(mover.ahead());
                path.push(mover.cell);
            }
        }
        path
    }

    #[test]
    fn two_turns_within_a_step_make_a_u_turn() {
        let mut mover = Mover::new(cell(5, 5), Dir::Right, 100);
        assert!(mover.steer(Dir::Up) && mover.steer(Dir::Left));
        assert_eq!(steps(&mut mover, 18), [cell(5, 4), cell(4, 4), cell(3, 4)]);
    }

    #[test]
    fn a_reversal_is_refused_against_the_last_queued_turn() {
        let mut mover = Mover::new(cell(5, 5), Dir::Right, 100);
        assert!(!mover.steer(Dir::Left));
        assert!(mover.steer(Dir::Up));
        assert!(!mover.steer(Dir::Down));
        assert_eq!(steps(&mut mover, 12), [cell(5, 4), cell(5, 3)]);
    }

    #[test]
    fn a_sloppy_diagonal_is_one_turn_and_a_roll_is_two() {
        use Dir::{Down, Right};
        let slants: [&[&[Dir]]; 3] = [
            &[&[Right], &[Right, Down], &[Right]],
            &[&[Right, Down], &[Right, Down]],
            &[&[Down], &[Down, Right]],
        ];
        let roll: &[&[Dir]] = &[&[Right], &[Right, Down], &[Down]];
        for (moments, heading) in slants.map(|slant| (slant, Right)).into_iter().chain([(roll, Down)]) {
            let (mut mover, mut controls) = (Mover::new(cell(5, 5), Dir::Up, 100), Controls::default());
            controls.can_slant = true;
            for held in moments.iter().chain([&[].as_slice()]) {
                controls.forget_presses();
                for dir in Dir::ALL {
                    match (controls.held(dir.into()), held.contains(&dir)) {
                        (false, true) => controls.press(dir.into()),
                        (true, false) => controls.release(dir.into()),
                        _ => {}
                    }
                }
                mover.follow(&controls);
            }
            steps(&mut mover, 30);
            assert_eq!(mover.heading, heading, "{moments:?}");
        }
    }

    #[test]
    fn any_step_time_is_kept_exactly() {
        for (step_ms, per_minute) in [(100, 600), (150, 400), (80, 750), (125, 480)] {
            assert_eq!(steps(&mut Mover::new(Cell::ZERO, Dir::Up, step_ms), 3600).len(), per_minute);
        }
    }
}
