//! The operator menu: pages of rows, worked with a stick and two buttons.

mod pages;

pub use pages::{Deed, Facts};
use pages::{Page, Row, Use};

use crate::config::{Edit, keys};
use crate::controls::{Binding, Key};
use crate::kit::board::Dir;
use crate::kit::picture::{Frame, Pen, Rect, STAGE, palette};
use crate::kit::settings::{Kind, Setting, Value};
use crate::kit::sound::{Cues, Sound};
use crate::kit::{Control, Seat, Vec2, seconds, vec2};
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::widgets;
use crate::shell::menu::{Action, step};
use crate::shell::sounds;

const PANEL: Rect = Rect::new(10.0, 6.0, 460.0, 328.0);
const ROWS_SHOWN: usize = 14;
const ROW: f32 = 17.0;
const ANSWERS_Y: f32 = 190.0;
const LISTEN_TICKS: u32 = seconds(6);

/// What stands in front of the page.
enum Prompt {
    Question {
        words: String,
        deed: Deed,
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
    pub tune: Option<&'static Sound>,
}

/// The value one step along, for a setting that has steps.
fn nudged(setting: &Setting, value: &Value, dir: Dir) -> Option<Value> {
    let next = |place: Option<usize>, count| step(place.unwrap_or(0), dir, count);
    Some(match (&setting.kind, value) {
        (_, &Value::Flag(on)) => Value::Flag(!on),
        // Hours go round.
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

/// Whether left and right change it.
fn has_steps(what: &Use) -> bool {
    match what {
        Use::Set(_, setting, value) => nudged(setting, value, Dir::Left).is_some(),
        Use::Pick(..) => true,
        _ => false,
    }
}

impl Operator {
    pub fn is_listening(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Key { .. }))
    }

    pub fn refresh(&mut self, facts: &Facts) {
        let page = self.trail.last().map_or(&Page::Main, |(page, _)| page);
        let (before, title) = (self.rows.get(self.cursor).map(|row| row.label.clone()), page.title(facts));
        let is_same_page = std::mem::replace(&mut self.title, title) == self.title;
        self.rows = page.rows(facts);
        // Warnings come and go, and must not move the cursor onto something else.
        if is_same_page && self.trail.is_empty() {
            self.cursor =
                self.rows.iter().position(|row| Some(&row.label) == before.as_ref()).unwrap_or(self.cursor);
        }
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
    }

    fn first_shown(&self) -> usize {
        self.cursor.saturating_sub(ROWS_SHOWN / 2).min(self.rows.len().saturating_sub(ROWS_SHOWN))
    }

    fn row_area(&self, row: usize) -> Rect {
        Rect::new(
            PANEL.x + 8.0,
            PANEL.y + 34.0 + ROW * (row as f32 - self.first_shown() as f32),
            PANEL.w - 20.0,
            ROW - 1.0,
        )
    }

    fn shown(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first_shown()..self.rows.len()).take(ROWS_SHOWN)
    }

    pub fn tick(&mut self, actions: &[(Seat, Action)], facts: &Facts, cues: &mut Cues) -> Option<Deed> {
        if self.is_listening() {
            return self.listen(facts, cues);
        }
        actions.iter().find_map(|&(_, action)| {
            cues.play(if matches!(action, Action::Move(_)) { &sounds::MOVE } else { &sounds::CHANGE });
            let deed = if self.prompt.is_some() { self.answer(action) } else { self.browse(action, cues) };
            self.refresh(facts);
            deed
        })
    }

    fn listen(&mut self, facts: &Facts, cues: &mut Cues) -> Option<Deed> {
        let Some(Prompt::Key { table, setting, mut ticks_left, mut refused }) = self.prompt.take() else {
            return None;
        };
        if let Some(&switch) = facts.panel.pressed().first() {
            let Binding::Key(key) = switch.binding else { return None };
            if key == Key::ESCAPE {
                return None;
            }
            let is_set_to_it = |setting: &Setting| facts.config.cabinet.text(setting) == key.name();
            if matches!(setting.kind, Kind::Key { is_optional: true, .. }) && is_set_to_it(setting) {
                return Some(Deed::Edit(vec![Edit::setting(&table, setting, &Value::Text(String::new()))]));
            }
            let is_owners = [&keys::SERVICE, &keys::SERVICE_CREDIT]
                .into_iter()
                .any(|other| other.key != setting.key && is_set_to_it(other));
            // The exit key acts only in an external game, so it may have another use here.
            if setting.key == keys::EXIT.key || !(is_owners || facts.panel.meaning(switch).is_some()) {
                return Some(Deed::Edit(vec![Edit::setting(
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

    fn answer(&mut self, action: Action) -> Option<Deed> {
        let Some(Prompt::Question { words, deed, yes }) = self.prompt.take() else { return None };
        match action {
            Action::Move(_) => self.prompt = Some(Prompt::Question { words, deed, yes: !yes }),
            Action::Confirm if yes => return Some(deed),
            Action::Click(at) if widgets::row_button_at(ANSWERS_Y, 2, at) == Some(1) => return Some(deed),
            _ => {}
        }
        None
    }

    /// Moves the cursor to what was clicked, and returns what the click amounts to.
    fn aim(&mut self, at: Vec2) -> Action {
        let Some(row) = self.shown().find(|&row| self.row_area(row).contains(at)) else {
            return if at.y < PANEL.y + 30.0 { Action::Back } else { Action::Click(at) };
        };
        let is_setting = has_steps(&self.rows[row].what);
        match std::mem::replace(&mut self.cursor, row) == row {
            false if is_setting => Action::Click(at),
            _ if is_setting && at.x < PANEL.right() - 60.0 => Action::Move(Dir::Left),
            _ => Action::Confirm,
        }
    }

    fn browse(&mut self, action: Action, cues: &mut Cues) -> Option<Deed> {
        let action = if let Action::Click(at) = action { self.aim(at) } else { action };
        match (action, self.rows.get(self.cursor).map(|row| row.what.clone())) {
            (Action::Back | Action::Escape, _) | (Action::Confirm, None) => match self.trail.pop() {
                Some((_, cursor)) => self.cursor = cursor,
                None => return Some(Deed::Close),
            },
            (Action::Move(dir @ (Dir::Up | Dir::Down)), Some(_)) => {
                self.cursor = step(self.cursor, dir, self.rows.len())
            }
            (Action::Move(_) | Action::Confirm, Some(Use::Set(table, setting, value))) => {
                let dir = if let Action::Move(dir) = action { dir } else { Dir::Right };
                match (nudged(setting, &value, dir), &setting.kind) {
                    (Some(new), _) => {
                        return (new != value)
                            .then(|| Deed::Edit(vec![Edit::setting(&table, setting, &new)]));
                    }
                    (None, _) if action != Action::Confirm => {}
                    (None, Kind::Key { .. }) => {
                        self.prompt =
                            Some(Prompt::Key { table, setting, ticks_left: LISTEN_TICKS, refused: false })
                    }
                    (None, _) => return Some(Deed::Type(table, setting, value.to_string())),
                }
            }
            (Action::Move(_) | Action::Confirm, Some(Use::Pick(table, setting, options, place))) => {
                let dir = if let Action::Move(dir) = action { dir } else { Dir::Right };
                let value = Value::Text(options[step(place, dir, options.len())].clone());
                if setting.key == keys::AUDIO_DEVICE.key {
                    cues.play(&sounds::JOIN);
                }
                return Some(Deed::Edit(vec![Edit::setting(table, setting, &value)]));
            }
            (Action::Confirm | Action::Move(Dir::Right), Some(Use::Open(page))) => {
                self.trail.push((page, std::mem::take(&mut self.cursor)))
            }
            (Action::Confirm, Some(Use::Do(deed))) => return Some(deed),
            (Action::Confirm, Some(Use::Confirm(deed))) => {
                self.prompt =
                    Some(Prompt::Question { words: self.rows[self.cursor].help.clone(), deed, yes: false })
            }
            (Action::Confirm, Some(Use::Listen(tune))) => self.tune = tune,
            (Action::Confirm, Some(Use::Beep(x))) => cues.play_at(&sounds::JOIN, x),
            _ => {}
        }
        None
    }

    pub fn draw(&self, frame: &mut Frame, prompts: &Prompts) {
        frame.plate(PANEL, palette::CYAN);
        frame.text(PANEL.below_top(10.0), Pen::center(palette::WHITE).large().within(380.0), &self.title);
        frame.text(PANEL.corner() + vec2(12.0, 10.0), Pen::left(palette::STEEL).large(), "◀");
        self.shown().for_each(|row| self.draw_row(frame, row));
        if self.rows.len() > ROWS_SHOWN {
            let share = ROW * ROWS_SHOWN as f32 / self.rows.len() as f32;
            frame.fill(
                Rect::new(
                    PANEL.right() - 8.0,
                    PANEL.y + 34.0 + share * self.first_shown() as f32,
                    3.0,
                    share * ROWS_SHOWN as f32,
                ),
                palette::STEEL,
            );
        }
        let help = vec2(PANEL.x + 14.0, PANEL.bottom() - 46.0);
        frame.fill(Rect::new(PANEL.x + 8.0, help.y - 7.0, PANEL.w - 16.0, 1.0), palette::EDGE);
        frame.paragraph(
            help,
            Pen::left(palette::MIST).within(PANEL.w - 28.0),
            self.rows.get(self.cursor).map_or("There is nothing here yet.", |row| &row.help),
        );
        if let Some(prompt) = &self.prompt {
            let card = Rect::around(STAGE.center(), vec2(400.0, 100.0));
            frame.fill(PANEL, palette::NIGHT.faded(0.75));
            frame.plate(card, palette::GOLD);
            let (title, words) = match prompt {
                Prompt::Question { words, yes, .. } => {
                    widgets::button_row(
                        frame,
                        ANSWERS_Y,
                        ["No", "Yes"].into_iter(),
                        Some(usize::from(*yes)),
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
            frame.text(card.below_top(38.0), Pen::center(palette::WHITE).within(card.w - 12.0), words);
        }
        prompts.footer(frame, &[(Control::Up, "Move, change"), (Control::A, "Choose"), (Control::B, "Back")]);
    }

    fn draw_row(&self, frame: &mut Frame, index: usize) {
        let (row, area, is_chosen) = (&self.rows[index], self.row_area(index), index == self.cursor);
        frame.light(
            area,
            if is_chosen {
                palette::VIOLET.faded(0.5)
            } else {
                palette::AZURE.faded(0.05 + 0.06 * (index % 2) as f32)
            },
        );
        if is_chosen {
            frame.outline(area, palette::GOLD);
        }
        let (at, pen) = (
            vec2(area.right() - 6.0, area.y + 4.0),
            Pen::right(if is_chosen { palette::GOLD } else { palette::CYAN }).within(310.0),
        );
        let value = match &row.what {
            Use::Open(_) => frame.text(at, pen, format_args!("{}  ▶", row.value)),
            what if is_chosen && has_steps(what) => {
                frame.text(at, pen, format_args!("◀   {}   ▶", row.value))
            }
            _ => frame.text(at, pen, &row.value),
        };
        let color = if matches!(row.what, Use::Warn) { palette::RED.lighter(0.4) } else { palette::WHITE };
        frame.text(
            area.corner() + vec2(6.0, 4.0),
            Pen::left(color).within(area.w - value.w - 20.0),
            &row.label,
        );
    }
}
