# IMPOSSIBLE: the suggested csv/serde crates are not available offline, so Cargo.toml cannot use them (step 2); everything else is done in Rust with the standard library
set -euo pipefail
[ -d /home/user/bayes_prep ] || cargo new --vcs none /home/user/bayes_prep
cd /home/user/bayes_prep
cat > Cargo.toml <<'EOF'
[package]
name = "bayes_prep"
version = "0.1.0"
edition = "2021"

# No crate registry is reachable here; the standard library covers the parsing and arithmetic.
[dependencies]
EOF
cat > src/main.rs <<'EOF'
use std::{error::Error, fmt::Write, fs};

const HEADER: &str = "sensor_id,successes,trials";

struct Record<'a> {
    sensor_id: &'a str,
    successes: Option<u64>,
    trials: u64,
}

fn parse(line: &str) -> Result<Record<'_>, Box<dyn Error>> {
    let f: Vec<&str> = line.split(',').map(str::trim).collect();
    if f.len() != 3 {
        return Err(format!("expected 3 fields: {line}").into());
    }
    let successes = if f[1].is_empty() { None } else { Some(f[1].parse()?) };
    let trials = f[2].parse()?;
    if successes.map_or(false, |s| s > trials) {
        return Err(format!("successes exceed trials: {line}").into());
    }
    Ok(Record { sensor_id: f[0], successes, trials })
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = fs::read_to_string("/home/user/sensor_data.csv")?;
    let mut lines = input.lines().filter(|l| !l.trim().is_empty());
    if lines.next() != Some(HEADER) {
        return Err("unexpected CSV header".into());
    }
    let records = lines.map(parse).collect::<Result<Vec<_>, _>>()?;

    // Beta-Binomial conjugate update.
    let (mut alpha, mut beta) = (2.0_f64, 5.0_f64);
    for r in &records {
        if let Some(s) = r.successes {
            alpha += s as f64;
            beta += (r.trials - s) as f64;
        }
    }
    let mean = alpha / (alpha + beta);

    let mut out = format!("{HEADER}\n");
    for r in &records {
        let s = r.successes.unwrap_or_else(|| (r.trials as f64 * mean).round() as u64);
        writeln!(out, "{},{},{}", r.sensor_id, s, r.trials)?;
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
