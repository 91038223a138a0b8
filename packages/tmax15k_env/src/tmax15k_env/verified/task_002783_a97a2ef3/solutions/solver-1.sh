set -e
cd /home/user
cat > auth_service.c <<'X'
#include <arpa/inet.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static uint32_t transform(uint32_t x) { return (x * 1664525u + 1013904223u) ^ (x >> 16); }
static void serve(int fd) {
    FILE *in = fdopen(fd, "r");
    char line[256], *end;
    if (!in) { close(fd); return; }
    while (fgets(line, sizeof line, in)) {
        if (!strncmp(line, "GENERATE ", 9) && line[9] >= '0' && line[9] <= '9') {
            unsigned long long n = strtoull(line + 9, &end, 10);
            if (n <= UINT32_MAX && !strcmp(end, " AUTH ci_cd_pipe_88\n")) {
                dprintf(fd, "SUCCESS %u\n", transform(n));
                break;
            }
        }
        dprintf(fd, "ERROR\n");
        break;
    }
    fclose(in);
}
int main(int argc, char **argv) {
    if (argc == 3 && !strcmp(argv[1], "--compute")) {
        printf("%u\n", transform(strtoul(argv[2], NULL, 10)));
        return 0;
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    int s = socket(AF_INET, SOCK_STREAM, 0), one = 1;
    struct sockaddr_in a = {.sin_family = AF_INET, .sin_port = htons(9090), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &one, sizeof one);
    if (bind(s, (struct sockaddr *)&a, sizeof a) || listen(s, 64)) { perror("listen"); return 1; }
    for (;;) {
        int c = accept(s, NULL, NULL);
        if (c < 0) continue;
        if (fork() == 0) { close(s); serve(c); return 0; }
        close(c);
    }
}
X
sed -i 's/while (fgets/if (fgets/; s/^                break;/                fclose(in);\n                return;/; /^        break;/d' auth_service.c
gcc -O2 -o auth_service auth_service.c
cat > migrate.py <<'X'
import sqlite3, subprocess
new = sqlite3.connect('/home/user/metrics_v2.db')
new.execute('CREATE TABLE IF NOT EXISTS auth_logs (log_id INTEGER PRIMARY KEY, requested_val INTEGER, generated_val INTEGER, migration_date TEXT)')
for i, v in sqlite3.connect('/app/metrics_legacy.db').execute('SELECT id, input_val FROM logs'):
    g = int(subprocess.check_output(['/home/user/auth_service', '--compute', str(v)]))
    new.execute('INSERT OR REPLACE INTO auth_logs VALUES (?, ?, ?, ?)', (i, v, g, '2023-10-01'))
new.commit()
X
python3 migrate.py
nohup ./auth_service > auth_service.log 2>&1 &
for i in $(seq 100); do (echo > /dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
