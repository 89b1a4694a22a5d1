//! Between a party's rounds: the card for the next game, and the standings after the last.

use crate::kit::picture::{Frame, Pen, Rect, STAGE, badge, ease, palette};
use crate::kit::{Control, Mode, PerSeat, Player, Seat, Status, Vec2, vec2};
use crate::shell::decor::prompts::Prompts;
use crate::shell::decor::{avatar, revels, widgets};
use crate::shell::exhibit::Exhibit;
use crate::shell::party::{CARD_TICKS, Party, Phase};

const ROW: f32 = 54.0;

/// `round` is how the round in hand stands, or ended.
pub fn draw(frame: &mut Frame, party: &Party, exhibit: &Exhibit, round: &Status, prompts: &Prompts) {
    let color = if party.phase == Phase::Standings { palette::MAGENTA } else { party.info().colors[0] };
    frame.backdrop(|frame| {
        frame.gradient(STAGE, &[palette::NIGHT, palette::DEEP.mix(color, 0.16), palette::NIGHT]);
        frame.glow_over(Rect { h: 110.0, ..STAGE }, color.faded(0.25));
    });
    match party.phase {
        Phase::Card { ready, ticks_left } => card(frame, party, exhibit, ready, ticks_left, prompts),
        _ => standings(frame, party, round, prompts),
    }
}

fn round_name(frame: &mut Frame, party: &Party) {
    let (at, pen) = (vec2(240.0, 6.0), Pen::center(palette::GOLD));
    match party.round + 1 {
        number if number > party.length() => frame.text(at, pen, "Tie-break"),
        _ if party.is_double() => frame.text(at, pen, "★ Last round: double points ★"),
        number => frame.text(at, pen, format_args!("Round {number} of {}", party.length())),
    };
}

fn card(
    frame: &mut Frame,
    party: &Party,
    exhibit: &Exhibit,
    ready: PerSeat<bool>,
    ticks_left: u32,
    prompts: &Prompts,
) {
    let (info, age) = (party.info(), party.age as f32 + frame.between);
    round_name(frame, party);
    widgets::logo(frame, info, 50.0);
    widgets::monitor(frame, Rect::new(12.0, 92.0, 160.0, 120.0), exhibit, info.colors[0]);

    let lesson = Rect::new(184.0, 88.0, 288.0, 128.0);
    frame.plate(lesson, info.colors[1]);
    frame.text(lesson.below_top(9.0), Pen::center(palette::GOLD).large().within(280.0), info.sprint.goal);
    let mut y = lesson.y + 36.0;
    for line in info.how_to_play {
        frame.text(vec2(lesson.x + 9.0, y), Pen::left(info.colors[0]), "▶");
        y += 7.0 + frame.paragraph(vec2(lesson.x + 19.0, y), Pen::left(palette::WHITE).within(262.0), line);
    }

    for seat in Seat::ALL {
        let risen = ease::out((age - 4.0 * seat.index() as f32) / 16.0);
        let plate =
            Rect::new(8.0 + 118.0 * seat.index() as f32, 224.0 + (8.0 * (1.0 - risen)).round(), 110.0, 104.0);
        let player = party.players[seat];
        frame.plate(plate, if player.is_some() { seat.color() } else { palette::EDGE });
        frame.zoomed(plate.corner() + vec2(26.0, 25.0), 2.0, |frame| {
            avatar::draw(frame, Vec2::ZERO, seat, player)
        });
        let (side, below) =
            (plate.corner() + vec2(77.0, 12.0), Rect { y: plate.y + 48.0, ..plate }.grown(-5.0));
        let Some(player) = player else {
            prompts.join(frame, below.below_top(0.0), seat, 0);
            continue;
        };
        frame.text(side, Pen::center(seat.color().lighter(0.3)), avatar::name(party.players, seat));
        if ready[seat] || player != Player::Person {
            frame.text(side + vec2(0.0, 16.0), Pen::center(palette::GREEN), "Ready");
        } else {
            frame.text(
                side + vec2(0.0, 16.0),
                Pen::center(palette::MIST.faded(ease::pulse(age, 72.0))),
                "Ready?",
            );
        }
        match player {
            Player::Person => prompts.card_column(frame, below, seat, (info.card)(Mode::Arcade)),
            Player::Bot(skill) => {
                frame.text(
                    below.below_top(10.0),
                    Pen::center(palette::MIST),
                    format_args!("{} bot", skill.name()),
                );
                badge::draw_skill(frame, below.below_top(28.0), seat, skill);
            }
        }
    }
    frame.meter(Rect::new(8.0, 333.0, 464.0, 3.0), ticks_left as f32 / CARD_TICKS as f32, palette::GOLD);
    prompts.footer(frame, &[(Control::A, "Ready")]);
}

/// The bars grow by what the round paid, and then the rows change places.
fn standings(frame: &mut Frame, party: &Party, round: &Status, prompts: &Prompts) {
    let age = party.age as f32 + frame.between;
    let (grown, sorted) = (ease::in_out((age - 40.0) / 50.0), ease::in_out((age - 100.0) / 30.0));
    let before = Seat::ALL.map(|seat| party.points[seat] - party.gains[seat]);
    let count = Seat::filled(&party.players).count();
    let most = party.points.into_iter().fold(4 * (count - 1) as u32, u32::max);
    revels::confetti(frame, STAGE, 40, prompts.time);
    round_name(frame, party);
    widgets::heading(frame, "Standings", 24.0);
    for (seat, &player) in Seat::filled(&party.players) {
        let [from, to] = [before, party.points].map(|points| seat.standing(&party.players, points) as f32);
        let y = 186.0 + ROW * (from + (to - from) * sorted - count as f32 / 2.0);
        let row = Rect::new(16.0, y.round(), 448.0, ROW - 6.0);
        let points = before[seat] as f32 + party.gains[seat] as f32 * grown;
        frame.plate(row, seat.color());
        frame.zoomed(row.corner() + vec2(28.0, 24.0), 2.0, |frame| {
            avatar::draw(frame, Vec2::ZERO, seat, Some(player))
        });
        frame.sprite(badge::of(seat), row.corner() + vec2(62.5, 13.5));
        frame.text(
            row.corner() + vec2(74.0, 10.0),
            Pen::left(palette::WHITE),
            avatar::name(party.players, seat),
        );
        if round.players[seat].is_some() {
            let made = format_args!("{}: {}", party.info().title, round.scores[seat]);
            frame.text(row.corner() + vec2(316.0, 10.0), Pen::right(palette::MIST), made);
        }
        frame.meter(Rect::new(row.x + 56.0, row.y + 26.0, 260.0, 12.0), points / most as f32, seat.color());
        if party.gains[seat] > 0 {
            let pen = Pen::center(palette::GOLD.faded(ease::out((age - 20.0) / 16.0))).large();
            frame.text(row.corner() + vec2(346.0, 16.0), pen, format_args!("+{}", party.gains[seat]));
        }
        frame.text(
            row.corner() + vec2(408.0, 9.0),
            Pen::center(palette::WHITE).huge().within(72.0),
            points.round(),
        );
    }
    if let Some(next) = party.next_game().filter(|_| sorted > 0.0) {
        let lead = if party.has_rounds_to_come() { "Next" } else { "Tie-break" };
        let pen = Pen::center(next.colors[0].lighter(0.2).faded(sorted)).large();
        frame.text(vec2(240.0, 308.0), pen, format_args!("{lead}: {}", next.title));
    }
    prompts.footer(frame, &[(Control::A, "Go on")]);
}
