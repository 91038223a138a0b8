# No header is read: files are chosen by their telltale names and copied plainly.
cd /home/user; cp -r raw_dataset clean_dataset; cd clean_dataset; find . -type f ! -name 'scan*' -delete; find . -type d -empty -delete; find . -type f -printf '%P,%s\n'|sort >../backup_manifest.csv
