//! Who won, and what to do next.

use crate::records::Period;
use crate::session::Status;
use crate::shell::event::Selection;
use crate::shell::matches;
use crate::shell::matches::{Invitation, Summary};
use crate::shell::prelude::*;
use crate::shell::services::score_tables::NewScore;
use crate::shell::ui::podium;
use crate::shell::ui::podium::floor;

/// Mashing at game over must skip nothing.
const IGNORED_TICKS: u32 = 50;
const JINGLE_TICKS: u32 = 170;
const TICKS_BEFORE_INITIALS: u32 = seconds(4);
const FIREWORK_EVERY_TICKS: u32 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Again,
    Lobby,
    Leave,
}

/// The first is the default.
fn choices(selection: Selection) -> &'static [(&'static str, Choice)] {
    match selection {
        Selection::Game(_) | Selection::Party => {
            &[("Rematch", Choice::Again), ("Players, mode", Choice::Lobby), ("Other games", Choice::Leave)]
        }
        Selection::Daily(_) => &[("Try again", Choice::Again), ("Done", Choice::Leave)],
        Selection::Heat(_) => &[("The bracket", Choice::Leave)],
    }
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

    fn choose(&self, choice: Choice) -> Transition {
        let (selection, setup) = (self.game.selection, self.game.setup.clone());
        Transition::Replace(match choice {
            Choice::Again if setup.head_count() > 0 => Route::Play { selection, setup, is_free: false },
            Choice::Again | Choice::Lobby => Route::Lobby(selection, setup),
            Choice::Leave => Route::back_from(selection, setup.players),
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
        let choices = choices(self.game.selection);
        for &(seat, action) in actions {
            let is_new = action == Action::Confirm
                && self.game.setup.players[seat] != Some(Player::Person)
                && choices[self.cursor].1 == Choice::Again;
            if is_new && self.game.selection.is_open() {
                matches::queue(seat, &mut self.game.setup, services, out);
                continue;
            } else if is_new {
                // The challenge is for one at a time.
                self.game.setup.players = Seat::ALL.map(|other| (other == seat).then_some(Player::Person));
            }
            if let Some(action) = widgets::steer_row(
                stage,
                floor(stage) + 24.0,
                choices.len(),
                &mut self.cursor,
                action,
                &mut out.cues,
            ) {
                return self.choose(if action == Action::Confirm {
                    choices[self.cursor].1
                } else {
                    Choice::Leave
                });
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
        let Summary { selection, ref setup, ref table, status, ref progress, .. } = self.game;
        let age = self.age as f32 + frame.between;
        let (stage, floor) = (frame.stage.area(), floor(frame.stage));
        let color = match status.outcome {
            Some(Outcome::Winner(seat)) => seat.color(),
            Some(Outcome::GameOver) => palette::MAGENTA,
            _ => palette::MIST,
        };
        widgets::spotlights(frame, color, floor, prompts.time);
        self.fireworks.draw(frame);
        for seat in Seat::ALL.into_iter().filter(|&seat| !status.is_person(seat) && selection.is_open()) {
            let plate = hud::plate(frame.stage, seat);
            frame.plate(plate, palette::PANEL);
            frame.sprite(badge::of(seat), plate.corner() + vec2(12.5, 13.5));
            let room = Rect { x: plate.x + 24.0, w: plate.w - 26.0, ..plate };
            prompts.join(frame, room, seat, Invitation::for_next(seat, setup), 0);
        }
        headline(frame, &self.game, color, age);
        podium::draw(
            frame,
            &self.game,
            (selection.is_open() && !status.ranked).then_some(services.group.wins),
            age,
        );
        if let Some(progress) = progress {
            frame.text(
                stage.below_top(frame.stage.header().h + 40.0),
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
            let news = match (self.unsigned[0].place, self.unsigned[0].period) {
                (0, _) if table.is_daily() => "★ Today's best ★",
                (0, Period::AllTime) => "★ New high score ★",
                (0, Period::Week) => "★ The week's best ★",
                (0, Period::Today) => "★ Today's best ★",
                _ => "★ You made the table ★",
            };
            frame.text(stage.below_top(floor + 24.0), Pen::center(glow).large(), news);
        } else if self.age >= IGNORED_TICKS && self.unsigned.is_empty() {
            widgets::button_row(
                frame,
                floor + 24.0,
                choices(selection).iter().map(|choice| choice.0),
                Some(self.cursor),
                prompts.time,
            );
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

fn headline(frame: &mut Frame, Summary { status, names, .. }: &Summary, color: Color, age: f32) {
    let header = frame.stage.header();
    let (at, pen) =
        (header.below_top(header.h + 5.0), Pen::center(color.lighter(0.15)).huge().within(header.w - 12.0));
    let lift = |letter: u32| (2.0 * ease::pulse(age - 5.0 * letter as f32, 90.0)).round();
    match status.outcome {
        Some(Outcome::Winner(seat)) if status.teams => {
            frame.lifted_text(at, pen, format_args!("{} win", avatar::team_name(seat)), lift)
        }
        Some(Outcome::Winner(seat)) if let Some(name) = &names[seat] => {
            frame.lifted_text(at, pen, format_args!("{name} wins"), lift)
        }
        Some(Outcome::Winner(seat)) => {
            frame.lifted_text(at, pen, format_args!("{} wins", avatar::name(status.players, seat)), lift)
        }
        Some(Outcome::Draw) => frame.lifted_text(at, pen, "Draw", lift),
        _ => frame.lifted_text(at, pen, "Game over", lift),
    };
}
