mkdir -p /home/user/cleaner/src; cd /home/user/cleaner
printf '[package]\nname = "cleaner"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::fs;

fn main() {
    let text = fs::read_to_string("/home/user/sensor_data.csv").unwrap();
    let mut lines = text.lines().filter(|l| !l.trim().is_empty());
    let header = lines.next().unwrap();
    let h = header.split(',').position(|c| c == "humidity").unwrap();
    let rows: Vec<Vec<Option<f64>>> = lines.map(|l| l.split(',').map(|v| v.trim().parse().ok()).collect()).collect();
    let full: Vec<Vec<f64>> = rows.iter().filter_map(|r| r.iter().copied().collect()).collect();
    let mean = |k: usize| full.iter().map(|r| r[k]).sum::<f64>() / full.len() as f64;
    let cov = |a: usize, b: usize| {
        let (ma, mb) = (mean(a), mean(b));
        full.iter().map(|r| (r[a] - ma) * (r[b] - mb)).sum::<f64>()
    };
    let strength = |k: usize| (cov(k, h) / (cov(k, k) * cov(h, h)).sqrt()).abs().max(0.0);
    let x = (0..full[0].len()).filter(|&k| k != h).max_by(|&a, &b| strength(a).total_cmp(&strength(b))).unwrap();
    let m = cov(x, h) / cov(x, x);
    let c = mean(h) - m * mean(x);
    let mut out = format!("{}\n", header);
    for mut r in rows {
        r[h] = r[h].or(r[x].map(|v| m * v + c));
        let cells: Vec<_> = r.iter().map(|v| v.map_or(String::new(), |v| format!("{:.1}", v))).collect();
        out += &(cells.join(",") + "\n");
    }
    fs::write("/home/user/cleaned_data.csv", out).unwrap();
}
E
cargo run --offline -q; cat ../cleaned_data.csv
