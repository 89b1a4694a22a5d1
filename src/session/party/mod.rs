//! A party: the same players go through short rounds of every game, each with a twist, for points.

mod draw;
mod points;

use rand::seq::IteratorRandom;

use super::{Session, Status};
use crate::kit::sound::Cues;
use crate::kit::{
    Control, Dice, Feat, Handicap, Info, Input, Mode, Outcome, PerSeat, Player, RngExt, Roster, Seat, Setup,
    Skill, Story, seconds,
};
use draw::Draw;
pub use draw::{Offer, Plan};

pub const CARD_TICKS: u32 = seconds(12);
pub const CHOICE_TICKS: u32 = seconds(10);
const STANDINGS_TICKS: u32 = seconds(7);
/// Buttons are still being mashed as a screen comes up. That must skip nothing.
const IGNORED_TICKS: u32 = 40;
const UNSKIPPABLE_STANDINGS_TICKS: u32 = 170;
/// From the last person being ready, or with only bots from the start, to the round.
const READY_TICKS: u32 = 40;
const BOTS_CARD_TICKS: u32 = seconds(5);
const BOTS_CHOICE_TICKS: u32 = seconds(3);
const LONE_PLAYERS_RIVALS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
static FEATS: [Feat; 1] = [Feat::new("Rounds", "Round winner", 1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Card {
        ready: PerSeat<bool>,
        ticks_left: u32,
    },
    Round,
    Standings,
    /// Whoever is last picks the next round, of two.
    Choice {
        chooser: Seat,
        cursor: usize,
    },
    Over,
}

pub struct Party {
    pub page: Page,
    /// Ticks since the page began.
    pub age: u32,
    /// Its scores are the party's points.
    pub roster: Roster,
    /// Counted from 0.
    pub round: usize,
    /// Not counting a tie-break.
    pub length: usize,
    pub plan: Plan,
    /// What may follow it.
    pub choices: [Plan; 2],
    /// What the round's points are multiplied by, and each seat's handicap in it.
    pub times: u32,
    pub handicaps: PerSeat<Handicap>,
    pub story: Story,
    draw: Draw,
    setup: Setup,
    is_seen: bool,
    dice: Dice,
}

impl Party {
    /// Returns it with its first round. One that is not seen draws nothing and cues nothing.
    pub fn start(
        offers: Vec<Offer>,
        laps: usize,
        setup: &Setup,
        is_seen: bool,
        mut dice: Dice,
    ) -> (Self, Box<dyn Session>) {
        let mut setup = setup.clone().with_full_teams();
        if setup.lone_seat().is_some() {
            let empty = setup.players.iter_mut().filter(|player| player.is_none());
            empty.zip(LONE_PLAYERS_RIVALS).for_each(|(seat, skill)| *seat = Some(Player::Bot(skill)));
        }
        let mut roster = Roster::new(setup.players);
        roster.teams = setup.teams;
        let (length, mut draw) = (offers.len() * laps.max(1), Draw::new(offers));
        let choices = draw.two(None, &mut dice);
        let mut party = Self {
            page: Page::Over,
            age: 0,
            roster,
            round: 0,
            length,
            plan: choices[0].clone(),
            choices,
            times: 1,
            handicaps: setup.handicaps,
            story: Story::new(&FEATS),
            draw,
            setup,
            is_seen,
            dice,
        };
        let session = party.start_round(0);
        (party, session)
    }

    pub fn info(&self) -> &'static Info {
        self.plan.offer.game.info
    }

    pub fn is_finale(&self) -> bool {
        self.round + 1 == self.length
    }

    pub fn has_rounds_to_come(&self) -> bool {
        self.round + 1 < self.length
    }

    /// A tie for the lead adds one round.
    pub fn goes_on(&self) -> bool {
        self.has_rounds_to_come() || (self.is_finale() && self.roster.leader() == Outcome::Draw)
    }

    pub fn status(&self) -> Status {
        Status {
            outcome: (self.page == Page::Over).then(|| self.roster.leader()),
            ..Status::of(&self.roster)
        }
    }

    /// A latecomer keeps the points of a bot that they replace, or starts level with the last.
    pub fn admit(&mut self, seat: Seat) {
        if self.roster.players[seat].is_none() {
            self.roster.level_with_last(seat);
        }
        self.roster.seat(seat);
    }

    /// Sets up one of the choices, and shows its card.
    fn start_round(&mut self, choice: usize) -> Box<dyn Session> {
        self.plan = self.choices[choice].clone();
        self.draw.take(&self.plan);
        let Offer { game, mut settings, place } = self.plan.offer.clone();
        self.choices = self.draw.two(Some(place), &mut self.dice);
        (game.info.party_round.shorten)(&mut settings, &mut self.dice);
        let help = points::help(&self.roster, self.is_finale());
        self.handicaps = Seat::ALL.map(|seat| self.setup.handicaps[seat].and(help[seat]));
        self.times = if self.is_finale() { points::finale_times(&self.roster) } else { 1 };
        let ticks_left = if self.roster.has_people() { CARD_TICKS } else { BOTS_CARD_TICKS };
        self.enter(Page::Card { ready: [false; 4], ticks_left });
        let setup = Setup {
            mode: Mode::Arcade,
            settings,
            players: self.roster.players,
            handicaps: self.handicaps,
            twist: self.plan.twist,
            ..self.setup
        };
        let seed = self.dice.random();
        if self.is_seen { game.start(&setup, seed) } else { game.start_unseen(&setup, seed) }
    }

    pub fn tick(&mut self, session: &mut Box<dyn Session>, input: &Input, cues: &mut Cues) {
        self.age = self.age.saturating_add(1);
        let click = input.pointer.clicks().next();
        let agrees = Seat::ALL.map(|seat| {
            let pressed =
                [Control::A, Control::Start].into_iter().any(|button| input.seats[seat].pressed(button));
            self.roster.is_person(seat) && self.age > IGNORED_TICKS && (pressed || click.is_some())
        });
        match self.page {
            Page::Card { ticks_left: 0, .. } => self.enter(Page::Round),
            Page::Card { ready, ticks_left } => {
                let now = Seat::ALL.map(|seat| ready[seat] || agrees[seat]);
                let all_ready = now != ready && self.status().people().all(|seat| now[seat]);
                let ticks_left = (ticks_left - 1).min(if all_ready { READY_TICKS } else { u32::MAX });
                self.page = Page::Card { ready: now, ticks_left };
            }
            Page::Round => {
                session.tick(input, cues);
                if session.status().outcome.is_some() {
                    self.pay(&**session);
                }
            }
            Page::Standings => {
                let is_skipped = self.age > UNSKIPPABLE_STANDINGS_TICKS && agrees.contains(&true);
                if is_skipped || self.age >= STANDINGS_TICKS {
                    let next = if self.goes_on() {
                        Page::Choice { chooser: self.last_seat(), cursor: 0 }
                    } else {
                        Page::Over
                    };
                    self.enter(next);
                }
            }
            Page::Choice { chooser, cursor } => {
                let is_person = self.roster.is_person(chooser);
                let cursor = match (input.seats[chooser].turns().last(), click) {
                    _ if !is_person && self.age == BOTS_CHOICE_TICKS / 2 => {
                        self.dice.random_range(0..2u32) as usize
                    }
                    (Some(dir), _) if is_person => usize::from(dir.step().element_sum() > 0),
                    (_, Some(at)) if is_person => usize::from(at.x > self.setup.screen.size().x / 2.0),
                    _ => cursor,
                };
                self.page = Page::Choice { chooser, cursor };
                if agrees[chooser] || self.age >= if is_person { CHOICE_TICKS } else { BOTS_CHOICE_TICKS } {
                    self.round += 1;
                    *session = self.start_round(cursor);
                }
            }
            Page::Over => {}
        }
    }

    fn pay(&mut self, round: &dyn Session) {
        let (status, earnings) = (round.status(), points::earnings(&round.status()));
        self.roster.gains = [0; 4];
        self.roster.sides().for_each(|seat| _ = self.roster.award(seat, self.times * earnings[seat]));
        self.roster
            .seats()
            .filter(|&seat| status.has_won(seat))
            .for_each(|seat| self.story.count(seat, "Rounds"));
        self.story.add(round.story());
        self.enter(Page::Standings);
    }

    /// Of those who are level, a person if there is one, by lot.
    fn last_seat(&mut self) -> Seat {
        let rank = |seat: Seat| (self.roster.scores[seat], !self.roster.is_person(seat));
        let least = self.roster.seats().map(rank).min();
        self.roster
            .seats()
            .filter(|&seat| Some(rank(seat)) == least)
            .choose(&mut self.dice)
            .unwrap_or(Seat::FIRST)
    }

    fn enter(&mut self, page: Page) {
        self.page = page;
        self.age = 0;
    }
}
