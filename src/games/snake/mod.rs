//! Snake: eat, grow, and keep clear of what you have become.

mod body;
mod bot;
mod contest;
mod food;
mod garden;
mod level;
mod settings;
mod show;
#[cfg(test)]
mod tests;
mod view;

use contest::{Contest, Verdict};
use garden::Garden;
use show::Show;

use crate::kit::picture::{Frame, palette};
use crate::kit::sound::Cues;
use crate::kit::{
    Control, Countdown, Dice, Game, Info, Input, Mode, Seat, SeedableRng, Setup, Status, seconds,
};

const AFTERMATH_TICKS: u32 = 55;
const VERDICT_TICKS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Playing,
    /// The round is decided, and the garden stands still while the dust settles.
    Aftermath(Verdict),
    Verdict(Verdict),
    Over,
}

pub struct SnakeGame {
    contest: Contest,
    garden: Garden,
    countdown: Countdown,
    phase: Phase,
    /// Ticks since the phase began.
    age: u32,
    dice: Dice,
    show: Show,
}

impl Game for SnakeGame {
    const INFO: &'static Info = &Info {
        id: "snake",
        title: "Snake",
        settings: settings::ALL,
        logo: &view::LOGO,
        colors: [palette::GREEN, palette::CYAN.darker(0.3)],
        side_art: view::side_art,
        tune: |_| Some(&show::TUNE),
        how_to_play: [
            "Eat to grow. Eat quickly to multiply your points.",
            "Never bite a wall or a body. Head to head, the longer wins.",
            "Dashing is fast, but costs length.",
        ],
        pitch: |setup| match (setup.mode, setup.head_count()) {
            (Mode::Arcade, ..=1) => "Eat your way through gardens of walls and portals",
            (Mode::Arcade, _) => "A feeding frenzy against the clock: the fallen are food",
            (Mode::Classic, ..=1) => "One life and one apple at a time",
            (Mode::Classic, _) => "One life each: last snake wins",
        },
        card: |mode| match mode {
            Mode::Arcade => &[(Control::Up, "Steer"), (Control::A, "Dash")],
            Mode::Classic => &[(Control::Up, "Steer")],
        },
        warm_up_ticks: seconds(14),
        sprint: settings::SPRINT,
    };

    type Bot = bot::SnakeBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let contest = Contest::new(setup, &mut dice);
        let garden = contest.plant(dice.fork());
        Self {
            contest,
            garden,
            countdown: Countdown::default(),
            phase: Phase::Playing,
            age: 0,
            dice,
            show: Show::default(),
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.show.flair.tick();
        self.age += 1;
        match self.phase {
            Phase::Playing => self.play(input, cues),
            Phase::Aftermath(_) if self.age < AFTERMATH_TICKS => {}
            Phase::Aftermath(_) if self.contest.outcome.is_some() => self.enter(Phase::Over),
            Phase::Aftermath(verdict) => self.enter(Phase::Verdict(verdict)),
            Phase::Verdict(verdict) if self.age >= VERDICT_TICKS => {
                self.contest.next_round(verdict);
                (self.garden, self.countdown) = (self.contest.plant(self.dice.fork()), Countdown::default());
                self.enter(Phase::Playing);
            }
            Phase::Verdict(_) | Phase::Over => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn status(&self) -> Status {
        Status {
            players: self.contest.players,
            out: [false; 4],
            scores: self.contest.scores,
            ranked: self.contest.is_solo(),
            outcome: self.contest.outcome.filter(|_| self.phase == Phase::Over),
        }
    }

    fn progress(&self) -> Option<String> {
        matches!(self.contest.format, contest::Format::Tour { .. })
            .then(|| format!("Level {} of {}", self.contest.stage + 1, self.contest.levels.len()))
    }

    fn admit(&mut self, seat: Seat) -> bool {
        let admitted = self.contest.admit(seat);
        if admitted {
            self.garden.invite(seat);
        }
        admitted
    }
}

impl SnakeGame {
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn is_moving(&self) -> bool {
        self.phase == Phase::Playing && self.countdown.is_over()
    }

    fn play(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        if !self.countdown.is_over() {
            return self.garden.face(input);
        }
        let report = self.garden.tick(input);
        let awards = self.contest.score(&report, &mut self.garden);
        self.show.play(&report, awards, &self.garden, &self.contest, cues);
        if let Some(verdict) = self.contest.settle(&self.garden) {
            self.show.verdict(verdict, &self.garden, cues);
            self.enter(Phase::Aftermath(verdict));
        }
    }
}
