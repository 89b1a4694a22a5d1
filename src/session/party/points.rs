//! What a party's rounds pay, and the help that whoever trails is given.

use crate::kit::{Handicap, PerSeat, Roster, Seat};
use crate::session::Status;

/// Two points for each rival outscored, and one for each who finished level.
pub fn earnings(round: &Status) -> PerSeat<u32> {
    Seat::ALL.map(|seat| {
        Seat::filled(&round.players)
            .filter(|&(rival, _)| !rival.is_with(seat, round.teams) && round.players[seat].is_some())
            .map(|(rival, _)| (1 + round.scores[seat].cmp(&round.scores[rival]) as i32) as u32)
            .sum()
    })
}

/// What a side earns for each rival side that it beats.
fn per_side(roster: &Roster) -> u32 {
    if roster.teams { 4 } else { 2 }
}

/// What the finale's points are multiplied by: the least, from two up, at which the last would win the party if the
/// finale turned the standings upside down.
pub fn finale_times(roster: &Roster) -> u32 {
    let mut scores: Vec<_> = roster.sides().map(|seat| roster.scores[seat]).collect();
    scores.sort_unstable();
    let needed = scores
        .iter()
        .zip(0..)
        .skip(1)
        .map(|(score, places)| (score - scores[0]) / (places * per_side(roster)) + 1);
    needed.fold(2, u32::max)
}

/// Whoever trails by more than a round can pay has a handicap for the next, unless that is the finale.
pub fn help(roster: &Roster, is_finale: bool) -> PerSeat<Handicap> {
    let (best, round) =
        (roster.scores.into_iter().fold(0, u32::max), per_side(roster) * (roster.sides().count() as u32 - 1));
    let trails = |seat: Seat| roster.players[seat].is_some() && best - roster.scores[seat] > round;
    Seat::ALL.map(|seat| Handicap::ALL[usize::from(trails(seat) && !is_finale)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Dice, Outcome, Player, RngExt, SeedableRng};

    fn roster(players: [bool; 4], scores: PerSeat<u32>, teams: bool) -> Roster {
        let mut roster = Roster::new(players.map(|plays| plays.then_some(Player::Person)));
        roster.scores = scores;
        roster.teams = teams;
        roster
    }

    #[test]
    fn a_round_pays_by_place_and_splits_ties() {
        let paid = |players, scores, teams| earnings(&Status::of(&roster(players, scores, teams)));
        assert_eq!(paid([true; 4], [5, 9000, 0, 70], false), [2, 6, 0, 4]);
        assert_eq!(paid([true; 4], [3, 3, 4, 0], false), [3, 3, 6, 0]);
        assert_eq!(paid([true; 4], [3, 3, 4, 4], true), [0, 0, 4, 4]);
        assert_eq!(paid([false, true, false, true], [0; 4], false), [0, 1, 0, 1]);
    }

    #[test]
    fn the_last_can_always_win_by_the_finale() {
        let mut dice = Dice::seed_from_u64(1);
        for case in 0..3000 {
            let (teams, count) = (case % 4 == 0, [4, 2, 3, 4][case % 4]);
            let mut party = roster(Seat::ALL.map(|seat| seat.index() < count), [0; 4], teams);
            party.sides().for_each(|seat| _ = party.award(seat, dice.random_range(0..100)));
            let last = party.sides().min_by_key(|&seat| party.scores[seat]).unwrap();
            let upside_down = Seat::ALL.map(|seat| {
                4 * (100 - party.scores[seat]) + 3
                    - if teams { seat.index() & 2 } else { seat.index() } as u32
            });
            let (paid, times) =
                (earnings(&Status { scores: upside_down, ..Status::of(&party) }), finale_times(&party));
            party.sides().for_each(|seat| _ = party.award(seat, times * paid[seat]));
            assert_eq!(party.leader(), Outcome::Winner(last), "{party:?}");
        }
    }
}
