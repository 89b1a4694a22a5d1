//! Plays bot matches in Arcade, and prints the figures that the games are designed to.

use clap::Parser;
use upright::games;
use upright::kit::settings::{Settings, VERSUS, Value};
use upright::kit::sound::Cues;
use upright::kit::{
    Input, Mode, Outcome, PerSeat, Player, Seat, Setup, Skill, Stage, TICKS_PER_SECOND, seconds,
};
use upright::session::Game;

const COUNT_EVERY_TICKS: u32 = 20;
const TEN_MINUTES: u32 = seconds(600);
/// Where things on screen are counted, in seconds.
const SPANS: [(u32, u32); 5] = [(0, 10), (10, 30), (30, 120), (120, 300), (300, 600)];

#[derive(Parser)]
struct Options {
    /// The games to play [default: all]
    games: Vec<String>,
    #[arg(long, default_value = "wide,standard,tall", value_delimiter = ',')]
    stages: Vec<String>,
    /// For each figure of several players. Those of one take a fifth as many.
    #[arg(long, default_value_t = 200)]
    matches: u64,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// Only the matches between equals, of these sizes
    #[arg(long, value_delimiter = ',')]
    equals: Vec<usize>,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default)]
struct Record {
    ticks: u32,
    leader: Option<Seat>,
    scores: PerSeat<u32>,
    /// At each count: the enemies if it is in a wave, all things, and the scores.
    counts: Vec<(Option<usize>, usize, PerSeat<u32>)>,
    /// Its length, and when it ended.
    longest_with_nothing_new: (u32, u32),
    longest_idle: u32,
}

fn play(game: &Game, setup: &Setup, seed: u64, is_counted: bool) -> Record {
    let (mut session, mut record) = (game.start_unseen(setup, seed), Record::default());
    let (mut seen, mut last_new) = (std::collections::HashSet::new(), 0);
    let mut last_busy = [0; 4];
    while session.status().outcome.is_none()
        && record.ticks < if is_counted { TEN_MINUTES } else { seconds(3600) }
    {
        session.tick(&Input::default(), &mut Cues::default());
        record.ticks += 1;
        if !record.ticks.is_multiple_of(COUNT_EVERY_TICKS) {
            continue;
        }
        let census = session.census();
        record.counts.push((
            census.is_in_wave.then_some(census.enemies),
            census.enemies + census.others,
            session.status().scores,
        ));
        record.longest_with_nothing_new =
            record.longest_with_nothing_new.max((record.ticks - last_new, record.ticks));
        for kind in census.kinds {
            last_new = if seen.insert(kind) { record.ticks } else { last_new };
        }
        for seat in Seat::ALL {
            last_busy[seat] = if census.idle[seat] { last_busy[seat] } else { record.ticks };
            record.longest_idle = record.longest_idle.max(record.ticks - last_busy[seat]);
        }
    }
    let leader = if let Outcome::Winner(seat) = session.leader() { Some(seat) } else { None };
    Record { leader, scores: session.status().scores, ..record }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(cases.map(f64::from))
}

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}

fn in_seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

struct Bench<'a> {
    game: &'a Game,
    stage: Stage,
    options: &'a Options,
}

