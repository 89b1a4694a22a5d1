use super::rules::{Catch, STRIDE};
use crate::kit::{Bot, Control, Controls, Dice, Reflexes, RngExt, Seat, Skill};

pub struct CatchBot {
    seat: Seat,
    /// How far off its judgement can be, in pixels.
    error: f32,
    reflexes: Reflexes,
    /// Where it last saw the star, and where it is going.
    seen: f32,
    goal: f32,
    dice: Dice,
}

impl Bot<Catch> for CatchBot {
    fn new(seat: Seat, skill: Skill, dice: Dice) -> Self {
        let error = [50.0, 30.0, 20.0, 1.0][skill as usize];
        Self { seat, error, reflexes: Reflexes::new(skill, 16), seen: 0.0, goal: 0.0, dice }
    }

    fn play(&mut self, rules: &Catch) -> Controls {
        let due = self.reflexes.tick(&mut self.dice);
        if due.look {
            self.seen = rules.star.x + self.dice.random_range(-self.error..self.error);
        }
        if due.act {
            self.goal = self.seen;
        }
        let gap = self.goal - rules.baskets[self.seat];
        let mut controls = Controls::default();
        if gap.abs() > STRIDE {
            controls.hold(if gap < 0.0 { Control::Left } else { Control::Right });
        }
        controls
    }
}
