cd /home/user
cat >bootstrap.cpp <<'P'
#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
int main() {
    std::vector<double> v, means(1000);
    for (double x; std::cin >> x;) v.push_back(x);
    if (v.empty()) return 1;
    std::mt19937 gen(42);
    std::uniform_int_distribution<size_t> dist(0, v.size() - 1);
    for (double &m : means) {
        double s = 0;
        for (size_t i = 0; i < v.size(); i++) s += v[dist(gen)];
        m = s / v.size();
    }
    std::sort(means.begin(), means.end());
    std::cout << means[974] - means[24] << "\n";
}
P
g++ -O3 generator.cpp -o generator; g++ -O3 bootstrap.cpp -o bootstrap
for n in 100 500 1000 5000 10000; do
  w=$(./generator $n | ./bootstrap)
  if awk -v w="$w" 'BEGIN{exit !(w<0.12)}'; then ./generator $n >training_data.txt; echo "$n $w" >convergence_log.txt; break; fi
done
cat convergence_log.txt
