#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/graph_compare/src; cd /home/user/graph_compare
printf '[package]\nname = "graph_compare"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::{error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let csv = fs::read_to_string("/home/user/node_types.csv")?;
    let types: HashMap<&str, &str> = csv.lines().skip(1)
        .filter_map(|l| l.split_once(',')).map(|(n, t)| (n.trim(), t.trim())).collect();
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for entry in fs::read_dir("/home/user/networks")? {
        let text = fs::read_to_string(entry?.path())?;
        let mut adj: HashMap<&str, Vec<&str>> = HashMap::new();
        for line in text.lines() {
            let mut it = line.split_whitespace();
            if let (Some(u), Some(v)) = (it.next(), it.next()) {
                adj.entry(u).or_default().push(v);
                adj.entry(v).or_default().push(u);
            }
        }
        for &start in adj.keys().filter(|n| types.get(*n) == Some(&"A")) {
            let mut dist = HashMap::from([(start, 0usize)]);
            let mut queue = VecDeque::from([start]);
            while let Some(u) = queue.pop_front() {
                let d = dist[u];
                if types.get(u) == Some(&"B") {
                    *counts.entry(d).or_default() += 1;
                }
                for &v in &adj[u] {
                    if !dist.contains_key(v) {
                        dist.insert(v, d + 1);
                        queue.push_back(v);
                    }
                }
            }
        }
    }
    let total: usize = counts.values().sum();
    let mut diff: BTreeMap<usize, f64> = counts.iter().map(|(&k, &c)| (k, c as f64 / total as f64)).collect();
    // The reference is a flat JSON object of "length": probability.
    let json = fs::read_to_string("/home/user/reference_dist.json")?;
    for pair in json.trim().trim_matches(|c| c == '{' || c == '}').split(',') {
        if let Some((k, p)) = pair.split_once(':') {
            *diff.entry(k.trim().trim_matches('"').parse()?).or_default() -= p.trim().parse::<f64>()?;
        }
    }
    let tvd = 0.5 * diff.values().map(|d| d.abs()).sum::<f64>();
    fs::write("/home/user/tvd_result.txt", format!("{:.4}\n", tvd))?;
    Ok(())
}
E
cargo run --offline -q
cat /home/user/tvd_result.txt
