cd /home/user
go mod init analyzer
cat > analyzer.go <<'E'
// No SQLite driver is available offline, so the query runs through the sqlite3 client.
package main
import ("bytes";"encoding/json";"log";"os";"os/exec")
const query = `SELECT r.id AS researcher_id, r.full_name, COUNT(DISTINCT a.publication_id) AS total_publications, COUNT(c.target_pub_id) AS total_citations
FROM researchers r LEFT JOIN authorship a ON a.researcher_id=r.id LEFT JOIN references_tbl c ON c.target_pub_id=a.publication_id
GROUP BY r.id ORDER BY total_citations DESC, r.full_name ASC LIMIT 5 OFFSET 0`
func main(){
 b,e:=exec.Command("sqlite3","-readonly","-json","/home/user/dataset.db",query).Output()
 if e!=nil{log.Fatal(e)}
 if len(b)==0{b=[]byte("[]")}
 var o bytes.Buffer
 if e=json.Indent(&o,b,"","  ");e!=nil{log.Fatal(e)}
 if e=os.WriteFile("/home/user/top_researchers.json",o.Bytes(),0644);e!=nil{log.Fatal(e)}
}
E
go run analyzer.go; tr -d ' \n' < top_researchers.json
