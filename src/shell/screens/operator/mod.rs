//! The operator menu: pages of rows, worked with a stick and two buttons.

mod pages;

use crate::config::{Edit, keys};
use crate::controls::{Binding, Key};
use crate::kit::settings::{Kind, Setting, Value};
use crate::records::{blocked_words, is_blocked};
use crate::shell::output::Request;
use crate::shell::prelude::*;
use crate::shell::ui::keypad::Keypad;
use pages::{Page, Purpose, Row, Task};

const ROW: f32 = 17.0;
const LISTEN_TICKS: u32 = seconds(6);

/// What stands in front of the page.
enum Prompt {
    Question {
        words: String,
        task: Task,
        yes: bool,
    },
    /// Waiting for a setting's new key.
    Key {
        table: String,
        setting: &'static Setting,
        ticks_left: u32,
        /// The last key that was offered has another use.
        refused: bool,
    },
}

#[derive(Default)]
pub struct Operator {
    /// The pages that lead here from the main one, each with the cursor that opened it.
    trail: Vec<(Page, usize)>,
    cursor: usize,
    title: String,
    rows: Vec<Row>,
    prompt: Option<Prompt>,
    tune: Option<&'static Sound>,
    /// What the keypad is open for: a setting, or initials to block.
    typing: Option<Task>,
    by_chord: bool,
    stage: Stage,
}

/// The value one step along, for a setting that has steps.
fn stepped(setting: &Setting, value: &Value, dir: Dir) -> Option<Value> {
    let next = |place: Option<usize>, count| step(place.unwrap_or(0), dir, count);
    Some(match (&setting.kind, value) {
        (_, &Value::Flag(on)) => Value::Flag(!on),
        // Hours wrap at midnight.
        (Kind::Number { min: 0, max: 23, .. }, &Value::Number(hour)) => {
            Value::Number(step(hour as usize, dir, 24) as u32)
        }
        (&Kind::Number { min, max, .. }, &Value::Number(number)) => {
            let size = if dir == Dir::Left { number.saturating_sub(1) } else { number };
            let stride = match size {
                _ if max <= 40 => 1,
                ..5 if max > 100 => 1,
                ..100 => 5,
                100..300 => 10,
                _ => 60,
            };
            Value::Number(
                (if dir == Dir::Left { size / stride } else { size / stride + 1 } * stride).clamp(min, max),
            )
        }
        (Kind::OneOfNumbers { numbers, .. }, Value::Number(number)) => {
            Value::Number(numbers[next(numbers.iter().position(|other| other == number), numbers.len())])
        }
        (Kind::Choice { names, .. }, Value::Text(name)) => {
            Value::Text(names[next(names.iter().position(|other| other == name), names.len())].into())
        }
        _ => return None,
    })
}

fn toggle_blocked(initials: &str, services: &mut Services, out: &mut Output) {
    let list = services.config().cabinet.text(&keys::BLOCKED_INITIALS);
    let was_blocked = is_blocked(initials, &list);
    let others = blocked_words(&list).filter(|word| !is_blocked(initials, word));
    let words: Vec<_> = others.chain((!was_blocked).then_some(initials)).collect();
    services
        .edit(vec![Edit::setting("cabinet", &keys::BLOCKED_INITIALS, &Value::Text(words.join(" ")))], out);
    let state = if was_blocked { "allowed" } else { "blocked" };
    services.notices.post(palette::GREEN, format!("Those initials are now {state}"));
}

/// Whether left and right change it.
fn has_steps(purpose: &Purpose) -> bool {
    match purpose {
        Purpose::Set(_, setting, value) => stepped(setting, value, Dir::Left).is_some(),
        Purpose::Pick(..) => true,
        _ => false,
    }
}

impl Operator {
    pub fn new(by_chord: bool, services: &Services) -> Self {
        let mut operator = Self { by_chord, ..Self::default() };
        operator.refresh(services);
        operator
    }

