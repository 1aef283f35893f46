"""The `kemps` subcommands, and what `serve` is made of."""
