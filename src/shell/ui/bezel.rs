//! What surrounds a game's stage: side art, each player's panel and, on a tall screen, a marquee.

use super::avatar;
use super::prompts::Prompts;
use crate::kit::prelude::*;
use crate::session::Status;
use crate::shell::matches::Invitation;

/// The least room, beside or above the stage, in which panels fit.
const ROOM_BESIDE: f32 = 72.0;
const ROOM_ABOVE: f32 = 130.0;
const PANEL_HEIGHT: f32 = 52.0;

pub fn has_panels(frame: &Frame) -> bool {
    -frame.bounds().x >= ROOM_BESIDE || -frame.bounds().y >= ROOM_ABOVE
}

pub struct Bezel<'a> {
    pub name: &'a str,
    pub info: &'a Info,
    pub mode: Mode,
    pub status: Status,
    pub invitations: PerSeat<Invitation>,
    pub prompts: &'a Prompts<'a>,
}

impl Bezel<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        let bounds = frame.bounds();
        frame.backdrop(|frame| {
            frame.shifted(bounds.corner(), self.info.side_art);
            frame.fill(STAGE.grown(3.0), palette::BLACK);
            frame.neon(STAGE.grown(3.0), self.info.colors[1]);
        });
        if -bounds.x >= ROOM_BESIDE {
            self.beside(frame, -bounds.x);
        } else if -bounds.y >= ROOM_ABOVE {
            self.above_and_below(frame, -bounds.y);
        }
    }

    fn beside(&self, frame: &mut Frame, room: f32) {
        let width = 2.0 * ((room - 10.0).min(100.0) / 2.0).floor();
        let margin = ((room - 4.0 - width) / 2.0).floor().min(24.0) + 4.0;
        for seat in Seat::ALL {
            let x = if seat.slot().x == 0.0 { -margin - width } else { STAGE.w + margin };
            let height = self.panel_height(seat);
            let y = if seat.slot().y == 0.0 { 4.0 } else { STAGE.h - 4.0 - height };
            self.panel(frame, Rect::new(x, y, width, height), seat);
        }
    }

    fn above_and_below(&self, frame: &mut Frame, room: f32) {
        let marquee =
            Rect::around(vec2(240.0, -(room / 2.0).floor() - 2.0), vec2(STAGE.w, (room - 30.0).min(170.0)));
        let marquee = Rect::at(marquee.corner().floor(), marquee.size());
        frame.backdrop(|frame| {
            frame.plate(marquee, self.info.colors[0]);
            frame.glow_over(marquee, self.info.colors[1].faded(0.6));
            frame.neon(marquee, self.info.colors[0]);
            let name = Pen::center(Color::UNTINTED).face(Face::Marquee).within(marquee.w - 30.0);
            let at = marquee.below_top((marquee.h * 0.26).floor() - 16.0) - vec2(4.0, 0.0);
            frame.text(at, name, self.name);
            frame.sprite(self.info.logo.sprite(0), marquee.below_top((marquee.h * 0.68).floor()));
        });
        let height = Seat::ALL.into_iter().map(|seat| self.panel_height(seat)).fold(0.0, f32::max);
        for seat in Seat::ALL {
            self.panel(frame, Rect::new(122.0 * seat.index() as f32, STAGE.h + 14.0, 114.0, height), seat);
        }
        let card = Rect::new(0.0, STAGE.h + height + 24.0, STAGE.w, 84.0);
        if card.bottom() < STAGE.h + room {
            frame.backdrop(|frame| {
                frame.plate(card, self.info.colors[1]);
                frame.text(card.below_top(9.0), Pen::center(palette::GOLD).large(), "How to play");
                for (row, line) in self.info.how_to_play.iter().enumerate() {
                    let pen = Pen::center(palette::WHITE).within(card.w - 12.0);
                    frame.text(card.below_top(35.0 + 15.0 * row as f32), pen, line);
                }
            });
        }
    }

    /// A person who is out of a running match is invited like anyone else.
    fn player(&self, seat: Seat) -> Option<Player> {
        self.status.players[seat].filter(|&player| {
            player != Player::Person || !self.status.out[seat] || self.status.outcome.is_some()
        })
    }

    fn panel_height(&self, seat: Seat) -> f32 {
        match self.player(seat) {
            Some(Player::Person) => {
                PANEL_HEIGHT + 4.0 + Prompts::STACKED_ROW * (self.info.controls)(self.mode).len() as f32
            }
            _ => PANEL_HEIGHT + 60.0,
        }
    }

    fn panel(&self, frame: &mut Frame, panel: Rect, seat: Seat) {
        let player = self.player(seat);
        frame.backdrop(|frame| {
            frame.plate(panel, if player.is_some() { seat.color() } else { palette::EDGE });
            let color = seat.color().faded(if player.is_some() { 0.4 } else { 0.1 });
            frame.glow(panel.below_top(27.0), 30.0, color);
            frame.zoomed(panel.below_top(27.0), 2.0, |frame| {
                avatar::draw(frame, vec2(0.0, 0.0), seat, player)
            });
            frame.sprite(badge::of(seat), panel.corner() + vec2(8.5, 8.5));
            match player {
                Some(Player::Person) => {
                    let at = panel.below_top(PANEL_HEIGHT + 3.0);
                    self.prompts.card_stack(frame, at, panel.w - 4.0, seat, (self.info.controls)(self.mode));
                }
                Some(Player::Bot(skill)) => {
                    let pen = Pen::center(seat.color().lighter(0.3)).within(panel.w - 4.0);
                    frame.text(panel.below_top(PANEL_HEIGHT), pen, skill.nickname());
                    badge::draw_skill(frame, panel.below_top(PANEL_HEIGHT + 11.0), seat, skill);
                }
                None => {}
            }
        });
        if player != Some(Player::Person) {
            self.prompts.join(frame, panel.below_top(PANEL_HEIGHT + 18.0), seat, self.invitations[seat], 0);
        }
    }
}
