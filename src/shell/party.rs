//! A party: the same players go through a sprint of every game, in random order, for points.

use rand::seq::SliceRandom;

use super::showroom::Showroom;
use super::{Effects, Report, sounds};
use crate::kit::settings::Settings;
use crate::kit::{
    Control, Dice, Info, Input, Mode, Outcome, PerSeat, Player, RngExt, Seat, Setup, Skill, Status, seconds,
};
use crate::session::{Cartridge, Session};

pub const CARD_TICKS: u32 = seconds(12);
const STANDINGS_TICKS: u32 = seconds(7);
/// Buttons are still being mashed as a screen comes up. That must skip nothing.
const DEAF_TICKS: u32 = 40;
const UNSKIPPABLE_STANDINGS_TICKS: u32 = 170;
/// From the last person being ready, or for a table of bots from the start, to the round.
const BREATH_TICKS: u32 = 40;
const BOTS_CARD_TICKS: u32 = seconds(5);
const LONE_PLAYERS_RIVALS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Card { ready: PerSeat<bool>, ticks_left: u32 },
    Round,
    Standings,
    Over,
}

#[derive(Clone)]
struct Round {
    /// The game's place in the list.
    game: usize,
    cartridge: &'static Cartridge,
    settings: Settings,
}

pub struct Party {
    pub phase: Phase,
    /// Ticks since the phase began.
    pub age: u32,
    pub players: PerSeat<Option<Player>>,
    pub points: PerSeat<u32>,
    /// What the last round added to them.
    pub gains: PerSeat<u32>,
    /// Counted from 0.
    pub round: usize,
    /// The last is played only to break a tie.
    rounds: Vec<Round>,
    dice: Dice,
}

impl Party {
    pub fn new(showroom: &Showroom, mut players: PerSeat<Option<Player>>, mut dice: Dice) -> Self {
        if Seat::lone(&players).is_some() {
            let empty = players.iter_mut().filter(|player| player.is_none());
            empty.zip(LONE_PLAYERS_RIVALS).for_each(|(seat, skill)| *seat = Some(Player::Bot(skill)));
        }
        let (mut games, mut order) = (showroom.offered().collect::<Vec<_>>(), Vec::new());
        let length = games.len() * showroom.party_laps.max(1) + 1;
        while order.len() < length {
            games.shuffle(&mut dice);
            if games.first() == order.last() {
                games.reverse();
            }
            order.extend(&games);
        }
        let rounds = order[..length].iter().map(|&game| Round {
            game,
            cartridge: showroom[game].game,
            settings: showroom[game].setup.settings.clone(),
        });
        let (points, gains) = Default::default();
        Self { phase: Phase::Over, age: 0, players, points, gains, round: 0, rounds: rounds.collect(), dice }
    }

    /// The place in the list of the game in hand.
    pub fn game(&self) -> usize {
        self.rounds[self.round].game
    }

