cd /home/user
cat > generate_report.rs <<'E'
use std::{fs, process::Command};
fn main() {
    let dir = "/home/user/target_system";
    let sum = Command::new("sha256sum").arg(format!("{}/src/main.rs", dir)).output().unwrap();
    let sum = String::from_utf8(sum.stdout).unwrap();
    let hash = sum.split_whitespace().next().unwrap();
    let releases = fs::read_to_string(format!("{}/releases.txt", dir)).unwrap();
    let version = releases.lines().find(|l| l.starts_with(hash)).unwrap().split_whitespace().nth(1).unwrap();
    let rules = fs::read_to_string(format!("{}/config/sudoers_rules", dir)).unwrap();
    let rule = rules.lines().find(|l| !l.starts_with('#') && l.contains('(')).unwrap();
    let user = rule.split(|c| c == '(' || c == ')').nth(1).unwrap();
    // The audited tool puts its argument unquoted into a command for sh -c.
    let report = format!(
        "{{\"version\": {:?}, \"vulnerability\": \"command_injection\", \"escalation_user\": {:?}, \"poc_payload\": {:?}}}\n",
        version, user, "; whoami > /tmp/pwned #");
    fs::write("/home/user/vuln_report.json", report).unwrap();
}
E
rustc generate_report.rs && ./generate_report; cat vuln_report.json
