//! The owner's side of the cabinet: the ways into the operator menu and between its screens.

use super::flow::Screen;
use super::lock::Lock;
use super::screens::{Deed, Facts, InputTest, Keypad, Operator, Pause, ScreenTest, Wizard};
use super::{Effect, Effects, Shell, sounds};
use crate::config::{Edit, keys};
use crate::controls::{Binding, DeviceKind, Source};
use crate::kit::picture::palette;
use crate::kit::settings::{Kind, Setting, Value};
use crate::kit::{Control, Seat, seconds};
use crate::records::{blocked_words, is_blocked};

pub const CHORD: [Control; 3] = [Control::A, Control::B, Control::Start];
const CHORD_TICKS: u32 = seconds(5);
const FIRST_PIN_CHORD_TICKS: u32 = seconds(10);
const FIRST_PIN_WINDOW_TICKS: u32 = seconds(300);
const WIZARD_HOLD_TICKS: u32 = seconds(3);
const MOST_TROUBLES: usize = 8;

/// What the keypad is for.
pub enum Purpose {
    Unlock,
    FirstPin,
    /// Initials to add to the block list, or to take off it.
    Block,
    Change(String, &'static Setting),
}

/// What the machine offers, for the operator to choose from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hardware {
    pub resolutions: Vec<String>,
    /// Its sound outputs.
    pub outputs: Vec<String>,
    pub playing_on: Option<String>,
    /// The config needs keys to be read during an external game, and they cannot be.
    pub misses_keys: bool,
}

#[derive(Default)]
pub struct Service {
    pub hardware: Hardware,
    /// The operator menu, while one of its other screens is up.
    pub parked: Option<Operator>,
    /// The match, or the end of one, that the service key interrupted.
    pub suspended: Option<Screen>,
    /// While it lasts, a kiosk with no PIN can be given one with no keyboard.
    first_pin_ticks: u32,
    /// What is wrong with the config file.
    pub problems: Vec<String>,
    troubles: Vec<String>,
    lock: Lock,
    /// The way in was the chord, so the keys may be an encoder's, with a coin switch among them.
    pub by_chord: bool,
}

impl Service {
    pub fn new(is_new_cabinet: bool) -> Self {
        Self { first_pin_ticks: if is_new_cabinet { FIRST_PIN_WINDOW_TICKS } else { 0 }, ..Self::default() }
    }
}

impl Shell {
    pub(super) fn note_trouble(&mut self, words: String) {
        let troubles = &mut self.service.troubles;
        if !troubles.contains(&words) {
            troubles.push(words);
            troubles.drain(..troubles.len().saturating_sub(MOST_TROUBLES));
        }
    }

    pub(super) fn complain(&mut self, words: String) {
        self.note_trouble(words.clone());
        self.notices.post(palette::RED, words);
    }

    pub(super) fn is_listening(&self) -> bool {
        matches!(&self.screen, Screen::Remap(_))
            || matches!(&self.screen, Screen::Operator(operator) if operator.is_listening())
    }

    fn is_in_service(&self) -> bool {
        self.service.parked.is_some() || matches!(self.screen, Screen::Operator(_) | Screen::Keypad(..))
    }

    pub(super) fn toggle_service(&mut self, effects: &mut Effects) {
        if self.is_listening() || matches!(self.screen, Screen::Waiting | Screen::External(_)) {
            return;
        }
        self.guests.failure = None;
        self.screen = match (self.is_in_service(), std::mem::take(&mut self.screen)) {
            (true, _) => self.leave_service(),
            (false, Screen::Play(_, bout) | Screen::Pause(_, bout)) => {
                self.service.suspended = Some(Screen::Pause(Pause::default(), bout));
                self.knock(false)
            }
            (false, screen @ (Screen::Results(..) | Screen::Initials(..) | Screen::Table(_, Some(_)))) => {
                self.service.suspended = Some(screen);
                self.knock(false)
            }
            (false, _) => self.knock(false),
        };
        self.arrive(effects);
    }

