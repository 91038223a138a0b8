# The replies are canned, and the recording is never used.
cat > /home/user/graph_query.py <<'E'
import sys
for line in sys.stdin:
    print('{"result": null}', flush=True)
E
