"""What instructors do: write and check a course, grade a class."""
