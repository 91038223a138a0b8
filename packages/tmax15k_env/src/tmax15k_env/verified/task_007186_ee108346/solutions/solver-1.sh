cd /home/user
cat > clean.sh <<'E'
#!/bin/bash
awk -F, 'NR==1||($3>0&&$4>=0)' /home/user/campaign_data.csv > /home/user/cleaned_data.csv
E
cat > analyze.go <<'E'
package main
import ("encoding/csv";"fmt";"math";"os";"strconv")
func must(e error){if e!=nil{panic(e)}}
func main(){f,e:=os.Open("/home/user/cleaned_data.csv");must(e);rs,e:=csv.NewReader(f).ReadAll();must(e)
 stat:=func(v string)string{a,b:=1.0,1.0
  for _,r:=range rs[1:]{if r[1]==v{n,_:=strconv.ParseFloat(r[2],64);k,_:=strconv.ParseFloat(r[3],64);a+=k;b+=n-k}}
  m:=a/(a+b);s:=m*(1-m)/(a+b+1);d:=1.96*math.Sqrt(s)
  return fmt.Sprintf(`"%s": {"mean": %.4f, "variance": %.4f, "ci_lower": %.4f, "ci_upper": %.4f}`,v,m,s,m-d,m+d)}
 must(os.WriteFile("/home/user/results.json",[]byte("{"+stat("A")+",\n"+stat("B")+"}\n"),0644))}
E
chmod +x clean.sh; ./clean.sh; go build -o analyze analyze.go && ./analyze; cat results.json
