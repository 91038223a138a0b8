cd /home/user; mkdir -p cleaner/src; cd cleaner
printf '[package]\nname = "cleaner"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::fs;

fn main() -> std::io::Result<()> {
    let text = fs::read_to_string("/home/user/sensor_data.csv")?;
    let mut lines = text.lines().filter(|l| !l.trim().is_empty());
    let header = lines.next().expect("The header is missing.");
    let h = header.split(',').position(|c| c == "humidity").expect("There is no humidity column.");
    let rows: Vec<Vec<f64>> = lines.map(|l| l.split(',').map(|v| v.trim().parse().unwrap_or(f64::NAN)).collect()).collect();
    let full: Vec<_> = rows.iter().filter(|r| r.iter().all(|v| !v.is_nan())).collect();
    let mean = |i: usize| full.iter().map(|r| r[i]).sum::<f64>() / full.len() as f64;
    let cov = |i: usize, j: usize| {
        let (a, b) = (mean(i), mean(j));
        full.iter().map(|r| (r[i] - a) * (r[j] - b)).sum::<f64>()
    };
    let (mut x, mut best) = (0, -1.0);
    for i in (0..rows[0].len()).filter(|&i| i != h) {
        let r = (cov(i, h) / (cov(i, i) * cov(h, h)).sqrt()).abs();
        if r > best { x = i; best = r; }
    }
    let m = cov(x, h) / cov(x, x);
    let c = mean(h) - m * mean(x);
    let mut out = format!("{}\n", header);
    for mut r in rows.clone() {
        if r[h].is_nan() { r[h] = m * r[x] + c; }
        out += &r.iter().map(|v| format!("{:.1}", v)).collect::<Vec<_>>().join(",");
        out.push('\n');
    }
    fs::write("/home/user/cleaned_data.csv", out)
}
E
cargo run -q --offline; cat ../cleaned_data.csv
