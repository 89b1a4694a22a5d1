//! How quickly a bot may react.

use super::{Dice, RngExt, Skill};

impl Skill {
    /// Ticks from something happening to the earliest answer. Only `champion` beats a quick person's
    /// fifth of a second.
    pub const fn reaction_ticks(self) -> u32 {
        if matches!(self, Skill::Champion) { 0 } else { 12 }
    }
}

/// A bot that looks round now and then, and acts on each look only after its reaction time.
#[derive(Clone, Debug)]
pub struct Reflexes {
    glance: u32,
    reaction: u32,
    /// Ticks until it next acts.
    pub until_act: u32,
}

/// What is due in a tick. A bot with no reaction time looks and acts in the same one.
#[derive(Clone, Debug)]
pub struct Due {
    pub look: bool,
    pub act: bool,
}

impl Reflexes {
    /// `glance` is about the ticks from one look to the next.
    pub fn new(skill: Skill, glance: u32) -> Self {
        Self { glance, reaction: skill.reaction_ticks(), until_act: skill.reaction_ticks() }
    }

    pub fn reaction(&self) -> u32 {
        self.reaction
    }

    /// The next tick looks afresh.
    pub fn startle(&mut self) {
        self.until_act = self.reaction;
    }

    pub fn tick(&mut self, dice: &mut Dice) -> Due {
        let due = Due { look: self.until_act == self.reaction, act: self.until_act == 0 };
        if due.act {
            self.until_act =
                dice.random_range(self.glance * 3 / 4..=self.glance * 5 / 4).max(self.reaction + 1);
        }
        self.until_act -= 1;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::SeedableRng;

    #[test]
    fn every_act_follows_one_look_by_the_reaction_time() {
        for (skill, glance, delay) in [(Skill::Hard, 13, 12), (Skill::Easy, 46, 12), (Skill::Champion, 2, 0)]
        {
            let (mut reflexes, mut dice) = (Reflexes::new(skill, glance), Dice::seed_from_u64(1));
            let (mut looked, mut acts) = (None, 0);
            for tick in 0..1000 {
                let due = reflexes.tick(&mut dice);
                looked = due.look.then_some(tick).or(looked);
                if due.act {
                    assert_eq!(looked.take(), Some(tick - delay));
                    acts += 1;
                }
            }
            assert!(acts > 15);
        }
    }
}
