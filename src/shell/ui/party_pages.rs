//! Between a party's rounds: the standings, the choice of the next game, and its card.

use super::prompts::Prompts;
use super::widgets;
use crate::kit::prelude::*;
use crate::session::Status;
use crate::session::party::{CARD_TICKS, CHOICE_TICKS, Page, Party, Plan};
use crate::shell::matches::Match;
use crate::shell::party_art;
use crate::shell::services::catalogue::Catalogue;
use crate::shell::services::demo::Demo;

/// The rounds whose games are playing on this page's monitors.
pub fn previewed(party: &Party) -> &[Plan] {
    match party.page {
        Page::Card { .. } => std::slice::from_ref(&party.plan),
        Page::Choice { .. } => &party.choices,
        _ => &[],
    }
}

pub fn draw(frame: &mut Frame, game: &Match, party: &Party, catalogue: &Catalogue, prompts: &Prompts) {
    let is_card = matches!(party.page, Page::Card { .. });
    let color = if is_card { party.info().colors[0] } else { palette::MAGENTA };
    if is_card && party.is_finale() {
        widgets::spotlights(frame, palette::GOLD, frame.stage.size().y - 40.0, prompts.time);
        party_art::confetti(frame, frame.stage.area(), 90, prompts.time);
    } else {
        frame.backdrop(|frame| {
            frame.gradient(frame.bounds(), &[palette::NIGHT, palette::DEEP.mix(color, 0.16), palette::NIGHT]);
            frame.glow_over(Rect { h: 110.0, ..frame.stage.area() }, color.faded(0.25));
        });
    }
    match party.page {
        Page::Card { ready, ticks_left } => {
            card(frame, game, party, &catalogue[party.plan.offer.place], ready, ticks_left, prompts)
        }
        Page::Choice { chooser, cursor } => choice(frame, party, catalogue, chooser, cursor, prompts),
        _ => standings(frame, party, &game.session().status(), prompts),
    }
}

fn round_name(frame: &mut Frame, party: &Party) {
    let (at, pen) = (frame.stage.area().below_top(4.0), Pen::center(palette::GOLD));
    match party.round + 1 {
        number if number > party.length => frame.text(at, pen, "Tie-break"),
        _ if party.is_finale() => {
            frame.text(at, pen.large(), format_args!("★ Finale: points ×{} ★", party.times))
        }
        number => frame.text(at, pen, format_args!("Round {number} of {}", party.length)),
    };
}

/// Along the foot of `plate`.
fn twist(frame: &mut Frame, plate: Rect, plan: &Plan) {
    let Some(twist) = plan.twist else { return };
    let band = Rect { y: plate.bottom() - 36.0, h: 36.0, ..plate };
    frame.plate(band, palette::GOLD);
    frame.glow_over(band, palette::ORANGE.faded(0.35));
    frame.text(band.below_top(5.0), Pen::center(palette::GOLD).large().within(band.w - 6.0), twist.name);
    frame.text(band.below_top(24.0), Pen::center(palette::WHITE).within(band.w - 4.0), twist.detail);
}

fn time_left(frame: &mut Frame, share: f32) {
    frame.meter(
        Rect::new(8.0, frame.stage.pick([333.0, 333.0, 442.0]), frame.stage.size().x - 16.0, 3.0),
        share,
        palette::GOLD,
    );
}

