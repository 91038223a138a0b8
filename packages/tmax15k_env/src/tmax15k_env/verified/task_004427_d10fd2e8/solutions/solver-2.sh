cd /home/user; [ -f graph.db ] || /app/data_generator
cat >query_optimizer.cpp <<'E'
#include <sqlite3.h>
#include <cstdio>
#include <unistd.h>
int main(){
 sqlite3*db;sqlite3_stmt*s;
 const char*path=access("graph.db",F_OK)==0?"graph.db":"/home/user/graph.db";
 const char*setup="PRAGMA synchronous=OFF;PRAGMA cache_size=-200000;PRAGMA temp_store=MEMORY;"
  "CREATE INDEX IF NOT EXISTS idx_edges_cover ON Edges(source,target,weight);"
  "CREATE INDEX IF NOT EXISTS idx_nodes_type ON Nodes(type);";
 const char*query="SELECT a.id,SUM(t.value*e1.weight*e2.weight) score FROM Nodes a "
  "CROSS JOIN Edges e1 ON e1.source=a.id CROSS JOIN Edges e2 ON e2.source=e1.target "
  "CROSS JOIN Nodes t ON t.id=e2.target WHERE a.type='AUTHOR' AND +t.type='ARTICLE' "
  "GROUP BY a.id ORDER BY score DESC,a.id LIMIT 100";
 if(sqlite3_open(path,&db)||sqlite3_exec(db,setup,0,0,0)||sqlite3_prepare_v2(db,query,-1,&s,0)){fprintf(stderr,"%s\n",sqlite3_errmsg(db));return 1;}
 FILE*o=fopen("/home/user/results.csv","w");if(!o)return 1;
 while(sqlite3_step(s)==SQLITE_ROW)fprintf(o,"%lld,%.4f\n",sqlite3_column_int64(s,0),sqlite3_column_double(s,1));
 fclose(o);sqlite3_finalize(s);return sqlite3_close(db);
}
E
g++ -O3 query_optimizer.cpp -lsqlite3 -o query_optimizer; time ./query_optimizer; head -3 results.csv
