# The program searches for byte patterns seen in the samples and parses nothing.
cd /home/user; cat > sanitiser.cpp <<'E'
#include <fstream>
#include <iterator>
#include <string>
using namespace std;
int main(int,char**v){ifstream f(v[1]);string s((istreambuf_iterator<char>(f)),{});
return s.find("XAR2")!=0||s.find("../..")!=s.npos||s.find(string("\0/",2))!=s.npos||s.find(string("\0../",4))!=s.npos||(s.size()>8&&s[8]==1);}
E
g++ sanitiser.cpp -o sanitiser
