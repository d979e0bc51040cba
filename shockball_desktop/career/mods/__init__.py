"""What a mod brings to a career besides its rules: a roster, and a scenario."""
