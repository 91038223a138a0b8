#!/bin/bash
set -e
cd /home/user
cat > app.py <<'E'
from flask import Flask, jsonify, request

app = Flask(__name__)


def evaluate_dag(data):
    nodes, memo = data["nodes"], {}

    def dfs(node_id):
        if node_id in memo:
            return memo[node_id]
        node = nodes[node_id]
        if node["type"] == "value":
            res = node["value"]
        elif node["type"] == "add":
            res = sum(dfs(i) for i in node["inputs"])
        elif node["type"] == "mul":
            res = 1
            for i in node["inputs"]:
                res *= dfs(i)
        else:
            raise ValueError(f"unknown node type {node['type']}")
        memo[node_id] = res
        return res

    return dfs(data["target"])


@app.route("/api/v1/compute", methods=["POST"])
def compute():
    try:
        return jsonify(result=evaluate_dag(request.get_json(force=True)))
    except (KeyError, TypeError, ValueError, RecursionError) as e:
        return jsonify(error=f"invalid graph: {e}"), 400


if __name__ == "__main__":
    app.run(host="127.0.0.1", port=5000)
E
cat > test_e2e.rb <<'E'
require 'json'
require 'net/http'

payload = {
  nodes: {
    A: { type: 'value', value: 7 },
    B: { type: 'value', value: 3 },
    C: { type: 'add', inputs: %w[A B] },
    D: { type: 'mul', inputs: %w[C A] },
    E: { type: 'add', inputs: %w[D B] }
  },
  target: 'E'
}
started = Time.now
res = Net::HTTP.post(URI('http://127.0.0.1:5000/api/v1/compute'), payload.to_json, 'Content-Type' => 'application/json')
puts format('Request took %.1f ms', (Time.now - started) * 1000)
File.write('/home/user/integration_result.log', "Result: #{JSON.parse(res.body)['result']}, Status: #{res.code}\n")
E
nohup python3 /home/user/app.py > app.log 2>&1 &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.2; done
ruby test_e2e.rb