fn choice(
    frame: &mut Frame,
    party: &Party,
    catalogue: &Catalogue,
    chooser: Seat,
    cursor: usize,
    prompts: &Prompts,
) {
    let (stage, players) = (frame.stage.area(), party.roster.players);
    let pen = Pen::center(chooser.color().lighter(0.2)).huge().within(stage.w - 80.0);
    let words = frame.text(
        stage.below_top(16.0) + vec2(24.0, 0.0),
        pen,
        format_args!("{} picks", avatar::name(players, chooser)),
    );
    frame.zoomed(vec2(words.x - 28.0, 32.0), 2.0, |frame| {
        avatar::draw(frame, Vec2::ZERO, chooser, players[chooser])
    });
    let what = if party.round + 2 == party.length { "the finale" } else { "the next game" };
    frame.text(
        stage.below_top(58.0),
        Pen::center(palette::MIST),
        format_args!("Whoever is last chooses {what}"),
    );
    for (side, plan) in party.choices.iter().enumerate() {
        let (card, demo) = (widgets::half_card(frame.stage, side), &catalogue[plan.offer.place]);
        frame.plate(card, demo.info().colors[1]);
        frame.text(
            card.below_top(8.0),
            Pen::center(demo.info().colors[0].lighter(0.3)).large().within(card.w - 6.0),
            demo.info().title,
        );
        widgets::monitor(
            frame,
            Rect { y: card.y + 24.0, h: card.h - 60.0, ..card }.grown(-10.0),
            demo,
            palette::STEEL,
        );
        twist(frame, card, plan);
        if side == cursor {
            widgets::highlight(frame, card, prompts.time);
        }
    }
    let is_person = party.roster.is_person(chooser);
    if is_person {
        time_left(frame, 1.0 - party.age as f32 / CHOICE_TICKS as f32);
    }
    Prompts { seat: chooser, ..*prompts }
        .footer(frame, if is_person { &[(Control::Up, "Move"), (Control::A, "Pick")] } else { &[] });
}

fn card(
    frame: &mut Frame,
    game: &Match,
    party: &Party,
    demo: &Demo,
    ready: PerSeat<bool>,
    ticks_left: u32,
    prompts: &Prompts,
) {
    let (info, age) = (party.info(), party.age as f32 + frame.between);
    round_name(frame, party);
    widgets::logo(frame, info, 53.0);
    let (stage, area) = (frame.stage, frame.stage.area());
    let monitor =
        Rect::at(vec2(12.0, 92.0), stage.pick([vec2(213.0, 120.0), vec2(160.0, 120.0), vec2(96.0, 128.0)]));
    widgets::monitor(frame, monitor, demo, info.colors[0]);

    let plate = Rect::new(monitor.right() + 12.0, 88.0, area.w - monitor.right() - 20.0, monitor.h + 8.0);
    frame.plate(plate, info.colors[1]);
    frame.text(
        plate.below_top(6.0),
        Pen::center(palette::WHITE).large().within(plate.w - 8.0),
        info.party_round.goal,
    );
    twist(frame, plate, &party.plan);
    let mut y = plate.y + 27.0;
    for line in &info.how_to_play[..2] {
        frame.text(vec2(plate.x + 9.0, y), Pen::left(info.colors[0]), "▶");
        y += 3.0
            + frame.paragraph(
                vec2(plate.x + 19.0, y),
                Pen::left(palette::WHITE).within(plate.w - 26.0),
                line,
            );
    }

    for seat in Seat::ALL {
        let risen = ease::out((age - 4.0 * seat.index() as f32) / 16.0);
        let plate = widgets::seat_card(
            stage,
            seat,
            monitor.bottom() + 12.0 + (8.0 * (1.0 - risen)).round(),
            stage.pick([104.0, 104.0, 100.0]),
        );
        let player = party.roster.players[seat];
        frame.plate(plate, if player.is_some() { seat.color() } else { palette::EDGE });
        frame.zoomed(plate.corner() + vec2(26.0, 25.0), 2.0, |frame| {
            avatar::draw(frame, Vec2::ZERO, seat, player)
        });
        let side = plate.corner() + vec2(plate.w / 2.0 + 20.0, 8.0);
        let below = Rect { y: plate.y + 48.0, h: plate.h - 48.0, ..plate }.grown(-5.0);
        let Some(player) = player else {
            prompts.join(frame, below, seat, game.invitation(seat), 0);
            continue;
        };
        frame.text(side, Pen::center(seat.color().lighter(0.3)), avatar::name(party.roster.players, seat));
        if party.handicaps[seat] != Handicap::NONE {
            frame.text(
                side + vec2(0.0, 26.0),
                Pen::center(palette::GOLD),
                format_args!("Score {}", party.handicaps[seat]),
            );
        }
        if ready[seat] || player != Player::Person {
            frame.text(side + vec2(0.0, 13.0), Pen::center(palette::GREEN), "Ready");
        } else {
            let pen = Pen::center(palette::MIST.faded(ease::pulse(age, 72.0)));
            frame.text(side + vec2(0.0, 13.0), pen, "Ready?");
        }
        match player {
            Player::Person => prompts.card_column(frame, below, seat, (info.controls)(Mode::Arcade)),
            Player::Bot(skill) => {
                let words = format_args!("{} bot", skill.name());
                frame.text(below.below_top(10.0), Pen::center(palette::MIST), words);
                badge::draw_skill(frame, below.below_top(28.0), seat, skill);
            }
        }
    }
    time_left(frame, ticks_left as f32 / CARD_TICKS as f32);
    prompts.footer(frame, &[(Control::A, "Ready")]);
}

