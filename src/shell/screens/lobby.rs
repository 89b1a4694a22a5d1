//! The lobby: people join, bots and handicaps are added, and the mode is chosen.

use crate::kit::settings::{BOT_SKILL, VERSUS, Value};
use crate::shell::event::Selection;
use crate::shell::matches::Invitation;
use crate::shell::prelude::*;

/// Friends who press Start a moment after the first player chose Play still get in.
const STARTING_TICKS: u32 = 75;
const ARRIVAL_TICKS: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Mode,
    Seats,
    Play,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Arcade,
    Versus,
    Classic,
    Teams,
}

pub struct Lobby {
    selection: Selection,
    setup: Setup,
    tabs: Vec<Tab>,
    row: Row,
    column: Seat,
    /// Ticks since each seat changed hands.
    seat_ages: PerSeat<u32>,
    /// Ticks since Play was chosen.
    starting_ticks: Option<u32>,
}

impl Lobby {
    /// Keeps as many of the people in `setup` as the credits cover.
    pub fn new(selection: Selection, mut setup: Setup, services: &Services) -> Self {
        for seat in Seat::ALL.into_iter().rev() {
            if !services.credits.affords(setup.people_count()) {
                setup.players[seat].take_if(|player| *player == Player::Person);
            }
        }
        let info = services.catalogue.info(selection);
        let offers = [
            (Tab::Arcade, true),
            (Tab::Versus, info.offers_versus()),
            (Tab::Classic, selection != Selection::Party),
            (Tab::Teams, info.offers_teams),
        ];
        let tabs = offers.into_iter().filter_map(|(tab, is_offered)| is_offered.then_some(tab)).collect();
        setup.handicaps = Seat::ALL.map(|seat| {
            if setup.players[seat] == Some(Player::Person) {
                services.group.handicaps[seat]
            } else {
                Handicap::NONE
            }
        });
        setup.screen = services.shape();
        Self {
            selection,
            setup,
            tabs,
            row: Row::Play,
            column: Seat::FIRST,
            seat_ages: [0; 4],
            starting_ticks: None,
        }
    }

    /// Moves the highlight to what was clicked, and returns who does what by it.
    fn click(&mut self, at: Vec2, cues: &mut Cues) -> (Seat, Action) {
        let clicked_card = Seat::ALL.into_iter().find(|&seat| self.card(seat).contains(at));
        let clicked_tab = (0..self.tabs.len()).find(|&place| self.tab_area(place).contains(at));
        let action = match clicked_card {
            _ if self.starting_ticks.is_some() => Action::Click(at),
            Some(seat) => {
                self.row = Row::Seats;
                self.column = seat;
                Action::Confirm
            }
            None if self.play_button().contains(at) => {
                self.row = Row::Play;
                Action::Confirm
            }
            None if clicked_tab.is_some() => {
                self.row = Row::Play;
                clicked_tab.inspect(|&place| self.choose_tab(place));
                cues.play(&sounds::CHANGE);
                Action::Click(at)
            }
            None => Action::Click(at),
        };
        (self.first_person().unwrap_or(Seat::FIRST), action)
    }

