cd /home/user
cat > parser.rs <<'E'
use std::{fs, io::{self, Write}};
fn parse(l: &str) -> Option<(&str, &str)> {
    let (ts, rest) = l.trim().strip_prefix('[')?.split_once(']')?;
    let (name, v) = rest.split_once(" - ")?.1.split_once(':')?;
    if name.trim() == "memory_utilization" { Some((ts, v.trim())) } else { None }
}
fn run() -> io::Result<()> {
    let data = fs::read("/home/user/telemetry.log")?;
    let mut out = io::BufWriter::new(fs::OpenOptions::new().create(true).append(true).open("/home/user/memory_dashboard.csv")?);
    for (t, v) in String::from_utf8_lossy(&data).lines().filter_map(parse) { writeln!(out, "{},{}", t, v)?; }
    out.flush()
}
fn main() {
    if let Err(e) = run() { eprintln!("parser: {}", e); std::process::exit(1); }
}
E
rustc parser.rs -o parser
printf '/home/user/telemetry.log {\n    size 100k\n    rotate 4\n    compress\n    copytruncate\n    missingok\n}\n' > logrotate.conf
cat > process_metrics.sh <<'E'
#!/bin/bash
export PATH="$PATH:/usr/sbin"
/home/user/parser
logrotate -s /home/user/logrotate.state /home/user/logrotate.conf
E
chmod +x process_metrics.sh; chmod 644 logrotate.conf
# logrotate refuses a log in a world-writable directory.
chmod 755 /home/user
echo '*/5 * * * * /home/user/process_metrics.sh' | crontab -