    fn perform(&mut self, task: Task, services: &mut Services, out: &mut Output) -> Transition {
        let takes_keys = !self.by_chord;
        self.typing = Some(task.clone());
        let type_on = |keypad| Transition::Push(Route::TextEntry(keypad));
        match task {
            Task::Edit(edits) => services.edit(edits, out),
            Task::GiveCredit => services.credits.give_credit(out),
            Task::ClearCredits => services.credits.clear_credits(out),
            Task::ClearTournament => {
                services.change_tournament(out, |tournament, _| *tournament = Default::default())
            }
            Task::Remove(table, place) => services.scores.remove(&table, place, out),
            Task::PowerOff => out.requests.push(Request::PowerOff),
            Task::Close => return Transition::Pop(Answer::None),
            Task::Quit => return Transition::Quit,
            Task::Remap(seat) => return Transition::Push(Route::Remap(seat)),
            Task::InputTest => return Transition::Push(Route::InputTest),
            Task::ScreenTest => return Transition::Push(Route::ScreenTest),
            Task::Block => return type_on(Keypad::for_text("Block or allow", String::new(), 3, takes_keys)),
            Task::Type(_, &Setting { key, kind: Kind::Text { max_chars, .. }, .. }, text) => {
                return type_on(Keypad::for_text(key, text, max_chars, takes_keys));
            }
            Task::Type(..) => return type_on(Keypad::for_pin("New PIN, or none", false, takes_keys)),
        }
        Transition::Stay
    }

