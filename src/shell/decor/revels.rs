//! How a party presents itself: its logo, its bunting and its confetti.

use super::avatar;
use crate::kit::picture::palette::{BLACK, CYAN, DEEP, GOLD, MAGENTA, NIGHT, PLAYERS, STEEL, VIOLET, WHITE};
use crate::kit::picture::{Art, Color, Finish, Frame, Rect, STAGE, ease, logo};
use crate::kit::{Control, Info, Player, Seat, Skill, Sprint, Vec2, vec2};
use crate::shell::sounds;

pub static INFO: Info = Info {
    id: "party",
    title: "Party",
    settings: &[],
    logo: &LOGO,
    colors: [MAGENTA, GOLD],
    side_art,
    tune: |_| Some(&sounds::TUNE),
    how_to_play: [
        "Play a short round of every game, in any order.",
        "Each rival that you beat in a round is worth two points.",
        "The last round counts double.",
    ],
    pitch: |setup| match setup.head_count() {
        ..=1 => "Alone, you take on Pip, Bolt and Vex",
        _ => "Points for every rival you beat, and the last round counts double",
    },
    card: |_| &[(Control::Up, "Move"), (Control::A, "Ready")],
    warm_up_ticks: 0,
    sprint: Sprint { goal: "Every game, a minute each", shorten: |_, _| {} },
};

static LOGO: Art = Art::new(300, 64, |bitmap, _| {
    let faces = [PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], VIOLET.lighter(0.2), GOLD]
        .map(|color| [color.lighter(0.7), color.lighter(0.15), color, color.darker(0.25)]);
    let finishes =
        faces.each_ref().map(|face| Finish { face, side: face[2].darker(0.55), depth: 3, halo: face[2] });
    logo::paint(bitmap, crate::asset!("shell/party-logo.txt"), &finishes);
});

const PAPER: [Color; 6] = [PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], WHITE, CYAN];

fn side_art(frame: &mut Frame) {
    let area = frame.bounds();
    frame.gradient(area, &[VIOLET.darker(0.7), DEEP, MAGENTA.darker(0.7)]);
    confetti(frame, area, (area.w * area.h / 500.0) as u32, 0.0);
}

/// Scraps of paper that flutter down through `area` without end.
pub fn confetti(frame: &mut Frame, area: Rect, count: u32, time: f32) {
    for scrap in 0..count {
        let [across, down, phase] = [0, 1, 2].map(|draw| ease::scatter(3 * scrap + draw));
        let sway = 10.0 * ease::pulse(time + 120.0 * phase, 120.0);
        let fallen = (down + time / [360.0, 450.0, 600.0][scrap as usize % 3]).fract();
        let at = area.corner() + vec2(across * (area.w - 14.0) + sway, fallen * (area.h - 4.0));
        let size = vec2(1.0 + 3.0 * ease::pulse(time + 48.0 * phase, 48.0), 3.0);
        frame.fill(Rect::at(at.round(), size.round()), PAPER[scrap as usize % PAPER.len()].faded(0.8));
    }
}

/// Two swags of flags along the top of the stage.
fn bunting(frame: &mut Frame) {
    let string = |x: f32| vec2(x, 6.0 + 34.0 * libm::sinf(x / 240.0 * std::f32::consts::PI).abs()).round();
    for flag in 0..16 {
        let x = 30.0 * flag as f32;
        frame.line(string(x), string(x + 30.0), STEEL);
        for row in 0..12 {
            let slice = vec2(24.0 - 2.0 * row as f32, 2.0);
            let color = PAPER[flag % PAPER.len()].darker(0.03 * row as f32);
            frame.fill(Rect::around(string(x + 15.0) + vec2(0.0, 2.0 * row as f32), slice), color);
        }
    }
}

/// The picker's monitor: four guests who jump for joy.
pub fn preview(frame: &mut Frame, screen: Rect, rim: Color, time: f32) {
    const GUESTS: [(Player, f32); 4] = [
        (Player::Bot(Skill::Normal), 96.0),
        (Player::Person, 128.0),
        (Player::Person, 72.0),
        (Player::Bot(Skill::Easy), 48.0),
    ];
    frame.fill(screen.grown(4.0), BLACK);
    frame.neon(screen.grown(4.0), rim);
    frame.inset(screen, |frame| {
        frame.backdrop(|frame| {
            frame.gradient(STAGE, &[NIGHT, VIOLET.darker(0.6), MAGENTA.darker(0.45)]);
            frame.glow(STAGE.center(), 240.0, GOLD.faded(0.25));
            bunting(frame);
        });
        for (seat, (guest, height)) in Seat::ALL.into_iter().zip(GUESTS) {
            let step = Rect::new(28.0 + 108.0 * seat.index() as f32, STAGE.h - height, 100.0, height);
            frame.gradient(step, &[seat.color(), seat.color().darker(0.5), seat.color().darker(0.8)]);
            frame.fill(Rect { h: 6.0, ..step }, seat.color().lighter(0.5));
            let hop = 44.0 * ease::out(ease::pulse(time + 15.0 * seat.index() as f32, 60.0));
            frame.zoomed(step.below_top(-40.0 - hop.round()), 4.0, |frame| {
                avatar::draw(frame, Vec2::ZERO, seat, Some(guest))
            });
        }
        frame.zoomed(Vec2::ZERO, 2.0, |frame| {
            confetti(frame, Rect::at(Vec2::ZERO, STAGE.size() / 2.0), 50, time)
        });
    });
}
