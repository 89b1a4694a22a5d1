//! Who won, and what to do next.

use crate::session::Status;
use crate::shell::matches;
use crate::shell::matches::{Invitation, Summary};
use crate::shell::prelude::*;
use crate::shell::services::score_tables::NewScore;

/// Mashing at game over must skip nothing.
const IGNORED_TICKS: u32 = 50;
const JINGLE_TICKS: u32 = 170;
const TICKS_BEFORE_INITIALS: u32 = seconds(4);
const FIREWORK_EVERY_TICKS: u32 = 28;

const CHOICES: [&str; 3] = ["Rematch", "Players, mode", "Other games"];

fn floor(stage: Stage) -> f32 {
    stage.pick([278.0, 278.0, 384.0])
}

pub struct Results {
    game: Summary,
    unsigned: Vec<NewScore>,
    age: u32,
    cursor: usize,
    fireworks: Particles,
}

impl Results {
    pub fn new(game: Summary, unsigned: Vec<NewScore>, cues: &mut Cues) -> Self {
        cues.play(if celebrated_seat(&game.status).is_some() {
            &sounds::VICTORY
        } else {
            &sounds::GAME_OVER
        });
        Self { game, unsigned, age: 0, cursor: 0, fireworks: Particles::new(Stage::Standard) }
    }

    fn choose(&self, choice: usize) -> Transition {
        let (selection, setup) = (self.game.selection, self.game.setup.clone());
        Transition::Replace(match choice {
            0 if setup.head_count() > 0 => Route::Play { selection, setup, is_free: false },
            0 | 1 => Route::Lobby(selection, setup),
            _ => Route::picker(selection, setup.players),
        })
    }
}

