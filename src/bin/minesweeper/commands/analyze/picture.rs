//! Screenshots, from the bytes of their files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use minesweeper::input::MAX_INPUT;
use minesweeper::{Screenshot, ScreenshotError};

use crate::commands::json::Failure;

/// The format of a picture, from its first bytes. Some signatures, such as `BM`, can also start a text.
pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(|format| format.reading_enabled() || bytes.iter().take(32).any(|&byte| byte == 0))
}

pub fn read(bytes: &[u8], format: ImageFormat) -> Result<Screenshot, Failure> {
    if !format.reading_enabled() {
        let name = format!("{format:?}").to_uppercase();
        return Err(bad_picture(format!("this picture is in the format {name}: save it as PNG, JPEG or WebP")));
    }
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Screenshot::check_size(width as usize, height as usize).map_err(refused)?;
    if bytes.len() > MAX_INPUT {
        return Err(Failure {
            error: format!("the file is over the limit of {} MiB", MAX_INPUT >> 20),
            code: "too-long",
        });
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    let pixels = picture.into_rgba8();
    Screenshot::read(pixels.width() as usize, pixels.height() as usize, &pixels).map_err(refused)
}

fn bad_picture(error: String) -> Failure {
    Failure { error, code: "bad-picture" }
}

fn damaged(error: ImageError) -> Failure {
    bad_picture(format!("the picture is damaged or cut short ({})", error.to_string().trim()))
}

fn refused(error: ScreenshotError) -> Failure {
    let code = match error {
        ScreenshotError::NoBoard => "no-board",
        ScreenshotError::GameOver => "game-over",
        _ => "bad-picture",
    };
    Failure { error: error.to_string(), code }
}
