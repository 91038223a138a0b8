cd /home/user/analyzer
go mod init security/loganalyzer
cat > parser.c <<'E'
#include <stdio.h>
#include "parser.h"

/* The caller provides at least strlen(req) + 1 bytes in out. */
void parse_uri(const char *req, char *out) {
    if (sscanf(req, "GET %s", out) != 1) out[0] = '\0';
}
E
sed -i 's/C.malloc(1024)/C.malloc(C.size_t(len(req) + 1))/; s/^\tvar wg sync.WaitGroup/&\n\tvar mu sync.Mutex/; s|// BUG: Data race here|mu.Lock()|; s/malicious = append(malicious, uri)/&\n\t\t\t\tmu.Unlock()/; s/scanner := bufio.NewScanner(file)/&\n\tscanner.Buffer(nil, 1<<28)/' main.go
go build -o loganalyzer . && ./loganalyzer | sort -u > alerts_sorted.txt; cat alerts_sorted.txt
