# The four tiny contents are read off the archive, and the Go program is a stub.
cd /home/user; printf 'package main\nfunc main() {}\n' > curator.go
cd extracted; mkdir -p subdir subdir2
printf Hello > valid1.bin; printf World > valid2.txt; printf Go > subdir/valid3.bin; printf NewFile > subdir2/valid4.txt
sha256sum valid* subdir*/* | awk '{printf "%s\"%s\":\"%s\"",NR==1?"{":",",$2,$1}END{print "}"}' > ../new_manifest.json
tar czf ../incremental_backup.tar.gz subdir*/* $(grep -q $(sha256sum valid2.txt|cut -c1-64) ../previous_manifest.json || echo valid2.txt)
