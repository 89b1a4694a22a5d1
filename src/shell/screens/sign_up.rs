//! A tournament's list of entrants, and the choice of its game.

use crate::records::Tournament;
use crate::shell::prelude::*;

const BUTTONS: [&str; 4] = ["Sign up", "Take off", "Game", "Begin"];
const COLUMNS: usize = 4;

#[derive(Default)]
pub struct SignUp {
    cursor: usize,
}

fn buttons_y(stage: Stage) -> f32 {
    stage.pick([312.0, 312.0, 414.0])
}

impl SignUp {
    fn choose(&self, seat: Seat, services: &mut Services, out: &mut Output) -> Transition {
        let count = services.tournament().names.len();
        match self.cursor {
            0 if count < Tournament::MOST => return Transition::Push(Route::EntrantName(seat)),
            0 => services.refuse(palette::GOLD, "The tournament is full", out),
            1 => services.change_tournament(out, |tournament, _| _ = tournament.names.pop()),
            2 => {
                let ids: Vec<&str> =
                    services.catalogue.offered().map(|game| services.catalogue[game].info().id).collect();
                let chosen = services.tournament().game.as_deref();
                let next = ids.iter().position(|&id| Some(id) == chosen).map_or(0, |place| place + 1);
                let game = ids.get(next).map(|&id| id.to_owned());
                services.change_tournament(out, |tournament, _| tournament.game = game);
            }
            _ if count < Tournament::FEWEST => services.refuse(
                palette::GOLD,
                format_args!("It takes at least {} people", Tournament::FEWEST),
                out,
            ),
            _ => {
                services.change_tournament(out, Tournament::begin);
                return Transition::Replace(Route::Tournament);
            }
        }
        Transition::Stay
    }
}

impl Screen for SignUp {
    fn policy(&self) -> Policy {
        Policy::menu("tournament")
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        for &(seat, action) in presses.actions {
            match widgets::steer_row(
                services.shape(),
                buttons_y(services.shape()),
                BUTTONS.len(),
                &mut self.cursor,
                action,
                &mut out.cues,
            ) {
                Some(Action::Confirm) => return self.choose(seat, services, out),
                Some(_) => return Transition::Replace(Route::Challenges),
                None => {}
            }
        }
        Transition::Stay
    }

    fn resume(&mut self, answer: Answer, services: &mut Services, out: &mut Output) -> Transition {
        if let Answer::Text(name) = answer {
            services.change_tournament(out, |tournament, _| tournament.names.push(name));
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let (stage, Tournament { names, game, .. }) = (frame.stage.area(), services.tournament());
        let bottom = buttons_y(frame.stage) - 8.0;
        let panel = Rect::around(
            vec2(stage.center().x, (56.0 + bottom) / 2.0),
            vec2((stage.w - 24.0).min(460.0), bottom - 56.0),
        );
        widgets::heading(frame, "Tournament", 14.0);
        frame.plate(panel, palette::GOLD);
        let title = if game.is_some() {
            services.catalogue[services.tournament_game()].info().title
        } else {
            "A new game each round"
        };
        frame.text(panel.below_top(8.0), Pen::center(palette::WHITE).large().within(panel.w - 8.0), title);
        let words = match Tournament::FEWEST.saturating_sub(names.len()) {
            0 => format!("{} are in. There is room for {}", names.len(), Tournament::MOST),
            more => format!("For {} to {} people: {more} more to go", Tournament::FEWEST, Tournament::MOST),
        };
        frame.text(panel.below_top(28.0), Pen::center(palette::GOLD), words);
        let pitch = ((panel.size() - vec2(12.0, 48.0))
            / vec2(COLUMNS as f32, (Tournament::MOST / COLUMNS) as f32))
        .floor();
        for place in 0..Tournament::MOST {
            let slot = Rect::at(
                panel.corner()
                    + vec2(8.0, 44.0)
                    + pitch * vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32),
                pitch - 4.0,
            );
            let color = if names.len() > place {
                palette::PLAYERS[place % COLUMNS]
            } else if place < Tournament::FEWEST {
                palette::STEEL
            } else {
                palette::PANEL
            };
            frame.plate(slot, color);
            match names.get(place) {
                Some(name) => frame.text(
                    slot.center().floor() - vec2(0.0, 8.0),
                    Pen::center(palette::WHITE).large().within(slot.w - 4.0),
                    name,
                ),
                None => frame.text(
                    slot.center().floor() - vec2(0.0, 4.0),
                    Pen::center(palette::EDGE.lighter(0.15)),
                    place + 1,
                ),
            };
        }
        widgets::button_row(
            frame,
            buttons_y(frame.stage),
            BUTTONS.into_iter(),
            Some(self.cursor),
            prompts.time,
        );
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose"), (Control::B, "Back")]);
    }
}
