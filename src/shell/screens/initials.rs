//! Three letters, spelt with the stick or typed.

use crate::config::keys;
use crate::controls::Key;
use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, Rect, ease, palette};
use crate::kit::settings::Settings;
use crate::kit::sound::Cues;
use crate::kit::{Control, Info, Player, Seat, TICKS_PER_SECOND, Vec2, seconds, vec2};
use crate::records::{NO_INITIALS, is_blocked};
use crate::shell::bout::Record;
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{avatar, score_table, widgets};
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.";
/// Untouched for this long, the letters are taken as they stand.
const PATIENCE_TICKS: u32 = seconds(20);
const ROLL_TICKS: f32 = 6.0;

pub struct Initials {
    record: Record,
    letters: [usize; 3],
    cursor: usize,
    touched: bool,
    refused: bool,
    /// Ticks since a person pressed anything. A stuck stick rolls the wheel, but does not count.
    idle: u32,
    since_move: u32,
    /// The way that the wheel last rolled.
    rolled: f32,
}

impl Initials {
    pub fn new(record: Record, cues: &mut Cues) -> Self {
        cues.play(&sounds::RECORD);
        cues.rumble(record.seat, 0.5, 200);
        Self {
            record,
            letters: [0; 3],
            cursor: 0,
            touched: false,
            refused: false,
            idle: 0,
            since_move: 0,
            rolled: 0.0,
        }
    }

