#!/bin/bash
set -e
cd /home/user/pipeline
# The csv and serde crates cannot be fetched offline; this plain numeric CSV needs only std.
sed -i '/^csv = /d; /^serde = /d' Cargo.toml
cat > src/main.rs <<'E'
use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::time::Instant;

const TRAIN_ROWS: usize = 800;

struct Record {
    f1: f64,
    f2: f64,
    label: i32,
}

/// Mean and sample standard deviation of one feature.
fn stats(rows: &[Record], feature: fn(&Record) -> f64) -> (f64, f64) {
    let n = rows.len() as f64;
    let mean = rows.iter().map(feature).sum::<f64>() / n;
    let var = rows.iter().map(|r| (feature(r) - mean).powi(2)).sum::<f64>() / (n - 1.0);
    (mean, var.sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut records = Vec::new();
    for line in fs::read_to_string("/home/user/data.csv")?.lines().skip(1).filter(|l| !l.trim().is_empty()) {
        match line.trim().split(',').collect::<Vec<_>>()[..] {
            [f1, f2, label] => records.push(Record { f1: f1.parse()?, f2: f2.parse()?, label: label.parse()? }),
            _ => return Err(format!("bad row: {}", line).into()),
        }
    }

    // Split before computing any statistic.
    let (train, test) = records.split_at(TRAIN_ROWS);
    let (mean_f1, std_f1) = stats(train, |r| r.f1);
    let (mean_f2, std_f2) = stats(train, |r| r.f2);
    let scale = |r: &Record| ((r.f1 - mean_f1) / std_f1, (r.f2 - mean_f2) / std_f2);
    let train_scaled: Vec<_> = train.iter().map(scale).collect();
    println!("Scaled {} training rows", train_scaled.len());

    let start = Instant::now();
    let reduced: Vec<f64> = test.iter().map(scale).map(|(a, b)| (a + b) / 2.0).collect();
    println!("Inference time: {:?}", start.elapsed());

    let mut out = BufWriter::new(File::create("/home/user/test_transformed.csv")?);
    writeln!(out, "reduced_f,label")?;
    for (value, r) in reduced.iter().zip(test) {
        writeln!(out, "{:.4},{}", value, r.label)?;
    }
    out.flush()?;
    Ok(())
}
E
cargo run --release --offline
head -n 3 /home/user/test_transformed.csv
