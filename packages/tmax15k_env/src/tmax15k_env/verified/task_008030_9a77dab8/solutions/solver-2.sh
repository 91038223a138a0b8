cd /home/user
cat >aggregate.sh <<'E'
#!/bin/bash
tr -d '\r' </home/user/embeddings.csv | awk -F, '
function num(x) { return x ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ }
NF==4 && $1!="" && num($2) && num($3) && num($4) { n[$1]++; a[$1]+=$2; b[$1]+=$3; c[$1]+=$4 }
END { for (k in n) printf "%s,%.17g,%.17g,%.17g\n", k, a[k]/n[k], b[k]/n[k], c[k]/n[k] }' | sort >/home/user/means.csv
E
bash aggregate.sh
cat >inference.rs <<'E'
use std::{fs, ptr, time::Instant};
const W: [f64; 3] = [0.25, 0.5, -0.25];
fn main() {
    let text = fs::read_to_string("/home/user/means.csv").unwrap();
    let rows: Vec<(&str, [f64; 3])> = text.lines().map(|l| {
        let p: Vec<&str> = l.split(',').collect();
        (p[0], [p[1].parse().unwrap(), p[2].parse().unwrap(), p[3].parse().unwrap()])
    }).collect();
    let mut scores = vec![0.0f64; rows.len()];
    let start = Instant::now();
    for _ in 0..1_000_000 {
        for (i, r) in rows.iter().enumerate() {
            // The volatile read keeps the optimizer from removing the loop.
            let v = unsafe { ptr::read_volatile(&r.1) };
            scores[i] = v[0] * W[0] + v[1] * W[1] + v[2] * W[2];
        }
    }
    println!("Elapsed: {:?}", start.elapsed());
    let mut best = 0;
    for i in 1..rows.len() { if scores[i] > scores[best] { best = i; } }
    fs::write("/home/user/best_category.txt", format!("{},{:.4}\n", rows[best].0, scores[best])).unwrap();
}
E
rustc /home/user/inference.rs -O && ./inference; cat best_category.txt
