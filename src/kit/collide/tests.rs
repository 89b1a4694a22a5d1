//! Each test against a slow, plainly right version, on seeded random cases.

use std::f32::consts::TAU;

use super::*;
use crate::kit::{Dice, RngExt, SeedableRng, Vec2, vec2};
use crate::kit::{Rect, Stage};

const STAGE: Rect = Stage::Standard.area();
const FIELD: Field = Field { size: STAGE.size() };
const STEPS: u32 = 400;

fn cases(count: usize, mut check: impl FnMut(&mut Dice) -> bool) {
    let mut dice = Dice::seed_from_u64(1);
    let hits = (0..count).filter(|_| check(&mut dice)).count();
    assert!((count / 20..count * 19 / 20).contains(&hits), "{hits} of {count} cases hit, which tests little");
}

fn point(dice: &mut Dice, reach: f32) -> Vec2 {
    vec2(dice.random_range(-reach..reach), dice.random_range(-reach..reach))
}

fn star(dice: &mut Dice) -> Outline {
    let count = dice.random_range(3..=12);
    Outline::new(
        (0..count)
            .map(|index| Vec2::from_angle(index as f32 / count as f32 * TAU) * dice.random_range(3.0..20.0)),
    )
    .facing(point(dice, 1.0).normalize())
}

fn moments() -> impl Iterator<Item = f32> {
    (0..=STEPS).map(|step| step as f32 / STEPS as f32)
}

/// From inside, the edges go all the way round.
fn surrounds(outline: &Outline, at: Vec2) -> bool {
    let points = outline.points();
    let turn = |index: usize| (points[index] - at).angle_to(points[(index + 1) % points.len()] - at);
    (0..points.len()).map(turn).sum::<f32>().abs() > TAU / 2.0
}

/// 0 inside.
fn distance(outline: &Outline, at: Vec2) -> f32 {
    let to_edge = |(a, b): (Vec2, Vec2)| {
        at.distance(a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
    };
    if surrounds(outline, at) { 0.0 } else { outline.edges().map(to_edge).fold(f32::MAX, f32::min) }
}

#[test]
fn a_swept_box_agrees_with_small_steps() {
    cases(5000, |dice| {
        // Whole numbers, so that boxes often just touch.
        let mut rect = || Rect::at(point(dice, 8.0).round(), point(dice, 6.0).abs().ceil());
        let mover = rect();
        let target = rect();
        let motion = (point(dice, 1.0).round() * point(dice, 12.0)).round();
        let stepped = (0..=512)
            .map(|step| step as f32 / 512.0)
            .find(|&time| mover.moved(motion * time).overlaps(target));
        let swept = sweep_box(mover, motion, target);
        assert_eq!(swept.is_some(), stepped.is_some(), "{mover:?} {motion} {target:?}");
        assert!(swept.zip(stepped).is_none_or(|(a, b)| (a - b).abs() < 0.003));
        swept.is_some()
    });
}

#[test]
fn a_swept_point_agrees_with_small_steps() {
    cases(1500, |dice| {
        let outline = star(dice);
        let from = point(dice, 25.0);
        let motion = point(dice, 50.0);
        let swept = outline.sweep_point(from, motion);
        let stepped = moments().find(|&time| surrounds(&outline, from + motion * time));
        assert!(stepped.is_none_or(|stepped| swept.is_some_and(|swept| swept <= stepped + 1e-4)), "missed");
        assert!(swept.is_none_or(|time| distance(&outline, from + motion * time) < 0.01), "hit nothing");
        swept.is_some()
    });
}

#[test]
fn swept_outlines_agree_with_small_steps() {
    cases(150, |dice| {
        let still = star(dice);
        let mover = star(dice);
        let from = point(dice, 35.0);
        let motion = point(dice, 20.0);
        let along = |(a, b): (Vec2, Vec2)| (0..10).map(move |step| a.lerp(b, step as f32 / 10.0));
        let rim = |outline: &Outline| -> Vec<_> { outline.edges().flat_map(along).collect() };
        let gap_at = |at: Vec2| {
            let ours = rim(&mover).into_iter().map(|point| distance(&still, at + point));
            ours.chain(still.points().iter().map(|&point| distance(&mover, point - at)))
                .fold(f32::MAX, f32::min)
        };
        let gap = moments().step_by(8).map(|time| gap_at(from + motion * time)).fold(f32::MAX, f32::min);
        let swept = still.sweep(&mover, from, motion);
        assert!(if swept { gap < 0.6 } else { gap > 0.0 }, "{swept} at a gap of {gap}");
        swept
    });
}

#[test]
fn the_field_agrees_with_trying_all_nine_copies() {
    cases(3000, |dice| {
        let from = FIELD.wrap(point(dice, 2000.0));
        let to = FIELD.wrap(point(dice, 2000.0));
        let radius = dice.random_range(1.0..90.0);
        let copies = (0..9).map(|copy| to + vec2((copy % 3 - 1) as f32, (copy / 3 - 1) as f32) * FIELD.size);
        let nearest = copies.clone().map(|copy| copy - from).min_by(|a, b| a.length().total_cmp(&b.length()));
        assert!(FIELD.offset(from, to).abs_diff_eq(nearest.unwrap(), 0.001));
        let showing: Vec<_> =
            copies.filter(|&copy| Rect::around(copy, Vec2::splat(2.0 * radius)).overlaps(STAGE)).collect();
        assert!(
            FIELD.images(to, radius).count() == showing.len()
                && FIELD.images(to, radius).all(|image| showing.contains(&image))
        );
        showing.len() > 1
    });
}

#[test]
fn the_grid_finds_once_whatever_trying_every_pair_finds() {
    let mut grid = Grid::new(FIELD.size);
    cases(1000, |dice| {
        let things: Vec<_> = (0..31).map(|_| (point(dice, 600.0), point(dice, 40.0).abs())).collect();
        grid.fill(things[1..].iter().copied());
        let (center, reach) = things[0];
        let found: Vec<_> = grid.near(center, reach).collect();
        let touching = (0..30).filter(|&index| {
            FIELD.offset(center, things[index + 1].0).abs().cmplt(reach + things[index + 1].1).all()
        });
        assert!(found.len() < 15);
        touching.inspect(|index| assert_eq!(found.iter().filter(|&found| found == index).count(), 1)).count()
            > 0
    });
}
