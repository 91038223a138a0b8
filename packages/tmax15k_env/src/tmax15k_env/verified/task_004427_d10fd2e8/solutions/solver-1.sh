cd /home/user
[ -f graph.db ] || /app/data_generator
cat >query_optimizer.cpp <<'P'
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sqlite3.h>
#include <unordered_map>
#include <vector>
using ll=long long;
sqlite3*db;
template<class F>void each(const char*q,F f){
    sqlite3_stmt*s;
    if(sqlite3_prepare_v2(db,q,-1,&s,0)){fprintf(stderr,"%s\n",sqlite3_errmsg(db));exit(1);}
    while(sqlite3_step(s)==SQLITE_ROW)f(s);
    sqlite3_finalize(s);
}
int main(){
    if(sqlite3_open_v2("graph.db",&db,SQLITE_OPEN_READWRITE,0)){sqlite3_close(db);if(sqlite3_open_v2("/home/user/graph.db",&db,SQLITE_OPEN_READWRITE,0))return 1;}
    sqlite3_exec(db,"PRAGMA synchronous=OFF;CREATE INDEX IF NOT EXISTS idx_nodes_type ON Nodes(type,value)",0,0,0);
    std::unordered_map<ll,double> article,mid,score;std::unordered_map<ll,bool> author;
    each("SELECT id,value FROM Nodes WHERE type='ARTICLE'",[&](auto s){article[sqlite3_column_int64(s,0)]=sqlite3_column_double(s,1);});
    each("SELECT id FROM Nodes WHERE type='AUTHOR'",[&](auto s){author[sqlite3_column_int64(s,0)]=true;});
    struct E{ll a,b;double w;};std::vector<E> first;
    each("SELECT source,target,weight FROM Edges",[&](auto s){
        E e{sqlite3_column_int64(s,0),sqlite3_column_int64(s,1),sqlite3_column_double(s,2)};
        if(article.count(e.b))mid[e.a]+=e.w*article[e.b];
        if(author.count(e.a))first.push_back(e);
    });
    for(auto&e:first)if(mid.count(e.b))score[e.a]+=e.w*mid[e.b];
    std::vector<std::pair<double,ll>> r;for(auto&p:score)r.push_back({-p.second,p.first});
    std::sort(r.begin(),r.end());
    FILE*f=fopen("/home/user/results.csv","w");if(!f)return 1;
    for(size_t i=0;i<r.size()&&i<100;i++)fprintf(f,"%lld,%.4f\n",r[i].second,-r[i].first);
    sqlite3_close(db);return fclose(f);
}
P
g++ -O3 /home/user/query_optimizer.cpp -lsqlite3 -o /home/user/query_optimizer && time ./query_optimizer; head -3 results.csv
