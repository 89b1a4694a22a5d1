//! Power and bombs, the stage, and the signs between stages.

use std::fmt::Display;

use super::super::rules::campaign::{Act, CLEARED_TICKS, Campaign, INTRO_TICKS, WARNING_TICKS};
use super::super::rules::invasion::{Invasion, WAVE_PAUSE_TICKS};
use super::super::rules::ship::{FULL_POWER, Ship};
use super::super::rules::world::World;
use super::super::rules::{Course, PewPew};
use crate::kit::picture::palette::{CYAN, EDGE, GOLD, GREEN, RED, WHITE};
use crate::kit::prelude::*;

pub fn draw(scene: &Scene<PewPew>, frame: &mut Frame) {
    let world = &scene.rules.world;
    for (seat, ship) in
        world.flying().filter(|&(seat, ship)| ship.safe_ticks > 100 && world.roster.is_person(seat))
    {
        sign::pointer(frame, ship.at, Dir::Down, seat, true, scene.time);
    }
    match &scene.rules.course {
        Course::Arcade(campaign) => stage_signs(world, campaign, scene.timing.is_timed, frame),
        Course::Classic(Invasion { wave, ticks, .. }) => {
            hud::readout(frame, hud::MIDDLE, "Wave", WHITE, wave);
            let age = *ticks as f32 + frame.between;
            sign::caption(frame, age, WAVE_PAUSE_TICKS as f32, CYAN, format_args!("Wave {wave}"), "");
        }
    }
}

pub fn gauge(ship: &Ship, strip: Rect, frame: &mut Frame) {
    let at = strip.corner() - vec2(0.0, 1.0);
    for level in 0..FULL_POWER {
        let height = 2.0 + 2.0 * level as f32;
        let area = Rect::new(at.x + 31.0 + 4.0 * level as f32, at.y + 6.0 - height, 3.0, height);
        frame.fill(area, if level < ship.power { GREEN } else { EDGE });
    }
    frame.text(vec2(strip.right(), at.y), Pen::right(GOLD), &"★★★★★"[..ship.bombs as usize * '★'.len_utf8()]);
}

pub fn title(campaign: &Campaign) -> impl Display {
    std::fmt::from_fn(|f| match campaign.lap {
        _ if campaign.stage().boss.is_none() => write!(f, "Bonus stage"),
        0 => write!(f, "Stage {}", campaign.number()),
        lap => write!(f, "Stage {}-{}", lap + 1, campaign.number()),
    })
}

fn stage_signs(world: &World, campaign: &Campaign, is_timed: bool, frame: &mut Frame) {
    let (stage, number) = (campaign.stage(), campaign.number());
    let (hits, came) = campaign.tally;
    let age = campaign.ticks as f32 + frame.between;
    match campaign.lap + 1 {
        _ if is_timed => {}
        _ if stage.boss.is_none() => hud::readout(frame, hud::MIDDLE, "Hits", GOLD, hits),
        1 => hud::readout(frame, hud::MIDDLE, "Stage", WHITE, format_args!("{number} of 5")),
        lap => hud::readout(
            frame,
            hud::MIDDLE,
            format_args!("Loop {lap}"),
            WHITE,
            format_args!("Stage {number}"),
        ),
    }
    match (&campaign.act, &stage.boss) {
        (Act::Intro, _) => sign::caption(frame, age, INTRO_TICKS as f32, CYAN, title(campaign), &stage.name),
        (Act::Warning, Some(boss)) => {
            sign::caption(frame, age, WARNING_TICKS as f32, RED, "Warning", &boss.name)
        }
        (Act::Boss(fight), _) => {
            let health = world.boss().map_or(0, |boss| boss.health);
            let share = health as f32 / fight.full_health as f32;
            sign::boss_gauge(frame, world.top + 4.0, &fight.plan.name, share);
        }
        (Act::Cleared, Some(_)) => {
            sign::caption(frame, age - 50.0, CLEARED_TICKS as f32 - 50.0, GREEN, "Stage clear", "")
        }
        (Act::Cleared, None) => {
            let verdict = if hits == came { "Perfect" } else { "Well flown" };
            let words = format_args!("{hits} hits of {came}");
            sign::caption(frame, age, CLEARED_TICKS as f32, GOLD, verdict, words);
        }
        _ => {}
    }
}
