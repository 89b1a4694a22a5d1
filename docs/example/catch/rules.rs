use crate::kit::settings::Setting;
use crate::kit::{
    Dice, Format, Input, PerSeat, Rect, RngExt, Roster, Rules, Setup, Step, Vec2, seconds, vec2,
};

pub const SECONDS: Setting = Setting::number("seconds", 60, 10..=300).help("The length of a match.");
pub const FALL: Vec2 = vec2(0.0, 3.0);
pub const STRIDE: f32 = 5.0;
pub const REACH: f32 = 16.0;

#[derive(Clone, Debug)]
pub struct Catch {
    pub roster: Roster,
    pub area: Rect,
    pub baskets: PerSeat<f32>,
    pub star: Vec2,
    dice: Dice,
}

impl Rules for Catch {
    /// Where a star was caught.
    type Event = Vec2;

    fn new(setup: &Setup, dice: Dice) -> Self {
        let area = setup.stage().field().grown(-40.0);
        Self { roster: Roster::new(setup.players), area, baskets: [area.x; 4], star: area.corner(), dice }
    }

    fn format(setup: &Setup) -> Format {
        Format { time_limit: Some(seconds(setup.settings.number(&SECONDS))), ..Format::new(setup) }
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster {
        &mut self.roster
    }

    fn tick(&mut self, input: &Input, events: &mut Vec<Vec2>) -> Step {
        self.star += FALL;
        let has_landed = self.star.y >= self.area.bottom();
        for seat in self.roster.seats() {
            let x = self.baskets[seat] + STRIDE * input.seats[seat].sideways();
            self.baskets[seat] = x.clamp(self.area.x, self.area.right());
            if has_landed && (self.star.x - x).abs() <= REACH {
                self.roster.award(seat, 1);
                events.push(self.star);
            }
        }
        if has_landed {
            self.star = vec2(self.dice.random_range(self.area.x..self.area.right()), self.area.y);
        }
        Step::Continue
    }
}
