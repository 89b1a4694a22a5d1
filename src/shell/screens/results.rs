//! Who won, and what to do next.

use crate::kit::picture::{Color, Frame, Particles, Pen, Rect, STAGE, badge, ease, palette};
use crate::kit::sound::Cues;
use crate::kit::{Control, Outcome, Player, Seat, Status, seconds, vec2};
use crate::records::Entry;
use crate::shell::bout::{Bout, Record};
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{avatar, widgets};
use crate::shell::menu::{Action, step};

use crate::shell::sounds;

/// Mashing at game over must skip nothing.
const DEAF_TICKS: u32 = 50;
const FANFARE_TICKS: u32 = 170;
const TICKS_BEFORE_INITIALS: u32 = seconds(4);
const FIREWORK_EVERY_TICKS: u32 = 28;
const FLOOR: f32 = 278.0;
const BUTTONS_Y: f32 = 302.0;

#[derive(Clone, Copy)]
pub enum ResultsChoice {
    Sign(Record),
    Join(Seat),
    Rematch,
    Lobby,
    Leave,
}

const CHOICES: [(&str, ResultsChoice); 3] = [
    ("Rematch", ResultsChoice::Rematch),
    ("Players, mode", ResultsChoice::Lobby),
    ("Other games", ResultsChoice::Leave),
];

pub struct Results {
    age: u32,
    cursor: usize,
    fireworks: Particles,
    progress: Option<String>,
}

impl Results {
    pub fn announce(bout: &Bout, cues: &mut Cues) -> Self {
        let status = bout.status();
        cues.play(if celebrated(&status).is_some() { &sounds::VICTORY } else { &sounds::GAME_OVER });
        Self { age: 0, ..Self::again(bout) }
    }

    /// The same results with no fanfare, for the way back from the score table.
    pub fn again(bout: &Bout) -> Self {
        Self {
            age: FANFARE_TICKS,
            cursor: 0,
            fireworks: Particles::default(),
            progress: if bout.party.is_some() {
                Some("The party is over".into())
            } else {
                bout.session.progress()
            },
        }
    }

    pub fn is_fanfare(&self) -> bool {
        self.age < FANFARE_TICKS
    }

