#!/bin/bash
set -euo pipefail
cd /home/user
g++ -O3 /home/user/generator.cpp -o /home/user/generator
cat > /home/user/bootstrap.cpp <<'EOF'
#include <algorithm>
#include <iostream>
#include <random>
#include <vector>

int main() {
    std::vector<double> data;
    for (double x; std::cin >> x;) data.push_back(x);
    if (data.empty()) {
        std::cerr << "no input values\n";
        return 1;
    }
    const size_t count = data.size();
    const int B = 1000;
    std::mt19937 gen(42);
    std::uniform_int_distribution<size_t> dist(0, count - 1);
    std::vector<double> means(B);
    for (double &mean : means) {
        double sum = 0.0;
        for (size_t i = 0; i < count; ++i) sum += data[dist(gen)];
        mean = sum / count;
    }
    std::sort(means.begin(), means.end());
    std::cout << means[974] - means[24] << "\n";
    return 0;
}
EOF
g++ -O3 /home/user/bootstrap.cpp -o /home/user/bootstrap
for n in 100 500 1000 5000 10000; do
    width=$(/home/user/generator "$n" | /home/user/bootstrap)
    echo "N=$n width=$width"
    if awk -v w="$width" 'BEGIN { exit !(w < 0.12) }'; then
        /home/user/generator "$n" > /home/user/training_data.txt
        echo "$n $width" > /home/user/convergence_log.txt
        exit 0
    fi
done
echo "no sample size converged" >&2
exit 1
