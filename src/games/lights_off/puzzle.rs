//! One player's board: the cursor, presses, undoing, hints and scrambles on their way in.

use rand::seq::IteratorRandom;

use super::deck::Deal;
use super::solver::{Mask, Square, bits};
use crate::kit::board::{Cell, Dir};
use crate::kit::{Control, Controls, Dice, Gate, Seat, roomy};

/// `b` let go within this long is an undo. Held longer, it is asking for a hint.
pub const TAP_TICKS: u32 = 16;
/// A scramble is in the air this long, and a solve in that time shrugs it off.
pub const SCRAMBLE_TICKS: u32 = 140;
/// No board takes more, so a slow player's task stays in reach.
const MOST_SCRAMBLES: u32 = 2;

/// What a click on a building asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Lamp(usize),
    Undo,
    Hint,
}

#[derive(Clone, Copy)]
pub struct Scramble {
    pub from: Seat,
    pub lamp: usize,
    pub ticks_left: u32,
}

/// What happened on a board in a tick.
#[derive(Clone, Copy, Default)]
pub struct Report {
    pub moved: bool,
    pub pressed: Option<usize>,
    pub undid: Option<usize>,
    pub hinted: bool,
    pub struck: Option<Scramble>,
    pub solved: bool,
}

pub struct Puzzle {
    pub square: &'static Square,
    pub lit: Mask,
    pub cursor: Cell,
    /// The fewest presses that solve it, scrambles included.
    pub par: u32,
    pub history: Vec<usize>,
    pub hint: Option<usize>,
    pub helped: bool,
    pub incoming: Vec<Scramble>,
    /// Ticks since it was dealt, or since it was solved.
    pub age: u32,
    /// How long `b` has been down.
    pub asking_ticks: u32,
    /// How long `b` must be down for a hint. Classic has neither hints nor undoing.
    pub hint_ticks: Option<u32>,
    scrambles: u32,
    gate: Gate,
}

impl Puzzle {
    pub fn new(deal: Deal, hint_ticks: Option<u32>) -> Self {
        let Deal { square, lit } = deal;
        let mut puzzle = Self {
            square,
            lit,
            cursor: Cell::splat(square.side / 2),
            par: 0,
            history: roomy(),
            hint: None,
            helped: false,
            incoming: roomy(),
            age: 0,
            asking_ticks: 0,
            hint_ticks,
            scrambles: 0,
            gate: Gate::default(),
        };
        puzzle.par = puzzle.solution().count_ones();
        puzzle
    }

    pub fn solution(&self) -> Mask {
        self.square.shortest(self.lit).expect("only presses change a board, so it stays solvable")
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

    pub fn tick(&mut self, controls: &Controls, touches: impl Iterator<Item = Touch>) -> Report {
        self.age = self.age.saturating_add(1);
        let mut report = Report::default();
        if self.is_solved() {
            return report;
        }
        let mut gate = self.gate;
        gate.repeat(controls, |dir| self.steer(dir, &mut report));
        self.gate = gate;
        if let Some(lamp) = self.square.index(self.cursor).filter(|_| controls.pressed(Control::A)) {
            self.touch(Touch::Lamp(lamp), &mut report);
        }
        self.read_b(controls).into_iter().chain(touches).for_each(|touch| self.touch(touch, &mut report));
        self.land_scrambles(&mut report);
        if self.is_solved() {
            (report.solved, self.age, self.asking_ticks) = (true, 0, 0);
            self.incoming.clear();
        }
        report
    }

    fn steer(&mut self, dir: Dir, report: &mut Report) {
        self.cursor = (self.cursor + dir.step()).rem_euclid(Cell::splat(self.square.side));
        report.moved = true;
    }

    fn read_b(&mut self, controls: &Controls) -> Option<Touch> {
        let (needed, before) = (self.hint_ticks?, self.asking_ticks);
        self.asking_ticks = match (controls.pressed(Control::B), controls.held(Control::B) && before > 0) {
            (true, _) => 1,
            (false, true) => before.saturating_add(1),
            (false, false) => 0,
        };
        let tapped = (1..=TAP_TICKS).contains(&before) && self.asking_ticks <= 1;
        tapped.then_some(Touch::Undo).or((self.asking_ticks == needed).then_some(Touch::Hint))
    }

    fn touch(&mut self, touch: Touch, report: &mut Report) {
        match touch {
            // A second press in the tick that solves it must not light it again.
            _ if self.is_solved() => {}
            Touch::Lamp(lamp) => {
                self.history.push(lamp);
                self.flip(lamp);
                (self.cursor, report.pressed) = (self.square.cell(lamp), Some(lamp));
            }
            Touch::Undo => {
                if let Some(lamp) = self.history.pop() {
                    self.flip(lamp);
                    (self.cursor, report.undid) = (self.square.cell(lamp), Some(lamp));
                }
            }
            // One that is already showing is not sold twice.
            Touch::Hint if self.hint.is_some() => {}
            Touch::Hint => {
                self.hint = self.nearest(self.solution());
                (self.helped, report.hinted) = (true, true);
            }
        }
    }

    /// The one of `lamps` that is closest to the cursor.
    pub fn nearest(&self, lamps: Mask) -> Option<usize> {
        bits(lamps).min_by_key(|&lamp| self.square.cell(lamp).manhattan_distance(self.cursor))
    }

    fn flip(&mut self, lamp: usize) {
        self.lit ^= self.square.flipped_by(1 << lamp);
        // A hint stays for as long as it is true.
        let distance = self.solution().count_ones();
        let is_true = |&hint: &usize| {
            self.square.solutions(self.lit).any(|way| way.count_ones() == distance && way >> hint & 1 == 1)
        };
        self.hint = self.hint.filter(is_true);
    }

    /// Aims a rival's scramble at a lamp whose press makes the board longer. Says whether one fit.
    pub fn scramble(&mut self, from: Seat, dice: &mut Dice) -> bool {
        if self.is_solved() || self.scrambles == MOST_SCRAMBLES {
            return false;
        }
        let distance = self.solution().count_ones();
        let harms = |&lamp: &usize| {
            self.square
                .shortest(self.lit ^ self.square.flipped_by(1 << lamp))
                .is_some_and(|way| way.count_ones() > distance)
                && self.incoming.iter().all(|other| other.lamp != lamp)
        };
        let Some(lamp) = bits(self.square.all()).filter(harms).choose(dice) else { return false };
        self.incoming.push(Scramble { from, lamp, ticks_left: SCRAMBLE_TICKS });
        self.scrambles += 1;
        true
    }

    fn land_scrambles(&mut self, report: &mut Report) {
        self.incoming
            .iter_mut()
            .for_each(|scramble| scramble.ticks_left = scramble.ticks_left.saturating_sub(1));
        if self.incoming.first().is_some_and(|scramble| scramble.ticks_left == 0) && !self.is_solved() {
            let (scramble, before) = (self.incoming.remove(0), self.solution().count_ones());
            self.flip(scramble.lamp);
            self.par = (self.par + self.solution().count_ones()).saturating_sub(before);
            report.struck = Some(scramble);
        }
    }
}
