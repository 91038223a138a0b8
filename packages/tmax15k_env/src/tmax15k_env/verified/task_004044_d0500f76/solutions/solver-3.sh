cd /home/user; cargo new -q --vcs none route-compiler; cd route-compiler
cat > src/main.rs <<'E'
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

#[derive(PartialEq)]
struct Route { keys: Vec<String>, handler: String, weight: i64 }
type Table = BTreeMap<(String, String), Route>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut files = Vec::new();
    for e in fs::read_dir("/home/user/routes")? {
        let p = e?.path();
        if p.is_file() && p.extension().map_or(false, |x| x == "route") { files.push(p); }
    }
    files.sort();
    let mut cur = Table::new();
    for p in files {
        for line in fs::read_to_string(p)?.lines() {
            let f: Vec<_> = line.split_whitespace().collect();
            if f.len() != 4 { continue; }
            let (base, query) = f[1].split_once('?').unwrap_or((f[1], ""));
            let mut keys: Vec<String> = query.split('&').filter(|s| !s.is_empty())
                .map(|s| s.split('=').next().unwrap().to_string()).collect();
            keys.sort();
            let r = Route { keys, handler: f[2].into(), weight: f[3].parse()? };
            let k = (f[0].to_string(), base.to_string());
            if cur.get(&k).map_or(true, |o| r.weight > o.weight || (r.weight == o.weight && r.handler < o.handler)) {
                cur.insert(k, r);
            }
        }
    }
    let mut prev = Table::new();
    for line in fs::read_to_string("/home/user/routes/previous.txt")?.lines() {
        if line.trim().is_empty() { continue; }
        let bad = "malformed line in previous.txt";
        let (method, rest) = line.trim().split_once(' ').ok_or(bad)?;
        let (base, rest) = rest.split_once(" [").ok_or(bad)?;
        let (keys, rest) = rest.split_once("] -> ").ok_or(bad)?;
        let (handler, w) = rest.split_once(" (Weight: ").ok_or(bad)?;
        let mut keys: Vec<String> = keys.split(',').map(|s| s.trim().to_string()).filter(|s| !s.is_empty()).collect();
        keys.sort();
        prev.insert((method.into(), base.into()), Route { keys, handler: handler.into(), weight: w.trim_end_matches(')').parse()? });
    }
    let mut rows: Vec<_> = cur.iter().collect();
    rows.sort_by_key(|(_, r)| std::cmp::Reverse(r.weight));
    let merged: String = rows.iter().map(|(k, r)| format!("{} {} [{}] -> {} (Weight: {})\n", k.0, k.1, r.keys.join(", "), r.handler, r.weight)).collect();
    fs::write("/home/user/merged.txt", merged)?;
    let mut diff = String::new();
    for k in cur.keys().chain(prev.keys()).collect::<BTreeSet<_>>() {
        let status = match (prev.get(k), cur.get(k)) {
            (None, _) => "ADDED",
            (_, None) => "REMOVED",
            (a, b) if a != b => "MODIFIED",
            _ => continue,
        };
        diff += &format!("{}: {} {}\n", status, k.0, k.1);
    }
    fs::write("/home/user/diff.txt", diff)?;
    Ok(())
}
E
cargo run -q --offline; cat ../merged.txt ../diff.txt