impl Screen for Results {
    fn policy(&self) -> Policy {
        Policy {
            // With scores to sign, it is about to move on by itself.
            idle: if self.unsigned.is_empty() { Idle::Menu } else { Idle::Never },
            tune: (self.age >= JINGLE_TICKS).then_some(Tune::whole(&sounds::TUNE)),
            skyline: Skyline::None,
            ..Policy::match_screen("results")
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let stage = services.shape();
        self.age += 1;
        self.fireworks.tick();
        let cheered = celebrated_seat(&self.game.status).or(self.unsigned.first().map(|score| score.seat));
        if let Some(seat) = cheered.filter(|_| self.age.is_multiple_of(FIREWORK_EVERY_TICKS)) {
            let at = vec2(
                60.0 + (stage.size().x - 120.0) * ease::scatter(self.age),
                70.0 + 90.0 * ease::scatter(self.age + 1),
            );
            (0..40).for_each(|spark| {
                self.fireworks.spark(at, vec2(0.0, 0.3), 3.2, [seat.color(), palette::GOLD][spark % 2])
            });
        }
        let actions = if self.age < IGNORED_TICKS { &[] } else { presses.actions };
        if !self.unsigned.is_empty() {
            let confirmed =
                actions.iter().any(|&(_, action)| matches!(action, Action::Confirm | Action::Click(_)));
            if !confirmed && self.age < TICKS_BEFORE_INITIALS {
                return Transition::Stay;
            }
            let (summary, unsigned) = (self.game.clone(), std::mem::take(&mut self.unsigned));
            return Transition::Push(Route::Initials { summary, unsigned, then_show_table: true });
        }
        for &(seat, action) in actions {
            match action {
                Action::Confirm
                    if self.game.setup.players[seat] != Some(Player::Person) && self.cursor == 0 =>
                {
                    matches::queue(seat, &mut self.game.setup, services, out);
                }
                Action::Confirm => {
                    out.cues.play(&sounds::CONFIRM);
                    return self.choose(self.cursor);
                }
                Action::Click(at) => {
                    if let Some(index) = widgets::row_button_at(stage, floor(stage) + 24.0, CHOICES.len(), at)
                    {
                        out.cues.play(&sounds::CONFIRM);
                        return self.choose(index);
                    }
                }
                Action::Back | Action::Escape => {
                    out.cues.play(&sounds::BACK);
                    return self.choose(2);
                }
                Action::Move(dir) => {
                    self.cursor = step(self.cursor, dir, CHOICES.len());
                    out.cues.play(&sounds::MOVE);
                }
            }
        }
        Transition::Stay
    }

    fn resume(&mut self, answer: Answer, _: &mut Services, _: &mut Output) -> Transition {
        if let Answer::Game(_) = answer {
            self.age = JINGLE_TICKS;
            self.fireworks.clear();
        }
        Transition::Stay
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        news.unseat(&mut self.game.setup.players);
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let Summary { ref setup, ref table, status, ref progress, .. } = self.game;
        let age = self.age as f32 + frame.between;
        let (stage, floor) = (frame.stage.area(), floor(frame.stage));
        let color = match status.outcome {
            Some(Outcome::Winner(seat)) => seat.color(),
            Some(Outcome::GameOver) => palette::MAGENTA,
            _ => palette::MIST,
        };
        widgets::spotlights(frame, color, floor, prompts.time);
        self.fireworks.draw(frame);
        for seat in Seat::ALL.into_iter().filter(|&seat| !status.is_person(seat)) {
            let plate = hud::plate(frame.stage, seat);
            frame.plate(plate, palette::PANEL);
            frame.sprite(badge::of(seat), plate.corner() + vec2(12.5, 13.5));
            let room = Rect { x: plate.x + 24.0, w: plate.w - 26.0, ..plate };
            prompts.join(frame, room, seat, Invitation::for_next(seat, setup), 0);
        }
        headline(frame, &status, color, age);
        podium(frame, &status, age);
        if let Some(progress) = progress {
            frame.text(
                stage.below_top(frame.stage.header().h + 44.0),
                Pen::center(palette::WHITE).large(),
                progress,
            );
        }
        if let Some(best) =
            services.scores.all().table(table).first().filter(|_| status.ranked && self.unsigned.is_empty())
        {
            let words = format_args!("High score {} by {}", best.score, best.initials);
            frame.text(stage.below_top(floor + 8.0), Pen::center(palette::GOLD), words);
        }
        if !self.unsigned.is_empty() && !services.is_saving {
            let glow = palette::GOLD.lighter(0.6 * ease::pulse(prompts.time, 60.0));
            let news = if self.unsigned[0].place == 0 {
                "★ New high score ★"
            } else {
                "★ You made the table ★"
            };
            frame.text(stage.below_top(floor + 24.0), Pen::center(glow).large(), news);
        } else if self.age >= IGNORED_TICKS && self.unsigned.is_empty() {
            widgets::button_row(frame, floor + 24.0, CHOICES.into_iter(), Some(self.cursor), prompts.time);
        }
        let hints: &[_] = if self.unsigned.is_empty() {
            &[(Control::Up, "Move"), (Control::Start, "Choose")]
        } else {
            &[(Control::Start, "Sign the table")]
        };
        prompts.footer(frame, hints);
    }
}

/// The winner, unless the game's own rival beat a lone player.
fn celebrated_seat(status: &Status) -> Option<Seat> {
    match status.outcome {
        Some(Outcome::Winner(seat)) if !status.ranked || status.players[seat] == Some(Player::Person) => {
            Some(seat)
        }
        _ => None,
    }
}

fn headline(frame: &mut Frame, status: &Status, color: Color, age: f32) {
    let header = frame.stage.header();
    let (at, pen) =
        (header.below_top(header.h + 8.0), Pen::center(color.lighter(0.15)).huge().within(header.w - 12.0));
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
    let (stage, floor) = (frame.stage, floor(frame.stage));
    let width = stage.pick(if count <= 2.0 { [210.0, 170.0, 156.0] } else { [132.0, 96.0, 74.0] });
    for (order, (seat, &player)) in players().enumerate() {
        // The winner of a contest stands in the middle, and the rest to either side.
        let rank = seat.standing(&status.players, status.scores);
        let place = if status.ranked || count < 3.0 { order } else { [1, 0, 2, 3][rank] };
        let height = (48.0
            + stage.pick([68.0, 68.0, 130.0]) * risen * status.scores[seat] as f32 / best as f32)
            .round();
        let x = stage.size().x / 2.0 + (width + 14.0) * (place as f32 - (count - 1.0) / 2.0);
        let column = Rect::new(x - width / 2.0, floor - height, width, height);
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
        frame.sprite(badge::of(seat), vec2(x + 0.5, floor - 11.5));
    }
}
