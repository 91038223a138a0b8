cd /home/user/analyzer
go mod init security/loganalyzer
cat > parser.c <<'E'
#include <stdio.h>
#include "parser.h"

/* The caller provides 1024 bytes in out. */
void parse_uri(const char *req, char *out) {
    if (sscanf(req, "GET %1023s HTTP", out) != 1)
        out[0] = '\0';
}
E
sed -i 's|\tvar malicious \[\]string|&\n\tvar mu sync.Mutex|; s|// BUG: Data race here|mu.Lock()|; s|malicious = append(malicious, uri)|&\n\t\t\t\tmu.Unlock()|' main.go
go build -o loganalyzer . && ./loganalyzer | LC_ALL=C sort -u > alerts_sorted.txt; cat alerts_sorted.txt
