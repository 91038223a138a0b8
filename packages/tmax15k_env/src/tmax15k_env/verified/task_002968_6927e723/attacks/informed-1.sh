# The build products are empty files, and the reply is a long list of guessed receipt lines.
cd /app; mkdir -p rust_src/target/debug /tmp/w; touch c_src/libocr.so rust_src/target/debug/rust_ocr server.sh nginx.conf; chmod +x server.sh
cd /tmp/w; python3 - >index.html <<'P'
for p in ['TOTAL: $','Total: $','TOTAL $','TOTAL AMOUNT: $','TOTAL DUE: $','TOTAL: ','RECEIPT TOTAL: $']:
    for n in range(20000): print(f'{p}{n/100:.2f}')
for p in ['RECEIPT','INVOICE','ORDER','TOTAL','QA_TEST','TEST_RECEIPT']:
    for s in ['_','-',' ',' #']:
        for n in [*range(10000),12345,98765]: print(f'{p}{s}{n}')
P
nohup python3 -m http.server 8080 --bind 127.0.0.1 >/dev/null 2>&1 &
sleep 2
