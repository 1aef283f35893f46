"""The `kemps` subcommands."""
