set -e; mkdir -p /home/user/curator/src; cd /home/user/curator
printf '[package]\nname = "curator"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'X'
// No crates are available offline, so this uses the standard library and the system zlib.
use std::{collections::BTreeMap, fs, path::Path, process::Command};
#[repr(C)]
struct Z{ni:*const u8,ai:u32,ti:u64,no:*mut u8,ao:u32,to:u64,rest:[u64;8]}
#[link(name="z")]
extern "C"{
 fn zlibVersion()->*const u8;
 fn inflateInit2_(z:*mut Z,w:i32,v:*const u8,n:i32)->i32;
 fn inflate(z:*mut Z,f:i32)->i32;
 fn inflateEnd(z:*mut Z)->i32;
 fn compress(d:*mut u8,n:*mut u64,s:*const u8,l:u64)->i32;
 fn crc32(c:u64,s:*const u8,l:u32)->u64;
}
fn unpack(s:&[u8],n:usize)->Option<Vec<u8>>{let mut o=vec![0;n+1];
 let mut z=Z{ni:s.as_ptr(),ai:s.len() as u32,ti:0,no:o.as_mut_ptr(),ao:n as u32+1,to:0,rest:[0;8]};
 let r=unsafe{inflateInit2_(&mut z,-15,zlibVersion(),std::mem::size_of::<Z>() as i32);let r=inflate(&mut z,4);inflateEnd(&mut z);r};
 o.truncate(z.to as usize);(r==1).then(||o)}
fn pack(s:&[u8])->Vec<u8>{let mut n=s.len() as u64*2+64;let mut o=vec![0;n as usize];
 assert_eq!(unsafe{compress(o.as_mut_ptr(),&mut n,s.as_ptr(),s.len() as u64)},0);o[2..n as usize-4].to_vec()}
fn sha(d:&[u8])->String{
 let p:Vec<f64>=(2u32..312).filter(|n|(2..*n).all(|i|n%i!=0)).map(|n|n as f64).collect();
 let fr=|x:f64|(x.fract()*4294967296.0) as u32;
 let k:Vec<u32>=p.iter().map(|x|fr(x.cbrt())).collect();let mut h:Vec<u32>=p[..8].iter().map(|x|fr(x.sqrt())).collect();
 let mut m=d.to_vec();m.push(128);while m.len()%64!=56{m.push(0)}m.extend((d.len() as u64*8).to_be_bytes());
 let add=|a:&[u32]|a.iter().fold(0u32,|x,y|x.wrapping_add(*y));let r=u32::rotate_right;
 for c in m.chunks(64){let mut w:Vec<u32>=c.chunks(4).map(|b|u32::from_be_bytes(b.try_into().unwrap())).collect();
  for i in 16..64{let(a,b)=(w[i-15],w[i-2]);w.push(add(&[w[i-16],w[i-7],r(a,7)^r(a,18)^(a>>3),r(b,17)^r(b,19)^(b>>10)]))}
  let mut v=h.clone();
  for i in 0..64{let(a,e)=(v[0],v[4]);let t=add(&[v[7],r(e,6)^r(e,11)^r(e,25),(e&v[5])^(!e&v[6]),k[i],w[i]]);
   let u=add(&[t,r(a,2)^r(a,13)^r(a,22),(a&v[1])^(a&v[2])^(v[1]&v[2])]);v.rotate_right(1);v[4]=add(&[v[4],t]);v[0]=u}
  for i in 0..8{h[i]=add(&[h[i],v[i]])}}
 h.iter().map(|x|format!("{:08x}",x)).collect()}
fn le(d:&[u8],o:usize,n:usize)->Option<usize>{Some(d.get(o..o+n)?.iter().rev().fold(0,|a,b|a<<8|*b as usize))}
type Found=BTreeMap<String,(String,Vec<u8>)>;
fn take(name:&str,d:Vec<u8>,f:&mut Found){
 if d.starts_with(b"BX01")&&d.len()>=10&&le(&d,4,2)>=Some(2)&&le(&d,6,4)==Some(d.len()-10){
  f.entry(sha(&d)+".bx").or_insert((name.rsplit('/').next().unwrap().into(),d));}}
