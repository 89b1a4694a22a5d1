//! A knock-out tournament: who has signed up, the heats so far, and who goes through.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::kit::{Dice, PerSeat, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// The id of its game. With none, each round has another.
    pub game: Option<String>,
    pub names: Vec<String>,
    /// Each is drawn once the one before it is over. There are none during sign-up.
    pub rounds: Vec<Vec<Heat>>,
    /// When it last changed.
    pub date: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// From the first seat.
    pub entrants: Vec<Entrant>,
    /// How many of them go through.
    pub places: usize,
    /// It has been played, and those who were level for the last place play again.
    pub is_tie_break: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// `None` while they have yet to play.
    pub is_through: Option<bool>,
}

impl Record for Tournament {
    const FILE: &'static str = "tournament.json";
    const FORMAT: u32 = 1;

    fn merged(self, loaded: &Self, stored: Self) -> Self {
        if self == *loaded { stored } else { self }
    }
}

/// The size of each heat of a round, and how many go through from it.
pub fn heats_for(people: usize) -> impl ExactSizeIterator<Item = (usize, usize)> + Clone {
    let heats = people.div_ceil(Seat::ALL.len());
    (0..heats).map(move |heat| {
        let size = people / heats + usize::from(heat < people % heats);
        (size, if heats > 1 && size > 2 { 2 } else { 1 })
    })
}

impl Heat {
    /// Who has yet to play, by seat.
    pub fn waiting(&self) -> PerSeat<Option<&str>> {
        Seat::ALL.map(|seat| {
            self.entrants.get(seat.index()).filter(|it| it.is_through.is_none()).map(|it| it.name.as_str())
        })
    }

    pub fn is_over(&self) -> bool {
        self.waiting() == [None; 4]
    }

    pub fn through(&self) -> impl Iterator<Item = &str> {
        self.entrants.iter().filter(|it| it.is_through == Some(true)).map(|it| it.name.as_str())
    }

    fn places_left(&self) -> usize {
        self.places.saturating_sub(self.through().count())
    }

    fn waiting_seats(&self) -> Vec<Seat> {
        Seat::filled(&self.waiting()).map(|(seat, _)| seat).collect()
    }

    /// A tie for the last place is played again once, and then goes by lot.
    fn decide(&mut self, scores: PerSeat<u32>, dice: &mut Dice) {
        let (mut seats, places) = (self.waiting_seats(), self.places_left());
        seats.shuffle(dice);
        seats.sort_by_key(|&seat| Reverse(scores[seat]));
        let score_at = |place: usize| seats.get(place).map(|&seat| scores[seat]);
        let tied = score_at(places)
            .filter(|&score| !self.is_tie_break && score_at(places.wrapping_sub(1)) == Some(score));
        for (place, &seat) in seats.iter().enumerate().filter(|&(_, &seat)| Some(scores[seat]) != tied) {
            self.entrants[seat.index()].is_through = Some(place < places);
        }
        self.is_tie_break |= tied.is_some();
    }

    /// If that leaves a place for everyone, they go through without playing.
    fn forfeit(&mut self, present: PerSeat<bool>) {
        let (seats, places) = (self.waiting_seats(), self.places_left());
        let is_walkover = seats.iter().filter(|&&seat| present[seat]).count() <= places;
        for seat in seats.into_iter().filter(|&seat| is_walkover || !present[seat]) {
            self.entrants[seat.index()].is_through = Some(present[seat]);
        }
    }
}

impl Tournament {
    pub const FEWEST: usize = 5;
    pub const MOST: usize = 32;

    /// Draws the first round by lot.
    pub fn begin(&mut self, dice: &mut Dice) {
        let mut names = self.names.clone();
        names.shuffle(dice);
        self.draw_round(names);
    }

