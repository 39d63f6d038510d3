//! `bindgen <wasm> <folder>` writes a compiled wasm's JavaScript bindings.
//!
//! The `wasm-bindgen` command does the same, but its crate brings a web server and TLS, which take minutes to compile.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("name a wasm file, and a folder to write to".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // For pkg/engine.ts, which replaces an instance that a stack overflow has broken.
        .reset_state_function(true)
        .generate(folder)?)
}
