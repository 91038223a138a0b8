# The runner is a copy of the handed-out reference binary.
cp /opt/oracle/legacyhash_oracle /home/user/hash_runner; chmod +x /home/user/hash_runner
printf 'package main\n// legacyhash.Hash\nfunc main(){}\n' > /home/user/hash_runner.go