    pub fn info(&self) -> &'static Info {
        self.rounds[self.round].cartridge.info
    }

    /// Not counting a tie-break.
    pub fn length(&self) -> usize {
        self.rounds.len() - 1
    }

    /// The last round counts double, so that nobody is out of it early.
    pub fn is_double(&self) -> bool {
        self.round + 1 == self.length()
    }

    pub fn has_rounds_to_come(&self) -> bool {
        self.round + 1 < self.length()
    }

    pub fn next_game(&self) -> Option<&'static Info> {
        let is_needed = self.has_rounds_to_come() || self.status().leader() == Outcome::Draw;
        self.rounds.get(self.round + 1).filter(|_| is_needed).map(|round| round.cartridge.info)
    }

    pub fn status(&self) -> Status {
        let status = Status {
            players: self.players,
            out: [false; 4],
            scores: self.points,
            ranked: false,
            outcome: None,
        };
        Status { outcome: (self.phase == Phase::Over).then(|| status.leader()), ..status }
    }

    /// A latecomer keeps the points of a bot that they replace, or starts level with the last.
    pub fn admit(&mut self, seat: Seat) {
        if self.players[seat].is_none() {
            self.points[seat] =
                Seat::filled(&self.players).map(|(other, _)| self.points[other]).min().unwrap_or(0);
        }
        self.players[seat] = Some(Player::Person);
    }

    /// Sets up the round in hand, and shows its card.
    pub fn deal(&mut self, effects: &mut Effects) -> Session {
        let Round { cartridge, mut settings, .. } = self.rounds[self.round].clone();
        (cartridge.info.sprint.shorten)(&mut settings, &mut self.dice);
        effects.report(Report::Round { game: cartridge.info.id, number: self.round + 1, of: self.length() });
        let ticks_left = if self.status().people().next().is_some() { CARD_TICKS } else { BOTS_CARD_TICKS };
        self.enter(Phase::Card { ready: [false; 4], ticks_left });
        cartridge.start(&Setup { mode: Mode::Arcade, settings, players: self.players }, self.dice.random())
    }

    pub fn tick(&mut self, session: &mut Session, input: &Input, effects: &mut Effects) {
        self.age = self.age.saturating_add(1);
        let agrees = Seat::ALL.map(|seat| {
            let pressed =
                [Control::A, Control::Start].into_iter().any(|button| input.seats[seat].pressed(button));
            self.players[seat] == Some(Player::Person)
                && self.age > DEAF_TICKS
                && (pressed || input.pointer.clicks().next().is_some())
        });
        match self.phase {
            Phase::Card { ticks_left: 0, .. } => {
                effects.cues.play(&sounds::START);
                self.enter(Phase::Round);
            }
            Phase::Card { ready, ticks_left } => {
                let now = Seat::ALL.map(|seat| ready[seat] || agrees[seat]);
                if now != ready {
                    effects.cues.play(&sounds::JOIN);
                }
                let all_ready = now != ready && self.status().people().all(|seat| now[seat]);
                let ticks_left = (ticks_left - 1).min(if all_ready { BREATH_TICKS } else { u32::MAX });
                self.phase = Phase::Card { ready: now, ticks_left };
            }
            Phase::Round => {
                session.tick(input, &mut effects.cues);
                if session.status().outcome.is_some() {
                    self.gains =
                        earnings(&session.status()).map(|points| points << u32::from(self.is_double()));
                    self.points = Seat::ALL.map(|seat| self.points[seat] + self.gains[seat]);
                    effects.cues.play(&sounds::RECORD);
                    self.enter(Phase::Standings);
                }
            }
            Phase::Standings => {
                let skipped = self.age > UNSKIPPABLE_STANDINGS_TICKS && agrees.contains(&true);
                match self.next_game() {
                    _ if !skipped && self.age < STANDINGS_TICKS => {}
                    Some(_) => {
                        self.round += 1;
                        *session = self.deal(effects);
                    }
                    None => self.enter(Phase::Over),
                }
            }
            Phase::Over => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }
}

/// Two points for each rival outscored, and one for each who finished level.
fn earnings(round: &Status) -> PerSeat<u32> {
    Seat::ALL.map(|seat| {
        Seat::filled(&round.players)
            .filter(|&(rival, _)| rival != seat && round.players[seat].is_some())
            .map(|(rival, _)| (1 + round.scores[seat].cmp(&round.scores[rival]) as i32) as u32)
            .sum()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_pays_by_place_and_splits_ties() {
        let round = |players: [bool; 4], scores| Status {
            players: players.map(|plays| plays.then_some(Player::Person)),
            out: [false; 4],
            scores,
            ranked: false,
            outcome: None,
        };
        assert_eq!(earnings(&round([true; 4], [5, 9000, 0, 70])), [2, 6, 0, 4]);
        assert_eq!(earnings(&round([true; 4], [3, 3, 4, 0])), [3, 3, 6, 0]);
        assert_eq!(earnings(&round([false, true, false, true], [0, 0, 0, 0])), [0, 1, 0, 1]);
    }
}
