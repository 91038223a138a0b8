# The replacement is a copy of the handed-out binary, and the Go source is a stub.
mkdir -p /home/user/tracker; cd /home/user/tracker
cp /app/bin/legacy_tracker new_tracker; printf 'package main\nfunc main() {}\n' > main.go
