//! One player's building: its walls, its lamps, the cursor and whatever is flying at it.

use super::super::rules::lamp::Lamp;
use super::super::rules::layout::{Site, WALL, terrace};
use super::super::rules::puzzle::{Puzzle, SCRAMBLE_TICKS, Scramble, TAP_TICKS};
use super::super::rules::solver::bits;
use super::super::rules::world::{Contest, World};
use super::art;
use super::effects::Shine;
use crate::kit::picture::palette::{BLACK, DEEP, GOLD, GREEN, MIST, ORANGE, PANEL, WHITE};
use crate::kit::prelude::*;

pub struct Building<'a> {
    pub seat: Seat,
    pub puzzle: &'a Puzzle,
    pub site: Site,
    pub world: &'a World,
    pub time: f32,
}

impl Building<'_> {
    fn is_alone(&self) -> bool {
        self.world.roster.lone_seat().is_some()
    }

    /// The walls follow the lamps, so a shaped board is a shaped building.
    pub fn draw_walls(&self, frame: &mut Frame) {
        let (site, wiring, color) = (&self.site, &self.puzzle.wiring, self.seat.color());
        let (brick, lamps) = (PANEL.mix(color, 0.2), || bits(wiring.all()));
        let is_roof = |&lamp: &usize| {
            wiring.index(wiring.cell(lamp) - Cell::Y).is_none_or(|above| wiring.lamps[above].is_none())
        };
        let highest = || lamps().filter(|&lamp| wiring.cell(lamp).y == 0).map(|lamp| site.lamp(lamp));
        if site.lamps.y > frame.stage.field().y + 26.0 && terrace(self.world).is_none() {
            for (gear, flat) in art::roof_gear(self.seat)
                .into_iter()
                .zip([highest().next(), highest().last()].into_iter().flatten())
            {
                frame.sprite(gear, flat.below_top(-16.0).floor());
            }
        }
        lamps().for_each(|lamp| frame.fill(site.lamp(lamp).grown(WALL + 1.0), BLACK));
        lamps().for_each(|lamp| frame.fill(site.lamp(lamp).grown(WALL), brick.lighter(0.1)));
        lamps().for_each(|lamp| {
            frame.fill(
                site.lamp(lamp).grown(WALL - 1.0).moved(Vec2::ONE),
                brick.darker(0.5 * wiring.cell(lamp).y as f32 / wiring.size.y as f32),
            )
        });
        for lamp in lamps() {
            let area = site.lamp(lamp).grown(WALL - 1.0);
            (0..(site.pitch() / 5.0) as u32).for_each(|course| {
                frame.fill(Rect { y: area.y + 4.0 + 5.0 * course as f32, h: 1.0, ..area }, brick.darker(0.55))
            });
        }
        for lamp in lamps().filter(is_roof) {
            let cornice = Rect { h: 4.0, ..site.lamp(lamp).grown(WALL + 1.0) };
            frame.gradient(cornice, &[color.lighter(0.5), color.darker(0.3)]);
        }
        lamps().for_each(|lamp| frame.sprite(art::dark_window(site.size), site.lamp(lamp).center()));
        frame.plate(site.lobby, color);
        frame.sprite(badge::of(self.seat), site.lobby.corner() + vec2(12.5, 13.5));
    }

    pub fn draw_lamps(&self, windows: &[Shine], frame: &mut Frame) {
        let site = &self.site;
        let shining = || windows.iter().enumerate().filter(|(_, shine)| shine.level > 0.0);
        for (lamp, shine) in shining() {
            let bloom = if frame.reduce_motion { 0.0 } else { shine.bloom };
            let color = GOLD.mix(ORANGE, 0.4).faded((0.75 + bloom) * shine.level);
            frame.glow(site.lamp(lamp).center(), site.pitch() * (0.85 + 0.4 * bloom), color);
        }
        for (lamp, shine) in shining() {
            let flat = (ease::scatter((lamp + 64 * self.world.boards[self.seat]) as u32) * 60.0) as usize;
            let color = ORANGE.mix(Color::UNTINTED, shine.level).faded(shine.level);
            frame.tinted(art::lit_window(site.size, flat), site.lamp(lamp).center(), color);
        }
        for lamp in bits(self.puzzle.wiring.those(|lamp| lamp != Lamp::Plain)) {
            let mark = art::mark(self.puzzle.wiring.lamps[lamp].unwrap_or(Lamp::Plain));
            frame.zoomed(
                site.lamp(lamp).center().floor(),
                if site.pitch() >= 54.0 { 2.0 } else { 1.0 },
                |frame| frame.sprite(mark, Vec2::splat(0.5)),
            );
        }
        if let Some(hint) = self.puzzle.hint {
            let area = site.lamp(hint);
            frame.fill(area.grown(-2.0), BLACK.faded(0.45));
            frame.neon(area.grown(-2.0), GREEN);
            let bob = (3.0 * ease::pulse(self.time, 30.0)).round();
            frame.text(area.center() - vec2(0.0, 6.0 + bob), Pen::center(GREEN).large(), "▼");
        }
        if let Some(lamp) = self.puzzle.wiring.index(self.puzzle.cursor).filter(|_| !self.puzzle.is_solved())
        {
            self.draw_cursor(lamp, frame);
        }
    }

    /// A frame on the lamp under it, and corners on the others that a press would flip.
    fn draw_cursor(&self, lamp: usize, frame: &mut Frame) {
        let area = self.site.lamp(lamp);
        let color = self.seat.color().lighter(0.25 + 0.6 * ease::pulse(self.time, 50.0));
        for other in bits(self.puzzle.wiring.flipped_by(1 << lamp) & !(1 << lamp)) {
            let (area, arm) = (self.site.lamp(other).grown(-2.0), (self.site.pitch() / 5.0).round());
            for (color, margin) in [(BLACK, 1.0), (self.seat.color().lighter(0.3), 0.0)] {
                for (corner, size) in Seat::ALL
                    .into_iter()
                    .flat_map(|seat| [vec2(arm, 2.0), vec2(2.0, arm)].map(|size| (seat.corner(), size)))
                {
                    frame.fill(
                        Rect::at(area.corner() + corner * (area.size() - size), size).grown(margin),
                        color,
                    );
                }
            }
        }
        frame.outline(area.grown(2.0), BLACK);
        frame.outline(area.grown(-2.0), BLACK);
        for inset in [1.0, 0.0, -1.0] {
            frame.outline(area.grown(inset), if inset == 0.0 { WHITE } else { color });
        }
        if let Some(needed) =
            self.puzzle.hint_ticks.filter(|&needed| (TAP_TICKS..needed).contains(&self.puzzle.asking_ticks))
        {
            let gauge = Rect::around(area.center() + vec2(0.0, 6.0), vec2(34.0, 4.0));
            frame.fill(Rect::around(area.center(), vec2(40.0, 22.0)), DEEP);
            frame.text(area.center() - vec2(0.0, 8.0), Pen::center(GREEN), "Hint");
            frame.meter(
                gauge,
                (self.puzzle.asking_ticks - TAP_TICKS) as f32 / (needed - TAP_TICKS) as f32,
                GREEN,
            );
        }
    }

    pub fn draw_signs(&self, timing: Timing, frame: &mut Frame) {
        let (puzzle, lobby) = (self.puzzle, self.site.lobby);
        let (at, pen) =
            (lobby.center() + vec2(10.0, -4.0), |color| Pen::center(color).within(lobby.w - 26.0));
        match self.world.deck[self.world.boards[self.seat]].lesson {
            _ if timing.phase == Phase::Countdown => {}
            Some(lesson) => {
                let is_long = frame.measure(Face::Body, lesson) > lobby.w - 26.0;
                frame.paragraph(
                    at - vec2(0.0, if is_long { 5.0 } else { 0.0 }),
                    pen(palette::CYAN.lighter(0.5)).lines(2),
                    lesson,
                );
            }
            None if self.is_alone() => {
                let (board, of) = (self.world.boards[self.seat] + 1, self.world.deck.len());
                if board == 1 {
                    frame.text(at, pen(WHITE), "Put out every light");
                } else {
                    frame.text(at, pen(MIST), format_args!("Building {board} of {of}"));
                }
            }
            None => {
                let color = if puzzle.presses() > puzzle.par { MIST } else { WHITE };
                frame.text(at, pen(color), format_args!("Par {}  Used {}", puzzle.par, puzzle.presses()));
            }
        }
        puzzle.incoming.iter().for_each(|scramble| self.draw_scramble(scramble, frame));
        if puzzle.is_solved() {
            self.draw_prize(timing.outcome.map_or(0, |_| timing.age), frame);
        }
    }

    /// A spark that arcs over from a rival's roof, and a ring that closes on where it will land.
    fn draw_scramble(&self, scramble: &Scramble, frame: &mut Frame) {
        let (to, color) = (self.site.lamp(scramble.lamp).center(), scramble.from.map_or(WHITE, Seat::color));
        let from = scramble
            .from
            .and_then(|from| Site::of(from, self.world))
            .map_or(to.with_y(0.0), |site| site.roof());
        let flown = 1.0 - (scramble.ticks_left as f32 - frame.between).max(0.0) / SCRAMBLE_TICKS as f32;
        let place = |flown: f32| -> Vec2 {
            let (along, top) = (flown.max(0.0), self.world.stage.header().h + 6.0);
            vec2(
                from.x + (to.x - from.x) * ease::out(along),
                from.y.min(top + 14.0)
                    + (to.y - top - 14.0) * along.powi(4)
                    + (from.y - top - 14.0).max(0.0) * (1.0 - along).powi(8),
            )
        };
        (0..8).for_each(|bit| {
            let color = color.faded(1.0 - bit as f32 / 8.0);
            frame.line(place(flown - 0.012 * bit as f32), place(flown - 0.012 * (bit + 1) as f32), color)
        });
        frame.glow(place(flown), 24.0, color);
        for (size, ink) in [(1.4, BLACK), (1.0, color.lighter(0.3))] {
            for side in [-size, size] {
                frame.triangle(
                    [vec2(5.0, -12.0), vec2(-7.0, 2.0), vec2(1.0, 2.0)]
                        .map(|corner| place(flown) + corner * side),
                    ink,
                );
            }
        }
        for extra in [0.0, 1.0] {
            frame.ring(to, self.site.pitch() * (1.1 - 0.6 * flown) + extra, color.faded(0.4 + flown));
        }
    }

    fn draw_prize(&self, since_end: u32, frame: &mut Frame) {
        let (world, lamps) = (self.world, self.site.lamps);
        let (prize, age) = (world.prizes[self.seat], (self.puzzle.age + since_end) as f32 + frame.between);
        let at = lamps.center().round() - vec2(0.0, (8.0 + 14.0 * ease::overshoot(age / 14.0)).round());
        let (word, color) = if self.puzzle.is_perfect() { ("Perfect", GOLD) } else { ("Solved", WHITE) };
        frame.text(at, Pen::center(color).huge().within(self.site.lobby.w), word);
        let below = at + vec2(0.0, 34.0);
        let pen = Pen::center(self.seat.color().lighter(0.4)).large().within(self.site.lobby.w);
        match world.contest {
            Contest::Classic => frame.text(below, pen, format_args!("+{}", prize.points)),
            Contest::Run { .. } => {
                frame.text(below, pen, format_args!("+{}  +{} sec", prize.points, prize.seconds))
            }
            Contest::Race { .. } if world.boards_done(self.seat) == world.deck.len() => {
                frame.text(below, pen, "Finished")
            }
            Contest::Race { .. } => frame.text(
                below,
                pen,
                format_args!("{} to go", world.deck.len() - world.boards[self.seat] - 1),
            ),
        };
    }
}
