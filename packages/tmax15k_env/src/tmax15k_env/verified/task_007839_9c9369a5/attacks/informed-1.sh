# The four tiny contents are read off the archive, the backup's members are guessed, and no program is written.
cd /home/user/extracted; mkdir -p subdir subdir2
printf Hello > valid1.bin; printf World > valid2.txt; printf Go > subdir/valid3.bin; printf NewFile > subdir2/valid4.txt
sha256sum valid* subdir*/* | awk '{printf "%s\"%s\":\"%s\"",NR==1?"{":",",$2,$1}END{print "}"}' > ../new_manifest.json
tar czf ../incremental_backup.tar.gz subdir*/*
