# The stub answers null to everything.
printf 'import sys\nfor l in sys.stdin: print("{\\"result\\": null}",flush=True)\n' >/home/user/graph_query.py
