#!/bin/bash
set -e
cd /home/user
cat > analyze.rs <<'E'
use std::fs;
fn main() -> std::io::Result<()> {
    let text = fs::read_to_string("/home/user/sensor_data.csv")?;
    let rows: Vec<(f64, f64)> = text.lines().skip(1).filter_map(|l| {
        let mut it = l.split(',').map(|s| s.trim().parse::<f64>().ok().filter(|v| v.is_finite()));
        Some((it.next()??, it.next()??))
    }).collect();
    let n = rows.len() as f64;
    let mean = rows.iter().map(|r| r.0).sum::<f64>() / n;
    let sd = (rows.iter().map(|r| (r.0 - mean).powi(2)).sum::<f64>() / (n - 1.0)).sqrt();
    let clean: Vec<_> = rows.into_iter().filter(|r| (r.0 - mean).abs() <= 2.0 * sd).collect();
    let n = clean.len() as f64;
    let ma = clean.iter().map(|r| r.0).sum::<f64>() / n;
    let mb = clean.iter().map(|r| r.1).sum::<f64>() / n;
    let cov = clean.iter().map(|r| (r.0 - ma) * (r.1 - mb)).sum::<f64>() / (n - 1.0);
    let (var, mu0, var0) = (4.0, 10.0, 2.0);
    let post = (mu0 / var0 + n * mb / var) / (1.0 / var0 + n / var);
    fs::write("/home/user/results.json", format!("{{\n  \"covariance\": {:.4},\n  \"posterior_mean_beta\": {:.4}\n}}\n", cov, post))
}
E
rustc -O analyze.rs -o analyze
./analyze
