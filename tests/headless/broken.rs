//! A game that breaks every promise, to show that the checks can fail.
//!
//! It keeps state outside its rules, panics in its rules on `a` and in its picture after `b`, allocates
//! as it draws, never ends for one player, and otherwise gives the first seat every win.

use std::sync::atomic::{AtomicU32, Ordering};

use upright::games;
use upright::kit::picture::Frame;
use upright::kit::{
    Bot, Control, Controls, Dice, Effects, Format, Input, Outcome, Roster, Rules, Scene, Seat, Setup, Skill,
    Stage, Step, Verdict, View,
};
use upright::session::Game;

pub const GAME: Game = Game::new::<Broken, Idle, Idle>(games::light_cycles::GAME.info);

#[derive(Clone, Debug)]
struct Broken {
    roster: Roster,
    is_cracked: bool,
}

impl Rules for Broken {
    type Event = ();

    fn new(setup: &Setup, _: Dice) -> Self {
        Self { roster: Roster::new(setup.players), is_cracked: false }
    }

    fn format(setup: &Setup) -> Format {
        Format { countdown: false, ..Format::new(setup) }
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    fn tick(&mut self, input: &Input, _: &mut Vec<()>) -> Step {
        static TICKS: AtomicU32 = AtomicU32::new(0);
        self.roster.scores[0] = TICKS.fetch_add(1, Ordering::Relaxed);
        assert!(!input.seats[0].pressed(Control::A));
        self.is_cracked |= input.seats[0].pressed(Control::B);
        match self.roster.lone_seat() {
            Some(_) => Step::Continue,
            None => Step::RoundOver(Verdict::MatchOver(Outcome::Winner(Seat::FIRST))),
        }
    }
}

#[derive(Default)]
struct Idle;

impl View<Broken> for Idle {
    fn react(&mut self, _: &Broken, (): &(), _: &mut Effects) {}

    fn draw(&self, scene: &Scene<Broken>, frame: &mut Frame) {
        assert!(!scene.rules.is_cracked);
        frame.fill(Stage::Standard.area(), *std::hint::black_box(Box::new(Seat::FIRST.color())));
    }
}

impl Bot<Broken> for Idle {
    fn new(_: Seat, _: Skill, _: Dice) -> Self {
        Self
    }

    fn play(&mut self, _: &Broken) -> Controls {
        Controls::default()
    }
}
