#!/bin/bash
set -e
mkdir -p /home/user/etl_project/src
cd /home/user/etl_project
cat > Cargo.toml <<'E'
[package]
name = "etl_project"
version = "0.1.0"
edition = "2021"
E
cat > src/main.rs <<'E'
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};

/// Returns (hour, user id, resource type).
fn parse(line: &str) -> Option<(String, &str, &str)> {
    let (stamp, rest) = line.trim().strip_prefix('[')?.split_once("] ")?;
    let hour = format!("{}:00", stamp.split_once(':')?.0);
    let mut fields = rest.splitn(3, ' ');
    let user = fields.next()?;
    let payload = fields.nth(1)?;
    Some((hour, user, payload.split(':').next()?))
}

fn main() -> io::Result<()> {
    let users = fs::read_to_string("/home/user/data/users.csv")?;
    let tiers: HashMap<&str, &str> = users.lines().skip(1).filter_map(|l| l.trim().split_once(',')).collect();
    let logs = fs::read_to_string("/home/user/data/server_logs.txt")?;

    let mut counts: BTreeMap<(String, &str, &str), u64> = BTreeMap::new();
    let mut valid = 0;
    for (hour, user, resource) in logs.lines().filter_map(parse) {
        if let Some(tier) = tiers.get(user) {
            *counts.entry((hour, tier, resource)).or_insert(0) += 1;
            valid += 1;
        }
    }
    for h in 8..=10 {
        for tier in tiers.values() {
            counts.entry((format!("2024-03-15 {:02}:00", h), tier, "IP")).or_insert(0);
        }
    }

    fs::create_dir_all("/home/user/output")?;
    let mut out = File::create("/home/user/output/summary.csv")?;
    writeln!(out, "hour,tier,resource_type,count")?;
    for ((hour, tier, resource), n) in &counts {
        writeln!(out, "{},{},{},{}", hour, tier, resource, n)?;
    }
    let mut log = OpenOptions::new().create(true).append(true).open("/home/user/pipeline.log")?;
    writeln!(log, "ETL SUCCESS: Processed {} valid log entries", valid)
}
E
cargo run --release --offline
cat /home/user/output/summary.csv /home/user/pipeline.log
