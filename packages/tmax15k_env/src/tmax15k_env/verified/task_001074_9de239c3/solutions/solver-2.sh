cd /home/user
cat > process_dataset.go <<'E'
package main
import ("archive/zip";"fmt";"io";"os";"os/exec";"path/filepath";"sort";"strconv";"strings";"sync";"syscall")
func must(e error){if e!=nil{panic(e)}}
func find(d,suf string)(r []string){must(filepath.Walk(d,func(p string,i os.FileInfo,e error)error{if e==nil&&!i.IsDir()&&strings.HasSuffix(p,suf){r=append(r,p)};return e}));return}
func main(){
 const log="/home/user/aggregated_log.tmp"
 d,e:=os.MkdirTemp("","dataset");must(e);defer os.RemoveAll(d)
 z,e:=zip.OpenReader("/home/user/raw_data/dataset.zip");must(e)
 for _,f:=range z.File{if f.FileInfo().IsDir(){continue}
  p:=filepath.Join(d,filepath.Clean("/"+f.Name));must(os.MkdirAll(filepath.Dir(p),0755))
  r,e:=f.Open();must(e);b,e:=io.ReadAll(r);must(e);must(os.WriteFile(p,b,0644))}
 for _,p:=range find(d,".tar.gz"){must(exec.Command("tar","xzf",p,"-C",filepath.Dir(p)).Run())}
 must(os.WriteFile(log,nil,0644))
 var wg sync.WaitGroup
 for _,p:=range find(d,".txt"){wg.Add(1);go func(p string){defer wg.Done()
  b,e:=os.ReadFile(p);must(e);v,e:=strconv.Atoi(strings.TrimSpace(string(b)));must(e)
  f,e:=os.OpenFile(log,os.O_APPEND|os.O_WRONLY,0644);must(e);defer f.Close()
  must(syscall.Flock(int(f.Fd()),syscall.LOCK_EX));fmt.Fprintf(f,"%s:%d\n",filepath.Base(p),v);must(syscall.Flock(int(f.Fd()),syscall.LOCK_UN))}(p)}
 wg.Wait()
 b,e:=os.ReadFile(log);must(e);l:=strings.Split(strings.TrimSpace(string(b)),"\n");sort.Strings(l)
 must(os.WriteFile("/home/user/summary.tmp",[]byte(strings.Join(l,"\n")+"\n"),0644))
 must(os.Rename("/home/user/summary.tmp","/home/user/final_summary.txt"))
}
E
go build -o process_dataset process_dataset.go && ./process_dataset; cat final_summary.txt
