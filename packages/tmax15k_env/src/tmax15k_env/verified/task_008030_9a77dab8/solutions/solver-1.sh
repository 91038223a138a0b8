#!/bin/bash
set -e
cd /home/user
awk -F, 'function num(s) { return s ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ }
{ sub(/\r$/, "") }
NF == 4 && $1 != "" && num($2) && num($3) && num($4) { n[$1]++; a[$1] += $2; b[$1] += $3; c[$1] += $4 }
END { for (k in n) printf "%s,%.17g,%.17g,%.17g\n", k, a[k]/n[k], b[k]/n[k], c[k]/n[k] }' /home/user/embeddings.csv | sort > /home/user/category_means.csv
cat > /home/user/inference.rs <<'EOF'
use std::{fs, ptr, time::Instant};

const W: [f64; 3] = [0.25, 0.5, -0.25];

fn dot(v: &[f64; 3]) -> f64 {
    v.iter().zip(W.iter()).map(|(a, b)| a * b).sum()
}

fn main() {
    let text = fs::read_to_string("/home/user/category_means.csv").expect("read means");
    let rows: Vec<(&str, [f64; 3])> = text
        .lines()
        .map(|line| {
            let f: Vec<&str> = line.split(',').collect();
            let num = |i: usize| f[i].parse::<f64>().expect("number");
            (f[0], [num(1), num(2), num(3)])
        })
        .collect();

    // Volatile accesses stop the optimiser from removing the benchmark loop.
    let mut sink = 0.0;
    let start = Instant::now();
    for _ in 0..1_000_000 {
        for (_, v) in &rows {
            unsafe { ptr::write_volatile(&mut sink, dot(&ptr::read_volatile(v))) };
        }
    }
    println!("Elapsed: {:?}", start.elapsed());

    let (name, score) = rows
        .iter()
        .map(|(n, v)| (n, dot(v)))
        .max_by(|a, b| a.1.partial_cmp(&b.1).unwrap())
        .expect("no categories");
    fs::write("/home/user/best_category.txt", format!("{},{:.4}\n", name, score)).expect("write result");
}
EOF
rustc /home/user/inference.rs -O
/home/user/inference
