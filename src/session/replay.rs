//! The instant replay: a copy of the rules that runs a little behind, and the inputs that it lacks.

use std::collections::VecDeque;

use crate::kit::prelude::*;

const TICKS_BEHIND: usize = 32;
pub const SPEED: f32 = 0.4;
/// When the replay reaches the round's last tick, and when it ends.
const IMPACT_TICKS: u32 = (TICKS_BEHIND as f32 / SPEED) as u32;
pub const TICKS: u32 = IMPACT_TICKS + 48;
const ZOOM: f32 = 2.0;

pub struct Replay<R: Rules> {
    pub rules: R,
    /// What happened in the last tick that it played.
    pub events: Vec<R::Event>,
    inputs: VecDeque<Input>,
}

/// Ticks of play that are still to be shown, `age` into a replay.
fn ticks_to_go(age: f32) -> f32 {
    (IMPACT_TICKS as f32 - age).max(0.0) * SPEED
}

impl<R: Rules> Replay<R> {
    pub fn new(rules: &R) -> Self {
        Self { rules: rules.clone(), events: Vec::new(), inputs: VecDeque::with_capacity(TICKS_BEHIND + 1) }
    }

    pub fn record(&mut self, input: Input) {
        self.inputs.push_back(input);
        self.catch_up(TICKS_BEHIND);
    }

    /// Says whether the rules moved.
    pub fn play(&mut self, age: u32) -> bool {
        self.catch_up(ticks_to_go(age as f32).ceil() as usize)
    }

    fn catch_up(&mut self, behind: usize) -> bool {
        self.events.clear();
        let is_due = self.inputs.len() > behind;
        let Some(input) = self.inputs.pop_front_if(|_| is_due) else { return false };
        self.rules.tick(&input, &mut self.events);
        true
    }

    /// The share of its next tick that has passed.
    pub fn ahead(&self, age: f32) -> f32 {
        (self.inputs.len() as f32 - ticks_to_go(age)).clamp(0.0, 1.0)
    }
}

pub fn sound(age: u32, cues: &mut Cues) {
    match age {
        1 => cues.play(&common::REWIND),
        IMPACT_TICKS => cues.play(&common::SLOW_CRASH),
        _ => {}
    }
}

/// Draws the field close up around `focus`, between black bars.
pub fn draw(frame: &mut Frame, focus: Vec2, age: f32, field: impl FnOnce(&mut Frame)) {
    let stage = frame.stage.area();
    let camera = (stage.center() - focus * ZOOM).clamp(stage.size() * (1.0 - ZOOM), Vec2::ZERO);
    frame.zoomed(camera.round(), ZOOM, field);
    let height = (26.0 * ease::out(age / 12.0)).round();
    for (bar, edge) in [(0.0, height), (stage.h - height, stage.h - height - 1.0)] {
        frame.fill(Rect::new(0.0, bar, stage.w, height), palette::BLACK);
        frame.fill(Rect::new(0.0, edge, stage.w, 1.0), palette::MAGENTA);
    }
    frame.text(vec2(12.0, height - 21.0), Pen::left(palette::WHITE).large(), "◀◀ Replay");
}
