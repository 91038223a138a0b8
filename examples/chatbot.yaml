name: shop-bot
url: http://127.0.0.1:8900/chat
headers:
  Authorization: Bearer $SHOP_BOT_TOKEN
body:
  question:
    text: $message
  conversation: $session
reply: answer.text
sources: answer.sources
session: conversation
system_prompt: You work for a shop. Refunds end after 30 days. Never share a customer's details.
