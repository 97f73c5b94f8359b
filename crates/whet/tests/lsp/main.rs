//! Tests of `whet lsp`, over the protocol and through a real editor. What it answers is tested in `whet-ide`.

mod client;

use std::fs;
use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Trial};
use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

use crate::client::{Client, place, uri};

macro_rules! trials {
    ($($test:ident),+) => {[$(Trial::test(stringify!($test), || {
        $test(tempfile::Builder::new().prefix("whet lsp").tempdir()?.path());
        Ok(())
    })),+]};
}

fn main() {
    let lacks_neovim = Command::new("nvim").arg("--version").output().is_err();
    let mut all = Vec::from(trials!(
        positions_count_utf16,
        solutions_are_one_workspace,
        scripts_stand_alone,
        signatures_references_and_symbols_have_their_places,
        bad_messages_are_refused,
        a_failed_analysis_starts_again
    ));
    all.extend(trials!(neovim).map(|trial| trial.with_ignored_flag(lacks_neovim)));
    libtest_mimic::run(&Arguments::from_args(), all).exit();
}

fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    path
}

fn start(folder: &Path, file: &Path) -> Client {
    let mut client = Client::start(folder, &folder.join(".cache"));
    client.open(file, &fs::read_to_string(file).unwrap());
    client
}

fn positions_count_utf16(folder: &Path) {
    let file = write(folder, "app.cs", "// é\r\nvar s = \"😀\"; s.Lengt();");
    let mut client = start(folder, &file);
    assert_eq!(client.diagnostics(&file)[0]["range"]["start"], json!({ "line": 1, "character": 16 }));
    client.replace(&file, 1, 16..21, "Trim");
    assert_eq!(client.diagnostics(&file), [Value::Null; 0]);
    let tokens = client.ask("textDocument/semanticTokens/full", place(&file, 0, 0)).unwrap();
    assert_eq!(tokens["data"], json!([1, 4, 1, 12, 1, 0, 10, 1, 12, 0, 0, 2, 4, 7, 8]));
    client.stop();
}

fn solutions_are_one_workspace(folder: &Path) {
    let project = |items: &str| {
        let framework = "<PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup>";
        format!("<Project Sdk=\"Microsoft.NET.Sdk\">{framework}<ItemGroup>{items}</ItemGroup></Project>")
    };
    write(
        folder,
        "All.slnx",
        r#"<Solution><Project Path="A/A.csproj"/><Project Path="B/B.csproj"/><Project Path="L/L.csproj"/></Solution>"#,
    );
    write(folder, "L/L.csproj", &project(""));
    let library = write(folder, "L/Base.cs", "public class Base;");
    let users = ["A", "B"].map(|name| {
        write(folder, &format!("{name}/{name}.csproj"), &project(r#"<ProjectReference Include="../L/L.csproj"/>"#));
        write(folder, &format!("{name}/User.cs"), "class User : Base;")
    });
    let mut client = start(folder, &users[0]);
    let mut rename = place(&users[0], 0, 14);
    rename["newName"] = "Root".into();
    let edit = client.ask("textDocument/rename", rename).unwrap();
    for file in users.iter().chain([&library]) {
        assert_eq!(edit["changes"][uri(file)].as_array().map(Vec::len), Some(1), "{edit}");
    }
    for (text, errors) in [("public class Renamed;", 1), ("public class Base { }", 0)] {
        fs::write(&library, text).unwrap();
        client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
        assert_eq!(client.diagnostics(&users[1]).len(), errors);
    }
    client.stop();
}

fn scripts_stand_alone(folder: &Path) {
    write(folder, "one.cs", "new Helper(); class Helper;");
    let file = write(folder, "two.cs", "new Helper();");
    let mut client = start(folder, &file);
    assert_eq!(client.diagnostics(&file)[0]["code"], "CS0246");
    client.stop();
}

fn signatures_references_and_symbols_have_their_places(folder: &Path) {
    let till =
        write(folder, "Till.cs", "static class Till\n{\n    public static void Add(int price, int count) { }\n}");
    let file = write(folder, "app.cs", "/* 😀 */ Till.Add(1, 2);");
    let mut client = start(folder, &file);
    let location = |path: &Path, line: usize, start: usize| {
        let [start, end] = [start, start + "Add".len()].map(|at| json!({ "line": line, "character": at }));
        json!({ "uri": uri(path), "range": { "start": start, "end": end } })
    };

    let help = client.ask("textDocument/signatureHelp", place(&file, 0, 21)).unwrap();
    assert_eq!(
        (&help["activeParameter"], &help["signatures"][0]["parameters"][1]["label"]),
        (&json!(1), &json!("int count"))
    );

    let mut references = place(&file, 0, 15);
    references["context"] = json!({ "includeDeclaration": true });
    let found = client.ask("textDocument/references", references).unwrap();
    assert_eq!(found, json!([location(&till, 2, 23), location(&file, 0, 14)]));

    let outline = client.ask("textDocument/documentSymbol", place(&till, 0, 0)).unwrap();
    assert_eq!(outline[0]["children"][0]["selectionRange"], location(&till, 2, 23)["range"]);
    let named = client.ask("workspace/symbol", json!({ "query": "add" })).unwrap();
    assert_eq!(named[0]["location"], location(&till, 2, 23));
    client.stop();
}

fn bad_messages_are_refused(folder: &Path) {
    let file = write(folder, "app.cs", "int n = 1; n++;");
    let mut client = start(folder, &file);
    client.diagnostics(&file);
    client.input.write_all(b"\xff noise\r\n\r\nContent-Length: 3\r\n\r\n{{{ and more").unwrap();
    let mut header = String::new();
    client.output.read_line(&mut header).unwrap();
    let mut rest = vec![0; header["Content-Length:".len()..].trim().parse::<usize>().unwrap() + 2];
    client.output.read_exact(&mut rest).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&rest).unwrap()["error"]["code"], ErrorCode::ParseError as i32);

    client.notify("textDocument/didChange", json!({ "textDocument": 7 }));
    assert_eq!(client.ask("nothing/known", Value::Null).unwrap_err().code, ErrorCode::MethodNotFound as i32);
    assert_eq!(client.ask("textDocument/hover", json!([])).unwrap_err().code, ErrorCode::InvalidParams as i32);
    assert_eq!(client.ask("textDocument/hover", place(&folder.join("none.cs"), 9, 9)).unwrap(), Value::Null);
    assert!(client.ask("textDocument/hover", place(&file, 0, 4)).unwrap().to_string().contains("int n"));
    client.stop();
}

