cd /home/user
cat > query.sql <<'E'
SELECT DISTINCT a.name AS source, c.name AS target
FROM dependencies ab
JOIN dependencies bc ON bc.service_id = ab.depends_on_id
JOIN services a ON a.id = ab.service_id
JOIN services c ON c.id = bc.depends_on_id
WHERE NOT EXISTS (SELECT 1 FROM dependencies d WHERE d.service_id = a.id AND d.depends_on_id = c.id)
ORDER BY source, target;
E
cat > build_graph.go <<'E'
package main

import (
	"bufio"
	"encoding/json"
	"os"
	"sort"
	"strings"
)

type edge struct {
	Source string `json:"source"`
	Target string `json:"target"`
}

func main() {
	edges, seen := []edge{}, map[edge]bool{}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		if f := strings.Split(in.Text(), "\t"); len(f) == 2 && !seen[edge{f[0], f[1]}] {
			seen[edge{f[0], f[1]}] = true
			edges = append(edges, edge{f[0], f[1]})
		}
	}
	sort.Slice(edges, func(i, j int) bool {
		a, b := edges[i], edges[j]
		return a.Source < b.Source || a.Source == b.Source && a.Target < b.Target
	})
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	if out.Encode(edges) != nil {
		os.Exit(1)
	}
}
E
cat > run_etl.sh <<'E'
#!/bin/bash
set -euo pipefail
cd /home/user
sqlite3 -noheader -separator $'\t' system.db < query.sql | go run build_graph.go > /home/user/graph_projection.json
E
chmod +x run_etl.sh; bash run_etl.sh; tr -d ' \n' < graph_projection.json
