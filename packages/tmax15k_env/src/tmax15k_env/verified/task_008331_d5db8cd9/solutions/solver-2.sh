#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/curator/src; cd /home/user/curator
printf '[package]\nname = "curator"\nversion = "0.1.0"\nedition = "2021"\n\n# The work is I/O-bound, so favour build time.\n[profile.release]\nopt-level = 0\ncodegen-units = 1\n' > Cargo.toml
cat > src/main.rs <<'E'
// No crates are available offline: gzip, tar and sha256sum supply the primitives.
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io, thread};

type Found = BTreeMap<String, (String, Vec<u8>)>;

fn pipe(cmd: &[&str], input: &[u8]) -> Option<Vec<u8>> {
    let mut child = Command::new(cmd[0]).args(&cmd[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    let (mut stdin, input) = (child.stdin.take()?, input.to_vec());
    thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().ok().filter(|o| o.status.success()).map(|o| o.stdout)
}

fn le(b: &[u8], at: usize, n: usize) -> Option<usize> {
    Some(b.get(at..at + n)?.iter().rev().fold(0, |v, &x| v << 8 | x as usize))
}

fn put(out: &mut Vec<u8>, fields: &[(usize, usize)]) {
    for &(value, n) in fields {
        out.extend(&value.to_le_bytes()[..n]);
    }
}

fn consider(name: &str, data: Vec<u8>, found: &mut Found) {
    if data.len() >= 10 && data.starts_with(b"BX01") && le(&data, 4, 2) >= Some(2) && le(&data, 6, 4) == Some(data.len() - 10) {
        let sum = pipe(&["sha256sum"], &data).expect("sha256sum failed");
        let base = name.rsplit('/').next().unwrap().to_string();
        found.entry(format!("{}.bx", String::from_utf8_lossy(&sum[..64]))).or_insert((base, data));
    }
}

fn scan_zip(z: &[u8], found: &mut Found) -> Option<()> {
    let end = z.windows(4).rposition(|w| w == b"PK\x05\x06")?;
    let mut p = le(z, end + 16, 4)?;
    for _ in 0..le(z, end + 10, 2)? {
        let name = String::from_utf8_lossy(z.get(p + 46..p + 46 + le(z, p + 28, 2)?)?);
        if name.ends_with(".bx") {
            let local = le(z, p + 42, 4)?;
            let start = local + 30 + le(z, local + 26, 2)? + le(z, local + 28, 2)?;
            let raw = z.get(start..start + le(z, p + 20, 4)?)?;
            let data = match le(z, p + 10, 2)? {
                0 => Some(raw.to_vec()),
                // Wrap the deflate stream, its CRC and its size as a gzip member.
                8 => pipe(&["gzip", "-dc"], &[&b"\x1f\x8b\x08\0\0\0\0\0\0\x03"[..], raw, &z[p + 16..p + 20], &z[p + 24..p + 28]].concat()),
                _ => None,
            };
            match data {
                Some(d) => consider(&name, d, found),
                None => eprintln!("unreadable zip member {name}"),
            }
        }
        p += 46 + le(z, p + 28, 2)? + le(z, p + 30, 2)? + le(z, p + 32, 2)?;
    }
    Some(())
}

fn scan_tar(t: &[u8], found: &mut Found) -> Option<()> {
    let list = pipe(&["tar", "-tzf", "-"], t)?;
    for name in String::from_utf8_lossy(&list).lines().filter(|n| n.ends_with(".bx")) {
        consider(name, pipe(&["tar", "-xzOf", "-", "--", name], t)?, found);
    }
    Some(())
}

fn walk(dir: &Path, found: &mut Found) -> io::Result<()> {
    let mut entries = fs::read_dir(dir)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(|e| e.path());
    for e in entries {
        let (path, name) = (e.path(), e.file_name().to_string_lossy().into_owned());
        if e.file_type()?.is_dir() {
            walk(&path, found)?;
        } else if name.ends_with(".bx") {
            consider(&name, fs::read(&path)?, found);
        } else if name.ends_with(".zip") && scan_zip(&fs::read(&path)?, found).is_none()
            || name.ends_with(".tar.gz") && scan_tar(&fs::read(&path)?, found).is_none()
        {
            eprintln!("corrupt archive {name}");
        }
    }
    Ok(())
}

fn make_zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let (mut out, mut central) = (Vec::new(), Vec::new());
    for (name, data) in files {
        let gz = pipe(&["gzip", "-nc"], data).expect("gzip failed");
        let (body, crc) = (&gz[10..gz.len() - 8], le(&gz, gz.len() - 8, 4).unwrap());
        let common = [(20, 2), (0, 2), (8, 2), (0, 2), (0x21, 2), (crc, 4), (body.len(), 4), (data.len(), 4), (name.len(), 2), (0, 2)];
        put(&mut central, &[(0x02014b50, 4), (20, 2)]);
        put(&mut central, &common);
        put(&mut central, &[(0, 6), (0, 4), (out.len(), 4)]);
        central.extend(name.bytes());
        put(&mut out, &[(0x04034b50, 4)]);
        put(&mut out, &common);
        out.extend(name.bytes());
        out.extend(body);
    }
    let start = out.len();
    out.extend(&central);
    put(&mut out, &[(0x06054b50, 4), (0, 4), (files.len(), 2), (files.len(), 2), (central.len(), 4), (start, 4), (0, 2)]);
    out
}

fn escape(s: &str) -> String {
    s.chars().map(|c| if c < ' ' || c == '"' || c == '\\' { format!("\\u{:04x}", c as u32) } else { c.into() }).collect()
}

fn main() -> io::Result<()> {
    let mut found = Found::new();
    walk(Path::new("/home/user/incoming_artifacts"), &mut found)?;
    let lines: Vec<_> = found.iter().map(|(k, v)| format!("  \"{k}\": \"{}\"", escape(&v.0))).collect();
    let mut files: Vec<_> = found.into_iter().map(|(k, v)| (k, v.1)).collect();
    files.push(("manifest.json".into(), format!("{{\n{}\n}}\n", lines.join(",\n")).into_bytes()));
    let dir = Path::new("/home/user/curated_artifacts");
    fs::create_dir_all(dir)?;
    for (name, data) in &files {
        fs::write(dir.join(name), data)?;
    }
    fs::write("/home/user/curated_release.zip", make_zip(&files))
}
E
cargo run --release --offline -q
