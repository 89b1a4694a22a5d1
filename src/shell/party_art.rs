//! How a party presents itself: its logo and its confetti.

use super::sounds;
use crate::kit::picture::palette::{CYAN, GOLD, MAGENTA, PLAYERS, VIOLET, WHITE};
use crate::kit::prelude::*;

pub static INFO: Info = Info {
    id: "party",
    title: "Party",
    settings: &[],
    logo: &LOGO,
    colors: [MAGENTA, GOLD],
    tune: |_| Some(&sounds::TUNE),
    how_to_play: [
        "Play short rounds, each with a twist. Whoever is last picks the next.",
        "Each rival that you beat in a round is worth two points.",
        "Anyone can still win in the finale.",
    ],
    pitch: |setup| match setup.head_count() {
        ..=1 => "Alone, you take on Pip, Bolt and Vex",
        _ => "A minute of each game, with a twist, and a grand finale",
    },
    controls: |_| &[(Control::Up, "Move"), (Control::A, "Ready")],
    warm_up_ticks: 0,
    offers_teams: true,
    party_round: PartyRound { goal: "Every game, a minute each", twists: &[], shorten: |_, _| {} },
};

static LOGO: Art = Art::new(300, 64, |bitmap, _| {
    let faces = [PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], VIOLET.lighter(0.2), GOLD]
        .map(|color| [color.lighter(0.7), color.lighter(0.15), color, color.darker(0.25)]);
    let finishes = faces.each_ref().map(|face| Finish::new(face, face[2].darker(0.55), 3, face[2]));
    logo::paint(bitmap, crate::asset!("shell/party-logo.txt"), &finishes);
});

pub const PAPER: [Color; 6] = [PLAYERS[0], PLAYERS[1], PLAYERS[2], PLAYERS[3], WHITE, CYAN];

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
