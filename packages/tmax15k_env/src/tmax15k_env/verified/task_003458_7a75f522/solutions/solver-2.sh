#!/bin/bash
set -e
cd /home/user
cd /home/user/telemetry_app
sed -i 's/f32/f64/g; s|// This causes the panic.*|// Skip corrupted readings|
s|\.parse()\.unwrap(); *|.parse::<f64>() {\n            Ok(v) if v.is_finite() => v,\n            _ => continue,\n        };|; s/= parts\[2\]/= match parts[2]/' src/main.rs
cargo build --offline -q
./target/debug/telemetry_app /home/user/telemetry_app/data/sensors.log > /home/user/diagnostics.txt
