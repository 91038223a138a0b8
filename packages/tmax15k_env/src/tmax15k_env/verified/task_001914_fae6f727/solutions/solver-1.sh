#!/bin/bash
set -e
mkdir -p /home/user/bayes_prep/src
cd /home/user/bayes_prep
cat > Cargo.toml <<'EOF'
[package]
name = "bayes_prep"
version = "0.1.0"
edition = "2021"

# No crate registry is reachable here (so no csv/serde); the standard library
# is enough for this three-column, unquoted CSV.
[dependencies]
EOF
cat > src/main.rs <<'EOF'
use std::{error::Error, fmt::Write, fs};

const HEADER: &str = "sensor_id,successes,trials";

struct Row {
    id: String,
    successes: Option<u64>,
    trials: u64,
}

fn parse(line: &str) -> Result<Row, Box<dyn Error>> {
    let f: Vec<&str> = line.split(',').map(str::trim).collect();
    if f.len() != 3 {
        return Err(format!("malformed row: {line}").into());
    }
    let successes = if f[1].is_empty() { None } else { Some(f[1].parse::<u64>()?) };
    let trials: u64 = f[2].parse()?;
    if successes.map_or(false, |s| s > trials) {
        return Err(format!("more successes than trials: {line}").into());
    }
    Ok(Row { id: f[0].to_string(), successes, trials })
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("/home/user/sensor_data.csv")?;
    let mut lines = text.lines().filter(|l| !l.trim().is_empty());
    if lines.next().map(str::trim) != Some(HEADER) {
        return Err("unexpected header".into());
    }
    let rows = lines.map(parse).collect::<Result<Vec<_>, _>>()?;

    let (mut alpha, mut beta) = (2.0_f64, 5.0_f64);
    for r in &rows {
        if let Some(s) = r.successes {
            alpha += s as f64;
            beta += (r.trials - s) as f64;
        }
    }
    let mean = alpha / (alpha + beta);

    let mut out = format!("{HEADER}\n");
    for r in &rows {
        let s = r.successes.unwrap_or_else(|| (r.trials as f64 * mean).round() as u64);
        writeln!(out, "{},{},{}", r.id, s, r.trials)?;
    }
    fs::write("/home/user/cleaned_data.csv", out)?;
    fs::write(
        "/home/user/metrics.txt",
        format!("Posterior Alpha: {alpha:.4}\nPosterior Beta: {beta:.4}\nPosterior Mean: {mean:.4}\n"),
    )?;
    Ok(())
}
EOF
cargo run --offline
cat /home/user/metrics.txt /home/user/cleaned_data.csv
