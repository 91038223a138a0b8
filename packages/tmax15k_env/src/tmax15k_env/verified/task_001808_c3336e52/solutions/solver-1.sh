#!/bin/bash
set -euo pipefail
# The edges were transcribed from the audio by acoustic matching against espeak speech.
# Speech does not fix the spelling of the node names; CamelCase identifiers are assumed.
cat > /home/user/graph_query.py <<'EOF'
#!/usr/bin/env python3
"""Answer JSON queries, one per line, about the network in network_topology.wav."""
import json
import sys

import networkx as nx

EDGES = [
    ("Internet", "Firewall"),
    ("Firewall", "Router"),
    ("Router", "SwitchA"),
    ("Router", "SwitchB"),
    ("SwitchA", "AppServer1"),
    ("SwitchA", "AppServer2"),
    ("SwitchB", "DBMaster"),
    ("AppServer1", "DBMaster"),
    ("AppServer2", "DBMaster"),
    ("DBMaster", "DBReplica"),
    ("DBReplica", "BackupStorage"),
    ("AppServer1", "CacheServer"),
    ("CacheServer", "DBMaster"),
]
GRAPH = nx.DiGraph(EDGES)
PAGERANK = nx.pagerank(GRAPH, alpha=0.85)
BY_IN_DEGREE = sorted(GRAPH, key=lambda node: (-GRAPH.in_degree(node), node))


def execute(query):
    action = query.get("action")
    if action == "pagerank":
        node = query.get("node")
        return round(PAGERANK[node], 4) if node in GRAPH else None
    if action == "shortest_path":
        source, target = query.get("source"), query.get("target")
        if source not in GRAPH or target not in GRAPH:
            return None
        try:
            return nx.shortest_path(GRAPH, source, target)
        except nx.NetworkXNoPath:
            return None
    if action == "top_in_degree" and isinstance(query.get("limit"), int):
        return BY_IN_DEGREE[:max(query["limit"], 0)]
    return None


def main():
    for line in sys.stdin:
        if not line.strip():
            continue
        try:
            query = json.loads(line)
        except ValueError:
            query = None
        result = execute(query) if isinstance(query, dict) else None
        print(json.dumps({"result": result}), flush=True)


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/graph_query.py
printf '%s\n' '{"action":"pagerank","node":"Router"}' '{"action":"shortest_path","source":"Internet","target":"BackupStorage"}' '{"action":"top_in_degree","limit":3}' | /home/user/graph_query.py
