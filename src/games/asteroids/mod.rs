//! Asteroids: turn, thrust and fire, in a field that wraps.

mod body;
mod boss;
mod bot;
mod hunters;
mod impact;
mod settings;
mod ship;
mod show;
mod space;
#[cfg(test)]
mod tests;
mod view;
mod waves;

use body::{Body, Ore, Size};
use settings::{FIRST_WAVE, LIVES, Rules};
use ship::{Ship, Shot};
use show::Show;
use space::{FIELD, Space};
use waves::Waves;

use crate::kit::picture::{Frame, palette};

use crate::kit::sound::Cues;
use crate::kit::{
    Control, Countdown, Crew, Dice, Ending, Game, Info, Input, Mode, Outcome, RngExt, Seat, Setup, Status,
    seconds, vec2,
};

pub struct Asteroids {
    space: Space,
    waves: Waves,
    countdown: Countdown,
    /// What is left of a versus match.
    ticks_left: Option<u32>,
    ending: Ending,
    show: Show,
}

impl Game for Asteroids {
    const INFO: &'static Info = &Info {
        id: "asteroids",
        title: "Asteroids",
        settings: settings::ALL,
        logo: &view::LOGO,
        colors: [palette::ORANGE, palette::VIOLET],
        side_art: view::side_art,
        tune: |mode| (mode == Mode::Arcade).then_some(&show::TUNE),
        how_to_play: [
            "Left and right turn. Up thrusts, and you keep drifting.",
            "Shoot the rocks into dust. The edges wrap around.",
            "Green boxes are prizes.",
        ],
        pitch: |setup| match setup.mode {
            Mode::Arcade if setup.is_versus() => "A dogfight among the rocks, against the clock",
            Mode::Arcade => "Together against rocks, mines and bosses: join at any time",
            Mode::Classic => "The 1979 rules: four shots, saucers and hyperspace",
        },
        card: |mode| match mode {
            Mode::Arcade => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Shield")],
            Mode::Classic => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Jump")],
        },
        warm_up_ticks: seconds(16),
        sprint: settings::SPRINT,
    };
    type Bot = bot::RockBot;

    fn new(setup: &Setup, dice: Dice) -> Self {
        let (rules, players) = (Rules::new(setup), setup.line_up());
        let mut space =
            Space::new(rules, Crew::new(players, setup.settings.number(&LIVES), rules.points_per_life), dice);
        Self {
            waves: Waves::new(setup.settings.number(&FIRST_WAVE), &mut space),
            space,
            countdown: Countdown::default(),
            ticks_left: setup.versus_ticks(),
            ending: Ending::default(),
            show: Show::default(),
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        self.show.flair.tick();
        self.ending.tick(&self.space.crew, self.ticks_left == Some(0), input, cues);
        if !self.countdown.is_over() {
            self.space
                .ships
                .iter_mut()
                .zip(&input.seats)
                .for_each(|(ship, controls)| ship.iter_mut().for_each(|ship| ship.steer(controls)));
        } else if self.is_moving() {
            self.space.events.clear();
            let cleared = self.waves.tick(&mut self.space);
            self.space.tick(input);
            self.ticks_left = self.ticks_left.map(|ticks| ticks - 1);
            self.show.play(&self.space, &self.waves, cleared, self.ticks_left, cues);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn status(&self) -> Status {
        let (status, versus) = (self.space.crew.status(None), self.space.rules.versus);
        let outcome = if versus { status.leader() } else { Outcome::GameOver };
        Status { ranked: !versus, outcome: self.ending.is_over().then_some(outcome), ..status }
    }

    fn progress(&self) -> Option<String> {
        (!self.space.rules.versus).then(|| format!("Wave {}", self.waves.number))
    }

    fn admit(&mut self, seat: Seat) -> bool {
        let open = self.ticks_left != Some(0) && !self.ending.is_over();
        if open {
            self.space.crew.admit(seat);
            self.space.ships[seat] = Some(Ship::waiting(0, self.space.rules));
        }
        open
    }
}

impl Asteroids {
    fn is_moving(&self) -> bool {
        self.countdown.is_over() && self.ticks_left != Some(0) && !self.show.flair.is_frozen()
    }

    /// For the benchmark: a worse moment than any wave reaches, with everything `times` over.
    pub fn crowded(setup: &Setup, times: u32, dice: Dice) -> Self {
        let mut game = Self { countdown: Countdown::ending(), ..Self::new(setup, dice) };
        let space = &mut game.space;
        for thing in 0..100 * times {
            let mut anywhere = || vec2(space.dice.random(), space.dice.random()) * FIELD.size;
            let (at, elsewhere, way) = (anywhere(), anywhere(), body::any_way(&mut space.dice));
            match thing % 10 {
                0 => space.add_rock(Size::Large, Ore::Armoured, at),
                1 | 2 => space.add_rock(Size::Medium, Ore::Plain, at),
                3 => space.bodies.push(Body::mine(at, way)),
                _ => space.add_rock(Size::Small, Ore::Plain, at),
            }
            let owner = Seat::ALL.get(thing as usize % 5).copied();
            space.shots.push(Shot {
                owner,
                ..Shot::hostile(elsewhere, way * space.rules.shot_speed, space.rules.shot_ticks)
            });
        }
        game
    }
}
