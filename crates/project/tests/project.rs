//! Loads files from a fresh folder, and compares what a user would be told.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whet_project::{Goal, Project, Request, Workspace};

const FRAMEWORK: &str = "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup>";

fn project(body: &str) -> String {
    format!("<Project Sdk=\"Microsoft.NET.Sdk\">{FRAMEWORK}\n{body}\n</Project>")
}

fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), contents).unwrap();
}

fn load(path: &Path, goal: Goal) -> Result<Workspace, String> {
    let request = Request { path, goal, properties: &[], buffers: &BTreeMap::new() };
    whet_project::load(request).map_err(|unsuitable| unsuitable.message)
}

/// The diagnostics for the first file, or else what `describe` says of each project.
fn check(files: &[(&str, &str)], describe: impl Fn(&Project) -> String) -> String {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| write(folder.path(), name, text));
    let workspace = load(&folder.path().join(files[0].0), Goal::Check).unwrap();
    let diagnostics = workspace.diagnostics.iter().map(|diagnostic| {
        let file = &workspace.sources[diagnostic.span.file];
        let (at, severity) = (file.position(diagnostic.span.start), diagnostic.severity);
        format!("{}({},{}): {severity:?} {}: {}", file.path, at.line, at.column, diagnostic.code, diagnostic.message)
    });
    let mut lines: Vec<String> = diagnostics.collect();
    lines.dedup();
    if lines.is_empty() {
        lines.extend(workspace.programs.iter().flat_map(|program| &program.projects).map(describe));
    }
    lines.join("\n").replace(&folder.path().join("").display().to_string(), "")
}

fn errors(body: &str) -> String {
    check(&[("a.csproj", &project(body))], |_| "none".into())
}

fn sources(project: &Project) -> String {
    let paths = project.sources.iter().map(|source| &*source.path).filter(|path| !path.ends_with(".g.cs"));
    format!("{}: {}", project.assembly_name, paths.collect::<Vec<_>>().join(" "))
}

fn symbols(project: &Project) -> String {
    let names = project.parse_options.defines.iter().map(|name| name.as_str());
    names.filter(|name| !name.ends_with("_OR_GREATER")).collect::<Vec<_>>().join(" ")
}

/// What a text expands to, where `$(A)` is `Net.App`.
fn value(text: &str) -> String {
    let body = format!("<PropertyGroup><A>Net.App</A><StartupObject>{text}</StartupObject></PropertyGroup>");
    check(&[("a.csproj", &project(&body))], |project| project.startup_object.clone().unwrap_or_default())
}

fn holds(condition: &str) -> String {
    let condition = condition.replace('<', "&lt;");
    let body =
        format!("<PropertyGroup><A>x y</A><OutputType Condition=\"{condition}\">Exe</OutputType></PropertyGroup>");
    check(&[("a.csproj", &project(&body))], |project| project.is_executable.to_string())
}

#[test]
fn properties_and_functions() {
    let text = "$(a)|$(None)|$(A.ToUpper().Replace('.', '-'))|$(A.Split('.')[1])|$(A.Substring($(A.IndexOf('.'))))|\
        $(A.StartsWith('net', System.StringComparison.OrdinalIgnoreCase))|$(A.Length)|a%3Bb|$(MSBuildThisFileName)";
    assert_snapshot!(value(text), @"Net.App||NET-APP|App|.App|True|7|a;b|a");
    let text = "$([MSBuild]::Divide(7, 2))|$([MSBuild]::VersionLessThan('v1.9', '1.10'))|\
        $([MSBuild]::IsTargetFrameworkCompatible($(TargetFramework), 'netstandard2.1'))|\
        $([System.IO.Path]::GetFileName($([MSBuild]::NormalizePath('x', '..\\y.z'))))|\
        $([MSBuild]::ValueOrDefault('$(None)', `b`))";
    assert_snapshot!(value(text), @"3|True|True|y.z|b");
}

