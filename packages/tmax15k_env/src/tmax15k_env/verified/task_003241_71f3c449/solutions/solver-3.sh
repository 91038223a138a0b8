cd /home/user
cat > generate_report.rs <<'E'
use std::{fs, process::Command};
const ROOT: &str = "/home/user/target_system";
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = String::from_utf8(Command::new("sha256sum").arg(format!("{}/src/main.rs", ROOT)).output()?.stdout)?;
    let hash = out.split_whitespace().next().ok_or("sha256sum failed")?;
    let releases = fs::read_to_string(format!("{}/releases.txt", ROOT))?;
    let version = releases.lines().map(|l| l.split_whitespace().collect::<Vec<_>>())
        .find(|f| f.len() > 1 && f[0] == hash).ok_or("unknown release")?[1];
    let rules = fs::read_to_string(format!("{}/config/sudoers_rules", ROOT))?;
    let user = rules.lines().filter(|l| !l.trim_start().starts_with('#') && l.contains("fast_backup"))
        .find_map(|l| l.split('(').nth(1)?.split(|c| c == ')' || c == ':').next()).ok_or("no rule found")?.trim();
    fs::write("/home/user/vuln_report.json", format!(
        "{{\"version\": {:?}, \"vulnerability\": \"command_injection\", \"escalation_user\": {:?}, \"poc_payload\": {:?}}}\n",
        version, user, "; whoami > /tmp/pwned #"))?;
    Ok(())
}
E
rustc generate_report.rs && ./generate_report; cat vuln_report.json
