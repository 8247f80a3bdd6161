//! Does what the `wasm-bindgen` command does. That command must have the library's exact version,
//! and here the lock file sees to it.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &Vec::from_iter(env::args_os())[..] else {
        bail!("usage: gridtick-bindgen WASM FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).generate(folder)
}
