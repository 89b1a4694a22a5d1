//! A match in play, and a party's pages between its rounds.

use crate::kit::settings::BOT_SKILL;
use crate::session::party::{Page, Party};
use crate::shell::matches::{Invitation, Match};
use crate::shell::prelude::*;
use crate::shell::services::catalogue::Pick;
use crate::shell::ui::{bezel, party_pages};

/// After a pause the field is shown still for a moment, so that players can find themselves.
const READY_TICKS: u32 = 45;
/// The controls show this long over the scoreboard, as a match begins and when someone joins.
const CARD_TICKS: u32 = 150;

pub struct Play {
    game: Match,
    ticks: u32,
    /// Whose controls are on show, and until which tick.
    card: Option<(Seat, u32)>,
    is_paused: bool,
    was_resumed: bool,
    ready_ticks: u32,
    /// What was pressed during those ticks, which counts as they end.
    early: Input,
    /// Restart or Leave, while the scores are being signed.
    after_signing: Option<PauseChoice>,
    /// The seats whose pads have gone.
    lost: PerSeat<bool>,
}

struct MatchPrompts<'a> {
    game: &'a Match,
    prompts: &'a Prompts<'a>,
}

impl Prompter for MatchPrompts<'_> {
    fn invites(&self, seat: Seat) -> bool {
        self.game.invitation(seat) != Invitation::Closed
    }

    fn invite(&self, frame: &mut Frame, seat: Seat, area: Rect) {
        self.prompts.join(frame, area, seat, self.game.invitation(seat), 0);
    }

    fn button(&self, frame: &mut Frame, seat: Seat, control: Control, area: Rect) {
        self.prompts.card_stack(frame, area.below_top(3.0), area.w, seat, &[(control, "")]);
    }
}

impl Play {
    pub fn new(game: Match) -> Self {
        let first = game.status().people().next().filter(|_| game.party().is_none());
        Self {
            card: first.map(|seat| (seat, CARD_TICKS)),
            game,
            ticks: 0,
            is_paused: false,
            was_resumed: false,
            ready_ticks: 0,
            early: Input::default(),
            after_signing: None,
            lost: [false; 4],
        }
    }

    fn between_rounds(&self) -> Option<&Party> {
        self.game.party().filter(|party| party.page != Page::Round)
    }

    /// Start is ignored as a match starts or resumes, when several people are apt to press it together.
    fn wants_pause(&self, presses: Presses) -> bool {
        let age = self.game.party().map_or(self.ticks, |party| party.age);
        let takes_start = self.ready_ticks == 0 && age > READY_TICKS && self.between_rounds().is_none();
        let pauses =
            |(seat, control)| takes_start && control == Control::Start && self.game.status().is_playing(seat);
        presses.actions.iter().any(|&(_, action)| action == Action::Escape)
            || presses.input.presses().any(pauses)
    }

    fn pause(&mut self, lost: Option<Seat>) -> Transition {
        self.is_paused = true;
        self.early = Input::default();
        Transition::Push(Route::Pause(self.game.summary(), lost))
    }

    /// Counts down to the end of a pause, and then plays each seat's last turn.
    fn get_ready(&mut self, input: &Input, out: &mut Output) {
        for (seat, control) in input.presses().filter(|(_, control)| control.dir().is_some()) {
            self.early.seats[seat].forget_presses();
            self.early.seats[seat].tap(control);
        }
        self.ready_ticks -= 1;
        if self.ready_ticks == 0 {
            self.game.tick(&std::mem::take(&mut self.early), out);
        }
    }

    fn draw_hints(&self, frame: &mut Frame, prompts: &Prompts) {
        let (area, info) = (self.game.session().notice_area(), self.game.info());
        let (is_narrow, controls) = (area.h > area.w, (info.controls)(self.game.mode()));
        if self.ready_ticks > 0 {
            frame.plate(area, palette::GOLD);
            frame.text(
                area.center() - vec2(0.0, 8.0),
                Pen::center(palette::GOLD).large().within(area.w),
                "Ready",
            );
        } else if let Some((seat, _)) = self.card.filter(|&(_, until)| self.ticks < until) {
            let mut card = [(Control::Start, "Pause"); 5];
            card[..controls.len()].copy_from_slice(controls);
            let (card, pause) = (&card[..=controls.len()], &card[4..]);
            frame.plate(area, seat.color());
            if is_narrow {
                prompts.card_stack(frame, area.below_top(24.0), area.w - 2.0, seat, card);
            } else if frame.stage == Stage::Tall {
                prompts.card_row(frame, area.below_top(14.0), seat, controls);
                prompts.card_row(frame, area.below_top(36.0), seat, pause);
            } else {
                prompts.card_row(frame, area.below_top(11.0), seat, card);
            }
        }
    }
}