    /// Returns the initials once they are final. Only the score's owner may spell them.
    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        untouched: u32,
        settings: &Settings,
        cues: &mut Cues,
    ) -> Option<String> {
        self.since_move = self.since_move.saturating_add(1);
        let owner = self.record.seat;
        for &(_, action) in actions
            .iter()
            .filter(|&&(seat, action)| seat == owner || matches!(action, Action::Escape | Action::Click(_)))
        {
            if action == Action::Escape && self.cursor == 0 {
                return Some(self.as_they_stand(settings));
            }
            let action = if let Action::Click(at) = action { self.aim(at) } else { action };
            (self.since_move, self.touched, self.rolled) = (0, true, 0.0);
            let last = self.cursor + 1 == self.letters.len();
            match action {
                Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                    self.letters[self.cursor] = step(self.letters[self.cursor], dir, ALPHABET.len());
                    self.rolled = dir.vector().y;
                }
                Action::Click(_) => {}
                Action::Confirm if last && self.is_blocked(settings) => {
                    (self.cursor, self.refused) = (0, true);
                    cues.play(&sounds::REFUSE);
                }
                Action::Confirm if last => {
                    cues.play(&sounds::CONFIRM);
                    return Some(self.spelt());
                }
                Action::Confirm | Action::Move(Dir::Right) => self.cursor += usize::from(!last),
                Action::Back | Action::Escape | Action::Move(Dir::Left) => {
                    self.cursor = self.cursor.saturating_sub(1)
                }
            }
            cues.play(if self.rolled == 0.0 { &sounds::CHANGE } else { &sounds::MOVE });
        }
        // Neither the other players nor a worn switch of the owner's can hold the clock.
        self.idle = untouched.max(self.since_move).min(PATIENCE_TICKS);
        (self.idle >= PATIENCE_TICKS).then(|| self.as_they_stand(settings))
    }

    fn as_they_stand(&self, settings: &Settings) -> String {
        if self.touched && !self.is_blocked(settings) { self.spelt() } else { NO_INITIALS.into() }
    }

    pub fn owner(&self) -> Seat {
        self.record.seat
    }

    /// Says whether a keyboard's key has typed a letter or gone back one.
    pub fn type_key(&mut self, key: Key, cues: &mut Cues) -> bool {
        match key.name().as_bytes() {
            &[letter @ b'A'..=b'Z'] => {
                self.letters[self.cursor] = usize::from(letter - b'A');
                self.cursor = (self.cursor + 1).min(self.letters.len() - 1);
            }
            b"Backspace" => self.cursor = self.cursor.saturating_sub(1),
            _ => return false,
        }
        (self.since_move, self.touched, self.rolled) = (0, true, 0.0);
        cues.play(&sounds::CHANGE);
        true
    }

    /// A click on the active wheel rolls it or takes its letter; on another, it moves there.
    fn aim(&mut self, at: Vec2) -> Action {
        let Some(slot) = (0..self.letters.len()).find(|&slot| wheel(slot).grown(6.0).contains(at)) else {
            return Action::Click(at);
        };
        match (std::mem::replace(&mut self.cursor, slot) == slot, at.y - wheel(slot).center().y) {
            (false, _) => Action::Click(at),
            (true, ..-26.0) => Action::Move(Dir::Up),
            (true, 26.0..) => Action::Move(Dir::Down),
            (true, _) => Action::Confirm,
        }
    }

    fn is_blocked(&self, settings: &Settings) -> bool {
        is_blocked(&self.spelt(), &settings.text(&keys::BLOCKED_INITIALS))
    }

    fn spelt(&self) -> String {
        self.letters.iter().map(|&letter| char::from(ALPHABET[letter])).collect()
    }

    pub fn draw(&self, frame: &mut Frame, info: &Info, prompts: &Prompts) {
        let Record { seat, place, score } = self.record;
        let panel = Rect::new(40.0, 76.0, 400.0, 252.0);
        widgets::logo(frame, info, 36.0);
        frame.plate(panel, seat.color());
        frame.text(
            panel.below_top(12.0),
            Pen::center(palette::GOLD).large(),
            if self.refused { "Try other initials" } else { "Enter your initials" },
        );
        let left = vec2(116.0, 0.0);
        frame.glow(left + vec2(0.0, 164.0), 52.0, seat.color().faded(0.45));
        frame.zoomed(left + vec2(0.0, 164.0), 3.0, |frame| {
            avatar::draw(frame, vec2(0.0, 0.0), seat, Some(Player::Person))
        });
        frame.text(
            left + vec2(0.0, 204.0),
            Pen::center(seat.color().lighter(0.2)),
            format_args!("Player {}", seat.number()),
        );
        frame.text(left + vec2(0.0, 224.0), Pen::center(palette::GOLD).huge(), score_table::ORDINALS[place]);
        frame.text(left + vec2(0.0, 266.0), Pen::center(palette::WHITE).large().within(130.0), score);
        for (slot, &letter) in self.letters.iter().enumerate() {
            self.draw_wheel(frame, wheel(slot), letter, slot == self.cursor, prompts.time);
        }
        let left = (PATIENCE_TICKS - self.idle).div_ceil(TICKS_PER_SECOND);
        frame.text(
            vec2(309.0, 306.0),
            Pen::center(if left <= 5 { palette::RED } else { palette::MIST }),
            format_args!("Time {left}"),
        );
        let confirm = if self.cursor + 1 == self.letters.len() { "Done" } else { "Next" };
        Prompts { seat, ..*prompts }
            .footer(frame, &[(Control::Up, "Letter"), (Control::A, confirm), (Control::B, "Back")]);
    }

    fn draw_wheel(&self, frame: &mut Frame, wheel: Rect, letter: usize, active: bool, time: f32) {
        let color = self.record.seat.color();
        let window = Rect::around(wheel.center(), vec2(wheel.w, 52.0));
        let glyph = |offset: i32| {
            char::from(ALPHABET[(letter as i32 + offset).rem_euclid(ALPHABET.len() as i32) as usize])
        };
        let mut roll = 0.0;
        if active {
            roll = (self.rolled
                * 12.0
                * (1.0 - ease::out((self.since_move as f32 + frame.between) / ROLL_TICKS)))
            .round();
            frame.plate(wheel, palette::EDGE);
            for (offset, y, fade) in [(-2, -72.0, 0.35), (-1, -50.0, 0.8), (1, 35.0, 0.8), (2, 57.0, 0.35)] {
                frame.text(
                    wheel.center() + vec2(0.0, y + roll / 2.0),
                    Pen::center(palette::MIST.faded(fade)).large(),
                    glyph(offset),
                );
            }
            for (y, arrow) in [(-11.0, "▲"), (wheel.h + 3.0, "▼")] {
                frame.text(wheel.below_top(y), Pen::center(palette::GOLD), arrow);
            }
        }
        frame.plate(window, color);
        frame.text(
            window.below_top(11.0 + roll),
            Pen::center(if active { palette::WHITE } else { color.lighter(0.3) }).huge(),
            glyph(0),
        );
        if active {
            widgets::highlight(frame, window, time);
        }
    }
}

fn wheel(slot: usize) -> Rect {
    Rect::new(204.0 + 74.0 * slot as f32, 124.0, 62.0, 164.0)
}
