//! The ways to and from the owner's other games.

use std::sync::Arc;

use super::flow::Screen;
use super::screens::{Browse, BrowseChoice, External};
use super::showroom::Pick;
use super::{Effect, Effects, Report, Shell, sounds};

use crate::kit::picture::palette;
use crate::kit::seconds;
use crate::library::{Program, Shelf};

/// A program that ends by itself within this long never really ran, whatever its status says.
const FALSE_START_TICKS: u32 = seconds(10);
/// After one has ended, whatever is still being pressed is for it and not for us.
const DEAF_TICKS: u32 = 40;
const FAILURE_TICKS: u32 = seconds(7);

/// How much of the players' input can be seen while another program has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watch {
    Everything,
    /// Pads, on a machine that shows no keyboards at all.
    PadsOnly,
    /// There are devices that cannot be read.
    TooLittle,
}

#[derive(Default)]
pub struct Guests {
    /// What happened to a game, why, and the ticks for which that still shows.
    pub failure: Option<(String, String, u32)>,
    /// Someone has used a key or a pointer since the last attract mode.
    pub has_typed: bool,
    deaf_ticks: u32,
}

impl Guests {
    pub fn go_deaf(&mut self) {
        self.deaf_ticks = DEAF_TICKS;
    }
}

impl Shell {
    pub(super) fn restock(&mut self, shelves: Vec<Arc<Shelf>>, effects: &mut Effects) {
        let before = std::mem::replace(&mut self.showroom.shelves, shelves);
        // A shelf that has been listed anew has other places on it, and so counts as gone.
        let moved =
            |place: usize| self.showroom.shelves.iter().position(|shelf| Arc::ptr_eq(shelf, &before[place]));
        match &mut self.screen {
            Screen::External(external) => external.shelf = external.shelf.and_then(moved),
            Screen::Attract(attract) => attract.forget_guest(),
            Screen::Select(select) if let Pick::Shelf(place) = select.pick => match moved(place) {
                Some(place) => select.pick = Pick::Shelf(place),
                None => self.screen = self.select(0),
            },
            Screen::Browse(browse) if let Some(place) = moved(browse.shelf) => browse.shelf = place,
            Screen::Browse(_) => {
                self.screen = self.select(0);
                self.arrive(effects);
            }
            _ => {}
        }
    }

    /// Says whether this tick's input is to be thrown away.
    pub(super) fn is_deaf(&mut self) -> bool {
        let guests = &mut self.guests;
        let is_dismissed = guests.deaf_ticks == 0 && !self.menus.actions().is_empty();
        let shown = guests.failure.take_if(|(.., ticks_left)| {
            *ticks_left -= 1;
            *ticks_left == 0 || is_dismissed
        });
        // The press that puts the message away must not try again.
        guests.deaf_ticks += u32::from(shown.is_some());
        guests
            .deaf_ticks
            .checked_sub(1)
            .map(|left| guests.deaf_ticks = left)
            .inspect(|()| self.panel.ignore_held())
            .is_some()
    }

    fn shelf_screen(&self, place: usize) -> Screen {
        let shelf = &self.showroom.shelves[place];
        if shelf.folder.is_some() {
            Screen::Browse(Browse::new(place, shelf, &self.recent))
        } else {
            self.select_pick(Pick::Shelf(place))
        }
    }

    pub(super) fn open_shelf(&mut self, place: usize, effects: &mut Effects) -> Screen {
        let shelf = &self.showroom.shelves[place];
        let program = shelf.folder.is_none().then(|| shelf.program(&shelf.entries[0]));
        program
            .and_then(|program| self.sell(program, place, effects))
            .unwrap_or_else(|| self.shelf_screen(place))
    }

    pub(super) fn browse(&mut self, mut browse: Browse, effects: &mut Effects) -> Screen {
        let (choice, shelf) =
            (browse.tick(self.menus.actions(), &mut effects.cues), &self.showroom.shelves[browse.shelf]);
        match choice {
            Some(BrowseChoice::Back) => self.select_pick(Pick::Shelf(browse.shelf)),
            Some(BrowseChoice::Play) => self
                .sell(shelf.program(browse.entry(shelf)), browse.shelf, effects)
                .unwrap_or(Screen::Browse(browse)),
            None => {
                self.showroom.gallery.want(shelf.picture_of(browse.entry(shelf)), effects);
                Screen::Browse(browse)
            }
        }
    }

