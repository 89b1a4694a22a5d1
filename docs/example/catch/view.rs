use super::rules::{Catch, FALL, REACH};
use crate::kit::prelude::*;

pub static LOGO: Art = Art::new(120, 60, |bitmap, _| {
    let gold = Finish::new(&[palette::GOLD], palette::ORANGE, 3, Color::CLEAR);
    logo::paint(bitmap, "pen 6\n30,28 40,48 80,48 90,28\nfill 60,6 70,20 60,34 50,20", &[gold]);
});

#[derive(Default)]
pub struct CatchView;

impl View<Catch> for CatchView {
    fn react(&mut self, _: &Catch, caught_at: &Vec2, effects: &mut Effects) {
        effects.cues.play_at(&common::PRIZE, caught_at.x);
    }

    fn draw(&self, scene: &Scene<Catch>, frame: &mut Frame) {
        let Catch { roster, area, baskets, star, .. } = scene.rules;
        frame.backdrop(|frame| frame.gradient(frame.bounds(), &[palette::NIGHT, palette::DEEP]));
        frame.glow(*star + FALL * scene.ahead, 18.0, palette::GOLD);
        for seat in roster.seats() {
            let at = vec2(baskets[seat], area.bottom() + 5.0 * seat.index() as f32);
            frame.fill(Rect::around(at, vec2(2.0 * REACH, 4.0)), seat.color());
        }
    }
}
