//! The pause menu, which also names any player whose pad has gone.

use crate::shell::event::Selection;
use crate::shell::matches::Summary;
use crate::shell::prelude::*;

/// Everyone is still steering and firing when a pause begins. That must choose nothing.
const IGNORED_TICKS: u32 = 15;
const IGNORED_TICKS_AFTER_LOSS: u32 = 45;

pub struct Pause {
    game: Summary,
    /// The players who are without the pad that they had.
    lost: PerSeat<bool>,
    cursor: usize,
    ignored_ticks: u32,
}

impl Pause {
    pub fn new(game: Summary, lost: Option<Seat>) -> Self {
        let ignored_ticks = if lost.is_some() { IGNORED_TICKS_AFTER_LOSS } else { IGNORED_TICKS };
        Self { game, lost: Seat::ALL.map(|seat| Some(seat) == lost), cursor: 0, ignored_ticks }
    }

    fn has_player_with_pad(&self) -> bool {
        self.game.status.people().any(|seat| !self.lost[seat])
    }

    /// A bot may stand in for a lost pad so that the others can play on, but not where its points would rank.
    fn choices(&self) -> impl Iterator<Item = (&'static str, PauseChoice)> + use<> {
        let offers_bot = self.lost.contains(&true) && self.has_player_with_pad() && !self.game.status.ranked;
        let bots = offers_bot.then_some(("Let a bot play", PauseChoice::Bots(self.lost)));
        // A heat is short, and whoever is losing must not be able to undo it.
        let is_heat = matches!(self.game.selection, Selection::Heat(_));
        let ways_out = [("Restart", PauseChoice::Restart), ("Leave", PauseChoice::Leave)]
            .into_iter()
            .filter(move |_| !is_heat);
        [("Resume", PauseChoice::Resume)].into_iter().chain(bots).chain(ways_out)
    }

    /// The height that the news of lost pads takes.
    fn news_height(&self) -> f32 {
        match self.lost.iter().filter(|&&lost| lost).count() {
            0 => 0.0,
            lost => 20.0 * lost as f32 + 22.0,
        }
    }

    fn panel(&self) -> Rect {
        let news = self.news_height();
        let text_height = if news > 0.0 { news } else { self.game.stage.pick([52.0, 52.0, 80.0]) };
        let height = 91.0 + 35.0 * self.choices().count() as f32 + text_height;
        let stage = self.game.stage.area();
        Rect::around(stage.center() - vec2(0.0, 10.0), vec2((stage.w - 12.0).min(452.0), height))
    }

    fn button(&self, index: usize) -> Rect {
        Rect::around(
            self.panel().below_top(72.0 + self.news_height() + 35.0 * index as f32),
            vec2(if self.choices().count() > 3 { 200.0 } else { 160.0 }, 28.0),
        )
    }
}

impl Screen for Pause {
    fn policy(&self) -> Policy {
        let Summary { status, stage, tune, .. } = self.game;
        Policy { is_overlay: true, is_wiped_in: false, ..Policy::in_play("pause", status, stage, tune) }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        self.ignored_ticks = self.ignored_ticks.saturating_sub(1);
        let count = self.choices().count();
        for &(seat, action) in presses.actions {
            // A bystander must not end a paid match, unless its players are without their pads.
            let may_choose = self.game.status.is_person(seat) || !self.has_player_with_pad();
            let chosen = match action {
                Action::Escape => Some(0),
                _ if self.ignored_ticks > 0 => None,
                Action::Click(at) => (0..count).find(|&index| self.button(index).contains(at)),
                _ if !may_choose => None,
                Action::Back => Some(0),
                Action::Confirm => Some(self.cursor),
                Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                    self.cursor = step(self.cursor, dir, count);
                    out.cues.play(&sounds::MOVE);
                    None
                }
                Action::Move(_) => None,
            };
            let Some((_, choice)) = chosen.and_then(|index| self.choices().nth(index)) else { continue };
            out.cues.play(&sounds::CONFIRM);
            if choice != PauseChoice::Restart || services.credits.affords(self.game.setup.people_count()) {
                return Transition::Pop(Answer::Pause(choice));
            }
            services.refuse(palette::RED, "A restart takes a credit for each player", out);
        }
        Transition::Stay
    }

    fn resume(&mut self, _: Answer, _: &mut Services, _: &mut Output) -> Transition {
        self.cursor = 0;
        self.ignored_ticks = IGNORED_TICKS;
        Transition::Stay
    }

    fn notify(&mut self, news: &News, _: &mut Services, _: &mut Output) -> Transition {
        if let News::Pad { seat, connected } = *news
            && self.game.status.is_person(seat)
        {
            self.lost[seat] = !connected;
            // The choices may have moved.
            self.cursor = 0;
        }
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        let (panel, news) = (self.panel(), self.news_height());
        let foot = frame.stage.pick([22.0, 22.0, 38.0]);
        let stage = frame.stage.area();
        frame.fill(stage, palette::NIGHT.faded(0.6));
        frame.fill(Rect { y: stage.h - foot, h: foot, ..stage }, palette::NIGHT);
        frame.plate(panel, self.game.info.colors[0]);
        frame.text(panel.below_top(14.0), Pen::center(palette::WHITE).huge(), "Paused");
        for (row, seat) in Seat::ALL.into_iter().filter(|&seat| self.lost[seat]).enumerate() {
            let pen = Pen::center(seat.color().lighter(0.2)).large();
            let at = panel.below_top(56.0 + 20.0 * row as f32) + vec2(9.0, 0.0);
            let words = frame.text(at, pen, format_args!("Player {}'s pad is out", seat.number()));
            frame.sprite(badge::of(seat), words.corner() + vec2(-12.5, 7.5));
        }
        if news > 0.0 {
            let words = "Plug it back in to keep the seat";
            frame.text(panel.below_top(news + 38.0), Pen::center(palette::MIST), words);
        } else {
            let mut y = 65.0 + 35.0 * self.choices().count() as f32;
            for line in self.game.info.how_to_play {
                y += 2.0
                    + frame.paragraph(
                        panel.below_top(y),
                        Pen::center(palette::WHITE).within(panel.w - 12.0),
                        line,
                    );
            }
        }
        for (index, (label, _)) in self.choices().enumerate() {
            widgets::big_button(frame, self.button(index), label, index == self.cursor, prompts.time);
        }
        let at = panel.below_top(panel.h - 24.0);
        prompts.card_row(frame, at, prompts.seat, (self.game.info.controls)(self.game.setup.mode));
        prompts.footer(frame, &[(Control::Up, "Move"), (Control::Start, "Choose")]);
    }
}
