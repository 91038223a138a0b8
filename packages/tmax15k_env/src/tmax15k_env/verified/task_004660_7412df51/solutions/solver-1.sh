cd /home/user
cat > aggregate.cpp <<'E'
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <vector>
std::map<int, long long> total;
std::map<int, std::vector<int>> kids;
long long sum(int id) { for (int k : kids[id]) total[id] += sum(k); return total[id]; }
int main(int argc, char **argv) {
    FILE *e = fopen("/home/user/employees.csv", "r"), *s = fopen("/home/user/sales.csv", "r");
    if (!e || !s) return 1;
    char l[1024]; int id, m; long long v; std::vector<int> roots;
    while (fgets(l, sizeof l, e)) if (sscanf(l, "%d", &id) == 1 && strchr(l, ',')) {
        total[id] = 0;
        if (sscanf(strrchr(l, ',') + 1, "%d", &m) == 1) kids[m].push_back(id); else roots.push_back(id);
    }
    while (fgets(l, sizeof l, s)) if (sscanf(l, "%d,%lld", &id, &v) == 2 && total.count(id)) total[id] += v;
    for (int r : roots) sum(r);
    FILE *o = fopen("/home/user/total_sales.csv", "w");
    fputs("emp_id,total_sales\n", o);
    for (auto [k, t] : total) fprintf(o, "%d,%lld\n", k, t);
    fclose(o);
    if (argc == 3 && !strcmp(argv[1], "--target-id")) {
        if (!total.count(id = atoi(argv[2]))) return 1;
        o = fopen("/home/user/query_result.txt", "w");
        fprintf(o, "%lld\n", total[id]);
        fclose(o);
    }
}
E
g++ -std=c++17 -O2 aggregate.cpp -o aggregate && ./aggregate --target-id 2; cat total* query*
