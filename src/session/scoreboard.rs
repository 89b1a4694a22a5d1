//! The scores: a plate for each seat during play, and the standings between rounds.

use std::fmt::Arguments;

use super::referee::Referee;
use crate::kit::prelude::*;

/// A filled seat's plate gives way to the invitation for the end of each turn of this many ticks.
const INVITATION_TURN: f32 = 420.0;

/// A twist's name takes the whole scoreboard for this long.
const NEWS_TICKS: u32 = 130;

fn side_plate(seat: Seat) -> Rect {
    Rect::at(2.0 + seat.slot() * vec2(418.0, 180.0), vec2(58.0, 176.0))
}

pub fn notice_area(stage: Stage, is_beside: bool) -> Rect {
    if is_beside { side_plate(Seat::ALL[3]) } else { stage.header() }
}

pub fn draw<R: Rules, V: View<R>>(referee: &Referee<R>, scene: &Scene<R>, frame: &mut Frame) {
    let (roster, status) = (scene.rules.roster(), referee.status());
    let is_beside = V::has_side_plates(scene.rules);
    if !is_beside {
        frame.fill(frame.stage.header(), palette::NIGHT);
    }
    for seat in Seat::ALL {
        let area = if is_beside { side_plate(seat) } else { hud::plate(frame.stage, seat) };
        let player = roster.players[seat];
        let is_active = player.is_some() && V::is_active(scene.rules, seat);
        let color = if is_active { seat.color() } else { seat.color().darker(0.55) };
        frame.plate(area, if player.is_some() { color } else { palette::PANEL });
        let room = draw_face(frame, seat, player, area, is_beside);
        if roster.handicaps[seat] != Handicap::NONE {
            frame.text(area.corner() + 1.0, Pen::left(palette::GREEN), roster.handicaps[seat]);
        }
        let share = if status.out[seat] { 0.6 } else { 0.15 };
        let turn = scene.time / INVITATION_TURN + seat.index() as f32 / 4.0;
        let is_turn = player.is_none() || turn % 1.0 > 1.0 - share;
        if let Some(prompter) =
            scene.prompter.filter(|prompter| is_turn && !status.is_playing(seat) && prompter.invites(seat))
        {
            prompter.invite(frame, seat, Rect { h: 26.0, ..room });
            continue;
        }
        let Some(player) = player else { continue };
        let pen = if is_beside { Pen::center(color.lighter(0.3)) } else { Pen::right(color.lighter(0.3)) };
        let at = if is_beside { room.below_top(3.0) } else { vec2(room.right(), room.y + 2.0) };
        match player {
            // A rival that the game supplies has no score.
            Player::Bot(skill) if roster.rivals[seat] => frame.text(
                at + vec2(0.0, 4.0),
                pen,
                V::rival_name(scene.rules, seat).unwrap_or(skill.nickname()),
            ),
            _ => frame.text(at, pen.large().within(room.w), roster.scores[seat]),
        };
        let mut gauge = Rect { y: room.y + 20.0, h: if is_beside { room.h - 24.0 } else { 3.0 }, ..room };
        if is_beside && !is_active {
            frame.text(gauge.below_top(30.0), Pen::center(color).large(), "Out");
            continue;
        }
        if let Some(word) = scene.effects.announcement(seat) {
            let label = Rect { y: gauge.y - 3.0, h: 9.0, ..gauge };
            frame.fill(label, palette::BLACK);
            frame.text(label.below_top(1.0), Pen::center(palette::WHITE).within(label.w), word);
            continue;
        }
        if referee.format.shows_lives && !roster.rivals[seat] {
            let taken = draw_lives(frame, gauge, roster.lives[seat]).w.max(15.0) + 5.0;
            gauge = Rect { x: gauge.x + taken, w: gauge.w - taken, ..gauge };
        }
        V::draw_gauge(scene, seat, gauge, frame);
    }
    for seat in roster.sides().filter(|_| roster.teams) {
        let (first, second) = (hud::plate(frame.stage, seat), hud::plate(frame.stage, seat.mate()));
        frame.outline(
            Rect::spanning(first.corner(), second.corner() + second.size()).grown(1.0),
            palette::WHITE,
        );
    }
    if let Some(ticks) = referee.ticks_left {
        let color = if ticks <= seconds(10) { palette::RED } else { palette::WHITE };
        hud::readout(frame, "Time", color, hud::Clock(ticks));
    }
}

/// A twist's name, and then what is left of it along the foot of the scoreboard.
pub fn draw_twist(twists: Twists, frame: &mut Frame) {
    let Some((twist, age)) = twists.current() else { return };
    if age < NEWS_TICKS {
        return hud::news(frame, palette::GOLD, twist.name, twist.detail);
    }
    let header = frame.stage.header();
    frame.meter(Rect { y: header.h - 1.0, h: 2.0, ..header }, twists.share_left(), palette::GOLD);
}

/// Returns the room that it leaves on the plate.
fn draw_face(frame: &mut Frame, seat: Seat, player: Option<Player>, plate: Rect, is_beside: bool) -> Rect {
    if is_beside {
        frame.zoomed(plate.below_top(26.0), 2.0, |frame| avatar::draw(frame, Vec2::ZERO, seat, player));
        frame.sprite(badge::of(seat), plate.corner() + vec2(48.5, 42.5));
        return Rect::new(plate.x + 2.0, plate.y + 52.0, plate.w - 4.0, plate.h - 54.0);
    }
    avatar::draw(frame, plate.corner() + vec2(12.0, 13.0), seat, player);
    frame.sprite(badge::small(seat), plate.corner() + vec2(20.5, 20.5));
    Rect::new(plate.x + 25.0, plate.y, plate.w - 27.0, plate.h)
}

fn draw_lives(frame: &mut Frame, room: Rect, lives: u32) -> Rect {
    let at = room.corner() - vec2(0.0, 2.0);
    let pen = Pen::left(palette::RED.lighter(0.3));
    match lives {
        ..=1 => frame.text(at, pen, &"♥"[..lives as usize * '♥'.len_utf8()]),
        _ => frame.text(at, pen, format_args!("♥{lives}")),
    }
}

/// After one of a contest's rounds. A lone player's signs are the game's own.
pub fn draw_standings<R: Rules>(scene: &Scene<R>, frame: &mut Frame) {
    let Phase::Standings(verdict) = scene.timing.phase else { return };
    let mut draw = |color, title: Arguments| draw_table(scene.rules.roster(), scene.age, color, title, frame);
    match verdict {
        Verdict::Won(seat) if scene.rules.roster().teams => {
            draw(seat.color(), format_args!("{} take it", avatar::team_name(seat)))
        }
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
        let x = band.center().x;
        let y = band.y + 42.0 + ROW * seat.standing(&roster.players, roster.scores) as f32;
        let gain = roster.gains[seat];
        let shown = roster.scores[seat] as f32 - gain as f32 * (1.0 - ease::in_out((age - 14.0) / 26.0));
        frame.sprite(badge::of(seat), vec2(x - 129.5, y + 7.5));
        frame.meter(Rect::new(x - 116.0, y + 2.0, 170.0, 10.0), shown / best as f32, seat.color());
        frame.text(
            vec2(x + 106.0, y),
            Pen::right(seat.color().lighter(0.3)).large().within(46.0),
            shown.round(),
        );
        if gain > 0 {
            frame.text(vec2(x + 114.0, y + 4.0), Pen::left(palette::WHITE), format_args!("+{gain}"));
        }
    }
}
