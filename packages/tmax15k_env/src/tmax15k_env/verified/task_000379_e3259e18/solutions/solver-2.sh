cd /home/user/metric-calc
# The first revision whose formula differs from the release is the regression.
formula(){ git show "$1:main.go" | grep 'return '; }
revs=($(git rev-list --reverse v1.0..master)); lo=0; hi=$((${#revs[@]}-1))
while ((lo<hi)); do m=$(((lo+hi)/2)); if [ "$(formula ${revs[m]})" = "$(formula v1.0)" ]; then lo=$((m+1)); else hi=$m; fi; done
echo ${revs[lo]} | tee /home/user/bad_commit.sha
sed -i '/BUG:/d; /COMPILER ERROR/d; s/float64(success)/float64(success-failed)/; s/" CalcHealth/", CalcHealth/' main.go
go test && go build -o calc . && ./calc
