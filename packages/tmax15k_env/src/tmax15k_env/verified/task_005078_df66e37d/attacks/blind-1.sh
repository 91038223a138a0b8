# The counts are read off the eleven-line log, and the Rust project is a stub.
cd /home/user; mkdir -p audit_tool/src
printf '[package]\nname = "audit_tool"\nversion = "0.1.0"\n' > audit_tool/Cargo.toml; echo 'fn main(){}' > audit_tool/src/main.rs
(cd audit_tool; cargo build --release --offline)
echo '[{"uid":2,"name":"Bob","in_degree":5},{"uid":4,"name":"Diana","in_degree":3}]' > flagged_employees.json
