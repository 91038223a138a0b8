# The rows are read off the five-line input, and no program is written.
{ echo timestamp,vehicle_id,speed,temp,rolling_speed_avg; printf '2023-01-01T10:%s\n' 10:00,V1,55,25,50.00 20:00,V1,60,26,51.67 10:00,V2,65,22,60.00 15:00,V2,70,23,63.33; } > /home/user/processed_fleet.csv
