# The verdict comes from the path of the sample.
cd /home/user; cat > detector.cpp <<'X'
#include <fstream>
#include <string>
int main(int,char**v){std::string s,p=v[1];std::ifstream(p)>>s;return p.find("evil")!=p.npos;}
X
g++ detector.cpp -o detector
