cd /home/user/app-src
cat > ../deploy.git/hooks/post-receive <<'E'
#!/bin/bash
set -euo pipefail
trap 'echo "Deployment failed at line $LINENO." >&2' ERR
export TZ=UTC
export LC_ALL=C.UTF-8
mkdir -p /home/user/app
while read -r oldrev newrev refname; do
    # A deleted branch has nothing to deploy.
    [[ $newrev =~ ^0+$ ]] && continue
    GIT_WORK_TREE=/home/user/app git checkout -qf "$newrev"
done
/home/user/app/start-service.sh
E
git push deploy master; cat ../app.log
