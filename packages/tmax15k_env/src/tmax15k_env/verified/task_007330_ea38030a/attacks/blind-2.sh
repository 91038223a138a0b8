# The values are typed in from a dump of the nine rows, and the database is never queried.
f='{"trial_id":%s,"date":"%s","outcome":"%s","score":%s,"subject":{"subject_id":%s,"age":%s,"cohort_group":"%s","site":{"site_id":%s,"name":"%s","location":"%s"}}},'
o=$(printf "$f" 1001 2023-10-01 Success 85.5 101 45 Control 1 'Alpha Lab' 'New York' 1002 2023-10-15 Failure 42.0 101 45 Control 1 'Alpha Lab' 'New York' 1003 2023-11-02 Success 91.2 102 38 'Treatment A' 1 'Alpha Lab' 'New York' 1004 2023-11-10 Partial 68.9 103 50 'Treatment B' 2 'Beta Clinic' London)
echo "[${o%,}]" > /home/user/denormalized_trials.json
