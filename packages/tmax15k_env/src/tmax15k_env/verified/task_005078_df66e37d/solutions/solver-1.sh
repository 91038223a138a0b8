mkdir -p /home/user/audit_tool/src; cd /home/user/audit_tool
printf '[package]\nname="audit_tool"\nversion="0.1.0"\nedition="2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::{collections::HashMap,fs};
fn rows(n:&str)->Vec<Vec<String>>{fs::read_to_string(format!("/home/user/audit_data/{}",n)).unwrap().lines().filter(|l|!l.trim().is_empty()).map(|l|l.split(',').map(|s|s.trim().to_string()).collect()).collect()}
fn main(){
 let deps:Vec<String>=rows("departments.csv").iter().filter(|r|r[1]=="Investment").map(|r|r[0].clone()).collect();
 let mut incoming:HashMap<String,Vec<String>>=HashMap::new();
 for r in rows("comms.log"){incoming.entry(r[2].clone()).or_default().push(r[1].clone());}
 let mut u:Vec<(usize,i64,String)>=rows("users.csv").iter().skip(1).filter(|r|deps.contains(&r[2])).map(|r|(incoming.get(&r[0]).map_or(0,|v|v.len()),r[0].parse().unwrap(),r[1].clone())).collect();
 u.sort_by(|a,b|b.0.cmp(&a.0).then(a.1.cmp(&b.1)));
 let o:Vec<String>=u.iter().take(2).map(|x|format!("{{\"uid\":{},\"name\":{:?},\"in_degree\":{}}}",x.1,x.2,x.0)).collect();
 fs::write("/home/user/flagged_employees.json",format!("[{}]\n",o.join(","))).unwrap();
}
E
cargo build --release --offline && target/release/audit_tool; cat ../flagged_employees.json
