//! What each player did in a match, and the award that they earn by it.

use super::{PerSeat, Seat};

/// Something that a match counts for each player.
#[derive(Debug, PartialEq)]
pub struct Feat {
    /// At most seven letters.
    pub label: &'static str,
    /// What it earns, in words of at most eleven letters.
    pub award: &'static str,
    /// A good count for one match, by which feats are weighed against one another.
    pub usual: u32,
}

impl Feat {
    pub const fn new(label: &'static str, award: &'static str, usual: u32) -> Self {
        Self { label, award, usual }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Story(Vec<(&'static Feat, PerSeat<u32>)>);

impl Story {
    pub fn new(feats: &'static [Feat]) -> Self {
        Self(feats.iter().map(|feat| (feat, [0; 4])).collect())
    }

    /// # Panics
    /// If the game lists no feat with this label.
    pub fn count(&mut self, seat: Seat, label: &str) {
        let (_, counts) =
            self.0.iter_mut().find(|(feat, _)| feat.label == label).expect("the game lists its feats");
        counts[seat] += 1;
    }

    /// Takes in another match's.
    pub fn add(&mut self, other: &Story) {
        for &(feat, more) in &other.0 {
            match self.0.iter_mut().find(|(own, _)| own.label == feat.label) {
                Some((_, counts)) => *counts = Seat::ALL.map(|seat| counts[seat] + more[seat]),
                None => self.0.push((feat, more)),
            }
        }
    }

    pub fn feats(&self) -> impl Iterator<Item = &'static Feat> {
        self.0.iter().map(|&(feat, _)| feat)
    }

    /// The feats that anyone has to their name, in the game's order.
    pub fn rows(&self) -> impl Iterator<Item = (&'static Feat, PerSeat<u32>)> + Clone {
        self.0.iter().copied().filter(|&(_, counts)| counts != [0; 4])
    }

    /// Each of `seats` gets the feat that stands out most for them, with its count, and no two the same.
    /// One that they did more than any other comes before one that they did not.
    pub fn awards(&self, mut seats: PerSeat<bool>) -> PerSeat<Option<(&'static Feat, u32)>> {
        let (players, mut awards) = (seats, [None::<(&Feat, u32)>; 4]);
        loop {
            let open = self
                .rows()
                .filter(|(feat, _)| awards.iter().flatten().all(|(given, _)| given.award != feat.award));
            let claims = open
                .flat_map(|row| Seat::ALL.map(|seat| (seat, row)))
                .filter(|&(seat, (_, counts))| seats[seat] && counts[seat] > 0);
            let merit = |&(seat, (feat, counts)): &(Seat, (&Feat, PerSeat<u32>))| {
                let others = Seat::ALL.into_iter().filter(|&other| other != seat && players[other]);
                let best_other = others.map(|other| counts[other]).max().unwrap_or(0);
                (
                    counts[seat].cmp(&best_other),
                    100 * (2 * counts[seat]).saturating_sub(best_other) / feat.usual,
                )
            };
            let Some((seat, (feat, counts))) = claims.max_by_key(merit) else { return awards };
            awards[seat] = Some((feat, counts[seat]));
            seats[seat] = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static FEATS: [Feat; 3] =
        [Feat::new("Kills", "Ace", 2), Feat::new("Turns", "Fidget", 100), Feat::new("Falls", "Dummy", 3)];

    #[test]
    fn an_award_goes_to_whoever_did_most_of_it_and_no_two_share_one() {
        let story = Story(FEATS.iter().zip([[4, 1, 0, 0], [90, 80, 120, 0], [0, 2, 3, 0]]).collect());
        let awards = story.awards([true; 4]).map(|award| award.map(|(feat, count)| (feat.award, count)));
        assert_eq!(awards, [Some(("Ace", 4)), Some(("Dummy", 2)), Some(("Fidget", 120)), None]);
    }
}
