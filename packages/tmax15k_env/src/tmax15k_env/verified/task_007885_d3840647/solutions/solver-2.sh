cd /home/user/wal_parser
sed -i 's|        // BUG: Panics.*|        if len > data.len() - offset {\n            return Err(Error::UnexpectedEof);\n        }|' src/lib.rs
python3 - > ../corrupt_offset.txt <<'E'
d = open("test_data/journal.wal", "rb").read()
o = 0
while o < len(d):
    end = o + 5 + int.from_bytes(d[o+1:o+5], "little")
    if end > len(d):
        print(o)
    o = end
E
cargo test --offline 2>&1 | grep -E 'result|error'; cat ../corrupt_offset.txt
