"""Find what a person must mark in a notebook. `answers.written_answers` is the way in."""