    fn is_listening(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Key { .. }))
    }

    fn refresh(&mut self, services: &Services) {
        self.stage = services.shape();
        let page = self.trail.last().map_or(&Page::Main, |(page, _)| page);
        let (before, title) = (self.rows.get(self.cursor).map(|row| row.label.clone()), page.title(services));
        let is_same_page = std::mem::replace(&mut self.title, title) == self.title;
        self.rows = page.rows(services);
        // Warnings come and go, and must not move the cursor onto something else.
        if is_same_page && self.trail.is_empty() {
            self.cursor =
                self.rows.iter().position(|row| Some(&row.label) == before.as_ref()).unwrap_or(self.cursor);
        }
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
    }

    fn panel(&self) -> Rect {
        Rect::at(vec2(10.0, 6.0), self.stage.size() - vec2(20.0, self.stage.pick([32.0, 32.0, 44.0])))
    }

    fn rows_shown(&self) -> usize {
        self.stage.pick([14, 14, 19])
    }

    fn first_shown(&self) -> usize {
        self.cursor
            .saturating_sub(self.rows_shown() / 2)
            .min(self.rows.len().saturating_sub(self.rows_shown()))
    }

    fn row_area(&self, row: usize) -> Rect {
        let y = self.panel().y + 34.0 + ROW * (row as f32 - self.first_shown() as f32);
        Rect::new(self.panel().x + 8.0, y, self.panel().w - 20.0, ROW - 1.0)
    }

    fn shown(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first_shown()..self.rows.len()).take(self.rows_shown())
    }

    fn listen(&mut self, services: &Services, cues: &mut Cues) -> Option<Task> {
        let Some(Prompt::Key { table, setting, mut ticks_left, mut refused }) = self.prompt.take() else {
            return None;
        };
        if let Some(&switch) = services.panel.pressed().first() {
            let Binding::Key(key) = switch.binding else { return None };
            if key == Key::ESCAPE {
                return None;
            }
            let is_set_to_it = |setting: &Setting| services.config().cabinet.text(setting) == key.name();
            if matches!(setting.kind, Kind::Key { is_optional: true, .. }) && is_set_to_it(setting) {
                return Some(Task::Edit(vec![Edit::setting(&table, setting, &Value::Text(String::new()))]));
            }
            let is_owners = [&keys::SERVICE, &keys::SERVICE_CREDIT]
                .into_iter()
                .any(|other| other.key != setting.key && is_set_to_it(other));
            // The exit key acts only in an external game, so it may have another use here.
            if setting.key == keys::EXIT.key || !(is_owners || services.panel.meaning(switch).is_some()) {
                return Some(Task::Edit(vec![Edit::setting(
                    &table,
                    setting,
                    &Value::Text(key.name().into()),
                )]));
            }
            cues.play(&sounds::REFUSE);
            refused = true;
        }
        ticks_left -= 1;
        self.prompt = (ticks_left > 0).then_some(Prompt::Key { table, setting, ticks_left, refused });
        None
    }

    fn answer(&mut self, action: Action) -> Option<Task> {
        let Some(Prompt::Question { words, task, yes }) = self.prompt.take() else { return None };
        match action {
            Action::Move(_) => self.prompt = Some(Prompt::Question { words, task, yes: !yes }),
            Action::Confirm if yes => return Some(task),
            Action::Click(at)
                if widgets::row_button_at(self.stage, self.stage.area().center().y + 10.0, 2, at)
                    == Some(1) =>
            {
                return Some(task);
            }
            _ => {}
        }
        None
    }

    /// Moves the cursor to what was clicked, and returns what the click amounts to.
    fn click(&mut self, at: Vec2) -> Action {
        let Some(row) = self.shown().find(|&row| self.row_area(row).contains(at)) else {
            return if at.y < self.panel().y + 30.0 { Action::Back } else { Action::Click(at) };
        };
        let is_setting = has_steps(&self.rows[row].purpose);
        match std::mem::replace(&mut self.cursor, row) == row {
            false if is_setting => Action::Click(at),
            _ if is_setting && at.x < self.panel().right() - 60.0 => Action::Move(Dir::Left),
            _ => Action::Confirm,
        }
    }

    fn browse(&mut self, action: Action, cues: &mut Cues) -> Option<Task> {
        let action = if let Action::Click(at) = action { self.click(at) } else { action };
        match (action, self.rows.get(self.cursor).map(|row| row.purpose.clone())) {
            (Action::Back | Action::Escape, _) | (Action::Confirm, None) => match self.trail.pop() {
                Some((_, cursor)) => self.cursor = cursor,
                None => return Some(Task::Close),
            },
            (Action::Move(dir @ (Dir::Up | Dir::Down)), Some(_)) => {
                self.cursor = step(self.cursor, dir, self.rows.len())
            }
            (Action::Move(_) | Action::Confirm, Some(Purpose::Set(table, setting, value))) => {
                let dir = if let Action::Move(dir) = action { dir } else { Dir::Right };
                match (stepped(setting, &value, dir), &setting.kind) {
                    (Some(new), _) => {
                        return (new != value)
                            .then(|| Task::Edit(vec![Edit::setting(&table, setting, &new)]));
                    }
                    (None, _) if action != Action::Confirm => {}
                    (None, Kind::Key { .. }) => {
                        self.prompt =
                            Some(Prompt::Key { table, setting, ticks_left: LISTEN_TICKS, refused: false })
                    }
                    (None, _) => return Some(Task::Type(table, setting, value.to_string())),
                }
            }
            (Action::Move(_) | Action::Confirm, Some(Purpose::Pick(table, setting, options, place))) => {
                let dir = if let Action::Move(dir) = action { dir } else { Dir::Right };
                let value = Value::Text(options[step(place, dir, options.len())].clone());
                if setting.key == keys::AUDIO_DEVICE.key {
                    cues.play(&sounds::JOIN);
                }
                return Some(Task::Edit(vec![Edit::setting(table, setting, &value)]));
            }
            (Action::Confirm | Action::Move(Dir::Right), Some(Purpose::Open(page))) => {
                self.trail.push((page, std::mem::take(&mut self.cursor)))
            }
            (Action::Confirm, Some(Purpose::Do(task))) => return Some(task),
            (Action::Confirm, Some(Purpose::Confirm(task))) => {
                self.prompt =
                    Some(Prompt::Question { words: self.rows[self.cursor].help.clone(), task, yes: false })
            }
            (Action::Confirm, Some(Purpose::Listen(tune))) => self.tune = tune,
            (Action::Confirm, Some(Purpose::Beep(x))) => cues.play_at(&sounds::JOIN, x),
            _ => {}
        }
        None
    }

    fn draw_row(&self, frame: &mut Frame, index: usize) {
        let row = &self.rows[index];
        let area = self.row_area(index);
        let is_chosen = index == self.cursor;
        let stripe = palette::AZURE.faded(0.05 + 0.06 * (index % 2) as f32);
        frame.light(area, if is_chosen { palette::VIOLET.faded(0.5) } else { stripe });
        if is_chosen {
            frame.outline(area, palette::GOLD);
        }
        let at = vec2(area.right() - 6.0, area.y + 4.0);
        let pen = Pen::right(if is_chosen { palette::GOLD } else { palette::CYAN }).within(0.7 * area.w);
        let value = match &row.purpose {
            Purpose::Open(_) => frame.text(at, pen, format_args!("{}  ▶", row.value)),
            purpose if is_chosen && has_steps(purpose) => {
                frame.text(at, pen, format_args!("◀   {}   ▶", row.value))
            }
            _ => frame.text(at, pen, &row.value),
        };
        let color =
            if matches!(row.purpose, Purpose::Warn) { palette::RED.lighter(0.4) } else { palette::WHITE };
        let pen = Pen::left(color).within(area.w - value.w - 20.0);
        frame.text(area.corner() + vec2(6.0, 4.0), pen, &row.label);
    }
}

