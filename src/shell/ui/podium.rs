//! The players after a match: a column each, with their score, their award and a few statistics.

use crate::kit::picture::palette::{GOLD, MIST, WHITE};
use crate::kit::prelude::*;
use crate::shell::matches::Summary;

const STATISTICS: usize = 3;
const LINE: f32 = 10.0;

pub fn floor(stage: Stage) -> f32 {
    stage.pick([292.0, 292.0, 388.0])
}

/// `wins` is the group's tally. A solo game's unscored rivals are left out.
pub fn draw(frame: &mut Frame, game: &Summary, wins: Option<PerSeat<u32>>, age: f32) {
    let status = &game.status;
    let is_rival = |seat: Seat, player| status.ranked && player != Player::Person && status.scores[seat] == 0;
    let shown = Seat::ALL.map(|seat| status.players[seat].filter(|&player| !is_rival(seat, player)));
    let awards = game.story.awards(shown.map(|player| player.is_some()));
    let rows = game
        .story
        .rows()
        .filter(|(_, counts)| Seat::filled(&shown).any(|(seat, _)| counts[seat] > 0))
        .take(STATISTICS);
    let best = status.scores.into_iter().fold(1, u32::max);
    let (count, risen) = (Seat::filled(&shown).count() as f32, ease::out(age / 45.0));
    let (stage, floor) = (frame.stage, floor(frame.stage));
    let width = stage.pick(if count <= 2.0 { [190.0, 170.0, 156.0] } else { [136.0, 110.0, 85.0] });
    for (order, (seat, &player)) in Seat::filled(&shown).enumerate() {
        // The winner of a contest stands in the middle, and the rest to either side.
        let place = if status.ranked || status.teams || count < 3.0 {
            order
        } else {
            [1, 0, 2, 3][seat.standing(&status.players, status.scores)]
        };
        let height = (108.0
            + stage.pick([32.0, 32.0, 90.0]) * risen * status.scores[seat] as f32 / best as f32)
            .round();
        let x = (stage.size().x / 2.0
            + (width + stage.pick([14.0, 8.0, 4.0])) * (place as f32 - (count - 1.0) / 2.0))
            .floor();
        let column = Rect::new(x - (width / 2.0).floor(), floor - height, width, height);
        let hop = if status.has_won(seat) { (7.0 * libm::sinf(age * 0.11).abs()).round() } else { 0.0 };
        frame.plate(column, seat.color());
        frame.fill(Rect { h: 3.0, ..column }, seat.color());
        frame.zoomed(column.below_top(-30.0 - hop), 3.0, |frame| {
            avatar::draw(frame, Vec2::ZERO, seat, Some(player))
        });
        match &game.names[seat] {
            Some(name) => sign::tag(frame, column.below_top(-3.0), seat.color(), name),
            None => frame.sprite(badge::of(seat), column.below_top(-7.5) + vec2(30.5, 0.0)),
        }
        let counted = (f64::from(status.scores[seat]) * f64::from(risen)).round();
        frame.text(column.below_top(8.0), Pen::center(WHITE).large().within(width - 6.0), counted);

        let (award, reason) = awards[seat]
            .map_or(("Innocent bystander", None), |(feat, count)| (feat.award, Some((feat.label, count))));
        let arrived = ease::out((age - 40.0 - 14.0 * order as f32) / 12.0);
        let band = Rect::new(column.x + 1.0, column.y + 27.0, width - 2.0, 36.0);
        frame.light(band, GOLD.faded(0.16 * arrived));
        let lines = if Face::Body.width(award) > band.w - 2.0 { 2.0 } else { 1.0 };
        let top = band.below_top(13.0 - 5.0 * lines);
        frame.paragraph(top, Pen::center(GOLD.lighter(0.2).faded(arrived)).within(band.w - 2.0), award);
        if let Some((label, count)) = reason {
            frame.text(
                top + vec2(0.0, 11.0 * lines + 1.0),
                Pen::center(WHITE.faded(arrived)),
                format_args!("{label} {count}"),
            );
        }
        let tally = wins.map(|wins| ("Wins", wins[seat], GOLD));
        for (line, (label, count, color)) in
            rows.clone().map(|(feat, counts)| (feat.label, counts[seat], MIST)).chain(tally).enumerate()
        {
            let (y, half) = (floor - 42.0 + LINE * line as f32, (width / 2.0 - 3.0).min(50.0).floor());
            frame.text(vec2(x - half, y), Pen::left(color), label);
            frame.text(vec2(x + half, y), Pen::right(color.lighter(0.5)), count);
        }
    }
}
