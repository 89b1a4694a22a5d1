//! The switches of a device that its controller mapping leaves out, such as a board's second player.

use crate::controls::Motion;

/// An axis that rests further out than this is a pedal or a pressure sensor, and has only one half.
const RESTS_AT_AN_END: u16 = 24_000;

/// The raw switches that a mapping uses, as it writes them: `b3`, `h0.4`, `a1` or `-a1`.
pub struct Mapping(Vec<String>);

impl Mapping {
    /// `text` is SDL's mapping string. It ignores a control that it `knows` nothing of.
    pub fn new(text: &str, knows: impl Fn(&str) -> bool) -> Self {
        let entries = text.split(',').skip(2).filter_map(|entry| entry.trim().split_once(':'));
        let used = entries.filter(|(control, _)| knows(control.trim_start_matches(['+', '-'])));
        Self(used.map(|(_, switch)| switch.trim_end_matches('~').to_owned()).collect())
    }

    /// What is left of a raw motion. `rest` is where an axis was found.
    pub fn unmapped(&self, motion: Motion, rest: i16) -> Option<Motion> {
        let uses = |name: String| self.0.contains(&name);
        match motion {
            Motion::Button { index, .. } => (!uses(format!("b{index}"))).then_some(motion),
            Motion::Hat { index, bits } => {
                let free: u8 = [1, 2, 4, 8].into_iter().filter(|bit| !uses(format!("h{index}.{bit}"))).sum();
                (free != 0).then_some(Motion::Hat { index, bits: bits & free })
            }
            Motion::Axis { index, .. } if uses(format!("a{index}")) => None,
            Motion::Axis { index, value } => {
                let is_resting = rest.unsigned_abs() > RESTS_AT_AN_END && rest.signum() == value.signum();
                let is_used = uses(format!("{}a{index}", if value < 0 { '-' } else { '+' }));
                Some(Motion::Axis { index, value: if is_resting || is_used { 0 } else { value } })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_mapping_leaves_out_is_passed_on() {
        let text = "0300,Board: b7,a:b1,dpdown:+a1,leftx:a0~,-lefty:h0.1,misc9:b5,platform:Linux,";
        let mapping = Mapping::new(text, |control| control != "misc9" && control != "platform");
        let button = |index| mapping.unmapped(Motion::Button { index, down: true }, 0).is_some();
        assert_eq!([1, 5, 7, 11].map(button), [false, true, true, true]);
        assert_eq!(
            mapping.unmapped(Motion::Hat { index: 0, bits: 3 }, 0),
            Some(Motion::Hat { index: 0, bits: 2 })
        );
        for (index, value, rest, left) in [
            (0, 900, 0, None),
            (1, 900, 0, Some(0)),
            (1, -900, 0, Some(-900)),
            (2, -32768, -32768, Some(0)),
            (2, 32767, -32768, Some(32767)),
        ] {
            let expected = left.map(|value| Motion::Axis { index, value });
            assert_eq!(mapping.unmapped(Motion::Axis { index, value }, rest), expected);
        }
    }
}
