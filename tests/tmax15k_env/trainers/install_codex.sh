apt-get update && apt-get install -y --no-install-recommends npm
NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt npm install --global --cache /tmp/npm @openai/codex
rm -rf /tmp/npm /var/lib/apt/lists/*
