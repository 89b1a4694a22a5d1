//! Sparks, shake and sound: everything that answers the rules and cannot change them.

use super::contest::{Contest, FRENZY_TICKS, LONGEST_CHAIN, Verdict};
use super::food::{Food, Kind};
use super::garden::{Death, Garden, Report};
use super::view::food_color;
use crate::kit::picture::{Flair, palette};
use crate::kit::sound::{Cues, Sound, common};
use crate::kit::{PerSeat, Player, Seat, Vec2, seconds};
use crate::sound;

pub static TUNE: Sound = sound!("snake/tune");
/// One for each link of the chain, rising.
static EAT: [Sound; LONGEST_CHAIN as usize] = [
    sound!("snake/sounds/eat-1"),
    sound!("snake/sounds/eat-2"),
    sound!("snake/sounds/eat-3"),
    sound!("snake/sounds/eat-4"),
    sound!("snake/sounds/eat-5"),
];
static TURN: Sound = sound!("snake/sounds/turn");
static DASH: Sound = sound!("snake/sounds/dash");
static WARP: Sound = sound!("snake/sounds/warp");
static BONUS: Sound = sound!("snake/sounds/bonus");
static FEAST: Sound = sound!("snake/sounds/feast");
static CHILI: Sound = sound!("snake/sounds/chili");
static ICE: Sound = sound!("snake/sounds/ice");
static DIE: Sound = sound!("snake/sounds/die");
static HATCH: Sound = sound!("snake/sounds/hatch");
static FRENZY: Sound = sound!("snake/sounds/frenzy");

#[derive(Default)]
pub struct Show {
    pub flair: Flair,
    /// When each seat last swallowed something, for the bulge that travels down its body.
    pub swallowed_at: PerSeat<Option<u32>>,
}

impl Show {
    pub fn play(
        &mut self,
        report: &Report,
        awards: PerSeat<u32>,
        garden: &Garden,
        contest: &Contest,
        cues: &mut Cues,
    ) {
        let level = &garden.level;
        for (seat, snake) in Seat::filled(&garden.snakes) {
            let at = level.center(snake.mover.cell);
            if report.steered[seat] && contest.players[seat] == Some(Player::Person) {
                cues.play_at(&TURN, at.x);
            }
            for (happened, sound) in
                [(report.began_dash, &DASH), (report.warped, &WARP), (report.hatched, &HATCH)]
            {
                if happened[seat] {
                    self.flair.particles.wave(at, 22.0, seat.color());
                    cues.play_at(sound, at.x);
                }
            }
            if let Some(tail) = snake.body.back().filter(|_| snake.dashing) {
                let color = if snake.chili_ticks > 0 { palette::ORANGE } else { seat.color() };
                self.flair.particles.spark(level.center(tail.at), -tail.entered.vector(), 1.4, color);
            }
            if let Some(shed) = report.shed[seat] {
                (0..5).for_each(|_| self.flair.particles.shard(level.center(shed), 1.2, seat.color()));
            }
            if let Some(food) = report.ate[seat] {
                self.eat(seat, food, at, contest.chains[seat].meals, cues);
            }
            if awards[seat] > 0 {
                self.flair.particles.points(at, awards[seat], seat.color());
            }
        }
        for (seat, death) in Seat::filled(&report.died) {
            self.die(seat, death, garden, cues);
        }
        if let Some(bonus) = report.bonus {
            self.flair.particles.wave(level.center(bonus.at), 36.0, food_color(bonus.kind));
            cues.play_at(&BONUS, level.center(bonus.at).x);
        }
        match contest.ticks_left(garden) {
            Some(FRENZY_TICKS) => cues.play(&FRENZY),
            Some(ticks) => common::hurry(ticks, seconds(5), cues),
            _ => {}
        }
    }

    fn eat(&mut self, seat: Seat, food: Food, at: Vec2, chain: u32, cues: &mut Cues) {
        let crumbs = if food.kind == Kind::Scrap { 4 } else { 12 };
        (0..crumbs).for_each(|_| self.flair.particles.shard(at, 2.0, food_color(food.kind)));
        self.flair.particles.wave(
            at,
            if food.kind == Kind::Ice { 240.0 } else { 18.0 },
            food_color(food.kind),
        );
        self.swallowed_at[seat] = Some(self.flair.clock);
        let sound = match food.kind {
            Kind::Apple | Kind::Scrap => &EAT[chain.max(1) as usize - 1],
            Kind::Cherries | Kind::Melon => &FEAST,
            Kind::Chili => &CHILI,
            Kind::Ice => &ICE,
            Kind::Heart => &common::EXTRA_LIFE,
        };
        cues.play_at(sound, at.x);
        cues.rumble(seat, 0.25, 60);
    }

    fn die(&mut self, seat: Seat, death: &Death, garden: &Garden, cues: &mut Cues) {
        let nose = garden.level.center(death.snake.mover.cell) + death.snake.mover.aim().vector() * 6.0;
        self.flair.particles.explode(nose, 0.7, seat.color());
        for segment in &death.snake.body {
            (0..3)
                .for_each(|_| self.flair.particles.shard(garden.level.center(segment.at), 1.3, seat.color()));
        }
        self.flair.shake.kick(4.0);
        cues.play_at(&DIE, nose.x);
        cues.rumble(seat, 1.0, 380);
    }

    pub fn verdict(&mut self, verdict: Verdict, garden: &Garden, cues: &mut Cues) {
        if verdict != Verdict::Died {
            cues.play(&common::ROUND_WON);
            for (seat, snake) in Seat::filled(&garden.snakes) {
                self.flair.particles.wave(garden.level.center(snake.mover.cell), 70.0, seat.color());
            }
        }
    }
}