    fn first_person(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.setup.players[seat] == Some(Player::Person))
    }

    fn tab(&self) -> usize {
        let tab = match self.setup.mode {
            Mode::Classic => Tab::Classic,
            Mode::Arcade if self.setup.teams => Tab::Teams,
            Mode::Arcade if self.setup.is_versus() => Tab::Versus,
            Mode::Arcade => Tab::Arcade,
        };
        self.tabs.iter().position(|&other| other == tab).unwrap_or(0)
    }

    fn choose_tab(&mut self, place: usize) {
        self.setup.mode = if self.tabs[place] == Tab::Classic { Mode::Classic } else { Mode::Arcade };
        self.setup.teams = self.tabs[place] == Tab::Teams;
        self.setup.settings.set(&VERSUS, Value::Flag(self.tabs[place] == Tab::Versus));
    }

    fn tab_area(&self, place: usize) -> Rect {
        let pitch = ((self.setup.screen.size().x - 40.0) / self.tabs.len() as f32).floor().min(148.0);
        let left =
            self.setup.screen.size().x / 2.0 + 4.0 + pitch * (place as f32 - self.tabs.len() as f32 / 2.0);
        Rect::new(left, 72.0, pitch - 8.0, 24.0)
    }

    fn card(&self, seat: Seat) -> Rect {
        widgets::seat_card(self.setup.screen, seat, 124.0, self.setup.screen.pick([162.0, 162.0, 144.0]))
    }

    fn play_button(&self) -> Rect {
        let stage = self.setup.screen;
        Rect::around(stage.area().below_top(stage.pick([312.0, 312.0, 438.0])), vec2(160.0, 28.0))
    }

    fn seat(&mut self, seat: Seat, player: Option<Player>) {
        self.setup.players[seat] = player;
        self.setup.handicaps[seat] = Handicap::NONE;
        self.seat_ages[seat] = 0;
    }

    fn steer(&mut self, dir: Dir, cues: &mut Cues) {
        let rows = [Row::Mode, Row::Seats, Row::Play];
        match (dir, self.row) {
            (Dir::Up | Dir::Down, row) => {
                self.row = rows[step(row as usize, dir, rows.len())];
                let has_no_person = |&seat: &Seat| self.setup.players[seat] != Some(Player::Person);
                self.column = Seat::ALL.into_iter().find(has_no_person).unwrap_or(Seat::FIRST);
            }
            (_, Row::Seats) => self.column = Seat::ALL[step(self.column.index(), dir, Seat::ALL.len())],

            (_, Row::Mode | Row::Play) => {
                self.choose_tab(step(self.tab(), dir, self.tabs.len()));
                return cues.play(&sounds::CHANGE);
            }
        }
        cues.play(&sounds::MOVE);
    }

    /// What follows in the highlighted seat: the usual skill, each of the others, and then nobody.
    fn next_bot(&self) -> Option<Player> {
        let first = self.setup.settings.choice(&BOT_SKILL, &Skill::ALL);
        let Some(Player::Bot(skill)) = self.setup.players[self.column] else {
            return Some(Player::Bot(first));
        };
        let next = Skill::ALL[step(skill as usize, Dir::Right, Skill::ALL.len())];
        (next != first).then_some(Player::Bot(next))
    }

    fn confirm(&mut self, cues: &mut Cues) {
        match (self.row, self.setup.players[self.column]) {
            (Row::Play, _) => self.starting_ticks = Some(0),
            (Row::Seats, Some(Player::Person)) if self.setup.mode == Mode::Arcade => {
                self.setup.handicaps[self.column] = self.setup.handicaps[self.column].next()
            }
            (Row::Mode, _) | (Row::Seats, Some(Player::Person)) => self.row = Row::Play,
            (Row::Seats, _) => self.seat(self.column, self.next_bot()),
        }
        cues.play(if self.row == Row::Seats { &sounds::CHANGE } else { &sounds::CONFIRM });
    }

    fn draw_modes(&self, frame: &mut Frame, info: &Info, time: f32) {
        for (place, &kind) in self.tabs.iter().enumerate() {
            let (tab, chosen) = (self.tab_area(place), place == self.tab());
            frame.plate(tab, if chosen { info.colors[0] } else { palette::EDGE });
            let pen =
                Pen::center(if chosen { palette::WHITE } else { palette::STEEL }).large().within(tab.w - 4.0);
            let usual = if self.selection == Selection::Party { "Party" } else { "Arcade" };
            frame.text(tab.below_top(4.0), pen, [usual, "Versus", "Classic", "Teams"][kind as usize]);
            if chosen && self.row == Row::Mode {
                widgets::highlight(frame, tab, time);
            }
        }
        for (x, arrow) in [(self.tab_area(0).x - 14.0, "◀"), (self.tab_area(self.tabs.len()).x + 6.0, "▶")]
            .into_iter()
            .filter(|_| self.row != Row::Seats)
        {
            frame.text(vec2(x, 76.0), Pen::center(palette::MIST).large(), arrow);
        }
        let pitch = if self.setup.teams {
            "1 and 2 against 3 and 4. Bots fill in"
        } else {
            (info.pitch)(&self.setup)
        };
        frame.paragraph(
            frame.stage.area().below_top(frame.stage.pick([105.0, 105.0, 101.0])),
            Pen::center(palette::WHITE).within(frame.stage.size().x - 8.0),
            pitch,
        );
    }

    fn draw_handicap(&self, frame: &mut Frame, seat: Seat, at: Vec2) {
        match self.setup.handicaps[seat] {
            Handicap::NONE if self.row == Row::Seats => sign::tag(frame, at, palette::STEEL, "No handicap"),
            Handicap::NONE => {}
            handicap => sign::tag(frame, at, palette::GREEN, &format!("Points {handicap}")),
        }
    }

    fn draw_card(&self, frame: &mut Frame, seat: Seat, info: &Info, prompts: &Prompts) {
        let arrived = ease::overshoot((self.seat_ages[seat] as f32 + frame.between) / ARRIVAL_TICKS as f32);
        let (card, player) = (self.card(seat), self.setup.players[seat]);
        let (face, lower) = (card.h / 2.0 - 22.0, card.h - 64.0);
        let portrait = card.below_top(face + (10.0 * (1.0 - arrived)).round());
        frame.plate(card, if player.is_some() { seat.color() } else { palette::EDGE });
        frame.sprite(badge::of(seat), card.corner() + vec2(12.5, 11.5));
        let words = format_args!("Player {}", seat.number());
        frame.text(card.corner() + vec2(23.0, 8.0), Pen::left(seat.color().lighter(0.2)), words);
        frame.glow(card.below_top(face), 48.0, seat.color().faded(if player.is_some() { 0.45 } else { 0.1 }));
        frame.zoomed(portrait, 3.0, |frame| avatar::draw(frame, vec2(0.0, 0.0), seat, player));
        match player {
            Some(Player::Person) => prompts.card_column(
                frame,
                Rect { y: card.y + lower, ..card }.grown(-5.0),
                seat,
                (info.controls)(self.setup.mode),
            ),
            Some(Player::Bot(skill)) => {
                frame.text(
                    card.below_top(lower + 2.0),
                    Pen::center(palette::WHITE).large(),
                    skill.nickname(),
                );
                let words = format_args!("{} bot", skill.name());
                frame.text(card.below_top(lower + 26.0), Pen::center(palette::MIST), words);
                badge::draw_skill(frame, card.below_top(lower + 46.0), seat, skill);
            }
            None => {
                prompts.join(
                    frame,
                    Rect { y: card.y + lower, h: 36.0, ..card },
                    seat,
                    Invitation::Join,
                    self.setup.people_count(),
                );
                frame.text(
                    card.below_top(lower + 48.0),
                    Pen::center(palette::STEEL.lighter(0.2)),
                    "or ▲ for a bot",
                );
            }
        }
        if player == Some(Player::Person) && self.setup.mode == Mode::Arcade {
            self.draw_handicap(frame, seat, card.below_top(lower - 8.0));
        }
        if self.row == Row::Seats && self.column == seat {
            widgets::highlight(frame, card, prompts.time);
        }
    }
}

