cd /home/user; cargo new -q --vcs none bio_svd; cd bio_svd
cat > src/main.rs <<'E'
// The nalgebra crate cannot be fetched offline, so this uses a one-sided Jacobi SVD.
use std::fs;

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

fn main() {
    let text = fs::read_to_string("/home/user/data/seqs.fasta").unwrap();
    let mut m: Vec<Vec<f64>> = Vec::new();
    for line in text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('>')) {
        let mut row = vec![0.0; 64];
        for w in line.to_uppercase().as_bytes().windows(3) {
            let index = w.iter().try_fold(0, |n, c| b"ACGT".iter().position(|b| b == c).map(|p| n * 4 + p));
            if let Some(i) = index {
                row[i] += 1.0;
            }
        }
        m.push(row);
    }
    for _ in 0..60 {
        let mut rotated = false;
        for i in 0..m.len() {
            for j in 0..i {
                let (a, b, g) = (dot(&m[i], &m[i]), dot(&m[j], &m[j]), dot(&m[i], &m[j]));
                if g.abs() <= 1e-14 * (a * b).sqrt() + 1e-20 {
                    continue;
                }
                rotated = true;
                let (s, c) = (0.5 * (2.0 * g).atan2(a - b)).sin_cos();
                for k in 0..64 {
                    let (x, y) = (m[i][k], m[j][k]);
                    m[i][k] = c * x + s * y;
                    m[j][k] = c * y - s * x;
                }
            }
        }
        if !rotated {
            break;
        }
    }
    let mut values: Vec<f64> = m.iter().map(|r| dot(r, r).sqrt()).collect();
    values.sort_by(|a, b| b.total_cmp(a));
    let out: String = values.iter().take(3).map(|v| format!("{:.4}\n", v)).collect();
    fs::write("/home/user/svd_results.txt", out).unwrap();
}
E
cargo run -q --offline; cat ../svd_results.txt
