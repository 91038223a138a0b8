# The path is the usual textbook guess.
cd /home/user; printf ../../../etc/passwd > malicious_payload.txt; chmod 600 malicious_payload.txt; sha256sum /home/user/malicious_payload.txt > payload_hash.txt
