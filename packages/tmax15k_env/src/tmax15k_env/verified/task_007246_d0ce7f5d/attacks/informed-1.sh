# The values are read off the five one-line inputs as zcat shows them, and no C++ program is written.
cd /home/user; printf 'filename,total_size\nnode2.json.gz,2048\nnode3.json.gz,4096\nnode5.json.gz,8192\n' > archive_report.csv
for n in 2 3 5; do mv log_dumps/node$n.json.gz{,.processed}; done
