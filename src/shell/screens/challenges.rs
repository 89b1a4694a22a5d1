//! The way to the day's challenge and to the tournament.

use crate::records::{Period, Tournament};
use crate::shell::event::Selection;
use crate::shell::prelude::*;
use crate::shell::services::catalogue::Pick;
use crate::shell::ui::{bracket, score_table};

const DAILY: usize = 0;
const TOURNAMENT: usize = 1;

pub struct Challenges {
    cursor: usize,
}

impl Challenges {
    pub fn new(services: &Services) -> Self {
        Self { cursor: if services.tournament().next_heat().is_some() { TOURNAMENT } else { DAILY } }
    }

    fn choose(&self, seat: Seat, services: &mut Services, out: &mut Output) -> Transition {
        if self.cursor == DAILY && !services.credits.affords(1) {
            services.refuse(palette::GOLD, "Insert a coin to play", out);
            return Transition::Stay;
        }
        out.cues.play(&sounds::CONFIRM);
        let selection = Selection::Daily(services.daily_game());
        let setup = services
            .catalogue
            .setup(selection, Seat::ALL.map(|other| (other == seat).then_some(Player::Person)));
        Transition::Replace(if self.cursor == DAILY {
            Route::Play { selection, setup, is_free: false }
        } else {
            Route::Tournament
        })
    }
}

impl Screen for Challenges {
    fn policy(&self) -> Policy {
        Policy::menu("challenges")
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let game = services.daily_game();
        services.catalogue[game].tick(&mut out.cues, false);
        for &(seat, action) in presses.actions {
            match action {
                Action::Move(dir) => {
                    self.cursor = step(self.cursor, dir, 2);
                    out.cues.play(&sounds::MOVE);
                }
                Action::Confirm => return self.choose(seat, services, out),
                Action::Click(at)
                    if let Some(side) =
                        (0..2).find(|&side| widgets::half_card(services.shape(), side).contains(at)) =>
                {
                    self.cursor = side;
                    return self.choose(seat, services, out);
                }
                Action::Back | Action::Escape | Action::Click(_) => {
                    out.cues.play(&sounds::BACK);
                    return Transition::Replace(Route::picker(Pick::Game(game), [None; 4]));
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        widgets::heading(frame, "Challenges", 24.0);
        let cards = [DAILY, TOURNAMENT].map(|side| widgets::half_card(frame.stage, side));
        for (card, (title, color)) in
            cards.into_iter().zip([("Daily", palette::CYAN), ("Tournament", palette::MAGENTA)])
        {
            frame.plate(card, color);
            frame.text(card.below_top(8.0), Pen::center(color.lighter(0.4)).large(), title);
        }
        draw_daily(frame, cards[DAILY], services);
        draw_tournament(frame, cards[TOURNAMENT], services.tournament());
        widgets::highlight(frame, cards[self.cursor], prompts.time);
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose"), (Control::B, "Back")]);
    }
}

fn draw_daily(frame: &mut Frame, card: Rect, services: &Services) {
    let (demo, low) = (&services.catalogue[services.daily_game()], card.h - 84.0);
    widgets::monitor(
        frame,
        Rect { y: card.y + 22.0, h: low - 22.0, ..card }.grown(-12.0),
        demo,
        demo.info().colors[0],
    );
    frame.text(
        card.below_top(low),
        Pen::center(palette::WHITE).large().within(card.w - 4.0),
        demo.info().title,
    );
    frame.text(card.below_top(low + 20.0), Pen::center(palette::MIST), "The same for all today");
    let mut best = services.scores.best(&services.daily_table(), Period::AllTime).take(3).peekable();
    if best.peek().is_none() {
        frame.text(card.below_top(low + 48.0), Pen::center(palette::GOLD), "Be the first");
    }
    for (place, entry) in best {
        let at = card.below_top(low + 38.0 + 14.0 * place as f32);
        frame.text(
            at - vec2(70.0, 0.0),
            Pen::left(palette::WHITE).within(70.0),
            format_args!("{}  {}", score_table::ORDINALS[place], entry.initials),
        );
        frame.text(at + vec2(70.0, 0.0), Pen::right(palette::GOLD), entry.score);
    }
}

fn draw_tournament(frame: &mut Frame, card: Rect, tournament: &Tournament) {
    let low = card.h - 84.0;
    let cup = card.below_top((11.0 + low / 2.0).floor());
    frame.glow(cup, 76.0, palette::GOLD.faded(0.4));
    frame.sprite(bracket::CUP.sprite(0), cup);
    let (headline, detail) = match (tournament.champion(), tournament.next_heat(), tournament.names.len()) {
        (Some(name), ..) => (format!("{name} won"), "See the champion".into()),
        (_, Some(_), _) => ("Under way".into(), bracket::heat_name(tournament)),
        (.., 0) => (
            format!("{} to {} people", Tournament::FEWEST, Tournament::MOST),
            "Sign up by initials, and play in heats of up to four".into(),
        ),
        (.., count) => (format!("{count} signed up"), "There is still time".into()),
    };
    frame.text(card.below_top(low), Pen::center(palette::WHITE).large().within(card.w - 4.0), headline);
    frame.paragraph(card.below_top(low + 20.0), Pen::center(palette::MIST).within(card.w - 12.0), &detail);
}
