//! A picture from outside, such as an external game's screenshot.

use std::sync::Arc;

use glam::{UVec2, uvec2};

use super::Bitmap;

/// Copies share their pixels, and two are equal only if they do.
#[derive(Clone)]
pub struct Photo(Arc<Bitmap>);

impl Photo {
    pub const LARGEST: UVec2 = uvec2(240, 180);

    pub fn new(bitmap: Bitmap) -> Self {
        Self(Arc::new(bitmap))
    }

    pub fn bitmap(&self) -> &Bitmap {
        &self.0
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "photo of {}", self.0.size())
    }
}
