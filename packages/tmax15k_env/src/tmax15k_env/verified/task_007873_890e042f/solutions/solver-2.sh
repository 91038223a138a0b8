mkdir -p /home/user/dataset_matcher/src; cd /home/user/dataset_matcher
printf '[package]\nname = "dataset_matcher"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::{fs, path::Path};

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, n) = values.fold((0.0, 0.0), |(s, n), v| (s + v, n + 1.0));
    sum / n
}

fn vector(path: &Path) -> [f64; 3] {
    let text = fs::read_to_string(path).unwrap();
    let mut lines = text.lines().map(|l| l.split(',').map(str::trim).collect::<Vec<_>>());
    let header = lines.next().expect("missing header");
    let col = ["sample_id", "temp", "pressure", "yield"].map(|c| header.iter().position(|h| *h == c).expect("missing column"));
    let mut rows: Vec<[Option<f64>; 3]> = lines
        .filter(|r| r.get(col[0]).map_or(false, |id| !id.is_empty()))
        .map(|r| [1, 2, 3].map(|k| r.get(col[k]).and_then(|v| v.parse().ok())))
        .collect();
    let means = [0, 1, 2].map(|k| mean(rows.iter().filter_map(|r| r[k])));
    let sd = mean(rows.iter().filter_map(|r| r[2]).map(|y| (y - means[2]).powi(2))).sqrt();
    rows.retain(|r| r[2].map_or(false, |y| sd == 0.0 || ((y - means[2]) / sd).abs() <= 2.0));
    [0, 1, 2].map(|k| mean(rows.iter().map(|r| r[k].unwrap_or(means[k]))))
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|k| a[k] * b[k]).sum()
}

fn main() {
    let dir = Path::new("/home/user/datasets");
    let q = vector(&dir.join("query.csv"));
    let mut best = (String::new(), f64::NEG_INFINITY);
    for entry in fs::read_dir(dir).unwrap().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".csv") && name != "query.csv" {
            let v = vector(&entry.path());
            let sim = dot(q, v) / (dot(q, q) * dot(v, v)).sqrt();
            if sim > best.1 {
                best = (name, sim);
            }
        }
    }
    let json = format!("{{\n  \"most_similar_dataset\": {:?},\n  \"cosine_similarity\": {:.4}\n}}\n", best.0, best.1);
    fs::write("/home/user/recommendation.json", json).unwrap();
}
E
cargo run --offline -q; cat ../recommendation.json
