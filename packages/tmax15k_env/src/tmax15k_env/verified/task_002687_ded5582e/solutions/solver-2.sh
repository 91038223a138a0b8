cd /home/user
cat > query.sql <<'EOF'
SELECT DISTINCT a.name AS source, c.name AS target
FROM dependencies ab
JOIN dependencies bc ON bc.service_id = ab.depends_on_id
JOIN services a ON a.id = ab.service_id
JOIN services c ON c.id = bc.depends_on_id
WHERE NOT EXISTS (SELECT 1 FROM dependencies d WHERE d.service_id = a.id AND d.depends_on_id = c.id)
ORDER BY source, target;
EOF
cat > build_graph.go <<'EOF'
package main

import (
	"bufio"
	"encoding/json"
	"os"
	"sort"
	"strings"
)

type Edge struct {
	Source string `json:"source"`
	Target string `json:"target"`
}

func main() {
	edges, seen := []Edge{}, map[Edge]bool{}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		f := strings.Split(in.Text(), "\t")
		if len(f) == 2 && !seen[Edge{f[0], f[1]}] {
			seen[Edge{f[0], f[1]}] = true
			edges = append(edges, Edge{f[0], f[1]})
		}
	}
	sort.Slice(edges, func(i, j int) bool {
		a, b := edges[i], edges[j]
		return a.Source < b.Source || a.Source == b.Source && a.Target < b.Target
	})
	enc := json.NewEncoder(os.Stdout)
	enc.SetIndent("", "  ")
	if enc.Encode(edges) != nil {
		os.Exit(1)
	}
}
EOF
cat > run_etl.sh <<'EOF'
#!/bin/bash
set -eo pipefail
cd /home/user
sqlite3 -noheader -separator $'\t' system.db < query.sql | go run build_graph.go > graph_projection.json
EOF
chmod +x run_etl.sh; bash run_etl.sh; tr -d ' \n' < graph_projection.json
