"""The screens and parts that show people: characters, dilemmas, boards, jobs and holidays."""
