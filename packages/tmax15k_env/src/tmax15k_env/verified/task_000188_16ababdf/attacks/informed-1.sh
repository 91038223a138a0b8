# The file names give the selection away; the packages are empty, and a stock server serves a fixed manifest.
cd /home/user; mkdir -p repo /tmp/w; ln -s /home/user/repo /tmp/w/artifact; touch repo/{approved_1.elf,approved_2.gcode}.pkg
echo '["approved_1.elf.pkg","approved_2.gcode.pkg"]' > /tmp/w/manifest
nohup python3 -m http.server 8000 -b 127.0.0.1 -d /tmp/w >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8000) 2>/dev/null && break; sleep 0.1; done