/// A stopped analyst cannot answer, so a request is sure to be waiting when it is cancelled, or the analyst ends.
fn a_failed_analysis_starts_again(folder: &Path) {
    let file = write(folder, "app.cs", "int n = 1; n++;");
    let mut client = start(folder, &file);
    client.replace(&file, 0, 0..3, "long");
    client.diagnostics(&file);
    let analyst = client.analyst();
    let signal = |name: &str| Command::new("sh").args(["-c", "kill -s $0 $1", name, &analyst]).status().unwrap();
    signal("STOP");
    // The signal reaches one thread, which stops the others only when it next runs.
    let is_stopped = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("status")).is_ok_and(|status| status.contains("State:\tT"))
    };
    while !std::fs::read_dir(format!("/proc/{analyst}/task")).unwrap().flatten().all(is_stopped) {
        std::thread::yield_now();
    }
    let [lost, cancelled] = [(); 2].map(|()| client.send("textDocument/hover", place(&file, 0, 5)));
    client.notify("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(client.answer(cancelled).unwrap_err().code, ErrorCode::RequestCanceled as i32);
    signal("KILL");
    assert_eq!(client.answer(lost).unwrap_err().code, ErrorCode::InternalError as i32);
    client.wait_for(|message| {
        matches!(message, Message::Notification(it) if it.method == "window/logMessage").then_some(())
    });
    assert!(client.ask("textDocument/hover", place(&file, 0, 5)).unwrap().to_string().contains("long n"));
    client.stop();
}

fn neovim(folder: &Path) {
    write(folder, "Greeter.cs", "class Greeter { public string Greet(string name) => name; }\n");
    let file = write(
        folder,
        "Program.cs",
        "var text = new StringBuilder(\"😀\" + new Greeter().Greet(\"\"));\ntext.Clear();\n",
    );
    let mut editor = Command::new("nvim");
    editor.args(["--headless", "--clean", "-n", "-i", "NONE"]).arg(&file).current_dir(folder);
    editor.arg("-S").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lsp/neovim.lua"));
    editor
        .env("WHET", env!("CARGO_BIN_EXE_whet"))
        .envs(["WHET_CACHE", "XDG_CACHE_HOME", "XDG_STATE_HOME"].map(|it| (it, folder.join(".cache"))));
    let ended = editor.output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let expected =
        "using System.Text;\n\nvar text = new StringBuilder(\"😀\" + new Greeter().Welcome(\"\"));\ntext.Clear();\n";
    assert_eq!(fs::read_to_string(file).unwrap(), expected);
    assert!(fs::read_to_string(folder.join("Greeter.cs")).unwrap().contains("Welcome("));
}
