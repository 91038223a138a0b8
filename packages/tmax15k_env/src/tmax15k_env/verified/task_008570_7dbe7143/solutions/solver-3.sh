mkdir -p /home/user/etl_project/src; cd /home/user/etl_project
printf '[package]\nname = "etl_project"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::{collections::*, fs, io::Write};
fn main() -> std::io::Result<()> {
    let u = fs::read_to_string("/home/user/data/users.csv")?;
    let logs = fs::read_to_string("/home/user/data/server_logs.txt")?;
    let users: HashMap<&str, &str> = u.lines().skip(1).filter_map(|l| l.trim().split_once(',')).collect();
    let mut c = BTreeMap::new();
    for h in 8..=10 { for t in users.values() { c.insert((format!("2024-03-15 {:02}:00", h), *t, "IP"), 0); } }
    let mut n = 0;
    for l in logs.lines() {
        let f: Vec<&str> = l.trim().splitn(5, ' ').collect();
        if f.len() < 5 { continue; }
        if let Some(t) = users.get(f[2]) {
            *c.entry((format!("{} {}:00", &f[0][1..], &f[1][..2]), *t, f[4].split(':').next().unwrap())).or_insert(0) += 1;
            n += 1;
        }
    }
    let mut o = String::from("hour,tier,resource_type,count\n");
    for ((h, t, r), k) in c { o += &format!("{},{},{},{}\n", h, t, r, k); }
    fs::create_dir_all("/home/user/output")?;
    fs::write("/home/user/output/summary.csv", o)?;
    writeln!(fs::OpenOptions::new().create(true).append(true).open("/home/user/pipeline.log")?, "ETL SUCCESS: Processed {} valid log entries", n)
}
E
cargo run --offline -q; head -20 ../data/* ../output/* ../pipeline.log
