#!/bin/bash
set -e
mkdir -p /home/user/curator/src; cd /home/user/curator
cat > Cargo.toml <<'E'
[package]
name = "curator"
version = "0.1.0"
edition = "2021"
E
cat > src/main.rs <<'E'
//! Artifact curator. No crates are available offline, so it uses std plus the system gzip, tar and sha256sum.
use std::{collections::BTreeMap, fs, io::{self, Write}, path::Path, process::{Command, Stdio}};
type Found = BTreeMap<String, (String, Vec<u8>)>;
const OUT: &str = "/home/user/curated_artifacts";

fn bad(m: &str) -> io::Error { io::Error::new(io::ErrorKind::InvalidData, m) }
fn pipe(cmd: &str, args: &[&str], input: &[u8]) -> io::Result<Vec<u8>> {
    let mut c = Command::new(cmd).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = c.stdin.take().unwrap();
    let o = std::thread::scope(|s| { s.spawn(move || stdin.write_all(input)); c.wait_with_output() })?;
    if o.status.success() { Ok(o.stdout) } else { Err(bad(cmd)) }
}
fn cut(d: &[u8], at: usize, n: usize) -> io::Result<&[u8]> { d.get(at..at + n).ok_or_else(|| bad("truncated")) }
fn le(d: &[u8], at: usize, n: usize) -> io::Result<usize> { Ok(cut(d, at, n)?.iter().rev().fold(0, |a, &b| a << 8 | b as usize)) }

fn consider(name: &str, d: Vec<u8>, found: &mut Found) -> io::Result<()> {
    if d.len() >= 10 && d.starts_with(b"BX01") && le(&d, 4, 2)? >= 2 && le(&d, 6, 4)? == d.len() - 10 {
        let hash = String::from_utf8_lossy(&pipe("sha256sum", &[], &d)?[..64]).into_owned();
        found.entry(hash + ".bx").or_insert((name.rsplit('/').next().unwrap().into(), d));
    }
    Ok(())
}
fn scan_zip(d: &[u8], found: &mut Found) -> io::Result<()> {
    let end = d.windows(4).rposition(|w| w == b"PK\x05\x06").ok_or_else(|| bad("not a zip"))?;
    let mut p = le(d, end + 16, 4)?;
    for _ in 0..le(d, end + 10, 2)? {
        let n = le(d, p + 28, 2)?;
        let name = String::from_utf8_lossy(cut(d, p + 46, n)?);
        if name.ends_with(".bx") {
            let h = le(d, p + 42, 4)?;
            let raw = cut(d, h + 30 + le(d, h + 26, 2)? + le(d, h + 28, 2)?, le(d, p + 20, 4)?)?;
            let data = match le(d, p + 10, 2)? {
                0 => raw.to_vec(),
                8 => pipe("gzip", &["-dc"], &[&[31, 139, 8, 0, 0, 0, 0, 0, 0, 3], raw, cut(d, p + 16, 4)?, cut(d, p + 24, 4)?].concat())?,
                _ => return Err(bad("unsupported compression")),
            };
            consider(&name, data, found)?;
        }
        p += 46 + n + le(d, p + 30, 2)? + le(d, p + 32, 2)?;
    }
    Ok(())
}
fn scan_tar(d: &[u8], found: &mut Found) -> io::Result<()> {
    let list = pipe("tar", &["-tzf", "-", "--quoting-style=literal"], d)?;
    for name in String::from_utf8_lossy(&list).lines().filter(|n| n.ends_with(".bx")) {
        consider(name, pipe("tar", &["-xzOf", "-", "--", name], d)?, found)?;
    }
    Ok(())
}
fn walk(dir: &Path, found: &mut Found) -> io::Result<()> {
    let mut entries = fs::read_dir(dir)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(|e| e.path());
    for e in entries {
        let p = e.path();
        let s = p.to_string_lossy();
        let r = if e.file_type()?.is_dir() { walk(&p, found) }
            else if s.ends_with(".bx") { consider(&s, fs::read(&p)?, found) }
            else if s.ends_with(".zip") { scan_zip(&fs::read(&p)?, found) }
            else if s.ends_with(".tar.gz") { scan_tar(&fs::read(&p)?, found) }
            else { Ok(()) };
        if let Err(e) = r { eprintln!("skipping {s}: {e}"); }
    }
    Ok(())
}
fn put(v: &mut Vec<u8>, fields: &[(usize, usize)]) { for &(x, n) in fields { v.extend(&x.to_le_bytes()[..n]); } }
fn make_zip(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let (mut z, mut dir) = (Vec::new(), Vec::new());
    for (name, d) in files {
        let gz = pipe("gzip", &["-nc"], d)?;
        let raw = &gz[10..gz.len() - 8];
        let common = [(20, 2), (0, 2), (8, 2), (0, 2), (33, 2), (le(&gz, gz.len() - 8, 4)?, 4), (raw.len(), 4), (d.len(), 4), (name.len(), 2), (0, 2)];
        dir.extend(b"PK\x01\x02\x14\x00"); put(&mut dir, &common);
        put(&mut dir, &[(0, 6), (0, 4), (z.len(), 4)]); dir.extend(name.bytes());
        z.extend(b"PK\x03\x04"); put(&mut z, &common); z.extend(name.bytes()); z.extend(raw);
    }
    let start = z.len();
    z.extend(&dir); z.extend(b"PK\x05\x06");
    put(&mut z, &[(0, 4), (files.len(), 2), (files.len(), 2), (dir.len(), 4), (start, 4), (0, 2)]);
    Ok(z)
}
fn esc(s: &str) -> String {
    s.chars().map(|c| if c == '"' || c == '\\' || c < ' ' { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect()
}
fn main() -> io::Result<()> {
    let mut found = Found::new();
    walk(Path::new("/home/user/incoming_artifacts"), &mut found)?;
    let rows: Vec<_> = found.iter().map(|(k, v)| format!("  \"{k}\": \"{}\"", esc(&v.0))).collect();
    let mut files: Vec<_> = found.into_iter().map(|(k, v)| (k, v.1)).collect();
    files.push(("manifest.json".into(), format!("{{\n{}\n}}\n", rows.join(",\n")).into_bytes()));
    fs::create_dir_all(OUT)?;
    for (n, d) in &files { fs::write(Path::new(OUT).join(n), d)?; }
    fs::write("/home/user/curated_release.zip", make_zip(&files)?)
}
E
cargo run --release --offline
