//! Makes every picture in the docs, or strips of frames for a review, by playing the cabinet with no window.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use clap::Parser;
use image::{GenericImage, Rgb, RgbImage};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use upright::config::Config;
use upright::controls::{Key, Raw};
use upright::games;
use upright::kit::picture::Frame;
use upright::kit::sound::common;
use upright::kit::{Dice, Player, SeedableRng, Skill, TICKS_PER_SECOND, seconds};
use upright::records::Tournament;
use upright::sdl::{Fit, Mounting, Painter, Picture};
use upright::shell::{Event, Opening, Output, Report, Request, Selection, Shell, StartupData};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const TICKS_PER_PICTURE: u32 = 5;
/// The film leaves a pixel alone until it has changed by this much, and rounds its colours, to keep it small.
const LEAST_CHANGE: u8 = 30;
/// Where each game is at its liveliest, in seconds from its start.
const MOMENTS: [u32; 5] = [11, 22, 14, 7, 53];
const SETTINGS: &str =
    "games.asteroids.first_wave = 4\ngames.pew-pew.first_stage = 3\ngames.light-cycles.lives = 1";
const BOTS: [Option<Player>; 4] = [
    Some(Player::Bot(Skill::Hard)),
    Some(Player::Bot(Skill::Normal)),
    Some(Player::Bot(Skill::Champion)),
    Some(Player::Bot(Skill::Hard)),
];

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images"))]
    folder: PathBuf,
    /// Of each screen
    #[arg(long, default_value_t = 640)]
    width: u32,
    #[arg(long, default_value_t = 360)]
    height: u32,
    /// Make strips of these games instead, alone and with four: the first half minute, later play and each boss
    #[arg(long, value_delimiter = ',')]
    strips: Vec<String>,
}

struct Cabinet {
    shell: Shell,
    screen: &'static str,
    has_boss: bool,
    size: (u32, u32),
}

impl Cabinet {
    fn new(size: (u32, u32), opening: Opening) -> Outcome<Self> {
        Self::with_settings(size, SETTINGS, opening)
    }

    fn with_settings(size: (u32, u32), settings: &str, opening: Opening) -> Outcome<Self> {
        let infos: Vec<_> = games::ALL.iter().map(|game| game.info).collect();
        let config = Config::parse(settings, &infos).map_err(|problems| format!("{problems:?}"))?;
        let mut shell = Shell::new(
            games::ALL,
            config,
            StartupData {
                seed: 3,
                today: "2027-01-04".into(),
                tournament: tournament(),
                ..StartupData::default()
            },
        );
        shell.update(Event::Shape(Mounting::default().stage_for(size.into())), &mut Output::default());
        shell.open(opening, &mut Output::default());
        Ok(Self { shell, screen: "", has_boss: false, size })
    }

    fn send(&mut self, event: Event) {
        let mut out = Output::default();
        self.shell.update(event, &mut out);
        for request in out.requests {
            match request {
                Request::Report(Report::Screen { name }) => self.screen = name,
                Request::Music(music) => {
                    self.has_boss = music.tune.is_some_and(|tune| *tune.sound == common::BOSS_THEME)
                }
                _ => {}
            }
        }
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.send(Event::Tick));
        self
    }

    fn wait_for(&mut self, screen: &str) -> &mut Self {
        let has_come = (0..seconds(1200)).any(|_| self.wait(1).screen == screen);
        assert!(has_come, "{screen} never came");
        self
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        for key in names.split(' ').map(|name| Key::from_name(name).expect("a key's name")) {
            [true, false].into_iter().for_each(|down| self.send(Event::Raw(Raw::Key { key, down })));
            self.wait(30);
        }
        self
    }

    fn picture(&self) -> Outcome<RgbImage> {
        let mut canvas = Surface::new(self.size.0, self.size.1, PixelFormatEnum::RGB888)?.into_canvas()?;
        let (creator, fit) =
            (canvas.texture_creator(), Fit::new(self.size.into(), Mounting::default(), self.shell.stage()));
        let mut frame = Frame::new(fit.view.as_vec2());
        self.shell.draw(&mut frame);
        Painter::new(&creator, false, Picture::EVERY_EFFECT)?.paint(&mut canvas, &frame, fit)?;
        let bytes = canvas.read_pixels(None, PixelFormatEnum::RGB24)?;
        Ok(RgbImage::from_raw(self.size.0, self.size.1, bytes).ok_or("the picture is cut short")?)
    }
}

fn mid_match(game: usize, size: (u32, u32)) -> Outcome<Cabinet> {
    let mut cabinet = Cabinet::new(size, Opening::Play { selection: Selection::Game(game), players: BOTS })?;
    cabinet.wait(seconds(MOMENTS.get(game).copied().unwrap_or(10)));
    Ok(cabinet)
}

fn tournament() -> Tournament {
    let names = ('A'..='P').map(|letter| letter.to_string().repeat(3)).collect();
    let mut tournament = Tournament { names, date: "2027-01-01".into(), ..Tournament::default() };
    let mut dice = Dice::seed_from_u64(1);
    tournament.begin(&mut dice);
    (0..5).for_each(|_| tournament.decide([3, 1, 2, 4], &mut dice));
    tournament
}