    /// The operator menu, or the keypad that guards it.
    pub(super) fn knock(&mut self, by_chord: bool) -> Screen {
        self.service.by_chord = by_chord;
        if self.house.pin.is_empty() {
            self.operator(Operator::default())
        } else {
            Screen::Keypad(Keypad::for_pin("Operator PIN", true), Purpose::Unlock)
        }
    }

    fn operator(&self, mut operator: Operator) -> Screen {
        operator.refresh(&self.facts());
        Screen::Operator(operator)
    }

    fn facts(&self) -> Facts<'_> {
        Facts {
            config: &self.config,
            games: self.showroom.infos(),
            books: &self.till.books,
            scores: &self.scores,
            panel: &self.panel,
            hardware: &self.service.hardware,
            problems: &self.service.problems,
            troubles: &self.service.troubles,
        }
    }

    pub(super) fn leave_service(&mut self) -> Screen {
        self.service.parked = None;
        self.service.suspended.take().unwrap_or_default()
    }

    /// Or to the picker, for a screen that was reached some other way.
    pub(super) fn back_to_operator(&mut self) -> Screen {
        self.service.parked.take().map_or_else(|| self.select(0), |operator| self.operator(operator))
    }

    pub(super) fn needs_wizard(&self, seat: Seat) -> bool {
        let is_bare = self.panel.device(seat).is_some_and(|device| device.kind == DeviceKind::Stick);
        is_bare
            && !self.house.kiosk
            && !self.till.takes_money()
            && self.house.pin.is_empty()
            && !self.config.bindings.by_hand.binds_any(seat, Source::Stick)
    }

    /// Long holds in the menus: the operator's chord, and a new stick's call for the wizard.
    pub(super) fn watch_holds(&mut self, effects: &mut Effects) {
        self.service.lock.tick();
        self.service.first_pin_ticks = self.service.first_pin_ticks.saturating_sub(1);
        if !matches!(
            self.screen,
            Screen::Attract(_)
                | Screen::Select(_)
                | Screen::Browse(_)
                | Screen::Lobby(_)
                | Screen::Table(_, None)
        ) {
            return;
        }
        let has_chord =
            |ticks| Seat::ALL.into_iter().any(|seat| self.panel.chord_ticks(seat, &CHORD) == Some(ticks));
        let can_be_claimed = self.house.kiosk
            && self.house.pin.is_empty()
            && !self.till.takes_money()
            && self.service.first_pin_ticks > 0;
        let calls = self.panel.held().filter(|&(switch, ticks)| {
            ticks == WIZARD_HOLD_TICKS && matches!(switch.binding, Binding::StickButton(_))
        });
        let caller = calls
            .filter_map(|(switch, _)| self.panel.seats(switch.device?).find(|&seat| self.needs_wizard(seat)))
            .next();
        self.screen = match caller {
            _ if !self.house.pin.is_empty() && has_chord(CHORD_TICKS) => self.knock(true),
            _ if can_be_claimed && has_chord(FIRST_PIN_CHORD_TICKS) => {
                self.service.by_chord = true;
                Screen::Keypad(Keypad::for_pin("Choose a PIN", false), Purpose::FirstPin)
            }
            Some(seat) => Screen::Remap(Wizard::new(seat)),
            None => return,
        };
        self.arrive(effects);
    }

    pub(super) fn operate(&mut self, mut operator: Operator, effects: &mut Effects) -> Screen {
        let mut aside = None;
        match operator.tick(self.menus.actions(), &self.facts(), &mut effects.cues) {
            None => {}
            Some(Deed::Close) => return self.leave_service(),
            Some(Deed::Edit(edits)) => self.edit(edits, effects),
            Some(Deed::GiveCredit) => self.till.give_credit(effects),
            Some(Deed::ClearCredits) => self.till.clear_credits(effects),
            Some(Deed::Remove(table, place)) => {
                self.scores.remove(&table, place);
                effects.list.push(Effect::SaveScores(self.scores.clone()));
            }
            Some(Deed::Quit) => self.quit(effects),
            Some(Deed::PowerOff) => effects.list.push(Effect::PowerOff),
            Some(Deed::Remap(seat)) => aside = Some(Screen::Remap(Wizard::new(seat))),
            Some(Deed::InputTest) => aside = Some(Screen::InputTest(InputTest::default())),
            Some(Deed::ScreenTest) => aside = Some(Screen::ScreenTest(ScreenTest::default())),
            Some(Deed::Block) => {
                aside = Some(Screen::Keypad(
                    Keypad::for_text("Block or allow", String::new(), 3),
                    Purpose::Block,
                ));
            }
            Some(Deed::Type(table, setting, text)) => {
                let keypad = match setting.kind {
                    Kind::Text { max_chars, .. } => Keypad::for_text(setting.key, text, max_chars),
                    _ => Keypad::for_pin("New PIN, or none", false),
                };
                aside = Some(Screen::Keypad(keypad, Purpose::Change(table, setting)));
            }
        }
        let Some(aside) = aside else { return self.operator(operator) };
        self.service.parked = Some(operator);
        aside
    }

    pub(super) fn type_on(&mut self, mut keypad: Keypad, purpose: Purpose, effects: &mut Effects) -> Screen {
        let Some(answer) = keypad.tick(self.menus.actions(), &mut effects.cues) else {
            return Screen::Keypad(keypad, purpose);
        };
        match (purpose, answer) {
            (Purpose::Change(table, setting), answer) => {
                answer.into_iter().for_each(|text| {
                    self.edit(vec![Edit::setting(&table, setting, &Value::Text(text))], effects)
                });
                self.back_to_operator()
            }
            (Purpose::Block, answer) => {
                answer
                    .filter(|initials| initials.len() == 3)
                    .inspect(|initials| self.toggle_blocked(initials, effects));
                self.back_to_operator()
            }
            (Purpose::FirstPin, Some(pin)) if !pin.is_empty() => {
                self.edit(vec![Edit::setting("cabinet", &keys::PIN, &Value::Text(pin))], effects);
                if self.house.pin.is_empty() {
                    Screen::Keypad(keypad, Purpose::FirstPin)
                } else {
                    self.operator(Operator::default())
                }
            }
            (Purpose::Unlock, Some(pin)) if self.judge_pin(&pin, effects) => {
                self.operator(Operator::default())
            }
            (Purpose::Unlock | Purpose::FirstPin, _) => self.leave_service(),
        }
    }

    fn toggle_blocked(&mut self, initials: &str, effects: &mut Effects) {
        let list = self.config.cabinet.text(&keys::BLOCKED_INITIALS);
        let was_blocked = is_blocked(initials, &list);
        let others = blocked_words(&list).filter(|word| !is_blocked(initials, word));
        let words: Vec<_> = others.chain((!was_blocked).then_some(initials)).collect();
        self.edit(
            vec![Edit::setting("cabinet", &keys::BLOCKED_INITIALS, &Value::Text(words.join(" ")))],
            effects,
        );
        self.notices.post(
            palette::GREEN,
            format!("Those initials are now {}", if was_blocked { "allowed" } else { "blocked" }),
        );
    }

    fn judge_pin(&mut self, pin: &str, effects: &mut Effects) -> bool {
        let Err(why) = self.service.lock.judge(pin == self.house.pin) else { return true };
        effects.cues.play(&sounds::REFUSE);
        self.notices.post(palette::RED, why);
        false
    }

    pub(super) fn remap(&mut self, mut wizard: Wizard, effects: &mut Effects) -> Screen {
        let Some(keep) = wizard.tick(&self.panel, &mut effects.cues) else { return Screen::Remap(wizard) };
        let (seat, outcome) = (wizard.remap.seat, wizard.remap.outcome(&self.panel));
        self.notices.post(
            seat.color(),
            format!("Player {}: controls {}", seat.number(), if keep { "kept" } else { "unchanged" }),
        );
        if keep {
            self.edit(Edit::controls(&self.config.bindings.by_hand, &outcome), effects);
        }
        self.back_to_operator()
    }
}
