//! Every sound and sprite is well formed.

use std::fs;

use upright::games;
use upright::kit::picture::{Draw, Frame};
use upright::kit::sound::{Cues, Recipe, SAMPLE_RATE, Synth};
use upright::kit::{Input, Mode, Player, Setup, Skill, Stage, seconds};

use crate::project::{files_under, root};

fn recipes(keep: impl Fn(&str) -> bool) -> Vec<(String, Recipe)> {
    let paths = files_under(&root().join("assets")).into_iter().map(|path| path.display().to_string());
    let parse = |path: String| {
        let recipe = Recipe::parse(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|fault| panic!("{path}: {fault}"));
        (path, recipe)
    };
    let recipes: Vec<_> = paths.filter(|path| keep(path)).map(parse).collect();
    assert!(!recipes.is_empty());
    recipes
}

fn peak(samples: &[[f32; 2]]) -> f32 {
    samples.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn effects_are_audible_and_have_no_clicks_at_their_ends() {
    for (path, recipe) in recipes(|path| path.contains("/sounds/")) {
        assert!(recipe.seconds() < 6.0, "{path} could be freed while it plays");
        let samples = Synth::render(recipe);
        assert!((0.04..0.9).contains(&peak(&samples)), "{path} peaks at {}", peak(&samples));
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.002, "{path}");
    }
}

/// A cabinet's speakers are small, and a tune plays over everything.
#[test]
fn every_effect_has_strength_above_the_bass() {
    for (path, recipe) in recipes(|path| path.contains("/sounds/")) {
        // Two first-order filters at about 150 Hz.
        let treble = Synth::render(recipe).into_iter().scan([0.0f32; 2], |basses, [left, right]| {
            Some(basses.iter_mut().fold((left + right) / 2.0, |sample, bass| {
                *bass += 0.021 * (sample - *bass);
                sample - *bass
            }))
        });
        let peak = treble.fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(peak > 0.05, "{path} peaks at {peak}");
    }
}

#[test]
fn tunes_run_thirty_seconds_with_their_voices_in_step() {
    for (path, recipe) in recipes(|path| path.ends_with("tune.toml") || path.contains("/tunes/")) {
        let steps: Vec<_> = recipe.voice_steps().collect();
        let longest = steps.iter().max().unwrap();
        assert!(recipe.seconds() >= 30.0 && steps.len() >= 3, "{path}");
        assert!(steps.iter().all(|&voice| longest.is_multiple_of(voice)), "{path}: {steps:?}");
        let samples: Vec<_> = Synth::endless(recipe).take(30 * SAMPLE_RATE as usize).collect();
        assert!((0.2..0.8).contains(&peak(&samples)), "{path} peaks at {}", peak(&samples));
    }
}

#[test]
fn every_sprite_that_a_match_draws_can_be_painted() {
    for (game, mode) in games::ALL.iter().flat_map(|game| Mode::ALL.map(|mode| (game, mode))) {
        let setup = Setup::new(mode, Default::default(), Skill::ALL.map(|skill| Some(Player::Bot(skill))));
        let (mut session, mut sprites) = (game.start(&setup, 1), vec![game.info.logo.sprite(0)]);
        for _ in 0..seconds(60) {
            session.tick(&Input::default(), &mut Cues::default());
            let mut frame = Frame::of(Stage::Standard);
            session.draw(&mut frame, None);
            for draw in frame.backdrop_draws().iter().chain(frame.scene_draws()) {
                match draw {
                    Draw::Sprite { sprite, .. } if !sprites.contains(sprite) => sprites.push(*sprite),
                    _ => {}
                }
            }
        }
        for sprite in sprites {
            assert!(
                sprite.bitmap().pixels().iter().any(|pixel| pixel.a > 0),
                "{}: {sprite:?} is blank",
                game.info.id
            );
        }
    }
}
