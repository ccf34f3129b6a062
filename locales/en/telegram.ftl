## What the admin reads when Telegram is out of reach or refuses a setting.

unreachable-network = Cannot reach Telegram ({ $error }): check the network and TELEGRAM_API_URL; if Telegram is blocked, set PROXY_URL.
unreachable-proxy = Cannot reach Telegram ({ $error }): check PROXY_URL, its password, and that the proxy is running.
unreachable-https-proxy = Cannot reach Telegram ({ $error }): HTTPS_PROXY is set, but the bot does not read it. Copy it to PROXY_URL.
unreachable-certificate = Cannot reach Telegram ({ $error }): check this machine's date, and whether an antivirus or a proxy replaces certificates. To trust your own certificate authority, put the path of its file in SSL_CERT_FILE.
telegram-refused-token = Telegram refused BOT_TOKEN: copy the token from @BotFather again.
telegram-refused-webhook = Telegram refused WEBHOOK_URL ({ $error }): give a public https:// address on port 443, 80, 88 or 8443, or unset it to use long polling.
