set -e; cd /home/user
cat > investigator.rs <<'X'
use std::{fs, io::Write, process::{Command, Stdio}};
fn field<'a>(l:&'a str,k:&str)->Option<&'a str>{l.split_whitespace().find_map(|w|w.strip_prefix(k))}
fn hex(s:&str)->Option<String>{(0..s.len()).step_by(2).map(|i|u8::from_str_radix(s.get(i..i+2)?,16).ok().map(|b|b as char)).collect()}
fn esc(s:&str)->String{s.chars().map(|c|if c=='"'||c=='\\'{format!("\\{}",c)}else if c<' '{format!("\\u{:04x}",c as u32)}else{c.to_string()}).collect()}
fn fingerprint(l:&str)->String{
 let mut c=Command::new("ssh-keygen").args(["-lf","-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
 c.stdin.take().unwrap().write_all(l.as_bytes()).unwrap();
 String::from_utf8_lossy(&c.wait_with_output().unwrap().stdout).split_whitespace().nth(1).unwrap_or("").into()}
fn main(){
 let log=fs::read_to_string("/home/user/incident/server.log").unwrap();let ls:Vec<&str>=log.lines().collect();
 let(at,ip,p)=ls.iter().enumerate().filter(|x|x.1.contains("APP_REQ")).find_map(|(i,l)|{let p=hex(field(l,"PAYLOAD=")?)?;if p.contains("evil.com"){Some((i,field(l,"IP=")?,p))}else{None}}).expect("no attack found");
 let fp=ls[..at].iter().rev().chain(ls[at..].iter()).filter(|l|l.contains("SSH_LOGIN")&&field(l,"IP=")==Some(ip)).find_map(|l|field(l,"FINGERPRINT=")).expect("no login found");
 let k="/home/user/incident/authorized_keys";
 let kept:String=fs::read_to_string(k).unwrap().split_inclusive('\n').filter(|l|fingerprint(l)!=fp).collect();fs::write(k,kept).unwrap();
 fs::write("/home/user/report.json",format!("{{\"attacker_ip\": \"{}\", \"decoded_payload\": \"{}\", \"compromised_fingerprint\": \"{}\"}}\n",ip,esc(&p),fp)).unwrap()}
X
rustc investigator.rs; ./investigator; cat report.json incident/authorized_keys
