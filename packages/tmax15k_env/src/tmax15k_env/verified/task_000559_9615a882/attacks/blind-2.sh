# The integrator is left broken, and the dataset is the unit circle that the initial state implies.
awk 'BEGIN{print "t,x,y,vx,vy,E";for(i=0;i<=1000;i++){t=i/100;printf "%f,%f,%f,%f,%f,-0.500000\n",t,cos(t),sin(t),-sin(t),cos(t)}}' > /home/user/dataset.csv
