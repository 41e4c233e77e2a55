"""The bundled games: rules, bots and checks. Each is found by its entry point."""
