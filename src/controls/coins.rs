//! Turns the closures of coin switches into coins: one for each, however the switch bounces or sticks.

use core::time::Duration;

use super::{DeviceId, Moment, Switch};

/// A contact bounces for up to 15 ms. A switch that was certainly open for longer has closed anew.
const LONGEST_BOUNCE: Duration = Duration::from_millis(20);
/// So has one that may have been open for this long, since a clean train must count in full.
const CLEAN_GAP: Duration = Duration::from_millis(66);
/// No mechanism gives coins faster. It limits what a bounce can pay when a stall hides the times.
const SHORTEST_PERIOD: Duration = Duration::from_millis(60);
/// A switch that is already closed is reported this soon after its device begins to be heard.
const FIRST_SIGHT: Duration = Duration::from_millis(150);
/// Such a closure is a coin only if it ends as soon as a coin's would.
const LONGEST_PULSE: Duration = Duration::from_millis(250);

struct Contact {
    switch: Switch,
    opened: Option<Moment>,
    counted: Option<Duration>,
    /// When it was found closed, if that may have been long before.
    doubted: Option<Duration>,
    is_closed: bool,
}

#[derive(Default)]
pub struct Coins {
    /// When the next closures happen.
    pub now: Moment,
    contacts: Vec<Contact>,
    /// When each device, or the keyboard, began to be heard.
    heard_from: Vec<(Option<DeviceId>, Duration)>,
    /// Those that have reported any press.
    has_reported: Vec<Option<DeviceId>>,
    /// This tick's coins, each with whether it was doubted.
    paid: Vec<(Switch, bool)>,
}

impl Coins {
    pub fn begin_hearing(&mut self, device: Option<DeviceId>) {
        self.heard_from.retain(|&(other, _)| other != device);
        self.heard_from.push((device, self.now.latest));
    }

    /// SDL lets go of every key just before it says that the focus is lost, and those are no coins.
    pub fn stop_hearing(&mut self, device: Option<DeviceId>) {
        self.paid.retain(|&(switch, was_doubted)| !(was_doubted && switch.device == device));
        self.contacts.retain(|contact| contact.switch.device != device);
        self.heard_from.retain(|&(other, _)| other != device);
        self.has_reported.retain(|&other| other != device);
    }

    pub fn set(&mut self, switch: Switch, is_closed: bool) {
        let now = self.now;
        let contact = match self.contacts.iter().position(|contact| contact.switch == switch) {
            Some(index) => &mut self.contacts[index],
            None => self.contacts.push_mut(Contact {
                switch,
                opened: None,
                counted: None,
                doubted: None,
                is_closed,
            }),
        };
        contact.is_closed = is_closed;
        if !is_closed {
            contact.opened = Some(now);
            let was_a_pulse =
                contact.doubted.take().is_some_and(|since| now.earliest <= since + LONGEST_PULSE);
            return self.paid.extend(was_a_pulse.then_some((switch, true)));
        }
        let is_bounce = contact.opened.is_some_and(|opened| {
            now.earliest < opened.latest + LONGEST_BOUNCE && now.latest < opened.earliest + CLEAN_GAP
        });
        let at = contact.counted.map_or(now.earliest, |last| now.earliest.max(last + SHORTEST_PERIOD));
        if is_bounce || at > now.latest {
            return;
        }
        contact.counted = Some(at);
        if self
            .heard_from
            .iter()
            .any(|&(device, since)| device == switch.device && now.earliest < since + FIRST_SIGHT)
        {
            contact.doubted = Some(now.latest);
        } else {
            self.paid.push((switch, false));
        }
    }

    /// Ends a tick in which these switches were `pressed`, and adds its coins to `coins`.
    pub fn take(&mut self, pressed: &[Switch], coins: &mut Vec<Switch>) {
        for (switch, _) in self.paid.drain(..) {
            // Some encoders say nothing until a switch moves, and then report the stuck one with it.
            let is_in_first_report = !self.has_reported.contains(&switch.device)
                && pressed.iter().any(|other| other.device == switch.device && *other != switch);
            match self.contacts.iter_mut().find(|contact| contact.switch == switch && contact.is_closed) {
                Some(contact) if is_in_first_report => contact.doubted = Some(self.now.latest),
                _ => coins.push(switch),
            }
        }
        for switch in pressed {
            if !self.has_reported.contains(&switch.device) {
                self.has_reported.push(switch.device);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Binding, Key};
    use super::*;
    use crate::kit::{Dice, RngExt, SeedableRng};

    const COIN: Switch = Switch { device: None, binding: Binding::Key(Key(34)) };

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// The switch closes and opens by turns at these times, and is looked at every `poll` ms.
    fn count(edges: &[u64], poll: u64) -> usize {
        let (mut coins, mut paid) = (Coins::default(), Vec::new());
        coins.begin_hearing(None);
        for (index, &at) in edges.iter().enumerate() {
            let seen = at.next_multiple_of(poll);
            coins.now = Moment { earliest: ms(seen.saturating_sub(poll)), latest: ms(seen) };
            coins.set(COIN, index % 2 == 0);
            coins.take(&[], &mut paid);
        }
        paid.len()
    }

    #[test]
    fn ten_bouncing_coins_are_ten() {
        let mut dice = Dice::seed_from_u64(1);
        for poll in [1, 8, 12, 17].into_iter().cycle().take(400) {
            let (mut edges, mut at) = (Vec::new(), 1000);
            for _ in 0..10 {
                // It bounces as it closes, and again as it opens.
                for steady in [30..120, 70..400] {
                    for _ in 0..2 * dice.random_range(0..3) {
                        edges.push(at);
                        at += dice.random_range(3..=15);
                    }
                    edges.push(at);
                    at += dice.random_range(steady);
                }
            }
            assert_eq!(count(&edges, poll), 10, "{edges:?} every {poll} ms");
        }
    }

    #[test]
    fn a_clean_train_counts_in_full_however_slowly_it_is_looked_at() {
        for poll in [1, 17, 33, 100, 250, 2000] {
            for start in 3000..3020 {
                let edges: Vec<_> =
                    (0..10).flat_map(|coin| [0, 30].map(|edge| start + 100 * coin + edge)).collect();
                assert_eq!(count(&edges, poll), 10, "every {poll} ms");
            }
        }
    }

    #[test]
    fn a_switch_that_is_found_closed_is_no_coin_and_one_that_jams_later_is_one() {
        assert_eq!([count(&[0], 17), count(&[40, 5000], 17), count(&[40, 5000, 6000, 6050], 17)], [0, 0, 1]);
        assert_eq!([count(&[40, 100], 17), count(&[1000], 17)], [1, 1]);
    }

    #[test]
    fn a_stuck_switch_pays_neither_with_a_late_first_report_nor_when_the_focus_flickers() {
        let (mut coins, mut paid) = (Coins::default(), Vec::new());
        coins.set(COIN, true);
        coins.take(&[COIN, Switch { device: None, binding: Binding::Key(Key::ESCAPE) }], &mut paid);
        for _ in 0..3 {
            coins.set(COIN, false);
            coins.stop_hearing(None);
            coins.begin_hearing(None);
            coins.set(COIN, true);
            coins.take(&[COIN], &mut paid);
        }
        assert_eq!(paid, []);
    }
}
