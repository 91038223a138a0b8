#!/bin/bash
set -e
D=/home/user/deploy_system
mkdir -p $D/public
printf '%s' '{"status": "securely deployed"}' > $D/public/payload.json
cat > $D/manager.py <<'E'
#!/usr/bin/env python3
"""Start and stop a TLS web server: manager.py start|stop"""
import functools, http.server, os, signal, socket, ssl, subprocess, sys, time

BASE = '/home/user/deploy_system'
CERT, KEY, PID, LOG, PUBLIC = (os.path.join(BASE, n) for n in ('cert.pem', 'key.pem', 'app.pid', 'app.log', 'public'))
PORT = 9443


def serve():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(CERT, KEY)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=PUBLIC)
    with http.server.ThreadingHTTPServer(('127.0.0.1', PORT), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        print(f'Serving {PUBLIC} on port {PORT}')
        server.serve_forever()


def is_server(pid):
    try:
        with open(f'/proc/{pid}/cmdline', 'rb') as f:
            return b'_serve' in f.read().split(b'\0')
    except OSError:
        return False


def read_pid():
    try:
        with open(PID) as f:
            return int(f.read())
    except (OSError, ValueError):
        return None


def start():
    if is_server(read_pid()):
        return print('Already running')
    if not (os.path.exists(CERT) and os.path.exists(KEY)):
        subprocess.run(['openssl', 'req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '365', '-subj',
                        '/CN=localhost', '-keyout', KEY, '-out', CERT], check=True, capture_output=True)
    with open(LOG, 'a') as log:
        proc = subprocess.Popen([sys.executable, '-u', os.path.abspath(__file__), '_serve'], stdin=subprocess.DEVNULL,
                                stdout=log, stderr=subprocess.STDOUT, start_new_session=True)
    for _ in range(100):
        if proc.poll() is not None:
            sys.exit(f'Server failed to start, see {LOG}')
        with socket.socket() as s:
            if s.connect_ex(('127.0.0.1', PORT)) == 0:
                break
        time.sleep(0.1)
    with open(PID, 'w') as f:
        f.write(str(proc.pid))
    print(f'Started, PID {proc.pid}')


def stop():
    pid = read_pid()
    if is_server(pid):
        os.kill(pid, signal.SIGTERM)
        for _ in range(50):
            if not is_server(pid):
                break
            time.sleep(0.1)
        else:
            os.kill(pid, signal.SIGKILL)
    if os.path.exists(PID):
        os.remove(PID)
    print('Stopped')


if __name__ == '__main__':
    commands = {'start': start, 'stop': stop, '_serve': serve}
    if len(sys.argv) != 2 or sys.argv[1] not in commands:
        sys.exit('usage: manager.py start|stop')
    commands[sys.argv[1]]()
E
python3 $D/manager.py start
sleep 2
curl -ksS https://localhost:9443/payload.json -o $D/test_result.txt
python3 $D/manager.py stop
cat $D/test_result.txt $D/app.log
