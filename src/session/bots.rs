//! A bot for each seat that needs one.

use crate::kit::{Bot, Controls, Dice, Input, PerSeat, Phase, Player, Rules, Seat, SeedableRng, Skill};

pub struct Bots<B> {
    seats: PerSeat<Option<(Skill, B)>>,
    dice: Dice,
}

impl<B> Bots<B> {
    pub fn new(dice: Dice) -> Self {
        Self { seats: Default::default(), dice }
    }

    /// What every seat does. `people` is read only for the seats that people hold.
    pub fn think<R: Rules>(&mut self, rules: &R, phase: Phase, people: &Input) -> Input
    where
        B: Bot<R>,
    {
        let mut input = *people;
        for seat in Seat::ALL.into_iter().filter(|&seat| !rules.roster().is_person(seat)) {
            input.seats[seat] = Controls::default();
            let Some(Player::Bot(skill)) = rules.roster().players[seat] else { continue };
            self.seats[seat].take_if(|(its_skill, _)| *its_skill != skill);
            let (_, bot) =
                self.seats[seat].get_or_insert_with(|| (skill, B::new(seat, skill, self.dice.fork())));
            match phase {
                Phase::Playing => input.seats[seat] = bot.play(rules),
                _ => bot.rest(),
            }
        }
        input
    }
}
