//! The arguments that say what to compile and for which system, which commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use whet_driver::native::Platform;
use whet_driver::{self as driver, Options};

#[derive(Args)]
pub struct Input {
    /// A `.cs` file, a project, a solution, a folder, or `-` for standard input
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Debug defines DEBUG, so assertions are live [default: Release for `build`, else Debug]
    #[arg(short, long, ignore_case = true)]
    configuration: Option<Configuration>,
    /// Set a property in every project
    #[arg(short, long = "property", value_name = "NAME=VALUE", value_parser = property)]
    properties: Vec<(String, String)>,
    /// How to print diagnostics
    #[arg(long, default_value = "human")]
    format: Format,
    /// Print the time that each phase takes
    #[arg(long)]
    timings: bool,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "PascalCase")]
pub enum Configuration {
    Debug,
    Release,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Human,
    Msbuild,
    Json,
}

impl Input {
    pub fn options(self, default: Configuration) -> Options {
        if self.timings {
            driver::print_timings();
        }
        let configuration = match self.configuration.unwrap_or(default) {
            Configuration::Debug => driver::Configuration::Debug,
            Configuration::Release => driver::Configuration::Release,
        };
        Options { path: self.path, configuration, properties: self.properties, format: self.format.into() }
    }
}

/// Also takes `-p:Name=Value`, as `dotnet` writes it.
fn property(written: &str) -> Result<(String, String), &'static str> {
    let (name, value) = written.trim_start_matches(':').split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

pub fn platform_parser() -> impl TypedValueParser<Value = Platform> {
    let named = |name: String| Platform::ALL.into_iter().find(|platform| platform.name() == name);
    PossibleValuesParser::new(Platform::ALL.map(Platform::name)).map(move |name| named(name).unwrap_or(Platform::HOST))
}

impl From<Format> for driver::Format {
    fn from(format: Format) -> driver::Format {
        match format {
            Format::Human => driver::Format::Human,
            Format::Msbuild => driver::Format::MsBuild,
            Format::Json => driver::Format::Json,
        }
    }
}
