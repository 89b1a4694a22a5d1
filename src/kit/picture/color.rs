//! Colours, with straight (not premultiplied) alpha.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    /// What [`Self::darker`] tends to.
    pub const DARKEST: Self = Self::hex(0x070818);
    pub const CLEAR: Color = Color { r: 0, g: 0, b: 0, a: 0 };
    /// As a tint, leaves a sprite as it was drawn.
    pub const UNTINTED: Color = Color::hex(0xFFFFFF);

    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8, a: 255 }
    }

    /// Multiplies the opacity by `share`, from 0 to 1.
    pub const fn faded(self, share: f32) -> Self {
        Self { a: (self.a as f32 * share.clamp(0.0, 1.0)) as u8, ..self }
    }

    /// `share` of the way to `other`.
    pub const fn mix(self, other: Color, share: f32) -> Self {
        const fn between(from: u8, to: u8, share: f32) -> u8 {
            (from as f32 + (to as f32 - from as f32) * share.clamp(0.0, 1.0) + 0.5) as u8
        }
        Self {
            r: between(self.r, other.r, share),
            g: between(self.g, other.g, share),
            b: between(self.b, other.b, share),
            a: between(self.a, other.a, share),
        }
    }

    pub const fn darker(self, share: f32) -> Self {
        self.mix(Color { a: self.a, ..Self::DARKEST }, share)
    }

    pub const fn lighter(self, share: f32) -> Self {
        self.mix(Color { a: self.a, ..Color::UNTINTED }, share)
    }

    /// The colour at `share` along evenly spaced `stops`.
    pub fn along(stops: &[Color], share: f32) -> Self {
        let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
        let before = place as usize;
        stops[before].mix(stops[(before + 1).min(stops.len() - 1)], place.fract())
    }
}
