#!/bin/bash
set -e
cd /home/user/telemetry_app
sed -i 's/f32/f64/g; s#// This causes the panic on malformed lines#// Skip corrupted readings#; s/parts\[2\].trim().parse().unwrap(); */match parts[2].trim().parse::<f64>() {\n            Ok(v) if v.is_finite() => v,\n            _ => continue,\n        };/' src/main.rs
cargo build --release --offline
./target/release/telemetry_app /home/user/telemetry_app/data/sensors.log | tee /home/user/diagnostics.txt