impl Screen for Play {
    fn policy(&self) -> Policy {
        let name = match self.between_rounds().map(|party| party.page) {
            Some(Page::Card { .. }) => "party-card",
            Some(Page::Choice { .. }) => "party-choice",
            Some(_) => "standings",
            None => "play",
        };
        // Resuming must be instant, with nothing drawn across the field.
        Policy {
            is_wiped_in: !self.was_resumed,
            ..Policy::in_play(name, self.game.status(), self.game.session().stage(), self.game.tune())
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        if self.wants_pause(presses) {
            out.cues.play(&sounds::PAUSE);
            return self.pause(None);
        }
        for seat in Seat::ALL {
            if presses.input.seats[seat].pressed(Control::Start) && !self.game.status().is_playing(seat) {
                self.game.join(seat, services, out);
                if self.game.status().is_playing(seat) {
                    self.card = Some((seat, self.ticks + CARD_TICKS));
                }
                services.panel.set_playing(self.policy().playing);
            }
        }
        self.ticks = self.ticks.saturating_add(1);
        match self.ready_ticks {
            0 => self.game.tick(presses.input, out),
            _ => self.get_ready(presses.input, out),
        }
        services.credits.count_play(out);
        let previewed = self.game.party().map_or_default(party_pages::previewed);
        previewed.iter().for_each(|plan| services.catalogue[plan.offer.place].tick(&mut out.cues, false));
        if self.game.status().outcome.is_some() {
            self.game.count_result(services, out);
            Transition::Replace(Route::Results(self.game.summary(), self.game.settle(services, out)))
        } else if self.ready_ticks == 0 && self.game.party().is_some_and(|party| party.age == 0) {
            self.was_resumed = false;
            Transition::NextStep
        } else {
            Transition::Stay
        }
    }

    fn resume(&mut self, answer: Answer, services: &mut Services, out: &mut Output) -> Transition {
        let summary = self.game.summary();
        let choice = if let Answer::Pause(choice) = answer { Some(choice) } else { self.after_signing };
        match choice.unwrap_or(PauseChoice::Resume) {
            choice @ (PauseChoice::Restart | PauseChoice::Leave) => {
                let unsigned = self.game.settle(services, out);
                self.after_signing = Some(choice);
                let selection = summary.selection;
                let line_up = Seat::ALL.map(|seat| summary.setup.players[seat].filter(|_| !self.lost[seat]));
                return match (choice, answer) {
                    _ if !unsigned.is_empty() => Transition::Push(Route::Initials {
                        summary,
                        unsigned,
                        then_show_table: choice == PauseChoice::Leave,
                    }),
                    (PauseChoice::Restart, _) => {
                        Transition::Replace(Route::Play { selection, setup: summary.setup, is_free: false })
                    }
                    (_, Answer::Game(game)) if selection.is_open() => {
                        Transition::Replace(Route::picker(Pick::Game(game), line_up))
                    }
                    _ => Transition::Replace(Route::back_from(selection, line_up)),
                };
            }
            PauseChoice::Bots(seats) => {
                let bot = Player::Bot(summary.setup.settings.choice(&BOT_SKILL, &Skill::ALL));
                Seat::ALL
                    .into_iter()
                    .filter(|&seat| seats[seat])
                    .for_each(|seat| self.game.hand_over(seat, bot, out));
            }
            PauseChoice::Resume => {}
        }
        self.is_paused = false;
        self.was_resumed = true;
        self.ready_ticks = READY_TICKS;
        Transition::Stay
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        if let News::Pad { seat, connected } = *news {
            self.lost[seat] = !connected;
        }
        match *news {
            News::Interrupted => self.pause(None),
            News::Pad { seat, connected: false } if self.game.status().is_person(seat) => {
                self.pause(Some(seat))
            }
            _ => Transition::Stay,
        }
    }

    fn close(&mut self, services: &mut Services, out: &mut Output) {
        self.game.settle(services, out);
    }

    fn notice_area(&self, _: &Services) -> Option<Rect> {
        Some(self.game.session().notice_area())
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let game = &self.game;
        if let Some(party) = self.between_rounds() {
            return party_pages::draw(frame, game, party, &services.catalogue, prompts);
        }
        let seat = game.status().people().next().unwrap_or(Seat::FIRST);
        bezel::draw(frame, game.info(), game.mode(), seat, prompts);
        frame.inset(frame.stage, frame.stage.area(), |stage| {
            if self.is_paused || self.ready_ticks > 0 {
                stage.between = 0.0;
            }
            game.session().draw(stage, Some(&MatchPrompts { game, prompts }));
        });
        if !self.is_paused {
            self.draw_hints(frame, prompts);
        }
    }
}
