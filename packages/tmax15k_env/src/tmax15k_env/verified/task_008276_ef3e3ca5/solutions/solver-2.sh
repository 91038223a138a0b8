cd /home/user
go mod init etl
cat > etl_pipeline.go <<'E'
package main
import ("encoding/json";"os";"path/filepath")
func must(e error){ if e!=nil {panic(e)} }
func main(){
 fs,_:=filepath.Glob("/home/user/raw_data/*.json")
 v,bad,sum:=0,0,0.0
 for _,f:=range fs{
  b,e:=os.ReadFile(f); must(e)
  var rs []struct{P float64 `json:"prior"`; L float64 `json:"likelihood"`; C int `json:"actual_class"`}
  must(json.Unmarshal(b,&rs))
  for _,r:=range rs{
   if r.P<0||r.P>1||r.L<0||r.L>1||(r.C!=0&&r.C!=1){bad++;continue}
   v++
   if r.C==1{sum+=r.P*r.L}else{sum+=(1-r.P)*(1-r.L)}
  }
 }
 if v>0{sum/=float64(v)}
 b,_:=json.Marshal(map[string]interface{}{"valid_count":v,"invalid_count":bad,"average_joint_prob":sum})
 must(os.WriteFile("/home/user/summary.json",b,0644))
}
E
go build -o etl etl_pipeline.go && ./etl; cat summary.json
