//! What outlives any one screen.

pub mod catalogue;
pub mod credits;
pub mod demo;
pub mod group;
pub mod notices;
pub mod picture_cache;
pub mod pin_lock;
pub mod presence;
pub mod score_tables;
pub mod settings;

use super::event::{ConfigProblems, Hardware, Reopened, StartupData};
use super::output::{Output, Report, Request};
use super::sounds;
use crate::config;
use crate::config::{Config, Edit, Problem, keys};
use crate::controls::{Device, Panel};
use crate::kit::prelude::*;
use crate::records::{Period, Recent, Record, TableKey, Tournament};
use crate::session::{Game, Status};
use catalogue::Catalogue;
use credits::Credits;
use group::Group;
use notices::Notices;
use picture_cache::PictureCache;
use pin_lock::PinLock;
use presence::Presence;
use score_tables::{NewScore, ScoreTables};
use settings::ShellSettings;

pub struct Services {
    pub catalogue: Catalogue,
    pub credits: Credits,
    pub scores: ScoreTables,
    pub notices: Notices,
    pub pictures: PictureCache,
    pub pin_lock: PinLock,
    pub presence: Presence,
    pub panel: Panel,
    pub recent: Recent,
    pub group: Group,
    pub hardware: Hardware,
    pub dice: Dice,
    /// A record is on its way to the disk, and must not be shown as kept yet.
    pub is_saving: bool,
    tournament: Tournament,
    config: Config,
    settings: ShellSettings,
}

#[derive(Debug, thiserror::Error)]
enum EditRefused {
    #[error("That cannot be changed here")]
    NotEditable,
    #[error("{}", .0.what)]
    Invalid(Problem),
    #[error("With no keyboard, a kiosk or coin play needs a PIN")]
    LocksOut,
}