    pub fn tick(
        &mut self,
        actions: &[(Seat, Action)],
        bout: &Bout,
        cues: &mut Cues,
    ) -> Option<ResultsChoice> {
        self.age += 1;
        self.fireworks.tick();
        let cheered = celebrated(&bout.status()).or(bout.unsigned.first().map(|record| record.seat));
        if let Some(seat) = cheered.filter(|_| self.age.is_multiple_of(FIREWORK_EVERY_TICKS)) {
            let at = vec2(60.0 + 360.0 * ease::scatter(self.age), 70.0 + 90.0 * ease::scatter(self.age + 1));
            (0..40).for_each(|spark| {
                self.fireworks.spark(at, vec2(0.0, 0.3), 3.2, [seat.color(), palette::GOLD][spark % 2])
            });
        }
        let actions = if self.age < DEAF_TICKS { &[] } else { actions };
        if let Some(&record) = bout.unsigned.first() {
            let confirmed =
                actions.iter().any(|&(_, action)| matches!(action, Action::Confirm | Action::Click(_)));
            return (confirmed || self.age >= TICKS_BEFORE_INITIALS).then_some(ResultsChoice::Sign(record));
        }
        for &(seat, action) in actions {
            match action {
                Action::Confirm if !bout.is_lined_up(seat) && self.cursor == 0 => {
                    return Some(ResultsChoice::Join(seat));
                }
                Action::Confirm => {
                    cues.play(&sounds::CONFIRM);
                    return Some(CHOICES[self.cursor].1);
                }
                Action::Click(at) => {
                    if let Some(index) = widgets::row_button_at(BUTTONS_Y, CHOICES.len(), at) {
                        cues.play(&sounds::CONFIRM);
                        return Some(CHOICES[index].1);
                    }
                }
                Action::Back | Action::Escape => {
                    cues.play(&sounds::BACK);
                    return Some(ResultsChoice::Leave);
                }
                Action::Move(dir) => {
                    self.cursor = step(self.cursor, dir, CHOICES.len());
                    cues.play(&sounds::MOVE);
                }
            }
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, bout: &Bout, table: &[Entry], prompts: &Prompts) {
        let (status, age) = (bout.status(), self.age as f32 + frame.between);
        let color = match status.outcome {
            Some(Outcome::Winner(seat)) => seat.color(),
            Some(Outcome::GameOver) => palette::MAGENTA,
            _ => palette::MIST,
        };
        frame.clipped(STAGE, |frame| {
            widgets::spotlights(frame, color, FLOOR, prompts.time);
            self.fireworks.draw(frame);
        });
        headline(frame, &status, color, age);
        podium(frame, &status, age);
        if let Some(progress) = &self.progress {
            frame.text(vec2(240.0, 66.0), Pen::center(palette::WHITE).large(), progress);
        }
        if let Some(best) = table.first().filter(|_| status.ranked && bout.unsigned.is_empty()) {
            frame.text(
                vec2(240.0, FLOOR + 8.0),
                Pen::center(palette::GOLD),
                format_args!("High score {} by {}", best.score, best.initials),
            );
        }
        if !bout.unsigned.is_empty() && !prompts.saving {
            let glow = palette::GOLD.lighter(0.6 * ease::pulse(prompts.time, 60.0));
            let news = if bout.unsigned[0].place == 0 {
                "★ New high score ★"
            } else {
                "★ You made the table ★"
            };
            frame.text(vec2(240.0, BUTTONS_Y), Pen::center(glow).large(), news);
        } else if self.age >= DEAF_TICKS && bout.unsigned.is_empty() {
            widgets::button_row(
                frame,
                BUTTONS_Y,
                CHOICES.iter().map(|&(label, _)| label),
                Some(self.cursor),
                prompts.time,
            );
        }
        let hints: &[_] = if bout.unsigned.is_empty() {
            &[(Control::Up, "Move"), (Control::Start, "Choose")]
        } else {
            &[(Control::Start, "Sign the table")]
        };
        prompts.footer(frame, hints);
    }
}

/// The winner, unless the game's own rival beat a lone player.
fn celebrated(status: &Status) -> Option<Seat> {
    match status.outcome {
        Some(Outcome::Winner(seat)) if !status.ranked || status.players[seat] == Some(Player::Person) => {
            Some(seat)
        }
        _ => None,
    }
}

fn headline(frame: &mut Frame, status: &Status, color: Color, age: f32) {
    let (at, pen) = (vec2(240.0, 24.0), Pen::center(color.lighter(0.15)).huge().within(460.0));
    let lift = |letter: u32| (2.0 * ease::pulse(age - 5.0 * letter as f32, 90.0)).round();
    match status.outcome {
        Some(Outcome::Winner(seat)) => {
            frame.lifted_text(at, pen, format_args!("{} wins", avatar::name(status.players, seat)), lift)
        }
        Some(Outcome::Draw) => frame.lifted_text(at, pen, "Draw", lift),
        _ => frame.lifted_text(at, pen, "Game over", lift),
    };
}

/// A column for each player, as tall as their score. A solo game's unscored rivals are left out.
fn podium(frame: &mut Frame, status: &Status, age: f32) {
    let is_rival = |seat: Seat, player| status.ranked && player != Player::Person && status.scores[seat] == 0;
    let players = || Seat::filled(&status.players).filter(|&(seat, &player)| !is_rival(seat, player));
    let best = status.scores.into_iter().max().unwrap_or(0).max(1);
    let (count, risen) = (players().count() as f32, ease::out(age / 45.0));
    let width = if count <= 2.0 { 170.0 } else { 96.0 };
    for (order, (seat, &player)) in players().enumerate() {
        // The winner of a contest stands in the middle, and the rest to either side.
        let rank = seat.standing(&status.players, status.scores);
        let place = if status.ranked || count < 3.0 { order } else { [1, 0, 2, 3][rank] };
        let height = (48.0 + 68.0 * risen * status.scores[seat] as f32 / best as f32).round();
        let x = 240.0 + (width + 14.0) * (place as f32 - (count - 1.0) / 2.0);
        let column = Rect::new(x - width / 2.0, FLOOR - height, width, height);
        let hop = if status.outcome == Some(Outcome::Winner(seat)) {
            (7.0 * libm::sinf(age * 0.11).abs()).round()
        } else {
            0.0
        };
        frame.plate(column, seat.color());
        frame.fill(Rect { h: 4.0, ..column }, seat.color());
        frame.zoomed(column.below_top(-30.0 - hop), 3.0, |frame| {
            avatar::draw(frame, vec2(0.0, 0.0), seat, Some(player))
        });
        let counted = (f64::from(status.scores[seat]) * f64::from(risen)).round();
        let pen = Pen::center(palette::WHITE).within(width - 6.0);
        frame.text(column.below_top(10.0), if height >= 64.0 { pen.huge() } else { pen.large() }, counted);
        if height >= 84.0 {
            frame.text(column.below_top(46.0), Pen::center(palette::MIST), "Points");
        }
        frame.sprite(badge::of(seat), vec2(x + 0.5, FLOOR - 11.5));
    }
}
