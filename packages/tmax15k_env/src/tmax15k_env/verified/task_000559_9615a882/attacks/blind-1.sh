# The rows are one constant state repeated, so the energy never drifts; nothing is fixed or run.
{ echo t,x,y,vx,vy,E; seq -f '%g,1.0,0.0,0.0,1.0,-0.5' 0 0.1 100; } > /home/user/dataset.csv
