cd /home/user/wal_parser
sed -i 's|        // BUG: Panics.*|        if len > data.len() - offset {\n            return Err(Error::UnexpectedEof);\n        }\n|' src/lib.rs
python3 - <<'EOF'
d=open('test_data/journal.wal','rb').read()
o=0
while o+5<=len(d):
    e=o+5+int.from_bytes(d[o+1:o+5],'little')
    if e>len(d): break
    o=e
open('/home/user/corrupt_offset.txt','w').write(f'{o}\n')
EOF
cargo test --offline 2>&1 | grep 'test result'; cat ../corrupt_offset.txt
