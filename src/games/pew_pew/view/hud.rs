//! Scores, lives and bombs, and the signs between stages.

use super::super::campaign::{Act, CLEARED_TICKS, Campaign, INTRO_TICKS, WARNING_TICKS};
use super::super::invasion::LULL_TICKS;
use super::super::ship::{FULL_POWER, Ship};
use super::super::sky::TOP;
use super::super::{Course, PewPew};
use crate::kit::board::Dir;
use crate::kit::picture::hud::{self, Plate};
use crate::kit::picture::palette::{CYAN, EDGE, GOLD, GREEN, RED, WHITE};
use crate::kit::picture::{Frame, Pen, Rect, STAGE, sign};
use crate::kit::{Player, Seat, vec2};

pub fn draw(game: &PewPew, time: f32, frame: &mut Frame) {
    let (sky, crew) = (&game.sky, &game.sky.crew);
    hud::strip(frame);
    for seat in Seat::ALL {
        if let (Some(strip), Some(ship)) = (Plate::of(crew, seat).on_top(frame), &sky.ships[seat]) {
            if !sky.endless_ships {
                hud::lives(frame, strip, crew.lives[seat]);
            }
            if sky.arcade {
                stores(frame, strip, ship);
            }
        }
    }
    for (seat, ship) in sky
        .flying()
        .filter(|&(seat, ship)| ship.safe_ticks > 100 && crew.players[seat] == Some(Player::Person))
    {
        sign::pointer(frame, ship.at, Dir::Down, seat, true, time);
    }
    match &game.course {
        Course::Arcade(campaign) => stage_signs(game, campaign, frame),
        Course::Classic(invasion) => {
            hud::readout(frame, hud::MIDDLE, "Wave", WHITE, invasion.wave);
            game.countdown.draw(frame, STAGE.center() + vec2(0.0, 60.0), "", "");
            sign::caption(
                frame,
                invasion.ticks as f32 + frame.between,
                LULL_TICKS as f32,
                CYAN,
                format_args!("Wave {}", invasion.wave),
                "",
            );
        }
    }
    game.ending.draw(frame, game.verdict());
}

/// The power and the bombs.
fn stores(frame: &mut Frame, strip: Rect, ship: &Ship) {
    let at = strip.corner() - vec2(0.0, 1.0);
    for level in 0..FULL_POWER {
        let height = 2.0 + 2.0 * level as f32;
        frame.fill(
            Rect::new(at.x + 31.0 + 4.0 * level as f32, at.y + 6.0 - height, 3.0, height),
            if level < ship.power { GREEN } else { EDGE },
        );
    }
    frame.text(vec2(strip.right(), at.y), Pen::right(GOLD), &"★★★★★"[..ship.bombs as usize * '★'.len_utf8()]);
}

fn stage_signs(game: &PewPew, campaign: &Campaign, frame: &mut Frame) {
    let (stage, age, (hits, came)) =
        (campaign.stage(), campaign.ticks as f32 + frame.between, campaign.tally);
    let title = match campaign.lap {
        _ if stage.boss.is_none() => format_args!("Bonus stage"),
        0 => format_args!("Stage {}", campaign.number()),
        _ => format_args!("Stage {}-{}", campaign.lap + 1, campaign.number()),
    };
    match (game.ticks_left, &stage.boss) {
        (Some(ticks), _) => hud::time_left(frame, ticks),
        (_, None) => hud::readout(frame, hud::MIDDLE, "Hits", GOLD, hits),
        _ if campaign.lap > 0 => hud::readout(
            frame,
            hud::MIDDLE,
            format_args!("Loop {}", campaign.lap + 1),
            WHITE,
            format_args!("Stage {}", campaign.number()),
        ),
        _ => hud::readout(frame, hud::MIDDLE, "Stage", WHITE, format_args!("{} of 5", campaign.number())),
    }
    game.countdown.draw(frame, STAGE.center(), title, &stage.name);
    match (&campaign.act, &stage.boss) {
        (Act::Intro, _) => sign::caption(frame, age, INTRO_TICKS as f32, CYAN, title, &stage.name),
        (Act::Warning, Some(boss)) => {
            sign::caption(frame, age, WARNING_TICKS as f32, RED, "Warning", &boss.name)
        }
        (Act::Boss(fight), _) => {
            let health = game.sky.boss().map_or(0, |boss| boss.health);
            sign::boss_gauge(frame, TOP + 4.0, &fight.plan.name, health as f32 / fight.full_health as f32);
        }
        (Act::Cleared, Some(_)) => {
            sign::caption(frame, age - 50.0, CLEARED_TICKS as f32 - 50.0, GREEN, "Stage clear", "")
        }
        (Act::Cleared, None) => {
            let verdict = if hits == came { "Perfect" } else { "Well flown" };
            sign::caption(
                frame,
                age,
                CLEARED_TICKS as f32,
                GOLD,
                verdict,
                format_args!("{hits} hits of {came}"),
            );
        }
        _ => {}
    }
}
