sed -i '/BUG: + instead/d; s/y5\[i\] + y4\[i\]/y5[i] - y4[i]/' /app/vendor/go-rk45/integrator.go
cd /home/user/simulator && timeout 90 go run .
awk -F, 'NR==2{e=$6} NR>1{d=($6-e)/e; if(d<0)d=-d; if(d>m)m=d; t=$1} END{print NR,t,m+0}' ../dataset.csv
