"""What a game is: its events, its rules and its kinds of house rule. All of it is pure."""
