//! Reads the players' tables of bindings, and finds the clashes among them.

use super::keys::{PLAYER, PORT, SERVICE};
use super::problem::quoted;
use super::reader::{Claim, Item, PLAYERS, Reader, described, name_in, suggest};
use super::values::key;
use super::warnings::check_port;
use crate::controls::Binding;
use crate::kit::{Control, Seat};

impl Reader<'_> {
    pub(super) fn player(&mut self, seat: Seat, item: &Item) {
        let known: Vec<_> =
            Control::NAMES.into_iter().chain(PLAYER.iter().map(|setting| setting.key)).collect();
        for (index, item) in self.table(item, &known, &format!("controls.{}", PLAYERS[seat])) {
            if let Some(part) = index.checked_sub(Control::NAMES.len()) {
                let text = self
                    .value(&PLAYER[part], item)
                    .map(|value| value.to_string().trim().to_owned())
                    .unwrap_or_default();
                if PLAYER[part].key == PORT.key {
                    check_port(&text, item.span(), &mut self.warnings);
                }
                let pin = &mut self.by_hand.pins[seat];
                *[&mut pin.port, &mut pin.name][part] = text;
                continue;
            }
            let names = item.get_ref().as_array().map_or(std::slice::from_ref(item), |list| list);
            let mut bindings = Vec::new();
            for name in names {
                if let Some(binding) = self.binding(name).filter(|binding| !bindings.contains(binding)) {
                    bindings.push(binding);
                    let control = Control::ALL[index];
                    self.claims.push(Claim { seat, control, binding, span: name.span() });
                }
            }
            self.by_hand.lists[seat][index] = Some(bindings);
        }
    }

    fn binding(&mut self, item: &Item) -> Option<Binding> {
        let Some(name) = name_in(item) else {
            let what = format!("expected the name of a key or button, not {}", described(item));
            self.problems
                .add(item.span(), what, || r#"write one like "W", or a list like ["W", "pad:dpup"]"#.into());
            return None;
        };
        let binding = Binding::from_name(name);
        if binding.is_none() {
            let what = format!("no key or button is named {}", quoted(name));
            self.problems.add(item.span(), what, || {
                suggest(name, Binding::examples().map(|binding| binding.to_string()))
            });
        }
        binding
    }

    pub(super) fn check_claims(&mut self) {
        let service = Binding::Key(key(&self.cabinet, &SERVICE));
        for (index, claim) in self.claims.iter().enumerate() {
            let name = quoted(&claim.binding.to_string());
            let clashes = |other: &&Claim| {
                other.binding == claim.binding
                    && self.by_hand.shares(claim.binding.source(), claim.seat, other.seat)
            };
            if let Some(first) = self.claims[..index].iter().find(clashes) {
                let help =
                    || format!("it is already player {}'s `{}`", first.seat.number(), first.control.name());
                self.problems.add(claim.span.clone(), format!("{name} is bound to two controls"), help);
            } else if claim.binding == service {
                let help = || format!("choose another key, or move `{}` in [controls]", SERVICE.key);
                self.problems.add(claim.span.clone(), format!("{name} is the service key"), help);
            }
        }
    }
}
