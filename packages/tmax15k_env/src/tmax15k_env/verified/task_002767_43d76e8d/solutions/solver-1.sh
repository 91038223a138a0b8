cd /app/log-processor
# The crates are unavailable offline, so the CSV handling uses only the standard library.
sed -i '/^csv/d; /^serde/d' Cargo.toml
cat > src/main.rs <<'E'
use std::io::{self, Read, Write};
use std::mem::take;

fn parse(text: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row, mut field) = (vec![], vec![], String::new());
    let (mut quoted, mut started) = (false, false);
    let mut chars = text.chars().chain(Some('\n')).peekable();
    while let Some(c) = chars.next() {
        match c {
            '"' if quoted => if chars.next_if_eq(&'"').is_some() { field.push('"') } else { quoted = false },
            _ if quoted => field.push(c),
            '"' if field.is_empty() => { quoted = true; started = true }
            ',' => { row.push(take(&mut field)); started = true }
            '\r' | '\n' => if take(&mut started) { row.push(take(&mut field)); rows.push(take(&mut row)) },
            _ => { field.push(c); started = true }
        }
    }
    rows
}

fn quote(s: &str) -> String {
    if s.contains(|c| "\",\r\n".contains(c)) { format!("\"{}\"", s.replace('"', "\"\"")) } else { s.into() }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut out = io::BufWriter::new(io::stdout());
    writeln!(out, "timestamp,ip,message,sensor_type,temperature")?;
    let mut last = ["0.0".to_string(), "0.0".to_string()];
    for (n, r) in parse(&text).iter().enumerate() {
        if r.len() != 5 || (n == 0 && r[0] == "timestamp") { continue; }
        let ip = r[1].rsplit_once('.').map_or(r[1].clone(), |(head, _)| format!("{}.XXX", head));
        for (i, sensor) in ["cpu", "gpu"].iter().enumerate() {
            if !r[3 + i].is_empty() { last[i] = r[3 + i].clone(); }
            writeln!(out, "{},{},{},{},{}", quote(&r[0]), quote(&ip), quote(&r[2]), sensor, quote(&last[i]))?;
        }
    }
    out.flush()
}
E
cargo build --release --offline -q
printf 'timestamp,ip,message,cpu_temp,gpu_temp\n1,1.2.3.4,"a\n""b",5.5,\n2,1.2.3.5,x,,7.0' | target/release/log-processor
