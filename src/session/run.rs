//! A person's run against a game, recorded so that attract mode can show the best stretch of it.

use serde::{Deserialize, Serialize};

use super::game::{Command, Game, Session};
use crate::kit::settings::{VERSUS, Value};
use crate::kit::sound::Cues;
use crate::kit::{Controls, Handicap, Input, PerSeat, Player, Pointer, Seat, Setup, seconds};

const CHECK_EVERY_TICKS: u32 = seconds(2);
/// No more is recorded, since a playback must reach its stretch while the pages before it show.
const LONGEST_TICKS: u32 = seconds(180);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    /// A seat's controls from now on.
    Controls(u8, u64),
    Point([f32; 2]),
    Click([f32; 2]),
    Join(u8),
}

/// With the game's settings, all that it takes to play a match again: bots repeat themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    seed: u64,
    stage: String,
    players: PerSeat<Option<Player>>,
    handicaps: PerSeat<Handicap>,
    /// The tick at which the stretch to show begins.
    from: u32,
    changes: Vec<(u32, Change)>,
    /// One for each two seconds, to the end of the stretch.
    checksums: Vec<u64>,
}

impl Run {
    pub const STRETCH_TICKS: u32 = seconds(14);
}

pub struct Recorder {
    run: Run,
    ticks: u32,
    last: PerSeat<Controls>,
    /// At the start, and at each checksum.
    scores: Vec<PerSeat<u32>>,
}

impl Recorder {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let checks = (LONGEST_TICKS / CHECK_EVERY_TICKS) as usize + 1;
        let run = Run {
            seed,
            stage: setup.stage().name().into(),
            players: setup.players,
            handicaps: setup.handicaps,
            from: 0,
            changes: Vec::with_capacity(4096),
            checksums: Vec::with_capacity(checks),
        };
        let mut scores = Vec::with_capacity(checks);
        scores.push([0; 4]);
        Self { run, ticks: 0, last: Default::default(), scores }
    }

    fn note(&mut self, change: Change) {
        self.run.changes.extend((self.ticks < LONGEST_TICKS).then_some((self.ticks, change)));
    }

    pub fn note_join(&mut self, seat: Seat) {
        self.note(Change::Join(seat.index() as u8));
    }

    /// Call it after each tick, with what the people did in it.
    pub fn note_tick(&mut self, people: &Input, session: &dyn Session) {
        for seat in Seat::ALL {
            if std::mem::replace(&mut self.last[seat], people.seats[seat]) != people.seats[seat] {
                self.note(Change::Controls(seat.index() as u8, people.seats[seat].packed()));
            }
        }
        people.pointer.moved_to.into_iter().for_each(|at| self.note(Change::Point(at.into())));
        people.pointer.clicks().for_each(|at| self.note(Change::Click(at.into())));
        self.ticks += 1;
        if self.ticks <= LONGEST_TICKS && self.ticks.is_multiple_of(CHECK_EVERY_TICKS) {
            self.run.checksums.push(session.checksum());
            self.scores.push(session.status().scores);
        }
    }

    /// As far as the end of the stretch in which this seat scored most, if it scored in any.
    pub fn best_stretch(&self, seat: Seat) -> Option<Run> {
        let checks = (Run::STRETCH_TICKS / CHECK_EVERY_TICKS) as usize;
        let gain =
            |&first: &usize| self.scores[first + checks][seat].saturating_sub(self.scores[first][seat]);
        let first =
            (0..self.scores.len().saturating_sub(checks)).max_by_key(gain).filter(|first| gain(first) > 0)?;
        let mut run = Run { from: first as u32 * CHECK_EVERY_TICKS, ..self.run.clone() };
        run.checksums.truncate(first + checks);
        run.changes.retain(|&(tick, _)| tick < run.from + Run::STRETCH_TICKS);
        Some(run)
    }
}

pub struct Playback {
    session: Box<dyn Session>,
    run: Run,
    ticks: u32,
    /// The place of the next change.
    next: usize,
    people: Input,
}

/// The match has not gone as it did, so the rules have changed.
#[derive(Debug, PartialEq)]
pub struct Diverged;

impl Playback {
    /// `None` if the run was on another stage.
    pub fn new(game: &Game, setup: &Setup, run: Run) -> Option<Self> {
        let mut setup = Setup { players: run.players, handicaps: run.handicaps, ..setup.clone() };
        // Versus never ranks, whatever the lobby offers first.
        setup.settings.set(&VERSUS, Value::Flag(false));
        let fits = setup.stage().name() == run.stage && setup.head_count() > 0;
        fits.then(|| Self {
            session: game.start(&setup, run.seed),
            run,
            ticks: 0,
            next: 0,
            people: Input::default(),
        })
    }

    pub fn session(&self) -> &dyn Session {
        &*self.session
    }

    pub fn has_reached_stretch(&self) -> bool {
        self.ticks >= self.run.from
    }

    pub fn tick(&mut self, cues: &mut Cues) -> Result<(), Diverged> {
        self.people.pointer = Pointer::default();
        while let Some((_, change)) = self.run.changes.get(self.next).filter(|(tick, _)| *tick <= self.ticks)
        {
            let seat = |index: u8| Seat::ALL.get(usize::from(index)).copied().ok_or(Diverged);
            match *change {
                Change::Controls(index, bits) => self.people.seats[seat(index)?] = Controls::unpacked(bits),
                Change::Point(at) => self.people.pointer.moved_to = Some(at.into()),
                Change::Click(at) => self.people.pointer.click(at.into()),
                Change::Join(index) => self.session.apply(&Command::Join(seat(index)?), cues),
            }
            self.next += 1;
        }
        self.session.tick(&self.people, cues);
        self.ticks += 1;
        let expected = || self.run.checksums.get((self.ticks / CHECK_EVERY_TICKS) as usize - 1);
        let is_true =
            !self.ticks.is_multiple_of(CHECK_EVERY_TICKS) || expected() == Some(&self.session.checksum());
        is_true.ok_or(Diverged)
    }
}
