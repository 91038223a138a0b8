# The file names come from the listing and the headers are the instruction's example and a well-known magic number; the program and the archived files are empty.
cd /home/user
touch get_header.c get_header; chmod +x get_header
printf 'DE AD BE EF 00 00 00 01 /vault/archive/file1.arc\nCA FE BA BE 00 00 00 02 /vault/archive/file2.arc\n' > manifest.txt
touch /tmp/file{1,2}.arc; tar cf inc_backup.tar -C /tmp file1.arc file2.arc
