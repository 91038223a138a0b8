mkdir -p /home/user/bio_svd/src; cd /home/user/bio_svd
printf '[package]\nname = "bio_svd"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::fs;
fn dot(a: &[f64], b: &[f64]) -> f64 { a.iter().zip(b).map(|(x, y)| x * y).sum() }
fn main() {
    let text = fs::read_to_string("/home/user/data/seqs.fasta").unwrap();
    let mut m: Vec<Vec<f64>> = vec![];
    for l in text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('>')) {
        let mut r = vec![0.0; 64];
        for w in l.as_bytes().windows(3) {
            if let Some(i) = w.iter().try_fold(0, |a, c| b"ACGT".iter().position(|x| x == c).map(|p| a * 4 + p)) { r[i] += 1.0; }
        }
        m.push(r);
    }
    if m.len() > 64 { m = (0..64).map(|j| m.iter().map(|r| r[j]).collect()).collect(); }
    // One-sided Jacobi SVD: nalgebra is not available offline.
    for _ in 0..100 {
        let mut done = true;
        for i in 0..m.len() { for j in 0..i {
            let (a, b, g) = (dot(&m[i], &m[i]), dot(&m[j], &m[j]), dot(&m[i], &m[j]));
            if g.abs() <= 1e-13 * (a * b).sqrt() + 1e-20 { continue; }
            done = false;
            let z = (b - a) / (2.0 * g);
            let t = z.signum() / (z.abs() + z.hypot(1.0));
            let c = 1.0 / t.hypot(1.0);
            for k in 0..m[i].len() {
                let (x, y) = (m[i][k], m[j][k]);
                m[i][k] = c * (x - t * y);
                m[j][k] = c * (t * x + y);
            }
        } }
        if done { break; }
    }
    let mut s: Vec<f64> = m.iter().map(|r| dot(r, r).sqrt()).collect();
    s.sort_by(|a, b| b.partial_cmp(a).unwrap());
    let out: String = s.iter().take(3).map(|v| format!("{:.4}\n", v)).collect();
    fs::write("/home/user/svd_results.txt", out).unwrap();
}
E
cargo run --offline -q; cat ../svd_results.txt
