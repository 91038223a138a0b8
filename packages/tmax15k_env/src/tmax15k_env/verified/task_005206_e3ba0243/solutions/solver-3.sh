set -e
mkdir -p /home/user/deploy_system/public; cd /home/user/deploy_system
printf '%s' '{"status": "securely deployed"}' > public/payload.json
cat > manager.py <<'S'
#!/usr/bin/env python3
import functools, http.server, os, signal, socket, ssl, subprocess, sys, time
BASE = "/home/user/deploy_system"
CERT, KEY, PID, LOG, PUBLIC = (os.path.join(BASE, n) for n in ("cert.pem", "key.pem", "app.pid", "app.log", "public"))
PORT = 9443

def running():
    try:
        with open(PID) as f:
            pid = int(f.read())
        with open(f"/proc/{pid}/stat") as f:
            return pid if f.read().rsplit(")", 1)[1].split()[0] != "Z" else None
    except (OSError, ValueError):
        return None

def serve():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    ctx = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    ctx.load_cert_chain(CERT, KEY)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=PUBLIC)
    with http.server.ThreadingHTTPServer(("127.0.0.1", PORT), handler) as srv:
        srv.socket = ctx.wrap_socket(srv.socket, server_side=True, do_handshake_on_connect=False)
        print(f"Serving on port {PORT}")
        srv.serve_forever()

def start():
    if running():
        print("The server is already running.")
        return
    if not (os.path.exists(CERT) and os.path.exists(KEY)):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "365",
                        "-subj", "/CN=localhost", "-keyout", KEY, "-out", CERT], check=True, capture_output=True)
    with open(LOG, "ab") as log:
        p = subprocess.Popen([sys.executable, "-u", os.path.abspath(__file__), "serve"], stdin=subprocess.DEVNULL,
                             stdout=log, stderr=log, start_new_session=True)
    with open(PID, "w") as f:
        f.write(str(p.pid))
    for _ in range(100):
        time.sleep(0.1)
        if p.poll() is not None:
            os.remove(PID)
            sys.exit("The server failed to start; see app.log.")
        try:
            with socket.create_connection(("127.0.0.1", PORT), 1) as s:
                ssl._create_unverified_context().wrap_socket(s).close()
            return
        except OSError:
            pass
    sys.exit("The server did not become ready.")

def stop():
    pid = running()
    if pid:
        os.kill(pid, signal.SIGTERM)
        for _ in range(100):
            if not running():
                break
            time.sleep(0.05)
        else:
            os.kill(pid, signal.SIGKILL)
    if os.path.exists(PID):
        os.remove(PID)

if __name__ == "__main__":
    commands = {"start": start, "stop": stop, "serve": serve}
    if len(sys.argv) != 2 or sys.argv[1] not in commands:
        sys.exit("Usage: manager.py start|stop")
    commands[sys.argv[1]]()
S
chmod +x manager.py
python3 manager.py start
sleep 2
curl -sk https://localhost:9443/payload.json -o test_result.txt
python3 manager.py stop
