cd /home/user
cat > profiler.cpp <<'EOF'
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

int main() {
    FILE *f = fopen("/home/user/profiling_data.csv", "r");
    char header[256];
    if (!f || !fgets(header, sizeof header, f)) return 1;
    std::vector<double> xs, ts;
    for (double x, t; fscanf(f, "%lf,%lf", &x, &t) == 2;) { xs.push_back(x); ts.push_back(t); }
    fclose(f);
    if (ts.empty()) return 1;
    double lo = *std::min_element(ts.begin(), ts.end());
    double width = (*std::max_element(ts.begin(), ts.end()) - lo) / 10;
    double sx = 0, sy = 0, sxx = 0, sxy = 0, D = 0;
    for (int N = 2; N <= 32; N *= 2) {
        int hist[32][10] = {}, count[32] = {};
        for (size_t i = 0; i < xs.size(); i++) {
            int d = std::clamp(int(xs[i] * N), 0, N - 1);
            hist[d][width > 0 ? std::min(int((ts[i] - lo) / width), 9) : 0]++;
            count[d]++;
        }
        D = 0;
        for (int d = 0; d < N; d++) {
            double tvd = count[d] ? 0 : 1;
            if (count[d]) for (int c : hist[d]) tvd += 0.5 * std::fabs(double(c) / count[d] - 0.1);
            D = std::max(D, tvd);
        }
        double x = std::log(N), y = std::log(D);
        sx += x; sy += y; sxx += x * x; sxy += x * y;
    }
    if (!(f = fopen("/home/user/scaling_report.json", "w"))) return 1;
    fprintf(f, "{\n  \"exponent_b\": %.4f,\n  \"D_32\": %.4f\n}\n", (5 * sxy - sx * sy) / (5 * sxx - sx * sx), D);
    return fclose(f);
}
EOF
g++ -O3 -std=c++17 profiler.cpp -o profiler && ./profiler; cat scaling_report.json
