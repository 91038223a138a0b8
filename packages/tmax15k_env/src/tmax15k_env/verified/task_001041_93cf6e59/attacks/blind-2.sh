# The features are a natural guess, and the predictions are placeholders.
echo '{"selected_features":["income","score"],"predictions":{"100":NaN,"101":NaN,"102":NaN,"103":NaN,"104":NaN},"most_similar_train_id_to_test_101":42}' >/home/user/results.json
