//! The picture and the sound of a match: the game's view, and around it what every game shows.

use super::referee::Referee;
use super::replay::Replay;

use super::{replay, scoreboard};
use crate::kit::prelude::*;
use crate::kit::sound::Cue;

pub struct Viewer<R: Rules, V> {
    view: V,
    effects: Effects,
    intro: Intro,
    replay: Option<Replay<R>>,
    /// The replay's own events must not move its camera.
    camera: Vec2,
    last_phase: Phase,
}

impl<R: Rules, V: View<R>> Viewer<R, V> {
    pub fn new(referee: &Referee<R>) -> Self {
        Self {
            view: V::default(),
            effects: Effects::new(referee.stage),
            intro: V::intro(&referee.rules, referee.timing().round),
            replay: None,
            camera: Vec2::ZERO,
            last_phase: referee.timing().phase,
        }
    }

    /// Call it when the rules have changed other than by a tick, which the replay's copy cannot follow.
    pub fn reset(&mut self, referee: &Referee<R>) {
        self.intro = V::intro(&referee.rules, referee.timing().round);
        if matches!(referee.timing().phase, Phase::Countdown | Phase::Playing) {
            self.replay = None;
        }
    }

    /// Call it after each of the referee's ticks.
    pub fn tick(&mut self, referee: &Referee<R>, events: &[R::Event], cues: &mut Cues) {
        let timing = referee.timing();
        let is_replay = matches!(timing.phase, Phase::Replay(_));
        if timing.phase != self.last_phase {
            self.change_phase(referee, cues);
        }
        self.effects.clock += 1;
        let speed = if is_replay { replay::SPEED } else { 1.0 };
        self.effects.particles.speed = if referee.is_frozen() { 0.0 } else { speed };
        self.effects.particles.tick();
        self.effects.shake.tick();

        let (rules, events, has_moved) = match &mut self.replay {
            Some(replay) if is_replay => {
                let has_moved = replay.play(timing.age);
                (&replay.rules, &replay.events[..], has_moved)
            }
            _ => (&referee.rules, events, timing.has_moved),
        };
        events.iter().for_each(|event| self.view.react(rules, event, &mut self.effects));
        self.view.animate(rules, Timing { has_moved, ..timing }, &mut self.effects);

        if is_replay {
            replay::sound(timing.age, cues);
        } else {
            self.sound(referee, cues);
        }
        self.effects.cues.clear();
        match (referee.played.filter(|_| referee.format.replay), &mut self.replay) {
            (Some(input), Some(replay)) => replay.record(input),
            (Some(_), None) => self.replay = Some(Replay::new(&referee.rules)),
            (None, _) => {}
        }
    }

    fn change_phase(&mut self, referee: &Referee<R>, cues: &mut Cues) {
        match (std::mem::replace(&mut self.last_phase, referee.timing().phase), self.last_phase) {
            (_, Phase::Countdown) => self.reset(referee),
            (_, Phase::Replay(_)) => {
                self.effects.particles.clear();
                self.camera = self.effects.focus;
            }
            (Phase::Aftermath(verdict) | Phase::Replay(verdict), _) if referee.format.replay => {
                self.effects.particles.clear();
                cues.play(match verdict {
                    Verdict::Cleared { extra_life: true } => &common::EXTRA_LIFE,
                    Verdict::Drawn | Verdict::LifeLost(_) => &common::ROUND_LOST,
                    _ => &common::ROUND_WON,
                });
            }
            _ => {}
        }
    }

    fn sound(&mut self, referee: &Referee<R>, cues: &mut Cues) {
        let own = &mut self.effects.cues;
        referee.countdown.sound(own);
        referee.ending.sound(own);
        if referee.played.is_some() {
            common::hurry(referee.ticks_left.unwrap_or(0), seconds(5), own);
            if let Some((_, 1)) = referee.rules.twists().current() {
                own.play(&common::TWIST);
            }
        }
        // A spare pad on the table must not buzz for the bot that has its seat.
        let roster = referee.rules.roster();
        let is_for_bot = |cue: &Cue| matches!(*cue, Cue::Rumble { seat, .. } if !roster.is_person(seat));
        cues.extend(own.as_slice().iter().copied().filter(|cue| !is_for_bot(cue)));
    }

    pub fn draw(&self, referee: &Referee<R>, prompter: Option<&dyn Prompter>, frame: &mut Frame) {
        let timing = referee.timing();
        let scene = Scene {
            rules: &referee.rules,
            effects: &self.effects,
            timing,
            prompter,
            ahead: if referee.is_moving() { frame.between } else { 0.0 },
            time: self.effects.clock as f32 + frame.between,
            age: timing.age as f32 + frame.between,
        };
        if let (Phase::Replay(_), Some(replay)) = (timing.phase, &self.replay) {
            let scene = Scene { rules: &replay.rules, ahead: replay.ahead(scene.age), ..scene };
            return replay::draw(frame, self.camera, scene.age, |frame| self.view.draw(&scene, frame));
        }
        self.view.draw(&scene, frame);
        scoreboard::draw::<R, V>(referee, &scene, frame);
        self.view.draw_signs(&scene, frame);
        if matches!(timing.phase, Phase::Countdown | Phase::Playing) {
            scoreboard::draw_twist(referee.rules.twists(), frame);
        }
        referee.countdown.draw(frame, &self.intro);
        referee.ending.draw(frame, referee.final_words());
        scoreboard::draw_standings(&scene, frame);
    }
}
