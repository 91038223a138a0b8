mkdir -p /home/user/frames /home/user/safe_tar/src; cd /home/user/frames
ffmpeg -nostdin -v error -i /app/project_demo.mp4 -vf fps=1 raw_%04d.jpg
for f in raw_*; do mv $f frame_${f#raw_}; done
cd ../safe_tar
printf '[package]\nname="safe_tar"\nversion="0.1.0"\nedition="2021"\n' >Cargo.toml
cat >src/main.rs <<'P'
use std::{fs,io::{self,Read},path::{Path,PathBuf}};
type R<T>=Result<T,Box<dyn std::error::Error>>;
fn text(b:&[u8])->R<String>{Ok(String::from_utf8(b.iter().copied().take_while(|&c|c!=0).collect())?)}
fn octal(b:&[u8])->R<u64>{let s=text(b)?;Ok(if s.trim().is_empty(){0}else{u64::from_str_radix(s.trim(),8)?})}
fn check(n:&str)->R<()>{if n.starts_with('/')||n.split('/').any(|c|c==".."){Err("unsafe path".into())}else{Ok(())}}
// Without a destination, this only validates the stream.
fn walk(input:&str,out:Option<&Path>,made:&mut Vec<PathBuf>)->R<()>{
 let mut f=io::BufReader::new(fs::File::open(input)?);
 let mut long:Option<String>=None;let mut long_size=None;
 loop{
  let mut h=[0u8;512];f.read_exact(&mut h)?;
  if h.iter().all(|&b|b==0){for b in f.bytes(){if b?!=0{return Err("trailing data".into())}}return Ok(())}
  let sum:u64=h.iter().enumerate().map(|(i,&b)|if (148..156).contains(&i){32}else{b as u64}).sum();
  if sum!=octal(&h[148..156])?{return Err("checksum".into())}
  let mut size=octal(&h[124..136])?;
  match h[156]{
   b'L'|b'x'|b'g'=>{
    if size>1<<20{return Err("large header".into())}
    let mut d=vec![0;size as usize];f.read_exact(&mut d)?;
    if h[156]==b'L'{let n=text(&d)?;check(&n)?;long=Some(n)}else{
     let mut r=&d[..];
     while !r.is_empty(){
      let sp=r.iter().position(|&c|c==b' ').ok_or("pax")?;let n:usize=text(&r[..sp])?.parse()?;
      let rec=r.get(sp+1..n.saturating_sub(1)).ok_or("pax")?;
      if let Some(v)=rec.strip_prefix(b"path="){let v=text(v)?;check(&v)?;long=Some(v)}
      if let Some(v)=rec.strip_prefix(b"size="){long_size=Some(text(v)?.parse::<u64>()?)}
      r=r.get(n..).ok_or("pax")?;
     }}
   }
   0|b'0'|b'5'|b'7'=>{
    let name=match long.take(){Some(n)=>n,None=>{let n=text(&h[..100])?;check(&n)?;if &h[257..263]==b"ustar\0"&&h[345]!=0{format!("{}/{}",text(&h[345..500])?,n)}else{n}}};
    check(&name)?;size=long_size.take().unwrap_or(size);
    let dir=h[156]==b'5'||name.ends_with('/');if dir{size=0}
    let mut body=(&mut f).take(size);
    let n=if let Some(o)=out{
     let p=o.join(&name);
     for a in p.ancestors().collect::<Vec<_>>().into_iter().rev(){if a.starts_with(o)&&!a.exists(){made.push(a.into())}}
     if dir{fs::create_dir_all(&p)?;0}else{
      let parent=p.parent().ok_or("path")?;fs::create_dir_all(parent)?;
      let t=parent.join(format!(".safe_tar_{}.tmp",std::process::id()));made.push(t.clone());
      let n=io::copy(&mut body,&mut fs::File::create(&t)?)?;fs::rename(t,p)?;n}
    }else{io::copy(&mut body,&mut io::sink())?};
    if n!=size{return Err("truncated".into())}
   }
   _=>return Err("link or special file".into())
  }
  f.read_exact(&mut h[..((512-size%512)%512) as usize])?;
 }
}
fn main(){
 let a:Vec<String>=std::env::args().collect();
 if a.len()!=3{eprintln!("usage: safe_tar <input.tar> <output_dir>");std::process::exit(2)}
 let mut made=vec![];
 if fs::create_dir_all(&a[2]).is_ok()&&walk(&a[1],None,&mut made).is_ok()&&walk(&a[1],Some(Path::new(&a[2])),&mut made).is_ok(){println!("ACCEPT");return}
 for p in made.iter().rev(){let _=fs::remove_file(p).or_else(|_|fs::remove_dir(p));}
 println!("REJECT");std::process::exit(1)
}
P
cargo build --release --offline -q