    fn draw_round(&mut self, names: Vec<String>) {
        let heats = heats_for(names.len());
        let mut entrants = names.into_iter().map(|name| Entrant { name, is_through: None });
        let heat = |(size, places)| Heat {
            entrants: entrants.by_ref().take(size).collect(),
            places,
            is_tie_break: false,
        };
        self.rounds.push(heats.map(heat).collect());
    }

    /// With its place in the round.
    pub fn next_heat(&self) -> Option<(usize, &Heat)> {
        self.rounds.last()?.iter().enumerate().find(|(_, heat)| !heat.is_over())
    }

    pub fn champion(&self) -> Option<&str> {
        self.rounds.last().filter(|_| self.next_heat().is_none())?.iter().flat_map(Heat::through).next()
    }

    /// Takes the scores of the next heat.
    pub fn decide(&mut self, scores: PerSeat<u32>, dice: &mut Dice) {
        self.change_next_heat(|heat| heat.decide(scores, dice));
    }

    /// Puts out those of the next heat who have not come.
    pub fn forfeit(&mut self, present: PerSeat<bool>) {
        self.change_next_heat(|heat| heat.forfeit(present));
    }

    fn change_next_heat(&mut self, change: impl FnOnce(&mut Heat)) {
        let Some(round) = self.rounds.last_mut() else { return };
        round.iter_mut().find(|heat| !heat.is_over()).map(change);
        let through: Vec<_> = round.iter().flat_map(Heat::through).map(String::from).collect();
        if through.len() > 1 && round.iter().all(Heat::is_over) {
            self.draw_round(through);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{RngExt, SeedableRng};

    fn begun(people: usize, dice: &mut Dice) -> Tournament {
        let mut tournament =
            Tournament { names: (0..people).map(|name| name.to_string()).collect(), ..Tournament::default() };
        tournament.begin(dice);
        tournament
    }

    #[test]
    fn the_best_of_any_number_is_champion_after_heats_of_two_to_four() {
        let mut dice = Dice::seed_from_u64(1);
        for people in Tournament::FEWEST..=Tournament::MOST {
            let (mut tournament, mut heats) = (begun(people, &mut dice), 0);
            while let Some((_, heat)) = tournament.next_heat() {
                assert!((2..=4).contains(&heat.entrants.len()));
                tournament.decide(
                    heat.waiting().map(|name| name.map_or(99, |name| name.parse().unwrap())),
                    &mut dice,
                );
                heats += 1;
            }
            assert_eq!(tournament.champion(), Some(&*(people - 1).to_string()));
            assert!(heats <= 15 && tournament.rounds.len() <= 4);
        }
    }

    #[test]
    fn a_tie_for_the_last_place_is_played_again_once() {
        let mut dice = Dice::seed_from_u64(1);
        let mut tournament = begun(8, &mut dice);
        tournament.decide([5, 9, 5, 1], &mut dice);
        let (_, heat) = tournament.next_heat().unwrap();
        assert_eq!(
            (heat.waiting().map(|name| name.is_some()), heat.is_tie_break),
            ([true, false, true, false], true)
        );
        tournament.decide([3, 0, 3, 0], &mut dice);
        assert_eq!((tournament.next_heat().unwrap().0, tournament.rounds[0][0].through().count()), (1, 2));
    }

    #[test]
    fn ties_and_absences_still_leave_one_champion() {
        let mut dice = Dice::seed_from_u64(2);
        for _ in 0..300 {
            let mut tournament = begun(dice.random_range(5..=32u32) as usize, &mut dice);
            while let Some((_, heat)) = tournament.next_heat() {
                let present = heat.waiting().map(|name| name.is_some() && dice.random());
                if present.contains(&true) && dice.random() {
                    tournament.forfeit(present);
                } else {
                    tournament.decide([0; 4].map(|_| dice.random_range(0..2)), &mut dice);
                }
            }
            assert_eq!(tournament.rounds.last().unwrap().iter().flat_map(Heat::through).count(), 1);
        }
    }
}
