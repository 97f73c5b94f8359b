//! whet has no packages. Those that add nothing to a program are ignored, and any other is an error that names it.

use whet_base::Diagnostic;

use crate::evaluate::Evaluation;
use crate::items::Item;
use crate::{Xunit, is_among};

/// Test runners, analysers and tools for packing, by a part of the name in lower case.
const TOOLS: &[&str] = &[
    "microsoft.net.test.sdk",
    "microsoft.testing.",
    "microsoft.testplatform",
    "microsoft.codecoverage",
    "xunit.runner.",
    "coverlet.",
    "altcover",
    "reportgenerator",
    "testlogger",
    "analyzer",
    "roslynator",
    "stylecop",
    "sourcelink",
    "reproduciblebuilds",
    "microsoft.dotnet.ilcompiler",
    "microsoft.net.compilers",
    "microsoft.netframework.referenceassemblies",
    "microsoft.visualstudio.azure.containers.tools",
];

/// Each brings to older frameworks what .NET 10 has, and is called `System.` and this.
const BUILT_IN: &[&str] = &[
    "Buffers",
    "Collections.Concurrent",
    "Collections.Immutable",
    "ComponentModel.Annotations",
    "Console",
    "Diagnostics.DiagnosticSource",
    "IO.Compression",
    "IO.Compression.ZipFile",
    "IO.Pipelines",
    "Linq",
    "Linq.AsyncEnumerable",
    "Memory",
    "Net.Http",
    "Net.Http.Json",
    "Numerics.Vectors",
    "Runtime",
    "Runtime.CompilerServices.Unsafe",
    "Runtime.Numerics",
    "Text.Encoding.CodePages",
    "Text.Encodings.Web",
    "Text.Json",
    "Text.RegularExpressions",
    "Threading.Channels",
    "Threading.Tasks.Extensions",
    "ValueTuple",
];

const XUNIT_2: &[&str] = &["xunit", "xunit.core", "xunit.assert", "xunit.abstractions", "xunit.extensibility.core"];

impl Evaluation<'_> {
    pub fn check_packages(&self) {
        let packages = self.items("PackageReference").iter().chain(self.items("GlobalPackageReference"));
        for package in packages.filter(|package| !is_harmless(package) && !is_optional(package)) {
            let error = Diagnostic::unsupported(package.span, format_args!("the package `{}`", package.identity));
            self.report(error.help("whet compiles only sources; reference the library's project in its place"));
        }
        let is_of_dotnet = |item: &&Item| {
            let first = item.identity.split(['.', ',']).next().unwrap_or_default();
            item.metadata("HintPath").is_none() && is_among(first, &["System", "Microsoft", "mscorlib", "netstandard"])
        };
        let assemblies =
            self.items("Reference").iter().filter(|it| !is_of_dotnet(it)).chain(self.items("COMReference"));
        let frameworks = self.items("FrameworkReference").iter().filter(|it| it.identity != "Microsoft.NETCore.App");
        for (kind, item) in assemblies.map(|it| ("assembly", it)).chain(frameworks.map(|it| ("framework", it))) {
            self.report(Diagnostic::unsupported(item.span, format_args!("the {kind} `{}`", item.identity)));
        }
        for name in ["UseWindowsForms", "UseWPF", "UseWinUI", "UseMaui"] {
            if self.flag(name) == Some(true) {
                self.report(Diagnostic::unsupported(self.span_of(name), format_args!("`{name}`")));
            }
        }
    }

    /// Those that are ignored although the sources may need them.
    pub fn missing_packages(&self) -> Vec<String> {
        let missing = self.items("PackageReference").iter().filter(|it| is_optional(it) && !is_harmless(it));
        missing.map(|package| package.identity.clone()).collect()
    }

    pub fn xunit(&self) -> Option<Xunit> {
        self.items("PackageReference").iter().find_map(xunit_in)
    }

    pub fn is_for_tests(&self) -> bool {
        let runs_tests = |package: &Item| package.identity.eq_ignore_ascii_case("Microsoft.NET.Test.Sdk");
        let has_packages = self.xunit().is_some() || self.items("PackageReference").iter().any(runs_tests);
        self.flag("IsTestProject").unwrap_or(has_packages)
    }
}

fn xunit_in(package: &Item) -> Option<Xunit> {
    let name = package.identity.to_ascii_lowercase();
    name.starts_with("xunit.v3").then_some(Xunit::V3).or(is_among(&name, XUNIT_2).then_some(Xunit::V2))
}

fn is_harmless(package: &Item) -> bool {
    let name = package.identity.to_ascii_lowercase();
    xunit_in(package).is_some()
        || TOOLS.iter().any(|tool| name.contains(tool))
        || name.strip_prefix("system.").is_some_and(|name| is_among(name, BUILT_IN))
}

/// An addition to xUnit, or a source generator. If the sources use it, they do not compile.
fn is_optional(package: &Item) -> bool {
    let has_part = |wanted| package.identity.split('.').any(|part| is_among(part, &[wanted]));
    let has_no_library = package.has("ExcludeAssets", &["all"])
        || package.has("PrivateAssets", &["all"]) && !package.has("IncludeAssets", &["all", "compile"]);
    // Fody rewrites a program after it is compiled, so nothing would show that it had been left out.
    has_part("xunit") || has_no_library && !has_part("Fody")
}