    fn sell(&mut self, program: Program, shelf: usize, effects: &mut Effects) -> Option<Screen> {
        let is_on_keys =
            self.panel.is_typing(self.latest_seat) || self.panel.device(self.latest_seat).is_none();
        let could_not_leave =
            self.service.hardware.misses_keys && self.config.bindings.has_encoder() && is_on_keys;
        let refusal = match () {
            () if could_not_leave && self.till.takes_money() => {
                "That game is out of order. No credit has been taken"
            }
            () if !self.till.affords(1) => "Insert a coin to play",
            () => return Some(self.launch(program, Some(shelf), false, effects)),
        };
        effects.cues.play(&sounds::REFUSE);
        self.notices.post(palette::GOLD, refusal.into());
        None
    }

    pub(super) fn launch(
        &mut self,
        program: Program,
        shelf: Option<usize>,
        on_the_house: bool,
        effects: &mut Effects,
    ) -> Screen {
        self.till.admit(&program.id, 1, on_the_house, effects);
        self.recent.note(&program.id);
        effects.list.extend([Effect::SaveRecent(self.recent.clone()), Effect::Launch(program.clone())]);
        effects
            .report(Report::GameStart { game: program.id.clone(), players: vec![self.latest_seat.number()] });
        Screen::External(External::new(program, shelf))
    }

    pub(super) fn supervise(&mut self, mut external: External, effects: &mut Effects) -> Screen {
        (0..external.count_coins(&self.panel)).for_each(|_| self.till.insert_coin(effects));
        self.till.count_play(effects);
        let idle_ticks = seconds(self.config.external_idle_seconds());
        if external.tick(&self.panel, self.presence.absent_ticks == 0, self.house.exit_key, idle_ticks) {
            effects.list.push(Effect::EndExternal);
        }
        Screen::External(external)
    }

    pub(super) fn watched(&mut self, watch: Watch, was_touched: bool) {
        if let Screen::External(external) = &mut self.screen {
            let is_on_pads = !self.guests.has_typed && !self.panel.devices().is_empty();
            external.is_watched = watch == Watch::Everything || (watch == Watch::PadsOnly && is_on_pads);
            external.untouched_ticks *= u32::from(!was_touched);
        }
    }

    pub(super) fn external_ended(&mut self, outcome: Result<(), String>, effects: &mut Effects) {
        let external = match std::mem::take(&mut self.screen) {
            Screen::External(external) => external,
            other => return self.screen = other,
        };
        let External { program, ticks, .. } = &external;
        (0..external.coins_in_hand()).for_each(|_| self.till.insert_coin(effects));
        let is_false_start = *ticks < FALSE_START_TICKS;
        let failure = match outcome {
            _ if external.is_ending => None,
            Ok(()) => {
                (is_false_start && self.till.books.unplayed.is_some()).then(|| "It ended at once.".into())
            }
            Err(why) => Some(why),
        };
        let is_refunded = failure.is_some() && self.till.refund_unplayed(effects);
        match failure {
            Some(why) if is_refunded || is_false_start => {
                self.note_trouble(format!("{}: {why}", program.title));
                let heading =
                    format!("{} {}", program.title, if is_false_start { "did not start" } else { "failed" });
                self.guests.failure = Some((heading, why, FAILURE_TICKS));
            }
            Some(why) => self.complain(format!("{}: {why}", program.title)),
            None => {}
        }
        self.till.close(*ticks, effects);
        effects.report(Report::GameOver { game: program.id.clone(), scores: Default::default() });
        if !external.was_abandoned {
            self.screen = external.shelf.map_or_else(|| self.select(0), |shelf| self.shelf_screen(shelf));
        }
        self.guests.go_deaf();
        self.arrive(effects);
    }
}
