//! One player's board: the cursor, presses, undoing, hints and scrambles on their way in.

use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::deck::StartingBoard;
use super::event::Change;
use super::solver::{Mask, Wiring, bits};
use crate::kit::{Cell, Control, Controls, Dice, FourWay, Seat, preallocated};

/// `b` let go within this long is an undo. Held longer, it is asking for a hint.
pub const TAP_TICKS: u32 = 16;
/// A scramble is in the air this long, and a solve in that time cancels it.
pub const SCRAMBLE_TICKS: u32 = 140;

/// What a player asks of their board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Lamp(usize),
    Undo,
    Hint,
}

#[derive(Clone, Copy, Debug)]
pub struct Scramble {
    /// Lightning is from nobody.
    pub from: Option<Seat>,
    pub lamp: usize,
    pub ticks_left: u32,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub wiring: Arc<Wiring>,
    pub lit: Mask,
    pub cursor: Cell,
    /// The fewest presses that solve it, scrambles included.
    pub par: u32,
    pub history: Vec<usize>,
    pub hint: Option<usize>,
    /// It has had a hint, and whether its player asked for one.
    pub helped: bool,
    pub has_asked: bool,
    /// The fewest presses that it has been from solved, and the ticks since it first was.
    closest: u32,
    stuck_ticks: u32,
    pub incoming: Option<Scramble>,
    /// The lamps where a twist has left something for the cursor to take.
    pub gifts: Mask,
    /// The presses of a shortest solution.
    solution: Mask,
    /// Ticks since it was dealt, or since it was solved.
    pub age: u32,
    /// How long `b` has been down.
    pub asking_ticks: u32,
    /// How long `b` must be down for a hint. Classic has neither hints nor undoing.
    pub hint_ticks: Option<u32>,
    /// No board takes two sparks, so a leader's task stays in reach.
    is_scrambled: bool,
    four_way: FourWay,
}

impl Puzzle {
    pub fn new(deal: &StartingBoard, hint_ticks: Option<u32>) -> Self {
        let mut puzzle = Self {
            wiring: deal.wiring.clone(),
            lit: deal.lit,
            cursor: deal.wiring.size / 2,
            par: 0,
            history: preallocated(),
            hint: None,
            helped: false,
            has_asked: false,
            closest: 0,
            stuck_ticks: 0,
            incoming: None,
            gifts: 0,
            solution: 0,
            age: 0,
            asking_ticks: 0,
            hint_ticks,
            is_scrambled: false,
            four_way: FourWay::default(),
        };
        puzzle.solve();
        puzzle.par = puzzle.solution().count_ones();
        puzzle.closest = puzzle.par;
        puzzle
    }

    pub fn solution(&self) -> Mask {
        self.solution
    }

    fn solve(&mut self) {
        self.solution =
            self.wiring.shortest(self.lit).expect("only presses change a board, so it stays solvable");
    }

    pub fn is_solved(&self) -> bool {
        self.lit == 0
    }

