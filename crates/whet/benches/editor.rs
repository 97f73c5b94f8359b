//! Times `whet lsp` as an editor sees it: `cargo bench --bench editor -- FILE [KEYSTROKES]`.
//!
//! The folder of FILE is the workspace. A statement is typed and taken away, again and again, before the file's last
//! `return`, with a pause now and then in which the whole program is checked.

#[path = "../tests/lsp/client.rs"]
mod client;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use client::{Client, place};

const STATEMENT: &str = "Console.WriteLine(new List<int>().Where(n => n.Equals(1)).Count());";
const KEYSTROKES_BETWEEN_PAUSES: usize = 100;

fn main() {
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let Some(file) = arguments.next() else {
        return println!("usage: cargo bench --bench editor -- FILE [KEYSTROKES]");
    };
    let keystrokes = arguments.next().map_or(3000, |count| count.parse().expect("a number of keystrokes"));
    let file = &Path::new(&file).canonicalize().expect("FILE exists");
    let (text, cache) = (fs::read_to_string(file).unwrap(), tempfile::tempdir().unwrap());
    let returns = text.lines().enumerate().filter(|(_, line)| line.trim_start().starts_with("return "));
    let (line, _) = returns.last().expect("FILE has a line that starts with `return`");

    let start = Instant::now();
    let mut client = Client::start(file.parent().unwrap(), cache.path());
    client.open(file, &text);
    client.diagnostics(file);
    println!("first diagnostics  {:.0?}", start.elapsed());

    let (mut diagnostics, mut completions, mut memory) = (Vec::new(), Vec::new(), Vec::new());
    for (count, (column, letter)) in STATEMENT.char_indices().cycle().take(keystrokes).enumerate() {
        if column == 0 && count > 0 {
            client.replace(file, line, 0..STATEMENT.len(), "");
            client.diagnostics(file);
        }
        let start = Instant::now();
        client.replace(file, line, column..column, &letter.to_string());
        client.diagnostics(file);
        diagnostics.push(start.elapsed());
        // Editors ask after a dot, and at the first letter of a name.
        if letter == '.'
            || letter.is_alphabetic() && !STATEMENT[..column].ends_with(|it: char| it.is_alphabetic() || it == '.')
        {
            let items = client.ask("textDocument/completion", place(file, line, column + 1)).unwrap();
            completions.push(start.elapsed());
            assert!(items[0].is_object() || letter != '.', "no completions after `{}`", &STATEMENT[..=column]);
        }
        if (count + 1) % KEYSTROKES_BETWEEN_PAUSES == 0 {
            thread::sleep(Duration::from_secs(1));
            // What the pause brought is not the answer to the next keystroke.
            client.ask("textDocument/hover", place(file, 0, 0)).unwrap();
            memory.push(peak_megabytes(&client.process.id().to_string()) + peak_megabytes(&client.analyst()));
        }
    }
    for (name, times) in [("diagnostics", &mut diagnostics), ("completion", &mut completions)] {
        times.sort();
        let [median, slow] = [50, 95].map(|percent| times[times.len() * percent / 100]);
        println!("{name:18} median {median:.1?}, 95th percentile {slow:.1?}, of {}", times.len());
    }
    println!("peak MB so far, at each pause  {memory:?}");
    client.stop();
}

fn peak_megabytes(process: &str) -> usize {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() / 1024
}
