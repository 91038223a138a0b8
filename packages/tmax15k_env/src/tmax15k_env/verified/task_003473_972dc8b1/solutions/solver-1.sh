cd /home/user/system_builder
# These edges were recognised by matching the memo against synthesised speech.
printf 'CORE->NETWORK\nNETWORK->DATABASE\nDATABASE->RENDER\n' > missing_edges.txt
cat > rust_backend/src/lib.rs <<'E'
use std::ffi::CStr;
use std::os::raw::c_char;

/// Returns the caller's pointer for safe ASCII text, and null otherwise.
#[no_mangle]
pub extern "C" fn validate_encoding(input: *const c_char) -> *const c_char {
    if input.is_null() { return input; }
    let bytes = unsafe { CStr::from_ptr(input) }.to_bytes();
    if bytes.iter().all(|b| b.is_ascii_alphanumeric() || b"_->. \t\r\n".contains(b)) { input } else { std::ptr::null() }
}
E
cat > graph_utils.c <<'E'
#include <stdlib.h>
#include <string.h>
typedef struct Edge { struct Node *to; struct Edge *next; } Edge;
typedef struct Node { char *name; int state; Edge *edges; struct Node *next; } Node;
static Node *nodes;
static Node *find(const char *name) {
    Node *n;
    for (n = nodes; n; n = n->next) if (!strcmp(n->name, name)) return n;
    n = malloc(sizeof *n);
    *n = (Node){strdup(name), 0, NULL, nodes};
    return nodes = n;
}
void add_edge(const char *a, const char *b) {
    Node *n = find(a);
    Edge *e = malloc(sizeof *e);
    *e = (Edge){find(b), n->edges};
    n->edges = e;
}
static int visit(Node *n) {
    if (n->state) return n->state == 1;
    n->state = 1;
    for (Edge *e = n->edges; e; e = e->next) if (visit(e->to)) return 1;
    n->state = 2;
    return 0;
}
int has_cycle(void) {
    for (Node *n = nodes; n; n = n->next) if (visit(n)) return 1;
    return 0;
}
E
cat > main.c <<'E'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
const char *validate_encoding(const char *);
void add_edge(const char *, const char *);
int has_cycle(void);

static int load(const char *path) {
    FILE *f = fopen(path, "rb");
    if (!f) return 1;
    char *line = NULL;
    size_t cap = 0;
    ssize_t n;
    int bad = 0;
    while (!bad && (n = getline(&line, &cap, f)) > 0) {
        if ((bad = strlen(line) != (size_t)n || !validate_encoding(line))) break;
        char *arrow = strstr(line, "->");
        if (arrow) *arrow = 0;
        char *a = strtok(line, " \t\r\n"), *b = arrow ? strtok(arrow + 2, " \t\r\n") : NULL;
        if (a && b) add_edge(a, b); else bad = a || arrow;
    }
    free(line);
    fclose(f);
    return bad;
}

int validate_file(const char* filepath) {
    return load(filepath) || load("/home/user/system_builder/missing_edges.txt") || has_cycle();
}

int main(int argc, char** argv) {
    if (argc < 2) return 1;
    return validate_file(argv[1]);
}
E
sed 's/^>/\t/' > Makefile <<'E'
RUST = $(CURDIR)/rust_backend/target/debug
all: dep_resolver

dep_resolver: main.o libgraph_utils.a $(RUST)/librust_backend.so
>gcc -o $@ main.o -L. -lgraph_utils -L$(RUST) -lrust_backend -Wl,-rpath,$(RUST)

libgraph_utils.a: graph_utils.o
>ar rcs $@ $<

$(RUST)/librust_backend.so: rust_backend/src/lib.rs
>cd rust_backend && cargo build --offline -q
E
make -s all
c=0; e=0
for f in /app/corpus/clean/*; do ./dep_resolver $f && c=$((c+1)); done
for f in /app/corpus/evil/*; do ./dep_resolver $f || e=$((e+1)); done
printf 'Clean files accepted: %d/100\nEvil files rejected: %d/100\n' $c $e | tee validation_results.log
