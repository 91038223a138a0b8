mkdir -p /home/user/audit_tool/src; cd /home/user/audit_tool
printf '[package]\nname = "audit_tool"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::fs;
fn rows(n: &str, skip: usize) -> Vec<Vec<String>> {
    fs::read_to_string(format!("/home/user/audit_data/{}", n)).unwrap().lines().skip(skip)
        .filter(|l| !l.trim().is_empty())
        .map(|l| l.split(',').map(|s| s.trim().to_string()).collect()).collect()
}
fn main() {
    let depts = rows("departments.csv", 1);
    let edges = rows("comms.log", 0);
    let mut v: Vec<(usize, i64, String)> = Vec::new();
    for u in rows("users.csv", 1) {
        if depts.iter().any(|d| d[0] == u[2] && d[1] == "Investment") {
            v.push((edges.iter().filter(|e| e[2] == u[0]).count(), u[0].parse().unwrap(), u[1].clone()));
        }
    }
    v.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.cmp(&b.1)));
    let o: Vec<String> = v.iter().take(2)
        .map(|e| format!("{{\"uid\": {}, \"name\": {:?}, \"in_degree\": {}}}", e.1, e.2, e.0)).collect();
    fs::write("/home/user/flagged_employees.json", format!("[{}]\n", o.join(", "))).unwrap();
}
E
cargo build --release --offline -q && target/release/audit_tool; cat ../flagged*
