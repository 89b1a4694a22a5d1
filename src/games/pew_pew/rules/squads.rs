//! Sends squads in, and keeps count of each so that wiping it out can pay.

use super::enemy::{Enemy, Flight};
use super::kind::Kind;
use super::script::{SCRIPT, Side, Squad};
use crate::kit::{Dice, RngExt, Stage, TICKS_PER_SECOND, preallocated, vec2};

/// Fewer than this are no squad, and make no chain.
const SMALLEST: u32 = 2;

#[derive(Clone, Debug)]
struct Tally {
    number: u32,
    size: u32,
    left: u32,
}

#[derive(Clone, Debug)]
pub struct Squads {
    /// Those who have yet to fly in, each with the ticks until it does.
    pending: Vec<(u32, Enemy)>,
    /// The squads that have lost nobody but to a ship's fire.
    tallies: Vec<Tally>,
    /// How many squads have been sent.
    pub sent: u32,
    /// How many enemies have been sent.
    pub members: u32,
}

impl Squads {
    pub fn new() -> Self {
        Self { pending: preallocated(), tallies: preallocated(), sent: 0, members: 0 }
    }

    pub fn pending(&self) -> usize {
        self.pending.len()
    }

    /// Those who will have set off within a second.
    pub fn imminent(&self) -> usize {
        self.pending.iter().filter(|&&(wait, _)| wait < TICKS_PER_SECOND).count()
    }

    /// A larger `crew` meets more of them. `flipped` swaps left and right.
    pub fn send(&mut self, squad: &'static Squad, crew: u32, flipped: bool, stage: Stage, dice: &mut Dice) {
        let (field, traits) = (stage.field(), squad.kind.traits());
        let count = match squad.kind {
            Kind::Carrier | Kind::Beacon => squad.count,
            Kind::Captor | Kind::Gunship => squad.count * crew.div_ceil(2),
            _ => squad.count * (2 + crew) / 3,
        };
        let wait = (squad.at * TICKS_PER_SECOND as f32) as u32;
        let Some(path) = squad.path.as_ref().map(|name| &SCRIPT.paths[name]) else {
            let count = count.min((field.w / (traits.size.x + 10.0)) as u32 - 1);
            // Those on the ground stand close, and the rest share out the whole width.
            let pitch =
                if squad.kind.is_on_ground() { traits.size.x + 10.0 } else { field.w / (count + 1) as f32 };
            let slack = (field.w - pitch * (count - 1) as f32) / 2.0 - traits.size.x / 2.0 - 8.0;
            let middle = field.center().x + dice.random_range(-1.0..1.0) * slack;
            let depth = field.y + field.h * dice.random_range(0.12..0.26);
            return self.enlist((0..count).map(|place| {
                let outward = place as f32 - (count - 1) as f32 / 2.0;
                let at = vec2(middle + pitch * outward, field.y - traits.size.y / 2.0 - 6.0);
                let flight = if squad.kind.is_on_ground() {
                    Flight::Free
                } else {
                    Flight::Entering { depth, row: squad.row }
                };
                (wait + (7.0 * outward.abs()) as u32, Enemy::new(squad.kind, at, flight))
            }));
        };
        let start = path.at(stage, 0.0).unwrap_or_default();
        // A path that comes in from the top can do so anywhere along it.
        let shift = if start.y < field.y { dice.random_range(0.0..0.14) * field.w } else { 0.0 };
        for (mirrored, other) in [(flipped, Side::Right), (!flipped, Side::Left)] {
            let at = vec2(if mirrored { field.w - start.x - shift } else { start.x + shift }, start.y);
            let enemy = Enemy::new(squad.kind, at, Flight::Path { path, mirrored, shift, row: squad.row });
            let gap = (traits.size.x + 12.0) / traits.speed;
            if squad.side != other {
                self.enlist((0..count).map(|place| (wait + (gap * place as f32) as u32, enemy.clone())));
            }
        }
    }

    fn enlist(&mut self, members: impl ExactSizeIterator<Item = (u32, Enemy)>) {
        let size = members.len() as u32;
        self.sent += 1;
        self.members += size;
        let squad = (size >= SMALLEST).then_some(self.sent);
        self.tallies.extend(squad.map(|number| Tally { number, size, left: size }));
        self.pending.extend(members.map(|(wait, enemy)| (wait, Enemy { squad, ..enemy })));
    }

    /// Those whose time has come.
    pub fn arrivals(&mut self) -> impl Iterator<Item = Enemy> {
        let is_due = |(wait, _): &mut (u32, Enemy)| wait.checked_sub(1).map(|left| *wait = left).is_none();
        self.pending.extract_if(.., is_due).map(|(_, enemy)| enemy)
    }

    /// If it was the last of its squad, returns the squad's size.
    pub fn note_kill(&mut self, enemy: &Enemy) -> Option<u32> {
        let index = self.tallies.iter().position(|tally| Some(tally.number) == enemy.squad)?;
        let tally = &mut self.tallies[index];
        tally.left -= 1;
        (tally.left == 0).then(|| self.tallies.swap_remove(index)).map(|tally| tally.size)
    }

    pub fn note_escape(&mut self, enemy: &Enemy) {
        self.tallies.retain(|tally| Some(tally.number) != enemy.squad);
    }

    pub fn call_off(&mut self) {
        self.pending.clear();
        self.tallies.clear();
    }
}
