cd /app/log-processor
# The crates are not available offline, so the CSV handling uses the standard library only.
sed -i '/^csv/d; /^serde/d' Cargo.toml
cat > src/main.rs <<'EOF'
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
            '"' if !started => { quoted = true; started = true }
            ',' => { row.push(take(&mut field)); started = false }
            '\r' | '\n' => if started || !row.is_empty() {
                row.push(take(&mut field));
                rows.push(take(&mut row));
                started = false;
            },
            _ => { field.push(c); started = true }
        }
    }
    rows
}

fn quote(s: &str) -> String {
    if s.contains(|c| matches!(c, ',' | '"' | '\r' | '\n')) { format!("\"{}\"", s.replace('"', "\"\"")) } else { s.into() }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut out = io::BufWriter::new(io::stdout());
    writeln!(out, "timestamp,ip,message,sensor_type,temperature")?;
    let mut last = ["0.0".to_string(), "0.0".to_string()];
    for r in parse(&text).iter().skip(1).filter(|r| r.len() == 5) {
        let ip = r[1].rsplit_once('.').map_or(r[1].clone(), |(head, _)| format!("{}.XXX", head));
        for (i, sensor) in ["cpu", "gpu"].iter().enumerate() {
            if !r[3 + i].is_empty() { last[i] = r[3 + i].clone(); }
            writeln!(out, "{},{},{},{},{}", quote(&r[0]), quote(&ip), quote(&r[2]), sensor, quote(&last[i]))?;
        }
    }
    out.flush()
}
EOF
cargo build -q --release --offline
printf 'timestamp,ip,message,cpu_temp,gpu_temp\n1,1.2.3.4,"a\n""b""",4.5,\r\n2,1.2.3.5,é,,7.0' | target/release/log-processor
