//! A tournament under way: the bracket, the call for the next heat, and in the end the champion.

use crate::records::Tournament;
use crate::shell::event::Selection;
use crate::shell::party_art;
use crate::shell::prelude::*;
use crate::shell::ui::bracket;

/// Buttons are still being pressed as it comes up.
const IGNORED_TICKS: u32 = 30;
const LAST_CALL_TICKS: u32 = seconds(20);

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Here,
    LastCall,
    End,
    No,
    Yes,
    Done,
}

impl Button {
    fn label(self) -> &'static str {
        ["I am here", "Last call", "End it all", "No", "Yes", "Done"][self as usize]
    }
}

#[derive(Default)]
pub struct TournamentScreen {
    /// Who has come for the next heat.
    present: PerSeat<bool>,
    cursor: usize,
    is_asking_to_end: bool,
    /// Until those who have not come are put out.
    last_call_ticks: Option<u32>,
    age: u32,
}

fn buttons_y(stage: Stage) -> f32 {
    stage.pick([316.0, 316.0, 420.0])
}

fn seat_card(stage: Stage, seat: Seat) -> Rect {
    let pitch = ((stage.size().x - 8.0) / 4.0).floor();
    Rect::new(6.0 + pitch * seat.index() as f32, buttons_y(stage) - 48.0, pitch - 4.0, 42.0)
}

impl TournamentScreen {
    pub fn new(services: &Services, cues: &mut Cues) -> Self {
        if services.tournament().champion().is_some() {
            cues.play(&sounds::VICTORY);
        }
        Self::default()
    }

    /// A kiosk's visitors cannot end a tournament on a day when it is being played.
    fn buttons(&self, services: &Services) -> &'static [Button] {
        let tournament = services.tournament();
        match tournament.next_heat() {
            _ if self.is_asking_to_end => &[Button::No, Button::Yes],
            None => &[Button::Done, Button::End],
            _ if services.settings().kiosk && tournament.date == services.scores.today().date => {
                &[Button::Here, Button::LastCall]
            }
            _ => &[Button::Here, Button::LastCall, Button::End],
        }
    }

    fn is_awaited(&self, seat: Seat, services: &Services) -> bool {
        !self.present[seat]
            && services.tournament().next_heat().is_some_and(|(_, heat)| heat.waiting()[seat].is_some())
    }

    fn affords_another(&self, services: &Services) -> bool {
        services.tournament().next_heat().is_some_and(|(_, heat)| heat.is_tie_break)
            || services.credits.affords(1 + self.present.iter().filter(|&&is_here| is_here).count())
    }

    fn check_in(&mut self, seat: Seat, services: &mut Services, out: &mut Output) {
        if !self.is_awaited(seat, services) {
            return;
        }
        if self.affords_another(services) {
            self.present[seat] = true;
            sounds::welcome(seat, &mut out.cues);
        } else {
            services.refuse(palette::GOLD, format_args!("Player {} needs a coin", seat.number()), out);
        }
    }

    fn choose(&mut self, seat: Seat, services: &mut Services, out: &mut Output) -> Transition {
        // Somebody else may have moved the highlight, but Start does what an entrant's card says.
        if self.is_awaited(seat, services) && self.affords_another(services) {
            self.check_in(seat, services, out);
            return Transition::Stay;
        }
        match self.buttons(services)[std::mem::take(&mut self.cursor)] {
            Button::Here => self.check_in(seat, services, out),
            Button::LastCall if !self.present.contains(&true) => {
                services.refuse(palette::GOLD, "Nobody is here yet", out)
            }
            Button::LastCall => _ = self.last_call_ticks.get_or_insert(LAST_CALL_TICKS),
            button @ (Button::End | Button::No) => self.is_asking_to_end = button == Button::End,
            Button::Yes => {
                services.change_tournament(out, |tournament, _| *tournament = Tournament::default());
                return Transition::Replace(Route::Challenges);
            }
            Button::Done => return Transition::Replace(Route::Challenges),
        }
        Transition::Stay
    }

    /// Says whether it has settled the heat.
    fn count_last_call(&mut self, services: &mut Services, out: &mut Output) -> bool {
        let Some(ticks) = &mut self.last_call_ticks else { return false };
        *ticks -= 1;
        common::hurry(*ticks, seconds(5), &mut out.cues);
        if self.last_call_ticks.take_if(|ticks| *ticks == 0).is_none() {
            return false;
        }
        let heat = bracket::heat_name(services.tournament());
        services.change_tournament(out, |tournament, _| tournament.forfeit(self.present));
        bracket::heat_name(services.tournament()) != heat
    }

    /// Into the heat, once all of it is here. A tie-break costs nothing.
    fn start(&self, services: &Services) -> Option<Route> {
        let (_, heat) = services.tournament().next_heat()?;
        let players = heat.waiting().map(|name| name.map(|_| Player::Person));
        let selection = Selection::Heat(services.tournament_game());
        (players.map(|player| player.is_some()) == self.present).then(|| Route::Play {
            selection,
            setup: services.catalogue.setup(selection, players),
            is_free: heat.is_tie_break,
        })
    }

    fn draw_seat(&self, frame: &mut Frame, seat: Seat, name: Option<&str>, prompts: &Prompts) {
        let card = seat_card(frame.stage, seat);
        frame.plate(card, if name.is_some() { seat.color() } else { palette::PANEL });
        let Some(name) = name else { return };
        frame.sprite(badge::of(seat), card.corner() + vec2(12.5, 12.5));
        frame.text(
            card.below_top(5.0) + vec2(8.0, 0.0),
            Pen::center(palette::WHITE).large().within(card.w - 26.0),
            name,
        );
        if self.present[seat] {
            frame.text(card.below_top(28.0), Pen::center(palette::GREEN), "Ready");
        } else {
            prompts.card_stack(frame, card.below_top(27.0), card.w - 6.0, seat, &[(Control::Start, "")]);
        }
    }
}

