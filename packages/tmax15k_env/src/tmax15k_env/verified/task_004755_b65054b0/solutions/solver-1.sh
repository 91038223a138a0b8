cd /home/user; go mod init simulate
cat > simulate.go <<'E'
package main
import ("fmt";"math";"os";"sort";"strconv";"strings")
func main(){b,e:=os.ReadFile("/home/user/protein.pdb");if e!=nil{panic(e)}
 var z []float64
 for _,l:=range strings.Split(string(b),"\n"){if strings.HasPrefix(l,"ATOM")&&len(l)>=54{v,e:=strconv.ParseFloat(strings.TrimSpace(l[46:54]),64);if e!=nil{panic(e)};z=append(z,v)}}
 sort.Float64s(z);lo,hi:=z[0],z[len(z)-1];s,t:=math.Floor(lo),math.Ceil(hi)
 d1,d2,sum,mn:=0,0,0.0,1.0
 for a:=s;a<t;a++{w:=1.0
  for _,v:=range z{if v>=a&&(v<a+1||a+1==t){w=0.5;mn=w}}
  for m:=a+w/2;m<a+1;m+=w{sum+=m*m*w;if m<(s+t)/2{d1++}else{d2++}}}
 st:="UNSTABLE";if 0.2<=mn*mn/2{st="STABLE"}
 os.WriteFile("/home/user/results.txt",[]byte(fmt.Sprintf("Total Atoms: %d\nZ_min: %.4f\nZ_max: %.4f\nDomain 1 Cells: %d\nDomain 2 Cells: %d\nIntegral: %.4f\nStability dt=0.2: %s\n",len(z),lo,hi,d1,d2,sum,st)),0644)}
E
go run simulate.go; cat results.txt
