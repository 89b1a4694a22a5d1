//! Which theme a match calls for, and how many of its layers.

use super::referee::Referee;
use crate::kit::prelude::*;

/// A theme starts on the next bar, so it is called for a little before the last ten seconds.
const LAST_TICKS: u32 = seconds(11);

pub fn tune<R: Rules>(referee: &Referee<R>, mood: Mood, usual: &'static Sound) -> Tune {
    let roster = referee.rules.roster();
    let counted = roster.seats().filter(|&seat| roster.is_person(seat) || !roster.has_people());
    let lives: u32 = counted.filter(|&seat| !roster.rivals[seat]).map(|seat| roster.lives[seat]).sum();
    let is_on_last_life = referee.format.shows_lives && lives <= 1 && roster.starting_lives() > 1;
    let sound = match referee.ticks_left.or(mood.ticks_left) {
        Some(..=LAST_TICKS) => &common::LAST_SECONDS_THEME,
        _ if mood.has_boss => &common::BOSS_THEME,
        _ if is_on_last_life => &common::LAST_LIFE_THEME,
        _ => mood.theme.unwrap_or(usual),
    };
    let layers = (mood.chain.clamp(0.0, 1.0) * f32::from(Tune::ALL_LAYERS)).round() as u8;
    Tune { sound, layers, is_theme: true }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pew_pew::PewPew;
    use crate::session::testing::{P1, people};

    #[test]
    fn the_last_seconds_come_before_a_boss_and_a_boss_before_the_last_life() {
        let (usual, own) = (&common::PRIZE, &common::ROUND_WON);
        for (lives, has_boss, ticks_left, theme, expected) in [
            (3, false, None, None, usual),
            (3, false, Some(seconds(12)), Some(own), own),
            (1, false, None, Some(own), &common::LAST_LIFE_THEME),
            (1, true, None, Some(own), &common::BOSS_THEME),
            (1, true, Some(seconds(10)), Some(own), &common::LAST_SECONDS_THEME),
        ] {
            let mut game = Referee::<PewPew>::started(&people(Mode::Arcade, 1), 1);
            game.rules.roster_mut().lives[P1] = lives;
            let tunes =
                [0.0, 0.4, 2.0].map(|chain| tune(&game, Mood { theme, chain, has_boss, ticks_left }, usual));
            assert_eq!(
                tunes.map(|tune| (tune.sound, tune.layers)),
                [0, 1, 3].map(|layers| (expected, layers))
            );
        }
    }
}
