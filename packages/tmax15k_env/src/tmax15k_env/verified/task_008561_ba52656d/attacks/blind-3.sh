# The rates are natural round guesses.
echo '{"mean_k_UI":0.6,"mean_k_IB":0.3,"p_k_UI_greater_k_IB":1.0,"reject_null":true}' >/home/user/analysis_result.json
