cd /home/user
cargo new --vcs none route-compiler; cd route-compiler
cat > src/main.rs <<'EOF'
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::{error::Error, fs};

#[derive(PartialEq)]
struct Route { params: Vec<String>, handler: String, weight: i64 }

fn keys(list: &str, sep: char) -> Vec<String> {
    let mut v: Vec<String> = list.split(sep)
        .map(|p| p.split('=').next().unwrap().trim().to_string())
        .filter(|k| !k.is_empty()).collect();
    v.sort();
    v
}

fn previous(line: &str) -> Option<((String, String), Route)> {
    let (method, rest) = line.trim().split_once(' ')?;
    let (path, rest) = rest.split_once(" [")?;
    let (params, rest) = rest.split_once("] -> ")?;
    let (handler, rest) = rest.split_once(" (Weight: ")?;
    let weight = rest.trim_end_matches(')').parse().ok()?;
    Some(((method.into(), path.into()), Route { params: keys(params, ','), handler: handler.into(), weight }))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut files: Vec<_> = fs::read_dir("/home/user/routes")?.flatten().map(|e| e.path())
        .filter(|p| p.extension().map_or(false, |e| e == "route")).collect();
    files.sort();
    let mut new: BTreeMap<(String, String), Route> = BTreeMap::new();
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            let f: Vec<_> = line.split_whitespace().collect();
            if f.len() != 4 { continue; }
            let (path, query) = f[1].split_once('?').unwrap_or((f[1], ""));
            let r = Route { params: keys(query, '&'), handler: f[2].into(), weight: f[3].parse()? };
            let key = (f[0].to_string(), path.to_string());
            if new.get(&key).map_or(true, |o| (Reverse(r.weight), &r.handler) < (Reverse(o.weight), &o.handler)) {
                new.insert(key, r);
            }
        }
    }
    let mut list: Vec<_> = new.iter().collect();
    list.sort_by_key(|(k, r)| (Reverse(r.weight), *k));
    let merged: String = list.iter().map(|(k, r)|
        format!("{} {} [{}] -> {} (Weight: {})\n", k.0, k.1, r.params.join(", "), r.handler, r.weight)).collect();
    fs::write("/home/user/merged.txt", merged)?;

    let old: BTreeMap<_, _> = fs::read_to_string("/home/user/routes/previous.txt")?.lines().filter_map(previous).collect();
    let mut diff = String::new();
    for k in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let status = match (old.get(k), new.get(k)) {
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
EOF
cargo run -q --offline; cat ../merged.txt ../diff.txt
