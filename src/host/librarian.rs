//! Lists the external games and loads their pictures, on a thread that starts when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::SystemTime;

use image::{ImageReader, Limits};

use super::shelves;
use crate::kit::picture::{Bitmap, Color, Photo};
use crate::library::{Shelf, Source};

/// The longest side of a picture, and the memory that decoding it may take.
const LARGEST: (u32, u64) = (4096, 32 << 20);

enum Errand {
    Stock(Vec<Source>, PathBuf),
    Recheck,
    Fetch(PathBuf),
}

pub enum Found {
    Shelves(Vec<Shelf>, Vec<String>),
    /// `None` for one that is missing, broken or too large.
    Picture(PathBuf, Option<Photo>),
}

#[derive(Default)]
pub struct Librarian(Option<(Sender<Errand>, Receiver<Found>)>);

impl Librarian {
    pub fn stock(&mut self, sources: Vec<Source>, base: PathBuf) {
        self.send(Errand::Stock(sources, base));
    }

    /// Lists the games again if one of their folders has changed.
    pub fn recheck(&mut self) {
        if self.0.is_some() {
            self.send(Errand::Recheck);
        }
    }

    pub fn fetch(&mut self, picture: PathBuf) {
        self.send(Errand::Fetch(picture));
    }

    pub fn found(&self) -> Option<Found> {
        self.0.as_ref()?.1.try_recv().ok()
    }

    fn send(&mut self, errand: Errand) {
        let (errands, _) = self.0.get_or_insert_with(|| {
            let ((errands, queue), (tell, found)) = (mpsc::channel(), mpsc::channel());
            let mut order = Order::default();
            thread::spawn(move || {
                queue
                    .into_iter()
                    .filter_map(|errand| order.run(errand))
                    .try_for_each(|found| tell.send(found))
            });
            (errands, found)
        });
        errands.send(errand).ok();
    }
}

/// What was last asked for, and how its folders stood then.
#[derive(Default)]
struct Order {
    sources: Vec<Source>,
    base: PathBuf,
    stamps: Vec<Option<SystemTime>>,
}

impl Order {
    fn run(&mut self, errand: Errand) -> Option<Found> {
        match errand {
            Errand::Stock(sources, base) => {
                (self.sources, self.base) = (sources, base);
                Some(self.stock())
            }
            Errand::Recheck => {
                (shelves::stamps(&self.sources, &self.base) != self.stamps).then(|| self.stock())
            }
            Errand::Fetch(path) => {
                let photo =
                    load(&path).inspect_err(|why| log::debug!("no picture from {path:?}: {why}")).ok();
                Some(Found::Picture(path, photo))
            }
        }
    }

    fn stock(&mut self) -> Found {
        self.stamps = shelves::stamps(&self.sources, &self.base);
        let (shelves, troubles) = shelves::stock(&self.sources, &self.base);
        Found::Shelves(shelves, troubles)
    }
}

fn load(path: &Path) -> image::ImageResult<Photo> {
    let (mut reader, mut limits) = (ImageReader::open(path)?.with_guessed_format()?, Limits::default());
    (limits.max_image_width, limits.max_image_height, limits.max_alloc) =
        (Some(LARGEST.0), Some(LARGEST.0), Some(LARGEST.1));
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

    #[test]
    fn a_folder_that_comes_back_is_listed_again_and_one_that_stays_the_same_is_not() {
        let (base, mut order) = (tempfile::tempdir().unwrap(), Order::default());
        let source = Source { folder: Some("disk".into()), command: vec!["emu".into()], ..Source::default() };
        let mut shelves_after = |errand| match order.run(errand)? {
            Found::Shelves(shelves, _) => Some(shelves.len()),
            Found::Picture(..) => panic!("none was asked for"),
        };
        assert_eq!(shelves_after(Errand::Stock(vec![source], base.path().into())), Some(0));
        std::fs::create_dir(base.path().join("disk")).unwrap();
        std::fs::write(base.path().join("disk/game.zip"), "").unwrap();
        assert_eq!([shelves_after(Errand::Recheck), shelves_after(Errand::Recheck)], [Some(1), None]);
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
