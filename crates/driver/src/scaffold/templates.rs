//! What `whet new` writes. Each is ordinary .NET, which `dotnet` takes as it is.

use unicode_ident::{is_xid_continue, is_xid_start};

pub const SCRIPT: &str = r#"#!/usr/bin/env whet

string name = args.Length > 0 ? args[0] : "world";
Console.WriteLine($"Hello, {name}!");
"#;

const PROGRAM: &str = r#"Console.WriteLine("Hello, world!");
"#;

const GREETER: &str = r#"public static class Greeter
{
    public static string Greet(string name) => $"Hello, {name}!";
}
"#;

const TESTS: &str = r#"public class SumTests
{
    [Theory]
    [InlineData(1, 2, 3)]
    [InlineData(-1, 1, 0)]
    public void Adds(int left, int right, int sum) => Assert.Equal(sum, left + right);
}
"#;

/// whet has xUnit built in. The other packages let `dotnet test` find the tests.
const XUNIT_ITEMS: &str = r#"  <ItemGroup>
    <PackageReference Include="xunit" Version="2.9.3" />
    <PackageReference Include="xunit.runner.visualstudio" Version="3.1.4" />
    <PackageReference Include="Microsoft.NET.Test.Sdk" Version="17.14.1" />
    <Using Include="Xunit" />
  </ItemGroup>
"#;

pub struct Project {
    /// The text of the `.csproj`.
    pub settings: String,
    pub source_name: &'static str,
    pub source: String,
}

pub fn console() -> Project {
    Project { settings: settings("Exe", ""), source_name: "Program.cs", source: PROGRAM.into() }
}

pub fn library(name: &str) -> Project {
    let namespace: Vec<String> = name.split('.').filter(|part| !part.is_empty()).map(identifier).collect();
    let source = format!("namespace {};\n\n{GREETER}", namespace.join("."));
    Project { settings: settings("Library", ""), source_name: "Greeter.cs", source }
}

pub fn xunit() -> Project {
    Project { settings: settings("Library", XUNIT_ITEMS), source_name: "SumTests.cs", source: TESTS.into() }
}

fn settings(output_type: &str, items: &str) -> String {
    format!(
        r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net10.0</TargetFramework>
    <OutputType>{output_type}</OutputType>
    <Nullable>enable</Nullable>
    <ImplicitUsings>enable</ImplicitUsings>
  </PropertyGroup>
{items}</Project>
"#
    )
}

/// `my-shapes` becomes `MyShapes`, and `2d` becomes `_2d`. No keyword starts with a capital.
fn identifier(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words = name.split(|letter: char| letter == '_' || letter.len_utf16() > 1 || !is_xid_continue(letter));
    let joined: String = words.map(capitalised).collect();
    if joined.starts_with(is_xid_start) { joined } else { format!("_{joined}") }
}
