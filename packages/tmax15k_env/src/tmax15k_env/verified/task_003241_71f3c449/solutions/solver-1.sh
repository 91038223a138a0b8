cd /home/user
cat > generate_report.rs <<'E'
use std::{fs, process::Command};
fn main() {
    let d = "/home/user/target_system";
    let out = Command::new("sha256sum").arg(format!("{}/src/main.rs", d)).output().unwrap();
    let hash = String::from_utf8_lossy(&out.stdout[..64]).to_string();
    let rel = fs::read_to_string(format!("{}/releases.txt", d)).unwrap();
    let version = rel.lines().find(|l| l.starts_with(&hash)).unwrap().split_whitespace().nth(1).unwrap();
    let rules = fs::read_to_string(format!("{}/config/sudoers_rules", d)).unwrap();
    let user = rules.lines().find(|l| !l.starts_with('#') && l.contains('(')).unwrap().split(|c| c == '(' || c == ')').nth(1).unwrap();
    // The audited tool puts its argument unquoted into a shell command.
    let json = format!("{{\"version\": {:?}, \"vulnerability\": \"command_injection\", \"escalation_user\": {:?}, \"poc_payload\": {:?}}}\n", version, user, "; whoami > /tmp/pwned #");
    fs::write("/home/user/vuln_report.json", json).unwrap();
}
E
rustc generate_report.rs && ./generate_report; cat vuln_report.json
