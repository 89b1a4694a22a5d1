//! A tournament's rounds side by side, and its cup.

use super::widgets;
use crate::kit::picture::model::Pose;
use crate::kit::picture::palette::{EDGE, GOLD, GREEN, MIST, ORANGE, PANEL, STEEL, WHITE};
use crate::kit::prelude::*;
use crate::records::Tournament;
use crate::records::tournament::{Heat, heats_for};

pub static CUP: Art = Art::new(100, 100, |bitmap, _| {
    model::paint(bitmap, crate::asset!("shell/models.txt"), "cup", Pose::new([GOLD, ORANGE, WHITE]));
});

/// For each round, those still to be drawn included: the size of each heat, and how many go through from it.
fn outline(tournament: &Tournament) -> Vec<Vec<(usize, usize)>> {
    let shape = |heat: &Heat| {
        (
            heat.entrants.len(),
            if heat.is_over() { heat.through().count() } else { heat.places.min(heat.entrants.len()) },
        )
    };
    let mut rounds: Vec<Vec<_>> =
        tournament.rounds.iter().map(|round| round.iter().map(shape).collect()).collect();
    while let Some(last) = rounds.last().filter(|last| last.len() > 1) {
        rounds.push(heats_for(last.iter().map(|&(_, places)| places).sum()).collect());
    }
    rounds
}

fn round_name(round: usize, rounds: usize) -> String {
    match rounds - round {
        1 => "Final".into(),
        2 => "Semi-final".into(),
        _ => format!("Round {}", round + 1),
    }
}

/// Such as "Semi-final, heat 2".
pub fn heat_name(tournament: &Tournament) -> String {
    let Some((number, heat)) = tournament.next_heat() else { return String::new() };
    let round = round_name(tournament.rounds.len() - 1, outline(tournament).len());
    match tournament.rounds.last().map(Vec::len) {
        _ if heat.is_tie_break => format!("{round}, tie-break"),
        Some(1) => round,
        _ => format!("{round}, heat {}", number + 1),
    }
}

pub fn draw(frame: &mut Frame, area: Rect, tournament: &Tournament, time: f32) {
    let rounds = outline(tournament);
    let pitch = (area.w / rounds.len() as f32).floor();
    let plate = |round: usize, heat: usize| {
        let room = (area.h - 14.0) / rounds[round].len() as f32;
        let size = vec2((pitch - 18.0).min(150.0), (room - 3.0).min(60.0));
        Rect::at(
            (area.corner() + vec2(pitch * (round as f32 + 0.5), 14.0 + room * (heat as f32 + 0.5))
                - size / 2.0)
                .floor(),
            size.floor(),
        )
    };
    // Those who are through already show in the heats that they will play.
    let mut coming = tournament
        .rounds
        .last()
        .into_iter()
        .flatten()
        .take_while(|heat| heat.is_over())
        .flat_map(Heat::through);
    for (round, heats) in rounds.iter().enumerate() {
        frame.text(
            vec2(plate(round, 0).center().x, area.y),
            Pen::center(MIST).within(pitch),
            round_name(round, rounds.len()),
        );
        let mut onward = rounds
            .get(round + 1)
            .into_iter()
            .flatten()
            .enumerate()
            .flat_map(|(heat, &(size, _))| std::iter::repeat_n(heat, size));
        for (number, &(size, places)) in heats.iter().enumerate() {
            let (own, heat) =
                (plate(round, number), tournament.rounds.get(round).map(|heats| &heats[number]));
            let is_over = heat.is_some_and(Heat::is_over);
            onward.by_ref().take(places).for_each(|next| {
                link(frame, own, plate(round + 1, next), if is_over { GREEN } else { STEEL })
            });
            frame.plate(own, if is_over { PANEL.mix(GREEN, 0.3) } else { EDGE });
            for seat in 0..size {
                let (name, color) = match heat.map(|heat| &heat.entrants[seat]) {
                    Some(entrant) => (
                        entrant.name.as_str(),
                        entrant.is_through.map_or(WHITE, |is_through| if is_through { GREEN } else { STEEL }),
                    ),
                    None => coming.next().map_or(("?", STEEL), |name| (name, WHITE)),
                };
                let pen = if own.h >= 40.0 { Pen::center(color).large() } else { Pen::center(color) };
                let row = if size > 2 { (seat / 2) as f32 - 0.5 } else { 0.0 };
                let at = own.center() + own.size() * vec2((seat % 2) as f32 - 0.5, row) * 0.46;
                frame.text(
                    at.floor() - vec2(0.0, if own.h >= 40.0 { 7.0 } else { 3.0 }),
                    pen.within(if own.w < 112.0 { 30.0 } else { own.w * 0.46 - 6.0 }),
                    name,
                );
            }
            if round + 1 == tournament.rounds.len()
                && tournament.next_heat().is_some_and(|(next, _)| next == number)
            {
                widgets::highlight(frame, own, time);
            }
        }
    }
}

fn link(frame: &mut Frame, from: Rect, to: Rect, color: Color) {
    let (start, end) = (vec2(from.right(), from.center().y).floor(), vec2(to.x, to.center().y).floor());
    let bend = start.midpoint(end).x.floor();
    for [a, b] in [start, start.with_x(bend), end.with_x(bend), end].array_windows() {
        frame.fill(Rect::at(a.min(*b), (a - b).abs() + 1.0), color);
    }
}
