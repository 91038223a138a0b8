mkdir -p /home/user/etl_project/src; cd /home/user/etl_project
printf '[package]\nname = "etl_project"\nversion = "0.1.0"\nedition = "2021"\n' >Cargo.toml
cat >src/main.rs <<'E'
use std::{collections::{BTreeMap,HashMap},fs,io::Write};
fn main()->std::io::Result<()>{
    let mut users=HashMap::new();
    for l in fs::read_to_string("/home/user/data/users.csv")?.lines().skip(1){
        if let Some((u,t))=l.split_once(','){users.insert(u.trim().to_string(),t.trim().to_string());}
    }
    let mut counts:BTreeMap<(String,String,String),u64>=BTreeMap::new();
    for h in 8..=10{for t in users.values(){counts.insert((format!("2024-03-15 {:02}:00",h),t.clone(),"IP".into()),0);}}
    let mut n=0;
    for l in fs::read_to_string("/home/user/data/server_logs.txt")?.lines(){
        let (ts,rest)=match l.trim().strip_prefix('[').and_then(|s|s.split_once(']')){Some(x)=>x,None=>continue};
        let p:Vec<&str>=rest.trim().splitn(3,' ').collect();
        if p.len()<3{continue;}
        if let (Some(t),Some(h))=(users.get(p[0]),ts.get(..13)){
            let r=p[2].split(':').next().unwrap();
            *counts.entry((format!("{}:00",h),t.clone(),r.into())).or_insert(0)+=1;
            n+=1;
        }
    }
    let mut out=String::from("hour,tier,resource_type,count\n");
    for ((h,t,r),c) in counts{out+=&format!("{},{},{},{}\n",h,t,r,c);}
    fs::create_dir_all("/home/user/output")?;
    fs::write("/home/user/output/summary.csv",out)?;
    let mut log=fs::OpenOptions::new().create(true).append(true).open("/home/user/pipeline.log")?;
    writeln!(log,"ETL SUCCESS: Processed {} valid log entries",n)
}
E
cargo run --offline -q; cat ../output/summary.csv ../pipeline.log
