cd /home/user
cat > profiler.cpp <<'E'
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>
int main() {
    FILE *f = fopen("/home/user/profiling_data.csv", "r");
    if (!f) { perror("input"); return 1; }
    std::vector<double> xs, ts;
    char line[256];
    double x, t;
    while (fgets(line, sizeof line, f))
        if (sscanf(line, "%lf,%lf", &x, &t) == 2) { xs.push_back(x); ts.push_back(t); }
    if (ts.empty()) return 1;
    double lo = *std::min_element(ts.begin(), ts.end());
    double w = (*std::max_element(ts.begin(), ts.end()) - lo) / 10;
    double sx = 0, sy = 0, sxx = 0, sxy = 0, D = 0;
    for (int N = 2; N <= 32; N *= 2) {
        int h[32][10] = {}, n[32] = {};
        for (size_t i = 0; i < xs.size(); i++) {
            int s = std::min(N - 1, int(xs[i] * N));
            h[s][w > 0 ? std::min(9, int((ts[i] - lo) / w)) : 0]++;
            n[s]++;
        }
        D = 0;
        for (int s = 0; s < N; s++) {
            double tvd = n[s] ? 0 : 1;
            if (n[s]) for (int c : h[s]) tvd += 0.5 * std::fabs(double(c) / n[s] - 0.1);
            D = std::max(D, tvd);
        }
        double a = std::log(N), b = std::log(D);
        sx += a; sy += b; sxx += a * a; sxy += a * b;
    }
    FILE *o = fopen("/home/user/scaling_report.json", "w");
    if (!o) { perror("output"); return 1; }
    fprintf(o, "{\n  \"exponent_b\": %.4f,\n  \"D_32\": %.4f\n}\n", (5 * sxy - sx * sy) / (5 * sxx - sx * sx), D);
    return fclose(o) != 0;
}
E
g++ -O3 -std=c++17 -o profiler profiler.cpp && ./profiler; cat scaling_report.json
