//! A party: the same players go through a short round of every game, in random order, for points.

use rand::seq::SliceRandom;

use super::output::{Output, Report};
use super::services::catalogue::Catalogue;
use super::sounds;
use crate::kit::settings::Settings;
use crate::kit::{
    Control, Dice, Info, Input, Mode, Outcome, PerSeat, Player, RngExt, Roster, Seat, Setup, Skill, Stage,
    seconds,
};
use crate::session::{Game, Session, Status};

pub const CARD_TICKS: u32 = seconds(12);
const STANDINGS_TICKS: u32 = seconds(7);
/// Buttons are still being mashed as a screen comes up. That must skip nothing.
const IGNORED_TICKS: u32 = 40;
const UNSKIPPABLE_STANDINGS_TICKS: u32 = 170;
/// From the last person being ready, or with only bots from the start, to the round.
const READY_TICKS: u32 = 40;
const BOTS_CARD_TICKS: u32 = seconds(5);
const LONE_PLAYERS_RIVALS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Card { ready: PerSeat<bool>, ticks_left: u32 },
    Round,
    Standings,
    Over,
}

#[derive(Clone)]
struct Plan {
    /// The game's place in the list.
    place: usize,
    game: &'static Game,
    settings: Settings,
}

pub struct Party {
    pub page: Page,
    /// Ticks since the page began.
    pub age: u32,
    /// Its scores are the party's points.
    pub roster: Roster,
    /// Counted from 0.
    pub round: usize,
    /// The last is played only to break a tie.
    rounds: Vec<Plan>,
    screen: Stage,
    dice: Dice,
}

impl Party {
    pub fn new(catalogue: &Catalogue, mut players: PerSeat<Option<Player>>, mut dice: Dice) -> Self {
        if Seat::lone(&players).is_some() {
            let empty = players.iter_mut().filter(|player| player.is_none());
            empty.zip(LONE_PLAYERS_RIVALS).for_each(|(seat, skill)| *seat = Some(Player::Bot(skill)));
        }
        let (mut games, mut order) = (catalogue.offered().collect::<Vec<_>>(), Vec::new());
        let length = catalogue.party_rounds() + 1;
        while order.len() < length {
            games.shuffle(&mut dice);
            if games.first() == order.last() {
                games.reverse();
            }
            order.extend(&games);
        }
        let rounds = order[..length].iter().map(|&game| Plan {
            place: game,
            game: catalogue[game].game(),
            settings: catalogue[game].setup().settings.clone(),
        });
        let roster = Roster::new(players);
        Self {
            page: Page::Over,
            age: 0,
            roster,
            round: 0,
            rounds: rounds.collect(),
            screen: catalogue.shape(),
            dice,
        }
    }

    /// The place in the list of the game in play.
    pub fn game(&self) -> usize {
        self.rounds[self.round].place
    }

    pub fn info(&self) -> &'static Info {
        self.rounds[self.round].game.info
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
        let is_needed = self.has_rounds_to_come() || self.roster.leader() == Outcome::Draw;
        self.rounds.get(self.round + 1).filter(|_| is_needed).map(|round| round.game.info)
    }

    pub fn status(&self) -> Status {
        let Roster { players, scores, .. } = self.roster;
        let outcome = (self.page == Page::Over).then(|| self.roster.leader());
        Status { players, out: [false; 4], scores, ranked: false, outcome }
    }

    /// A latecomer keeps the points of a bot that they replace, or starts level with the last.
    pub fn admit(&mut self, seat: Seat) {
        if self.roster.players[seat].is_none() {
            self.roster.level_with_last(seat);
        }
        self.roster.seat(seat);
    }

    /// Sets up the round in play, and shows its card.
    pub fn start_round(&mut self, out: &mut Output) -> Box<dyn Session> {
        let Plan { game, mut settings, .. } = self.rounds[self.round].clone();
        (game.info.party_round.shorten)(&mut settings, &mut self.dice);
        out.report(Report::Round { game: game.info.id, number: self.round + 1, of: self.length() });
        let ticks_left = if self.roster.has_people() { CARD_TICKS } else { BOTS_CARD_TICKS };
        self.enter(Page::Card { ready: [false; 4], ticks_left });
        let setup = Setup { screen: self.screen, ..Setup::new(Mode::Arcade, settings, self.roster.players) };
        game.start(&setup, self.dice.random())
    }

    pub fn tick(&mut self, session: &mut Box<dyn Session>, input: &Input, out: &mut Output) {
        self.age = self.age.saturating_add(1);
        let agrees = Seat::ALL.map(|seat| {
            let pressed =
                [Control::A, Control::Start].into_iter().any(|button| input.seats[seat].pressed(button));
            self.roster.is_person(seat)
                && self.age > IGNORED_TICKS
                && (pressed || input.pointer.clicks().next().is_some())
        });
        match self.page {
            Page::Card { ticks_left: 0, .. } => {
                out.cues.play(&sounds::START);
                self.enter(Page::Round);
            }
            Page::Card { ready, ticks_left } => {
                let now = Seat::ALL.map(|seat| ready[seat] || agrees[seat]);
                if now != ready {
                    out.cues.play(&sounds::JOIN);
                }
                let all_ready = now != ready && self.status().people().all(|seat| now[seat]);
                let ticks_left = (ticks_left - 1).min(if all_ready { READY_TICKS } else { u32::MAX });
                self.page = Page::Card { ready: now, ticks_left };
            }
            Page::Round => {
                session.tick(input, &mut out.cues);
                if session.status().outcome.is_some() {
                    self.roster.gains = [0; 4];
                    for (seat, points) in Seat::ALL.into_iter().zip(earnings(&session.status())) {
                        self.roster.award(seat, if self.is_double() { 2 * points } else { points });
                    }
                    out.cues.play(&sounds::RECORD);
                    self.enter(Page::Standings);
                }
            }
            Page::Standings => {
                let skipped = self.age > UNSKIPPABLE_STANDINGS_TICKS && agrees.contains(&true);
                match self.next_game() {
                    _ if !skipped && self.age < STANDINGS_TICKS => {}
                    Some(_) => {
                        self.round += 1;
                        *session = self.start_round(out);
                    }
                    None => self.enter(Page::Over),
                }
            }
            Page::Over => {}
        }
    }

    fn enter(&mut self, page: Page) {
        self.page = page;
        self.age = 0;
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
