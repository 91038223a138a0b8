#!/bin/bash
set -e
cd /home/user/pipeline
# csv and serde cannot be fetched offline; the three-column file only needs std.
cp Cargo.toml Cargo.toml.bak; cp src/main.rs src/main.rs.bak
sed -i '/^csv =/d; /^serde =/d' Cargo.toml
cat > src/main.rs <<'E'
use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::time::Instant;

struct Record {
    f1: f64,
    f2: f64,
    label: i32,
}

/// Mean and sample standard deviation.
fn stats(rows: &[Record], get: fn(&Record) -> f64) -> (f64, f64) {
    let n = rows.len() as f64;
    let mean = rows.iter().map(get).sum::<f64>() / n;
    let var = rows.iter().map(|r| (get(r) - mean).powi(2)).sum::<f64>() / (n - 1.0);
    (mean, var.sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut records = Vec::new();
    for line in fs::read_to_string("/home/user/data.csv")?.lines().skip(1).filter(|l| !l.is_empty()) {
        let c: Vec<&str> = line.split(',').map(str::trim).collect();
        if c.len() != 3 {
            return Err(format!("bad row: {line}").into());
        }
        records.push(Record { f1: c[0].parse()?, f2: c[1].parse()?, label: c[2].parse()? });
    }

    // Split first, so that the statistics see only training rows.
    let (train, test) = records.split_at(800);
    let (mean_f1, std_f1) = stats(train, |r| r.f1);
    let (mean_f2, std_f2) = stats(train, |r| r.f2);
    let scale = |r: &Record| ((r.f1 - mean_f1) / std_f1, (r.f2 - mean_f2) / std_f2);
    let _train_scaled: Vec<_> = train.iter().map(scale).collect();

    let start = Instant::now();
    let reduced: Vec<f64> = test.iter().map(scale).map(|(a, b)| (a + b) / 2.0).collect();
    println!("Inference time: {:?}", start.elapsed());

    let mut out = BufWriter::new(File::create("/home/user/test_transformed.csv")?);
    writeln!(out, "reduced_f,label")?;
    for (v, r) in reduced.iter().zip(test) {
        writeln!(out, "{:.4},{}", v, r.label)?;
    }
    out.flush()?;
    Ok(())
}
E
cargo run --release --offline; head -3 ../test_transformed.csv; wc -l ../test_transformed.csv
