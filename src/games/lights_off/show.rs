//! Bloom, sparks and sound: everything that answers the rules and cannot change them.

use super::contest::{Contest, Format};
use super::layout::Site;
use super::puzzle::{Puzzle, Report};
use super::solver::bits;
use crate::kit::picture::{Flair, palette};
use crate::kit::sound::{Cues, Sound, common};
use crate::kit::{Outcome, PerSeat, Player, Seat, Vec2, seconds};
use crate::sound;

pub static TUNE: Sound = sound!("lights-off/tune");
static MOVE: Sound = sound!("lights-off/sounds/move");
static DARKER: Sound = sound!("lights-off/sounds/darker");
static BRIGHTER: Sound = sound!("lights-off/sounds/brighter");
static UNDO: Sound = sound!("lights-off/sounds/undo");
static HINT: Sound = sound!("lights-off/sounds/hint");
static DEAL: Sound = sound!("lights-off/sounds/deal");
static SOLVED: Sound = sound!("lights-off/sounds/solved");
static PERFECT: Sound = sound!("lights-off/sounds/perfect");
static THROW: Sound = sound!("lights-off/sounds/throw");
static STRIKE: Sound = sound!("lights-off/sounds/strike");

/// How a window looks, which lags a little behind its lamp.
#[derive(Clone, Copy, Default)]
pub struct Shine {
    /// From 0, dark, to 1.
    pub level: f32,
    /// The flare of a lamp that has just come on.
    pub bloom: f32,
}

#[derive(Default)]
pub struct Show {
    pub flair: Flair,
    pub windows: PerSeat<Vec<Shine>>,
}

impl Show {
    /// Boards stay dark until the match has `begun`, so that nobody can study theirs early.
    pub fn tick(&mut self, contest: &Contest, begun: bool) {
        self.flair.tick();
        for (seat, puzzle) in Seat::filled(&contest.puzzles) {
            let windows = &mut self.windows[seat];
            windows.resize(puzzle.square.all().count_ones() as usize, Shine::default());
            for (lamp, shine) in windows.iter_mut().enumerate() {
                // A new board lights up in a wave from its corner.
                let is_due = begun
                    && (puzzle.age as i32 >= puzzle.square.cell(lamp).element_sum() || puzzle.presses() > 0);
                let lit = is_due && puzzle.lit >> lamp & 1 == 1;
                shine.bloom = if lit && shine.level < 0.5 { 1.0 } else { (shine.bloom - 0.05).max(0.0) };
                shine.level =
                    if lit { (shine.level + 0.55).min(1.0) } else { (shine.level * 0.72 - 0.02).max(0.0) };
            }
        }
    }

    pub fn play(&mut self, reports: &PerSeat<Report>, contest: &Contest, cues: &mut Cues) {
        for (seat, puzzle) in Seat::filled(&contest.puzzles) {
            let Some(site) = Site::of(seat, contest) else { continue };
            let (report, x) = (reports[seat], site.lamps.center().x);
            self.flips(seat, &report, puzzle, &site, cues);
            if contest.players[seat] == Some(Player::Person) {
                let is_new = puzzle.age == 1 && !puzzle.is_solved();
                for (_, sound) in [(report.moved, &MOVE), (report.hinted, &HINT), (is_new, &DEAL)]
                    .into_iter()
                    .filter(|cue| cue.0)
                {
                    cues.play_at(sound, x);
                }
            }
            if report.solved {
                self.celebrate(seat, puzzle, &site, cues);
                if contest.prizes[seat].scrambled {
                    cues.play_at(&THROW, x);
                }
            }
        }
        match (contest.outcome, contest.clock()) {
            (Some(Outcome::GameOver), _) => cues.play(&common::ROUND_LOST),
            (Some(_), _) if contest.format != Format::Classic => cues.play(&common::ROUND_WON),
            (None, Some(ticks)) if !contest.is_waiting() => common::hurry(ticks, seconds(10), cues),
            _ => {}
        }
    }

    fn flips(&mut self, seat: Seat, report: &Report, puzzle: &Puzzle, site: &Site, cues: &mut Cues) {
        if let Some(lamp) = report.pressed {
            let (at, cross) = (site.lamp(lamp).center(), puzzle.square.flipped_by(1 << lamp));
            let put_out = cross & !puzzle.lit;
            for lamp in bits(put_out) {
                (0..3).for_each(|_| {
                    self.flair.particles.shard(site.lamp(lamp).center(), site.pitch() / 30.0, palette::GOLD)
                });
            }
            self.flair.particles.wave(at, 1.5 * site.pitch(), seat.color());
            cues.play_at(
                if 2 * put_out.count_ones() > cross.count_ones() { &DARKER } else { &BRIGHTER },
                at.x,
            );
            cues.rumble(seat, 0.2, 40);
        }
        if let Some(lamp) = report.undid {
            self.flair.particles.wave(site.lamp(lamp).center(), site.pitch(), palette::MIST);
            cues.play_at(&UNDO, site.lamp(lamp).center().x);
        }
        if let Some(scramble) = report.struck {
            let at = site.lamp(scramble.lamp).center();
            self.flair.particles.explode(at, 0.4, scramble.from.color());
            self.flair.shake.kick(2.0);
            cues.play_at(&STRIKE, at.x);
            cues.rumble(seat, 0.8, 220);
        }
    }

    fn celebrate(&mut self, seat: Seat, puzzle: &Puzzle, site: &Site, cues: &mut Cues) {
        let center = site.lamps.center();
        self.flair.particles.wave(center, site.lamps.w * 0.8, seat.color());
        for spark in 0..if puzzle.is_perfect() { 60 } else { 24 } {
            self.flair.particles.spark(
                site.roof(),
                Vec2::NEG_Y,
                3.4,
                [seat.color(), palette::GOLD][spark % 2],
            );
        }
        cues.play_at(if puzzle.is_perfect() { &PERFECT } else { &SOLVED }, center.x);
        cues.rumble(seat, 0.5, 160);
    }
}
