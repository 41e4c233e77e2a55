"""What is guessed from a card list's columns, so that it prints with no set-up."""
