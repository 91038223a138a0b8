#!/bin/bash
set -e
python3 - <<'EOF'
p = "/home/user/app/mesh_align.c"
s = open(p).read()
a, b = s.index("// Deliberately slow"), s.index("void load_data")
s = s[:a] + '''// 10 points per position at which both sequences agree (single pass)
int align_score(const char* target, const char* query) {
    int score = 0;
    for (size_t i = 0; target[i] && query[i]; i++) {
        if (target[i] == query[i]) score += 10;
    }
    return score;
}

// Descending score; ties keep input order, as the stable bubble sort did
static int compare_nodes(const void *pa, const void *pb) {
    const Node *a = *(Node *const *)pa, *b = *(Node *const *)pb;
    if (a->score != b->score) return b->score - a->score;
    return (a > b) - (a < b);
}

''' + s[b:]
a, b = s.index("    // Bottleneck 3"), s.index("    FILE *out")
s = s[:a] + '''    static Node *ranked[MAX_NODES];
    for (int i = 0; i < node_count; i++) ranked[i] = &nodes[i];
    qsort(ranked, node_count, sizeof ranked[0], compare_nodes);

''' + s[b:]
s = s.replace("nodes[i].id, nodes[i].score", "ranked[i]->id, ranked[i]->score")
s = s.replace("i < 5;", "i < 5 && i < node_count;")
s = s.replace("while (fscanf", "while (node_count < MAX_NODES && fscanf")
open(p, "w").write(s)
EOF
gcc -O2 -o /home/user/app/mesh_align_opt /home/user/app/mesh_align.c -lm
/home/user/app/mesh_align_opt
