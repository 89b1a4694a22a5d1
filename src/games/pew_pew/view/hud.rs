//! Bombs and chains, the stage, and the signs between stages.

use std::fmt::Display;

use super::super::rules::campaign::{
    Act, CLEARED_TICKS, Campaign, INTRO_TICKS, POINTS_PER_BOMB, WARNING_TICKS,
};
use super::super::rules::invasion::{Invasion, WAVE_PAUSE_TICKS};
use super::super::rules::ship::{CHAIN_TICKS, Ship};
use super::super::rules::{Course, PewPew};
use crate::kit::picture::palette::{CYAN, GOLD, GREEN, RED, WHITE};
use crate::kit::prelude::*;

pub fn readouts(scene: &Scene<PewPew>, frame: &mut Frame) {
    let campaign = match &scene.rules.course {
        Course::Arcade(campaign) => campaign,
        Course::Classic(invasion) => return hud::readout(frame, "Wave", WHITE, invasion.wave),
    };
    let number = campaign.number();
    match campaign.lap + 1 {
        _ if scene.timing.is_timed => {}
        _ if campaign.stage().boss.is_none() => hud::readout(frame, "Hits", GOLD, campaign.hits),
        1 => hud::readout(frame, "Stage", WHITE, format_args!("{number} of 5")),
        lap => hud::readout(frame, format_args!("Loop {lap}"), WHITE, format_args!("{number} of 5")),
    }
    if let (Act::Boss(fight), Some(boss)) = (&campaign.act, scene.rules.world.boss()) {
        let name = (!scene.timing.is_timed).then_some(fight.plan.name.as_str());
        hud::boss_gauge(frame, name, boss.health as f32 / fight.full_health as f32);
    }
}

pub fn gauge(seat: Seat, ship: &Ship, strip: Rect, frame: &mut Frame) {
    let at = strip.corner() - vec2(0.0, 2.0);
    let bombs = frame.text(at, Pen::left(GOLD), format_args!("💣{}", ship.bombs));
    if ship.chain > 1 {
        let times = frame.text(vec2(strip.right(), at.y), Pen::right(WHITE), format_args!("×{}", ship.chain));
        let meter = Rect { x: bombs.right() + 4.0, w: times.x - bombs.right() - 7.0, ..strip };
        frame.meter(meter, ship.chain_ticks as f32 / CHAIN_TICKS as f32, seat.color());
    }
}

pub fn title(campaign: &Campaign) -> impl Display {
    std::fmt::from_fn(|f| match campaign.lap {
        _ if campaign.stage().boss.is_none() => write!(f, "Bonus stage"),
        0 => write!(f, "Stage {}", campaign.number()),
        lap => write!(f, "Stage {}-{}", lap + 1, campaign.number()),
    })
}

/// These go beneath everything that is in play.
pub fn signs(scene: &Scene<PewPew>, frame: &mut Frame) {
    let world = &scene.rules.world;
    for (seat, ship) in
        world.flying().filter(|&(seat, ship)| ship.safe_ticks > 100 && world.roster.is_person(seat))
    {
        sign::pointer(frame, ship.at - vec2(0.0, 10.0), Dir::Down, seat, true, scene.time);
    }
    let campaign = match &scene.rules.course {
        Course::Arcade(campaign) => campaign,
        Course::Classic(Invasion { wave, ticks, .. }) => {
            let age = *ticks as f32 + frame.between;
            return sign::caption(frame, age, WAVE_PAUSE_TICKS as f32, CYAN, format_args!("Wave {wave}"), "");
        }
    };
    let (stage, age) = (campaign.stage(), campaign.ticks as f32 + frame.between);
    let (hits, came) = (campaign.hits, world.squads.members);
    match (&campaign.act, &stage.boss) {
        (Act::Intro, _) => sign::caption(frame, age, INTRO_TICKS as f32, CYAN, title(campaign), &stage.name),
        (Act::Warning, Some(boss)) => {
            sign::caption(frame, age, WARNING_TICKS as f32, RED, "Warning", &boss.name)
        }
        (Act::Cleared, Some(_)) => sign::caption(
            frame,
            age - 50.0,
            CLEARED_TICKS as f32 - 50.0,
            GREEN,
            "Stage clear",
            format_args!("{POINTS_PER_BOMB} for each bomb left"),
        ),
        (Act::Cleared, None) => {
            let verdict = if hits == came { "Perfect" } else { "Well flown" };
            let words = format_args!("{hits} hits of {came}");
            sign::caption(frame, age, CLEARED_TICKS as f32, GOLD, verdict, words);
        }
        _ => {}
    }
}
