"""Words from `locales/` and people's names, made fit to show. Every layer may use them."""
