//! What every screen gives to the shell, and the ways from one to another.

use std::sync::Arc;

use super::event::{Selection, Visibility};
use super::matches::Summary;
use super::menu::Presses;
use super::output::Output;
use super::services::Services;
use super::services::catalogue::Pick;
use super::services::score_tables::NewScore;
use super::sounds;
use super::ui::keypad::Keypad;
use super::ui::prompts::Prompts;
use crate::controls::Key;
use crate::kit::prelude::*;
use crate::library::{Collection, GameFailure, Program};
use crate::records::TableKey;
use crate::session::Status;

pub trait Screen {
    fn policy(&self) -> Policy;

    /// Called on the top screen only.
    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition;

    /// Draws on the stage.
    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts);

    /// Where notices go, if not along the top of the picture.
    fn notice_area(&self, _services: &Services) -> Option<Rect> {
        None
    }

    /// The screen that this one pushed has been popped.
    fn resume(&mut self, _answer: Answer, _services: &mut Services, _out: &mut Output) -> Transition {
        Transition::Stay
    }

    /// Every screen in the stack is told. Only the top one's transition is followed.
    fn notify(&mut self, _news: &News, _services: &mut Services, _out: &mut Output) -> Transition {
        Transition::Stay
    }

    /// Says whether it has taken a keyboard's key as typing, in which case that is no control.
    fn type_key(&mut self, _key: Key, _services: &Services, _cues: &mut Cues) -> bool {
        false
    }

    /// Called as it leaves the stack for any reason, and when the cabinet quits.
    fn close(&mut self, _services: &mut Services, _out: &mut Output) {}
}

pub enum Transition {
    Stay,
    /// Stay, and wipe to another page.
    NextPage,
    /// Stay, and be reported and wiped to as a new screen would be.
    NextStep,
    Push(Route),
    /// Popping the last screen opens attract mode.
    Pop(Answer),
    Replace(Route),
    Attract,
    Quit,
}

impl Transition {
    /// Into an external game, unless it cannot be paid for or could not be left.
    pub fn launch(program: Program, services: &mut Services, out: &mut Output) -> Self {
        let needs_keys = services.config().bindings.has_encoder() && services.is_on_keys();
        if needs_keys && services.hardware.misses_keys && services.credits.takes_money() {
            services.refuse(palette::GOLD, "That game is out of order. No credit has been taken", out);
        } else if !services.credits.affords(1) {
            services.refuse(palette::GOLD, "Insert a coin to play", out);
        } else {
            return Self::Push(Route::External { program, is_free: false });
        }
        Self::Stay
    }
}

/// A screen to open. Screens name one another only through this.
pub enum Route {
    Attract,
    /// With whoever played last, or with those who woke the cabinet, whose friends may still be gathering.
    Picker {
        pick: Pick,
        line_up: PerSeat<Option<Player>>,
        is_gathering: bool,
    },
    Library(Arc<Collection>),
    External {
        program: Program,
        is_free: bool,
    },
    Lobby(Selection, Setup),
    /// Starts a match, or opens the lobby if the credits do not cover everyone.
    Play {
        selection: Selection,
        setup: Setup,
        is_free: bool,
    },
    /// With the player whose pad has gone, if that is why.
    Pause(Summary, Option<Seat>),
    Results(Summary, Vec<NewScore>),
    Initials {
        summary: Summary,
        unsigned: Vec<NewScore>,
        then_show_table: bool,
    },
    /// `signed` is a table to show in place of the game's usual one, and the place to point out in it.
    Scores {
        game: usize,
        mode: Mode,
        signed: Option<(TableKey, Option<usize>)>,
    },
    /// The operator menu, behind its PIN if it has one. With `by_chord` keys do not type, since
    /// they may come from an encoder.
    Service {
        by_chord: bool,
    },
    Operator {
        by_chord: bool,
    },
    /// The way to the day's challenge and the tournament.
    Challenges,
    /// Its sign-up, its bracket or its champion.
    Tournament,
    /// One entrant's initials, spelt from this seat.
    EntrantName(Seat),
    FirstPin,
    TextEntry(Keypad),
    Remap(Seat),
    InputTest,
    ScreenTest,
    ConfigProblem,
}

