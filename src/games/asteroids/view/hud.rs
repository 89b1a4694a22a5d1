//! Scores that float over the field, and the signs between waves.

use super::super::Asteroids;
use super::super::ship::{FULL_SHIELD, Prize, WEAPON_TICKS};
use super::super::waves::LULL_TICKS;
use super::{art, beam};
use crate::kit::board::Dir;
use crate::kit::picture::hud::{self, Clock, Plate};
use crate::kit::picture::palette::{CYAN, GOLD, GREEN, MAGENTA, MIST, RED, WHITE};
use crate::kit::picture::{Frame, Pen, Rect, STAGE, sign};
use crate::kit::{Player, Seat, Vec2, seconds, vec2};

pub fn scores(game: &Asteroids, frame: &mut Frame) {
    let (space, crew) = (&game.space, &game.space.crew);
    for seat in Seat::ALL {
        let plate = Plate {
            seat,
            player: crew.players[seat],
            score: Some(crew.scores[seat]),
            active: crew.is_in(seat),
        };
        let Some(strip) = plate.floating(frame) else { continue };
        let Some(ship) = &space.ships[seat] else {
            frame.text(strip.corner(), Pen::left(plate.color()), "Out");
            continue;
        };
        if !space.rules.versus {
            let (hull, shown) =
                (ship.shape.facing(Vec2::NEG_Y), if crew.lives[seat] > 4 { 1 } else { crew.lives[seat] });
            (0..shown).for_each(|life| {
                beam::trace(
                    frame,
                    strip.corner() + vec2(4.0 + 9.0 * life as f32, 5.0),
                    &hull,
                    5.0 - hull.radius(),
                    seat.color(),
                )
            });
            if shown < crew.lives[seat] {
                frame.text(strip.corner() + vec2(11.0, 0.0), Pen::left(seat.color()), crew.lives[seat]);
            }
        }
        if ship.multiplier() > 1 {
            frame.text(
                vec2(strip.right() - 4.0, strip.y),
                Pen::right(GOLD),
                format_args!("×{}", ship.multiplier()),
            );
        }
        if space.rules.arcade {
            frame.meter(
                Rect::new(strip.x, strip.bottom() + 4.0, 58.0, 2.0),
                ship.shield as f32 / FULL_SHIELD as f32,
                seat.color(),
            );
        }
        let weapons = Prize::WEAPONS.into_iter().zip(ship.weapons).filter(|&(_, ticks)| ticks > 0);
        for ((weapon, ticks), place) in weapons.zip(0..) {
            let at = vec2(strip.x + 5.5 + 14.0 * place as f32, strip.bottom() + 14.5);
            frame.sprite(art::icon(weapon), at);
            frame.fill(
                Rect::new(at.x - 5.5, at.y + 6.5, (11.0 * ticks as f32 / WEAPON_TICKS as f32).ceil(), 1.0),
                GREEN,
            );
        }
    }
    match game.ticks_left {
        Some(ticks) => frame.text(
            hud::MIDDLE.below_top(2.0),
            Pen::center(if ticks <= seconds(10) { RED } else { WHITE }).large(),
            Clock(ticks),
        ),
        None => frame.text(
            hud::MIDDLE.below_top(5.0),
            Pen::center(MIST),
            format_args!("Wave {}", game.waves.number),
        ),
    };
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
                ship.at,
                if ship.forward().y < 0.0 { Dir::Up } else { Dir::Down },
                seat,
                is_person,
                time,
            );
        }
    }
    // High enough to leave a lone ship in sight.
    let center =
        STAGE.center() + vec2(0.0, if Seat::lone(&space.crew.players).is_some() { -56.0 } else { 0.0 });
    game.countdown.draw(
        frame,
        center,
        if space.rules.versus { "Dogfight" } else { "Get ready" },
        "◀ ▶ turn   ▲ thrust",
    );
    let (age, wave) = (waves.ticks as f32 + frame.between, format_args!("Wave {}", waves.number));
    match waves.boss(space) {
        _ if game.ticks_left == Some(0) => sign::banner(frame, game.aftermath as f32, GOLD, "Time up", ""),
        _ if game.aftermath > 30 => {
            sign::banner(frame, (game.aftermath - 30) as f32, MAGENTA, "Game over", wave)
        }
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