impl Screen for Lobby {
    fn policy(&self) -> Policy {
        Policy {
            idle: if self.starting_ticks.is_some() { Idle::Never } else { Idle::Menu },
            ..Policy::menu("lobby")
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let cues = &mut out.cues;
        self.setup.screen = services.shape();
        self.seat_ages = self.seat_ages.map(|ticks| (ticks + 1).min(ARRIVAL_TICKS));
        for &(seat, action) in presses.actions {
            let (seat, action) =
                if let Action::Click(at) = action { self.click(at, cues) } else { (seat, action) };
            let joined = self.setup.players[seat] == Some(Player::Person);
            let people = self.setup.people_count();
            match action {
                Action::Confirm if !joined && services.credits.affords(people + 1) => {
                    self.seat(seat, Some(Player::Person));
                    cues.play_at(&sounds::JOIN, 60.0 + 120.0 * seat.index() as f32);
                    cues.rumble(seat, 0.5, 120);
                }
                Action::Confirm if !joined => cues.play(&sounds::REFUSE),
                Action::Back if !joined && people > 0 => {}
                Action::Back | Action::Escape => {
                    cues.play(&sounds::BACK);
                    match self.starting_ticks.take() {
                        Some(_) => {}
                        None if action == Action::Back && people > 1 => self.seat(seat, None),
                        None => {
                            return Transition::Replace(Route::picker(self.selection, self.setup.players));
                        }
                    }
                }
                _ if !joined || self.starting_ticks.is_some() => {}
                Action::Move(dir) => self.steer(dir, cues),
                Action::Confirm => self.confirm(cues),
                Action::Click(_) => {}
            }
        }
        let Some(ticks) = &mut self.starting_ticks else { return Transition::Stay };
        *ticks += 1;
        if *ticks < STARTING_TICKS && self.setup.people_count() < Seat::ALL.len() {
            return Transition::Stay;
        }
        Transition::Replace(Route::Play {
            selection: self.selection,
            setup: self.setup.clone(),
            is_free: false,
        })
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        news.unseat(&mut self.setup.players);
        self.starting_ticks.take_if(|_| self.setup.people_count() == 0);
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, services: &Services, prompts: &Prompts) {
        let info = services.catalogue.info(self.selection);
        widgets::logo(frame, info, 34.0);
        self.draw_modes(frame, info, prompts.time);
        Seat::ALL.into_iter().for_each(|seat| self.draw_card(frame, seat, info, prompts));

        for seat in [Seat::ALL[0], Seat::ALL[2]].into_iter().filter(|_| self.setup.teams) {
            let mate = self.card(seat.mate());
            frame.outline(
                Rect::spanning(self.card(seat).corner(), mate.corner() + mate.size()).grown(2.0),
                palette::WHITE,
            );
        }
        let button = self.play_button();
        let ready = self.row == Row::Play && self.setup.people_count() > 0;
        let words = if self.starting_ticks.is_some() { "Get ready" } else { "Play" };
        widgets::big_button(frame, button, words, ready, prompts.time);
        if let Some(ticks) = self.starting_ticks {
            let gauge = Rect::new(button.x, button.bottom() + 5.0, button.w, 3.0);
            frame.meter(gauge, (ticks as f32 + frame.between) / STARTING_TICKS as f32, palette::GOLD);
        }
        let choose = match (self.row, self.setup.players[self.column]) {
            (Row::Play, _) => "Play",
            (Row::Seats, None) => "Add a bot",
            (Row::Seats, Some(Player::Bot(_))) if self.next_bot().is_none() => "Remove bot",
            (Row::Seats, Some(Player::Bot(_))) => "Next skill",
            (Row::Seats, _) if self.setup.mode == Mode::Arcade => "Handicap",
            _ => "Done",
        };
        match self.first_person() {
            Some(first_person) => {
                let seat = if self.setup.players[prompts.seat] == Some(Player::Person) {
                    prompts.seat
                } else {
                    first_person
                };

                let hints = [(Control::Up, "Mode, seats"), (Control::Start, choose), (Control::B, "Back")];
                Prompts { seat, ..*prompts }.footer(frame, &hints);
            }
            None => prompts
                .footer(frame, &[(Control::Coin, "Coin"), (Control::Start, "Join"), (Control::B, "Back")]),
        }
    }
}
