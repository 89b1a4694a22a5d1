//! Lights Off: put the city to bed, five windows at a time.

mod bot;
mod contest;
mod deck;
mod layout;
mod puzzle;
mod settings;
mod show;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use contest::Contest;
use layout::Site;
use puzzle::{Report, Touch};
use show::Show;

use crate::kit::picture::{Frame, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Countdown, Dice, Game, Info, Input, Mode, Player, Seat, Setup, Status, seconds};

const AFTERMATH_TICKS: u32 = 100;

pub struct LightsOff {
    contest: Contest,
    countdown: Countdown,
    /// Ticks since the match was decided.
    aftermath: u32,
    show: Show,
}

impl Game for LightsOff {
    const INFO: &'static Info = &Info {
        id: "lights-off",
        title: "Lights Off",
        settings: settings::ALL,
        logo: &view::LOGO,
        colors: [palette::GOLD, palette::AZURE],
        side_art: view::side_art,
        tune: |_| Some(&show::TUNE),
        how_to_play: [
            "A press flips one window and the four beside it.",
            "Put out every light, in as few presses as you can.",
            "In a race, each solve throws a spark at your rivals.",
        ],
        pitch: |setup| match (setup.mode, setup.head_count()) {
            (Mode::Arcade, ..=1) => "Beat the clock through ever harder buildings",
            (Mode::Arcade, _) => "A race: every solve scrambles your rivals",
            (Mode::Classic, ..=1) => "No clock: the fewer presses, the more points",
            (Mode::Classic, _) => "The first to solve each board takes its points",
        },
        card: |mode| match mode {
            Mode::Arcade => &[(Control::Up, "Move"), (Control::A, "Flip"), (Control::B, "Undo")],
            Mode::Classic => &[(Control::Up, "Move"), (Control::A, "Flip")],
        },
        warm_up_ticks: seconds(9),
        sprint: settings::SPRINT,
    };
    type Bot = bot::LampBot;

    fn new(setup: &Setup, dice: Dice) -> Self {
        Self {
            contest: Contest::new(setup, dice),
            countdown: Countdown::default(),
            aftermath: 0,
            show: Show::default(),
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        if self.contest.outcome.is_some() {
            self.aftermath = (self.aftermath + 1).min(AFTERMATH_TICKS);
        } else if self.countdown.is_over() {
            let is_open = self.is_open();
            let reports = Seat::ALL.map(|seat| self.play(seat, input, is_open));
            self.contest.tick(&reports);
            self.show.play(&reports, &self.contest, cues);
        }
        self.show.tick(&self.contest, self.countdown.is_over());
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn status(&self) -> Status {
        Status {
            players: self.contest.players,
            out: [false; 4],
            scores: self.contest.scores,
            ranked: self.contest.lone_seat().is_some(),
            outcome: self.contest.outcome.filter(|_| self.aftermath == AFTERMATH_TICKS),
        }
    }

    fn progress(&self) -> Option<String> {
        let seat = self.contest.lone_seat()?;
        Some(format!("Board {} of {}", self.contest.boards[seat] + 1, self.contest.deck.len()))
    }

    fn admit(&mut self, seat: Seat) -> bool {
        self.contest.admit(seat)
    }
}

impl LightsOff {
    fn is_open(&self) -> bool {
        self.countdown.is_over() && self.contest.outcome.is_none() && !self.contest.is_waiting()
    }

    /// A click belongs to whichever person's building it lands on.
    fn play(&mut self, seat: Seat, input: &Input, is_open: bool) -> Report {
        let site =
            Site::of(seat, &self.contest).filter(|_| self.contest.players[seat] == Some(Player::Person));
        let Some(puzzle) = &mut self.contest.puzzles[seat] else { return Report::default() };
        if !is_open {
            return puzzle.tick(&Default::default(), std::iter::empty());
        }
        if let Some(Touch::Lamp(lamp)) = input.pointer.moved_to.and_then(|at| site?.touch(at)) {
            puzzle.cursor = puzzle.square.cell(lamp);
        }
        puzzle.tick(&input.seats[seat], input.pointer.clicks().filter_map(|at| site?.touch(at)))
    }
}
