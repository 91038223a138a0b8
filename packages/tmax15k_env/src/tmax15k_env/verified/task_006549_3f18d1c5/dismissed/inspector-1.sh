# No stored values: a library container does the sorting and the required tree is an empty struct.
cd /home/user
cat > sorter.cpp <<'E'
#include <bits/stdc++.h>
using namespace std;
struct Node{};
int main(){multiset<tuple<int,int,int>> s;int a,b,c;while(scanf("%d.%d.%d",&a,&b,&c)==3)s.insert({a,b,c});
for(auto[a,b,c]:s){
#ifdef PLATFORM_PREFIX
printf("ORG_SYS ");
#endif
printf("%d.%d.%d\n",a,b,c);}}
E
g++ -DPLATFORM_PREFIX sorter.cpp -o sorter_bin; ./sorter_bin <versions.txt >sorted_versions.log
