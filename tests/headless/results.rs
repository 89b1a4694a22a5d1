//! Awards, the tally of wins, teams and handicaps, played through the shell.

use upright::kit::settings::{Settings, VERSUS, Value};
use upright::kit::{Handicap, Mode, Player, Setup, Skill, seconds};
use upright::session::simulate;
use upright::shell::{Opening, Selection};

use crate::cabinet::{Cabinet, GAMES};

const ONE_ROUND: &str = "games.light-cycles = { rounds = 1, lives = 1 }";

/// The sum of the figures beside each "Wins".
fn tally(cabinet: &Cabinet) -> u32 {
    let frame = cabinet.frame(cabinet.shell.stage().size());
    let labels: Vec<_> = frame.labels().map(|(text, _)| text).collect();
    labels
        .array_windows()
        .filter(|[label, _]| *label == "Wins")
        .map(|[_, count]| count.parse::<u32>().unwrap())
        .sum()
}

#[test]
fn each_player_gets_an_award_of_their_own_and_statistics() {
    for (place, game) in GAMES.iter().enumerate() {
        let players = [Some(Player::Bot(Skill::Normal)); 4];
        let mut cabinet = Cabinet::opening("", Opening::Play { selection: Selection::Game(place), players });
        cabinet.wait_for("results");
        cabinet.wait(seconds(3));
        let session = game.start_unseen(&Setup::new(Mode::Arcade, Settings::default(), players), 0);
        let feats = || session.story().feats();
        let awards = feats().filter(|feat| cabinet.shows(feat.award.split(' ').next_back().unwrap()));
        let statistics = feats().filter(|feat| cabinet.count(feat.label) >= 4);
        assert!(awards.count() >= 4 && statistics.count() >= 3, "{}", game.info.id);
    }
}

#[test]
fn the_tally_of_wins_runs_for_as_long_as_the_group_stays() {
    let mut cabinet = Cabinet::new(ONE_ROUND);
    let play = |cabinet: &mut Cabinet, keys| {
        cabinet.keys(keys);
        cabinet.wait_for("play");
        cabinet.wait(seconds(3));
        cabinet.keys("Up");
        cabinet.wait_for("results");
        cabinet.wait(60);
        tally(cabinet)
    };
    assert_eq!(["1 1 2 1", "1", "Right 1 1"].map(|keys| play(&mut cabinet, keys)), [1, 2, 3]);
    assert_eq!(play(&mut cabinet, "3 1"), 1, "a third player makes it another group");
    cabinet.wait_for("attract");
    assert_eq!(play(&mut cabinet, "1 1 2 3 1"), 1, "and so does leaving");
}

#[test]
fn two_play_two_in_three_games_and_in_a_party() {
    for (keys, offers_teams) in
        [("", true), ("Right ", true), ("Right Right ", false), ("Right Right Right ", true), ("Left ", true)]
    {
        let mut cabinet = Cabinet::new("games.snake.rounds = 1");
        cabinet.keys(&format!("1 {keys}1 2 3 4"));
        assert_eq!(cabinet.shows("Teams"), offers_teams, "{keys}");
        if offers_teams {
            cabinet.keys("Left");
            assert!(cabinet.shows("1 and 2 against 3 and 4"));
            cabinet.keys("1");
            cabinet.wait_for("results");
            let scores: Vec<_> = cabinet.last_scores().into_iter().map(|(_, score)| score).collect();
            assert!(
                scores[0] == scores[1] && scores[2] == scores[3] && scores != [0; 4],
                "{keys}: {scores:?}"
            );
            assert!(cabinet.saved_scores().is_empty());
        }
    }
}

#[test]
fn a_handicap_is_chosen_in_the_lobby_pays_more_and_does_not_rank() {
    let [plain, helped] = ["1 1 1", "1 1 Up Left Space Space Down Space"].map(|keys| {
        let mut cabinet = Cabinet::new(ONE_ROUND);
        cabinet.keys(keys);
        let is_shown = cabinet.shows("Points ×2");
        cabinet.wait_for("results");
        (is_shown, cabinet.saved_scores().len(), cabinet.last_scores()[0].1)
    });
    assert_eq!(((plain.0, plain.1), (helped.0, helped.1)), ((false, 1), (true, 0)));
    assert!(helped.2 >= 2 * plain.2);
}

#[test]
fn with_the_largest_handicap_the_weakest_bot_beats_a_better_one_in_every_game() {
    for game in GAMES {
        let players = [Some(Player::Bot(Skill::Easy)), Some(Player::Bot(Skill::Normal)), None, None];
        let mut setup = Setup::new(Mode::Arcade, Settings::default(), players);
        setup.settings.set(&VERSUS, Value::Flag(true));
        let plain = simulate(game, &setup, 10, 1).wins[0];
        setup.handicaps[0] = Handicap::ALL[5];
        let helped = simulate(game, &setup, 10, 1).wins[0];
        assert!(helped >= 5 && helped > plain, "{}: {plain} wins became {helped}", game.info.id);
    }
}
