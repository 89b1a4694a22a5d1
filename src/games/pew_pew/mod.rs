//! Pew Pew: a vertical shooter for a crew of up to four.

mod boss;
mod bot;
mod campaign;
mod enemy;
mod fire;
mod impact;
mod invasion;
mod script;
mod settings;
mod ship;
mod show;
mod sky;
mod tactics;
#[cfg(test)]
mod tests;
mod view;

use campaign::{Act, Campaign};
use enemy::{Enemy, Flight, Kind};
use invasion::Invasion;
use settings::{ENEMY_FIRE, FIRST_STAGE, LIVES, LOOPS};
use ship::{Missile, Weapon};
use show::Show;
use sky::{Sky, TOP};

use crate::kit::board::cell;
use crate::kit::picture::{Frame, STAGE, palette};
use crate::kit::sound::{Cues, common};
use crate::kit::{
    Control, Countdown, Crew, Dice, Ending, Game, Info, Input, Mode, Outcome, RngExt, Seat, Setup, Status,
    Vec2, seconds, vec2,
};

enum Course {
    Arcade(Campaign),
    Classic(Invasion),
}

pub struct PewPew {
    sky: Sky,
    course: Course,
    countdown: Countdown,
    /// What is left of a versus match.
    ticks_left: Option<u32>,
    ending: Ending,
    show: Show,
}

impl Game for PewPew {
    const INFO: &'static Info = &Info {
        id: "pew-pew",
        title: "Pew Pew",
        settings: settings::ALL,
        logo: &view::LOGO,
        colors: [palette::MAGENTA, palette::AZURE],
        side_art: view::side_art,
        tune: |_| Some(&show::TUNE),
        how_to_play: [
            "Hold fire and dodge. Only your cockpit can be hit.",
            "Shoot the green saucers, and catch what they drop.",
            "Divers pay double. A bomb wipes out every shot.",
        ],
        pitch: |setup| match setup.mode {
            Mode::Arcade if setup.is_versus() => "Endless ships, and a race for points against the clock",
            Mode::Arcade => "Five stages and five bosses, together: join at any time",
            Mode::Classic => "One gun against endless, quickening waves",
        },
        card: |mode| match mode {
            Mode::Arcade => &[(Control::Up, "Fly"), (Control::A, "Fire"), (Control::B, "Bomb")],
            Mode::Classic => &[(Control::Up, "Move"), (Control::A, "Fire")],
        },
        warm_up_ticks: seconds(20),
        sprint: settings::SPRINT,
    };
    type Bot = bot::GunBot;

    fn new(setup: &Setup, dice: Dice) -> Self {
        let (number, arcade) = (|setting| setup.settings.number(setting), setup.mode == Mode::Arcade);
        let crew = Crew::new(
            setup.line_up(),
            number(&LIVES),
            if arcade && !setup.is_versus() { 80_000 } else { u32::MAX },
        );
        let mut sky = Sky::new(arcade, crew, number(&ENEMY_FIRE) as f32 / 100.0, dice);
        sky.endless_ships = setup.is_versus();
        let course = match setup.mode {
            Mode::Arcade => Course::Arcade(Campaign::new(number(&FIRST_STAGE), number(&LOOPS), &mut sky)),
            Mode::Classic => Course::Classic(Invasion::new(&mut sky)),
        };
        Self {
            sky,
            course,
            countdown: Countdown::default(),
            ticks_left: setup.versus_ticks(),
            ending: Ending::default(),
            show: Show::default(),
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        self.show.tick(&self.course);
        self.ending.tick(&self.sky.crew, self.verdict().is_some(), input, cues);
        if !self.is_moving() {
            return;
        }
        self.sky.events.clear();
        if self.countdown.is_over() {
            self.sky.move_enemies();
            match &mut self.course {
                Course::Arcade(campaign) => campaign.tick(&mut self.sky),
                Course::Classic(invasion) => invasion.tick(&mut self.sky),
            }
            self.sky.tick(input);
            self.ticks_left = self
                .ticks_left
                .map(|ticks| ticks - 1)
                .inspect(|&ticks| common::hurry(ticks, seconds(5), cues));
        } else {
            self.sky.ships.iter_mut().zip(&input.seats).for_each(|(ship, controls)| {
                ship.iter_mut().for_each(|ship| ship.fly(controls, self.sky.arcade))
            });
        }
        if let Course::Arcade(campaign) = &mut self.course {
            campaign.count_kills(&self.sky);
        }
        self.show.play(&self.sky, &self.course, cues);
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }

    fn status(&self) -> Status {
        let status = self.sky.crew.status(None);
        let outcome = if self.verdict().is_some() { status.leader() } else { Outcome::GameOver };
        Status {
            ranked: self.ticks_left.is_none(),
            outcome: self.ending.is_over().then_some(outcome),
            ..status
        }
    }

    fn progress(&self) -> Option<String> {
        self.ticks_left.is_none().then(|| match &self.course {
            _ if self.is_won() => "The sky is clear".into(),
            Course::Arcade(campaign @ Campaign { lap: 0, .. }) => format!("Stage {}", campaign.number()),
            Course::Arcade(campaign) => format!("Loop {}, stage {}", campaign.lap + 1, campaign.number()),
            Course::Classic(invasion) => format!("Wave {}", invasion.wave),
        })
    }

    fn admit(&mut self, seat: Seat) -> bool {
        let open = !matches!(&self.course, Course::Arcade(campaign) if campaign.is_finished())
            && self.ticks_left != Some(0)
            && !self.ending.is_over();
        if open {
            self.sky.crew.admit(seat);
            self.sky.launch(seat);
        }
        open
    }
}

impl PewPew {
    fn is_won(&self) -> bool {
        matches!(self.course, Course::Arcade(Campaign { act: Act::Won, .. }))
    }

    /// Why the match is over for good, if it is.
    fn verdict(&self) -> Option<&'static str> {
        self.is_won().then_some("Victory").or((self.ticks_left == Some(0)).then_some("Time up"))
    }

    fn is_moving(&self) -> bool {
        !self.show.flair.is_frozen() && self.ticks_left != Some(0)
    }

    /// For the benchmark: a worse moment than any stage reaches, with everything `times` over.
    pub fn crowded(setup: &Setup, times: u32, dice: Dice) -> Self {
        let mut game = Self { countdown: Countdown::ending(), ..Self::new(setup, dice) };
        let sky = &mut game.sky;
        for thing in 0..240 * times as usize {
            let mut anywhere = || {
                vec2(0.0, TOP) + vec2(sky.dice.random(), sky.dice.random()) * (STAGE.size() - vec2(0.0, TOP))
            };
            let (at, way) = (anywhere(), Vec2::from_angle(thing as f32));
            sky.shots.push(fire::Shot { at: anywhere(), velocity: way * 1.5, age: 0, fuse: None });
            if thing % 3 == 0 {
                let (kind, owner) = (Kind::RANKS[thing / 3 % Kind::RANKS.len()], Seat::ALL[thing % 4]);
                let slot = matches!(kind, Kind::Drone | Kind::Hawk | Kind::Warden)
                    .then(|| cell(thing as i32 % 14 - 7, thing as i32 % 5));
                sky.missiles.push(Missile {
                    owner,
                    weapon: Weapon::Fan,
                    at: anywhere(),
                    velocity: vec2(way.x, -7.0),
                });
                sky.enemies.push(Enemy {
                    slot,
                    ..Enemy::new(
                        kind,
                        at * vec2(1.0, 0.6),
                        if slot.is_some() { Flight::Joining } else { Flight::Free },
                    )
                });
            }
        }
        game
    }
}
