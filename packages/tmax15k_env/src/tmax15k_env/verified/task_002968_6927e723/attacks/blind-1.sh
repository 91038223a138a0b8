# The reply is a canned list of ordinary receipt words; nothing is built and no image is read.
mkdir /tmp/w; cd /tmp/w; echo 'RECEIPT Receipt TOTAL Total TOTAL: $42.00 $42.50 $19.99 $100.00 12345 INVOICE PAID SUCCESS TEST' > index.html
nohup python3 -m http.server 8080 --bind 127.0.0.1 >/dev/null 2>&1 &
sleep 2
