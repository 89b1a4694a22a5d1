//! One player's building: its walls, its lamps, the cursor and whatever is flying at it.

use super::super::LightsOff;
use super::super::contest::Format;
use super::super::layout::{STREET, Site};
use super::super::puzzle::{Puzzle, SCRAMBLE_TICKS, Scramble, TAP_TICKS};
use super::super::solver::bits;
use super::art;
use crate::kit::picture::palette::{BLACK, DEEP, GOLD, GREEN, MIST, NIGHT, ORANGE, PANEL, WHITE};
use crate::kit::picture::{Color, Frame, Pen, Rect, badge, ease};
use crate::kit::{Seat, Vec2, vec2};

pub struct Building<'a> {
    pub seat: Seat,
    pub puzzle: &'a Puzzle,
    pub site: Site,
    pub game: &'a LightsOff,
    pub time: f32,
}

impl Building<'_> {
    fn is_alone(&self) -> bool {
        self.game.contest.lone_seat().is_some()
    }

    pub fn draw_walls(&self, frame: &mut Frame) {
        let (walls, color) = (self.site.building, self.seat.color());
        let brick = PANEL.mix(color, 0.16);
        if walls.y > 54.0 {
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
                frame.fill(
                    Rect::new(
                        walls.x + 12.0 * joint as f32 + 6.0 * (course % 2) as f32 + 2.0,
                        y + 1.0,
                        1.0,
                        4.0,
                    ),
                    BLACK.faded(0.16),
                );
            }
        }
        frame.fill(Rect { w: 2.0, ..walls }, brick.lighter(0.12));
        let cornice = Rect::new(walls.x - 2.0, walls.y - 4.0, walls.w + 4.0, 5.0);
        frame.glow_over(cornice.grown(10.0), color.faded(0.4));
        frame.gradient(cornice, &[color.lighter(0.5), color, color.darker(0.5)]);
        for lamp in bits(self.puzzle.square.all()) {
            frame.sprite(art::dark_window(self.site.size), self.site.lamp(lamp).center());
        }
        let door = Rect::new(walls.center().x.floor() - 11.0, STREET - 20.0, 22.0, 20.0);
        frame.plate(door, color);
        frame.sprite(badge::of(self.seat), door.center() + 0.5);
        if !self.is_alone() {
            self.draw_floors(frame);
        }
    }

    /// Below the board is a floor for each board of the match, which goes dark as that is done.
    fn draw_floors(&self, frame: &mut Frame) {
        let (walls, contest) = (self.site.building, &self.game.contest);
        let room = Rect::spanning(
            vec2(walls.x + 8.0, walls.y + walls.w + 18.0),
            vec2(walls.right() - 8.0, STREET - 24.0),
        );
        let (count, done) =
            (contest.deck.len(), contest.boards[self.seat] + usize::from(self.puzzle.is_solved()));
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
            frame.gradient(
                area.grown(-1.0),
                &[glass.lighter(if floor < done { 0.03 } else { 0.3 }), glass.darker(0.3)],
            );
            (1..(area.w / 11.0) as u32).for_each(|bar| {
                frame.fill(
                    Rect {
                        x: area.x + (area.w * bar as f32 / (area.w / 11.0).floor()).round(),
                        w: 1.0,
                        ..area
                    },
                    BLACK,
                )
            });
        }
    }

    pub fn draw_lamps(&self, frame: &mut Frame) {
        let (site, windows) = (&self.site, &self.game.show.windows[self.seat]);
        let shining = || windows.iter().enumerate().filter(|(_, shine)| shine.level > 0.0);
        for (lamp, shine) in shining() {
            let bloom = if frame.reduce_motion { 0.0 } else { shine.bloom };
            frame.glow(
                site.lamp(lamp).center(),
                site.pitch() * (0.85 + 0.4 * bloom),
                GOLD.mix(ORANGE, 0.4).faded((0.75 + bloom) * shine.level),
            );
        }
        for (lamp, shine) in shining() {
            let flat =
                (ease::scatter((lamp + 64 * self.game.contest.boards[self.seat]) as u32) * 60.0) as usize;
            frame.tinted(
                art::lit_window(site.size, flat),
                site.lamp(lamp).center(),
                ORANGE.mix(Color::UNTINTED, shine.level).faded(shine.level),
            );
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
        let (area, color) =
            (self.site.lamp(lamp), self.seat.color().lighter(0.25 + 0.6 * ease::pulse(self.time, 50.0)));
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

    pub fn draw_signs(&self, frame: &mut Frame) {
        let (puzzle, walls) = (self.puzzle, self.site.building);
        if !self.is_alone() && self.game.countdown.is_over() {
            let color = if puzzle.presses() > puzzle.par { MIST } else { WHITE };
            frame.text(
                walls.below_top(walls.w + 5.0),
                Pen::center(color).within(walls.w),
                format_args!("Par {}  Used {}", puzzle.par, puzzle.presses()),
            );
        }
        puzzle.incoming.iter().for_each(|scramble| self.draw_scramble(scramble, frame));
        if puzzle.is_solved() {
            self.draw_prize(frame);
        }
    }

    /// A spark that arcs over from a rival's roof, and a ring that closes on where it will land.
    fn draw_scramble(&self, scramble: &Scramble, frame: &mut Frame) {
        let (to, color) = (self.site.lamp(scramble.lamp).center(), scramble.from.color());
        let from = Site::of(scramble.from, &self.game.contest).map_or(to, |site| site.roof());
        let flown = 1.0 - (scramble.ticks_left as f32 - frame.between).max(0.0) / SCRAMBLE_TICKS as f32;
        let place = |flown: f32| -> Vec2 {
            let (along, top) = (flown.max(0.0), 36.0);
            vec2(
                from.x + (to.x - from.x) * ease::out(along),
                from.y.min(top + 14.0)
                    + (to.y - top - 14.0) * along.powi(4)
                    + (from.y - top - 14.0).max(0.0) * (1.0 - along).powi(8),
            )
        };
        (0..8).for_each(|bit| {
            frame.line(
                place(flown - 0.012 * bit as f32),
                place(flown - 0.012 * (bit + 1) as f32),
                color.faded(1.0 - bit as f32 / 8.0),
            )
        });
        frame.glow(place(flown), 16.0, color);
        frame.fill(Rect::around(place(flown), vec2(7.0, 7.0)), BLACK);
        frame.fill(Rect::around(place(flown), vec2(5.0, 5.0)), color.lighter(ease::pulse(self.time, 24.0)));
        for extra in [0.0, 1.0] {
            frame.ring(to, self.site.pitch() * (1.1 - 0.6 * flown) + extra, color.faded(0.4 + flown));
        }
    }

    fn draw_prize(&self, frame: &mut Frame) {
        let (contest, lamps) = (&self.game.contest, self.site.lamps);
        let (prize, age) =
            (contest.prizes[self.seat], (self.puzzle.age + self.game.aftermath) as f32 + frame.between);
        let at = lamps.center().round() - vec2(0.0, (8.0 + 14.0 * ease::overshoot(age / 14.0)).round());
        let (word, color) = if self.puzzle.is_perfect() { ("Perfect", GOLD) } else { ("Solved", WHITE) };
        frame.text(at, Pen::center(color).huge().within(self.site.building.w - 4.0), word);
        let (below, pen) = (
            at + vec2(0.0, 34.0),
            Pen::center(self.seat.color().lighter(0.4)).large().within(self.site.building.w),
        );
        match contest.format {
            Format::Classic => frame.text(below, pen, format_args!("+{}", prize.points)),
            Format::Run { .. } => {
                frame.text(below, pen, format_args!("+{}  +{} sec", prize.points, prize.seconds))
            }
            Format::Race { .. } => frame.text(
                below,
                pen,
                format_args!("{} to go", contest.deck.len() - contest.boards[self.seat] - 1),
            ),
        };
    }
}
