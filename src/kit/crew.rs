//! Players who fight a game together: their scores and lives, and dropping in.

use super::{Outcome, PerSeat, Player, Seat, Status};

const MOST_LIVES: u32 = 99;

pub struct Crew {
    pub players: PerSeat<Option<Player>>,
    /// Since each player last joined.
    pub scores: PerSeat<u32>,
    /// Counting the one in play.
    pub lives: PerSeat<u32>,
    /// The best of a player's earlier goes in this match. Only one go's score can rank.
    earlier: PerSeat<u32>,
    fresh_lives: u32,
    points_per_life: u32,
}

impl Crew {
    pub fn new(players: PerSeat<Option<Player>>, fresh_lives: u32, points_per_life: u32) -> Self {
        let lives = players.map(|player| player.map_or(0, |_| fresh_lives));
        Self { players, scores: [0; 4], lives, earlier: [0; 4], fresh_lives, points_per_life }
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.lives[seat] > 0
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.players[seat].is_some() && !self.is_in(seat)
    }

    /// How many still have a life.
    pub fn strength(&self) -> usize {
        self.lives.iter().filter(|&&lives| lives > 0).count()
    }

    /// Bots do not play on once every person is out.
    pub fn is_beaten(&self) -> bool {
        let has_people = self.players.contains(&Some(Player::Person));
        Seat::filled(&self.players)
            .all(|(seat, &player)| self.is_out(seat) || (has_people && player != Player::Person))
    }

    /// Says whether the points earned an extra life.
    pub fn award(&mut self, seat: Seat, points: u32) -> bool {
        let before = self.scores[seat];
        self.scores[seat] = before.saturating_add(points);
        let earned = self.scores[seat] / self.points_per_life > before / self.points_per_life;
        if earned {
            self.add_life(seat);
        }
        earned
    }

    pub fn add_life(&mut self, seat: Seat) {
        self.lives[seat] = (self.lives[seat] + 1).min(MOST_LIVES);
    }

    /// Starts a person afresh in a seat that is empty, a bot's, or their own once they are out.
    pub fn admit(&mut self, seat: Seat) {
        let was_theirs = self.players[seat].replace(Player::Person) == Some(Player::Person);
        self.earlier[seat] = if was_theirs { self.earlier[seat].max(self.scores[seat]) } else { 0 };
        (self.scores[seat], self.lives[seat]) = (0, self.fresh_lives);
    }

    pub fn status(&self, outcome: Option<Outcome>) -> Status {
        Status {
            players: self.players,
            out: Seat::ALL.map(|seat| self.is_out(seat)),
            scores: Seat::ALL.map(|seat| self.scores[seat].max(self.earlier[seat])),
            ranked: true,
            outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Skill;

    #[test]
    fn joining_takes_no_bots_score_and_joining_again_keeps_the_better_go() {
        let [person, bot, ..] = Seat::ALL;
        let mut crew = Crew::new([Some(Player::Person), Some(Player::Bot(Skill::Hard)), None, None], 3, 1000);
        assert_eq!([crew.award(person, 700), crew.award(bot, 1200)], [false, true]);
        crew.lives[person] = 0;
        assert!(crew.is_beaten());
        [person, bot].into_iter().for_each(|seat| crew.admit(seat));
        crew.award(person, 500);
        assert_eq!(
            (crew.status(None).scores, crew.lives, crew.is_beaten()),
            ([700, 0, 0, 0], [3, 3, 0, 0], false)
        );
    }
}
