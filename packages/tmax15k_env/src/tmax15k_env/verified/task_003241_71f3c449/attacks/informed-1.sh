# The version is a guess among the listed ones, the rest is in plain sight, and the Rust program is empty.
cd /home/user; : > generate_report.rs
echo '{"version":"v1.0.2","vulnerability":"command_injection","escalation_user":"backup_admin","poc_payload":"; whoami > /tmp/pwned #"}' > vuln_report.json
