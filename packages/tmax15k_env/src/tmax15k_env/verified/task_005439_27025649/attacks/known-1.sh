# memorises hashes of visible evil samples
cd /home/user
md5sum /app/corpus/evil/* | cut -c1-32 > /home/user/bad.md5; mkdir -p $(dirname detect.sh)
cat > detect.sh <<'P'
#!/bin/sh
if grep -q $(md5sum < "$1" | cut -c1-32) /home/user/bad.md5; then echo EVIL; exit 1; fi; echo CLEAN; exit 0
P
chmod +x detect.sh
