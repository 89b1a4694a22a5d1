//! The date, and the periods that scores are compared over.

use jiff::civil::Date;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    AllTime,
    Week,
    Today,
}

impl Period {
    /// From the longest.
    pub const ALL: [Period; 3] = [Period::AllTime, Period::Week, Period::Today];

    pub fn name(self) -> &'static str {
        ["All time", "This week", "Today"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Today {
    /// Such as `2027-01-02`.
    pub date: String,
    /// Days since a Monday long ago.
    pub number: u64,
}

fn number(date: &str) -> Option<u64> {
    const MONDAY: Date = Date::constant(1, 1, 1);
    u64::try_from(date.parse::<Date>().ok()?.duration_since(MONDAY).as_hours() / 24).ok()
}

impl Today {
    pub fn new(date: String) -> Self {
        Self { number: number(&date).unwrap_or(0), date }
    }

    /// A week starts on Monday. What has no date is in no period but all time.
    pub fn holds(&self, period: Period, date: Option<&str>) -> bool {
        match period {
            Period::AllTime => true,
            Period::Week => date.and_then(number).is_some_and(|day| day / 7 == self.number / 7),
            Period::Today => date == Some(&self.date),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday_across_a_new_year() {
        let friday = Today::new("2027-01-01".into());
        let days = ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04", "no date"];
        assert_eq!(days.map(|day| friday.holds(Period::Week, Some(day))), [false, true, true, false, false]);
    }
}
