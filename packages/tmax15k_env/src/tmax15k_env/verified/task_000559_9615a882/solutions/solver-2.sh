sed -i '/BUG: + instead/d; s/diff := y5\[i\] + y4\[i\]/diff := y5[i] - y4[i]/' /app/vendor/go-rk45/integrator.go
cd /home/user/simulator; timeout 100 go run .
awk -F, 'NR==2{e=$6} NR>1{d=($6-e)/e; if(d<0)d=-d; if(d>m)m=d} END{print NR, $1, "drift", m+0}' ../dataset.csv
