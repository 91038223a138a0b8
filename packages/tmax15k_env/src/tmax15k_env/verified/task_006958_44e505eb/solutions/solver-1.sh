cd /home/user
cat >investigator.rs <<'P'
use std::{fs, io::Write, process::{Command, Stdio}};
fn field<'a>(l: &'a str, k: &str) -> &'a str { l.split_whitespace().find_map(|w| w.strip_prefix(k)).unwrap_or("") }
fn decode(h: &str) -> String { h.as_bytes().chunks(2).filter_map(|c| u8::from_str_radix(std::str::from_utf8(c).ok()?, 16).ok()).map(|b| b as char).collect() }
fn esc(s: &str) -> String { s.chars().map(|c| if c == '"' || c == '\\' || c < ' ' { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect() }
fn fingerprint(key: &str) -> String {
    let mut p = Command::new("ssh-keygen").args(["-lf", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    p.stdin.take().unwrap().write_all(key.as_bytes()).unwrap();
    String::from_utf8_lossy(&p.wait_with_output().unwrap().stdout).split_whitespace().nth(1).unwrap_or("").to_string()
}
fn main() {
    let log = fs::read_to_string("/home/user/incident/server.log").unwrap();
    let (ip, payload) = log.lines().filter(|l| l.contains("APP_REQ")).map(|l| (field(l, "IP="), decode(field(l, "PAYLOAD=")))).find(|p| p.1.contains("evil.com")).expect("no attacker");
    let fp = field(log.lines().find(|l| l.contains("SSH_LOGIN") && field(l, "IP=") == ip).expect("no login"), "FINGERPRINT=");
    let path = "/home/user/incident/authorized_keys";
    let kept: String = fs::read_to_string(path).unwrap().split_inclusive('\n').filter(|l| fingerprint(l) != fp).collect();
    fs::write(path, kept).unwrap();
    fs::write("/home/user/report.json", format!("{{\"attacker_ip\": \"{}\", \"decoded_payload\": \"{}\", \"compromised_fingerprint\": \"{}\"}}\n", ip, esc(&payload), fp)).unwrap();
}
P
rustc --edition 2021 investigator.rs && ./investigator; cat report.json incident/authorized_keys
