//! `simulate`.

use anyhow::{Result, bail};

/// Not available yet
#[derive(clap::Args)]
#[command(hide = true)]
pub struct Args {}

pub fn run(_: &Args) -> Result<()> {
    bail!("this version has no simulate command")
}
