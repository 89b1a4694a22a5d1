//! What twists do to the boards in each tick. Those that change a solve's worth or the clock's pace are with those.

use rand::seq::IteratorRandom;

use super::super::twists::*;
use super::event::{Change, Event};
use super::solver::bits;
use super::world::{Contest, World};
use crate::kit::seconds;

const GIFTS: usize = 4;
const PENNY_POINTS: u32 = 100;
const SPARE_TICKS: u32 = seconds(3);

impl World {
    pub(super) fn twist(&mut self, events: &mut Vec<Event>) {
        self.twists.tick();
        let (twists, furthest) = (self.twists, self.furthest());
        for seat in self.roster.seats() {
            let Some(puzzle) = self.puzzles[seat].as_mut().filter(|puzzle| !puzzle.is_solved()) else {
                continue;
            };
            let mut tell = |what: Option<Change>| events.extend(what.map(|what| Event { seat, what }));
            if twists.starts(&ELECTRICIAN) {
                tell(puzzle.press_for_player());
            }
            if twists.starts(&MIRROR) {
                puzzle.mirror();
            }
            if twists.starts(&LIGHTNING) && self.boards[seat] == furthest {
                puzzle.scramble(None, &mut self.dice);
            }
            if twists.starts(&CLEAN_SLATE) {
                puzzle.forgive();
            }
            if twists.is_on(&TIP_OFF) && puzzle.hint.is_none() {
                puzzle.hint = puzzle.nearest(puzzle.solution());
            }
            if twists.starts(&PENNIES) || twists.starts(&SPARE_TIME) {
                puzzle.gifts = bits(puzzle.wiring.all())
                    .sample(&mut self.dice, GIFTS)
                    .into_iter()
                    .map(|lamp| 1 << lamp)
                    .sum();
            } else if twists.current().is_none() {
                puzzle.gifts = 0;
            }
            if let Some(lamp) =
                puzzle.wiring.index(puzzle.cursor).filter(|lamp| puzzle.gifts >> lamp & 1 == 1)
            {
                puzzle.gifts ^= 1 << lamp;
                tell(Some(Change::Took(lamp)));
                match &mut self.contest {
                    Contest::Run { ticks_left, .. } if twists.is_on(&SPARE_TIME) => {
                        *ticks_left += SPARE_TICKS
                    }
                    _ => _ = self.roster.award(seat, PENNY_POINTS),
                }
            }
        }
    }
}
