//! Every seat's controls, lit while they are down. Nothing else on it moves.

use crate::shell::output::Report;
use crate::shell::prelude::*;
use crate::shell::ui::prompts::STUCK_TICKS;

/// Every button is under test, so a pad leaves by holding one.
const HOLD_TO_LEAVE_TICKS: u32 = seconds(2);

#[derive(Default)]
pub struct InputTest {
    down: PerSeat<[bool; 8]>,
    held_ticks: u32,
    /// Names the last switch that was pressed, if it is bound to nothing.
    unbound: Option<String>,
}

fn panel(stage: Stage, seat: Seat) -> Rect {
    let pitch = vec2(stage.size().x / 2.0 - 4.0, stage.pick([140.0, 140.0, 196.0]));
    Rect::at(vec2(8.0, 58.0) + pitch * seat.slot(), pitch - 8.0)
}

impl Screen for InputTest {
    fn policy(&self) -> Policy {
        Policy { role: Role::Other, shows_config_problem: true, ..Policy::service("input-test") }
    }

    fn tick(&mut self, presses: Presses, services: &mut Services, out: &mut Output) -> Transition {
        let Presses { input, actions } = presses;
        let switches = &services.panel;
        if let Some(&switch) = switches.pressed().last() {
            let device = switches.devices().iter().find(|device| Some(device.id) == switch.device);
            let place = device.map_or("the keyboard", |device| &device.name);
            self.unbound = switches
                .meaning(switch)
                .is_none()
                .then(|| format!("No player has {} on {place}", switch.binding));
        }
        for seat in Seat::ALL {
            for control in Control::ALL {
                let (was_down, controls) = (self.down[seat][control as usize], input.seats[seat]);
                let mut report =
                    |down| out.report(Report::Input { player: seat.number(), control: control.name(), down });
                // A release and a new press can both fall within one tick.
                if was_down && (controls.pressed(control) || !controls.held(control)) {
                    report(false);
                }
                if controls.pressed(control) {
                    report(true);
                    out.cues.play_at(&sounds::MOVE, panel(Stage::Standard, seat).center().x);
                    out.cues.rumble(seat, 0.4, 80);
                }
                self.down[seat][control as usize] = controls.held(control);
            }
        }
        let holding = input.seats.iter().any(|controls| controls.held(Control::B));
        self.held_ticks = if holding { self.held_ticks + 1 } else { 0 };
        let is_leaving = self.held_ticks >= HOLD_TO_LEAVE_TICKS
            || actions.iter().any(|&(_, action)| matches!(action, Action::Escape | Action::Click(_)));
        if is_leaving { Transition::Pop(Answer::None) } else { Transition::Stay }
    }

    fn draw(&self, frame: &mut Frame, _: &Services, prompts: &Prompts) {
        let stage = frame.stage;
        frame.text(stage.area().below_top(10.0), Pen::center(palette::WHITE).huge(), "Input test");
        for seat in Seat::ALL {
            let (panel, device) = (panel(stage, seat), prompts.panel.device(seat));
            frame.plate(panel, seat.color());
            frame.sprite(badge::of(seat), panel.corner() + vec2(14.5, 13.5));
            let name = device.map_or("Keyboard", |device| &device.name);
            let pen = Pen::left(seat.color().lighter(0.3)).within(panel.w - 34.0);
            frame.text(panel.corner() + vec2(27.0, 10.0), pen, name);
            let stick = prompts.panel.label(seat, Control::Up);
            frame.text(
                panel.corner() + stage.pick([vec2(68.0, 114.0), vec2(48.0, 114.0), vec2(124.0, 56.0)]),
                Pen::center(palette::MIST).within(80.0),
                stick,
            );
        }
        for seat in Seat::ALL {
            let lamp = |frame: &mut Frame, area: Rect, control: Control, legend: &str| {
                let lit = self.down[seat][control as usize];
                frame.plate(area, if lit { palette::WHITE } else { palette::EDGE });
                if lit {
                    frame.fill(area.grown(-1.0), seat.color());
                    frame.glow_over(area.grown(12.0), seat.color().faded(0.6));
                }
                let pen = Pen::center(if lit { palette::WHITE } else { palette::MIST });
                frame.text(area.center() - vec2(0.0, 4.0), pen, legend);
            };
            let corner = panel(stage, seat).corner();
            for (dir, arrow) in Dir::ALL.into_iter().zip(["▲", "▶", "▼", "◀"]) {
                let center = corner
                    + stage.pick([vec2(68.0, 68.0), vec2(48.0, 68.0), vec2(48.0, 60.0)])
                    + dir.vector() * 26.0;
                lamp(frame, Rect::around(center, vec2(24.0, 24.0)), dir.into(), arrow);
            }
            let first = stage.pick([vec2(150.0, 30.0), vec2(98.0, 30.0), vec2(25.0, 102.0)]);
            for (row, control) in
                [Control::A, Control::B, Control::Start, Control::Coin].into_iter().enumerate()
            {
                let area = Rect::at(
                    corner + first + vec2(0.0, stage.pick([24.0, 24.0, 21.0]) * row as f32),
                    vec2(46.0, 19.0),
                );
                lamp(frame, area, control, control.name());
                let label = prompts.panel.label(seat, control);
                let at = vec2(area.right() + 7.0, area.y + 6.0);
                frame.text(at, Pen::left(palette::MIST).within(72.0), label);
            }
        }
        let stuck = prompts.panel.held().find(|&(_, ticks)| ticks >= STUCK_TICKS).map(|(switch, _)| switch);
        if let Some(switch) = stuck {
            let (at, pen) = (
                stage.area().below_top(48.0),
                Pen::center(palette::RED.lighter(0.4)).within(stage.size().x - 8.0),
            );
            match prompts.panel.meaning(switch) {
                Some((seat, control)) => frame.text(
                    at,
                    pen,
                    format_args!(
                        "Stuck switch? Player {}'s {}, {}",
                        seat.number(),
                        control.name(),
                        switch.binding
                    ),
                ),
                None => frame.text(at, pen, format_args!("Stuck switch? {}", switch.binding)),
            };
        } else if let Some(words) = &self.unbound {
            frame.text(
                stage.area().below_top(46.0),
                Pen::center(palette::GOLD).within(stage.size().x - 8.0),
                words,
            );
        }
        prompts.footer(frame, &[(Control::B, "Hold to leave")]);
    }
}
