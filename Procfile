worker: env WEBHOOK_HOST=0.0.0.0 python -m bot
