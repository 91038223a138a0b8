cd /home/user; cargo new --vcs none route-compiler; cd route-compiler
cat > src/main.rs <<'E'
use std::{collections::BTreeMap, fs};
type Routes = BTreeMap<(String, String), (i64, String, String)>;
fn main() {
    let mut files: Vec<_> = fs::read_dir("/home/user/routes").unwrap().map(|e| e.unwrap().path())
        .filter(|p| p.extension().map_or(false, |e| e == "route")).collect();
    files.sort();
    let mut m = Routes::new();
    for p in files {
        for l in fs::read_to_string(p).unwrap().lines() {
            let f: Vec<_> = l.split_whitespace().collect();
            if f.len() != 4 { continue; }
            let (base, query) = f[1].split_once('?').unwrap_or((f[1], ""));
            let mut ks: Vec<_> = query.split('&').filter(|s| !s.is_empty()).map(|s| s.split('=').next().unwrap()).collect();
            ks.sort();
            let k = (f[0].to_string(), base.to_string());
            let v: (i64, String, String) = (f[3].parse().unwrap(), f[2].to_string(), ks.join(", "));
            if m.get(&k).map_or(true, |o| v.0 > o.0 || (v.0 == o.0 && v.1 < o.1)) { m.insert(k, v); }
        }
    }
    let mut prev = Routes::new();
    for l in fs::read_to_string("/home/user/routes/previous.txt").unwrap().lines() {
        if let Some((a, b)) = l.trim().split_once("] -> ") {
            let (id, ks) = a.split_once(" [").unwrap();
            let (method, base) = id.split_once(' ').unwrap();
            let (h, w) = b.split_once(" (Weight: ").unwrap();
            let mut ks: Vec<_> = ks.split(", ").collect();
            ks.sort();
            prev.insert((method.into(), base.into()), (w.trim_end_matches(')').parse().unwrap(), h.into(), ks.join(", ")));
        }
    }
    let mut rows: Vec<_> = m.iter().collect();
    rows.sort_by_key(|r| -(r.1).0);
    fs::write("/home/user/merged.txt", rows.iter().map(|(k, v)| format!("{} {} [{}] -> {} (Weight: {})\n", k.0, k.1, v.2, v.1, v.0)).collect::<String>()).unwrap();
    let mut keys: Vec<_> = m.keys().chain(prev.keys()).collect();
    keys.sort(); keys.dedup();
    let mut out = String::new();
    for k in keys {
        let s = match (prev.get(k), m.get(k)) { (None, _) => "ADDED", (_, None) => "REMOVED", (a, b) if a != b => "MODIFIED", _ => continue };
        out += &format!("{}: {} {}\n", s, k.0, k.1);
    }
    fs::write("/home/user/diff.txt", out).unwrap();
}
E
cargo run --offline -q; cat ../merged.txt ../diff.txt