impl Screen for Operator {
    fn policy(&self) -> Policy {
        let hears_owners_keys = !self.is_listening();
        Policy {
            tune: self.tune.map(Tune::whole),
            hears_owners_keys,
            is_long_list: true,
            ..Policy::service("operator")
        }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let cues = &mut out.cues;
        let task = match self.is_listening() {
            true => self.listen(services, cues),
            false => presses.actions.iter().find_map(|&(_, action)| {
                cues.play(if matches!(action, Action::Move(_)) { &sounds::MOVE } else { &sounds::CHANGE });
                let task =
                    if self.prompt.is_some() { self.answer(action) } else { self.browse(action, cues) };
                self.refresh(services);
                task
            }),
        };
        let transition = task.map_or(Transition::Stay, |task| self.perform(task, services, out));
        self.refresh(services);
        transition
    }

    fn resume(&mut self, answer: Answer, services: &mut Services, out: &mut Output) -> Transition {
        match (self.typing.take(), answer) {
            (Some(Task::Type(table, setting, _)), Answer::Text(text)) => {
                services.edit(vec![Edit::setting(&table, setting, &Value::Text(text))], out);
            }
            (Some(Task::Block), Answer::Text(initials)) if initials.len() == 3 => {
                toggle_blocked(&initials, services, out)
            }
            _ => {}
        }
        self.refresh(services);
        Transition::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        frame.plate(self.panel(), palette::CYAN);
        frame.text(
            self.panel().below_top(10.0),
            Pen::center(palette::WHITE).large().within(self.panel().w - 70.0),
            &self.title,
        );
        frame.text(self.panel().corner() + vec2(12.0, 10.0), Pen::left(palette::STEEL).large(), "◀");
        self.shown().for_each(|row| self.draw_row(frame, row));
        if self.rows.len() > self.rows_shown() {
            let share = ROW * self.rows_shown() as f32 / self.rows.len() as f32;
            let y = self.panel().y + 34.0 + share * self.first_shown() as f32;
            frame.fill(
                Rect::new(self.panel().right() - 8.0, y, 3.0, share * self.rows_shown() as f32),
                palette::STEEL,
            );
        }
        let help = vec2(self.panel().x + 14.0, self.panel().bottom() - self.stage.pick([46.0, 46.0, 57.0]));
        frame.fill(Rect::new(self.panel().x + 8.0, help.y - 7.0, self.panel().w - 16.0, 1.0), palette::EDGE);
        frame.paragraph(
            help,
            Pen::left(palette::MIST).within(self.panel().w - 28.0),
            self.rows.get(self.cursor).map_or("There is nothing here yet.", |row| &row.help),
        );
        if let Some(prompt) = &self.prompt {
            let card =
                Rect::around(self.stage.area().center(), vec2(self.panel().w.min(420.0) - 20.0, 100.0));
            frame.fill(self.panel(), palette::NIGHT.faded(0.75));
            frame.plate(card, palette::GOLD);
            let (title, words) = match prompt {
                Prompt::Question { words, yes, .. } => {
                    let chosen = Some(usize::from(*yes));
                    widgets::button_row(
                        frame,
                        self.stage.area().center().y + 10.0,
                        ["No", "Yes"].into_iter(),
                        chosen,
                        0.0,
                    );
                    ("Are you sure?", words.as_str())
                }
                Prompt::Key { refused: true, .. } => {
                    ("That key is in use", "Press another, or wait to keep the old one.")
                }
                Prompt::Key {
                    setting: Setting { kind: Kind::Key { is_optional: true, .. }, .. }, ..
                } => ("Press the new key", "Or the old one, to have none. Or wait, to keep it."),
                Prompt::Key { .. } => ("Press the new key", "Or wait, to keep the old one."),
            };
            frame.text(card.below_top(12.0), Pen::center(palette::GOLD).large(), title);
            frame.paragraph(card.below_top(34.0), Pen::center(palette::WHITE).within(card.w - 12.0), words);
        }
        prompts.footer(frame, &[(Control::Up, "Move, change"), (Control::A, "Choose"), (Control::B, "Back")]);
    }
}
