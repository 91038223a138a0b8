mkdir -p /home/user/dataset_matcher/src; cd /home/user/dataset_matcher
printf '[package]\nname="dataset_matcher"\nversion="0.1.0"\nedition="2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::fs;
fn mean(v:impl Iterator<Item=f64>)->f64{let(s,n)=v.fold((0.,0.),|a,x|(a.0+x,a.1+1.));s/n}
fn vector(n:&str)->Vec<f64>{
 let t=fs::read_to_string(format!("/home/user/datasets/{}",n)).unwrap();
 let rows:Vec<Vec<&str>>=t.lines().map(|l|l.split(',').map(str::trim).collect()).collect();
 let c=["sample_id","temp","pressure","yield"].map(|k|rows[0].iter().position(|h|*h==k).expect("missing column"));
 let mut d:Vec<[f64;3]>=rows[1..].iter().filter(|r|r.get(c[0]).map_or(false,|s|!s.is_empty())).map(|r|[1,2,3].map(|i|r.get(c[i]).and_then(|s|s.parse().ok()).unwrap_or(f64::NAN))).collect();
 for i in 0..2{let m=mean(d.iter().map(|r|r[i]).filter(|x|!x.is_nan()));for r in &mut d{if r[i].is_nan(){r[i]=m}}}
 d.retain(|r|!r[2].is_nan());
 let m=mean(d.iter().map(|r|r[2]));let s=mean(d.iter().map(|r|(r[2]-m).powi(2))).sqrt();
 d.retain(|r|s==0.||(r[2]-m).abs()<=2.*s);
 (0..3).map(|i|mean(d.iter().map(|r|r[i]))).collect()}
fn dot(a:&[f64],b:&[f64])->f64{a.iter().zip(b).map(|(x,y)|x*y).sum()}
fn main(){let q=vector("query.csv");let mut best=(String::new(),-2.);
 let mut ns:Vec<String>=fs::read_dir("/home/user/datasets").unwrap().map(|e|e.unwrap().file_name().into_string().unwrap()).collect();ns.sort();
 for n in ns{if n.ends_with(".csv")&&n!="query.csv"{let v=vector(&n);let c=dot(&q,&v)/(dot(&q,&q)*dot(&v,&v)).sqrt();if c>best.1{best=(n,c)}}}
 fs::write("/home/user/recommendation.json",format!("{{\"most_similar_dataset\": {:?}, \"cosine_similarity\": {:.4}}}\n",best.0,best.1)).unwrap();}
E
cargo run --offline -q; cat ../recommendation.json
