mkdir -p /home/user/graph_compare/src; cd /home/user/graph_compare
printf '[package]\nname = "graph_compare"\nversion = "0.1.0"\nedition = "2021"\n' >Cargo.toml
cat >src/main.rs <<'X'
use std::collections::{BTreeMap,HashMap,VecDeque};
use std::fs;
fn main(){
 let t=fs::read_to_string("/home/user/node_types.csv").unwrap();
 let ty:HashMap<&str,&str>=t.lines().skip(1).filter_map(|l|l.split_once(',')).map(|(a,b)|(a.trim(),b.trim())).collect();
 let mut p:BTreeMap<usize,f64>=BTreeMap::new();let mut n=0.0;
 for f in fs::read_dir("/home/user/networks").unwrap(){
  let s=fs::read_to_string(f.unwrap().path()).unwrap();
  let mut g:HashMap<&str,Vec<&str>>=HashMap::new();
  for l in s.lines(){let w:Vec<&str>=l.split_whitespace().collect();if w.len()>=2{g.entry(w[0]).or_default().push(w[1]);g.entry(w[1]).or_default().push(w[0]);}}
  for &a in g.keys().filter(|a|ty.get(**a)==Some(&"A")){
   let mut d=HashMap::from([(a,0usize)]);let mut q=VecDeque::from([a]);
   while let Some(u)=q.pop_front(){let k=d[u];
    if ty.get(u)==Some(&"B"){*p.entry(k).or_default()+=1.0;n+=1.0;}
    for &v in &g[u]{if !d.contains_key(v){d.insert(v,k+1);q.push_back(v);}}
   }
  }
 }
 for v in p.values_mut(){*v/=n;}
 let r=fs::read_to_string("/home/user/reference_dist.json").unwrap().replace(|c|"{}\"".contains(c),"");
 for (k,v) in r.split(',').filter_map(|e|e.split_once(':')){*p.entry(k.trim().parse().unwrap()).or_default()-=v.trim().parse::<f64>().unwrap();}
 fs::write("/home/user/tvd_result.txt",format!("{:.4}",0.5*p.values().map(|v|v.abs()).sum::<f64>())).unwrap();
}
X
cargo run -q --offline; cat ../tvd_result.txt
