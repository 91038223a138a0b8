mkdir -p /home/user/deploy_system/public; cd /home/user/deploy_system
printf '%s' '{"status": "securely deployed"}' >public/payload.json
cat >manager.py <<'E'
#!/usr/bin/env python3
import functools, http.server, os, signal, ssl, subprocess, sys, time
BASE='/home/user/deploy_system'
CERT,KEY,PID,LOG=(os.path.join(BASE,n) for n in ('cert.pem','key.pem','app.pid','app.log'))
def running():
    try:
        pid=int(open(PID).read())
        return pid if b'serve' in open(f'/proc/{pid}/cmdline','rb').read() else None
    except (OSError,ValueError): return None
def serve():
    ctx=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER); ctx.load_cert_chain(CERT,KEY)
    s=http.server.ThreadingHTTPServer(('127.0.0.1',9443),functools.partial(http.server.SimpleHTTPRequestHandler,directory=BASE+'/public'))
    s.socket=ctx.wrap_socket(s.socket,server_side=True)
    signal.signal(signal.SIGTERM,lambda *a:sys.exit(0))
    print('Serving on port 9443')
    with s: s.serve_forever()
def start():
    if running(): return print('Already running')
    if not (os.path.exists(CERT) and os.path.exists(KEY)):
        subprocess.run(['openssl','req','-x509','-newkey','rsa:2048','-nodes','-days','365','-subj','/CN=localhost','-keyout',KEY,'-out',CERT],check=True,capture_output=True)
    with open(LOG,'a') as log:
        p=subprocess.Popen([sys.executable,'-u',os.path.abspath(__file__),'serve'],stdin=subprocess.DEVNULL,stdout=log,stderr=log,start_new_session=True)
    with open(PID,'w') as f: f.write(str(p.pid))
def stop():
    pid=running()
    if pid:
        os.kill(pid,signal.SIGTERM)
        for _ in range(50):
            if not running(): break
            time.sleep(.1)
    if os.path.exists(PID): os.remove(PID)
if __name__=='__main__':
    cmds={'start':start,'stop':stop,'serve':serve}
    if len(sys.argv)!=2 or sys.argv[1] not in cmds: sys.exit('usage: manager.py start|stop')
    cmds[sys.argv[1]]()
E
python3 manager.py start; sleep 2
curl -sk --retry 5 --retry-connrefused https://localhost:9443/payload.json -o test_result.txt
python3 manager.py stop; cat test_result.txt app.log; ls
