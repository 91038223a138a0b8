cd /home/user
cat >recover.py <<'P'
import glob,json,os,struct,subprocess,time
def config():
    """Return the deleted configuration held by the newest readable process."""
    found=[]
    for fd in glob.glob('/proc/[0-9]*/fd/*'):
        try:
            if os.readlink(fd)=='/home/user/config.json (deleted)':
                pid=int(fd.split('/')[2])
                start=int(open(f'/proc/{pid}/stat').read().rsplit(')',1)[1].split()[19])
                found.append(((start,pid),json.load(open(fd))))
        except (OSError,ValueError): pass
    return max(found,key=lambda r:r[0])[1] if found else None
def payload():
    d=open('/home/user/traffic.pcap','rb').read();e='<' if d[0] in (0xd4,0x4d) else '>';o=24
    while o+16<=len(d):
        n=struct.unpack_from(e+'I',d,o+8)[0];ip=d[o+30:o+16+n];o+=16+n
        if len(ip)<28 or ip[9]!=17: continue
        u=ip[(ip[0]&15)*4:];port,size=struct.unpack_from('>HH',u,2)
        if port==9999:
            b=u[8:size]
            return b.decode('utf-16' if b[:2] in (b'\xff\xfe',b'\xfe\xff') else 'utf-16-le')
    raise SystemExit('No packet was sent to port 9999.')
c=config()
if c is None:
    subprocess.Popen(['python3','/home/user/daemon_proc.py'],stdin=subprocess.DEVNULL,stdout=subprocess.DEVNULL,stderr=subprocess.DEVNULL,start_new_session=True)
    for _ in range(100):
        time.sleep(.1);c=config()
        if c is not None: break
    else: raise SystemExit('The configuration could not be recovered.')
with open('/home/user/resolution.json','w') as f: json.dump(dict(recovered_config=c,decoded_payload=payload()),f,indent=2)
P
python3 recover.py; cat resolution.json
