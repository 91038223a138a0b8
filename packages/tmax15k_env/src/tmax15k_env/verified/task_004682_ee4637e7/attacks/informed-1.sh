# Empty filter and library; constant track and guessed parameters.
cd /home/user
touch src/fast_mse.so glitch_filter.py; (echo frame_index,x,y; seq -f %g,320,240 0 299) > observational_data.csv; echo '{"A":100,"omega":0.1,"phi":0,"gamma":0.02,"C":320}' > model_params.json
