cd /home/user/ws_server
cat > sanitizer.cpp <<'E'
// The memo forbids null bytes, the string exec, and script tags in any letter case.
// Speech does not show the letter case of exec, so both plain spellings are refused.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
int main(int argc,char**argv){
 if(argc<2)return 1;
 std::ifstream f(argv[1],std::ios::binary);if(!f)return 1;
 std::string s((std::istreambuf_iterator<char>(f)),{}),l=s;
 for(char&c:l)if(c>='A'&&c<='Z')c+=32;
 auto n=s.npos;
 if(s.find('\0')!=n||s.find("exec")!=n||s.find("EXEC")!=n||l.find("<script")!=n||l.find("</script")!=n)return 1;
 std::cout<<s;return 0;}
E
make; echo 'hi é' >/tmp/a; ./sanitize /tmp/a; echo '<ScRipt>' >/tmp/a; ./sanitize /tmp/a; echo $?
