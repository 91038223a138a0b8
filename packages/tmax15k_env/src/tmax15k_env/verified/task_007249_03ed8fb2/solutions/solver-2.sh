#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze.rs <<'E'
use std::fs;

fn parse(line: &str) -> Option<(f64, f64)> {
    let mut cols = line.split(',').map(|c| c.trim().parse::<f64>().ok().filter(|v| v.is_finite()));
    Some((cols.next()??, cols.next()??))
}

fn main() -> std::io::Result<()> {
    let mut rows: Vec<_> = fs::read_to_string("/home/user/sensor_data.csv")?.lines().skip(1).filter_map(parse).collect();
    assert!(rows.len() > 1, "not enough valid rows");
    let n = rows.len() as f64;
    let mean = rows.iter().map(|r| r.0).sum::<f64>() / n;
    let sd = (rows.iter().map(|r| (r.0 - mean).powi(2)).sum::<f64>() / (n - 1.0)).sqrt();
    rows.retain(|r| (r.0 - mean).abs() <= 2.0 * sd);

    let n = rows.len() as f64;
    let alpha = rows.iter().map(|r| r.0).sum::<f64>() / n;
    let beta = rows.iter().map(|r| r.1).sum::<f64>() / n;
    let cov = rows.iter().map(|r| (r.0 - alpha) * (r.1 - beta)).sum::<f64>() / (n - 1.0);
    let (prior_mean, prior_var, var) = (10.0, 2.0, 4.0);
    let posterior = (prior_mean / prior_var + n * beta / var) / (1.0 / prior_var + n / var);
    fs::write("/home/user/results.json",
              format!("{{\n  \"covariance\": {:.4},\n  \"posterior_mean_beta\": {:.4}\n}}\n", cov, posterior))
}
E
rustc /home/user/analyze.rs -o /home/user/analyze
/home/user/analyze