impl Services {
    pub fn new(games: &'static [Game], config: Config, stored: StartupData) -> Self {
        let mut dice = Dice::seed_from_u64(stored.seed);
        Self {
            catalogue: Catalogue::new(games, &config, &mut dice),
            pin_lock: PinLock::new(stored.books.total().all_games().plays),
            scores: ScoreTables::new(stored.scores, stored.runs, stored.today.clone()),
            credits: Credits::new(stored.books, stored.today, &config.cabinet),
            notices: Notices::default(),
            pictures: PictureCache::default(),
            presence: Presence::default(),
            panel: Panel::new(config.bindings.clone(), config.share(&keys::DEAD_ZONE)),
            recent: stored.recent,
            group: Group::default(),
            tournament: stored.tournament,
            hardware: Hardware::default(),
            dice,
            is_saving: false,
            settings: ShellSettings::new(&config),
            config,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The stage that fits the screen.
    pub fn shape(&self) -> Stage {
        self.catalogue.shape()
    }

    pub fn set_shape(&mut self, stage: Stage) {
        self.catalogue.set_shape(stage, &self.config, &mut self.dice);
    }

    pub fn settings(&self) -> &ShellSettings {
        &self.settings
    }

    /// The game of the day's challenge. The games take turns, and one that is off gives its day to a neighbour.
    pub fn daily_game(&self) -> usize {
        self.catalogue.nearest(self.scores.today().number as usize % self.catalogue.count())
    }

    pub fn daily_table(&self) -> TableKey {
        TableKey::daily(self.catalogue[self.daily_game()].info(), self.scores.today())
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// Every change is saved at once.
    pub fn change_tournament(&mut self, out: &mut Output, change: impl FnOnce(&mut Tournament, &mut Dice)) {
        change(&mut self.tournament, &mut self.dice);
        self.tournament.date.clone_from(&self.scores.today().date);
        out.requests.push(Request::SaveTournament(self.tournament.clone()));
    }

    /// The game of the tournament's present round.
    pub fn tournament_game(&self) -> usize {
        let Tournament { game, rounds, names, .. } = &self.tournament;
        let chosen =
            self.catalogue.offered().find(|&place| game.as_deref() == Some(self.catalogue[place].info().id));
        chosen.unwrap_or_else(|| self.catalogue.in_turn(rounds.len() + names.len()))
    }

    /// Ends the game in play, however it came to an end: its scores are filed and saved, its credits
    /// are booked, and it is reported. Returns the scores that wait for initials.
    pub fn settle(&mut self, result: Option<(&TableKey, Status)>, out: &mut Output) -> Vec<NewScore> {
        let Some(game) = self.credits.game_in_play().map(String::from) else { return Vec::new() };
        let unsigned = result.map_or_default(|(table, status)| self.scores.enter(table, status, out));
        self.credits.end_game(out);
        let scores = result.map_or_default(|(_, status)| {
            status.people().map(|seat| (seat.number(), status.scores[seat])).collect()
        });
        out.report(Report::GameOver { game: game.clone(), scores });
        let is_daily = result.is_some_and(|(table, _)| table.is_daily());
        for new in unsigned.iter().filter(|new| new.period == Period::AllTime && !is_daily) {
            out.report(Report::Record {
                game: game.clone(),
                player: new.seat.number(),
                rank: new.place + 1,
                score: new.score,
            });
        }
        unsigned
    }

    /// Whether the latest press came from a keyboard, or from an encoder that looks like one.
    pub fn is_on_keys(&self) -> bool {
        let seat = self.presence.latest_seat();
        self.panel.is_typing(seat) || self.panel.device(seat).is_none()
    }

    pub fn refuse(&mut self, color: Color, why: impl ToString, out: &mut Output) {
        out.cues.play(&sounds::REFUSE);
        self.notices.post(color, why.to_string());
    }

    pub fn restart_demos(&mut self) {
        self.catalogue.reconfigure(&self.config, true, &mut self.dice);
    }

    pub fn merge(&mut self, reopened: Reopened, out: &mut Output) {
        match reopened {
            Reopened::Books(loaded, stored) => self.credits.merge(&loaded, stored, out),
            Reopened::Scores(loaded, stored) => self.scores.merge(&loaded, stored, out),
            Reopened::Runs(loaded, stored) => self.scores.merge_runs(&loaded, stored, out),
            Reopened::Tournament(loaded, stored) => {
                self.change_tournament(out, |own, _| *own = own.clone().merged(&loaded, stored))
            }
            Reopened::Recent(loaded, stored) => {
                self.recent = self.recent.clone().merged(&loaded, stored);
                out.requests.push(Request::SaveRecent(self.recent.clone()));
            }
        }
        self.notices.post(palette::GREEN, "Scores and credits are being saved again".into());
    }

    /// Takes up a config file that has changed, and says whether it was good.
    pub fn reload(&mut self, config: Result<Box<Config>, ConfigProblems>, out: &mut Output) -> bool {
        out.report(Report::Config { ok: config.is_ok() });
        self.notices.set_config_problems(config.as_ref().err().map_or_default(|problems| problems.0.clone()));
        let Ok(config) = config else { return false };
        self.notices.post(palette::GREEN, "Settings reloaded".into());
        self.adopt(*config, out);
        true
    }

    /// Takes the edits up at once and asks for them to be saved, unless they would break the config.
    pub fn edit(&mut self, edits: Vec<Edit>, out: &mut Output) {
        match self.edited(&edits) {
            Ok(config) => {
                self.adopt(config, out);
                out.requests.push(Request::EditConfig(edits));
            }
            Err(why) => self.refuse(palette::RED, why, out),
        }
    }

    fn edited(&self, edits: &[Edit]) -> Result<Config, EditRefused> {
        let text = config::edit(&self.config.text, edits).ok_or(EditRefused::NotEditable)?;
        let config = Config::parse(&text, &self.catalogue.infos());
        let config = config.map_err(|mut problems| EditRefused::Invalid(problems.remove(0)))?;
        let has_no_way_in = |config: &Config| {
            let is_kiosk = config.is_kiosk() || self.config.forced_kiosk;
            (is_kiosk || !config.cabinet.flag(&keys::FREE_PLAY)) && config.cabinet.text(&keys::PIN).is_empty()
        };
        let locks_out = !self.is_on_keys() && has_no_way_in(&config) && !has_no_way_in(&self.config);
        if locks_out { Err(EditRefused::LocksOut) } else { Ok(config) }
    }

    fn adopt(&mut self, config: Config, out: &mut Output) {
        self.config = config.locked(self.config.forced_kiosk);
        self.settings = ShellSettings::new(&self.config);
        self.credits.set_price(&self.config.cabinet);
        self.catalogue.reconfigure(&self.config, false, &mut self.dice);
        let before = Seat::ALL.map(|seat| self.panel.device(seat).cloned());
        self.panel.rebind(self.config.bindings.clone(), self.config.share(&keys::DEAD_ZONE));
        for seat in Seat::ALL {
            let (was, now) = (before[seat].as_ref(), self.panel.device(seat));
            if let Some(Device { name, .. }) = now.or(was).filter(|_| now != was) {
                out.report(Report::Pad {
                    player: seat.number(),
                    connected: now.is_some(),
                    name: name.clone(),
                });
            }
        }
        out.requests.push(Request::Configure);
    }
}