    pub fn presses(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn is_perfect(&self) -> bool {
        self.is_solved() && self.presses() <= self.par && !self.helped
    }

    pub fn tick(
        &mut self,
        controls: &Controls,
        clicks: impl Iterator<Item = Move>,
        tell: &mut impl FnMut(Change),
    ) {
        self.age = self.age.saturating_add(1);
        if self.is_solved() {
            return;
        }
        self.four_way.repeat(controls, |dir| {
            self.cursor = (self.cursor + dir.step()).rem_euclid(self.wiring.size);
            tell(Change::Moved);
        });
        let press = self.wiring.index(self.cursor).filter(|_| controls.pressed(Control::A)).map(Move::Lamp);
        for asked in press.into_iter().chain(self.read_b(controls)).chain(clicks) {
            self.make(asked).into_iter().for_each(&mut *tell);
        }
        self.land_scramble().into_iter().for_each(&mut *tell);
        if self.is_solved() {
            self.age = 0;
            self.asking_ticks = 0;
            self.incoming = None;
            tell(Change::Solved);
        }
    }

    fn read_b(&mut self, controls: &Controls) -> Option<Move> {
        let (needed, before) = (self.hint_ticks?, self.asking_ticks);
        self.asking_ticks = match (controls.pressed(Control::B), controls.held(Control::B) && before > 0) {
            (true, _) => 1,
            (false, true) => before.saturating_add(1),
            (false, false) => 0,
        };
        let tapped = (1..=TAP_TICKS).contains(&before) && self.asking_ticks <= 1;
        tapped.then_some(Move::Undo).or((self.asking_ticks == needed).then_some(Move::Hint))
    }

    fn make(&mut self, asked: Move) -> Option<Change> {
        let (lamp, what) = match asked {
            // A second press in the tick that solves it must not light it again.
            _ if self.is_solved() => return None,
            Move::Lamp(lamp) if self.wiring.flipped_by(1 << lamp) == 0 => return Some(Change::Refused(lamp)),
            Move::Lamp(lamp) => (*self.history.push_mut(lamp), Change::Pressed(lamp)),
            Move::Undo => self.history.pop().map(|lamp| (lamp, Change::Undid(lamp)))?,
            // One that is already showing is not paid for twice.
            Move::Hint if self.hint.is_some() => return None,
            Move::Hint => {
                self.hint = self.nearest(self.solution());
                self.helped = true;
                self.has_asked = true;
                return Some(Change::Hinted);
            }
        };
        self.flip(lamp);
        self.cursor = self.wiring.cell(lamp);
        Some(what)
    }

    /// Call it on each tick. It shows a hint once no press has brought the board nearer for `patience` ticks.
    pub fn help(&mut self, patience: u32) -> Option<Change> {
        self.stuck_ticks += 1;
        (self.stuck_ticks >= patience && self.hint.is_none() && !self.is_solved()).then(|| {
            self.hint = self.nearest(self.solution());
            self.helped = true;
            Change::Helped
        })
    }

    /// The one of `lamps` that is closest to the cursor.
    pub fn nearest(&self, lamps: Mask) -> Option<usize> {
        bits(lamps).min_by_key(|&lamp| self.wiring.cell(lamp).manhattan_distance(self.cursor))
    }

    fn flip(&mut self, lamp: usize) {
        self.lit ^= self.wiring.flipped_by(1 << lamp);
        self.solve();
        // A hint stays for as long as it is true.
        let distance = self.solution().count_ones();
        let is_true = |&hint: &usize| {
            self.wiring.solutions(self.lit).any(|way| way.count_ones() == distance && way >> hint & 1 == 1)
        };
        self.hint = self.hint.filter(is_true);
        if distance < self.closest {
            self.closest = distance;
            self.stuck_ticks = 0;
        }
    }

    /// Makes a press of the solution, but never the last.
    pub fn press_for_player(&mut self) -> Option<Change> {
        let lamp = bits(self.solution).nth(1)?;
        self.flip(lamp);
        self.par = self.par.saturating_sub(1).max(1);
        Some(Change::Mended(lamp))
    }

    /// Swaps left and right.
    pub fn mirror(&mut self) {
        let size = self.wiring.size;
        let across = |lamp: usize| lamp + size.x as usize - 1 - 2 * (lamp % size.x as usize);
        let lamps = (0..self.wiring.lamps.len()).map(|lamp| self.wiring.lamps[across(lamp)]);
        self.wiring = Wiring::new(size, lamps.collect()).into();
        self.lit = bits(self.lit).map(|lamp| 1 << across(lamp)).sum();
        let places = self
            .history
            .iter_mut()
            .chain(&mut self.hint)
            .chain(self.incoming.as_mut().map(|scramble| &mut scramble.lamp));
        places.for_each(|lamp| *lamp = across(*lamp));
        self.solve();
    }

    /// It can be solved at par again, whatever has been pressed or shown.
    pub fn forgive(&mut self) {
        self.history.clear();
        self.par = self.solution.count_ones();
        self.helped = false;
        self.has_asked = false;
    }

    /// Aims a rival's scramble at a lamp whose press makes the board longer. Says whether one fit.
    pub fn scramble(&mut self, from: Option<Seat>, dice: &mut Dice) -> bool {
        if self.is_solved() || self.is_scrambled {
            return false;
        }
        let distance = self.solution().count_ones();
        let harms = |&lamp: &usize| {
            self.wiring
                .shortest(self.lit ^ self.wiring.flipped_by(1 << lamp))
                .is_some_and(|way| way.count_ones() > distance)
        };
        let Some(lamp) = bits(self.wiring.pressable()).filter(harms).choose(dice) else { return false };
        self.incoming = Some(Scramble { from, lamp, ticks_left: SCRAMBLE_TICKS });
        self.is_scrambled = true;
        true
    }

    fn land_scramble(&mut self) -> Option<Change> {
        let is_solved = self.is_solved();
        self.incoming.as_mut()?.ticks_left -= 1;
        let Scramble { from, lamp, .. } =
            self.incoming.take_if(|scramble| scramble.ticks_left == 0 && !is_solved)?;
        let before = self.solution().count_ones();
        self.flip(lamp);
        self.par = (self.par + self.solution().count_ones()).saturating_sub(before);
        self.closest = self.solution().count_ones();
        Some(Change::Struck { lamp, by: from })
    }
}
