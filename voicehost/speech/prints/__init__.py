"""Voice prints, which tell who spoke."""
