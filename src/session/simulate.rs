//! Bot matches at full speed, with nothing drawn or heard.

use serde::Serialize;

use super::Game;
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
    let seats = Seat::filled(&setup.players).count();
    let mut tally = Tally { matches, wins: vec![0; seats], mean_score: vec![0.0; seats], ..Tally::default() };
    let (mut dice, mut cues) = (Dice::seed_from_u64(seed), Cues::default());
    for _ in 0..matches {
        let mut session = game.start_unseen(setup, dice.random());
        let mut ticks = 0;
        while session.status().outcome.is_none() && ticks < TICK_CAP {
            session.tick(&Input::default(), &mut cues);
            ticks += 1;
        }
        let status = session.status();
        // Team-mates all lose in the end, so among them the best score wins.
        let is_team = status.outcome == Some(Outcome::GameOver) && seats > 1;
        let count = match if is_team { Some(session.leader()) } else { status.outcome } {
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
