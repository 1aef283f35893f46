"""The Django project around the `games` app: settings, entry points and the `kemps` command."""
