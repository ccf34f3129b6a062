## What the admin reads when Telegram is out of reach or refuses a setting.

unreachable-network = Нет связи с Telegram ({ $error }): проверьте сеть и TELEGRAM_API_URL, а если Telegram заблокирован, задайте PROXY_URL.
unreachable-proxy = Нет связи с Telegram ({ $error }): проверьте PROXY_URL, пароль в нём и то, что прокси запущен.
unreachable-https-proxy = Нет связи с Telegram ({ $error }): задан HTTPS_PROXY, но бот его не читает. Скопируйте его в PROXY_URL.
unreachable-certificate = Нет связи с Telegram ({ $error }): сертификат не прошёл проверку. Проверьте дату на этой машине и не подменяет ли сертификаты антивирус или прокси. Чтобы доверять своему удостоверяющему центру, укажите его файл в SSL_CERT_FILE.
telegram-refused-token = Telegram не принял BOT_TOKEN: скопируйте токен из @BotFather ещё раз.
telegram-refused-webhook = Telegram не принял WEBHOOK_URL ({ $error }): нужен публичный адрес https:// на порту 443, 80, 88 или 8443. Или уберите его, и бот будет опрашивать Telegram сам.
