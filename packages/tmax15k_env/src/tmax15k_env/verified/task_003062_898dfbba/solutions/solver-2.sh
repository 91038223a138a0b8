#!/bin/bash
set -e
cd /home/user
{ echo 'from flask import Flask, jsonify, request'
  sed -E '1d; s/print (".*")/print(\1)/; s/iteritems/items/' /home/user/legacy_dag.py
  cat <<'E'


app = Flask(__name__)

@app.post('/api/v1/compute')
def compute():
    try:
        return jsonify(result=evaluate_dag(request.get_data()))
    except (KeyError, TypeError, ValueError, UnboundLocalError, RecursionError):
        return jsonify(error='invalid graph'), 400

if __name__ == '__main__':
    app.run(host='127.0.0.1', port=5000)
E
} > /home/user/app.py
cat > /home/user/test_e2e.rb <<'E'
require 'json'
require 'net/http'

nodes = { A: { type: 'value', value: 7 }, B: { type: 'value', value: 3 },
          C: { type: 'add', inputs: %w[A B] }, D: { type: 'mul', inputs: %w[C A] },
          E: { type: 'add', inputs: %w[D B] } }
started = Time.now
res = Net::HTTP.post(URI('http://127.0.0.1:5000/api/v1/compute'),
                     { nodes: nodes, target: 'E' }.to_json, 'Content-Type' => 'application/json')
puts format('request took %.1f ms', (Time.now - started) * 1000)
File.write('/home/user/integration_result.log', "Result: #{JSON.parse(res.body)['result']}, Status: #{res.code}\n")
E
nohup python3 /home/user/app.py > /tmp/app.log 2>&1 < /dev/null &
for i in $(seq 150); do (: > /dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.2; done
ruby /home/user/test_e2e.rb
