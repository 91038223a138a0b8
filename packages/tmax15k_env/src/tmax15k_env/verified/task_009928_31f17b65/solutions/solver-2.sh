#!/bin/bash
set -e
cd /home/user
cd /home/user/weight_service
# Disassembly: x - y is stored in a shared global, then 1.0 is divided by it.
formula='1.0 / (x - y)'
python3 - "$formula" <<'E'
import re, sys, textwrap
s = open('src/main.rs').read().replace('use std::sync::Arc;\n', '')
s = re.sub(r'#\[link.*?\n}\n', 'fn compute_weights(x: f64, y: f64) -> f64 {\n    %s\n}\n' % sys.argv[1], s, count=1, flags=re.S)
s = re.sub(r'( +)unsafe \{\n(.*?\n)\1}\n', lambda m: textwrap.indent(textwrap.dedent(m[2]), m[1]), s, flags=re.S)
s = s.rstrip()[:-1] + '\n    println!("{}", compute_weights(10.0, 5.0));\n}\n'
open('src/main.rs', 'w').write(s)
E
rm .cargo/config.toml  # held only the rpath for the C library
cargo build --release --offline -q
{ echo "$formula"; ./target/release/weight_service; } > /home/user/resolution.txt