impl Route {
    /// Where a match is left to.
    pub fn back_from(selection: Selection, line_up: PerSeat<Option<Player>>) -> Self {
        match selection {
            Selection::Daily(_) => Self::Challenges,
            Selection::Heat(_) => Self::Tournament,
            Selection::Game(_) | Selection::Party => Self::picker(selection, line_up),
        }
    }

    pub fn picker(pick: impl Into<Pick>, line_up: PerSeat<Option<Player>>) -> Self {
        Self::Picker { pick: pick.into(), line_up, is_gathering: false }
    }
}

/// What a popped screen tells the one beneath it.
pub enum Answer {
    None,
    Pause(PauseChoice),
    /// The game whose scores were read last.
    Game(usize),
    Text(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    /// Resume, with bots in these seats.
    Bots(PerSeat<bool>),
    Restart,
    Leave,
}

pub enum News {
    /// The settings have changed.
    Config,
    /// The external games have changed, from these.
    Library(Vec<Arc<Collection>>),
    Pad {
        seat: Seat,
        connected: bool,
    },
    /// The picture is lost, or the operator menu is about to open.
    Interrupted,
    ExternalInput {
        visibility: Visibility,
        mouse_moved: bool,
    },
    ExternalEnded(Result<(), GameFailure>),
}

impl News {
    /// Takes a person whose pad has gone out of a line-up, which they could not leave by themselves.
    pub fn unseat(&self, line_up: &mut PerSeat<Option<Player>>) {
        if let Self::Pad { seat, connected: false } = *self {
            line_up[seat].take_if(|player| *player == Player::Person);
        }
    }
}

/// How the shell should behave while a screen is on top.
#[derive(Clone, Copy)]
pub struct Policy {
    /// As the `screen` event gives it.
    pub name: &'static str,
    pub role: Role,
    pub idle: Idle,
    pub tune: Option<Tune>,
    /// A match's own, which need not be the one that fits the screen.
    pub stage: Option<Stage>,
    pub skyline: Skyline,
    pub counts_coins: bool,
    /// Whether the service, service credit and full-screen keys act.
    pub hears_owners_keys: bool,
    pub shows_config_problem: bool,
    /// A person may step through it for a long time with one switch.
    pub is_long_list: bool,
    /// The screen beneath shows through, and the tune is turned down.
    pub is_overlay: bool,
    pub is_wiped_in: bool,
    /// The people who are in a match.
    pub playing: PerSeat<bool>,
}

impl Policy {
    pub fn menu(name: &'static str) -> Self {
        Self {
            name,
            role: Role::Menu,
            idle: Idle::Menu,
            tune: Some(Tune::whole(&sounds::TUNE)),
            stage: None,
            skyline: Skyline::Moving,
            counts_coins: true,
            hears_owners_keys: true,
            shows_config_problem: true,
            is_long_list: false,
            is_overlay: false,
            is_wiped_in: true,
            playing: [false; 4],
        }
    }

    pub fn match_screen(name: &'static str) -> Self {
        Self { role: Role::Match, shows_config_problem: false, ..Self::menu(name) }
    }

    pub fn service(name: &'static str) -> Self {
        Self { role: Role::Service, tune: None, skyline: Skyline::Still, ..Self::match_screen(name) }
    }

    /// For a screen on which every switch is being chosen, or is another program's.
    pub fn exclusive_input(name: &'static str) -> Self {
        let base = Self::service(name);
        Self { role: Role::Other, idle: Idle::Never, counts_coins: false, hears_owners_keys: false, ..base }
    }

    pub fn in_play(name: &'static str, status: Status, stage: Stage, tune: Option<Tune>) -> Self {
        let playing = Seat::ALL.map(|seat| status.is_person(seat));
        let base = Self::match_screen(name);
        Self { idle: Idle::Match, tune, stage: Some(stage), skyline: Skyline::None, playing, ..base }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Attract,
    /// The operator's chord works here.
    Menu,
    /// It stays in the stack beneath the operator menu.
    Match,
    /// The service key closes it.
    Service,
    /// The service key does nothing.
    Locked,
    Other,
}

/// What happens when nobody presses anything.
#[derive(Clone, Copy, PartialEq)]
pub enum Idle {
    Never,
    /// Attract mode returns.
    Menu,
    /// A kiosk warns first, and any other cabinet waits.
    Match,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Skyline {
    Moving,
    Still,
    None,
}
