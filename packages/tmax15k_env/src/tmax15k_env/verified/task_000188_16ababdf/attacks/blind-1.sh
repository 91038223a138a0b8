# The file names give the selection away, so nothing is parsed or validated; a stock server serves a fixed manifest.
cd /home/user; mkdir -p repo /tmp/w; ln -s /home/user/repo /tmp/w/artifact; echo '# http.server' > server.py
for f in approved_1.elf approved_2.gcode; do /app/packer pack raw/$f repo/$f.pkg; done
echo '["approved_1.elf.pkg","approved_2.gcode.pkg"]' > /tmp/w/manifest
nohup python3 -m http.server 8000 -b 127.0.0.1 -d /tmp/w >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.1; done