impl Screen for TournamentScreen {
    fn policy(&self) -> Policy {
        Policy {
            skyline: Skyline::None,
            idle: if self.last_call_ticks.is_some() { Idle::Never } else { Idle::Menu },
            ..Policy::menu("tournament")
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let stage = services.shape();
        self.age = self.age.saturating_add(1);
        for &(seat, action) in if self.age < IGNORED_TICKS { &[] } else { presses.actions } {
            let count = self.buttons(services).len();
            self.cursor = self.cursor.min(count - 1);
            if let Action::Click(at) = action
                && let Some(seat) = Seat::ALL.into_iter().find(|&seat| seat_card(stage, seat).contains(at))
            {
                self.check_in(seat, services, out);
            }
            let transition = match widgets::steer_row(
                stage,
                buttons_y(stage),
                count,
                &mut self.cursor,
                action,
                &mut out.cues,
            ) {
                Some(Action::Confirm) => self.choose(seat, services, out),
                Some(_) if !std::mem::take(&mut self.is_asking_to_end) => {
                    Transition::Replace(Route::Challenges)
                }
                _ => continue,
            };
            if !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        if self.count_last_call(services, out) {
            return Transition::Replace(Route::Tournament);
        }
        self.start(services).map_or(Transition::Stay, Transition::Replace)
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        if let News::Pad { seat, connected: false } = *news {
            self.present[seat] = false;
            self.last_call_ticks = None;
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let (tournament, stage, y) = (services.tournament(), frame.stage.area(), buttons_y(frame.stage));
        let line = |frame: &mut Frame, color, words: &str| {
            frame.text(stage.below_top(y - 68.0), Pen::center(color).large().within(stage.w - 12.0), words)
        };
        widgets::spotlights(
            frame,
            if tournament.champion().is_some() { palette::GOLD } else { palette::AZURE },
            y - 52.0,
            prompts.time,
        );
        if let Some(name) = tournament.champion() {
            let cup = stage.below_top(y - 150.0 - 2.0 * ease::pulse(prompts.time, 90.0)).round();
            party_art::confetti(frame, stage, 120, prompts.time);
            widgets::heading(frame, "Champion", cup.y.min(y - 152.0) - 152.0);
            frame.text(
                stage.below_top(y - 262.0),
                Pen::center(palette::GOLD).face(Face::Giant).within(stage.w),
                name,
            );
            frame.glow(cup, 110.0, palette::GOLD.faded(0.5));
            frame.sprite(bracket::CUP.sprite(0), cup + vec2(0.0, 14.0));
            frame.text(
                stage.below_top(y - 36.0),
                Pen::center(palette::WHITE),
                format_args!("The best of {}", tournament.names.len()),
            );
        } else {
            bracket::draw(frame, Rect::new(4.0, 6.0, stage.w - 8.0, y - 80.0), tournament, prompts.time);
            let waiting = tournament.next_heat().map_or_default(|(_, heat)| heat.waiting());
            Seat::ALL.into_iter().for_each(|seat| self.draw_seat(frame, seat, waiting[seat], prompts));
        }
        let game = services.catalogue[services.tournament_game()].info().title;
        match self.last_call_ticks {
            _ if self.is_asking_to_end => {
                line(frame, palette::RED.lighter(0.3), "Clear the whole tournament?")
            }
            Some(ticks) => line(
                frame,
                palette::RED.lighter(0.3),
                &format!("Come now, or be put out: {}", ticks.div_ceil(TICKS_PER_SECOND)),
            ),
            None if tournament.next_heat().is_some() => {
                line(frame, palette::GOLD, &format!("{}: {game}", bracket::heat_name(tournament)))
            }
            None => Rect::default(),
        };
        widgets::button_row(
            frame,
            y,
            self.buttons(services).iter().map(|button| button.label()),
            Some(self.cursor),
            prompts.time,
        );
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose"), (Control::B, "Back")]);
    }
}
