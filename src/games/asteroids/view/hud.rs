//! Scores, lives and shields, and the signs between waves.

use super::super::Asteroids;
use super::super::impact::BOUNTY;
use super::super::ship::{FULL_SHIELD, Prize, WEAPON_TICKS};
use super::super::waves::LULL_TICKS;
use super::{BELOW_SCORES, art};
use crate::kit::board::Dir;
use crate::kit::picture::hud::{self, Plate};
use crate::kit::picture::palette::{CYAN, GOLD, RED, WHITE};
use crate::kit::picture::{Color, Frame, Pen, Rect, STAGE, sign};
use crate::kit::{Player, Seat, vec2};

pub fn scores(game: &Asteroids, frame: &mut Frame) {
    let (space, crew) = (&game.space, &game.space.crew);
    hud::strip(frame);
    for seat in Seat::ALL {
        let (Some(strip), Some(ship)) = (Plate::of(crew, seat).on_top(frame), &space.ships[seat]) else {
            continue;
        };
        if !space.rules.versus {
            hud::lives(frame, strip, crew.lives[seat]);
        }
        if space.rules.arcade {
            frame.meter(
                Rect { x: strip.x + 28.0, w: 42.0, ..strip },
                ship.shield as f32 / FULL_SHIELD as f32,
                seat.color(),
            );
        }
        if ship.multiplier() > 1 {
            frame.text(
                vec2(strip.right() + 1.0, strip.y - 1.0),
                Pen::right(GOLD),
                format_args!("×{}", ship.multiplier()),
            );
        }
        let weapons = Prize::WEAPONS.into_iter().zip(ship.weapons).filter(|&(_, ticks)| ticks > 0);
        for ((weapon, ticks), place) in weapons.zip(0..) {
            let fading = Color::UNTINTED.faded((3.0 * ticks as f32 / WEAPON_TICKS as f32).min(0.7));
            frame.tinted(
                art::icon(weapon),
                vec2(strip.x + 5.5 + 14.0 * place as f32, hud::HEIGHT + 7.5),
                fading,
            );
        }
    }
    match game.ticks_left {
        Some(ticks) => hud::time_left(frame, ticks),
        None => hud::readout(frame, hud::MIDDLE, "Wave", WHITE, game.waves.number),
    }
    if let Some((boss, core)) = space.core() {
        sign::boss_gauge(frame, 346.0, boss.name(), core.health as f32 / game.waves.boss_health as f32);
    }
}

pub fn signs(game: &Asteroids, time: f32, frame: &mut Frame) {
    let (space, waves) = (&game.space, &game.waves);
    for (seat, ship) in space.flying().filter(|(_, ship)| ship.age < 50) {
        let is_person = space.crew.players[seat] == Some(Player::Person);
        if is_person || !game.countdown.is_over() {
            sign::pointer(
                frame,
                ship.at + BELOW_SCORES,
                if ship.forward().y < 0.0 { Dir::Up } else { Dir::Down },
                seat,
                is_person,
                time,
            );
        }
    }
    // High enough to leave a lone ship in sight.
    let center =
        STAGE.center() + vec2(0.0, if Seat::lone(&space.crew.players).is_some() { -46.0 } else { 15.0 });
    let mut announce = |title| game.countdown.draw(frame, center, title, "◀ ▶ turn   ▲ thrust");
    if space.rules.versus {
        announce(format_args!("{BOUNTY} for each rival you shoot"));
    } else {
        announce(format_args!("Get ready"));
    }
    let (age, wave) = (waves.ticks as f32 + frame.between, format_args!("Wave {}", waves.number));
    game.ending.draw(frame, (game.ticks_left == Some(0)).then_some("Time up"));
    match waves.boss(space) {
        _ if !space.rules.arcade || space.rules.versus => {}
        Some(boss) => sign::caption(frame, age, LULL_TICKS as f32, RED, "Warning", boss.name()),
        None => {
            let news = match waves.number {
                _ if waves.has_well(space) => "Gravity well",
                2 => "Red rocks explode",
                3 => "Armour and mines",
                _ => "",
            };
            sign::caption(frame, age, LULL_TICKS as f32, CYAN, wave, news);
        }
    }
}
