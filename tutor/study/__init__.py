"""What learners do: answer, review, sit exams, keep files."""
