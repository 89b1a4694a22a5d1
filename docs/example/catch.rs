//! Catch: a star falls, and everyone who is under it scores. `docs/adding-a-game.md` explains it.

use crate::kit::picture::hud::{self, Plate};
use crate::kit::picture::{Art, Color, Finish, Frame, Rect, STAGE, badge, logo, palette};
use crate::kit::settings::{Kind, Setting};
use crate::kit::sound::{Cues, common};
use crate::kit::{
    Bot, Control, Controls, Countdown, Dice, Game, Info, Input, Outcome, PerSeat, Player, Reflexes, RngExt,
    Seat, Setup, Skill, Sprint, Status, Vec2, seconds, vec2,
};

const FLOOR: f32 = 320.0;
const FALL: Vec2 = vec2(0.0, 3.0);
const STRIDE: f32 = 5.0;
const REACH: f32 = 16.0;

const SECONDS: Setting =
    Setting::new("seconds", "The length of a match.", Kind::Number { default: 60, min: 10, max: 300 });

static LOGO: Art = Art::new(120, 60, |bitmap, _| {
    let gold = Finish {
        face: &[palette::WHITE, palette::GOLD],
        side: palette::ORANGE,
        depth: 3,
        halo: Color::CLEAR,
    };
    logo::paint(bitmap, "pen 6\n30,28 40,48 80,48 90,28\nfill 60,6 70,20 60,34 50,20", &[gold]);
});

pub struct Catch {
    players: PerSeat<Option<Player>>,
    baskets: PerSeat<f32>,
    scores: PerSeat<u32>,
    star: Vec2,
    countdown: Countdown,
    ticks_left: u32,
    dice: Dice,
}

fn new_star(dice: &mut Dice) -> Vec2 {
    vec2(dice.random_range(60.0..420.0), hud::HEIGHT + 10.0)
}

impl Game for Catch {
    const INFO: &'static Info = &Info {
        id: "catch",
        title: "Catch",
        settings: &[SECONDS],
        logo: &LOGO,
        colors: [palette::GOLD, palette::AZURE],
        side_art: |frame| frame.gradient(frame.bounds(), &[palette::NIGHT, palette::PANEL]),
        tune: |_| None,
        how_to_play: ["A star falls.", "Get your basket under it.", "The most stars win."],
        pitch: |_| "Catch the stars",
        card: |_| &[(Control::Up, "Move")],
        warm_up_ticks: seconds(3),
        sprint: Sprint {
            goal: "Catch the most stars",
            shorten: |settings, _| settings.set_number(&SECONDS, 40),
        },
    };
    type Bot = Catcher;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        Self {
            players: setup.players,
            baskets: [STAGE.center().x; 4],
            scores: [0; 4],
            star: new_star(&mut dice),
            countdown: Countdown::default(),
            ticks_left: seconds(setup.settings.number(&SECONDS)),
            dice,
        }
    }

    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.countdown.tick(cues);
        if !self.is_moving() {
            return;
        }
        self.ticks_left -= 1;
        self.star += FALL;
        for (seat, _) in Seat::filled(&self.players) {
            let held = |control| f32::from(input.seats[seat].held(control));
            let x = self.baskets[seat] + STRIDE * (held(Control::Right) - held(Control::Left));
            self.baskets[seat] = x.clamp(REACH, STAGE.w - REACH);
            if self.star.y >= FLOOR && (self.star.x - x).abs() <= REACH {
                self.scores[seat] += 1;
                cues.play_at(&common::PRIZE, x);
            }
        }
        if self.star.y >= FLOOR {
            self.star = new_star(&mut self.dice);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.backdrop(|frame| {
            frame.gradient(STAGE, &[palette::NIGHT, palette::DEEP]);
            frame.stars(STAGE, 80);
        });
        let star = self.star + FALL * if self.is_moving() { frame.between } else { 0.0 };
        frame.glow(star, 18.0, palette::GOLD);
        frame.fill(Rect::around(star, vec2(4.0, 4.0)), palette::WHITE);
        for (seat, &player) in Seat::filled(&self.players) {
            let at = vec2(self.baskets[seat], FLOOR + 5.0 * seat.index() as f32);
            frame.fill(Rect::around(at, vec2(2.0 * REACH, 4.0)), seat.color());
            frame.sprite(badge::small(seat), at + vec2(0.0, 10.0));
            Plate { seat, player: Some(player), score: Some(self.scores[seat]), active: true }.on_top(frame);
        }
        hud::time_left(frame, self.ticks_left);
        self.countdown.draw(frame, STAGE.center(), "", "");
    }

    fn status(&self) -> Status {
        let is_solo = Seat::lone(&self.players).is_some();
        let outcome = if is_solo { Outcome::GameOver } else { Outcome::by_score(&self.players, self.scores) };
        Status {
            players: self.players,
            out: [false; 4],
            scores: self.scores,
            ranked: is_solo,
            outcome: (self.ticks_left == 0).then_some(outcome),
        }
    }
}

impl Catch {
    fn is_moving(&self) -> bool {
        self.countdown.is_over() && self.ticks_left > 0
    }
}

pub struct Catcher {
    seat: Seat,
    /// How far off its judgement can be, in pixels.
    blur: f32,
    reflexes: Reflexes,
    /// Where it last saw the star, and where it is going.
    seen: f32,
    goal: f32,
    dice: Dice,
}

impl Bot<Catch> for Catcher {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        let (blur, middle) = ([50.0, 30.0, 20.0, 1.0][skill as usize], STAGE.center().x);
        Self { seat, blur, reflexes: Reflexes::new(skill, 16), seen: middle, goal: middle, dice }
    }

    fn play(&mut self, game: &Catch) -> Controls {
        let due = self.reflexes.tick(&mut self.dice);
        if due.look {
            self.seen = game.star.x + self.dice.random_range(-self.blur..self.blur);
        }
        if due.act {
            self.goal = self.seen;
        }
        let (mut controls, way) = (Controls::default(), self.goal - game.baskets[self.seat]);
        if way.abs() > STRIDE {
            controls.hold(if way < 0.0 { Control::Left } else { Control::Right });
        }
        controls
    }
}