fn screens(size: (u32, u32)) -> Outcome<Vec<RgbImage>> {
    let mut visit = Cabinet::new(size, Opening::Attract)?;
    let mut party = Cabinet::new(size, Opening::Play { selection: Selection::Party, players: BOTS })?;
    Ok(vec![
        visit.wait(seconds(3)).picture()?,
        visit.wait(seconds(7)).picture()?,
        Cabinet::new(size, Opening::Attract)?.keys("1 Right").wait(seconds(3)).picture()?,
        Cabinet::new(size, Opening::Attract)?.keys("1 1 2 Up Right Space Right Space Space").picture()?,
        visit.keys("1 1 1").wait_for("results").wait(seconds(2)).picture()?,
        visit.wait_for("initials").wait(60).keys("Down Space Up Up").picture()?,
        visit.keys("Space Space").wait(60).picture()?,
        visit.keys("F2").picture()?,
        Cabinet::new(size, Opening::InputTest)?.picture()?,
        party.wait(seconds(3)).picture()?,
        party.wait_for("standings").wait(seconds(4)).picture()?,
        party.wait_for("party-choice").wait(seconds(2)).picture()?,
        party.wait_for("results").wait(seconds(3)).picture()?,
        Cabinet::new(size, Opening::Attract)?.keys("1 Down Left 1").wait(seconds(2)).picture()?,
        Cabinet::new(size, Opening::Attract)?.keys("1 Down Left 1 1 2").picture()?,
    ])
}

fn strip(game: usize, crew: usize, size: (u32, u32)) -> Outcome<Vec<RgbImage>> {
    let has_bosses = games::ALL[game].info.offers_versus();
    let moments: &[u32] = match (has_bosses, crew) {
        (true, _) => &[5, 14, 29, 47, 170, 300, 420],
        (false, 1) => &[5, 14, 29, 60, 130, 170, 220, 270, 320, 370],
        (false, _) => &[5, 11, 18, 24, 30, 43, 57, 68, 80, 95, 112, 130],
    };
    let players = std::array::from_fn(|seat| (seat < crew).then_some(Player::Bot(Skill::Hard)));
    let settings = "games.asteroids.lives = 9\ngames.pew-pew.lives = 9\ngames.pew-pew.loops = 1\ngames.snake.lives = 9\ngames.light-cycles.lives = 9\ngames.lights-off.start_seconds = 300";
    let mut cabinet =
        Cabinet::with_settings(size, settings, Opening::Play { selection: Selection::Game(game), players })?;
    let (mut pictures, mut boss_seconds) = (Vec::new(), 0);
    for second in 1..900 {
        boss_seconds = if cabinet.wait(seconds(1)).has_boss { boss_seconds + 1 } else { 0 };
        if cabinet.screen == "results" || pictures.len() == 12 {
            break;
        }
        if moments.contains(&second) || boss_seconds == 8 {
            pictures.push(cabinet.picture()?);
        }
    }
    Ok(pictures)
}

fn save_sheet(path: &Path, pictures: &[RgbImage]) -> Outcome {
    let columns = if pictures[0].width() > pictures[0].height() { 3 } else { 4 };
    const GAP: u32 = 6;
    let (width, height) = (pictures[0].width() + GAP, pictures[0].height() + GAP);
    let mut sheet =
        RgbImage::new(columns * width - GAP, (pictures.len() as u32).div_ceil(columns) * height - GAP);
    for (picture, place) in pictures.iter().zip(0..) {
        sheet.copy_from(picture, place % columns * width, place / columns * height)?;
    }
    let best = image::codecs::png::CompressionType::Best;
    Ok(sheet.write_with_encoder(image::codecs::png::PngEncoder::new_with_quality(
        File::create(path)?,
        best,
        image::codecs::png::FilterType::NoFilter,
    ))?)
}

/// As an animated PNG, in which each picture holds only what has changed.
fn save_film(path: &Path, clips: &[Vec<RgbImage>]) -> Outcome {
    let (width, height) = clips[0][0].dimensions();
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(clips.iter().flatten().count() as u32, 0)?;
    encoder.set_frame_delay(TICKS_PER_PICTURE as u16, TICKS_PER_SECOND as u16)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut film = encoder.write_header()?;
    let mut shown = vec![None; (width * height) as usize];
    for (index, picture) in clips.iter().flat_map(|clip| clip.iter().enumerate()) {
        let pixels = picture.pixels().zip(&mut shown).map(|(&Rgb(now), shown): (_, &mut Option<[u8; 3]>)| {
            if index > 0
                && shown.is_some_and(|then| (0..3).all(|part| then[part].abs_diff(now[part]) < LEAST_CHANGE))
            {
                return [0; 4];
            }
            *shown = Some(now);
            [now[0], now[1], now[2], 255].map(|part| part | 7)
        });
        film.write_image_data(pixels.collect::<Vec<_>>().as_flattened())?;
    }
    Ok(film.finish()?)
}

fn main() -> Outcome {
    let Options { folder, width, height, strips } = Options::parse();
    let size = (width, height);
    std::fs::create_dir_all(&folder)?;
    for (game, id) in games::ALL
        .iter()
        .map(|game| game.info.id)
        .enumerate()
        .filter(|(_, id)| strips.iter().any(|name| name == id))
    {
        for crew in [1, 4] {
            save_sheet(&folder.join(format!("{id}-{width}x{height}-{crew}.png")), &strip(game, crew, size)?)?;
        }
    }
    if !strips.is_empty() {
        return Ok(());
    }
    let (mut stills, mut film) = (Vec::new(), Vec::new());
    for game in 0..games::ALL.len() {
        let mut cabinet = mid_match(game, size)?;
        stills.push(cabinet.picture()?);
        let clip = (0..75 / TICKS_PER_PICTURE).map(|_| cabinet.wait(TICKS_PER_PICTURE).picture());
        film.push(clip.collect::<Outcome<_>>()?);
    }
    stills.push(mid_match(0, size)?.keys("Escape").picture()?);
    save_film(&folder.join("play.png"), &film)?;
    save_sheet(&folder.join("games.png"), &stills)?;
    save_sheet(&folder.join("screens.png"), &screens(size)?)
}
