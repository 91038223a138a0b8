cd /home/user/app
sed -i s/9999/5000/ nginx/nginx.conf; sed -i s/6380/6379/ api/.env worker/worker.conf
sed -i 's/-o worker_daemon worker.o/& -lhiredis -lpthread/' worker/Makefile; make -sC worker
cat >sanitizer.cpp <<'E'
#include <fstream>
#include <iterator>
#include <regex>
int main(int c,char**v){
  if(c!=2)return 1;
  std::ifstream f(v[1]);if(!f)return 1;
  std::string s(std::istreambuf_iterator<char>(f),{}),t;
  for(size_t p;(p=s.find("\\\n"))!=s.npos;)s.erase(p,2);
  // Comments are dropped, and string literals are kept.
  char q=0;
  for(size_t i=0;i<s.size();i++){
    if(q){if(s[i]=='\\'){t+=' ';i++;continue;}if(s[i]==q||s[i]=='\n')q=0;}
    else if(s[i]=='"'||s[i]=='\'')q=s[i];
    else if(!s.compare(i,2,"//")){i=s.find('\n',i);if(i==s.npos)break;}
    else if(!s.compare(i,2,"/*")){i=s.find("*/",i+2);if(i==s.npos)break;i++;t+=' ';continue;}
    t+=s[i];
  }
  std::regex bad(R"(#\s*include\s*[<"](unistd|stdlib|sys/syscall)\.h|\b(system|popen|v?fork|exec[lv]p?e?|posix_spawnp?|mprotect|ptrace|syscall)\s*\(|\b(__)?asm(__)?\b[^"]*"[^)]*\b(syscall|sysenter|int\s+\$?(0x80|128|80h))\b)");
  return std::regex_search(t,bad);
}
E
g++ sanitizer.cpp -o sanitizer; for f in corpora/*/*; do ./sanitizer $f; echo $f $?; done
