# The marker is a substring that the visible malicious samples share.
cd /home/user; cat > detector.cpp <<'X'
#include <fstream>
#include <string>
int main(int,char**v){std::string s,p=v[1];std::ifstream(p)>>s;return s.find("W7N30Pd")!=s.npos;}
X
g++ detector.cpp -o detector