/// The bars grow by what the round paid, and then the rows change places.
fn standings(frame: &mut Frame, party: &Party, round: &Status, prompts: &Prompts) {
    let age = party.age as f32 + frame.between;
    let (grown, sorted) = (ease::in_out((age - 40.0) / 50.0), ease::in_out((age - 100.0) / 30.0));
    let before = Seat::ALL.map(|seat| party.roster.scores[seat] - party.roster.gains[seat]);
    let count = Seat::filled(&party.roster.players).count();
    let most = party.roster.scores.into_iter().fold(4 * (count - 1) as u32, u32::max);
    let stage = frame.stage.area();
    let pitch = frame.stage.pick([54.0, 54.0, 76.0]);
    party_art::confetti(frame, stage, 40, prompts.time);
    round_name(frame, party);
    widgets::heading(frame, "Standings", 28.0);
    for (seat, &player) in Seat::filled(&party.roster.players) {
        let [from, to] =
            [before, party.roster.scores].map(|points| seat.standing(&party.roster.players, points) as f32);
        let y = stage.center().y + 6.0 + pitch * (from + (to - from) * sorted - count as f32 / 2.0);
        let row = Rect::new(16.0, y.round(), stage.w - 32.0, 48.0);
        let points = before[seat] as f32 + party.roster.gains[seat] as f32 * grown;
        frame.plate(row, seat.color());
        frame.zoomed(row.corner() + vec2(28.0, 24.0), 2.0, |frame| {
            avatar::draw(frame, Vec2::ZERO, seat, Some(player))
        });
        frame.sprite(badge::of(seat), row.corner() + vec2(62.5, 13.5));
        let at = row.corner() + vec2(74.0, 10.0);
        frame.text(at, Pen::left(palette::WHITE), avatar::name(party.roster.players, seat));
        if round.players[seat].is_some() {
            let made = format_args!("{}: {}", party.info().title, round.scores[seat]);
            frame.text(
                row.corner() + vec2(row.w - 132.0, frame.stage.pick([10.0, 10.0, 53.0])),
                Pen::right(palette::MIST),
                made,
            );
        }
        frame.meter(
            Rect::new(row.x + 56.0, row.y + 26.0, row.w - 188.0, 12.0),
            points / most as f32,
            seat.color(),
        );
        if party.roster.gains[seat] > 0 {
            let pen = Pen::center(palette::GOLD.faded(ease::out((age - 20.0) / 16.0))).large();
            frame.text(
                row.corner() + vec2(row.w - 102.0, 16.0),
                pen,
                format_args!("+{}", party.roster.gains[seat]),
            );
        }
        let pen = Pen::center(palette::WHITE).huge().within(72.0);
        frame.text(row.corner() + vec2(row.w - 40.0, 9.0), pen, points.round());
    }
    if party.goes_on() && party.round + 2 >= party.length {
        let words = if party.is_finale() {
            "Level at the top: a tie-break"
        } else {
            "Next: the finale. Anyone can win"
        };
        frame.text(
            stage.below_top(stage.h - 54.0),
            Pen::center(palette::GOLD.faded(sorted)).large().within(stage.w - 16.0),
            words,
        );
    }
    prompts.footer(frame, &[(Control::A, "Go on")]);
}