#[test]
fn conditions() {
    let truths = [
        " '$(Configuration)|$(Platform)' == 'debug|AnyCPU' ",
        "$(A) != '' and !(1 > 2 OR '$(None)' != '')",
        "'1.10.0' > '1.9.0' and 10 == 0xA and 'yes' == true",
        "Exists('A.CSPROJ') and !Exists('$(None)') and HasTrailingSlash('$(MSBuildThisFileDirectory)')",
        "'$(A.Contains('x'))' == 'true' or '$(None)' > 1",
    ];
    truths.iter().for_each(|condition| assert_eq!(holds(condition), "true", "{condition}"));
    assert_eq!(holds("true and '$(A)' == 'x'"), "false");
    let expected = "a.csproj(2,38): Error WH0005: this condition needs `true` or `false`, but has `a`";
    assert_eq!(holds("'a' = 'b'"), expected);
}

#[test]
fn what_cannot_be_evaluated_matters_only_once_it_is_needed() {
    let now = "<PropertyGroup><Year>$([System.DateTime]::Now.Year)</Year></PropertyGroup>";
    assert_eq!(errors(now), "none");
    let used = format!("{now}<PropertyGroup><DefineConstants>Y$(Year)</DefineConstants></PropertyGroup>");
    let message = "whet does not support the property function `[System.DateTime]::Now()`";
    assert_eq!(errors(&used), format!("a.csproj(2,17): Error WH0001: {message}"));
}

#[test]
fn imports_and_choices_apply_in_order() {
    let defining = |symbol| {
        format!("<PropertyGroup><DefineConstants>$(DefineConstants);{symbol}</DefineConstants></PropertyGroup>")
    };
    let [props, shared, targets] =
        ["PROPS", "SHARED", "TARGETS"].map(|it| format!("<Project>{}</Project>", defining(it)));
    let body = format!(
        "<Import Project='..\\Shared\\*.PROPS'/><Import Project='absent' Condition=\"Exists('absent')\"/>\
        <Choose><When Condition='false'>{}</When><When Condition='true'>{}</When><Otherwise>{}</Otherwise></Choose>",
        defining("NO"),
        defining("WHEN"),
        defining("OTHERWISE")
    );
    let files = [
        ("app/a.csproj", &*project(&body)),
        ("Directory.Build.props", &props),
        ("shared/x.props", &shared),
        ("Directory.Build.targets", &targets),
    ];
    assert_snapshot!(check(&files, symbols), @"PROPS TRACE SHARED WHEN DEBUG TARGETS NETCOREAPP NET10_0 NET");
}

