//! Who sits where in a match, with their scores and lives.

use super::seat::{PerSeat, Player, Seat};
use super::{Handicap, Setup};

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
    /// Team-mates share every point.
    pub teams: bool,
    pub handicaps: PerSeat<Handicap>,
    /// The hundredths of a point that a handicap has left over.
    carried: PerSeat<u32>,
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

    /// One seat of each side.
    pub fn sides(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let teams = self.teams;
        self.seats().filter(move |&seat| !teams || seat < seat.mate())
    }

    pub fn are_rivals(&self, seat: Seat, other: Seat) -> bool {
        !seat.is_with(other, self.teams)
    }

    /// Takes up what the lobby chose for every game alike.
    pub fn follow(&mut self, setup: &Setup) {
        self.teams = setup.teams;
        self.handicaps = setup.handicaps;
        self.seats().for_each(|seat| self.lives[seat] += self.handicaps[seat].extra_lives());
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
        let hundredths =
            u64::from(points) * u64::from(self.handicaps[seat].percent()) + u64::from(self.carried[seat]);
        let points = u32::try_from(hundredths / 100).unwrap_or(u32::MAX);
        self.carried[seat] = (hundredths % 100) as u32;
        for seat in Seat::ALL.into_iter().filter(|&other| other.is_with(seat, self.teams)) {
            self.scores[seat] = self.scores[seat].saturating_add(points);
            self.gains[seat] = self.gains[seat].saturating_add(points);
        }
        let earned = self.scores[seat] / self.points_per_life > before / self.points_per_life;
        if earned {
            self.add_life(seat);
        }
        earned
    }

    pub fn deduct(&mut self, seat: Seat, points: u32) {
        for seat in Seat::ALL.into_iter().filter(|&other| other.is_with(seat, self.teams)) {
            self.scores[seat] = self.scores[seat].saturating_sub(points);
            self.gains[seat] = self.gains[seat].saturating_sub(points);
        }
    }

    pub fn add_life(&mut self, seat: Seat) {
        self.lives[seat] = (self.lives[seat] + 1).min(MOST_LIVES);
    }

    /// Seats a person, who keeps the score of any bot that they replace.
    pub fn seat(&mut self, seat: Seat) {
        self.players[seat] = Some(Player::Person);
        self.lives[seat] = self.starting_lives + self.handicaps[seat].extra_lives();
    }

    /// Seats a person with no score, in a seat that is empty, a bot's, or their own once they are out.
    /// A team keeps its points.
    pub fn seat_afresh(&mut self, seat: Seat) {
        self.earlier[seat] = if self.is_person(seat) { self.best_scores()[seat] } else { 0 };
        self.scores[seat] *= u32::from(self.teams);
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

    /// Whether its side alone has the highest score, and there is anyone else.
    pub fn is_leading(&self, seat: Seat) -> bool {
        self.lone_seat().is_none()
            && matches!(self.leader(), Outcome::Winner(leader) if !self.are_rivals(seat, leader))
    }

    /// A win for the one highest score, or a draw. A team's win goes by its first seat.
    pub fn leader(&self) -> Outcome {
        let scores = self.best_scores();
        let best = self.seats().map(|seat| scores[seat]).max();
        let mut leaders = self.sides().filter(|&seat| Some(scores[seat]) == best);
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
    fn a_handicap_loses_no_half_point_and_team_mates_share_theirs() {
        let [first, second, third, _] = Seat::ALL;
        let mut setup = Setup::new(crate::kit::Mode::Arcade, Default::default(), [Some(Player::Person); 4]);
        setup.teams = true;
        setup.handicaps[second] = Handicap::ALL[1];
        let mut roster = Roster::new(setup.players);
        roster.follow(&setup);
        [second, second, first, third, third, third].into_iter().for_each(|seat| _ = roster.award(seat, 1));
        assert_eq!(
            (roster.scores, roster.lives, roster.leader()),
            ([4, 4, 3, 3], [1, 2, 1, 1], Outcome::Winner(first))
        );
        roster.deduct(first, 1);
        assert_eq!(roster.leader(), Outcome::Draw);
    }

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
