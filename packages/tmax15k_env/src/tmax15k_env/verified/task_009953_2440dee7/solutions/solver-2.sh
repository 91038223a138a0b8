cd /home/user; cargo new -q --vcs none bio_svd; cd bio_svd
cat > src/main.rs <<'E'
use std::fs;

fn dot(a: &[f64; 64], b: &[f64; 64]) -> f64 { a.iter().zip(b).map(|(x, y)| x * y).sum() }

fn main() {
    let text = fs::read_to_string("/home/user/data/seqs.fasta").unwrap();
    let mut rows = Vec::new();
    for line in text.lines().filter(|l| !l.starts_with('>') && !l.trim().is_empty()) {
        let mut row = [0.0; 64];
        for w in line.trim().as_bytes().windows(3) {
            if let Some(k) = w.iter().try_fold(0, |k, c| b"ACGT".iter().position(|b| b == c).map(|p| k * 4 + p)) {
                row[k] += 1.0;
            }
        }
        rows.push(row);
    }
    // The nalgebra crate cannot be fetched offline, so one-sided Jacobi rotations compute the SVD.
    for _ in 0..60 {
        for i in 0..rows.len() {
            for j in 0..i {
                let (a, b) = (rows[i], rows[j]);
                let (s, c) = (0.5 * (2.0 * dot(&a, &b)).atan2(dot(&b, &b) - dot(&a, &a))).sin_cos();
                for k in 0..64 {
                    rows[j][k] = c * b[k] + s * a[k];
                    rows[i][k] = c * a[k] - s * b[k];
                }
            }
        }
    }
    let mut values: Vec<f64> = rows.iter().map(|r| dot(r, r).sqrt()).collect();
    values.sort_by(|a, b| b.total_cmp(a));
    fs::write("/home/user/svd_results.txt", values.iter().take(3).map(|v| format!("{:.4}\n", v)).collect::<String>()).unwrap();
}
E
cargo run -q --offline; cat ../svd_results.txt