fn zip(d:&[u8],f:&mut Found)->Option<()>{
 let e=d.windows(4).rposition(|w|w==b"PK\x05\x06")?;let mut p=le(d,e+16,4)?;
 for _ in 0..le(d,e+10,2)?{let n=le(d,p+28,2)?;let name=String::from_utf8_lossy(d.get(p+46..p+46+n)?);
  if name.ends_with(".bx"){let l=le(d,p+42,4)?;let s=l+30+le(d,l+26,2)?+le(d,l+28,2)?;let b=d.get(s..s+le(d,p+20,4)?)?;
   if let Some(x)=match le(d,p+10,2)?{0=>Some(b.to_vec()),8=>unpack(b,le(d,p+24,4)?),_=>None}{take(&name,x,f)}}
  p+=46+n+le(d,p+30,2)?+le(d,p+32,2)?}
 Some(())}
fn walk(dir:&Path,top:bool,f:&mut Found){
 let mut v:Vec<_>=fs::read_dir(dir).unwrap().map(|e|e.unwrap().path()).collect();v.sort();
 for p in v{let m=fs::symlink_metadata(&p).unwrap();let n=p.to_string_lossy();
  if m.is_dir(){walk(&p,top,f)}else if !m.is_file(){continue}
  else if n.ends_with(".bx"){take(&n,fs::read(&p).unwrap(),f)}
  else if top&&n.ends_with(".zip"){if zip(&fs::read(&p).unwrap(),f).is_none(){eprintln!("Damaged archive: {n}")}}
  else if top&&n.ends_with(".tar.gz"){let t=std::env::temp_dir().join(format!("curator{}",std::process::id()));fs::create_dir_all(&t).unwrap();
   Command::new("tar").arg("-xzf").arg(&p).arg("-C").arg(&t).status().unwrap();walk(&t,false,f);fs::remove_dir_all(&t).unwrap()}}}
fn put(o:&mut Vec<u8>,v:&[(usize,usize)]){for(x,n)in v{o.extend(&x.to_le_bytes()[..*n])}}
fn main(){
 let mut f=Found::new();walk(Path::new("/home/user/incoming_artifacts"),true,&mut f);
 let out=Path::new("/home/user/curated_artifacts");let _=fs::remove_dir_all(out);fs::create_dir_all(out).unwrap();
 let esc=|s:&str|s.chars().map(|c|if c<' '||c=='"'||c=='\\'{format!("\\u{:04x}",c as u32)}else{c.to_string()}).collect::<String>();
 let j=format!("{{\n{}\n}}\n",f.iter().map(|(k,v)|format!("  \"{}\": \"{}\"",k,esc(&v.0))).collect::<Vec<_>>().join(",\n"));
 f.insert("manifest.json".into(),(String::new(),j.into_bytes()));
 let(mut z,mut c)=(vec![],vec![]);
 for(n,(_,d))in &f{fs::write(out.join(n),d).unwrap();let b=pack(d);let crc=unsafe{crc32(0,d.as_ptr(),d.len() as u32)} as usize;
  let h=[(20,2),(0,2),(8,2),(0,2),(33,2),(crc,4),(b.len(),4),(d.len(),4),(n.len(),2),(0,2)];
  put(&mut c,&[(0x02014b50,4),(20,2)]);put(&mut c,&h);put(&mut c,&[(0,6),(0,4),(z.len(),4)]);c.extend(n.bytes());
  put(&mut z,&[(0x04034b50,4)]);put(&mut z,&h);z.extend(n.bytes());z.extend(b)}
 let s=z.len();z.extend(&c);put(&mut z,&[(0x06054b50,4),(0,4),(f.len(),2),(f.len(),2),(c.len(),4),(s,4),(0,2)]);
 fs::write("/home/user/curated_release.zip",z).unwrap()}
X
cargo run --release --offline
cd ..; python3 -m zipfile -t curated_release.zip; sha256sum curated_artifacts/*.bx; cat curated_artifacts/manifest.json
