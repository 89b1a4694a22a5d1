//! How an external game is shown: its picture, or a cartridge in its place.

use std::path::PathBuf;

use crate::kit::picture::palette::{
    AZURE, BLACK, CYAN, DEEP, EDGE, GOLD, GREEN, MAGENTA, NIGHT, ORANGE, PANEL, STEEL, VIOLET, WHITE,
};
use crate::kit::prelude::*;
use crate::shell::services::picture_cache::PictureCache;

pub fn draw(
    frame: &mut Frame,
    screen: Rect,
    title: &str,
    picture: Option<PathBuf>,
    pictures: &PictureCache,
    rim: Color,
) {
    frame.fill(screen.grown(4.0), BLACK);
    frame.neon(screen.grown(4.0), rim);
    if let Some(photo) = picture.and_then(|path| pictures.get(&path)) {
        return frame.photo(photo, screen);
    }
    let colors = [MAGENTA, AZURE, ORANGE, GREEN, VIOLET, CYAN];
    let color = colors[title.bytes().map(usize::from).sum::<usize>() % colors.len()];
    frame.gradient(screen, &[NIGHT, DEEP, color.darker(0.7)]);
    frame.zoomed(screen.center(), screen.size().min_element() / 180.0, |frame| {
        frame.glow(vec2(0.0, 0.0), 110.0, color.faded(0.4));
        frame.fill(Rect::new(-46.0, 58.0, 92.0, 14.0), PANEL);
        (0..11).for_each(|pin| {
            frame.fill(Rect::new(-43.0 + 8.0 * pin as f32, 60.0, 5.0, 10.0), GOLD.darker(0.2))
        });
        frame.plate(Rect::new(-66.0, -72.0, 132.0, 132.0), STEEL);
        (0..4).for_each(|grip| frame.fill(Rect::new(-56.0, 34.0 + 6.0 * grip as f32, 112.0, 2.0), EDGE));
        let label = Rect::new(-56.0, -62.0, 112.0, 88.0);
        frame.gradient(label, &[color.lighter(0.2), color.darker(0.3), color.darker(0.7)]);
        frame.outline(label, color.lighter(0.6));
        let initial = title.chars().find(|sign| sign.is_alphanumeric()).unwrap_or('?');
        frame.text(label.below_top(12.0), Pen::center(WHITE).face(Face::Giant), initial);
    });
}
