//! The full module is sent packed, with the small one as its dictionary, as it holds nearly all of that again.

use std::io::Read;

use lzma_rust2::Lzma2Reader;
use wasm_bindgen::prelude::*;

/// The same as in bindgen/src/main.rs.
const DICTIONARY_SIZE: u32 = 4 << 20;

#[wasm_bindgen]
pub fn unpack(packed: &[u8], dictionary: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut module = Vec::new();
    let read = Lzma2Reader::new(packed, DICTIONARY_SIZE, Some(dictionary)).read_to_end(&mut module);
    read.map(|_| module).map_err(|_| crate::refuse("a part of the site is damaged: reload the page"))
}
