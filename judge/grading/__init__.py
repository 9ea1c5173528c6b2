"""Take a submission through loading, running and feedback. `grader.Grader` is the way in."""
