//! `bindgen MODULE FOLDER NAME [DICTIONARY]` writes a WebAssembly module's glue code and types into a folder.
//! Given another file as a dictionary, it writes the module packed as well.

use std::error::Error;
use std::io::Write;
use std::{fs, io};

use lzma_rust2::{Lzma2Options, Lzma2Writer, LzmaOptions};
use wasm_bindgen_cli_support::Bindgen;

/// The same as in src/packed.rs.
const DICTIONARY_SIZE: u32 = 4 << 20;
const BEST_PRESET: u32 = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name, rest @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE FOLDER NAME [DICTIONARY]".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if let [dictionary] = rest {
        let packed = pack(&fs::read(format!("{folder}/{name}_bg.wasm"))?, fs::read(dictionary)?)?;
        fs::write(format!("{folder}/{name}.packed"), packed)?;
    }
    Ok(())
}

fn pack(bytes: &[u8], dictionary: Vec<u8>) -> io::Result<Vec<u8>> {
    let mut options = Lzma2Options::with_preset(BEST_PRESET);
    options.lzma_options.dict_size = DICTIONARY_SIZE;
    options.lzma_options.preset_dict = Some(dictionary);
    options.lzma_options.nice_len = LzmaOptions::NICE_LEN_MAX;
    // WebAssembly is not aligned.
    options.lzma_options.pb = 0;
    let mut writer = Lzma2Writer::new(Vec::new(), options);
    writer.write_all(bytes)?;
    writer.finish()
}
