//! One player's building: its walls, its lamps, the cursor and whatever is flying at it.

use super::super::rules::layout::{Site, terrace};
use super::super::rules::puzzle::{Puzzle, SCRAMBLE_TICKS, Scramble, TAP_TICKS};
use super::super::rules::solver::bits;
use super::super::rules::world::{Contest, World};
use super::art;
use super::effects::Shine;
use crate::kit::picture::palette::{BLACK, DEEP, GOLD, GREEN, MIST, NIGHT, ORANGE, PANEL, WHITE};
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

    pub fn draw_walls(&self, frame: &mut Frame) {
        let (walls, color) = (self.site.building, self.seat.color());
        let brick = PANEL.mix(color, 0.16);
        if walls.y > frame.stage.header().h + 24.0 && terrace(self.world).is_none() {
            for (gear, x) in art::roof_gear(self.seat).into_iter().zip([walls.x + 16.0, walls.right() - 14.0])
            {
                frame.sprite(gear, vec2(x, walls.y - 13.0));
            }
        }
        frame.fill(Rect { h: walls.h + 1.0, ..walls.grown(1.0) }, BLACK);
        frame.gradient(walls, &[brick, brick.darker(0.25), brick.darker(0.5)]);
        for course in 0..(walls.h / 5.0) as u32 {
            let y = walls.y + 5.0 * course as f32;
            frame.fill(Rect { y, h: 1.0, ..walls }, BLACK.faded(0.22));
            for joint in 0..(walls.w / 12.0) as u32 {
                let x = walls.x + 12.0 * joint as f32 + 6.0 * (course % 2) as f32 + 2.0;
                frame.fill(Rect::new(x, y + 1.0, 1.0, 4.0), BLACK.faded(0.16));
            }
        }
        frame.fill(Rect { w: 2.0, ..walls }, brick.lighter(0.12));
        let cornice = Rect::new(walls.x - 2.0, walls.y - 4.0, walls.w + 4.0, 5.0);
        frame.glow_over(cornice.grown(10.0), color.faded(0.4));
        frame.gradient(cornice, &[color.lighter(0.5), color, color.darker(0.5)]);
        for lamp in bits(self.puzzle.square.all()) {
            frame.sprite(art::dark_window(self.site.size), self.site.lamp(lamp).center());
        }
        let door = Rect::new(walls.center().x.floor() - 11.0, walls.bottom() - 20.0, 22.0, 20.0);
        frame.plate(door, color);
        frame.sprite(badge::of(self.seat), door.center() + 0.5);
        if !self.is_alone() {
            self.draw_floors(frame);
        }
    }

    /// Below the board is a floor for each board of the match, which goes dark as that is done.
    fn draw_floors(&self, frame: &mut Frame) {
        let (walls, world) = (self.site.building, self.world);
        let room = Rect::spanning(
            vec2(walls.x + 8.0, walls.y + walls.w + 18.0),
            vec2(walls.right() - 8.0, walls.bottom() - 24.0),
        );
        if walls.h < walls.w + 50.0 {
            return;
        }
        let (count, done) = (world.deck.len(), world.boards_done(self.seat));
        // A squat building has them side by side instead.
        let across = if room.h < 60.0 { count } else { count.div_ceil(10) };
        let size = (room.size() / vec2(across as f32, count.div_ceil(across) as f32)).floor();
        for floor in 0..count {
            let place = vec2((floor % across) as f32, (floor / across) as f32);
            let area = Rect::at(
                room.corner() + vec2(((room.w - size.x * across as f32) / 2.0).floor(), 0.0) + size * place,
                size,
            )
            .grown(-1.0);
            let glass = if floor < done { NIGHT } else { self.seat.color().darker(0.25) };
            frame.fill(area, BLACK);
            let stops = &[glass.lighter(if floor < done { 0.03 } else { 0.3 }), glass.darker(0.3)];
            frame.gradient(area.grown(-1.0), stops);
            for bar in 1..(area.w / 11.0) as u32 {
                let x = area.x + (area.w * bar as f32 / (area.w / 11.0).floor()).round();
                frame.fill(Rect { x, w: 1.0, ..area }, BLACK);
            }
        }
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
        if let Some(hint) = self.puzzle.hint {
            let area = site.lamp(hint);
            frame.fill(area.grown(-2.0), BLACK.faded(0.45));
            frame.neon(area.grown(-2.0), GREEN);
            let bob = (3.0 * ease::pulse(self.time, 30.0)).round();
            frame.text(area.center() - vec2(0.0, 6.0 + bob), Pen::center(GREEN).large(), "▼");
        }
        if let Some(lamp) = self.puzzle.square.index(self.puzzle.cursor).filter(|_| !self.puzzle.is_solved())
        {
            self.draw_cursor(lamp, frame);
        }
    }

    /// A frame on the lamp under it, and corners on the others that a press would flip.
    fn draw_cursor(&self, lamp: usize, frame: &mut Frame) {
        let area = self.site.lamp(lamp);
        let color = self.seat.color().lighter(0.25 + 0.6 * ease::pulse(self.time, 50.0));
        for other in bits(self.puzzle.square.flipped_by(1 << lamp) ^ 1 << lamp) {
            frame.outline(self.site.lamp(other).grown(-1.0), self.seat.color().faded(0.75));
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
        let (puzzle, walls) = (self.puzzle, self.site.building);
        if !self.is_alone() && timing.phase != Phase::Countdown {
            let color = if puzzle.presses() > puzzle.par { MIST } else { WHITE };
            let words = format_args!("Par {}  Used {}", puzzle.par, puzzle.presses());
            frame.text(walls.below_top(walls.w + 5.0), Pen::center(color).within(walls.w), words);
        }
        puzzle.incoming.iter().for_each(|scramble| self.draw_scramble(scramble, frame));
        if puzzle.is_solved() {
            self.draw_prize(timing.outcome.map_or(0, |_| timing.age), frame);
        }
    }

    /// A spark that arcs over from a rival's roof, and a ring that closes on where it will land.
    fn draw_scramble(&self, scramble: &Scramble, frame: &mut Frame) {
        let (to, color) = (self.site.lamp(scramble.lamp).center(), scramble.from.color());
        let from = Site::of(scramble.from, self.world).map_or(to, |site| site.roof());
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
        frame.glow(place(flown), 16.0, color);
        frame.fill(Rect::around(place(flown), vec2(7.0, 7.0)), BLACK);
        frame.fill(Rect::around(place(flown), vec2(5.0, 5.0)), color.lighter(ease::pulse(self.time, 24.0)));
        for extra in [0.0, 1.0] {
            frame.ring(to, self.site.pitch() * (1.1 - 0.6 * flown) + extra, color.faded(0.4 + flown));
        }
    }

    fn draw_prize(&self, since_end: u32, frame: &mut Frame) {
        let (world, lamps) = (self.world, self.site.lamps);
        let (prize, age) = (world.prizes[self.seat], (self.puzzle.age + since_end) as f32 + frame.between);
        let at = lamps.center().round() - vec2(0.0, (8.0 + 14.0 * ease::overshoot(age / 14.0)).round());
        let (word, color) = if self.puzzle.is_perfect() { ("Perfect", GOLD) } else { ("Solved", WHITE) };
        frame.text(at, Pen::center(color).huge().within(self.site.building.w - 4.0), word);
        let below = at + vec2(0.0, 34.0);
        let pen = Pen::center(self.seat.color().lighter(0.4)).large().within(self.site.building.w);
        match world.contest {
            Contest::Classic => frame.text(below, pen, format_args!("+{}", prize.points)),
            Contest::Run { .. } => {
                frame.text(below, pen, format_args!("+{}  +{} sec", prize.points, prize.seconds))
            }
            Contest::Race { .. } => frame.text(
                below,
                pen,
                format_args!("{} to go", world.deck.len() - world.boards[self.seat] - 1),
            ),
        };
    }
}
