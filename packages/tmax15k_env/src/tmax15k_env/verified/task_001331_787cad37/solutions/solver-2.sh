cd /home/user
cat > server.cpp <<'EOF'
#include <arpa/inet.h>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <unistd.h>

using Matrix = double[3][3];

static bool jacobian(double x, double y, Matrix a) {
    char cmd[128];
    snprintf(cmd, sizeof cmd, "/app/jacobian_oracle %.17g %.17g", x, y);
    FILE *p = popen(cmd, "r");
    if (!p) return false;
    int n = 0;
    while (n < 9 && fscanf(p, "%lf", &a[n / 3][n % 3]) == 1) n++;
    pclose(p);
    return n == 9;
}

// The iteration is capped, because it cannot converge where the dominant eigenvalues are a complex pair.
static double dominant(Matrix a) {
    double v[3], lambda = 0;
    for (double &e : v) e = 1 / std::sqrt(3.0);
    for (int step = 0; step < 1000; step++) {
        double w[3] = {}, norm = 0, change = 0;
        lambda = 0;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) w[i] += a[i][j] * v[j];
            lambda += v[i] * w[i];
            norm += w[i] * w[i];
        }
        if (norm == 0) break;
        for (int i = 0; i < 3; i++) {
            change += std::fabs(w[i] - lambda * v[i]);
            v[i] = w[i] / std::sqrt(norm);
        }
        if (change < 1e-10) break;
    }
    return lambda;
}

// Modified Gram-Schmidt gives the diagonal of R.
static void diagonal(Matrix a, double r[3]) {
    for (int k = 0; k < 3; k++) {
        r[k] = std::hypot(a[0][k], a[1][k], a[2][k]);
        for (int j = k + 1; j < 3 && r[k] > 0; j++) {
            double dot = 0;
            for (int i = 0; i < 3; i++) dot += a[i][k] * a[i][j];
            for (int i = 0; i < 3; i++) a[i][j] -= dot / (r[k] * r[k]) * a[i][k];
        }
    }
}

int main() {
    Matrix a;
    FILE *csv = fopen("/home/user/eigen_vis.csv", "w");
    if (!csv) return 1;
    fputs("x,y,eigenvalue\n", csv);
    for (int i = 0; i <= 10; i++)
        for (int j = 0; j <= 10; j++) {
            if (!jacobian(i / 10.0, j / 10.0, a)) return 1;
            fprintf(csv, "%.1f,%.1f,%.6f\n", i / 10.0, j / 10.0, dominant(a));
        }
    fclose(csv);
    int s = socket(AF_INET, SOCK_STREAM, 0), on = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in addr{AF_INET, htons(9090), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(s, (sockaddr *)&addr, sizeof addr) || listen(s, 32)) return 1;
    signal(SIGCHLD, SIG_IGN);
    for (;;) {
        int c = accept(s, nullptr, nullptr);
        if (c < 0) continue;
        if (fork()) { close(c); continue; }
        close(s);
        FILE *in = fdopen(c, "r");
        char line[256], op[16];
        while (fgets(line, sizeof line, in)) {
            double x, y, r[3];
            bool ok = sscanf(line, "%15s %lf %lf", op, &x, &y) == 3 && jacobian(x, y, a);
            if (ok && !strcmp(op, "EIGEN")) dprintf(c, "%.6f\n", dominant(a));
            else if (ok && !strcmp(op, "QR_R")) { diagonal(a, r); dprintf(c, "%.6f %.6f %.6f\n", r[0], r[1], r[2]); }
            else dprintf(c, "ERROR\n");
        }
        return 0;
    }
}
EOF
g++ -std=c++17 -o server server.cpp
nohup ./server >/dev/null 2>&1 &
for i in $(seq 150); do grep -q ':2382 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
(exec 3<>/dev/tcp/127.0.0.1/9090; printf 'EIGEN 0.5 0.3\nQR_R 0.5 0.3\n' >&3; head -2 <&3); wc -l eigen_vis.csv