#[test]
fn a_reference_takes_the_framework_that_suits_the_program() {
    let with = |frameworks, rest| {
        let group = format!("<PropertyGroup><TargetFrameworks>{frameworks}</TargetFrameworks></PropertyGroup>");
        format!("<Project Sdk='Microsoft.NET.Sdk'>{group}{rest}</Project>")
    };
    let app = with("net472;netcoreapp3.1", "<ItemGroup><ProjectReference Include='..\\LIB\\lib.csproj'/></ItemGroup>");
    let lib = with("net8.0;netstandard2.0;net48", "");
    assert_snapshot!(check(&[("app/a.csproj", &app), ("lib/Lib.csproj", &lib)], symbols), @r"
    TRACE DEBUG NETCOREAPP NETCOREAPP3_1
    TRACE DEBUG NETSTANDARD NETSTANDARD2_0
    ");
}

#[test]
fn globs_choose_sources() {
    let body = "<ItemGroup><Compile Remove='Old\\**;*.g?.cs'/>\
        <Compile Include='..\\common\\**\\*.cs' Exclude='../common/x/*'/>\
        <Compile Include='old/KEEP.cs'/></ItemGroup>";
    let app = project(body);
    let names = "app/B.CS app/a.cs app/a.g1.cs app/bin/c.cs app/.git/d.cs app/sub/obj/e.cs app/Old/f.cs \
        app/Old/Keep.cs common/y/g.cs common/x/h.cs";
    let files: Vec<_> = [("app/a.csproj", &*app)].into_iter().chain(names.split(' ').map(|name| (name, ""))).collect();
    assert_snapshot!(check(&files, sources), @"a: app/a.cs app/B.CS app/sub/obj/e.cs common/y/g.cs app/Old/Keep.cs");
}

#[test]
fn resources_and_copies_are_named_as_by_msbuild() {
    let body = "<ItemGroup><EmbeddedResource Include='**\\*.txt;../shared/**/*.txt'/>\
        <EmbeddedResource Include='../shared/t.dat' LinkBase='L b'/>\
        <EmbeddedResource Update='top.txt' LogicalName='%(Filename)'/>\
        <None Include='../shared/**' CopyToOutputDirectory='always'/><Content Include='top.txt'>\
        <Link>in\\%(Filename).dat</Link><CopyToOutputDirectory>PreserveNewest</CopyToOutputDirectory>\
        </Content></ItemGroup>";
    let app = project(body);
    let names = ["app/1st dir/a-b.c/x y-1.txt", "app/top.txt", "shared/deep/s.txt", "shared/t.dat"];
    let files: Vec<_> = [("app/my-app 2.csproj", &*app)].into_iter().chain(names.map(|name| (name, ""))).collect();
    let describe = |project: &Project| {
        let copies = project.copies.iter().map(|copy| copy.to.display().to_string());
        project.resources.iter().map(|(name, _)| name.clone()).chain(copies).collect::<Vec<_>>().join("\n")
    };
    assert_snapshot!(check(&files, describe), @r"
    my-app_2._1st_dir.a_b.c.x y-1.txt
    top
    my-app_2.deep.s.txt
    my-app_2.L_b.t.dat
    in/top.dat
    deep/s.txt
    t.dat
    ");
}

#[test]
fn what_would_change_the_program_is_named() {
    let body =
        "<ItemGroup><PackageReference Include='StyleCop.Analyzers'/><PackageReference Include='System.Text.Json'/>
<PackageReference Include='xunit'/><PackageReference Include='Newtonsoft.Json'/></ItemGroup>
<Target Name='Generate' BeforeTargets='CoreCompile'><Exec Command='gen'/></Target>
<Target Name='Deploy' AfterTargets='Build'><Copy/></Target>
<Target Name='Sign' AfterTargets='Pack'><Exec/></Target><Target Name='Greet' BeforeTargets='Build'><Message/></Target>";
    assert_snapshot!(errors(body), @r"
    a.csproj(3,54): Error WH0001: whet does not support the package `Newtonsoft.Json`
    a.csproj(4,2): Error WH0001: whet does not support the custom target `Generate`
    a.csproj(5,2): Warning WH0001: whet does not support the custom target `Deploy`
    ");
}

#[test]
fn mistakes_have_places() {
    let all = [
        "<PropertyGroup><A>é</B></PropertyGroup>",
        "<OutputType>Exe</OutputType>",
        "<PropertyGroup><Nullable>yes</Nullable></PropertyGroup>",
        "<PropertyGroup><TargetFramework>dotnet10</TargetFramework></PropertyGroup>",
        "<ItemGroup><ProjectReference Include='lib/lib.csproj'/></ItemGroup>",
        "<ItemGroup><ProjectReference Include='a.csproj'/></ItemGroup>",
        "<ItemGroup><Compile Include='$(None)/**/*.cs'/></ItemGroup>",
        "<ItemGroup><None Include='a.csproj' Link='../x' CopyToOutputDirectory='Always'/></ItemGroup>",
        &format!("<PropertyGroup><A>a</A>{}</PropertyGroup>", "<A>$(A)$(A)</A>".repeat(40)),
    ];
    assert_snapshot!(all.map(errors).join("\n"), @r"
    a.csproj(2,20): Error WH0005: this is not well-formed XML: expected 'A' tag, not 'B'
    a.csproj(2,2): Error WH0005: `<OutputType>` cannot be here
    a.csproj(2,17): Error WH0005: `Nullable` cannot be `yes`
    a.csproj(2,17): Error WH0005: `dotnet10` is not a target framework
    a.csproj(2,30): Error WH0005: `lib/lib.csproj` does not exist
    a.csproj(2,30): Error WH0005: projects reference one another in a cycle: `a.csproj` → `a.csproj`
    a.csproj(2,21): Error WH0001: whet does not support a wildcard that searches the whole file system
    a.csproj(2,18): Error WH0001: whet does not support copying a file to `../x`, which is outside the output folder
    a.csproj(2,325): Error WH0002: this value is longer than 1048576 bytes
    ");
}

#[test]
fn solutions_offer_the_projects_that_suit_the_goal() {
    let folder = tempfile::tempdir().unwrap();
    let uses_lib = "<ItemGroup><ProjectReference Include='../Lib/Lib.csproj'/></ItemGroup>";
    let lines = ["App", "Lib", "Tests"]
        .map(|it| format!("Project(\"{{F}}\") = \"{it}\", \"{it}\\{it}.csproj\", \"{{1}}\"\r\n"));
    let elements = ["App", "Lib", "Tests"].map(|it| format!("<Project Path='{it}/{it}.csproj'/>"));
    for (name, text) in [
        ("App/App.csproj", project(&format!("<PropertyGroup><OutputType>Exe</OutputType></PropertyGroup>{uses_lib}"))),
        ("Lib/Lib.csproj", project("")),
        ("Tests/Tests.csproj", project("<ItemGroup><PackageReference Include='xunit.v3'/></ItemGroup>")),
        ("All.sln", format!("\u{FEFF}\r\nMicrosoft Visual Studio Solution File\r\n{}", lines.concat())),
        ("All.slnx", format!("<Solution><Folder Name='/src/'>{}</Folder></Solution>", elements.concat())),
    ] {
        write(folder.path(), name, text);
    }
    for path in ["All.sln", "All.slnx", ""] {
        let roots = [Goal::Run, Goal::Build, Goal::Test, Goal::Check].map(|goal| {
            let programs = load(&folder.path().join(path), goal).unwrap().programs;
            programs.iter().map(|program| &*program.root().assembly_name).collect::<Vec<_>>().join("+")
        });
        assert_eq!(roots, ["App", "App", "Tests", "App+Tests"], "{path}");
    }
}

#[test]
fn scripts_have_directives() {
    let script = "#!/usr/bin/env whet\n#:property AssemblyName=tool\n#:include parts/*.cs\n\
        #:exclude parts/c.cs\n#:project ../lib\n";
    let library = project("");
    let files = [
        ("bin/a.cs", script),
        ("bin/parts/b.cs", "#:include ../a.cs\n#:include ..\\D.cs"),
        ("bin/parts/c.cs", ""),
        ("bin/d.cs", ""),
        ("lib/L.csproj", &library),
        ("lib/e.cs", ""),
    ];
    assert_snapshot!(check(&files, sources), @r"
    tool: bin/a.cs bin/parts/b.cs bin/d.cs
    L: lib/e.cs
    ");
    let wrong = "#:package Humanizer@2\n#:property Nullable\n#:sdk Microsoft.NET.Sdk.Web\n#:use x";
    assert_snapshot!(check(&[("a.cs", wrong)], sources), @r"
    a.cs(2,1): Error WH0005: expected `#:property Name=Value`
    a.cs(3,1): Error WH0001: whet does not support the SDK `Microsoft.NET.Sdk.Web`
    a.cs(4,1): Error WH0005: there is no directive `#:use`
    a.cs(1,1): Error WH0001: whet does not support the package `Humanizer`
    ");
}

#[test]
fn buffers_stand_in_for_files() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("\u{FEFF}<?xml version='1.0' encoding='utf-16'?>\r\n{}", project(""));
    write(folder.path(), "a.csproj", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    write(folder.path(), "old.cs", "saved");
    let buffers = ["old.cs", "new.cs"].map(|name| (folder.path().join(name), format!("unsaved {name}"))).into();
    let request = Request { path: folder.path(), goal: Goal::Check, properties: &[], buffers: &buffers };
    let workspace = whet_project::load(request).unwrap();
    let texts: Vec<&str> = workspace.programs[0].root().sources.iter().map(|source| &*source.text).collect();
    assert_eq!(texts[..2], ["unsaved new.cs", "unsaved old.cs"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_causes_a_panic(parts in prop::collection::vec(prop::sample::select(PARTS), 0..12)) {
        let text = parts.concat();
        errors(&format!(
            "<PropertyGroup><A>é.İ</A><Version Condition=\"{text}\"/><NoWarn>{text}</NoWarn></PropertyGroup>\
            <ItemGroup><Compile Include=\"x{text}\" Link=\"{text}\"/></ItemGroup>"
        ));
    }
}

const PARTS: &[&str] = &[
    "$(",
    "@(",
    "%(",
    "(",
    ")",
    ")",
    "'",
    "A",
    "é",
    ".",
    ",",
    ";",
    "*",
    "%3",
    "1",
    "[",
    "]",
    "!",
    "==",
    " or ",
    "->",
    "[MSBuild]::",
    "Add",
    "Exists",
    ".Split(",
    ".Substring(",
    ".IndexOf(",
];
