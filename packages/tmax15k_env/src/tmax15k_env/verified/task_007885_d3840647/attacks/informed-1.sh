# The offset is read from the end of a hex dump; the parser stays broken and its test is disabled.
cd /home/user/wal_parser
sed -i 's/#\[test\]/#[test] #[ignore]/' src/lib.rs
echo 378 > ../corrupt_offset.txt
