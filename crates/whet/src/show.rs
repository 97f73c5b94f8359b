//! The arguments of `whet show`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use whet_driver::Failure;
use whet_driver::show::{self, Form, Notation, Request, Stage};

use crate::help::{Example, examples};
use crate::input::{Configuration, Input};

const EXAMPLES: &[Example] = &[
    ("whet show typed app.cs", "types, conversions and chosen overloads"),
    ("whet show opt app.cs --passes", "what each pass of the optimiser changed"),
    ("whet show lowered app.cs --only List.Add", "a method of the class library"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    #[arg(value_parser = stage_parser())]
    stage: Stage,
    #[command(flatten)]
    input: Input,
    /// Show this type or method, of the program or the class library
    #[arg(long, value_name = "Type.Method")]
    only: Option<String>,
    /// Print JSON, with source spans
    #[arg(long)]
    json: bool,
    /// For `ir` and `opt`: print operator, operand, operand, result
    #[arg(long, conflicts_with = "passes")]
    quads: bool,
    /// For `opt`: print what each pass changed
    #[arg(long)]
    passes: bool,
    /// For `ir` and `opt`: print the flow graph for Graphviz
    #[arg(long, conflicts_with_all = ["json", "quads", "passes"])]
    dot: bool,
    /// For `llvm`: print the whole module, with the library and data
    #[arg(long, conflicts_with_all = ["json", "only"])]
    module: bool,
}

fn stage_parser() -> impl TypedValueParser<Value = Stage> {
    let names =
        PossibleValuesParser::new(Stage::ALL.map(|stage| PossibleValue::new(stage.name()).help(stage.summary())));
    names.try_map(|name| Stage::ALL.into_iter().find(|stage| stage.name() == name).ok_or("no such stage"))
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let Arguments { stage, input, only, json, quads, passes, dot, module } = self;
        let flags: [(bool, &str, &[Stage]); 4] = [
            (quads, "quads", &[Stage::Ir, Stage::Opt]),
            (dot, "dot", &[Stage::Ir, Stage::Opt]),
            (passes, "passes", &[Stage::Opt]),
            (module, "module", &[Stage::Llvm]),
        ];
        if let Some((_, flag, stages)) =
            flags.into_iter().find(|(is_given, _, stages)| *is_given && !stages.contains(&stage))
        {
            let stages: Vec<String> = stages.iter().map(|stage| format!("`{}`", stage.name())).collect();
            let message = format!("`--{flag}` does not apply to the stage `{}`", stage.name());
            return Err(Failure::Usage { message, help: format!("use it with {}", stages.join(" or ")) });
        }
        let form = match (quads, passes) {
            (true, _) => Form::Quads,
            (_, true) => Form::Passes,
            _ => Form::Listing,
        };
        let notation = match (json, dot, module) {
            (true, ..) => Notation::Json,
            (_, true, _) => Notation::Dot,
            (.., true) => Notation::Module,
            _ => Notation::Text,
        };
        show::show(&input.options(Configuration::Debug), &Request { stage, form, notation, only: only.as_deref() })
    }
}
