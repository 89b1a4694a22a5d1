//! The scores: a plate for each seat during play, and the standings between rounds.

use std::fmt::Arguments;

use super::referee::Referee;
use crate::kit::prelude::*;

pub fn draw<R: Rules, V: View<R>>(referee: &Referee<R>, scene: &Scene<R>, frame: &mut Frame) {
    let roster = scene.rules.roster();
    let is_beside = V::has_side_plates(scene.rules);
    for seat in Seat::ALL {
        let side_area = Rect::at(3.0 + seat.slot() * vec2(420.0, 180.0), vec2(54.0, 174.0));
        let area = if is_beside { side_area } else { hud::top_area(seat) };
        let Some(player) = roster.players[seat] else {
            frame.plate(area, palette::PANEL);
            frame.tinted(badge::of(seat), area.center().floor() + 0.5, palette::STEEL.faded(0.5));
            continue;
        };
        let is_active = V::is_active(scene.rules, seat);
        let color = if is_active { seat.color() } else { seat.color().darker(0.55) };
        frame.plate(area, color);
        let plate = Plate { seat, player, area, color, score: roster.scores[seat] };
        let room =
            if is_beside { plate.draw_tall(frame) } else { plate.draw_wide(roster.rivals[seat], frame) };
        if is_beside && !is_active {
            frame.text(room.below_top(30.0), Pen::center(color).large(), "Out");
            continue;
        }
        if referee.format.continues && referee.ticks_left.is_none() {
            draw_lives(frame, room, roster.lives[seat]);
        }
        V::draw_gauge(scene, seat, room, frame);
    }
    if let Some(ticks) = referee.ticks_left {
        let color = if ticks <= seconds(10) { palette::RED } else { palette::WHITE };
        hud::readout(frame, hud::MIDDLE, "Time", color, hud::Clock(ticks));
    }
}

/// Each way of drawing it returns the room that is left for the game's gauge.
struct Plate {
    seat: Seat,
    player: Player,
    area: Rect,
    color: Color,
    score: u32,
}

impl Plate {
    /// A rival that the game supplies shows its name, and no score.
    fn draw_wide(&self, is_rival: bool, frame: &mut Frame) -> Rect {
        let Self { seat, area, .. } = *self;
        frame.sprite(badge::of(seat), area.corner() + vec2(10.5, 10.5));
        let right = vec2(area.right() - 4.0, area.y + 3.0);
        let pen = Pen::right(self.color.lighter(0.3));
        if let (Player::Bot(skill), true) = (self.player, is_rival) {
            frame.text(right + vec2(0.0, 4.0), pen, skill.nickname());
        } else {
            let digits = frame.text(right, pen.large().within(72.0), self.score);
            if let (Player::Bot(skill), ..42.0) = (self.player, digits.w) {
                badge::draw_skill(frame, area.corner() + vec2(33.0, 10.0), seat, skill);
            }
        }
        Rect::new(area.x + 4.0, area.bottom() - 6.0, area.w - 8.0, 3.0)
    }

    fn draw_tall(&self, frame: &mut Frame) -> Rect {
        let Self { seat, area, .. } = *self;
        if let Player::Bot(skill) = self.player {
            badge::draw_skill(frame, area.below_top(29.0), seat, skill);
        }
        frame.sprite(badge::of(seat), area.below_top(14.5) + vec2(0.5, 0.0));
        let pen = Pen::center(self.color.lighter(0.3)).large().within(44.0);
        frame.text(area.below_top(40.0), pen, self.score);
        Rect::new(area.x + 2.0, area.y + 66.0, area.w - 4.0, area.h - 70.0)
    }
}

fn draw_lives(frame: &mut Frame, room: Rect, lives: u32) {
    let at = room.corner() - vec2(0.0, 1.0);
    let pen = Pen::left(palette::RED.lighter(0.3));
    match lives {
        ..=3 => frame.text(at, pen, &"♥♥♥"[..lives as usize * '♥'.len_utf8()]),
        _ => frame.text(at, pen, format_args!("♥{lives}")),
    };
}

/// After one of a contest's rounds. A lone player's signs are the game's own.
pub fn draw_standings<R: Rules>(scene: &Scene<R>, frame: &mut Frame) {
    let Phase::Standings(verdict) = scene.timing.phase else { return };
    let mut draw = |color, title: Arguments| draw_table(scene.rules.roster(), scene.age, color, title, frame);
    match verdict {
        Verdict::Won(seat) => draw(seat.color(), format_args!("Player {} takes it", seat.number())),
        Verdict::Drawn => draw(palette::MIST, format_args!("Dead heat")),
        Verdict::TimeUp => draw(palette::GREEN, format_args!("After round {}", scene.timing.round.number)),
        Verdict::Cleared { .. } | Verdict::LifeLost(_) | Verdict::MatchOver(_) => {}
    }
}

fn draw_table(roster: &Roster, age: f32, color: Color, title: Arguments, frame: &mut Frame) {
    const ROW: f32 = 24.0;
    let Some(band) = sign::band(frame, age, 46.0 + ROW * roster.seats().count() as f32, color) else {
        return;
    };
    frame.text(band.below_top(12.0), Pen::center(color.lighter(0.2)).large(), title);
    let best = roster.scores.into_iter().fold(1, u32::max);
    for seat in roster.seats() {
        let y = band.y + 42.0 + ROW * seat.standing(&roster.players, roster.scores) as f32;
        let gain = roster.gains[seat];
        let shown = roster.scores[seat] as f32 - gain as f32 * (1.0 - ease::in_out((age - 14.0) / 26.0));
        frame.sprite(badge::of(seat), vec2(110.5, y + 7.5));
        frame.meter(Rect::new(124.0, y + 2.0, 170.0, 10.0), shown / best as f32, seat.color());
        frame.text(vec2(346.0, y), Pen::right(seat.color().lighter(0.3)).large().within(46.0), shown.round());
        if gain > 0 {
            frame.text(vec2(354.0, y + 4.0), Pen::left(palette::WHITE), format_args!("+{gain}"));
        }
    }
}
