//! Bot matches at full speed, with nothing drawn or heard.

use serde::Serialize;

use super::party::{Offer, Party};
use super::{Game, Status};
use crate::kit::prelude::*;

/// A backstop of one hour. Every match should end by its rules long before.
pub const TICK_CAP: u32 = seconds(3600);

/// Every match is counted once, in `wins`, `draws`, `losses` or `capped`.
#[derive(Debug, Default, Serialize)]
pub struct Tally {
    pub matches: u32,
    pub wins: Vec<u32>,
    pub draws: u32,
    /// Matches that the game itself won: a solo run that ended, or a win for a rival it supplied.
    pub losses: u32,
    pub capped: u32,
    pub mean_score: Vec<f64>,
    pub ticks: u64,
}

/// Plays `matches` of `setup`, whose players fill the first seats.
pub fn simulate(game: &Game, setup: &Setup, matches: u32, seed: u64) -> Tally {
    tally(setup, matches, seed, |dice| {
        let (mut session, mut cues) = (game.start_unseen(setup, dice.random()), Cues::default());
        let ticks = count_ticks(|| {
            session.tick(&Input::default(), &mut cues);
            session.status()
        });
        let status = session.status();
        // Team-mates all lose in the end, so among them the best score wins.
        let is_team = status.outcome == Some(Outcome::GameOver) && setup.head_count() > 1;
        (Status { outcome: if is_team { Some(session.leader()) } else { status.outcome }, ..status }, ticks)
    })
}

/// The same for whole parties of these games.
pub fn simulate_party(offers: &[Offer], laps: usize, setup: &Setup, matches: u32, seed: u64) -> Tally {
    tally(setup, matches, seed, |dice| {
        let ((mut party, mut session), mut cues) =
            (Party::start(offers.into(), laps, setup, false, dice.fork()), Cues::default());
        let ticks = count_ticks(|| {
            party.tick(&mut session, &Input::default(), &mut cues);
            party.status()
        });
        (party.status(), ticks)
    })
}

/// Plays until the match is over.
fn count_ticks(mut tick: impl FnMut() -> Status) -> u32 {
    (1..TICK_CAP).find(|_| tick().outcome.is_some()).unwrap_or(TICK_CAP)
}

fn tally(setup: &Setup, matches: u32, seed: u64, mut play: impl FnMut(&mut Dice) -> (Status, u32)) -> Tally {
    let seats = setup.head_count();
    let mut tally = Tally { matches, wins: vec![0; seats], mean_score: vec![0.0; seats], ..Tally::default() };
    let mut dice = Dice::seed_from_u64(seed);
    for _ in 0..matches {
        let (status, ticks) = play(&mut dice);
        let count = match status.outcome {
            Some(Outcome::Winner(seat)) => tally.wins.get_mut(seat.index()).unwrap_or(&mut tally.losses),
            Some(Outcome::Draw) => &mut tally.draws,
            Some(Outcome::GameOver) => &mut tally.losses,
            None => &mut tally.capped,
        };
        *count += 1;
        tally.ticks += u64::from(ticks);
        tally.mean_score.iter_mut().zip(status.scores).for_each(|(sum, score)| *sum += f64::from(score));
    }
    tally.mean_score.iter_mut().for_each(|sum| *sum /= f64::from(matches));
    tally
}
