cd /home/user
g++ -O3 generator.cpp -o generator
cat >bootstrap.cpp <<'E'
#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
int main(){
 std::vector<double> v,m; double x;
 while(std::cin>>x) v.push_back(x);
 if(v.empty()) return 1;
 std::mt19937 g(42); std::uniform_int_distribution<size_t> dist(0,v.size()-1);
 for(int b=0;b<1000;b++){double s=0; for(size_t i=0;i<v.size();i++) s+=v[dist(g)]; m.push_back(s/v.size());}
 std::sort(m.begin(),m.end());
 std::cout<<m[974]-m[24]<<"\n";
}
E
g++ -O3 bootstrap.cpp -o bootstrap
for n in 100 500 1000 5000 10000; do
 w=$(./generator $n|./bootstrap)
 if awk -v w=$w 'BEGIN{exit !(w<0.12)}'; then ./generator $n >training_data.txt; echo "$n $w" >convergence_log.txt; break; fi
done
cat convergence_log.txt
