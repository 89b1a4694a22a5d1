//! Taking up a config that has changed, on disk or in the operator menu.

use super::flow::Screen;
use super::{Effect, Effects, House, Opening, Report, Shell, sounds};
use crate::config::{self, Config, Edit, keys};
use crate::kit::Seat;
use crate::kit::picture::palette;

impl Shell {
    pub(super) fn reload(&mut self, config: Result<Box<Config>, Vec<String>>, effects: &mut Effects) {
        effects.report(Report::Config { ok: config.is_ok() });
        match config {
            Err(problems) => self.service.problems = problems,
            Ok(config) => {
                self.service.problems.clear();
                self.notices.post(palette::GREEN, "Settings reloaded".into());
                self.adopt(*config, effects);
                if matches!(self.screen, Screen::Waiting) {
                    self.open(Opening::Attract, effects);
                }
            }
        }
    }

    fn adopt(&mut self, config: Config, effects: &mut Effects) {
        self.config = config.locked(self.config.forced_kiosk);
        self.house = House::new(&self.config);
        self.till.set_price(&self.config.cabinet);
        self.showroom.refit(&self.config, false, &mut self.dice);
        let before = Seat::ALL.map(|seat| self.panel.device(seat).cloned());
        self.panel.rebind(self.config.bindings.clone(), self.config.share(&keys::DEAD_ZONE));
        for seat in Seat::ALL {
            let now = self.panel.device(seat);
            if let Some(device) = now.or(before[seat].as_ref()).filter(|_| now != before[seat].as_ref()) {
                effects.report(Report::Pad {
                    player: seat.number(),
                    connected: now.is_some(),
                    name: device.name.clone(),
                });
            }
        }
        if let Screen::Attract(attract) = &mut self.screen {
            attract.game = self.showroom.nearest(attract.game);
        }
        // What the picker offers may have changed, and in a kiosk it must not offer a way out.
        if let Screen::Select(select) = &self.screen {
            self.screen = self.select_pick(select.pick);
        }
        effects.list.push(Effect::Configure);
    }

    /// Takes the edits up at once and asks for them to be saved, unless they would break the config.
    pub(super) fn edit(&mut self, edits: Vec<Edit>, effects: &mut Effects) {
        let text =
            config::edit(&self.config.text, &edits).ok_or_else(|| "That cannot be changed here".to_owned());
        let edited = text.and_then(|text| {
            Config::parse(&text, &self.showroom.infos()).map_err(|mut problems| problems.remove(0).what)
        });
        let has_keyboard =
            self.panel.is_typing(self.latest_seat) || self.panel.device(self.latest_seat).is_none();
        let locks_out = |config: &Config| {
            let has_no_way_in = |config: &Config| {
                let hides_settings =
                    config.is_kiosk() || self.config.forced_kiosk || !config.cabinet.flag(&keys::FREE_PLAY);
                hides_settings && config.cabinet.text(&keys::PIN).is_empty()
            };
            !has_keyboard && has_no_way_in(config) && !has_no_way_in(&self.config)
        };
        match edited.and_then(|config| {
            if locks_out(&config) {
                Err("With no keyboard, a kiosk or coin play needs a PIN".into())
            } else {
                Ok(config)
            }
        }) {
            Ok(config) => {
                self.adopt(config, effects);
                effects.list.push(Effect::EditConfig(edits));
            }
            Err(why) => {
                effects.cues.play(&sounds::REFUSE);
                self.notices.post(palette::RED, why);
            }
        }
    }
}
