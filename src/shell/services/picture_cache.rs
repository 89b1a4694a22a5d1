//! The external games' pictures: the last few are kept, and one at a time is asked for.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::kit::picture::Photo;
use crate::shell::output::{Output, Request};

const KEPT: usize = 16;

#[derive(Default)]
pub struct PictureCache {
    /// The latest wanted last. One that could not be loaded is kept too, as `None`.
    kept: VecDeque<(PathBuf, Option<Photo>)>,
    is_waiting: bool,
}

impl PictureCache {
    /// Call it on every tick on which the picture is on show.
    pub fn want(&mut self, path: Option<PathBuf>, out: &mut Output) {
        let Some(path) = path else { return };
        if let Some(known) =
            self.kept.iter().position(|(kept, _)| *kept == path).and_then(|index| self.kept.remove(index))
        {
            self.kept.push_back(known);
        } else if !std::mem::replace(&mut self.is_waiting, true) {
            out.requests.push(Request::FetchPicture(path));
        }
    }

    pub fn receive(&mut self, path: PathBuf, photo: Option<Photo>) {
        self.is_waiting = false;
        // One that was given up may come after all.
        self.kept.retain(|(kept, _)| *kept != path);
        self.kept.push_back((path, photo));
        self.kept.drain(..self.kept.len().saturating_sub(KEPT));
    }

    pub fn get(&self, path: &Path) -> Option<&Photo> {
        self.kept.iter().find(|(kept, _)| kept == path)?.1.as_ref()
    }
}
