//! Loads the external games' pictures, each on a thread of its own, so that one that hangs holds up no other.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use image::{ImageReader, Limits};

use crate::kit::picture::{Bitmap, Color, Photo};

/// The longest side of a picture, and the memory that decoding it may take.
const LARGEST: (u32, u64) = (4096, 32 << 20);
const TIMEOUT: Duration = Duration::from_secs(2);
/// A share that has stopped answering would otherwise take a thread for each of its pictures.
const MOST_STUCK_IN_A_FOLDER: usize = 8;

pub enum Loaded {
    /// `None` for one that is missing, broken or too large.
    Picture(PathBuf, Option<Photo>),
    /// It is given up for now, and comes as a picture if it ever loads.
    Stuck(PathBuf),
}

struct Job {
    path: PathBuf,
    thread: JoinHandle<Option<Photo>>,
    /// `None` once it is stuck.
    began: Option<Instant>,
}

#[derive(Default)]
pub struct Pictures {
    jobs: Vec<Job>,
    refused: Vec<PathBuf>,
}

impl Pictures {
    pub fn fetch(&mut self, path: PathBuf) {
        let stuck_beside_it = self.jobs.iter().filter(|job| job.path.parent() == path.parent()).count();
        if stuck_beside_it >= MOST_STUCK_IN_A_FOLDER || self.jobs.iter().any(|job| job.path == path) {
            return self.refused.push(path);
        }
        let file = path.clone();
        let thread = thread::spawn(move || {
            load(&file).inspect_err(|why| log::debug!("no picture from {file:?}: {why}")).ok()
        });
        self.jobs.push(Job { path, thread, began: Some(Instant::now()) });
    }

    pub fn loaded(&mut self) -> Option<Loaded> {
        if let Some(path) = self.refused.pop() {
            return Some(Loaded::Picture(path, None));
        }
        if let Some(job) = self.jobs.extract_if(.., |job| job.thread.is_finished()).next() {
            return Some(Loaded::Picture(job.path, job.thread.join().ok().flatten()));
        }
        let late =
            self.jobs.iter_mut().find(|job| job.began.is_some_and(|began| began.elapsed() > TIMEOUT))?;
        late.began = None;
        Some(Loaded::Stuck(late.path.clone()))
    }
}

fn load(path: &Path) -> image::ImageResult<Photo> {
    let (mut reader, mut limits) = (ImageReader::open(path)?.with_guessed_format()?, Limits::default());
    limits.max_image_width = Some(LARGEST.0);
    limits.max_image_height = Some(LARGEST.0);
    limits.max_alloc = Some(LARGEST.1);
    reader.limits(limits);
    let image = reader.decode()?.thumbnail(Photo::LARGEST.x, Photo::LARGEST.y).into_rgba8();
    let mut bitmap = Bitmap::new(glam::UVec2::from(image.dimensions()).as_ivec2());
    for (at, &image::Rgba([r, g, b, a])) in bitmap.points().zip(image.pixels()) {
        bitmap.set(at, Color { r, g, b, a });
    }
    Ok(Photo::new(bitmap))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_picture_that_hangs_is_named_and_the_next_still_loads() {
        let (folder, mut pictures) = (tempfile::tempdir().unwrap(), Pictures::default());
        let (hung, sound) = (folder.path().join("hung.png"), folder.path().join("sound.png"));
        assert!(std::process::Command::new("mkfifo").arg(&hung).status().unwrap().success());
        image::RgbImage::new(4, 4).save(&sound).unwrap();
        let mut outcome = |path: &PathBuf| {
            pictures.fetch(path.clone());
            std::iter::repeat_with(|| thread::sleep(Duration::from_millis(10)))
                .find_map(|()| pictures.loaded())
                .unwrap()
        };
        assert!(matches!(outcome(&hung), Loaded::Stuck(path) if path == hung));
        assert!(matches!(outcome(&sound), Loaded::Picture(_, Some(_))));
        assert!(matches!(outcome(&hung), Loaded::Picture(_, None)));
    }

    #[test]
    fn pictures_are_shrunk_to_fit_and_bad_ones_refused() {
        let folder = tempfile::tempdir().unwrap();
        let size_after = |name: &str, width, height| {
            let path = folder.path().join(name);
            image::RgbImage::new(width, height).save(&path).unwrap();
            // Scrapers often get the ending wrong.
            std::fs::rename(&path, path.with_extension("gif")).unwrap();
            load(&path.with_extension("gif")).ok().map(|photo| photo.bitmap().size().to_array())
        };
        assert_eq!(
            [size_after("a.png", 640, 480), size_after("b.jpg", 600, 900), size_after("c.png", 5000, 2)],
            [Some([240, 180]), Some([120, 180]), None]
        );
        std::fs::write(folder.path().join("cut.png"), b"\x89PNG\r\n\x1a\n").unwrap();
        assert!(load(&folder.path().join("cut.png")).is_err());
    }
}
