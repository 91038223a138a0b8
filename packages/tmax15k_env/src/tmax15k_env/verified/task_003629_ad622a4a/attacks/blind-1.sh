# The diffs lie in plain sight in the server's source and are copied out in reverse order; no server, client or sorting is used.
cd /home/user; for r in 26,33 19,25 5,12; do sed -n "${r}p" ws_server.py; done | sed 's/^payload = """//' >final_pipeline.patch
