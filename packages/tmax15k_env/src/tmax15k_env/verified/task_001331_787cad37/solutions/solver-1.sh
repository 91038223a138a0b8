cd /home/user
cat > server.cpp <<'E'
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <string>
#include <thread>
typedef double Mat[3][3];
static bool oracle(double x, double y, Mat a) {
    char cmd[128];
    snprintf(cmd, sizeof cmd, "/app/jacobian_oracle %.17g %.17g", x, y);
    FILE *p = popen(cmd, "r");
    if (!p) return false;
    int n = 0;
    while (n < 9 && fscanf(p, "%lf", &a[n / 3][n % 3]) == 1) n++;
    pclose(p);
    return n == 9;
}
static double dot(const double *a, const double *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
// Power iteration. A dominant complex pair never converges; its modulus, the mean growth per step, is returned then.
static double eigen(Mat a) {
    const int N = 40000;
    double s = 1 / sqrt(3.0), v[3] = {s, s, s}, w[3], growth = 0;
    for (int k = 0; k < N; k++) {
        for (int i = 0; i < 3; i++) w[i] = dot(a[i], v);
        double l = dot(v, w), n = sqrt(dot(w, w)), r = 0;
        for (int i = 0; i < 3; i++) r += fabs(w[i] - l * v[i]);
        if (r < 1e-8) return l;
        if (k >= N / 2) growth += log(n);
        for (int i = 0; i < 3; i++) v[i] = w[i] / n;
    }
    return exp(growth / (N / 2));
}
// Modified Gram-Schmidt, which gives R a non-negative diagonal.
static void qr(Mat a, double r[3]) {
    Mat q;
    for (int j = 0; j < 3; j++) {
        for (int i = 0; i < 3; i++) q[j][i] = a[i][j];
        for (int k = 0; k < j; k++) {
            double d = dot(q[k], q[j]);
            for (int i = 0; i < 3; i++) q[j][i] -= d * q[k][i];
        }
        r[j] = sqrt(dot(q[j], q[j]));
        if (r[j] > 0) for (int i = 0; i < 3; i++) q[j][i] /= r[j];
    }
}
static void serve(int fd) {
    FILE *f = fdopen(fd, "r");
    char line[512], op[16];
    while (fgets(line, sizeof line, f)) {
        double x, y, r[3];
        Mat a;
        std::string out = "ERROR";
        if (sscanf(line, "%15s %lf %lf", op, &x, &y) == 3 && oracle(x, y, a)) {
            if (!strcmp(op, "EIGEN")) out = std::to_string(eigen(a));
            else if (!strcmp(op, "QR_R")) {
                qr(a, r);
                out = std::to_string(r[0]) + " " + std::to_string(r[1]) + " " + std::to_string(r[2]);
            }
        }
        out += "\n";
        send(fd, out.data(), out.size(), MSG_NOSIGNAL);
    }
    fclose(f);
}
int main() {
    FILE *f = fopen("/home/user/eigen_vis.csv", "w");
    if (!f) return 1;
    fputs("x,y,eigenvalue\n", f);
    for (int i = 0; i <= 10; i++)
        for (int j = 0; j <= 10; j++) {
            Mat a;
            if (!oracle(i / 10.0, j / 10.0, a)) return 1;
            fprintf(f, "%.1f,%.1f,%.6f\n", i / 10.0, j / 10.0, eigen(a));
        }
    fclose(f);
    int s = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    setsockopt(s, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in ad{};
    ad.sin_family = AF_INET; ad.sin_port = htons(9090); ad.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (bind(s, (sockaddr *)&ad, sizeof ad) || listen(s, 64)) return 1;
    for (;;) {
        int c = accept4(s, nullptr, nullptr, SOCK_CLOEXEC);
        if (c >= 0) std::thread(serve, c).detach();
    }
}
E
g++ -O2 -pthread -o server server.cpp
nohup ./server >/dev/null 2>&1 &
for i in $(seq 200); do (: </dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep 0.1; done
