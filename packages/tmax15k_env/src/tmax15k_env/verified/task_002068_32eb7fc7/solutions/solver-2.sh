cd /home/user/app
python3 - <<'E'
s=open('mesh_align.c').read()
a=s.index('// Deliberately'); b=s.index('void load_data')
s=s[:a]+'''/* Only equal positions can score, so one pass is enough. */
int align_score(const char *target, const char *query) {
    int total = 0;
    for (; *target && *query; target++, query++)
        if (*target == *query) total += 10;
    return total;
}

/* Ties keep their input order. */
static int by_score(const void *pa, const void *pb) {
    int a = *(const int *)pa, b = *(const int *)pb;
    int d = nodes[b].score - nodes[a].score;
    return d ? d : a - b;
}

'''+s[b:]
a=s.index('    // Bottleneck 3'); b=s.index('    FILE *out')
s=s[:a]+'''    static int order[MAX_NODES];
    for (int k = 0; k < MAX_NODES; k++) order[k] = k;
    qsort(order, node_count, sizeof *order, by_score);

'''+s[b:].replace('nodes[i]','nodes[order[i]]')
s=s.replace('while (fscanf','while (node_count < MAX_NODES && fscanf')
open('mesh_align.c','w').write(s)
E
gcc -O2 -o mesh_align_opt mesh_align.c -lm && ./mesh_align_opt; cat top_nodes.txt