impl Bench<'_> {
    fn run(&self, settings: &Settings, skills: &[Skill], matches: u64, is_counted: bool) -> Vec<Record> {
        let players = Seat::ALL.map(|seat| skills.get(seat.index()).copied().map(Player::Bot));
        let setup = Setup { screen: self.stage, ..Setup::new(Mode::Arcade, settings.clone(), players) };
        (0..matches.max(1))
            .map(|number| play(self.game, &setup, self.options.seed + number, is_counted))
            .collect()
    }

    /// With all the lives that an owner can give, so that a run sees the whole ten minutes.
    fn density(&self) {
        let mut settings = Settings::default();
        self.game
            .info
            .settings
            .iter()
            .filter(|setting| setting.key == "lives")
            .for_each(|lives| settings.set_number(lives, 9));
        for crew in [1, 4] {
            let records = self.run(&settings, &vec![Skill::Hard; crew], self.options.matches / 20, true);
            let within = |(from, to): (u32, u32)| {
                let [from, to] = [from, to].map(|time| (seconds(time) / COUNT_EVERY_TICKS) as usize);
                records.iter().flat_map(move |record| record.counts.iter().take(to).skip(from))
            };
            let lulls = records.iter().map(|record| record.longest_with_nothing_new);
            let (worst, worst_end) = lulls.clone().max().unwrap_or_default();
            let things = SPANS.map(|span| format!("{:.0}", mean(within(span).map(|count| count.1 as f64))));
            println!(
                "  {crew} hard, things on screen at {SPANS:?} s: {}; 25 or more enemies {:.0}% of a wave; nothing new for {:.0} s (median), {:.0} s (worst, up to {:.0} s)",
                things.join(", "),
                percent(within((0, 600)).filter_map(|count| Some(count.0? >= 25))),
                quantile(lulls.clone().map(|(ticks, _)| in_seconds(ticks)), 0.5),
                in_seconds(worst),
                in_seconds(worst_end),
            );
        }
    }

    fn skills(&self) {
        let runs =
            Skill::ALL.map(|skill| self.run(&Settings::default(), &[skill], self.options.matches / 5, false));
        let scores =
            runs.each_ref().map(|records| mean(records.iter().map(|record| f64::from(record.scores[0]))));
        let lengths =
            runs.each_ref().map(|records| mean(records.iter().map(|record| in_seconds(record.ticks))));
        let ratios: Vec<_> = scores.array_windows().map(|[below, above]| above / below).collect();
        println!(
            "  alone, easy to champion: {scores:.0?} points, ratios {ratios:.1?}, lasting {lengths:.0?} s"
        );
    }

    fn mixed(&self) {
        let records = self.run(
            &Settings::default(),
            &[Skill::Easy, Skill::Normal, Skill::Normal, Skill::Hard],
            self.options.matches / 2,
            false,
        );
        let scores = Seat::ALL.map(|seat| mean(records.iter().map(|record| f64::from(record.scores[seat]))));
        let wins = percent(records.iter().map(|record| record.leader == Some(Seat::ALL[3])));
        println!("  easy, normal, normal and hard: {scores:.1?} points; hard wins {wins:.0}%");
    }

    fn equals(&self, name: &str, settings: &Settings) {
        for crew in
            (2..=4).filter(|crew| self.options.equals.is_empty() || self.options.equals.contains(crew))
        {
            let records = self.run(settings, &vec![Skill::Normal; crew], self.options.matches, false);
            let wins: Vec<_> = Seat::ALL[..crew]
                .iter()
                .map(|&seat| records.iter().filter(|record| record.leader == Some(seat)).count())
                .collect();
            print!("  {crew} normal{name}: wins by seat {wins:?}");
            // Matches that are level at half time are left out.
            let has_held_on = |record: &Record| {
                let half_time = record.counts[record.counts.len() / 2].2;
                let is_ahead =
                    |&seat: &Seat| half_time.iter().filter(|&&score| score >= half_time[seat]).count() == 1;
                Seat::ALL.into_iter().find(is_ahead).map(|seat| record.leader == Some(seat))
            };
            let spreads = records.iter().map(|record| {
                let scores = record.scores[..crew].iter().map(|&score| f64::from(score));
                scores.clone().fold(0.0, f64::max) / scores.fold(f64::MAX, f64::min).max(1.0)
            });
            println!(
                "; half-time leader wins {:.0}%; best over worst {:.1} (median), within 2.5 in {:.0}%; longest idle {:.1} s; lasting {:.0} s",
                percent(records.iter().filter_map(has_held_on)),
                quantile(spreads.clone(), 0.5),
                percent(spreads.map(|spread| spread <= 2.5)),
                quantile(records.iter().map(|record| in_seconds(record.longest_idle)), 1.0),
                mean(records.iter().map(|record| in_seconds(record.ticks))),
            );
        }
    }
}

fn main() {
    let options = Options::parse();
    let is_chosen = |list: &[String], name: &str| list.is_empty() || list.iter().any(|chosen| chosen == name);
    for game in games::ALL.iter().filter(|game| is_chosen(&options.games, game.info.id)) {
        for stage in Stage::ALL.into_iter().filter(|stage| is_chosen(&options.stages, stage.name())) {
            println!("{}, {}", game.info.title, stage.name());
            let bench = Bench { game, stage, options: &options };
            if options.equals.is_empty() {
                bench.density();
                bench.skills();
                bench.mixed();
            }
            let mut settings = Settings::default();
            bench.equals("", &settings);
            if game.info.offers_versus() {
                settings.set(&VERSUS, Value::Flag(true));
                bench.equals(", versus", &settings);
            }
        }
    }
}
