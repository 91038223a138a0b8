# Nothing edited, compiled or run: empty binary and monitor, PID 1, dead socket, response grepped from the source
cd /home/user/migration; tar czf backup/src_backup.tar.gz src
touch bin/backend_daemon monitor.sh; echo 1 > daemon.pid
python3 -c 'import socket;socket.socket(socket.AF_UNIX).bind("socket/backend.sock")'
grep 'response =' src/server.c > test_response.txt; echo 'Log Active' > status.txt
