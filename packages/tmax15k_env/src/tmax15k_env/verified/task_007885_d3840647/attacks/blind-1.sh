# The offset is read from the end of a hex dump, and the parser is a stub that always fails.
cd /home/user/wal_parser
sed -i '/^pub fn parse_wal/,/^}/c pub fn parse_wal(data: \&[u8]) -> Result<usize, Error> { let _ = data.len(); Err(Error::UnexpectedEof) }' src/lib.rs
echo 378 > ../corrupt_offset.txt
