//! Who sits where in a match, with their scores and lives.

use super::seat::{PerSeat, Player, Seat};

const MOST_LIVES: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Winner(Seat),
    Draw,
    /// A run against the game itself came to its end.
    GameOver,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub players: PerSeat<Option<Player>>,
    /// The bots that the game supplies to a lone player.
    pub rivals: PerSeat<bool>,
    /// Since each player last continued.
    pub scores: PerSeat<u32>,
    /// What this round has added to the scores.
    pub gains: PerSeat<u32>,
    /// Counting the one in play.
    pub lives: PerSeat<u32>,
    /// A player's best score before they continued. Only one go's score can rank.
    earlier: PerSeat<u32>,
    starting_lives: u32,
    points_per_life: u32,
}

impl Roster {
    /// One life each.
    pub fn new(players: PerSeat<Option<Player>>) -> Self {
        Self::with_lives(players, 1, u32::MAX)
    }

    pub fn with_lives(players: PerSeat<Option<Player>>, starting_lives: u32, points_per_life: u32) -> Self {
        let lives = players.map(|player| player.map_or(0, |_| starting_lives));
        Self { players, lives, starting_lives, points_per_life, ..Self::default() }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let players = self.players;
        Seat::ALL.into_iter().filter(move |&seat| players[seat].is_some())
    }

    pub fn starting_lives(&self) -> u32 {
        self.starting_lives
    }

    pub fn lone_seat(&self) -> Option<Seat> {
        Seat::lone(&self.players)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players[seat] == Some(Player::Person)
    }

    pub fn has_people(&self) -> bool {
        self.players.contains(&Some(Player::Person))
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.lives[seat] > 0
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.players[seat].is_some() && !self.is_in(seat)
    }

    /// How many still have a life.
    pub fn count_in(&self) -> usize {
        self.lives.iter().filter(|&&lives| lives > 0).count()
    }

    /// Bots do not play on once every person is out.
    pub fn is_beaten(&self) -> bool {
        self.seats().all(|seat| self.is_out(seat) || (self.has_people() && !self.is_person(seat)))
    }

    /// Says whether the points earned an extra life.
    pub fn award(&mut self, seat: Seat, points: u32) -> bool {
        let before = self.scores[seat];
        self.scores[seat] = before.saturating_add(points);
        self.gains[seat] = self.gains[seat].saturating_add(points);
        let earned = self.scores[seat] / self.points_per_life > before / self.points_per_life;
        if earned {
            self.add_life(seat);
        }
        earned
    }

    pub fn add_life(&mut self, seat: Seat) {
        self.lives[seat] = (self.lives[seat] + 1).min(MOST_LIVES);
    }

    /// Seats a person, who keeps the score of any bot that they replace.
    pub fn seat(&mut self, seat: Seat) {
        self.players[seat] = Some(Player::Person);
        self.lives[seat] = self.starting_lives;
    }

    /// Seats a person with no score, in a seat that is empty, a bot's, or their own once they are out.
    pub fn seat_afresh(&mut self, seat: Seat) {
        self.earlier[seat] = if self.is_person(seat) { self.best_scores()[seat] } else { 0 };
        self.scores[seat] = 0;
        self.seat(seat);
    }

    /// Gives a latecomer the lowest of the others' scores.
    pub fn level_with_last(&mut self, seat: Seat) {
        let others = self.seats().filter(|&other| other != seat);
        self.scores[seat] = others.map(|other| self.scores[other]).min().unwrap_or(0);
    }

    /// Each player's best go.
    pub fn best_scores(&self) -> PerSeat<u32> {
        Seat::ALL.map(|seat| self.scores[seat].max(self.earlier[seat]))
    }

    /// Whether everyone else has a higher score, and there is anyone else.
    pub fn is_last(&self, seat: Seat) -> bool {
        let mut others = self.seats().filter(|&other| other != seat).peekable();
        others.peek().is_some() && others.all(|other| self.scores[other] > self.scores[seat])
    }

    /// Whether someone has over a fifth more than this seat.
    pub fn is_far_behind(&self, seat: Seat) -> bool {
        self.scores.iter().any(|&score| score / 6 > self.scores[seat] / 5)
    }

    /// Whether it alone has the highest score, and there is anyone else.
    pub fn is_leading(&self, seat: Seat) -> bool {
        self.lone_seat().is_none() && self.leader() == Outcome::Winner(seat)
    }

    /// A win for the one highest score, or a draw.
    pub fn leader(&self) -> Outcome {
        let scores = self.best_scores();
        let best = self.seats().map(|seat| scores[seat]).max();
        let mut leaders = self.seats().filter(|&seat| Some(scores[seat]) == best);
        match (leaders.next(), leaders.next()) {
            (Some(seat), None) => Outcome::Winner(seat),
            _ => Outcome::Draw,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Skill;

    #[test]
    fn joining_afresh_takes_no_bots_score_and_continuing_keeps_the_better_go() {
        let [person, bot, ..] = Seat::ALL;
        let players = [Some(Player::Person), Some(Player::Bot(Skill::Hard)), None, None];
        let mut roster = Roster::with_lives(players, 3, 1000);
        assert_eq!([roster.award(person, 700), roster.award(bot, 1200)], [false, true]);
        roster.lives[person] = 0;
        assert!(roster.is_beaten());
        roster.seat_afresh(person);
        roster.seat_afresh(bot);
        roster.award(person, 500);
        assert_eq!((roster.best_scores(), roster.lives), ([700, 0, 0, 0], [3, 3, 0, 0]));
    }
}
